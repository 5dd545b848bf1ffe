/* The cost of one preview: 240 ticks among the volley's circles, with each point stored. */
#include "benchmarks.h"
#include "contenders/ray_loop.h"
#include "contenders/truearc.h"

#include <math.h>

enum { TICKS = 240, SHOTS = 500, TRUEARC_PASSES = 10 };

typedef struct previews {
    ta_world *world;
    void *box2d_index;
    ta_shot_def shots[SHOTS];
    ta_vec2 ends[SHOTS];
    ta_vec2 points[TICKS];
} previews;

/* Takes shots that last all the ticks, so that each preview is the same amount of work. */
static void choose_shots(previews *all, const bench_scene *scene) {
    for (int candidate = 0, count = 0; count < SHOTS; candidate++) {
        all->shots[count] = scene_shot(scene, candidate, -1);
        ta_preview_result result = ta_preview(all->world, &all->shots[count], NULL, TICKS, NULL, 0);
        require(result.status);
        if (result.event_count == 0) all->ends[count++] = result.shot.position;
    }
}

static double time_truearc(void *context) {
    previews *all = context;
    ta_event event;
    double start = thread_ns();
    for (int i = 0; i < TRUEARC_PASSES * SHOTS; i++)
        require(
            ta_preview(all->world, &all->shots[i % SHOTS], all->points, TICKS, &event, 1).status);
    return (thread_ns() - start) / (TRUEARC_PASSES * SHOTS);
}

static double time_box2d(void *context) {
    previews *all = context;
    const float kept = powf((float)RETENTION, DT);
    int disagreements = 0;
    double start = thread_ns();
    for (int i = 0; i < SHOTS; i++) {
        ta_vec2 p = all->shots[i].position, v = all->shots[i].velocity;
        for (int tick = 0; tick < TICKS; tick++) {
            v = (ta_vec2){(v.x + WIND * DT) * kept, (v.y - GRAVITY * DT) * kept};
            ray_hit hit;
            if (box2d_caster.cast(all->box2d_index, p.x, p.y, v.x * DT, v.y * DT, &hit)) break;
            all->points[tick] = p = (ta_vec2){p.x + v.x * DT, p.y + v.y * DT};
        }
        disagreements += hypotf(p.x - all->ends[i].x, p.y - all->ends[i].y) > 0.1f;
    }
    double elapsed = thread_ns() - start;
    /* Rounding may turn one graze into a hit. */
    if (disagreements > 1) fail("preview: box2d ends %d shots elsewhere", disagreements);
    return elapsed / SHOTS;
}

void bench_preview(const bench_options *options) {
    if (!wants_workload(options, "preview")) return;
    bench_scene scene = scene_create(workload_named("volley"), options->seed);
    previews all = {.world = scene_world(&scene, chosen_world(options), NULL, NULL),
                    .box2d_index = box2d_caster.open(&scene, 0)};
    require(ta_tick(all.world).status);
    choose_shots(&all, &scene);
    runner runners[] = {{"truearc", time_truearc, &all}, {"box2d", time_box2d, &all}};
    race(options, "preview", runners, 2);
    box2d_caster.close(all.box2d_index);
    ta_world_destroy(all.world);
    scene_destroy(&scene);
}
