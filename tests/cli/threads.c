/* The thread pool, and a large run that must come out the same on any number of threads. */
#include "cli/shell.h"
#include "pool/pool.h"
#include "support/random.h"

#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

static void count_call(void *job, int index) { ((int *)job)[index]++; }

TEST(each_task_runs_once) {
    random_source random = random_seeded(1);
    for (int threads = 1; threads <= 5; threads++) {
        thread_pool *pool = thread_pool_create(threads);
        ta_tasks tasks = thread_pool_tasks(pool);
        for (int job = 0; job < 500; job++) {
            int calls[40] = {0}, count = random_int(&random, 0, 40);
            tasks.run(tasks.context, count_call, calls, count);
            for (int i = 0; i < 40; i++) assert_int_equal(calls[i], i < count);
        }
        thread_pool_destroy(pool);
    }
    assert_null(thread_pool_create(0));
    assert_null(thread_pool_create(POOL_MAX_THREADS + 1));
}

enum { PARTY = 3 };

static void nap(long milliseconds) {
    nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL);
}

/* No task ends until all have begun, so this hangs unless each has a thread. */
static void wait_for_the_rest(void *job, int index) {
    (void)index;
    atomic_int *arrived = job;
    atomic_fetch_add(arrived, 1);
    while (atomic_load(arrived) < PARTY) nap(1);
}

TEST(sleeping_workers_wake_and_work_at_once) {
    thread_pool *pool = thread_pool_create(PARTY);
    ta_tasks tasks = thread_pool_tasks(pool);
    for (int job = 0; job < 10; job++) {
        atomic_int arrived = 0;
        nap(job);
        tasks.run(tasks.context, wait_for_the_rest, &arrived, PARTY);
        assert_int_equal(atomic_load(&arrived), PARTY);
    }
    thread_pool_destroy(pool);
}

static void write_crowd(int circles, int shots) {
    static const char *const RESPONSES[] = {"stop", "bounce", "pierce"};
    random_source random = random_seeded(2);
    FILE *file = fopen("crowd.json", "w");
    assert_non_null(file);
    fputs("{\"seconds\": 0.2, \"colliders\": [", file);
    for (int i = 0; i < circles; i++) {
        ta_vec2 center = random_point(&random, (ta_vec2){0, 0}, 1000);
        fprintf(file,
                "%s{\"type\": \"circle\", \"center\": [%g, %g], \"radius\": 9, "
                "\"velocity\": [%d, 0]}",
                i > 0 ? ",\n" : "", center.x, center.y, i % 3 * 40);
    }
    fputs("], \"shots\": [", file);
    for (int i = 0; i < shots; i++) {
        ta_vec2 position = random_point(&random, (ta_vec2){0, 0}, 1000);
        ta_vec2 velocity = random_vector(&random, 300, 1200);
        fprintf(file, "%s{\"position\": [%g, %g], \"velocity\": [%g, %g], \"on_hit\": \"%s\"}",
                i > 0 ? ",\n" : "", position.x, position.y, velocity.x, velocity.y,
                RESPONSES[i % 3]);
    }
    fputs("]}", file);
    assert_int_equal(fclose(file), 0);
}

TEST(a_large_run_is_in_time_order_and_the_same_on_any_threads) {
    write_crowd(200, 20000);
    json_t *result = shell_json("truearc run crowd.json --format json --list events | tee plain");
    json_t *events = value_at(result, "events");
    assert_true(json_array_size(events) > 1000);
    for (size_t i = 1; i < json_array_size(events); i++)
        assert_true(number_at(json_array_get(events, i - 1), "time") <=
                    number_at(json_array_get(events, i), "time"));
    static const char *const WAYS[] = {"--threads 2", "--threads 5 --frame-hz 50", "--preview"};
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        shell_ok("truearc run crowd.json --format json --list events %s | cmp plain", WAYS[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_runs_once),
        cmocka_unit_test(sleeping_workers_wake_and_work_at_once),
        cmocka_unit_test(a_large_run_is_in_time_order_and_the_same_on_any_threads),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
