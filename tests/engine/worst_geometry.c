/* Degenerate shapes and extreme numbers. Nothing hangs, escapes or becomes NaN. */
#include <math.h>
#include <stdlib.h>

#include "support/editor.h"
#include "support/stage.h"

MODEL_TEST(shapes_of_no_size_act_as_points) {
    ta_vec2 at = vec(100, -3);
    const ta_shape shapes[] = {ta_circle(at, 0), ta_segment(at, at, 0), ta_box(at, at),
                               ta_segment(at, vec(100, -3.000001), 0)};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        add_shape(world, shapes[i]);
        ta_shot_id shot = launch(world, vec(0, 0), vec(500, 0), 5);
        launch(world, vec(0, 0), vec(500, 0), 0);
        event_log log = run_seconds(world, 1);
        assert_int_equal(log.count, 1);
        assert_vec_near(log.last.position, 96, 0, 0.01);
        assert_vec_near(shot_info(world, shot).velocity, -140, 480, 0.5);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_point_meets_a_point_or_a_wire_end_on_without_harm) {
    const ta_shape shapes[] = {ta_circle(vec(64, 0), 0), ta_segment(vec(64, 0), vec(90, 0), 0),
                               ta_box(vec(64, 0), vec(90, 0))};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        add_shape(world, shapes[i]);
        ta_shot_id shot = launch(world, vec(0, 0), vec(480, 0), 0);
        assert_in_range(run_seconds(world, 1).count, 0, 1);
        assert_near(ta_length(shot_info(world, shot).velocity), 480, 0.01);
        ta_world_destroy(world);
    }
}

MODEL_TEST(slivers_are_solid_from_both_sides) {
    const ta_vec2 needle[] = {{100, -900}, {100.001f, -900}, {100, 900}};
    const ta_vec2 blade[] = {{100, -900}, {100.01f, 0}, {100, 900}, {99.99f, 0}};
    const ta_shape shapes[] = {ta_polygon(needle, 3), ta_polygon(blade, 4),
                               ta_box(vec(100, -900), vec(100, 900)),
                               ta_segment(vec(100, -900), vec(100, 900), 1e-6f)};
    random_source random = random_seeded(1);
    for (int i = 0; i < 400; i++) {
        ta_world *world = plain_world(model, 10, TA_BOUNCE);
        add_shape(world, shapes[i % 4]);
        double side = i % 8 < 4 ? 1 : -1, speed = random_magnitude(&random, 100, 1e8);
        double slant = random_float(&random, -5, 5);
        ta_shot_id shot =
            launch(world, vec(100 + 10 * side, 0), vec(-side * speed, slant * speed), 0);
        assert_int_equal(run_ticks(world, 20).count, 1);
        assert_true(side * (shot_info(world, shot).position.x - 100) > 0);
        ta_world_destroy(world);
    }
}

MODEL_TEST(coincident_colliders_bounce_and_bear_a_shot_as_one_does) {
    ta_vec2 ends[2];
    for (int copies = 0; copies < 2; copies++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        def.kind.restitution = 0.5f;
        def.kind.friction = 0.1f;
        ta_world *world = create_world(&def);
        add_shape(world, floor_plane());
        for (int i = 0; i < 70 * copies; i++) {
            add_shape(world, ta_box(vec(-9 * i, -5), vec(9 * i, 0)));
            add_shape(world, ta_segment(vec(-9, 0), vec(900, 0), 0));
        }
        ta_shot_id shot = launch(world, vec(0, 77), vec(200, 0), 2);
        assert_in_range(run_seconds(world, 5).count, 6, 7);
        ends[copies] = shot_info(world, shot).position;
        ta_world_destroy(world);
    }
    assert_vec_near(ends[1], ends[0].x, ends[0].y, 0.05);
}

