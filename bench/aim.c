/* The cost of one aim: both arcs, in the lab's air preset, among no colliders. It is raced against
 * the time that tuned-grid takes over 9,000 shot-ticks of the volley. */
#include "benchmarks.h"

#include <math.h>
#include <stdlib.h>

enum { PROBLEMS = 500, GRID_SHOT_TICKS = 9000, MAX_TICKS = 1024 };
#define SPEED 320.0f
#define TOLERANCE 0.05f

typedef struct aims {
    ta_world *world;
    ta_aim_def problems[PROBLEMS];
    ta_aim_result results[PROBLEMS];
} aims;

static double time_aims(void *context) {
    aims *all = context;
    double start = thread_ns();
    for (int i = 0; i < PROBLEMS; i++)
        require(ta_aim_angles(all->world, &all->problems[i], SPEED, &all->results[i]));
    return (thread_ns() - start) / PROBLEMS;
}

static double time_grid(void *context) { return GRID_SHOT_TICKS * time_flight(context); }

/* How far from the target a solution is when flown for its time. */
static float error_of(const ta_world *world, ta_aim_def problem, ta_aim_solution solution) {
    ta_vec2 points[MAX_TICKS];
    problem.shot.velocity = solution.velocity;
    require(ta_preview(world, &problem.shot, points, MAX_TICKS, NULL, 0).status);
    float ticks = solution.seconds * TICK_HZ, part = ticks - floorf(ticks);
    ta_vec2 from = points[(int)ticks - 1], to = points[(int)ticks];
    return hypotf(from.x + part * (to.x - from.x) - problem.target.position.x,
                  from.y + part * (to.y - from.y) - problem.target.position.y);
}

static void check_aims(const aims *all) {
    for (int i = 0; i < PROBLEMS; i++) {
        const ta_aim_result *result = &all->results[i];
        ta_vec2 target = all->problems[i].target.position;
        if (result->count != 2)
            fail("aim: %d solutions at (%.9g, %.9g)", result->count, target.x, target.y);
        for (int arc = 0; arc < 2; arc++)
            if (error_of(all->world, all->problems[i], result->solutions[arc]) > TOLERANCE)
                fail("aim: a solution of problem %d misses", i);
    }
}

void bench_aim(const bench_options *options) {
    if (!wants_workload(options, "aim")) return;
    bench_scene volley = scene_create(workload_named("volley"), options->seed);
    race_entrant grid = {.contender = &tuned_grid, .scene = &volley, .ticks = volley.work.ticks};

    aims *all = allocate(1, sizeof *all);
    ta_world_def def = chosen_world(options);
    def.weather.gravity = (ta_vec2){0, -200};
    def.kind.model = TA_BALLISTIC;
    def.kind.drag = 0.0015f;
    require(ta_world_create(&def, &all->world));
    for (ta_aim_def *problem = all->problems; problem < all->problems + PROBLEMS; problem++) {
        *problem = ta_aim_defaults();
        problem->target.position.x = uniform(100, 280);
        problem->target.position.y = uniform(-40, 40);
    }

    runner runners[] = {{"truearc", time_aims, all}, {"tuned-grid", time_grid, &grid}};
    race(options, "aim", runners, 2);
    if (wants_contender(options, "truearc")) check_aims(all);
    ta_world_destroy(all->world);
    free(all);
    scene_destroy(&volley);
}
