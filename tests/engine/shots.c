/* A shot's life: launching, handles, lifetimes, bounds, and reading shots for drawing. */
#include <math.h>

#include "support/editor.h"
#include "support/stage.h"

static ta_vec2 drawn_at(const ta_world *world, float alpha) {
    ta_vec2 position;
    ta_shot_arrays arrays = {.capacity = 1, .positions = &position};
    assert_int_equal(ta_read_shots(world, alpha, &arrays), 1);
    return position;
}

TEST(a_shot_reads_back_as_launched) {
    ta_world *world = plain_world(TA_ARCADE, 780, TA_STOP);
    ta_shot_def def = {vec(1, 2), vec(3, 4), .radius = 5, .user = UINT64_MAX - 1};
    ta_shot_id id = launch_def(world, &def);
    ta_shot_info expected = {vec(1, 2), vec(3, 4), 5, 0, TA_FLYING, UINT64_MAX - 1};
    ta_shot_info info = shot_info(world, id);
    assert_true(same_shot_info(&info, &expected));
    assert_int_equal(id.serial, 1);
    assert_ok(ta_launch(world, &def, NULL));
    assert_int_equal(launch_def(world, &def).serial, 3);
    assert_int_equal(ta_shot_count(world), 3);
    assert_int_equal(ta_current_tick(world), 0);
    ta_world_destroy(world);
}

static void assert_stale(ta_world *world, ta_shot_id id) {
    ta_shot_info info;
    assert_status(ta_get_shot(world, id, &info), TA_ERROR_STALE_SHOT);
    assert_status(ta_set_shot_velocity(world, id, vec(1, 1)), TA_ERROR_STALE_SHOT);
    assert_status(ta_remove_shot(world, id), TA_ERROR_STALE_SHOT);
}

TEST(a_stale_handle_is_rejected_even_when_its_slot_is_reused) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    assert_stale(world, (ta_shot_id){0, 0});
    ta_shot_id removed = launch(world, vec(0, 0), vec(0, 0), 0);
    ta_shot_id expired = launch_def(world, &(ta_shot_def){.lifetime = 0.01f});
    assert_ok(ta_remove_shot(world, removed));
    assert_int_equal(run_ticks(world, 5).count, 1);
    for (int i = 0; i < 4; i++) {
        assert_stale(world, removed);
        assert_stale(world, expired);
        assert_stale(world, (ta_shot_id){0, 0});
        assert_stale(world, (ta_shot_id){UINT32_MAX, 3});
        launch(world, vec(0, 0), vec(0, 0), 0);
    }
    ta_world_destroy(world);
}

TEST(handles_follow_their_shots_through_churn) {
    enum { SHOTS = 700 };
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_kind_def kind = ta_kind_defaults();
    add_kind(world, &kind);
    random_source random = random_seeded(1);
    ta_shot_id ids[SHOTS] = {0};
    for (int step = 0; step < 20000; step++) {
        int i = random_int(&random, 0, SHOTS - 1);
        if (ids[i].serial == 0) {
            ta_shot_def def = {.position = vec(i, -i), .kind = step % 2, .user = i};
            ids[i] = launch_def(world, &def);
            assert_in_range(ids[i].slot, 0, 4 * SHOTS);
        } else {
            assert_int_equal(shot_info(world, ids[i]).user, i);
            assert_vec_near(shot_info(world, ids[i]).position, i, -i, 0);
            assert_ok(ta_remove_shot(world, ids[i]));
            ids[i].serial = 0;
        }
        if (step % 100 == 0) run_ticks(world, 1);
    }
    ta_world_destroy(world);
}

TEST(a_bulk_launch_is_all_or_nothing) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_shot_def defs[] = {{.user = 7}, {.user = 8}, {.user = 9, .radius = -1}};
    ta_shot_id ids[3];
    assert_status(ta_launch_many(world, defs, 3, ids), TA_ERROR_RADIUS);
    assert_int_equal(ta_shot_count(world), 0);
    defs[2].radius = 1;
    assert_ok(ta_launch_many(world, defs, 3, ids));
    for (int i = 0; i < 3; i++) {
        assert_int_equal(ids[i].serial, i + 1);
        assert_int_equal(shot_info(world, ids[i]).user, 7 + i);
    }
    assert_ok(ta_launch_many(world, defs, 3, NULL));
    assert_ok(ta_launch_many(world, NULL, 0, NULL));
    assert_int_equal(ta_shot_count(world), 6);
    ta_world_destroy(world);
}

