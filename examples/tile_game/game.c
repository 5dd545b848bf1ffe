#include "game.h"

#include "../check.h"

#include <math.h>

enum { GROUND_LAYER = 1, ENEMY_LAYER = 2, PLAYER_LAYER = 4, GRAVITY = 780, WALK_SPEED = 40 };

/* The bottom of the level; the sky above it is empty. */
static const char *const level[] = {
    "                              e         ", //
    "                           ########     ", //
    "                                        ", //
    "                                        ", //
    "                   e                    ", //
    "                #######                 ", //
    "                #######                #", //
    "   p            #######           e    #", //
    "######          #######     ############", //
    "######      e   #######   ##############", //
    "########################################", //
    "########################################", //
    "########################################", //
};
enum { SKY_ROWS = ROWS - sizeof level / sizeof *level };

static ta_vec2 towards(ta_vec2 from, ta_vec2 to) { return (ta_vec2){to.x - from.x, to.y - from.y}; }

/* Turns an arrow towards the enemy that its user value names, harder as it nears. Previews call
 * this for future ticks, so it asks where the enemy will be, and changes nothing. */
static ta_vec2 home_in(void *context, const ta_world *world, const ta_steering *arrow) {
    const Enemy *prey = (const Enemy *)context + arrow->user;
    ta_vec2 target;
    if (ta_collider_position_at(world, prey->id, arrow->tick, &target) != TA_OK)
        return arrow->velocity;
    ta_vec2 line = towards(arrow->position, target);
    float heading = ta_angle_of(arrow->velocity);
    float turn = remainderf(ta_angle_of(line) - heading, 360) * fminf(6 / ta_length(line), 0.1f);
    return ta_polar(ta_length(arrow->velocity), heading + turn);
}

static void add_weapons(Game *game) {
    ta_kind_def kinds[WEAPONS] = {ta_kind_defaults(), ta_kind_defaults(), ta_kind_defaults()};
    kinds[GRENADE].response = TA_BOUNCE;
    kinds[GRENADE].restitution = 0.45f;
    kinds[GRENADE].friction = 0.5f;
    kinds[ARROW].gravity_scale = 0;
    kinds[ARROW].sticks = true;
    kinds[ARROW].steer = home_in;
    kinds[ARROW].steer_context = game->enemies;
    kinds[SHOTGUN].gravity_scale = 0.2f;
    kinds[SHOTGUN].retention = 0.2f;
    for (int i = 0; i < WEAPONS; i++) check(ta_add_kind(game->world, &kinds[i], &game->kinds[i]));
}

static ta_collider_id add_body(Game *game, int column, int row, uint32_t layer, int number) {
    ta_collider_def def = ta_collider_defaults(ta_circle((ta_vec2){0, 0}, ENEMY_RADIUS));
    def.position = (ta_vec2){(column + 0.5f) * TILE, (row + 1) * TILE - ENEMY_RADIUS};
    def.layers = layer;
    def.user = number;
    ta_collider_id id;
    check(ta_add_collider(game->world, &def, &id));
    return id;
}

void game_start(Game *game) {
    ta_world_def def = ta_world_defaults();
    def.weather.gravity = (ta_vec2){0, GRAVITY}; /* y is down, as on the screen */
    def.bounds = (ta_box_shape){{-WIDTH, -2 * HEIGHT}, {2 * WIDTH, HEIGHT}};
    check(ta_world_create(&def, &game->world));
    add_weapons(game);

    uint8_t cells[ROWS][COLUMNS] = {0};
    int enemies = 0;
    for (int row = SKY_ROWS; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            char mark = level[row - SKY_ROWS][column];
            cells[row][column] = mark == '#';
            if (mark == 'p') game->player = add_body(game, column, row, PLAYER_LAYER, 0);
            if (mark != 'e') continue;
            ta_collider_id id = add_body(game, column, row, ENEMY_LAYER, enemies);
            game->enemies[enemies++] = (Enemy){id, {WALK_SPEED, 0}};
        }
    }
    ta_collider_def map =
        ta_collider_defaults(ta_tiles((ta_vec2){0, 0}, TILE, COLUMNS, ROWS, (uint8_t *)cells));
    map.layers = GROUND_LAYER;
    check(ta_add_collider(game->world, &map, &game->map));
}

