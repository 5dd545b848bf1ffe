/* What a hit reports, which contact wins, and stopping, sticking, owners and starting inside. */
#include <math.h>

#include "support/stage.h"

static ta_shape wall_at(double x) { return ta_box(vec(x, -50), vec(x + 10, 50)); }

static ta_world *arrow_world(ta_model model, double gravity) {
    ta_world_def def = plain_def(model, gravity, TA_STOP);
    def.kind.sticks = true;
    return create_world(&def);
}

MODEL_TEST(a_hit_reports_everything) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    ta_collider_def def = ta_collider_defaults(ta_circle(vec(10, 0), 8));
    def.position = vec(100, -6);
    def.user = 0x123456789abcdef0u;
    ta_collider_id apple = add_collider(world, &def);
    ta_shot_id shot = launch_def(world, &(ta_shot_def){.velocity = vec(1200, 0), 2, .user = 77});
    event_log log = run_ticks(world, 30);
    assert_int_equal(log.count, 1);
    assert_int_equal(log.last.type, TA_EVENT_HIT);
    assert_int_equal(log.last.state, TA_ENDED);
    assert_int_equal(log.last.tick, 10);
    assert_near(log.last.fraction, 0.2, 1e-4);
    assert_vec_near(log.last.position, 102, 0, 1e-3);
    assert_vec_near(log.last.point, 103.6, -1.2, 1e-3);
    assert_vec_near(log.last.normal, -0.8, 0.6, 1e-4);
    assert_vec_near(log.last.velocity, 1200, 0, 0);
    assert_true(same_shot(log.last.shot, shot));
    assert_true(same_collider(log.last.collider, apple));
    assert_int_equal(log.last.shot_user, 77);
    assert_true(log.last.kind == 0 && log.last.layers == 1);
    assert_true(log.last.collider_user == def.user);
    assert_false(log.last.inside || log.last.host);
    assert_true(log.last.tile.column == -1 && log.last.tile.row == -1);
    assert_false(shot_exists(world, shot));
    ta_world_destroy(world);
}

TEST(an_arcade_hit_is_on_the_chord_and_a_ballistic_hit_on_the_parabola) {
    for (ta_model model = TA_ARCADE; model <= TA_BALLISTIC; model++) {
        ta_world_def def = plain_def(model, 100, TA_STOP);
        def.tick_hz = 1;
        ta_world *world = create_world(&def);
        add_shape(world, wall_at(40));
        launch(world, vec(0, 0), vec(100, 0), 0);
        event_log log = run_ticks(world, 1);
        assert_near(log.last.fraction, 0.4, 1e-5);
        assert_vec_near(log.last.position, 40, model == TA_ARCADE ? -40 : -8, 1e-3);
        assert_vec_near(log.last.velocity, 100, model == TA_ARCADE ? -100 : -40, 1e-3);
        ta_world_destroy(world);
    }
}

TEST(the_bulge_of_a_parabola_meets_what_its_chord_misses) {
    ta_world_def def = plain_def(TA_BALLISTIC, 8000, TA_STOP);
    def.tick_hz = 1;
    ta_world *world = create_world(&def);
    for (int i = 0; i < 100; i++) add_shape(world, ta_circle(vec(1 + 0.9 * i, 0), 0.3));
    add_shape(world, ta_circle(vec(50, 1000), 1));
    launch(world, vec(0, 0), vec(100, 4000), 0);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_vec_near(log.last.position, 50, 1000, 1.01);
    ta_world_destroy(world);
}

MODEL_TEST(the_earliest_contact_wins_whatever_was_added_first) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_shape(world, wall_at(300));
    add_shape(world, ta_plane(vec(200, 0), vec(-1, 0)));
    ta_collider_id crossing = add_mover(world, ta_circle(vec(105, -100), 5), vec(0, 120000));
    add_shape(world, wall_at(100.01));
    launch(world, vec(0, 0), vec(120000, 0), 0);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_true(same_collider(log.last.collider, crossing));
    assert_near(log.last.fraction, 0.1, 1e-5);
    ta_world_destroy(world);
}

