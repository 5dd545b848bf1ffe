/* Memory: every allocation fails in turn, a steady game makes none, and a shot costs little. */
#include <limits.h>

#include "support/heap.h"
#include "support/saved.h"
#include "support/stage.h"

static ta_world_def def_on(test_heap *heap, ta_response response) {
    ta_world_def def = plain_def(TA_ARCADE, 0, response);
    def.allocator = heap_allocator(heap);
    return def;
}

static void heal(test_heap *heap) { heap->first_failure = heap->last_failure = 0; }

/* Fails the nth request from now: it alone if `attempt` is even, and all after it if odd. */
static void arrange_failure(test_heap *heap, int attempt) {
    heap->first_failure = heap->requests + 1 + attempt / 2;
    heap->last_failure = attempt % 2 ? LONG_MAX : heap->first_failure;
}

static bool has_failed(const test_heap *heap) { return heap->requests >= heap->first_failure; }

TEST(creating_a_world_fails_cleanly) {
    for (int attempt = 0;; attempt++) {
        test_heap heap = {0};
        arrange_failure(&heap, attempt);
        ta_world_def def = def_on(&heap, TA_STOP);
        ta_world *world;
        ta_status status = ta_world_create(&def, &world);
        assert_status(status, world ? TA_OK : TA_ERROR_NO_MEMORY);
        ta_world_destroy(world);
        assert_int_equal(heap.bytes_held, 0);
        if (!has_failed(&heap)) break;
    }
}

TEST(half_an_allocator_is_refused) {
    test_heap heap = {0};
    ta_world_def def = def_on(&heap, TA_STOP);
    def.allocator.release = NULL;
    ta_world *world;
    assert_status(ta_world_create(&def, &world), TA_ERROR_NULL);
}

/* Each edit is tried with every one of its allocations failing, until it gets through. */
TEST(an_edit_that_runs_out_of_memory_changes_nothing) {
    int failures = 0;
    for (int seed = 0; seed < 12; seed++) {
        test_heap heap = {0};
        ta_world_def def = def_on(&heap, TA_BOUNCE), plain = plain_def(TA_ARCADE, 0, TA_BOUNCE);
        workload empty = {game_style(), .kinds = 1};
        world_editor starved = start_editor(&def, &empty, random_seeded(seed));
        world_editor fed = start_editor(&plain, &empty, random_seeded(seed));
        starved.largest_volley = fed.largest_volley = 20;
        for (int edit = 0; edit < 400; edit++) {
            ta_status expected = edit_at_random(&fed);
            uint64_t hash = ta_world_hash(starved.world);
            world_editor before = starved;
            for (int attempt = 0;; attempt++, failures++) {
                arrange_failure(&heap, attempt);
                ta_status status = edit_at_random(&starved);
                if (status == expected) break;
                assert_status(status, TA_ERROR_NO_MEMORY);
                assert_true(ta_world_hash(starved.world) == hash);
                starved = before;
            }
            heal(&heap);
            if (edit % 5 == 0) assert_true(same_events(ta_tick(starved.world), ta_tick(fed.world)));
        }
        assert_true(ta_world_hash(starved.world) == ta_world_hash(fed.world));
        ta_world_destroy(starved.world);
        ta_world_destroy(fed.world);
        assert_int_equal(heap.bytes_held, 0);
    }
    assert_true(failures > 100);
}

enum { GAUNTLET_SHOTS = 12, GAUNTLET_GATES = 30 };

/* Each shot pierces every gate, passes through a sensor on each, and sticks in the wall. */
static ta_world *gauntlet(test_heap *heap) {
    ta_world_def def = def_on(heap, TA_PIERCE);
    def.kind.sticks = true;
    ta_world *world = create_world(&def);
    for (int i = 1; i <= GAUNTLET_GATES; i++) {
        add_shape(world, ta_box(vec(10 * i, -1), vec(10 * i + 2, 99)));
        add_sensor(world, ta_box(vec(10 * i + 1, -1), vec(10 * i + 95, 99)));
    }
    add_responder(world, ta_plane(vec(500, 0), vec(-1, 0)), TA_STOP);
    for (int i = 0; i < GAUNTLET_SHOTS; i++)
        launch_def(world, &(ta_shot_def){vec(0, i), vec(7000 + 3000 * i, 0), .user = i});
    return world;
}

