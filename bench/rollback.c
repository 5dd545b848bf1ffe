/* The cost of one rollback: restore 10,000 shots from memory and replay 8 ticks, beside the same 8
 * ticks as they were first played. */
#include "benchmarks.h"
#include "contenders/truearc.h"

enum { SHOTS = 10000, DEPTH = 8, ROLLBACKS = 200 };

typedef struct rollback_session {
    const bench_scene *scene;
    ta_world_def def;
    bool rolls_back;
} rollback_session;

static int play(truearc_flight *flight, int first_tick) {
    int hits = 0;
    for (int tick = first_tick; tick < first_tick + DEPTH; tick++)
        hits += truearc.tick(flight, tick);
    return hits;
}

static double time_session(void *context) {
    const rollback_session *session = context;
    truearc_flight *flight = truearc.open(session->scene, &session->def);
    ta_checkpoint *checkpoint;
    require(ta_checkpoint_create(flight->world, &checkpoint));
    play(flight, 0);
    double elapsed = 0;
    for (int tick = DEPTH; tick <= ROLLBACKS * DEPTH; tick += DEPTH) {
        int first_hits = 0;
        if (session->rolls_back) {
            require(ta_checkpoint_save(checkpoint, flight->world));
            first_hits = play(flight, tick);
        }
        double start = thread_ns();
        if (session->rolls_back) require(ta_checkpoint_restore(checkpoint, flight->world));
        int hits = play(flight, tick);
        elapsed += thread_ns() - start;
        if (session->rolls_back && hits != first_hits) fail("rollback: the replay differs");
    }
    ta_checkpoint_destroy(checkpoint);
    truearc.close(flight);
    return elapsed / ROLLBACKS;
}

void bench_rollback(const bench_options *options) {
    if (!wants_workload(options, "rollback")) return;
    workload work = workload_named("volley");
    work.shots = SHOTS;
    bench_scene scene = scene_create(work, options->seed);
    rollback_session rolling = {&scene, chosen_world(options), true}, plain = rolling;
    plain.rolls_back = false;
    runner runners[] = {{"truearc", time_session, &rolling}, {"ticks-alone", time_session, &plain}};
    race(options, "rollback", runners, 2);
    scene_destroy(&scene);
}