MODEL_TEST(nothing_slips_into_the_crease_of_overlapping_or_touching_circles) {
    const double spacings[] = {10, 49, 49.999, 50};
    for (int i = 0; i < 4 * 20; i++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        def.kind.restitution = i % 8 < 4 ? 1 : 0;
        ta_world *world = create_world(&def);
        add_shape(world, ta_circle(vec(-spacings[i % 4], 0), 50));
        add_shape(world, ta_circle(vec(spacings[i % 4], 0), 50));
        ta_shot_id shot = launch(world, vec(0.001 * (i - i % 8), 60), vec(0, -100), 0.01);
        for (int tick = 0; tick < 120; tick++) {
            run_ticks(world, 1);
            ta_vec2 at = shot_info(world, shot).position;
            assert_that(at.y > 0 || fabsf(at.x) > 50, "case %d fell through", i);
        }
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_graze_is_one_gentle_hit_or_none) {
    const ta_vec2 diamond[] = {{500, 0}, {450, -50}, {500, -100}, {550, -50}};
    const ta_shape shapes[] = {ta_circle(vec(500, -40), 40), ta_polygon(diamond, 4),
                               ta_box(vec(500, -9), vec(600, 0)),
                               ta_segment(vec(500, -2), vec(600, -2), 2)};
    for (int i = 0; i < 4 * 81; i++) {
        int step = i / 4 - 40;
        double gap = step * abs(step) * 1e-5;
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        add_shape(world, shapes[i % 4]);
        ta_shot_id shot = launch(world, vec(0, 5 + gap), vec(700, 0), 5);
        assert_in_range(run_seconds(world, 1).count, gap < -0.01, gap < 0.001);
        assert_near(ta_length(shot_info(world, shot).velocity), 700, 0.01);
        assert_near(ta_angle_of(shot_info(world, shot).velocity), 5, 5);
        ta_world_destroy(world);
    }
}

MODEL_TEST(the_shallowest_approach_to_a_wire_does_not_cross_it) {
    random_source random = random_seeded(1);
    for (int i = 0; i < 300; i++) {
        float heading = random_float(&random, 0, 360);
        ta_vec2 along = ta_direction(heading), out = ta_direction(heading + 90);
        double sinking = random_magnitude(&random, 1e-4, 1),
               speed = random_magnitude(&random, 1, 900);
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        add_shape(world, ta_segment(ta_polar(-50, heading), ta_polar(4000, heading), 0));
        ta_vec2 velocity =
            vec(speed * along.x - sinking * out.x, speed * along.y - sinking * out.y);
        ta_shot_id shot = launch(world, vec(0.01 * out.x, 0.01 * out.y), velocity, 0);
        assert_in_range(run_seconds(world, 4).count, 0, 10);
        ta_vec2 at = shot_info(world, shot).position;
        assert_that(at.x * out.x + at.y * out.y > -0.002, "case %d crossed", i);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_point_aimed_at_the_tip_of_a_wedge_of_wires_comes_back_out) {
    random_source random = random_seeded(1);
    for (int i = 0; i < 600; i++) {
        ta_vec2 tip = random_point(&random, vec(0, 0), i % 2 ? 10000 : 0);
        float heading = random_float(&random, 0, 360), half = random_magnitude(&random, 1, 89);
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        for (int side = -1; side <= 1; side += 2) {
            ta_vec2 arm = ta_polar(3000, heading + (float)side * half);
            add_shape(world, ta_segment(tip, vec(tip.x + arm.x, tip.y + arm.y), 0));
        }
        ta_vec2 from = ta_polar(20, heading + half * random_float(&random, -0.9, 0.9));
        ta_shot_id shot =
            launch(world, vec(tip.x + from.x, tip.y + from.y), vec(-60 * from.x, -60 * from.y), 0);
        run_ticks(world, 20);
        ta_vec2 at = shot_info(world, shot).position;
        double off_axis = remainder(ta_angle_of(vec(at.x - tip.x, at.y - tip.y)) - heading, 360);
        assert_that(fabs(off_axis) <= half + 0.01, "case %d got out", i);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_wall_stops_a_shot_at_any_coordinates_and_speed) {
    const double places[] = {0, 1e4, -1e6, 1e8, -9e8};
    random_source random = random_seeded(1);
    for (int i = 0; i < 300; i++) {
        double x = places[i % 5], start = 1 + 1e-4 * fabs(x);
        ta_world *world = plain_world(model, 0, TA_STOP);
        ta_shape shapes[] = {ta_segment(vec(x, x - start), vec(x, x + start), 0),
                             ta_box(vec(x, x - start), vec(x, x + start)),
                             ta_circle(vec(x, x), (float)start / 2)};
        add_shape(world, shapes[i % 3]);
        launch(world, vec(x - start, x), vec(random_magnitude(&random, 10 * start, 1e9), 0), 0);
        event_log log = run_ticks(world, 20);
        assert_that(log.count == 1 && log.last.type == TA_EVENT_HIT, "case %d tunnelled", i);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_plane_through_a_far_point_is_as_exact_as_any) {
    ta_world *world = plain_world(model, 600, TA_BOUNCE);
    add_surface(world, ta_plane(vec(-9e8, 0), vec(0, 1e-30)), 0, 0);
    ta_shot_id shot = launch(world, vec(0, 10), vec(0, 0), 1);
    assert_int_equal(run_seconds(world, 1).count, 1);
    assert_vec_near(shot_info(world, shot).position, 0, 1, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(a_floor_that_reaches_far_away_is_as_exact_as_any) {
    const ta_shape floors[] = {ta_box(vec(-1e6, -1e6), vec(1e6, 0)),
                               ta_segment(vec(-1e6, 0), vec(1e6, 0), 0)};
    for (int i = 0; i < COUNT_OF(floors); i++) {
        ta_world *world = plain_world(model, 600, TA_BOUNCE);
        add_surface(world, floors[i], 0.5, 0);
        ta_shot_id shot = launch(world, vec(0, 10), vec(10, 0), 1);
        assert_in_range(run_seconds(world, 2).count, 4, 6);
        assert_vec_near(shot_info(world, shot).position, 20, 1, 0.01);
        ta_world_destroy(world);
    }
}

TEST(extreme_values_leave_every_shot_finite) {
    for (int seed = 0; seed < 300; seed++) {
        ta_world_def def = ta_world_defaults();
        const float rates[] = {1, 120, 100000};
        def.tick_hz = rates[seed % 3];
        world_editor editor =
            start_editor(&def, &(workload){game_style(), 3, 5, 4}, random_seeded(seed));
        editor.wild_share = 0.2f;
        for (int tick = 0; tick < 20; tick++) assert_sound_events(edit_and_tick(&editor, 4));
        ta_vec2 positions[256], velocities[256];
        ta_shot_arrays arrays = {COUNT_OF(positions), positions, velocities};
        for (int i = ta_read_shots(editor.world, 0.5f, &arrays) - 1; i >= 0; i--)
            assert_that(isfinite(ta_length(positions[i]) + ta_length(velocities[i])), "seed %d",
                        seed);
        ta_world_destroy(editor.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(shapes_of_no_size_act_as_points),
        model_tests(a_point_meets_a_point_or_a_wire_end_on_without_harm),
        model_tests(slivers_are_solid_from_both_sides),
        model_tests(coincident_colliders_bounce_and_bear_a_shot_as_one_does),
        model_tests(nothing_slips_into_the_crease_of_overlapping_or_touching_circles),
        model_tests(a_graze_is_one_gentle_hit_or_none),
        model_tests(the_shallowest_approach_to_a_wire_does_not_cross_it),
        model_tests(a_point_aimed_at_the_tip_of_a_wedge_of_wires_comes_back_out),
        model_tests(a_wall_stops_a_shot_at_any_coordinates_and_speed),
        model_tests(a_plane_through_a_far_point_is_as_exact_as_any),
        model_tests(a_floor_that_reaches_far_away_is_as_exact_as_any),
        cmocka_unit_test(extreme_values_leave_every_shot_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