TEST(a_tick_that_runs_out_of_memory_loses_no_event) {
    for (int attempt = 0;; attempt++) {
        test_heap heap = {0};
        ta_world *world = gauntlet(&heap);
        arrange_failure(&heap, attempt);
        int counts[GAUNTLET_SHOTS] = {0};
        for (int tick = 0; tick < 24; tick++) {
            if (tick == 12) heap.last_failure = heap.first_failure;
            ta_events events = ta_tick(world);
            if (events.status != TA_OK) assert_status(events.status, TA_ERROR_NO_MEMORY);
            assert_int_equal(ta_current_tick(world), tick + 1);
            assert_sound_events(events);
            for (int i = 0; i < events.count; i++) counts[events.items[i].shot_user]++;
        }
        for (int i = 0; i < GAUNTLET_SHOTS; i++)
            assert_that(counts[i] == 3 * GAUNTLET_GATES + 1, "attempt %d: shot %d had %d events",
                        attempt, i, counts[i]);
        ta_world_destroy(world);
        assert_int_equal(heap.bytes_held, 0);
        if (!has_failed(&heap)) break;
    }
}

static void run_in_order(void *context, ta_task_fn *task, void *job, int count) {
    (void)context;
    for (int i = 0; i < count; i++) task(job, i);
}

TEST(a_tick_of_several_tasks_that_runs_out_of_memory_loses_no_event) {
    enum { SHOTS = 17000 };
    for (int attempt = 0;; attempt++) {
        test_heap heap = {0};
        ta_world_def def = def_on(&heap, TA_STOP);
        def.tasks.run = run_in_order;
        ta_world *world = create_world(&def);
        add_shape(world, floor_plane());
        for (int i = 0; i < SHOTS; i++) launch(world, vec(i, 1), vec(0, i % 8 ? 0 : -600), 0);
        arrange_failure(&heap, attempt);
        int hits = 0;
        for (int tick = 0; tick < 4; tick++) {
            if (tick == 2) heap.last_failure = heap.first_failure;
            hits += ta_tick(world).count;
        }
        assert_int_equal(hits, SHOTS / 8);
        assert_int_equal(ta_shot_count(world), SHOTS - hits);
        ta_world_destroy(world);
        assert_int_equal(heap.bytes_held, 0);
        if (!has_failed(&heap)) break;
    }
}

TEST(a_busy_world_that_is_starved_at_any_moment_stays_sound) {
    for (int attempt = 0;; attempt++) {
        test_heap heap = {0};
        ta_world_def def = def_on(&heap, TA_BOUNCE);
        world_editor editor =
            start_editor(&def, &(workload){game_style(), 4, 40, 60}, random_seeded(1));
        arrange_failure(&heap, attempt);
        for (int tick = 0; tick < 12; tick++) assert_sound_events(edit_and_tick(&editor, 4));
        bool failed = has_failed(&heap);
        heal(&heap);

        def.backend = TA_BACKEND_REFERENCE;
        ta_world *plain_loop = create_world(&def);
        copy_by_snapshot(editor.world, plain_loop);
        for (int tick = 0; tick < 4; tick++)
            assert_true(same_events(ta_tick(editor.world), ta_tick(plain_loop)));
        ta_world_destroy(plain_loop);
        ta_world_destroy(editor.world);
        assert_int_equal(heap.bytes_held, 0);
        if (!failed) break;
    }
}

TEST(a_preview_that_runs_out_of_memory_says_so) {
    test_heap heap = {0};
    ta_world *world = gauntlet(&heap);
    for (int i = 0; i < 500; i++) add_shape(world, ta_circle(vec(0.9 * i + 5, 50), 1));
    for (int attempt = 0;; attempt++) {
        size_t held = heap.bytes_held;
        arrange_failure(&heap, attempt);
        ta_preview_result result =
            ta_preview(world, &(ta_shot_def){{0, 50}, {1e6f, 0}}, NULL, 5, NULL, 0);
        if (result.status == TA_OK)
            assert_int_equal(result.event_count, 3 * GAUNTLET_GATES + 501);
        else
            assert_status(result.status, TA_ERROR_NO_MEMORY);
        assert_int_equal(heap.bytes_held, held);
        if (!has_failed(&heap)) break;
    }
    ta_world_destroy(world);
}

