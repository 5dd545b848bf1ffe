/* Each statement of docs/models.md about the nine-ball experiment. */
#include "lab/nine_balls.h"
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VACUUM, AIR, HIGH_GRAVITY };
enum { AT_10, AT_20, AT_30, AT_40, AT_45, AT_50, AT_60, AT_70, AT_80 };

static const double radians_per_degree = 0.017453292519943295;

static nine_lab *start(nine_settings settings) {
    nine_lab *lab;
    assert_ok(nine_create(&settings, &lab));
    return lab;
}

static nine_lab *start_preset(int preset) { return start(nine_presets[preset].settings); }

static void run(nine_lab *lab, int steps) {
    for (int i = 0; i < steps; i++) assert_ok(nine_step(lab));
}

TEST(all_27_first_flights_match_the_reference) {
    FILE *file = fopen(LANDINGS_CSV, "r");
    char line[128];
    assert_non_null(fgets(line, sizeof line, file));
    for (int preset = 0; preset < NINE_PRESETS; preset++) {
        nine_lab *lab = start_preset(preset);
        for (int i = 0; i < NINE_BALLS; i++) {
            const nine_flight *flight = &lab->balls[i].flight;
            assert_non_null(fgets(line, sizeof line, file));
            assert_string_equal(strtok(line, ","), nine_presets[preset].name);
            assert_near(flight->angle, strtod(strtok(NULL, ","), NULL), 0);
            double range = strtod(strtok(NULL, ","), NULL);
            assert_near(flight->range, range, 0.02);
            assert_near(flight->seconds, strtod(strtok(NULL, ","), NULL), 0.0002);
            assert_near(flight->apex_height, strtod(strtok(NULL, ","), NULL), 0.02);
            if (preset != AIR) assert_near(flight->vacuum_range, range, 0.001);
            assert_false(flight->wall_first);
        }
        nine_destroy(lab);
    }
    fclose(file);
}

TEST(the_balls_leave_one_point_at_one_speed_and_land_where_the_table_says) {
    nine_lab *lab = start_preset(AIR);
    for (int i = 0; i < NINE_BALLS; i++) {
        assert_vec_near(lab->balls[i].position, 40, 16, 0);
        assert_near(ta_length(lab->balls[i].velocity), 320, 1e-4);
    }
    for (int step = 1; step <= 3 * NINE_TICK_HZ; step++) {
        run(lab, 1);
        for (const nine_ball *ball = lab->balls; ball < lab->balls + NINE_BALLS; ball++) {
            assert_int_equal(ball->bounces > 0, step > ball->flight.seconds * 120);
            if (ball->bounces == 0) assert_true(same_vec(ball->position, ball->path[step]));
        }
    }
    nine_destroy(lab);
}

TEST(in_a_vacuum_45_is_farthest_and_40_and_50_land_5_apart) {
    nine_lab *lab = start_preset(VACUUM);
    assert_int_equal(lab->farthest, AT_45);
    assert_near(lab->balls[AT_45].flight.range, 527.5, 0.05);
    assert_near(lab->balls[AT_45].flight.seconds, 2.33, 0.005);
    assert_near(lab->balls[AT_40].flight.range - lab->balls[AT_50].flight.range, 5, 0.5);
    nine_destroy(lab);
}

TEST(the_balls_end_up_sliding_between_the_walls_at_their_first_horizontal_speed) {
    nine_lab *lab = start_preset(VACUUM);
    run(lab, 60 * NINE_TICK_HZ);
    for (const nine_ball *ball = lab->balls; ball < lab->balls + NINE_BALLS; ball++) {
        double speed = 320 * cos(ball->flight.angle * radians_per_degree);
        assert_true(ball->sliding);
        assert_near(ball->position.y, 0, 0.01);
        assert_near(fabsf(ball->velocity.x), speed, 0.001);
        /* The centre runs to and fro over 888 px, starting 34 px along. */
        double travelled = 34 + speed * 60, along = fmod(travelled, 2 * 888);
        assert_int_equal(ball->wall_hits, (int)(travelled / 888));
        assert_near(ball->position.x, 6 + fmin(along, 2 * 888 - along), 0.25);
    }
    nine_destroy(lab);
}