MODEL_TEST(a_new_velocity_turns_a_shot_towards_what_it_was_missing) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_shape(world, ta_circle(vec(120, 1000), 10));
    ta_shot_id shot = launch(world, vec(0, 0), vec(120, 0), 0);
    run_seconds(world, 1);
    assert_ok(ta_set_shot_velocity(world, shot, vec(0, 240000)));
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_vec_near(log.last.position, 120, 990, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(a_lifetime_is_rounded_to_whole_ticks) {
    const struct {
        double lifetime;
        int ticks;
    } cases[] = {{1e-9, 1}, {1.4 * DT, 1}, {1.6 * DT, 2}, {0.5, 60}, {10, 1200}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ta_world *world = plain_world(model, 0, TA_STOP);
        run_ticks(world, 3);
        ta_shot_def def = {
            .velocity = vec(120, 0), .lifetime = (float)cases[i].lifetime, .user = 5};
        ta_shot_id shot = launch_def(world, &def);
        assert_int_equal(run_ticks(world, cases[i].ticks - 1).count, 0);
        event_log log = run_ticks(world, 1);
        assert_int_equal(log.count, 1);
        assert_int_equal(log.last.type, TA_EVENT_EXPIRED);
        assert_int_equal(log.last.state, TA_ENDED);
        assert_true(same_shot(log.last.shot, shot));
        assert_int_equal(log.last.shot_user, 5);
        assert_int_equal(log.last.collider.serial, 0);
        assert_int_equal(log.last.tile.column, -1);
        assert_near(event_time(world, &log.last), (3 + cases[i].ticks) * DT, 1e-9);
        assert_vec_near(log.last.position, cases[i].ticks, 0, 1e-3);
        assert_true(same_vec(log.last.point, log.last.position));
        assert_vec_near(log.last.normal, 0, 0, 0);
        assert_int_equal(ta_shot_count(world), 0);
        ta_world_destroy(world);
    }
}

MODEL_TEST(resting_and_stuck_shots_expire_too) {
    ta_world_def def = plain_def(model, 780, TA_STOP);
    def.kind.sticks = true;
    ta_world *world = create_world(&def);
    ta_kind_def grenade = plain_def(model, 0, TA_BOUNCE).kind;
    add_kind(world, &grenade);
    add_surface(world, floor_plane(), 0, 1);
    for (ta_kind kind = 0; kind < 2; kind++)
        launch_def(world, &(ta_shot_def){.position = vec(0, 9), .lifetime = 1, .kind = kind});
    assert_int_equal(run_ticks(world, 119).count_of[TA_EVENT_EXPIRED], 0);
    assert_int_equal(run_ticks(world, 1).count_of[TA_EVENT_EXPIRED], 2);
    ta_world_destroy(world);
}

MODEL_TEST(a_shot_ends_past_any_side_of_the_bounds) {
    ta_world_def def = plain_def(model, 0, TA_STOP);
    def.bounds = (ta_box_shape){vec(-100.5, -100.5), vec(100.5, 100.5)};
    ta_world *world = create_world(&def);
    for (int side = 0; side < 4; side++)
        launch(world, vec(0, 0), ta_polar(120, 90.0f * (float)side), 3);
    assert_int_equal(run_ticks(world, 100).count, 0);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count_of[TA_EVENT_OUT_OF_BOUNDS], 4);
    assert_vec_near(log.last.position, 0, -100.5, 1e-3);
    assert_int_equal(log.last.state, TA_ENDED);
    assert_int_equal(ta_shot_count(world), 0);
    ta_world_destroy(world);
}

TEST(a_hit_in_the_last_tick_comes_before_expiry_and_bounds) {
    ta_world_def def = plain_def(TA_ARCADE, 0, TA_STOP);
    def.bounds = (ta_box_shape){vec(-10, -10), vec(10, 10)};
    ta_world *world = create_world(&def);
    add_shape(world, ta_circle(vec(5, 0), 1));
    launch_def(world, &(ta_shot_def){.velocity = vec(12000, 0), .lifetime = (float)DT});
    event_log log = run_ticks(world, 2);
    assert_int_equal(log.count, 1);
    assert_int_equal(log.last.type, TA_EVENT_HIT);
    ta_world_destroy(world);
}

TEST(a_bulk_read_gives_every_field_in_slot_order) {
    enum { SHOTS = 50 };
    ta_world *world = plain_world(TA_ARCADE, 780, TA_STOP);
    ta_kind_def kind = ta_kind_defaults();
    add_kind(world, &kind);
    for (int i = 0; i < SHOTS; i++) {
        ta_shot_def def = {vec(i, 0), vec(0, i), (float)i, .kind = i % 2, .user = 100 + i};
        ta_shot_id id = launch_def(world, &def);
        if (i % 7 == 0) assert_ok(ta_remove_shot(world, id));
    }
    run_ticks(world, 3);
    ta_vec2 positions[SHOTS], velocities[SHOTS];
    float radii[SHOTS];
    ta_shot_id ids[SHOTS];
    uint64_t users[SHOTS];
    ta_kind kinds[SHOTS];
    ta_shot_state states[SHOTS];
    ta_shot_arrays arrays = {SHOTS, positions, velocities, radii, ids, users, kinds, states};
    assert_int_equal(ta_read_shots(world, 1, &arrays), 42);
    for (int i = 0; i < 42; i++) {
        ta_shot_info read = {positions[i], velocities[i], radii[i], kinds[i], states[i], users[i]};
        ta_shot_info info = shot_info(world, ids[i]);
        assert_true(same_shot_info(&read, &info));
        assert_true(i == 0 || ids[i].slot > ids[i - 1].slot);
    }
    arrays.capacity = 5;
    users[5] = 0;
    assert_int_equal(ta_read_shots(world, 1, &arrays), 5);
    assert_int_equal(users[5], 0);
    ta_world_destroy(world);
}

