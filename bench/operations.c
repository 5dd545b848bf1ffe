/* Everything else that a host does, timed in a small world and in one a hundred times as large.
 * An edit's time includes the tick after it, where the engine may do the work that it put off. */
#include "benchmarks.h"
#include "contenders/truearc.h"

#include <stdlib.h>

enum { QUERIES = 1000, MAX_FOUND = 64, REPEATS = 10 };

/* A world with its circles, a tile map, and shots if the operation asks for them. */
typedef struct fixture {
    const bench_scene *scene;
    int shots, circles;
    ta_world_def def;
    ta_world *world;
    ta_collider_id *circle_ids, map;
    ta_shot_def *shot_defs;
    ta_shot_id *shot_ids;
    ta_vec2 *points;
    ta_checkpoint *checkpoint;
    void *snapshot;
    size_t snapshot_size;
} fixture;

static void tick(fixture *f) { require(ta_tick(f->world).status); }

static ta_vec2 some_point(const fixture *f, int i) {
    return (ta_vec2){f->scene->launches[i].x, f->scene->launches[i].y};
}

/* Each operation returns the number of units of work that it did. */

static int create_world(fixture *f) {
    ta_world *world = scene_world(f->scene, f->def, NULL, NULL);
    require(ta_tick(world).status);
    ta_world_destroy(world);
    return f->circles;
}

static int launch_singly(fixture *f) {
    for (int i = 0; i < f->shots; i++)
        require(ta_launch(f->world, &f->shot_defs[i], &f->shot_ids[i]));
    return f->shots;
}

static int launch_many(fixture *f) {
    require(ta_launch_many(f->world, f->shot_defs, f->shots, f->shot_ids));
    return f->shots;
}

static int remove_shots(fixture *f) {
    for (int i = 0; i < f->shots; i++) require(ta_remove_shot(f->world, f->shot_ids[i]));
    return f->shots;
}

static int remove_colliders(fixture *f) {
    for (int i = 0; i < f->circles; i++) require(ta_remove_collider(f->world, f->circle_ids[i]));
    tick(f);
    return f->circles;
}

static int move_colliders(fixture *f) {
    for (int step = 1; step <= REPEATS; step++) {
        for (int i = 0; i < f->circles; i++)
            f->points[i] = (ta_vec2){f->scene->circles[i].x + step, f->scene->circles[i].y};
        require(ta_move_colliders(f->world, f->circle_ids, f->points, f->circles));
        tick(f);
    }
    return REPEATS * f->circles;
}

static int teleport_collider(fixture *f) {
    for (int i = 0; i < REPEATS; i++) {
        require(ta_teleport_collider(f->world, f->circle_ids[i], some_point(f, i)));
        tick(f);
    }
    return REPEATS;
}

static int set_tile(fixture *f) {
    for (int i = 0; i < REPEATS; i++) {
        ta_tile tile = {i, i};
        uint8_t value;
        require(ta_get_tile(f->world, f->map, tile, &value));
        require(ta_set_tile(f->world, f->map, tile, !value));
        tick(f);
    }
    return REPEATS;
}

static int read_positions(fixture *f) {
    ta_shot_arrays arrays = {.capacity = f->shots, .positions = f->points};
    int read = 0;
    for (int i = 0; i < REPEATS; i++) read += ta_read_shots(f->world, 0.5f, &arrays);
    return read;
}

static int query_circle(fixture *f) {
    ta_found found[MAX_FOUND];
    for (int i = 0, count; i < QUERIES; i++)
        require(ta_query_circle(f->world, some_point(f, i), 100, TA_ALL_LAYERS, found, MAX_FOUND,
                                &count));
    return QUERIES;
}

static int query_nearest(fixture *f) {
    ta_found found;
    for (int i = 0; i < QUERIES; i++)
        require(
            ta_query_nearest(f->world, some_point(f, i), TA_MAX_COORDINATE, TA_ALL_LAYERS, &found));
    return QUERIES;
}

static int query_ray(fixture *f) {
    ta_found found;
    for (int i = 0; i < QUERIES; i++)
        require(ta_query_ray(f->world, some_point(f, i), some_point(f, i + 1), 0, TA_ALL_LAYERS,
                             &found));
    return QUERIES;
}

static int save_checkpoint(fixture *f) {
    require(ta_checkpoint_save(f->checkpoint, f->world));
    return f->shots;
}

static int restore_checkpoint(fixture *f) {
    require(ta_checkpoint_restore(f->checkpoint, f->world));
    return f->shots;
}

static int write_snapshot(fixture *f) {
    require(ta_snapshot_write(f->world, f->snapshot, f->snapshot_size));
    return f->shots;
}

