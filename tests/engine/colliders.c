/* Colliders in motion: velocities, paths, teleports and swept moves. */
#include <math.h>

#include "support/stage.h"

static const ta_vec2 TRIANGLE_ROUTE[] = {{0, 0}, {30, 0}, {30, 40}};

static ta_shape ball(void) { return ta_circle(vec(0, 0), 10); }

static ta_vec2 place_at(const ta_world *world, ta_collider_id id, int64_t tick) {
    ta_vec2 position;
    assert_ok(ta_collider_position_at(world, id, tick, &position));
    return position;
}

static ta_collider_id add_walker(ta_world *world, ta_vec2 position, ta_path path) {
    ta_collider_def def = ta_collider_defaults(ball());
    def.position = position;
    def.path = path;
    return add_collider(world, &def);
}

TEST(a_collider_reads_back_as_added) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_collider_def def = ta_collider_defaults(ball());
    def.position = vec(3, 4);
    def.velocity = vec(120, -240);
    def.user = UINT64_MAX;
    ta_collider_id id = add_collider(world, &def);
    assert_int_equal(id.serial, 1);
    assert_vec_near(collider_info(world, id).position, 3, 4, 0);
    assert_vec_near(collider_info(world, id).velocity, 120, -240, 1e-3);
    assert_true(collider_info(world, id).user == UINT64_MAX);
    assert_ok(ta_add_collider(world, &def, NULL));
    assert_int_equal(ta_collider_count(world), 2);
    assert_ok(ta_remove_collider(world, id));
    assert_int_equal(ta_collider_count(world), 1);
    ta_collider_id listed[2];
    assert_int_equal(ta_list_colliders(world, listed, 2), 1);
    assert_int_equal(listed[0].serial, 2);
    assert_int_equal(collider_info(world, listed[0]).layers, 1);
    assert_int_equal(ta_list_colliders(world, listed, 0), 0);
    ta_world_destroy(world);
}

TEST(a_stale_handle_is_rejected_by_every_call) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_collider_id removed = add_shape(world, ball());
    assert_ok(ta_remove_collider(world, removed));
    add_shape(world, ball());
    const ta_collider_id stale[] = {removed, {0, 0}, {UINT32_MAX, 2}};
    for (int i = 0; i < COUNT_OF(stale); i++) {
        ta_collider_id id = stale[i];
        ta_collider_info info;
        ta_vec2 point = {0, 0};
        uint8_t value;
        int count;
        const ta_status statuses[] = {
            ta_remove_collider(world, id),
            ta_get_collider(world, id, &info),
            ta_collider_position_at(world, id, 0, &point),
            ta_teleport_collider(world, id, point),
            ta_set_collider_velocity(world, id, point),
            ta_set_collider_path(world, id, &(ta_path){TRIANGLE_ROUTE, 3, 1}),
            ta_move_colliders(world, &id, &point, 1),
            ta_set_tile(world, id, (ta_tile){0, 0}, 1),
            ta_get_tile(world, id, (ta_tile){0, 0}, &value),
            ta_query_tiles(world, id, point, 1, NULL, 0, &count),
            ta_launch(world, &(ta_shot_def){.owner = id.serial ? id : removed}, NULL),
        };
        for (int call = 0; call < COUNT_OF(statuses); call++)
            assert_status(statuses[call], TA_ERROR_STALE_COLLIDER);
    }
    ta_world_destroy(world);
}

TEST(a_place_is_a_function_of_the_tick_and_gathers_no_error) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_collider_id mover = add_mover(world, ball(), vec(7.3, -0.1));
    ta_collider_id walker = add_walker(world, vec(1, 2), (ta_path){TRIANGLE_ROUTE, 3, 33.3f});
    ta_vec2 mover_foretold = place_at(world, mover, 120000);
    ta_vec2 walker_foretold = place_at(world, walker, 120000);
    run_ticks(world, 120000);
    assert_true(same_vec(collider_info(world, mover).position, mover_foretold));
    assert_true(same_vec(collider_info(world, walker).position, walker_foretold));
    assert_vec_near(mover_foretold, 7300, -100, 0.002);
    ta_world_destroy(world);
}

