#include "draw.h"

#include "../check.h"

enum { MOST_DRAWN = 512 };
enum { SKY = 0x1d2b45, EARTH = 0x6b4f3a, GRASS = 0x6fae5a, PLAYER = 0x5cc8ff, ENEMY = 0xef6461 };
static const uint32_t weapon_colors[WEAPONS] = {0xffc857, 0xb8f2e6, 0xffffff};

static void set_color(SDL_Renderer *renderer, uint32_t rgb, uint8_t opacity) {
    SDL_SetRenderDrawColor(renderer, rgb >> 16, rgb >> 8 & 255, rgb & 255, opacity);
}

static void fill_disc(SDL_Renderer *renderer, ta_vec2 center, int radius) {
    for (int y = -radius; y < radius; y++) {
        float half = SDL_sqrtf(radius * radius - (y + 0.5f) * (y + 0.5f));
        SDL_RenderFillRectF(renderer, &(SDL_FRect){center.x - half, center.y + y, 2 * half, 1});
    }
}

static void draw_tiles(SDL_Renderer *renderer, const Game *game) {
    for (int column = 0; column < COLUMNS; column++) {
        uint8_t above = 0;
        for (int row = 0; row < ROWS; row++) {
            uint8_t solid;
            check(ta_get_tile(game->world, game->map, (ta_tile){column, row}, &solid));
            SDL_Rect tile = {column * TILE, row * TILE, TILE - 1, TILE - 1};
            set_color(renderer, EARTH, 255);
            if (solid) SDL_RenderFillRect(renderer, &tile);
            tile.h = 5;
            set_color(renderer, GRASS, 255);
            if (solid && !above) SDL_RenderFillRect(renderer, &tile);
            above = solid;
        }
    }
}

static void draw_body(SDL_Renderer *renderer, const Game *game, ta_collider_id id, uint32_t rgb) {
    ta_collider_info body;
    if (ta_get_collider(game->world, id, &body) != TA_OK) return;
    set_color(renderer, rgb, 255);
    fill_disc(renderer, body.position, ENEMY_RADIUS);
    set_color(renderer, SKY, 255);
    float facing = body.velocity.x < 0 ? -1 : 1;
    fill_disc(renderer, (ta_vec2){body.position.x + 5 * facing, body.position.y - 3}, 2);
}

static void draw_preview(SDL_Renderer *renderer, const Game *game, Weapon weapon, ta_vec2 pointer) {
    ta_shot_def shots[PELLETS];
    int count = game_aim(game, weapon, pointer, shots);
    for (int i = 0; i < count; i++) {
        ta_vec2 dots[PREVIEW_TICKS];
        ta_event hit;
        ta_preview_result flight = ta_preview(game->world, &shots[i], dots, PREVIEW_TICKS, &hit, 1);
        check(flight.status);
        if (flight.event_count > 0 && hit.state == TA_STUCK) /* Leave out the ride that follows. */
            flight.point_count = (int)(hit.tick - ta_current_tick(game->world));
        set_color(renderer, weapon_colors[weapon], 150);
        for (int dot = 3; dot < flight.point_count; dot += 4) fill_disc(renderer, dots[dot], 2);
        set_color(renderer, weapon_colors[weapon], 40);
        if (weapon == GRENADE) fill_disc(renderer, flight.shot.position, BLAST_RADIUS);
    }
}

static void draw_shots(SDL_Renderer *renderer, const Game *game, float alpha) {
    ta_vec2 positions[MOST_DRAWN];
    float radii[MOST_DRAWN];
    ta_kind kinds[MOST_DRAWN];
    ta_shot_arrays arrays = {MOST_DRAWN, .positions = positions, .radii = radii, .kinds = kinds};
    int count = ta_read_shots(game->world, alpha, &arrays);
    for (int i = 0; i < count; i++) {
        set_color(renderer, weapon_colors[kinds[i] - game->kinds[0]], 255);
        fill_disc(renderer, positions[i], SDL_max((int)radii[i], 3));
    }
}

void draw_game(SDL_Renderer *renderer, const Game *game, Weapon weapon, ta_vec2 pointer,
               float alpha) {
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    set_color(renderer, SKY, 255);
    SDL_RenderClear(renderer);
    draw_tiles(renderer, game);
    draw_preview(renderer, game, weapon, pointer);
    draw_body(renderer, game, game->player, PLAYER);
    for (int i = 0; i < ENEMIES; i++) draw_body(renderer, game, game->enemies[i].id, ENEMY);
    draw_shots(renderer, game, alpha);
    set_color(renderer, weapon_colors[GRENADE], 8 * game->blast_ticks);
    fill_disc(renderer, game->blast, BLAST_RADIUS);
}