TEST(air_shrinks_ranges_by_15_to_37_percent_and_40_beats_45) {
    nine_lab *lab = start_preset(AIR);
    double shrink[NINE_BALLS];
    for (int i = 0; i < NINE_BALLS; i++) {
        shrink[i] = 100 * (1 - lab->balls[i].flight.range / lab->balls[i].flight.vacuum_range);
    }
    assert_near(shrink[AT_10], 15, 0.5);
    assert_near(shrink[AT_60], 37, 0.5);
    for (int i = 0; i < NINE_BALLS; i++) {
        assert_true(shrink[i] >= shrink[AT_10] && shrink[i] <= shrink[AT_60]);
    }
    assert_int_equal(lab->farthest, AT_40);
    assert_near(lab->balls[AT_40].flight.range, 344.9, 0.05);
    assert_near(lab->balls[AT_45].flight.range, 341.5, 0.05);
    nine_destroy(lab);
}

TEST(in_air_descents_are_steeper_than_ascents_at_the_same_height) {
    nine_lab *lab = start_preset(AIR);
    for (const nine_ball *ball = lab->balls; ball < lab->balls + NINE_BALLS; ball++) {
        int step = 1;
        while (ball->path[step].y > NINE_LAUNCH_Y) step++;
        ta_vec2 still_above = vec_sub(ball->path[step - 1], ball->path[step - 2]);
        assert_true(-ta_angle_of(still_above) > ball->flight.angle);
    }
    nine_destroy(lab);
}

TEST(high_gravity_shrinks_arcs_2_5_times_but_for_the_launch_height) {
    nine_lab *low = start_preset(VACUUM), *high = start_preset(HIGH_GRAVITY);
    for (int i = 0; i < NINE_BALLS; i++) {
        double rise = low->balls[i].flight.apex_height - 16;
        assert_near(rise / (high->balls[i].flight.apex_height - 16), 2.5, 0.001);
    }
    const nine_flight *slow = &low->balls[AT_45].flight, *quick = &high->balls[AT_45].flight;
    assert_near(slow->range / quick->range, 2.40, 0.005);
    assert_near(slow->seconds / quick->seconds, 2.40, 0.005);
    nine_destroy(low);
    nine_destroy(high);
}

TEST(at_bounciness_0_a_ball_stops_bouncing_at_once) {
    nine_lab *lab = start((nine_settings){200, 320, 0, 0});
    for (int step = 0; step < 10 * NINE_TICK_HZ; step++) {
        run(lab, 1);
        for (const nine_ball *ball = lab->balls; ball < lab->balls + NINE_BALLS; ball++) {
            if (ball->bounces == 0) continue;
            assert_near(ball->position.y, 0, 0.01);
            assert_near(ball->velocity.y, 0, 0);
        }
    }
    for (int i = 0; i < NINE_BALLS; i++) assert_int_equal(lab->balls[i].bounces, 1);
    nine_destroy(lab);
}

/* Checks each ball's greatest height between a bounce and the next. */
static void check_rebound(float bounciness, int bounce, double share_of_apex) {
    nine_lab *lab = start((nine_settings){200, 320, 0, bounciness});
    float highest[NINE_BALLS] = {0};
    while (lab->balls[AT_80].bounces <= bounce) {
        run(lab, 1);
        for (int i = 0; i < NINE_BALLS; i++) {
            const nine_ball *ball = &lab->balls[i];
            if (ball->bounces == bounce) highest[i] = larger(highest[i], ball->position.y);
        }
    }
    for (int i = 0; i < NINE_BALLS; i++) {
        double rising = 320 * sin(lab->balls[i].flight.angle * radians_per_degree);
        double expected = (16 + rising * rising / 400) * share_of_apex;
        assert_near(highest[i], expected, 0.002 + expected * 0.001);
    }
    nine_destroy(lab);
}

TEST(at_bounciness_1_a_ball_returns_to_full_height) {
    check_rebound(1, 1, 1);
    check_rebound(1, 50, 1);
}

TEST(the_floor_scales_vertical_speed_by_the_bounciness) {
    check_rebound(0.65f, 1, pow(0.65, 2));
    check_rebound(0.65f, 2, pow(0.65, 4));
}

