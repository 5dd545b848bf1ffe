/* The same bits for any number of threads and any order of tasks, and readers that share a world.
 */
#include "pool/pool.h"
#include "support/editor.h"
#include "support/stage.h"

enum { TICKS = 10, READERS = 8 };

static void run_backwards(void *context, ta_task_fn *task, void *job, int count) {
    *(int *)context += count;
    for (int i = count - 1; i >= 0; i--) task(job, i);
}

static ta_vec2 curve_left(void *context, const ta_world *world, const ta_steering *shot) {
    (void)context;
    ta_found found;
    ta_query_nearest(world, shot->position, 30, TA_ALL_LAYERS, &found);
    float turn = found.collider.serial ? 0.05f : 0.01f;
    return vec(shot->velocity.x - turn * shot->velocity.y,
               shot->velocity.y + turn * shot->velocity.x);
}

static bool sweep_floor(void *context, const ta_host_sweep *sweep, ta_host_hit *hit) {
    (void)context;
    if (sweep->pierced_count > 0 || sweep->from.y < -900 || sweep->to.y >= -900) return false;
    hit->fraction = (sweep->from.y + 900) / (sweep->from.y - sweep->to.y);
    hit->normal = vec(0, 1);
    return true;
}

static world_editor start_crowd(ta_tasks tasks, int seed, int shots) {
    ta_world_def def = ta_world_defaults();
    def.tasks = tasks;
    if (seed % 2) {
        def.kind.steer = curve_left;
        def.host.sweep = sweep_floor;
    }
    workload load = {game_style(), 6, 150, shots};
    load.style.reach = 1000;
    load.style.largest = 30;
    return start_editor(&def, &load, random_seeded(seed));
}

static void assert_tasks_change_nothing(ta_tasks tasks, int seed) {
    world_editor alone = start_crowd((ta_tasks){0}, seed, 45000);
    world_editor shared = start_crowd(tasks, seed, 45000);
    for (int tick = 0; tick < TICKS; tick++)
        assert_true(same_events(edit_and_tick(&shared, 3), edit_and_tick(&alone, 3)));
    assert_true(ta_world_hash(shared.world) == ta_world_hash(alone.world));
    ta_world_destroy(alone.world);
    ta_world_destroy(shared.world);
}

TEST(the_order_of_tasks_changes_nothing) {
    int tasks_run = 0;
    assert_tasks_change_nothing((ta_tasks){run_backwards, &tasks_run}, 0);
    assert_true(tasks_run >= 2 * TICKS);
}

TEST(the_number_of_threads_changes_nothing) {
    const int counts[] = {1, 2, 3, 8};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        thread_pool *pool = thread_pool_create(counts[i]);
        assert_non_null(pool);
        assert_tasks_change_nothing(thread_pool_tasks(pool), i);
        thread_pool_destroy(pool);
    }
}

typedef struct reading_job {
    const ta_world *world;
    uint64_t sums[READERS];
} reading_job;

static void read_world(void *job, int index) {
    reading_job *readers = job;
    random_source random = random_seeded(1);
    scene_style style = game_style();
    uint64_t sum = ta_world_hash(readers->world);
    for (int i = 0; i < 20; i++) {
        ta_shot_def shot = random_shot(&random, &style, 6);
        ta_preview_result preview = ta_preview(readers->world, &shot, NULL, 100, NULL, 0);
        ta_found found;
        int count = 0;
        ta_query_circle(readers->world, shot.position, 200, TA_ALL_LAYERS, NULL, 0, &count);
        ta_query_ray(readers->world, shot.position, shot.velocity, 1, TA_ALL_LAYERS, &found);
        sum = 31 * sum + preview.event_count + preview.point_count + count + found.collider.serial;
    }
    readers->sums[index] = sum;
}

/* Straight after an edit, when a cache would most like to be rebuilt. */
TEST(threads_can_read_one_world_at_once) {
    thread_pool *pool = thread_pool_create(4);
    assert_non_null(pool);
    ta_tasks tasks = thread_pool_tasks(pool);
    world_editor editor = start_crowd((ta_tasks){0}, 1, 50);
    for (int round = 0; round < 6; round++) {
        reading_job readers = {.world = editor.world};
        tasks.run(tasks.context, read_world, &readers, READERS);
        for (int i = 1; i < READERS; i++) assert_true(readers.sums[i] == readers.sums[0]);
        run_ticks(editor.world, 1);
        for (int i = 0; i < 20; i++) edit_at_random(&editor);
    }
    ta_world_destroy(editor.world);
    thread_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_of_tasks_changes_nothing),
        cmocka_unit_test(the_number_of_threads_changes_nothing),
        cmocka_unit_test(threads_can_read_one_world_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