TEST(a_path_is_a_closed_loop_at_a_steady_speed) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    run_ticks(world, 7);
    ta_vec2 points[] = {{0, 0}, {0, 0}, {30, 0}, {30, 40}, {30, 40}, {0, 0}};
    ta_collider_id id = add_walker(world, vec(100, 200), (ta_path){points, COUNT_OF(points), 120});
    points[2] = vec(-999, 999);
    const int64_t laps[] = {0, 1, 1000, 10000000};
    for (int i = 0; i < COUNT_OF(laps); i++) {
        int64_t start = 7 + 120 * laps[i];
        assert_vec_near(place_at(world, id, start), 100, 200, 0.01);
        assert_vec_near(place_at(world, id, start + 10), 110, 200, 0.01);
        assert_vec_near(place_at(world, id, start + 50), 130, 220, 0.01);
        assert_vec_near(place_at(world, id, start + 95), 115, 220, 0.01);
    }
    assert_vec_near(place_at(world, id, 0), 100, 200, 0);
    assert_vec_near(place_at(world, id, INT64_MIN), 100, 200, 0);
    assert_vec_near(place_at(world, id, INT64_MAX), 115, 220, 25.01);
    run_ticks(world, 40);
    assert_vec_near(collider_info(world, id).velocity, 0, 120, 0.01);
    ta_world_destroy(world);
}

TEST(a_path_that_goes_nowhere_stands_at_its_first_point) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    const ta_vec2 points[] = {{5, 6}, {5, 6}, {50, 6}};
    const ta_path paths[] = {{points, 1, 100}, {points, 2, 100}, {points, 3, 0}};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        ta_collider_id id = add_walker(world, vec(10, 10), paths[i]);
        run_ticks(world, 5);
        assert_vec_near(collider_info(world, id).position, 15, 16, 0);
        assert_vec_near(collider_info(world, id).velocity, 0, 0, 0);
    }
    ta_world_destroy(world);
}

TEST(a_collider_cuts_the_corner_of_its_path_within_a_tick) {
    ta_world_def def = plain_def(TA_ARCADE, 0, TA_STOP);
    def.tick_hz = 1;
    ta_world *world = create_world(&def);
    ta_collider_id id = add_walker(world, vec(0, 0), (ta_path){TRIANGLE_ROUTE, 3, 70});
    assert_vec_near(collider_info(world, id).velocity, 30, 40, 1e-3);
    launch(world, vec(35, 0), vec(0, 0), 0);
    launch(world, vec(21, 28), vec(0, 0), 0);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_near(log.last.fraction, 0.5, 1e-4);
    ta_world_destroy(world);
}

TEST(each_new_motion_starts_where_the_last_one_left_off) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_collider_id id = add_mover(world, ball(), vec(120, 0));
    run_ticks(world, 10);
    assert_ok(ta_set_collider_path(world, id, &(ta_path){TRIANGLE_ROUTE, 3, 120}));
    run_ticks(world, 40);
    assert_vec_near(collider_info(world, id).position, 40, 10, 1e-3);
    assert_ok(ta_teleport_collider(world, id, vec(500, 500)));
    assert_vec_near(collider_info(world, id).position, 500, 500, 1e-3);
    run_ticks(world, 55);
    assert_vec_near(collider_info(world, id).position, 485, 510, 1e-3);
    assert_ok(ta_set_collider_velocity(world, id, vec(0, -120)));
    run_ticks(world, 10);
    assert_vec_near(collider_info(world, id).position, 485, 500, 1e-3);
    assert_ok(ta_teleport_collider(world, id, vec(0, 0)));
    run_ticks(world, 10);
    assert_vec_near(collider_info(world, id).position, 0, -10, 1e-3);
    assert_vec_near(place_at(world, id, 3), 0, 0, 0);
    ta_world_destroy(world);
}

MODEL_TEST(a_move_is_swept_and_a_teleport_is_not) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    ta_collider_id id = add_shape(world, ball());
    launch(world, vec(260, 0), vec(0, 0), 0);
    run_ticks(world, 50);
    assert_ok(ta_teleport_collider(world, id, vec(1000, 0)));
    assert_int_equal(run_ticks(world, 50).count, 0);
    assert_ok(ta_move_colliders(world, &id, &(ta_vec2){0, 0}, 1));
    assert_vec_near(collider_info(world, id).position, 1000, 0, 0);
    assert_vec_near(collider_info(world, id).velocity, -120000, 0, 0.1);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_near(log.last.fraction, 0.73, 1e-5);
    assert_vec_near(log.last.normal, -1, 0, 1e-6);
    run_ticks(world, 5);
    assert_vec_near(collider_info(world, id).position, 0, 0, 0);
    assert_vec_near(collider_info(world, id).velocity, 0, 0, 0);
    ta_world_destroy(world);
}