TEST(the_table_is_for_an_open_floor_and_says_when_a_wall_came_first) {
    nine_lab *lab = start((nine_settings){200, 450, 0, 0.65f});
    int walls = 0;
    for (const nine_ball *ball = lab->balls; ball < lab->balls + NINE_BALLS; ball++) {
        assert_near(ball->flight.range, ball->flight.vacuum_range, 0.02);
        assert_int_equal(ball->flight.wall_first, ball->flight.range > 900 - 40 - 6);
        walls += ball->flight.wall_first;
    }
    assert_int_equal(walls, 5);
    nine_destroy(lab);
}

TEST(the_best_angle_follows_the_formula_in_a_vacuum_and_sinks_with_drag) {
    nine_lab *lab = start_preset(VACUUM);
    double landing_speed = sqrt(320 * 320 + 2 * 200 * 16);
    assert_near(lab->curve.best.x, atan(320 / landing_speed) / radians_per_degree, 0.02);
    assert_near(lab->curve.best.y, 320 * landing_speed / 200, 0.02);
    for (int i = 1; i <= 10; i++) {
        ta_vec2 before = lab->curve.best;
        nine_destroy(lab);
        lab = start((nine_settings){200, 320, 0.005f * (float)i / 10, 0.65f});
        assert_true(lab->curve.best.x < before.x && lab->curve.best.y < before.y);
    }
    nine_destroy(lab);
}

TEST(at_every_corner_of_the_settings_all_balls_land_and_stay_in_the_box) {
    for (int corner = 0; corner < 16; corner++) {
        nine_settings settings = {corner & 1 ? 600 : 50, corner & 2 ? 600 : 100,
                                  corner & 4 ? 0.005f : 0, corner & 8 ? 1 : 0};
        nine_lab *lab = start(settings);
        run(lab, NINE_LONGEST_FLIGHT);
        for (const nine_ball *ball = lab->balls; ball < lab->balls + NINE_BALLS; ball++) {
            assert_true(ball->bounces > 0 && ball->flight.apex_height > 16);
            assert_true(rect_contains(rect_of(5.99f, -0.01f, 894.01f, 3700), ball->position));
            /* The table shows tenths of a pixel below 1,000, and whole pixels from there. */
            double half_a_place = ball->flight.range < 1000 ? 0.05 : 0.5;
            if (settings.drag > 0) continue;
            assert_near(ball->flight.range, ball->flight.vacuum_range, half_a_place);
        }
        nine_destroy(lab);
    }
}

TEST(a_setting_outside_its_range_is_refused) {
    nine_lab *lab;
    assert_status(nine_create(&(nine_settings){49, 320, 0, 1}, &lab), TA_ERROR_GRAVITY);
    assert_status(nine_create(&(nine_settings){200, NAN, 0, 1}, &lab), TA_ERROR_SPEED);
    assert_status(nine_create(&(nine_settings){200, 320, 0.0051f, 1}, &lab), TA_ERROR_DRAG);
    assert_status(nine_create(&(nine_settings){200, 320, 0, -0.1f}, &lab), TA_ERROR_RESTITUTION);
    assert_null(lab);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_27_first_flights_match_the_reference),
        cmocka_unit_test(the_balls_leave_one_point_at_one_speed_and_land_where_the_table_says),
        cmocka_unit_test(in_a_vacuum_45_is_farthest_and_40_and_50_land_5_apart),
        cmocka_unit_test(
            the_balls_end_up_sliding_between_the_walls_at_their_first_horizontal_speed),
        cmocka_unit_test(air_shrinks_ranges_by_15_to_37_percent_and_40_beats_45),
        cmocka_unit_test(in_air_descents_are_steeper_than_ascents_at_the_same_height),
        cmocka_unit_test(high_gravity_shrinks_arcs_2_5_times_but_for_the_launch_height),
        cmocka_unit_test(at_bounciness_0_a_ball_stops_bouncing_at_once),
        cmocka_unit_test(at_bounciness_1_a_ball_returns_to_full_height),
        cmocka_unit_test(the_floor_scales_vertical_speed_by_the_bounciness),
        cmocka_unit_test(the_table_is_for_an_open_floor_and_says_when_a_wall_came_first),
        cmocka_unit_test(the_best_angle_follows_the_formula_in_a_vacuum_and_sinks_with_drag),
        cmocka_unit_test(at_every_corner_of_the_settings_all_balls_land_and_stay_in_the_box),
        cmocka_unit_test(a_setting_outside_its_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
