/* Scenes that tick: both models, edits between ticks, hooks, extremes, and saving. */
#include "arena.h"
#include "scenes.h"

#include <stdlib.h>

enum { SHOTS = 203 }; /* Leaves a part-filled vector at every lane width. */

static void fly(struct digest *digest, ta_world_def def, ta_model model, int shots, int ticks) {
    struct arena arena = {.seed = 1};
    arena_open(&arena, def, model);
    arena_launch(&arena, shots);
    digest_ticks(digest, arena.world, ticks);

    ta_vec2 positions[SHOTS];
    ta_clock clock = ta_clock_start(def.tick_hz);
    digest_int(digest, ta_clock_advance(&clock, 0.0213));
    int count = ta_read_shots(arena.world, ta_clock_alpha(&clock),
                              &(ta_shot_arrays){.capacity = SHOTS, .positions = positions});
    for (int i = 0; i < count; i++) digest_vec(digest, positions[i]);
    ta_world_destroy(arena.world);
}

void scene_arcade(struct digest *digest, ta_world_def def) {
    fly(digest, def, TA_ARCADE, SHOTS, 600);
}

void scene_ballistic(struct digest *digest, ta_world_def def) {
    def.tick_hz = 75;
    fly(digest, def, TA_BALLISTIC, SHOTS, 400);
}

static void run_backwards(void *context, ta_task_fn *task, void *job, int count) {
    (void)context;
    while (count-- > 0) task(job, count);
}

void scene_crowd(struct digest *digest, ta_world_def def) {
    def.tasks.run = run_backwards;
    fly(digest, def, TA_ARCADE, 20011, 4);
}

static void edit(struct arena *arena, int round) {
    ta_world *world = arena->world;
    ta_collider_id *obstacles = arena->obstacles;
    int doomed = 6 + round % (ARENA_OBSTACLES - 6);
    require(ta_remove_collider(world, obstacles[doomed]));
    arena_place(arena, doomed);

    ta_vec2 places[2];
    for (int i = 0; i < 2; i++) places[i] = draw_vec(&arena->seed, -300, 300);
    require(ta_move_colliders(world, obstacles, places, 2));
    require(ta_teleport_collider(world, obstacles[3], draw_vec(&arena->seed, -800, 800)));
    require(ta_set_collider_velocity(world, obstacles[4], draw_vec(&arena->seed, -200, 200)));
    require(ta_set_collider_path(world, obstacles[5], &(ta_path){places, 2, 300}));
    ta_tile tile = {round % ARENA_COLUMNS, round % ARENA_ROWS};
    require(ta_set_tile(world, arena->map, tile, round % 3 == 0));

    ta_weather weather = ta_get_weather(world);
    weather.wind = weather.air_velocity = draw_vec(&arena->seed, -200, 200);
    require(ta_set_weather(world, &weather));
    ta_kind_def kind;
    require(ta_get_kind(world, 0, &kind));
    kind.model = round % 2 ? TA_ARCADE : TA_BALLISTIC;
    require(ta_set_kind(world, 0, &kind));

    ta_shot_def shots[7];
    ta_shot_id ids[7];
    for (int i = 0; i < 7; i++) shots[i] = arena_shot(arena);
    require(ta_launch_many(world, shots, 7, ids));
    ta_read_shots(world, 1, &(ta_shot_arrays){.capacity = 7, .ids = ids});
    require(ta_remove_shot(world, ids[round % 3]));
    require(ta_set_shot_velocity(world, ids[3 + round % 4], draw_vec(&arena->seed, -500, 500)));
}

static void play(struct digest *digest, struct arena *arena, int rounds) {
    for (int round = 0; round < rounds; round++) {
        edit(arena, round);
        digest_ticks(digest, arena->world, 8);
    }
}

static void open_and_play(struct digest *digest, struct arena *arena, ta_world_def def,
                          int rounds) {
    arena_open(arena, def, TA_ARCADE);
    arena_launch(arena, SHOTS);
    play(digest, arena, rounds);
}

void scene_edits(struct digest *digest, ta_world_def def) {
    struct arena arena = {.seed = 2};
    def.weather.gravity = (ta_vec2){30, 600};
    open_and_play(digest, &arena, def, 40);
    ta_world_destroy(arena.world);
}

