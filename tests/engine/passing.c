/* Passing through things: piercing and sensors. */
#include "support/stage.h"

static ta_shape balloon_at(double x) { return ta_circle(vec(x, 0), 4); }

static ta_world *piercing_world(ta_model model, int limit) {
    ta_world_def def = plain_def(model, 0, TA_PIERCE);
    def.kind.pierce_limit = limit;
    return create_world(&def);
}

MODEL_TEST(each_pierced_collider_is_reported_once_in_order) {
    enum { BALLOONS = 250 };
    const double speeds[] = {240, 6000, 1e6};
    for (int s = 0; s < COUNT_OF(speeds); s++) {
        ta_world *world = piercing_world(model, TA_NO_PIERCE_LIMIT);
        for (int i = BALLOONS; i > 0; i--) add_shape(world, balloon_at(5 * i));
        ta_shot_id shot = launch(world, vec(0, 0), vec(speeds[s], 0), 0);
        event_log log = run_seconds(world, 6);
        assert_int_equal(log.count, BALLOONS);
        for (int i = 0; i < BALLOONS; i++) {
            assert_vec_near(log.items[i].position, 5 * i + 1, 0, 0.01);
            assert_int_equal(log.items[i].state, TA_FLYING);
            assert_false(log.items[i].inside);
        }
        assert_vec_near(shot_info(world, shot).velocity, speeds[s], 0, 0);
        ta_world_destroy(world);
    }
}