int game_aim(const Game *game, Weapon weapon, ta_vec2 at, ta_shot_def shots[PELLETS]) {
    ta_collider_info player;
    check(ta_get_collider(game->world, game->player, &player));
    ta_vec2 reach = towards(player.position, at);
    float angle = ta_angle_of(reach);
    ta_shot_def shot = {
        .position = player.position, .kind = game->kinds[weapon], .owner = game->player};

    if (weapon == SHOTGUN) {
        shot.lifetime = 0.5f;
        for (int i = 0; i < PELLETS; i++) {
            shot.velocity = ta_polar(1100, angle + 1.5f * (i - (PELLETS - 1) / 2.0f));
            shots[i] = shot;
        }
        return PELLETS;
    }
    if (weapon == GRENADE) {
        shot.velocity = ta_polar(fminf(2 * ta_length(reach), 900), angle);
        shot.radius = 5;
        shot.lifetime = 2.5f; /* The fuse. */
    } else {
        ta_found prey; /* The enemy nearest to the pointer. */
        check(ta_query_nearest(game->world, at, INFINITY, ENEMY_LAYER, &prey));
        shot.velocity = ta_polar(420, angle);
        shot.lifetime = 3;
        shot.user = prey.user;
    }
    shots[0] = shot;
    return 1;
}

void game_fire(Game *game, Weapon weapon, ta_vec2 at) {
    ta_shot_def shots[PELLETS];
    int count = game_aim(game, weapon, at, shots);
    check(ta_launch_many(game->world, shots, count, NULL));
}

/* Several pellets can hit one enemy in a tick; all but the first find its handle stale. */
static void slay(Game *game, ta_collider_id enemy, Weapon weapon) {
    if (ta_remove_collider(game->world, enemy) == TA_OK) game->kills[weapon]++;
}

static void explode(Game *game, ta_vec2 at) {
    ta_tile tiles[ROWS * COLUMNS];
    int count;
    check(ta_query_tiles(game->world, game->map, at, BLAST_RADIUS, tiles, ROWS * COLUMNS, &count));
    for (int i = 0; i < count; i++) check(ta_set_tile(game->world, game->map, tiles[i], 0));
    game->tiles_blasted += count;

    ta_found caught[ENEMIES];
    check(ta_query_circle(game->world, at, BLAST_RADIUS, ENEMY_LAYER, caught, ENEMIES, &count));
    for (int i = 0; i < count; i++) slay(game, caught[i].collider, GRENADE);
    game->blast = at;
    game->blast_ticks = 30;
}

static bool ground_between(const Game *game, ta_vec2 from, float dx, float dy) {
    ta_found found;
    ta_vec2 to = {from.x + dx, from.y + dy};
    check(ta_query_ray(game->world, from, to, 0, GROUND_LAYER, &found));
    return found.collider.serial != 0;
}

/* Falls if the ground is gone; otherwise walks, and turns at a wall or a drop. */
static void walk(Game *game, Enemy *enemy) {
    ta_collider_info body;
    if (ta_get_collider(game->world, enemy->id, &body) != TA_OK) return;
    float ahead = copysignf(ENEMY_RADIUS, enemy->velocity.x);
    ta_vec2 velocity = {0, 120};
    if (ground_between(game, body.position, 0, ENEMY_RADIUS + 0.5f)) {
        ta_vec2 front = {body.position.x + ahead, body.position.y};
        if (ground_between(game, body.position, ahead, 0) || !ground_between(game, front, 0, TILE))
            enemy->velocity.x = -enemy->velocity.x;
        velocity = enemy->velocity;
    }
    check(ta_set_collider_velocity(game->world, enemy->id, velocity));
}

void game_tick(Game *game) {
    if (game->blast_ticks > 0) game->blast_ticks--;
    ta_events events = ta_tick(game->world);
    check(events.status);
    for (int i = 0; i < events.count; i++) {
        const ta_event *event = &events.items[i];
        Weapon weapon = event->kind - game->kinds[0];
        bool hit_enemy = event->type == TA_EVENT_HIT && event->layers == ENEMY_LAYER;
        if (weapon == GRENADE && event->type == TA_EVENT_EXPIRED) explode(game, event->position);
        if (weapon != GRENADE && hit_enemy) slay(game, event->collider, weapon);
    }
    for (int i = 0; i < ENEMIES; i++) walk(game, &game->enemies[i]);
}