void scene_rollback(struct digest *digest, ta_world_def def) {
    struct arena arena = {.seed = 3};
    open_and_play(digest, &arena, def, 6);
    ta_checkpoint *checkpoint;
    require(ta_checkpoint_create(arena.world, &checkpoint));
    require(ta_checkpoint_save(checkpoint, arena.world));
    const struct arena saved = arena;
    play(digest, &arena, 4);

    require(ta_checkpoint_restore(checkpoint, arena.world));
    arena = saved;
    play(digest, &arena, 6);
    ta_checkpoint_destroy(checkpoint);
    ta_world_destroy(arena.world);
}

void scene_snapshot(struct digest *digest, ta_world_def def) {
    struct arena writer = {.seed = 4};
    open_and_play(digest, &writer, def, 12);
    size_t size = ta_snapshot_size(writer.world);
    uint8_t *bytes = malloc(size);
    if (!bytes) abort();
    require(ta_snapshot_write(writer.world, bytes, size));
    for (size_t i = 0; i < size; i++) digest_int(digest, bytes[i]);

    struct arena reader = {.seed = 5};
    arena_open(&reader, def, TA_BALLISTIC);
    require(ta_snapshot_read(reader.world, bytes, size));
    digest_ticks(digest, reader.world, 40);
    free(bytes);
    ta_world_destroy(writer.world);
    ta_world_destroy(reader.world);
}

/* A level that only the host knows: a floor at y = 0. */
static bool sweep_floor(void *context, const ta_host_sweep *sweep, ta_host_hit *hit) {
    (void)context;
    ta_sweep_def piece = {.position = sweep->from, .seconds = 1, .radius = sweep->radius};
    piece.velocity = (ta_vec2){sweep->to.x - sweep->from.x, sweep->to.y - sweep->from.y};
    if (sweep->pierced_count > 0 || piece.velocity.y >= 0) return false;
    ta_shape floor = ta_segment((ta_vec2){-700, 0}, (ta_vec2){700, 0}, 0);
    ta_contact contact;
    require(ta_sweep(&floor, &piece, &contact));
    if (!contact.hit) return false;
    hit->fraction = contact.seconds;
    hit->normal = contact.normal;
    hit->restitution = 0.7f;
    hit->user = 9;
    return true;
}

void scene_host(struct digest *digest, ta_world_def def) {
    def.host.sweep = sweep_floor;
    fly(digest, def, TA_ARCADE, SHOTS / 2, 150);
    fly(digest, def, TA_BALLISTIC, SHOTS / 2, 150);
}

/* Where rounding is most delicate: denormals, far places, a trap and a crusher. */
void scene_extremes(struct digest *digest, ta_world_def def) {
    def.weather.gravity = (ta_vec2){0, 0};
    def.kind.response = TA_BOUNCE;
    for (ta_model model = TA_ARCADE; model <= TA_BALLISTIC; model++) {
        def.kind.model = model;
        ta_world *world;
        require(ta_world_create(&def, &world));
        ta_kind_def syrup = def.kind;
        syrup.retention = 1e-30f;
        syrup.drag = 5;
        ta_kind slowed;
        require(ta_add_kind(world, &syrup, &slowed));

        ta_collider_def colliders[] = {
            ta_collider_defaults(ta_box((ta_vec2){90, 90}, (ta_vec2){100, 110})),
            ta_collider_defaults(ta_box((ta_vec2){101, 90}, (ta_vec2){110, 110})),
            ta_collider_defaults(ta_box((ta_vec2){60, 90}, (ta_vec2){70, 110})),
            ta_collider_defaults(ta_circle((ta_vec2){1e6f, -1e6f}, 300)),
        };
        colliders[2].velocity.x = 50;
        for (int i = 0; i < 4; i++) require(ta_add_collider(world, &colliders[i], NULL));
        const ta_shot_def shots[] = {
            {.velocity = {3, -1e-20f}, .kind = slowed},
            {.position = {1e-40f, -0.0f}, .velocity = {-1e-41f, 2e-38f}},
            {.position = {100.5f, 100}, .velocity = {40000, 0}, .lifetime = 0.05f},
            {.position = {80, 100}, .radius = 3},
            {.position = {999000, -1000100}, .velocity = {9e4f, 11}, .radius = 0.25f},
            {.position = {0, 500}, .velocity = {-1e9f, 1e9f}},
        };
        require(ta_launch_many(world, shots, sizeof shots / sizeof *shots, NULL));
        for (int i = 0; i < 40; i++) digest_ticks(digest, world, 8);
        ta_world_destroy(world);
    }
}