static int read_snapshot(fixture *f) {
    require(ta_snapshot_read(f->world, f->snapshot, f->snapshot_size));
    return f->shots;
}

static int hash_world(fixture *f) {
    ta_world_hash(f->world);
    return f->shots;
}

typedef enum preparation { NO_SHOTS, SHOTS, FLOWN_SHOTS, SAVED_SHOTS } preparation;

typedef struct operation {
    const char *name;
    int (*run)(fixture *f);
    preparation needs;
} operation;

static const operation OPERATIONS[] = {
    {"create-world", create_world, NO_SHOTS},
    {"launch", launch_singly, NO_SHOTS},
    {"launch-many", launch_many, NO_SHOTS},
    {"remove-shot", remove_shots, SHOTS},
    {"remove-collider", remove_colliders, NO_SHOTS},
    {"move-colliders", move_colliders, NO_SHOTS},
    {"teleport", teleport_collider, NO_SHOTS},
    {"set-tile", set_tile, NO_SHOTS},
    {"read-positions", read_positions, FLOWN_SHOTS},
    {"query-circle", query_circle, NO_SHOTS},
    {"query-nearest", query_nearest, NO_SHOTS},
    {"query-ray", query_ray, NO_SHOTS},
    {"checkpoint-save", save_checkpoint, SAVED_SHOTS},
    {"checkpoint-restore", restore_checkpoint, SAVED_SHOTS},
    {"snapshot-write", write_snapshot, SAVED_SHOTS},
    {"snapshot-read", read_snapshot, SAVED_SHOTS},
    {"hash", hash_world, SHOTS},
};

static fixture set_up(const bench_scene *scene, ta_world_def def, preparation needs) {
    fixture f = {.scene = scene, .shots = scene->work.shots, .circles = scene->work.circles};
    f.def = def;
    f.circle_ids = allocate(f.circles, sizeof(ta_collider_id));
    f.shot_defs = allocate(f.shots, sizeof(ta_shot_def));
    f.shot_ids = allocate(f.shots, sizeof(ta_shot_id));
    f.points = allocate(f.shots, sizeof(ta_vec2));
    f.world = scene_world(scene, def, f.circle_ids, &f.map);
    tick(&f);
    for (int i = 0; i < f.shots; i++) f.shot_defs[i] = scene_shot(scene, i, -1);
    if (needs != NO_SHOTS) launch_many(&f);
    if (needs == FLOWN_SHOTS) tick(&f);
    if (needs == SAVED_SHOTS) {
        require(ta_checkpoint_create(f.world, &f.checkpoint));
        save_checkpoint(&f);
        f.snapshot_size = ta_snapshot_size(f.world);
        f.snapshot = allocate(f.snapshot_size, 1);
        write_snapshot(&f);
    }
    return f;
}

static void tear_down(fixture *f) {
    ta_checkpoint_destroy(f->checkpoint);
    ta_world_destroy(f->world);
    free(f->circle_ids);
    free(f->shot_defs);
    free(f->shot_ids);
    free(f->points);
    free(f->snapshot);
}

typedef struct operation_trial {
    const operation *operation;
    const bench_scene *scene;
    ta_world_def def;
} operation_trial;

static double time_operation(void *context) {
    const operation_trial *trial = context;
    int fixtures = 1 + 20000 / trial->scene->work.shots;
    double elapsed = 0, units = 0;
    for (int i = 0; i < fixtures; i++) {
        fixture f = set_up(trial->scene, trial->def, trial->operation->needs);
        double start = thread_ns();
        units += trial->operation->run(&f);
        elapsed += thread_ns() - start;
        tear_down(&f);
    }
    return elapsed / units;
}

static void bench_size(const bench_options *options, const char *size, workload work) {
    bench_scene scene = {0};
    for (size_t i = 0; i < sizeof OPERATIONS / sizeof *OPERATIONS; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s-%s", OPERATIONS[i].name, size);
        if (!wants_workload(options, name)) continue;
        if (!scene.launches) scene = scene_create(work, options->seed);
        operation_trial trial = {&OPERATIONS[i], &scene, chosen_world(options)};
        race(options, name, &(runner){"truearc", time_operation, &trial}, 1);
    }
    scene_destroy(&scene);
}

void bench_operations(const bench_options *options) {
    workload small = workload_named("volley");
    small.shots = 1000, small.circles = 100, small.field = 1280, small.layout = LAYOUT_TILES;
    bench_size(options, "1k", small);
    bench_size(options, "100k", workload_scaled(small, 100));
}
