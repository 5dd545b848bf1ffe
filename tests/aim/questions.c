/* The four questions, against reference values and the formulas of flight in a vacuum. */
#include "aim/aiming.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The low (-1) or high (+1) angle through a point, under a gravity of 200. */
static double vacuum_angle(double speed, double x, double y, int arc) {
    double square = speed * speed;
    return atan2(square + arc * sqrt(square * square - 200 * (200 * x * x + 2 * y * square)),
                 200 * x) /
           DEGREE;
}

TEST(every_reference_row_matches) {
    FILE *file = fopen(SOURCE_DIR "/tests/reference/arcade-aim.csv", "r");
    assert_non_null(file);
    char line[128];
    assert_non_null(fgets(line, sizeof line, file));
    int rows = 0;
    for (int index = 0; fgets(line, sizeof line, file); rows++) {
        char *rest = line;
        double given[5]; /* speed, wind, and the target's x, y and vx */
        for (int i = 0; i < 5; i++) given[i] = strtod(rest + (i > 0), &rest);
        ta_world_def world_def = ta_world_defaults();
        world_def.weather.wind.x = (float)given[1];
        ta_world *world = create_world(&world_def);
        ta_aim_def def = aim_at(given[2], given[3]);
        def.target.velocity.x = (float)given[4];
        ta_aim_result result = angles_for(world, def, given[0]);
        bool reachable = strncmp(rest, ",ok,", 4) == 0;
        assert_int_equal(result.count, reachable ? 2 : 0);
        if (reachable) {
            assert_near(result.solutions[index].angle, strtod(rest + 4, &rest), 0.01);
            assert_near(result.solutions[index].seconds, strtod(rest + 1, &rest), 2e-4);
            index = 1 - index;
        }
        ta_world_destroy(world);
    }
    fclose(file);
    assert_int_equal(rows, 13);
}

TEST(two_arcs_are_told_apart_until_they_merge) {
    ta_world *world = vacuum();
    for (int halvings = 0; halvings < 13; halvings++) {
        double x = 512 - 256.0 / (1 << halvings); /* at last the arcs are 0.9 degrees apart */
        ta_aim_result result = angles_for(world, aim_at(x, 0), 320);
        assert_int_equal(result.count, 2);
        assert_near(result.solutions[0].angle, vacuum_angle(320, x, 0, -1), 0.02);
        assert_near(result.solutions[1].angle, vacuum_angle(320, x, 0, 1), 0.02);
    }
    assert_int_equal(angles_for(world, aim_at(512.1, 0), 320).outcome, TA_AIM_UNREACHABLE);
    ta_world_destroy(world);
}

/* Some of these fall on the edges between the cells that the solver searches one by one. */
TEST(no_solution_is_given_twice) {
    ta_world_def def = air_def();
    def.kind.drag = 0.004f;
    ta_world *world = create_world(&def);
    for (int tenths = 0; tenths < 900; tenths += 2) {
        ta_shot_def shot = {.velocity = ta_polar(320, (float)tenths / 10 + 0.001f)};
        ta_vec2 to = ta_preview(world, &shot, NULL, 30 + tenths / 3, NULL, 0).shot.position;
        assert_in_range(angles_for(world, aim_at(to.x, to.y), 320).count, 1, 2);
    }
    ta_world_destroy(world);
    def = air_def();
    world = create_world(&def);
    assert_int_equal(angles_for(world, aim_at(255.757233, -9.4713707), 320).count, 2);
    ta_world_destroy(world);
}

/* A target dives past the muzzle, faster than the shot. In the frame that falls with the shots it
 * goes down, turns and comes back up, so it crosses their ring four times, twice very early. */