MODEL_TEST(drawing_blends_the_last_two_ticks) {
    const ta_response responses[] = {TA_STOP, TA_BOUNCE, TA_PIERCE};
    for (int i = 0; i < COUNT_OF(responses); i++) {
        ta_world_def def = plain_def(model, 780, responses[i]);
        def.kind.sticks = true;
        def.kind.restitution = 0.4f;
        def.kind.drag = 0.002f;
        def.kind.retention = 0.8f;
        ta_world *world = create_world(&def);
        add_mover(world, floor_plane(), vec(90, 20));
        ta_shot_id shot = launch(world, vec(5, 30), vec(200, 100), 2);
        assert_vec_near(drawn_at(world, 0.3f), 5, 30, 0);
        for (int tick = 0; tick < 200; tick++) {
            ta_vec2 before = shot_info(world, shot).position;
            run_ticks(world, 1);
            ta_vec2 after = shot_info(world, shot).position;
            assert_true(same_vec(drawn_at(world, 1), after));
            assert_vec_near(drawn_at(world, 0), before.x, before.y, 1e-3);
            assert_vec_near(drawn_at(world, 0.25f), 0.75 * before.x + 0.25 * after.x,
                            0.75 * before.y + 0.25 * after.y, 1e-3);
        }
        ta_world_destroy(world);
    }
}

MODEL_TEST(edits_between_ticks_do_not_move_what_is_drawn) {
    ta_world *world = plain_world(model, 780, TA_STOP);
    ta_shot_id shot = launch(world, vec(0, 0), vec(600, 0), 0);
    run_ticks(world, 10);
    ta_vec2 before = drawn_at(world, 0);
    set_gravity(world, vec(1e5, 1e5));
    assert_vec_near(drawn_at(world, 0), before.x, before.y, 1e-3);
    ta_kind_def kind = plain_def(model == TA_ARCADE ? TA_BALLISTIC : TA_ARCADE, 0, TA_STOP).kind;
    assert_ok(ta_set_kind(world, 0, &kind));
    assert_vec_near(drawn_at(world, 0), before.x, before.y, 1e-3);
    assert_ok(ta_set_shot_velocity(world, shot, vec(0, 5000)));
    assert_vec_near(drawn_at(world, 0), before.x, before.y, 1e-3);
    ta_world_destroy(world);
}

TEST(events_come_in_slot_order_and_outlive_edits) {
    enum { SHOTS = 3000 };
    ta_world *world = plain_world(TA_ARCADE, 0, TA_PIERCE);
    ta_kind_def kind = plain_def(TA_BALLISTIC, 0, TA_PIERCE).kind;
    add_kind(world, &kind);
    ta_collider_id wall = add_shape(world, ta_box(vec(20, -1), vec(21, 1)));
    add_shape(world, ta_box(vec(10, -1), vec(11, 1)));
    for (int i = 0; i < SHOTS; i++)
        launch_def(world, &(ta_shot_def){.velocity = vec(3000 + i, 0), .kind = i % 3 == 0});
    ta_events events = ta_tick(world);
    assert_ok(ta_remove_collider(world, wall));
    for (int i = 0; i < SHOTS; i++) launch(world, vec(0, 0), vec(0, 0), 0);
    assert_int_equal(events.count, 2 * SHOTS);
    assert_sound_events(events);
    for (int i = 0; i < events.count; i++) {

        assert_near(events.items[i].position.x, i % 2 ? 20 : 10, 1e-3);
    }
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_reads_back_as_launched),
        cmocka_unit_test(a_stale_handle_is_rejected_even_when_its_slot_is_reused),
        cmocka_unit_test(handles_follow_their_shots_through_churn),
        cmocka_unit_test(a_bulk_launch_is_all_or_nothing),
        model_tests(a_new_velocity_turns_a_shot_towards_what_it_was_missing),
        model_tests(a_lifetime_is_rounded_to_whole_ticks),
        model_tests(resting_and_stuck_shots_expire_too),
        model_tests(a_shot_ends_past_any_side_of_the_bounds),
        cmocka_unit_test(a_hit_in_the_last_tick_comes_before_expiry_and_bounds),
        cmocka_unit_test(a_bulk_read_gives_every_field_in_slot_order),
        model_tests(drawing_blends_the_last_two_ticks),
        model_tests(edits_between_ticks_do_not_move_what_is_drawn),
        cmocka_unit_test(events_come_in_slot_order_and_outlive_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