MODEL_TEST(the_collider_after_the_limit_stops_the_shot) {
    for (int limit = 0; limit < 4; limit++) {
        ta_world *world = piercing_world(model, limit);
        for (int i = 1; i <= 6; i++) add_shape(world, balloon_at(20 * i));
        add_sensor(world, balloon_at(5));
        launch(world, vec(0, 0), vec(3000, 0), 0);
        event_log log = run_ticks(world, 10);
        assert_int_equal(log.count_of[TA_EVENT_HIT], limit + 1);
        assert_int_equal(log.last.state, TA_ENDED);
        assert_vec_near(log.last.position, 20 * limit + 16, 0, 1e-3);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_pierced_collider_is_not_reported_on_the_way_back) {
    ta_world *world = piercing_world(model, TA_NO_PIERCE_LIMIT);
    add_shape(world, balloon_at(20));
    add_responder(world, ta_plane(vec(50, 0), vec(-1, 0)), TA_BOUNCE);
    ta_shot_id shot = launch(world, vec(0, 0), vec(120, 0), 0);
    assert_int_equal(run_ticks(world, 100).count, 2);
    assert_vec_near(shot_info(world, shot).position, 0, 0, 0.01);
    ta_world_destroy(world);
}

TEST(pierce_memory_does_not_pass_to_the_heir_of_a_slot) {
    ta_world *world = piercing_world(TA_ARCADE, TA_NO_PIERCE_LIMIT);
    ta_collider_id popped = add_shape(world, balloon_at(10));
    ta_shot_id shot = launch(world, vec(0, 0), vec(120, 0), 0);
    assert_int_equal(run_ticks(world, 20).count, 1);
    assert_ok(ta_remove_collider(world, popped));
    add_shape(world, balloon_at(30));
    assert_int_equal(run_ticks(world, 20).count, 1);
    assert_ok(ta_remove_shot(world, shot));
    launch(world, vec(20, 0), vec(120, 0), 0);
    assert_int_equal(run_ticks(world, 20).count, 1);
    ta_world_destroy(world);
}

TEST(a_popped_balloon_still_counts_towards_the_limit) {
    ta_world *world = piercing_world(TA_ARCADE, 2);
    for (int i = 1; i <= 5; i++) add_shape(world, balloon_at(20 * i));
    launch(world, vec(0, 0), vec(1200, 0), 0);
    for (int tick = 0; tick < 20; tick++) {
        event_log log = run_ticks(world, 1);
        if (log.count > 0) assert_ok(ta_remove_collider(world, log.last.collider));
    }
    assert_int_equal(ta_collider_count(world), 2);
    ta_world_destroy(world);
}

MODEL_TEST(sensors_and_pierced_things_change_no_bit_of_a_flight) {
    ta_shot_info ends[2];
    for (int crowded = 0; crowded < 2; crowded++) {
        ta_world_def def = plain_def(model, 300, TA_PIERCE);
        def.kind.retention = 0.9f;
        def.kind.drag = 0.001f;
        ta_world *world = create_world(&def);
        for (int i = 1; i <= 10 * crowded; i++) {
            add_sensor(world, ta_box(vec(20 * i, -900), vec(20 * i + 7, 900)));
            add_shape(world, ta_box(vec(20 * i + 3, -900), vec(20 * i + 9, 900)));
        }
        ta_shot_id shot = launch(world, vec(0, 0), vec(333, 211), 1);
        assert_int_equal(run_seconds(world, 1).count, 30 * crowded);
        ends[crowded] = shot_info(world, shot);
        ta_world_destroy(world);
    }
    assert_true(same_shot_info(&ends[0], &ends[1]));
}

MODEL_TEST(a_sensor_of_any_shape_reports_entry_and_exit) {
    const ta_vec2 corners[] = {{20, -9}, {40, -9}, {40, 30}, {20, 9}};
    const uint8_t cells[] = {1, 1, 1, 1};
    const ta_shape shapes[] = {
        ta_circle(vec(30, 0), 10),
        ta_segment(vec(30, -9), vec(30, 9), 10),
        ta_box(vec(20, -9), vec(40, 9)),
        ta_polygon(corners, 4),
        ta_tiles(vec(20, -10), 10, 2, 2, cells),
    };
    const double speeds[] = {50, 120, 1000, 60000};
    for (int i = 0; i < COUNT_OF(shapes) * COUNT_OF(speeds) * 2; i++) {
        ta_world *world = plain_world(model, 0, TA_STOP);
        ta_collider_id sensor = add_sensor(world, shapes[i / 8]);
        double speed = speeds[i % 4], radius = i % 8 < 4 ? 0 : 3;
        launch(world, vec(0, 0), vec(speed, 0), radius);
        event_log log = run_seconds(world, 1);
        assert_int_equal(log.count, 2);
        assert_int_equal(log.items[0].type, TA_EVENT_ENTER);
        assert_int_equal(log.items[1].type, TA_EVENT_EXIT);
        assert_true(same_collider(log.items[1].collider, sensor));
        assert_vec_near(log.items[0].position, 20 - radius, 0, 0.01);
        assert_vec_near(log.items[1].position, 40 + radius, 0, 0.01);
        assert_vec_near(log.items[0].normal, -1, 0, 1e-4);
        assert_vec_near(log.items[1].normal, 1, 0, 1e-4);
        assert_near(event_time(world, &log.items[1]) * speed, 40 + radius, 0.01);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_point_crossing_a_trip_wire_enters_and_exits) {
    for (int i = 0; i < 50; i++) {
        ta_world *world = plain_world(model, 0, TA_STOP);
        add_sensor(world, ta_segment(vec(20, -50), vec(20 + i % 5, 50), 0));
        launch(world, vec(0, 0), vec(120 + 12 * i, i), 0);
        event_log log = run_seconds(world, 1);
        assert_int_equal(log.count, 2);
        assert_int_equal(log.items[0].type, TA_EVENT_ENTER);
        assert_int_equal(log.items[1].type, TA_EVENT_EXIT);
        ta_world_destroy(world);
    }
}

TEST(a_parabola_can_leave_and_re_enter_a_sensor_in_one_tick) {
    ta_world_def def = plain_def(TA_BALLISTIC, 200, TA_STOP);
    def.tick_hz = 1;
    ta_world *world = create_world(&def);
    add_sensor(world, floor_plane());
    launch(world, vec(0, -16), vec(10, 100), 0);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 3);
    const double fractions[] = {0, 0.2, 0.8};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(log.items[i].type, i == 1 ? TA_EVENT_EXIT : TA_EVENT_ENTER);
        assert_near(log.items[i].fraction, fractions[i], 1e-4);
    }
    ta_world_destroy(world);
}

MODEL_TEST(a_bounce_inside_a_sensor_keeps_events_in_order) {
    ta_world *world = plain_world(model, 0, TA_BOUNCE);
    add_sensor(world, ta_box(vec(10, -9), vec(40, 9)));
    add_sensor(world, balloon_at(30));
    add_shape(world, ta_plane(vec(20, 0), vec(-1, 0)));
    launch(world, vec(0, 0), vec(4800, 0), 0);
    event_log log = run_ticks(world, 3);
    assert_int_equal(log.count, 3);
    const ta_event_type types[] = {TA_EVENT_ENTER, TA_EVENT_HIT, TA_EVENT_EXIT};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(log.items[i].type, types[i]);
        assert_near(log.items[i].fraction, 0.25 * (i + 1), 1e-4);
    }
    ta_world_destroy(world);
}

MODEL_TEST(nothing_is_reported_beyond_the_place_where_a_shot_stops) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_sensor(world, balloon_at(30));
    add_responder(world, balloon_at(40), TA_PIERCE);
    add_shape(world, balloon_at(20));
    launch(world, vec(0, 0), vec(12000, 0), 0);
    assert_int_equal(run_ticks(world, 2).count, 1);
    ta_world_destroy(world);
}

