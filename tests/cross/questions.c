/* Scenes that ask and change nothing: maths, geometry, queries, previews, aims and miss reports. */
#include "arena.h"
#include "scenes.h"

void scene_maths(struct digest *digest, ta_world_def def) {
    (void)def;
    uint32_t seed = 6;
    for (int i = 0; i < 2000; i++) {
        ta_vec2 vector = draw_vec(&seed, -2000, 2000);
        digest_vec(digest, ta_direction(vector.x));
        digest_vec(digest, ta_polar(vector.x, vector.y));
        digest_float(digest, ta_angle_of(vector));
        digest_float(digest, ta_length(vector));
        digest_float(digest, ta_pow(draw(&seed, 1, 64) / 16, vector.y / 128));
    }
    const ta_vec2 denormal = {1e-40f, -3e-42f};
    digest_vec(digest, ta_polar(denormal.x, denormal.y));
    digest_float(digest, ta_angle_of(denormal));
    digest_float(digest, ta_length(denormal));
    digest_float(digest, ta_pow(denormal.x, 0.5f));
    digest_float(digest, ta_pow(0.5f, 140));
}

void scene_geometry(struct digest *digest, ta_world_def def) {
    (void)def;
    const ta_vec2 corners[] = {{-40, -7}, {3, -51}, {47, 2}, {11, 39}};
    const uint8_t cells[] = {1, 1, 0, 0, 0, 1, 1, 0, 1};
    const ta_shape shapes[] = {
        ta_circle(corners[3], 33.3f),     ta_segment(corners[0], corners[2], 4),
        ta_box(corners[0], corners[3]),   ta_polygon(corners, 4),
        ta_plane(corners[1], corners[3]), ta_tiles(corners[0], 21.7f, 3, 3, cells),
    };
    uint32_t seed = 7;
    for (int i = 0; i < 1200; i++) {
        ta_sweep_def sweep = {.seconds = 1, .radius = (float)(i % 5)};
        sweep.position = draw_vec(&seed, -100, 100);
        sweep.velocity = draw_vec(&seed, -200, 200);
        if (i >= 600) sweep.acceleration = draw_vec(&seed, -400, 400);
        ta_contact contact;
        require(ta_sweep(&shapes[i % 6], &sweep, &contact));
        if (contact.hit) {
            digest_float(digest, contact.seconds);
            digest_vec(digest, contact.point);
            digest_vec(digest, contact.normal);
        }
        ta_proximity nearest;
        require(ta_distance(&shapes[i % 6], sweep.position, &nearest));
        digest_float(digest, nearest.distance);
        digest_vec(digest, nearest.normal);
    }
}

/* Asks something `count` times in a running arena of each model. */
static void ask(struct digest *digest, ta_world_def def, int count,
                void (*question)(struct digest *, struct arena *, int)) {
    for (ta_model model = TA_ARCADE; model <= TA_BALLISTIC; model++) {
        struct arena arena = {.seed = 8 + model};
        arena_open(&arena, def, model);
        for (int i = 0; i < count; i++) {
            digest_ticks(digest, arena.world, 1);
            question(digest, &arena, i);
        }
        ta_world_destroy(arena.world);
    }
}

static void query(struct digest *digest, struct arena *arena, int round) {
    enum { ROOM = 6 };
    ta_vec2 from = draw_vec(&arena->seed, -900, 900);
    ta_vec2 to = draw_vec(&arena->seed, -900, 900);
    uint32_t mask = round % 4 ? TA_ALL_LAYERS : 2;
    ta_found found[ROOM];
    require(ta_query_ray(arena->world, from, to, (float)(round % 3), mask, found));
    digest_found(digest, found);
    require(ta_query_nearest(arena->world, from, 400, mask, found));
    digest_found(digest, found);

    int count;
    require(ta_query_circle(arena->world, from, 350, mask, found, ROOM, &count));
    for (int i = 0; i < count && i < ROOM; i++) digest_found(digest, &found[i]);
    require(ta_query_tiles(arena->world, arena->map, from, 350, NULL, 0, &count));
    digest_int(digest, count);
}

void scene_queries(struct digest *digest, ta_world_def def) { ask(digest, def, 100, query); }

static void preview(struct digest *digest, struct arena *arena, int round) {
    enum { TICKS = 240, ROOM = 16 };
    (void)round;
    ta_vec2 points[TICKS];
    ta_event events[ROOM];
    ta_shot_def shot = arena_shot(arena);
    ta_preview_result result = ta_preview(arena->world, &shot, points, TICKS, events, ROOM);
    require(result.status);
    for (int i = 0; i < result.point_count; i++) digest_vec(digest, points[i]);
    for (int i = 0; i < result.event_count && i < ROOM; i++) digest_event(digest, &events[i]);
}

void scene_preview(struct digest *digest, ta_world_def def) { ask(digest, def, 30, preview); }

static ta_aim_def draw_problem(struct arena *arena, int round) {
    ta_aim_def def = ta_aim_defaults();
    def.max_seconds = 4;
    def.shot.position = draw_vec(&arena->seed, -400, 400);
    if (round % 2) def.shot.velocity = draw_vec(&arena->seed, -60, 60);
    def.target.radius = 15;
    if (round % 3 == 2) {
        def.target.collider = arena->obstacles[1];
    } else {
        def.target.position = draw_vec(&arena->seed, -500, 500);
        if (round % 3 == 1) def.target.velocity = draw_vec(&arena->seed, -80, 80);
    }
    return def;
}

static void aim(struct digest *digest, struct arena *arena, int round) {
    ta_aim_def def = draw_problem(arena, round);
    float speed = draw(&arena->seed, 500, 1400);
    ta_aim_result result;
    require(ta_aim_angles(arena->world, &def, speed, &result));
    digest_aim(digest, &result);
    require(ta_aim_speeds(arena->world, &def, draw(&arena->seed, 30, 150), &result));
    digest_aim(digest, &result);
    require(ta_aim_least_speed(arena->world, &def, &result));
    digest_aim(digest, &result);
    require(ta_aim_farthest(arena->world, &def, speed, &result));
    digest_aim(digest, &result);
    if (result.count > 0) digest_float(digest, result.range);
}

void scene_aim(struct digest *digest, ta_world_def def) { ask(digest, def, 6, aim); }

static void miss(struct digest *digest, struct arena *arena, int round) {
    ta_aim_def def = draw_problem(arena, round);
    float speed = draw(&arena->seed, 500, 1100);
    ta_miss_report report;
    require(ta_report_miss(arena->world, &def, speed, draw(&arena->seed, 0, 180), &report));
    digest_miss(digest, &report);
}

void scene_miss(struct digest *digest, ta_world_def def) { ask(digest, def, 6, miss); }