TEST(a_query_that_runs_out_of_memory_says_so) {
    enum { COLLIDERS = 2000 };
    test_heap heap = {0};
    ta_world_def def = def_on(&heap, TA_STOP);
    ta_world *world = create_world(&def);
    for (int i = 0; i < COLLIDERS; i++) add_shape(world, ta_circle(vec(i, 0), 1));
    for (int attempt = 0;; attempt++) {
        arrange_failure(&heap, attempt);
        int count;
        ta_status status =
            ta_query_circle(world, vec(0, 0), 1e4f, TA_ALL_LAYERS, &(ta_found){0}, 1, &count);
        if (status == TA_OK)
            assert_int_equal(count, COLLIDERS);
        else
            assert_status(status, TA_ERROR_NO_MEMORY);
        if (!has_failed(&heap)) break;
    }
    ta_world_destroy(world);
    assert_int_equal(heap.bytes_held, 0);
}

enum { CURTAINS = 80 };

/* The host has a curtain at each whole x from 1 up. */
static bool sweep_curtains(void *context, const ta_host_sweep *sweep, ta_host_hit *hit) {
    (void)context;
    float next = (float)sweep->pierced_count + 1;
    hit->fraction = (next - sweep->from.x) / (sweep->to.x - sweep->from.x);
    hit->normal = vec(-1, 0);
    hit->user = sweep->pierced_count + 1;
    return next <= CURTAINS && next <= sweep->to.x;
}

TEST(piercing_the_hosts_level_while_memory_runs_out_loses_no_event) {
    for (int attempt = 0;; attempt++) {
        test_heap heap = {0};
        ta_world_def def = def_on(&heap, TA_PIERCE);
        def.host.sweep = sweep_curtains;
        ta_world *world = create_world(&def);
        launch(world, vec(0.5, 0), vec(3600, 0), 0);
        arrange_failure(&heap, attempt);
        int hits = 0;
        for (int tick = 0; tick < 8; tick++) {
            if (tick == 4) heap.last_failure = heap.first_failure;
            hits += ta_tick(world).count;
        }
        assert_int_equal(hits, CURTAINS);
        ta_world_destroy(world);
        assert_int_equal(heap.bytes_held, 0);
        if (!has_failed(&heap)) break;
    }
}

typedef enum saving_call { CREATE, SAVE, RESTORE, READ, SAVING_CALLS } saving_call;

/* Returns whether the failure that was arranged came about. */
static bool starve_saving(saving_call starved, int attempt) {
    test_heap heap = {0};
    ta_world_def def = def_on(&heap, TA_BOUNCE);
    world_editor source =
        start_editor(&def, &(workload){game_style(), 4, 20, 40}, random_seeded(1));
    world_editor target = start_editor(&def, &(workload){game_style(), 2, 3, 3}, random_seeded(2));
    run_ticks(source.world, 20);
    uint64_t old_hash = ta_world_hash(target.world), new_hash = ta_world_hash(source.world);
    static uint8_t bytes[1 << 16];
    assert_ok(ta_snapshot_write(source.world, bytes, sizeof bytes));
    ta_checkpoint *checkpoint = NULL;
    if (starved != CREATE) assert_ok(ta_checkpoint_create(source.world, &checkpoint));
    if (starved != CREATE)
        assert_ok(ta_checkpoint_save(checkpoint, starved == SAVE ? target.world : source.world));

    arrange_failure(&heap, attempt);
    ta_status status = TA_OK;
    if (starved == CREATE) status = ta_checkpoint_create(source.world, &checkpoint);
    if (starved == SAVE) status = ta_checkpoint_save(checkpoint, source.world);
    if (starved == RESTORE) status = ta_checkpoint_restore(checkpoint, target.world);
    if (starved == READ)
        status = ta_snapshot_read(target.world, bytes, ta_snapshot_size(source.world));
    bool failed = has_failed(&heap);
    heal(&heap);

    if (status != TA_OK) assert_status(status, TA_ERROR_NO_MEMORY);
    if (starved == SAVE) assert_ok(ta_checkpoint_restore(checkpoint, target.world));
    assert_true(ta_world_hash(target.world) ==
                (status == TA_OK && starved != CREATE ? new_hash : old_hash));
    run_ticks(target.world, 3);
    ta_world_destroy(source.world);
    ta_world_destroy(target.world);
    ta_checkpoint_destroy(checkpoint);
    assert_int_equal(heap.bytes_held, 0);
    return failed;
}

TEST(saving_and_restoring_fail_cleanly) {
    for (saving_call call = CREATE; call < SAVING_CALLS; call++) {
        int attempt = 0;
        while (starve_saving(call, attempt)) attempt++;
        assert_true(attempt > 0);
    }
}