MODEL_TEST(a_sensor_that_is_moved_or_removed_is_left) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    ta_collider_id sensor = add_sensor(world, balloon_at(0));
    launch(world, vec(1, 0), vec(0, 0), 0);
    event_log log = run_ticks(world, 10);
    assert_true(log.count == 1 && log.last.type == TA_EVENT_ENTER && log.last.inside);
    assert_near(event_time(world, &log.last), 0, 0);
    assert_ok(ta_teleport_collider(world, sensor, vec(-5000, 0)));
    log = run_ticks(world, 10);
    assert_true(log.count == 1 && log.last.type == TA_EVENT_EXIT && log.last.tick == 10);
    assert_ok(ta_move_colliders(world, &sensor, &(ta_vec2){0, 0}, 1));
    log = run_ticks(world, 10);
    assert_true(log.count == 1 && log.last.type == TA_EVENT_ENTER && !log.last.inside);
    assert_ok(ta_remove_collider(world, sensor));
    log = run_ticks(world, 10);
    assert_true(log.count == 1 && log.last.type == TA_EVENT_EXIT && log.last.tick == 30);
    assert_true(same_collider(log.last.collider, sensor));
    ta_world_destroy(world);
}

MODEL_TEST(a_shot_can_be_in_many_sensors_at_once) {
    enum { SENSORS = 100 };
    ta_world *world = plain_world(model, 0, TA_STOP);
    for (int i = 1; i <= SENSORS; i++) add_sensor(world, ta_circle(vec(200, 0), (float)i));
    launch(world, vec(0, 0), vec(700, 0), 0);
    event_log log = run_seconds(world, 1);
    assert_int_equal(log.count, 2 * SENSORS);
    for (int i = 0; i < SENSORS; i++) {
        assert_int_equal(log.items[i].collider.serial, SENSORS - i);
        assert_int_equal(log.items[SENSORS + i].collider.serial, i + 1);
    }
    ta_world_destroy(world);
}

MODEL_TEST(a_shot_that_skims_a_sensor_leaves_it_at_its_end) {
    for (int i = 0; i < 20; i++) {
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        ta_shape pad = i % 2 ? ta_box(vec(0, 0), vec(100, 100))
                             : ta_tiles(vec(0, 0), 100, 1, 1, &(uint8_t){1});
        add_surface(world, pad, 0, 0);
        add_sensor(world, pad);
        launch(world, vec(i, 105), vec(700, -100), 0);
        event_log log = run_seconds(world, 1);
        assert_int_equal(log.count_of[TA_EVENT_ENTER], log.count_of[TA_EVENT_EXIT]);
        assert_near(log.last.position.x, log.last.type == TA_EVENT_EXIT ? 100 : i + 35, 0.01);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_shot_along_a_sensors_edge_does_not_flicker) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_sensor(world, ta_segment(vec(30, 40), vec(600, 800), 0));
    launch(world, vec(-4, 3), vec(60, 80), 5);
    launch(world, vec(0, 0), vec(60, 80), 0);
    event_log log = run_seconds(world, 12);
    assert_in_range(log.count, 0, 8);
    assert_int_equal(log.count_of[TA_EVENT_ENTER], log.count_of[TA_EVENT_EXIT]);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(each_pierced_collider_is_reported_once_in_order),
        model_tests(the_collider_after_the_limit_stops_the_shot),
        model_tests(a_pierced_collider_is_not_reported_on_the_way_back),
        cmocka_unit_test(pierce_memory_does_not_pass_to_the_heir_of_a_slot),
        cmocka_unit_test(a_popped_balloon_still_counts_towards_the_limit),
        model_tests(sensors_and_pierced_things_change_no_bit_of_a_flight),
        model_tests(a_sensor_of_any_shape_reports_entry_and_exit),
        model_tests(a_point_crossing_a_trip_wire_enters_and_exits),
        cmocka_unit_test(a_parabola_can_leave_and_re_enter_a_sensor_in_one_tick),
        model_tests(a_bounce_inside_a_sensor_keeps_events_in_order),
        model_tests(nothing_is_reported_beyond_the_place_where_a_shot_stops),
        model_tests(a_sensor_that_is_moved_or_removed_is_left),
        model_tests(a_shot_can_be_in_many_sensors_at_once),
        model_tests(a_shot_that_skims_a_sensor_leaves_it_at_its_end),
        model_tests(a_shot_along_a_sensors_edge_does_not_flicker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