TEST(a_target_that_rushes_by_the_muzzle_is_met_each_time) {
    ta_world *world = plain_world(TA_BALLISTIC, 480, TA_STOP);
    for (int dive = 270; dive <= 290; dive += 2) {
        ta_aim_def def = aim_at(0.5, 2);
        def.target.velocity.y = (float)-dive;
        ta_aim_result result = angles_for(world, def, 210);
        assert_int_equal(result.count, 4);
        assert_true(all_hit_when_launched(world, &def, &result));
    }
    ta_world_destroy(world);
}

TEST(a_target_nearly_overhead_has_two_close_arcs_and_one_overhead_has_one) {
    ta_world *world = vacuum();
    ta_aim_result result = angles_for(world, aim_at(1, 200), 320);
    assert_int_equal(result.count, 2);
    assert_near(result.solutions[0].angle, vacuum_angle(320, 1, 200, -1), 0.002);
    assert_near(result.solutions[1].angle, vacuum_angle(320, 1, 200, 1), 0.002);
    result = angles_for(world, aim_at(0, 200), 320);
    assert_int_equal(result.count, 1);
    assert_near(result.solutions[0].angle, 90, 0.002);
    assert_near(result.solutions[0].seconds, (320 - sqrt(320 * 320 - 400 * 200)) / 200, 1e-4);
    ta_world_destroy(world);
}

TEST(a_scene_in_metres_is_solved_as_finely_for_its_size) {
    ta_world *world = plain_world(TA_BALLISTIC, 9.81, TA_STOP);
    ta_aim_result result = least_speed_for(world, aim_at(2, 0));
    assert_near(result.solutions[0].speed, sqrt(9.81 * 2), 2e-4);
    assert_int_equal(angles_for(world, aim_at(2.01, 0), sqrt(9.81 * 2)).count, 0);
    ta_world_destroy(world);
}

TEST(every_angle_gives_its_speed_at_every_scale) {
    ta_world *world = vacuum();
    for (int x = 5; x <= 5000; x *= 10)
        for (int angle = 1; angle <= 86; angle++) {
            ta_aim_def def = aim_at(x, 0);
            ta_aim_result result = speeds_for(world, def, angle);
            assert_that(result.count == 1, "%d px at %d degrees", x, angle);
            assert_near(result.solutions[0].speed / sqrt(200 * x / sin(2 * angle * DEGREE)), 1,
                        3e-4);
            assert_near(result.solutions[0].angle, angle, 0.006);
            assert_true(all_hit_when_launched(world, &def, &result));
        }
    ta_world_destroy(world);
}

MODEL_TEST(long_flights_hit_in_spite_of_rounding) {
    random_source random = random_seeded(710);
    ta_world *world = plain_world(model, 200, TA_STOP);
    for (int i = 0; i < 50; i++) {
        float x = random_float(&random, 2000, 16000);
        ta_aim_def def = aim_at(x, random_float(&random, -900, 0));
        ta_aim_result result = angles_for(world, def, 2000);
        assert_int_equal(result.count, 2);
        assert_near(result.solutions[1].speed, 2000, 1);
        assert_that(all_hit_when_launched(world, &def, &result), "problem %d", i);
    }
    ta_world_destroy(world);
}

TEST(an_angle_that_points_under_the_target_has_no_speed) {
    ta_world *world = vacuum();
    ta_aim_def def = aim_at(300, 300);
    def.max_speed = 1e6f;
    ta_aim_result result = speeds_for(world, def, 30 - 720);
    assert_int_equal(result.outcome, TA_AIM_UNREACHABLE);
    assert_int_equal(result.best, -1);
    assert_near(result.closest_distance, 300 * sqrt(2) * sin(15 * DEGREE), 0.05);
    assert_near(result.closest.angle, 30, 0);
    ta_world_destroy(world);
}