TEST(a_bulk_move_is_exact_and_all_or_nothing) {
    enum { COLLIDERS = 500 };
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_collider_id ids[COLLIDERS];
    ta_vec2 goals[COLLIDERS];
    for (int i = 0; i < COLLIDERS; i++) {
        ids[i] = add_walker(world, vec(1000.1, 0.3), (ta_path){TRIANGLE_ROUTE, 3 * (i % 2), 50});
        goals[i] = vec(0.1 * i, -0.7 * i);
    }
    goals[COLLIDERS - 1].x = NAN;
    assert_status(ta_move_colliders(world, ids, goals, COLLIDERS), TA_ERROR_POSITION);
    run_ticks(world, 1);
    assert_vec_near(collider_info(world, ids[0]).position, 1000.1f, 0.3f, 0);
    goals[COLLIDERS - 1].x = 0;
    assert_ok(ta_move_colliders(world, ids, goals, COLLIDERS));
    run_ticks(world, 3);
    for (int i = 0; i < COLLIDERS; i++)
        assert_vec_near(collider_info(world, ids[i]).position, goals[i].x, goals[i].y, 0);
    ta_world_destroy(world);
}

TEST(the_last_of_two_moves_in_a_tick_counts) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_collider_id id = add_shape(world, ball());
    launch(world, vec(50, 0), vec(0, 0), 0);
    assert_ok(ta_move_colliders(world, &id, &(ta_vec2){100, 0}, 1));
    assert_ok(ta_move_colliders(world, &id, &(ta_vec2){0, 100}, 1));
    assert_int_equal(run_ticks(world, 2).count, 0);
    assert_vec_near(collider_info(world, id).position, 0, 100, 0);
    ta_world_destroy(world);
}

MODEL_TEST(a_shot_long_in_the_clear_meets_what_is_put_in_its_way) {
    for (int edit = 0; edit < 4; edit++) {
        ta_world *world = plain_world(model, 0, TA_STOP);
        ta_collider_id id = add_walker(world, vec(130, 5000), (ta_path){0});
        launch(world, vec(0, 0), vec(120, 0), 0);
        run_ticks(world, 100);
        const ta_vec2 plunge[] = {{0, 0}, {-29, -5000}};
        if (edit == 0) add_shape(world, ta_circle(vec(110.5, 0), 10));
        if (edit == 1) assert_ok(ta_teleport_collider(world, id, vec(110.5, 0)));
        if (edit == 2) assert_ok(ta_set_collider_velocity(world, id, vec(-29 * 120, -5000 * 120)));
        if (edit == 3) assert_ok(ta_set_collider_path(world, id, &(ta_path){plunge, 2, 600000}));
        assert_int_equal(run_ticks(world, 1).count, 1);
        ta_world_destroy(world);
    }
}

TEST(a_world_copies_what_a_shape_points_to) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_PIERCE);
    ta_vec2 corners[] = {{10, -5}, {20, 0}, {10, 5}};
    uint8_t cell = 1;
    add_shape(world, ta_polygon(corners, 3));
    add_shape(world, ta_tiles(vec(30, -5), 10, 1, 1, &cell));
    corners[0] = corners[2] = vec(900, 900);
    cell = 0;
    launch(world, vec(0, 0), vec(120, 0), 0);
    event_log log = run_ticks(world, 60);
    assert_int_equal(log.count, 2);
    assert_vec_near(log.items[0].position, 10, 0, 1e-3);
    assert_vec_near(log.items[1].position, 30, 0, 1e-3);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_collider_reads_back_as_added),
        cmocka_unit_test(a_stale_handle_is_rejected_by_every_call),
        cmocka_unit_test(a_place_is_a_function_of_the_tick_and_gathers_no_error),
        cmocka_unit_test(a_path_is_a_closed_loop_at_a_steady_speed),
        cmocka_unit_test(a_path_that_goes_nowhere_stands_at_its_first_point),
        cmocka_unit_test(a_collider_cuts_the_corner_of_its_path_within_a_tick),
        cmocka_unit_test(each_new_motion_starts_where_the_last_one_left_off),
        model_tests(a_move_is_swept_and_a_teleport_is_not),
        cmocka_unit_test(a_bulk_move_is_exact_and_all_or_nothing),
        cmocka_unit_test(the_last_of_two_moves_in_a_tick_counts),
        model_tests(a_shot_long_in_the_clear_meets_what_is_put_in_its_way),
        cmocka_unit_test(a_world_copies_what_a_shape_points_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
