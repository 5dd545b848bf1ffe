/* Races the contenders over each scene, and checks that they hit the same number of things. */
#include "benchmarks.h"
#include "contenders/ray_loop.h"
#include "contenders/truearc.h"
#include "pool/pool.h"

#include <math.h>
#include <stdlib.h>

/* The libraries are too slow to fly a whole scene, so they fly about this many shot-ticks from its
 * start. That favours them: shots gain speed as they fall, and longer rays cost more. */
#define LIBRARY_SHOT_TICKS 250000

ta_world_def chosen_world(const bench_options *options) {
    ta_world_def def = ta_world_defaults();
    def.backend = options->backend;
    return def;
}

double time_flight(void *context) {
    const race_entrant *entrant = context;
    double (*now)(void) = entrant->threaded ? wall_ns : thread_ns;
    void *flight = entrant->contender->open(entrant->scene, entrant->setup);
    double start = 0;
    long hits = 0;
    for (int tick = 0; tick < entrant->ticks; tick++) {
        if (tick == 1) start = now(); /* The first tick is set-up: it may build an index. */
        hits += entrant->contender->tick(flight, tick);
        if (entrant->hits) entrant->hits[tick] = hits;
    }
    double elapsed = now() - start;
    entrant->contender->close(flight);
    return elapsed / (entrant->ticks - 1) / entrant->scene->work.shots;
}

typedef struct starting_line {
    const bench_options *options;
    const bench_scene *scene;
    race_entrant entrants[MAX_RUNNERS];
    runner runners[MAX_RUNNERS];
    int count;
} starting_line;

/* Returns null if the options leave this contender out. */
static race_entrant *enter(starting_line *line, const char *name, const contender *who,
                           const void *setup) {
    if (!wants_contender(line->options, name)) return NULL;
    int ticks = line->scene->work.ticks;
    race_entrant *entered = &line->entrants[line->count];
    *entered = (race_entrant){who, setup, line->scene, ticks, false, allocate(ticks, sizeof(long))};
    line->runners[line->count++] = (runner){name, time_flight, entered};
    return entered;
}

/* Enters a library with whichever of its tunings is fastest on this scene. */
static void enter_library(starting_line *line, const char *name, ray_loop_setup *setup) {
    race_entrant *entered = enter(line, name, &ray_loop, setup);
    if (!entered) return;
    int affordable = 2 + LIBRARY_SHOT_TICKS / line->scene->work.shots;
    if (affordable < entered->ticks) entered->ticks = affordable;

    int tunings = setup->caster->tunings(&line->scene->work);
    if (tunings == 1) return;
    int best = 0;
    double best_ns = INFINITY;
    for (setup->tuning = 0; setup->tuning < tunings; setup->tuning++) {
        double ns = time_flight(entered);
        if (ns < best_ns) best_ns = ns, best = setup->tuning;
    }
    setup->tuning = best;
}

static void check_hits(const starting_line *line) {
    const workload *work = &line->scene->work;
    for (int i = 1; i < line->count; i++) {
        int last = line->entrants[i].ticks - 1;
        long expected = line->entrants[0].hits[last], found = line->entrants[i].hits[last];
        bool same_engine = line->entrants[i].contender == &truearc;
        double allowed = same_engine ? 0 : 1 + work->tolerance * (double)expected;
        if (expected == 0 || (double)labs(found - expected) > allowed)
            fail("%s: after %d ticks %s has %ld hits and %s has %ld", work->name, last + 1,
                 line->runners[0].name, expected, line->runners[i].name, found);
    }
}

static void race_scene(const bench_options *options, const bench_scene *scene) {
    const workload *work = &scene->work;
    starting_line line = {.options = options, .scene = scene};
    ta_world_def plain = chosen_world(options), avx2 = plain, threaded = plain;
    ray_loop_setup chipmunk = {&chipmunk_caster, 0}, box2d = {&box2d_caster, 0};
    thread_pool *pool = NULL;

    enter(&line, "truearc", &truearc, &plain);
    avx2.backend = TA_BACKEND_AVX2;
    if (work->every_backend && ta_backend_available(TA_BACKEND_AVX2))
        enter(&line, "truearc-avx2", &truearc, &avx2);
    race_entrant *two =
        work->threaded ? enter(&line, "truearc-2-threads", &truearc, &threaded) : NULL;
    if (two) {
        pool = thread_pool_create(2);
        if (!pool) fail("cannot start a second thread");
        threaded.tasks = thread_pool_tasks(pool);
        two->threaded = true;
    }
    if (tuned_grid_can_fly(work)) enter(&line, "tuned-grid", &tuned_grid, NULL);
    enter_library(&line, "chipmunk", &chipmunk);
    enter_library(&line, "box2d", &box2d);

    race(options, work->name, line.runners, line.count);
    check_hits(&line);
    for (int i = 0; i < line.count; i++) free(line.entrants[i].hits);
    thread_pool_destroy(pool);
}

static void *counted_allocate(void *bytes, size_t size) {
    *(size_t *)bytes += size;
    return malloc(size);
}

static void counted_release(void *bytes, void *memory, size_t size) {
    *(size_t *)bytes -= size;
    free(memory);
}

/* All that the world holds after a second of flight, colliders and events included. */
static double bytes_per_shot(const bench_options *options, const bench_scene *scene) {
    size_t bytes = 0;
    ta_world_def def = chosen_world(options);
    def.allocator = (ta_allocator){counted_allocate, counted_release, &bytes};
    void *flight = truearc.open(scene, &def);
    for (int tick = 0; tick < TICK_HZ; tick++) truearc.tick(flight, tick);
    double per_shot = (double)bytes / scene->work.shots;
    truearc.close(flight);
    return per_shot;
}

void bench_flights(const bench_options *options) {
    workload all[MAX_WORKLOADS];
    int count = list_workloads(all);
    for (const workload *work = all; work < all + count; work++) {
        if (!wants_workload(options, work->name)) continue;
        bench_scene scene = scene_create(*work, options->seed);
        race_scene(options, &scene);
        if (work->threaded && wants_contender(options, "truearc"))
            record_fact(options, "bytes-per-shot", "truearc", bytes_per_shot(options, &scene));
        scene_destroy(&scene);
    }
}