TEST(the_least_speed_follows_the_formula) {
    random_source random = random_seeded(711);
    ta_world *world = vacuum();
    for (int i = 0; i < 40; i++) {
        ta_vec2 to = random_vector(&random, 20, 1500);
        ta_aim_def def = aim_at(to.x, to.y);
        ta_aim_result result = least_speed_for(world, def);
        assert_int_equal(result.count, 1);
        assert_near(result.solutions[0].speed, sqrt(200.0 * (to.y + ta_length(to))), 0.03);
        if (to.y > -0.9 * ta_length(to))
            assert_near(result.solutions[0].angle, 90 - atan2f(to.x, to.y) / DEGREE / 2, 0.05);
        assert_true(all_hit_when_launched(world, &def, &result));
    }
    assert_near(least_speed_for(world, aim_at(0, -100)).solutions[0].speed, 0, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(nothing_slower_than_the_least_speed_reaches) {
    random_source random = random_seeded(712);
    for (int i = 0; i < 400; i++) {
        ta_world_def world_def = air_def();
        world_def.kind.model = model;
        world_def.kind.retention = 0.8f;
        world_def.weather.wind = world_def.weather.air_velocity = random_vector(&random, 0, 80);
        ta_world *world = create_world(&world_def);
        float x = random_float(&random, 200, 600);
        ta_aim_def def = aim_at(x, random_float(&random, 0, 200));
        def.target.velocity = random_vector(&random, 0, 40);
        def.shot.velocity = random_vector(&random, 0, 40);
        ta_aim_result result = least_speed_for(world, def);
        assert_int_equal(angles_for(world, def, result.solutions[0].speed * 0.9995).count, 0);
        /* Just above it the two arcs are about a degree apart, and neither may hide the other. */
        for (int step = 1; step <= 10; step++) {
            double speed = result.solutions[0].speed * (1 + 1e-4 * step);
            assert_that(angles_for(world, def, speed).count == 2, "problem %d, step %d", i, step);
        }
        assert_true(all_hit_when_launched(world, &def, &result));
        def.max_speed = result.solutions[0].speed * 0.9f;
        assert_int_equal(least_speed_for(world, def).outcome, TA_AIM_UNREACHABLE);
        ta_world_destroy(world);
    }
}

TEST(the_farthest_shot_follows_the_formula_on_either_side) {
    ta_world *world = vacuum();
    /* The last height is so near the ceiling of 256 that only a few degrees reach it. */
    const double heights[] = {-900, -100, 0, 100, 255.5};
    for (int i = 0; i < COUNT_OF(heights); i++)
        for (int side = -1; side <= 1; side += 2) {
            ta_aim_result result = farthest_for(world, aim_at(side, heights[i]), 320);
            double impact = sqrt(320 * 320 - 400 * heights[i]);
            assert_int_equal(result.outcome, TA_AIM_OK);
            assert_near(result.range, 320 * impact / 200, 0.05);
            assert_near(result.solutions[0].angle, atan2(320, side * impact) / DEGREE, 0.02);
        }
    ta_aim_result result = farthest_for(world, aim_at(0, 300), 320);
    assert_int_equal(result.outcome, TA_AIM_UNREACHABLE);
    assert_near(result.closest_distance, 300 - 256, 0.02);
    ta_world_destroy(world);
}

MODEL_TEST(no_angle_lands_beyond_the_farthest) {
    for (int wind = -150; wind <= 450; wind += 200) {
        ta_world_def world_def = air_def();
        world_def.kind.model = model;
        world_def.weather.wind.x = world_def.weather.air_velocity.x = (float)wind;
        ta_world *world = create_world(&world_def);
        add_shape(world, floor_plane());
        ta_aim_def def = aim_at(0, 0);
        def.shot.position.y = 16;
        ta_aim_result result = farthest_for(world, def, 320);
        assert_int_equal(result.outcome, TA_AIM_OK);
        double longest = 0;
        for (int tenths = 0; tenths < 1800; tenths++) {
            ta_shot_def shot = shot_of(&def, 320, tenths / 10.0);
            longest = fmax(longest, ta_preview(world, &shot, NULL, 999, NULL, 0).shot.position.x);
        }
        assert_near(result.range, longest, 0.05);
        ta_world_destroy(world);
    }
}

MODEL_TEST(without_gravity_a_target_is_led_in_a_straight_line) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    ta_aim_def def = aim_at(400, 0);
    def.target.velocity = vec(0, 350);
    def.shot.velocity = vec(0, 50);
    ta_aim_result result = angles_for(world, def, 500);
    assert_int_equal(result.count, 1);
    assert_near(result.solutions[0].angle, asin(0.6) / DEGREE, 0.002);
    assert_near(result.solutions[0].seconds, 1, 1e-4);
    assert_near(least_speed_for(world, aim_at(300, 0)).solutions[0].speed, 300.0 / 30, 0.01);
    result = angles_for(world, def, 180); /* too slow: the best is to run beside it */
    assert_int_equal(result.outcome, TA_AIM_UNREACHABLE);
    assert_near(result.closest_distance, 400 * sqrt(1 - 0.6 * 0.6), 0.02);
    ta_world_destroy(world);
}

TEST(turning_gravity_turns_every_answer) {
    ta_world_def def = air_def();
    ta_world *world = create_world(&def);
    ta_aim_result upright = angles_for(world, aim_at(250, 30), 320);
    ta_aim_result farthest = farthest_for(world, aim_at(250, 30), 320);
    set_gravity(world, vec(0, 200));
    ta_aim_result mirrored = angles_for(world, aim_at(250, -30), 320);
    assert_near(farthest_for(world, aim_at(0, -30), 320).solutions[0].angle,
                -farthest.solutions[0].angle, 0.02);
    set_gravity(world, vec(200, 0));
    ta_aim_result turned = angles_for(world, aim_at(-30, 250), 320);
    assert_near(farthest_for(world, aim_at(-30, 250), 320).range, farthest.range, 0.01);
    for (int i = 0; i < 2; i++) {
        assert_near(mirrored.solutions[i].angle, -upright.solutions[i].angle, 0.005);
        assert_near(turned.solutions[i].angle, upright.solutions[i].angle + 90, 0.005);
    }
    ta_world_destroy(world);
}

TEST(the_closest_approach_is_to_the_envelope) {
    ta_world *world = vacuum();
    for (int degrees = -20; degrees <= 200; degrees += 10) {
        ta_vec2 to = ta_polar(900, (float)degrees);
        double nearest = INFINITY;
        for (int tenths = -12000; tenths <= 12000; tenths++) {
            double x = tenths / 10.0;
            nearest = fmin(nearest, hypot(x - to.x, 256 - x * x / 1024 - to.y));
        }
        ta_aim_result result = angles_for(world, aim_at(to.x, to.y), 320);
        assert_int_equal(result.count, 0);
        assert_near(result.closest_distance, nearest, 0.02);
    }
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_row_matches),
        cmocka_unit_test(two_arcs_are_told_apart_until_they_merge),
        cmocka_unit_test(no_solution_is_given_twice),
        cmocka_unit_test(a_target_that_rushes_by_the_muzzle_is_met_each_time),
        cmocka_unit_test(a_target_nearly_overhead_has_two_close_arcs_and_one_overhead_has_one),
        cmocka_unit_test(a_scene_in_metres_is_solved_as_finely_for_its_size),
        cmocka_unit_test(every_angle_gives_its_speed_at_every_scale),
        model_tests(long_flights_hit_in_spite_of_rounding),
        cmocka_unit_test(an_angle_that_points_under_the_target_has_no_speed),
        cmocka_unit_test(the_least_speed_follows_the_formula),
        model_tests(nothing_slower_than_the_least_speed_reaches),
        cmocka_unit_test(the_farthest_shot_follows_the_formula_on_either_side),
        model_tests(no_angle_lands_beyond_the_farthest),
        model_tests(without_gravity_a_target_is_led_in_a_straight_line),
        cmocka_unit_test(turning_gravity_turns_every_answer),
        cmocka_unit_test(the_closest_approach_is_to_the_envelope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
