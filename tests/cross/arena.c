#include "arena.h"

float draw(uint32_t *seed, int low, int high) {
    *seed = *seed * 1664525u + 1013904223u;
    int steps = (int)((*seed >> 8) % (uint32_t)((high - low) * 64 + 1));
    return (float)(low * 64 + steps) / 64;
}

ta_vec2 draw_vec(uint32_t *seed, int low, int high) {
    float x = draw(seed, low, high);
    return (ta_vec2){x, draw(seed, low, high)};
}

static ta_vec2 steer(void *context, const ta_world *world, const ta_steering *shot) {
    const struct arena *arena = context;
    ta_vec2 prey;
    if (ta_collider_position_at(world, arena->obstacles[1], shot->tick, &prey) != TA_OK)
        return shot->velocity;
    ta_vec2 line = {prey.x - shot->position.x, prey.y - shot->position.y};
    ta_vec2 pull = ta_polar(8, ta_angle_of(line));
    return (ta_vec2){shot->velocity.x + pull.x, shot->velocity.y + pull.y};
}

static void add_kinds(struct arena *arena, ta_kind_def plain) {
    enum { STICKY, ELASTIC, DULL, DEAD, PIERCING, DRAGGED, HOMING, MASKED, KINDS };
    ta_kind_def kinds[KINDS];
    for (int i = 0; i < KINDS; i++) kinds[i] = plain;
    kinds[STICKY].sticks = true;
    kinds[ELASTIC].response = kinds[DULL].response = kinds[DEAD].response = TA_BOUNCE;
    kinds[DULL].restitution = 0.4f;
    kinds[DULL].friction = 0.3f;
    kinds[DEAD].restitution = 0;
    kinds[PIERCING].response = TA_PIERCE;
    kinds[PIERCING].pierce_limit = 2;
    kinds[DRAGGED].retention = 0.01f;
    kinds[DRAGGED].drag = 0.05f; /* Stiff enough to subdivide the tick. */
    kinds[DRAGGED].wind_scale = 2.5f;
    kinds[HOMING].steer = steer;
    kinds[HOMING].steer_context = arena;
    kinds[HOMING].gravity_scale = 0;
    kinds[MASKED].mask = 2;
    kinds[MASKED].gravity_scale = -0.7f;
    ta_kind last = 0;
    for (int i = 0; i < KINDS; i++) require(ta_add_kind(arena->world, &kinds[i], &last));
    arena->kind_count = last + 1;
}

void arena_place(struct arena *arena, int index) {
    ta_vec2 size = draw_vec(&arena->seed, 20, 120);
    const ta_vec2 corners[] = {{-size.x, 0}, {0, -size.y}, {size.x, -10}, {30, size.y}};
    const ta_shape shapes[] = {
        ta_circle((ta_vec2){0, 0}, size.x),
        ta_segment(corners[0], size, 0),
        ta_segment(corners[1], size, 12.5f),
        ta_box((ta_vec2){0, 0}, size),
        ta_polygon(corners, 3),
    };
    ta_collider_def def = ta_collider_defaults(shapes[index % 5]);
    def.position = draw_vec(&arena->seed, -800, 800);
    if (index % 3 == 1) def.path = (ta_path){corners, 4, 170};
    if (index % 3 == 2) def.velocity = draw_vec(&arena->seed, -90, 90);
    def.sensor = index % 7 == 3;
    if (index % 8 == 4) def.response = TA_BOUNCE;
    def.restitution = index % 2 ? 1 : 0.8f;
    def.friction = index % 4 ? 0 : 0.6f;
    def.layers = index % 4 == 2 ? 3 : 1;
    def.user = 0x100000000u + (uint64_t)index;
    require(ta_add_collider(arena->world, &def, &arena->obstacles[index]));
}

void arena_open(struct arena *arena, ta_world_def def, ta_model model) {
    def.kind.model = model;
    def.kind.drag = 0.0015f;
    def.weather.wind = (ta_vec2){120, 0};
    def.weather.air_velocity = (ta_vec2){-45, 7};
    def.bounds = (ta_box_shape){{-1500, -1500}, {1500, 1500}};
    require(ta_world_create(&def, &arena->world));
    add_kinds(arena, def.kind);

    const ta_vec2 inwards[] = {{0.1f, 1}, {1, 0}, {-3, 1}};
    const ta_vec2 walls[] = {{0, -1000}, {-1000, 0}, {1000, 0}};
    for (int i = 0; i < 3; i++) {
        ta_collider_def wall = ta_collider_defaults(ta_plane(walls[i], inwards[i]));
        require(ta_add_collider(arena->world, &wall, NULL));
    }
    uint8_t cells[ARENA_ROWS * ARENA_COLUMNS];
    for (int i = 0; i < ARENA_ROWS * ARENA_COLUMNS; i++)
        cells[i] = i < ARENA_COLUMNS || draw(&arena->seed, 0, 4) < 1;
    ta_collider_def map = ta_collider_defaults(
        ta_tiles((ta_vec2){-500, -800}, 50.3f, ARENA_COLUMNS, ARENA_ROWS, cells));
    require(ta_add_collider(arena->world, &map, &arena->map));
    for (int i = 0; i < ARENA_OBSTACLES; i++) arena_place(arena, i);
}

ta_shot_def arena_shot(struct arena *arena) {
    uint32_t pick = (uint32_t)draw(&arena->seed, 0, 10000);
    ta_shot_def shot = {.kind = pick % arena->kind_count, .user = pick};
    shot.position = draw_vec(&arena->seed, -900, 900);
    shot.velocity = draw_vec(&arena->seed, -800, 800);
    if (pick % 2) shot.radius = draw(&arena->seed, 0, 12);
    if (pick % 5 == 0) shot.lifetime = draw(&arena->seed, 0, 2);
    if (pick % 7 == 0) shot.owner = arena->obstacles[0];
    return shot;
}

void arena_launch(struct arena *arena, int count) {
    for (int i = 0; i < count; i++) {
        ta_shot_def shot = arena_shot(arena);
        require(ta_launch(arena->world, &shot, NULL));
    }
}