MODEL_TEST(a_tie_goes_the_same_way_whatever_else_is_in_the_world) {
    uint32_t first_winner = 0;
    for (int crowd = 0; crowd <= 600; crowd += 200) {
        ta_world *world = plain_world(model, 0, TA_STOP);
        add_shape(world, ta_box(vec(64, -5000), vec(9000, 5000)));
        add_shape(world, ta_box(vec(64, -1), vec(65, 1)));
        add_shape(world, ta_plane(vec(64, 0), vec(-1, 0)));
        for (int i = 0; i < crowd; i++) add_shape(world, ta_circle(vec(i, 20), 2));
        launch(world, vec(0, 0), vec(1200, 0), 0);
        event_log log = run_ticks(world, 10);
        assert_int_equal(log.count, 1);
        if (crowd == 0) first_winner = log.last.collider.serial;
        assert_int_equal(log.last.collider.serial, first_winner);
        ta_world_destroy(world);
    }
}

TEST(a_mask_meets_only_layers_that_share_a_bit) {
    ta_world_def world_def = plain_def(TA_ARCADE, 0, TA_PIERCE);
    world_def.kind.mask = 0x80000002u;
    ta_world *world = create_world(&world_def);
    const uint32_t layers[] = {1, 2, 0, 6, 0x7ffffffdu, 0x80000000u};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        ta_collider_def def = ta_collider_defaults(wall_at(20 * (i + 1)));
        def.layers = layers[i];
        def.user = i;
        add_collider(world, &def);
    }
    launch(world, vec(0, 0), vec(1200, 0), 0);
    event_log log = run_ticks(world, 20);
    assert_int_equal(log.count, 3);
    for (int i = 0; i < 3; i++) assert_int_equal(log.items[i].collider_user, 2 * i + 1);
    ta_world_destroy(world);
}

TEST(a_collider_overrides_any_response) {
    const double final_speed[] = {[TA_STOP] = 0, [TA_BOUNCE] = -120, [TA_PIERCE] = 120};
    for (ta_response own = TA_STOP; own <= TA_PIERCE; own++) {
        for (ta_response imposed = TA_RESPONSE_OF_SHOT; imposed <= TA_PIERCE; imposed++) {
            ta_world_def def = plain_def(TA_ARCADE, 0, own);
            def.kind.sticks = true;
            ta_world *world = create_world(&def);
            add_responder(world, wall_at(10.5), imposed);
            ta_shot_id shot = launch(world, vec(0, 0), vec(120, 0), 0);
            assert_int_equal(run_ticks(world, 30).count, 1);
            assert_vec_near(shot_info(world, shot).velocity,
                            final_speed[imposed == TA_RESPONSE_OF_SHOT ? own : imposed], 0, 1e-3);
            ta_world_destroy(world);
        }
    }
}