static void play_steadily(ta_world *world, ta_checkpoint *checkpoint, random_source *random,
                          int ticks) {
    scene_style style = game_style();
    for (int tick = 0; tick < ticks; tick++) {
        while (ta_shot_count(world) < 300) {
            ta_shot_def shot = random_shot(random, &style, 6);
            shot.lifetime = 0.5f;
            launch_def(world, &shot);
        }
        ta_vec2 points[20];
        ta_shot_def aimed = random_shot(random, &style, 6);
        assert_ok(ta_preview(world, &aimed, points, COUNT_OF(points), NULL, 0).status);
        ta_read_shots(world, 0.5f,
                      &(ta_shot_arrays){.capacity = COUNT_OF(points), .positions = points});
        assert_ok(ta_query_nearest(world, aimed.position, 99, TA_ALL_LAYERS, &(ta_found){0}));
        assert_ok(ta_checkpoint_save(checkpoint, world));
        assert_ok(ta_tick(world).status);
        if (tick % 10 == 0) assert_ok(ta_checkpoint_restore(checkpoint, world));
    }
}

TEST(a_steady_game_does_not_allocate) {
    test_heap heap = {0};
    ta_world_def def = def_on(&heap, TA_STOP);
    ta_world *world = create_world(&def);
    random_source random = random_seeded(1);
    scene_style style = game_style();
    style.collider_speed = 30;
    build_random_scene(world, &random, &style, 6, 60);
    ta_checkpoint *checkpoint;
    assert_ok(ta_checkpoint_create(world, &checkpoint));
    play_steadily(world, checkpoint, &random, 1000);
    long requests = heap.requests;
    play_steadily(world, checkpoint, &random, 300);
    assert_int_equal(heap.requests - requests, 0);
    ta_checkpoint_destroy(checkpoint);
    ta_world_destroy(world);
}

TEST(memory_follows_the_number_of_shots) {
    enum { SHOTS = 1000000 };
    test_heap heap = {0};
    ta_world_def def = def_on(&heap, TA_STOP);
    ta_world *world = create_world(&def);
    assert_in_range(heap.bytes_held, 1, 64 * 1024);
    for (int i = 0; i < SHOTS; i++) launch(world, vec(i, 0), vec(0, 1), 0);
    run_ticks(world, 2);
    assert_in_range(heap.bytes_held, SHOTS, 64 * SHOTS);
    ta_world_destroy(world);
}

TEST(colliders_that_come_and_go_leave_nothing_behind) {
    test_heap heap = {0};
    ta_world_def def = def_on(&heap, TA_PIERCE);
    ta_world *world = create_world(&def);
    random_source random = random_seeded(1);
    scene_style style = game_style();
    style.reach = 20;
    launch(world, vec(0, 0), vec(0, 0), 30);
    size_t held_early = 0;
    for (int round = 0; round < 5000; round++) {
        shape_storage storage;
        ta_collider_def collider = random_collider(&random, &style, &storage);
        collider.response = TA_PIERCE;
        ta_collider_id id = add_collider(world, &collider);
        assert_ok(ta_tick(world).status);
        assert_ok(ta_remove_collider(world, id));
        if (round == 1000) held_early = heap.bytes_held;
    }
    assert_in_range(heap.bytes_held, 0, held_early + 4096);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creating_a_world_fails_cleanly),
        cmocka_unit_test(half_an_allocator_is_refused),
        cmocka_unit_test(an_edit_that_runs_out_of_memory_changes_nothing),
        cmocka_unit_test(a_tick_that_runs_out_of_memory_loses_no_event),
        cmocka_unit_test(a_tick_of_several_tasks_that_runs_out_of_memory_loses_no_event),
        cmocka_unit_test(a_busy_world_that_is_starved_at_any_moment_stays_sound),
        cmocka_unit_test(a_preview_that_runs_out_of_memory_says_so),
        cmocka_unit_test(a_query_that_runs_out_of_memory_says_so),
        cmocka_unit_test(piercing_the_hosts_level_while_memory_runs_out_loses_no_event),
        cmocka_unit_test(saving_and_restoring_fail_cleanly),
        cmocka_unit_test(a_steady_game_does_not_allocate),
        cmocka_unit_test(memory_follows_the_number_of_shots),
        cmocka_unit_test(colliders_that_come_and_go_leave_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