MODEL_TEST(a_stuck_shot_rides_its_collider_and_reports_nothing_more) {
    ta_world *world = arrow_world(model, 780);
    ta_collider_id cart = add_mover(world, wall_at(100), vec(60, 30));
    ta_shot_id shot = launch(world, vec(0, 0), vec(800, 100), 1);
    event_log log = run_seconds(world, 1);
    assert_int_equal(log.count, 1);
    assert_int_equal(log.last.state, TA_STUCK);
    double height_on_cart = log.last.position.y - 30 * event_time(world, &log.last);
    add_shape(world, wall_at(300));
    add_sensor(world, wall_at(200));
    assert_ok(ta_set_collider_velocity(world, cart, vec(7, 0)));
    assert_int_equal(run_seconds(world, 100).count, 0);
    assert_int_equal(shot_info(world, shot).state, TA_STUCK);
    assert_vec_near(shot_info(world, shot).position, 859, 30 + height_on_cart, 0.01);
    assert_vec_near(shot_info(world, shot).velocity, 7, 0, 0.02);
    assert_ok(ta_teleport_collider(world, cart, vec(-500, 0)));
    assert_int_equal(run_seconds(world, 1).count, 0);
    assert_vec_near(shot_info(world, shot).position, -394, height_on_cart, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(a_stuck_shot_ends_with_its_collider_though_another_takes_the_slot) {
    ta_world *world = arrow_world(model, 0);
    ta_collider_id wall = add_shape(world, wall_at(100));
    ta_shot_id shot = launch(world, vec(0, 0), vec(800, 0), 0);
    run_seconds(world, 1);
    assert_ok(ta_remove_collider(world, wall));
    add_shape(world, wall_at(100));
    assert_vec_near(shot_info(world, shot).position, 100, 0, 0.01);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_int_equal(log.last.type, TA_EVENT_DISLODGED);
    assert_int_equal(log.last.state, TA_ENDED);
    assert_vec_near(log.last.position, 100, 0, 0.01);
    assert_false(shot_exists(world, shot));
    ta_world_destroy(world);
}

MODEL_TEST(a_new_velocity_frees_a_stuck_shot) {
    ta_world *world = arrow_world(model, 0);
    add_shape(world, wall_at(100));
    ta_shot_id shot = launch(world, vec(0, 0), vec(800, 0), 2);
    run_seconds(world, 1);
    assert_ok(ta_set_shot_velocity(world, shot, vec(-60, 0)));
    assert_int_equal(shot_info(world, shot).state, TA_FLYING);
    assert_int_equal(run_seconds(world, 1).count, 0);
    assert_vec_near(shot_info(world, shot).position, 38, 0, 0.01);
    assert_ok(ta_set_shot_velocity(world, shot, vec(600, 0)));
    assert_int_equal(run_seconds(world, 1).count, 1);
    ta_world_destroy(world);
}

MODEL_TEST(a_shot_ignores_its_owner_until_clear_of_it) {
    ta_world *world = plain_world(model, 0, TA_BOUNCE);
    ta_collider_id archer = add_responder(world, ta_circle(vec(0, 0), 50), TA_STOP);
    add_shape(world, wall_at(100));
    launch_def(world, &(ta_shot_def){vec(-40, 0), vec(600, 0), 2, .owner = archer});
    event_log log = run_seconds(world, 1);
    assert_int_equal(log.count, 2);
    assert_true(same_collider(log.last.collider, archer));
    assert_vec_near(log.last.position, 52, 0, 0.01);
    assert_false(log.last.inside);
    ta_world_destroy(world);
}

MODEL_TEST(a_shot_can_leave_its_owner_and_return_within_a_tick) {
    ta_world *world = plain_world(model, 0, TA_BOUNCE);
    ta_collider_id archer = add_responder(world, ta_circle(vec(0, 0), 10), TA_STOP);
    add_shape(world, wall_at(30));
    launch_def(world, &(ta_shot_def){.velocity = vec(12000, 0), .owner = archer});
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 2);
    assert_vec_near(log.last.position, 10, 0, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(an_owner_that_the_shot_starts_clear_of_is_solid) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    ta_collider_id owner = add_shape(world, wall_at(100));
    launch_def(world, &(ta_shot_def){.velocity = vec(600, 0), .owner = owner});
    assert_int_equal(run_seconds(world, 1).count, 1);
    ta_world_destroy(world);
}

TEST(the_heir_to_an_owners_slot_is_not_the_owner) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_collider_id owner = add_shape(world, ta_circle(vec(0, 0), 50));
    launch_def(world, &(ta_shot_def){.velocity = vec(120, 0), .owner = owner});
    run_ticks(world, 5);
    assert_ok(ta_remove_collider(world, owner));
    add_shape(world, wall_at(5.5));
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_vec_near(log.last.position, 5.5, 0, 1e-3);
    ta_world_destroy(world);
}

MODEL_TEST(starting_inside_is_a_hit_at_once_with_the_nearest_face) {
    const ta_vec2 corners[] = {{-30, 2}, {30, 2}, {0, -40}};
    const uint8_t cells[] = {1, 1, 1, 1, 1, 1};
    const ta_shape shapes[] = {
        ta_circle(vec(0, -8), 10),         ta_segment(vec(-9, -1), vec(9, -1), 3),
        ta_box(vec(-9, -9), vec(9, 2)),    ta_polygon(corners, 3),
        ta_plane(vec(5, 2), vec(0, 0.25)), ta_tiles(vec(-11, -18), 10, 3, 2, cells),
    };
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        ta_world *world = plain_world(model, 780, TA_STOP);
        add_shape(world, shapes[i]);
        launch(world, vec(0, 0), vec(0, 60000), 0);
        event_log log = run_ticks(world, 2);
        assert_int_equal(log.count, 1);
        assert_true(log.last.inside);
        assert_near(event_time(world, &log.last), 0, 0);
        assert_vec_near(log.last.position, 0, 0, 0);
        assert_vec_near(log.last.normal, 0, 1, 1e-6);
        assert_vec_near(log.last.point, 0, 2, 1e-4);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_bouncer_that_starts_inside_flies_out_and_then_finds_it_solid) {
    ta_world *world = plain_world(model, 0, TA_BOUNCE);
    add_shape(world, ta_box(vec(-5, -50), vec(40, 50)));
    add_shape(world, wall_at(100));
    launch(world, vec(0, 0), vec(120, 0), 2);
    event_log log = run_ticks(world, 160);
    assert_int_equal(log.count, 3);
    assert_true(log.items[0].inside);
    assert_vec_near(log.items[1].position, 98, 0, 0.01);
    assert_vec_near(log.items[2].position, 42, 0, 0.01);
    assert_false(log.items[2].inside);
    ta_world_destroy(world);
}

MODEL_TEST(starting_inside_many_is_one_hit_on_each) {
    ta_world *world = plain_world(model, 0, TA_BOUNCE);
    for (int i = 0; i < 200; i++) add_shape(world, ta_circle(vec(0, 0), 10 + 0.1 * i));
    ta_shot_id shot = launch(world, vec(0, 0), vec(120, 0), 0);
    assert_int_equal(run_ticks(world, 1).count_of[TA_EVENT_HIT], 200);
    assert_int_equal(run_ticks(world, 59).count, 0);
    assert_vec_near(shot_info(world, shot).position, 60, 0, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(a_solid_put_on_top_of_a_shot_is_an_inside_hit) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    launch(world, vec(0, 0), vec(120, 0), 0);
    run_ticks(world, 50);
    add_shape(world, ta_circle(vec(50, 0), 3000));
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_true(log.last.inside);
    ta_world_destroy(world);
}

static int hits_from_touching(ta_model model, double gravity, double gap, ta_vec2 velocity) {
    ta_world *world = plain_world(model, gravity, TA_STOP);
    add_shape(world, ta_box(vec(-500, 900), vec(500, 1000)));
    launch(world, vec(0, 1002 + gap), velocity, 2);
    event_log log = run_ticks(world, 5);
    assert_false(log.last.inside);
    assert_near(event_time(world, &log.last), 0, 0);
    ta_world_destroy(world);
    return log.count;
}

MODEL_TEST(touching_is_a_hit_only_when_moving_or_pressed_in) {
    const double gaps[] = {0, -0x1p-13};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        assert_int_equal(hits_from_touching(model, 0, gaps[i], vec(0, 0)), 0);
        assert_int_equal(hits_from_touching(model, 0, gaps[i], vec(600, 0)), 0);
        assert_int_equal(hits_from_touching(model, -780, gaps[i], vec(600, 0)), 0);
        assert_int_equal(hits_from_touching(model, 780, gaps[i], vec(0, 600)), 0);
        assert_int_equal(hits_from_touching(model, 0, gaps[i], vec(600, -1)), 1);
        assert_int_equal(hits_from_touching(model, 780, gaps[i], vec(600, 0)), 1);
    }
}

MODEL_TEST(a_small_circle_far_along_one_step_is_met_exactly) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_shape(world, ta_circle(vec(15000, 3), 5));
    launch(world, vec(-15000, 0), vec(32000 * 120, 0), 0);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_vec_near(log.last.position, 14996, 0, 0.01);
    assert_vec_near(log.last.normal, -0.8, -0.6, 0.002);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(a_hit_reports_everything),
        cmocka_unit_test(an_arcade_hit_is_on_the_chord_and_a_ballistic_hit_on_the_parabola),
        cmocka_unit_test(the_bulge_of_a_parabola_meets_what_its_chord_misses),
        model_tests(the_earliest_contact_wins_whatever_was_added_first),
        model_tests(a_tie_goes_the_same_way_whatever_else_is_in_the_world),
        cmocka_unit_test(a_mask_meets_only_layers_that_share_a_bit),
        cmocka_unit_test(a_collider_overrides_any_response),
        model_tests(a_stuck_shot_rides_its_collider_and_reports_nothing_more),
        model_tests(a_stuck_shot_ends_with_its_collider_though_another_takes_the_slot),
        model_tests(a_new_velocity_frees_a_stuck_shot),
        model_tests(a_shot_ignores_its_owner_until_clear_of_it),
        model_tests(a_shot_can_leave_its_owner_and_return_within_a_tick),
        model_tests(an_owner_that_the_shot_starts_clear_of_is_solid),
        cmocka_unit_test(the_heir_to_an_owners_slot_is_not_the_owner),
        model_tests(starting_inside_is_a_hit_at_once_with_the_nearest_face),
        model_tests(a_bouncer_that_starts_inside_flies_out_and_then_finds_it_solid),
        model_tests(starting_inside_many_is_one_hit_on_each),
        model_tests(a_solid_put_on_top_of_a_shot_is_an_inside_hit),
        model_tests(touching_is_a_hit_only_when_moving_or_pressed_in),
        model_tests(a_small_circle_far_along_one_step_is_met_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
