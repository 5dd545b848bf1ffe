/* The Experiment against closed forms, and its rules for runs, targets and endless flights. */
#include "lab/experiment.h"
#include "lab/readings.h"
#include "random_setup.h"
#include "support/check.h"

#include <math.h>

static const double pi = 3.141592653589793, g = 9.81;
static experiment lab;
static const trajectory *const flight = &lab.flights[0];

#define assert_close(actual, expected) assert_near(actual, expected, 2e-5 * fabs(expected))

/* A baseball on Earth. */
static experiment_setup throw_of(float speed, float angle, float height, bool air) {
    experiment_setup setup = setup_defaults();
    setup.values[SETUP_SPEED] = speed;
    setup.values[SETUP_ANGLE] = angle;
    setup.values[SETUP_HEIGHT] = height;
    setup.values[SETUP_AIR] = air;
    return setup;
}

static void fly(experiment_setup setup) { assert_ok(experiment_set(&lab, &setup)); }

static experiment_setup with(experiment_setup setup, int value, float number) {
    setup.values[value] = number;
    return setup;
}

static double baseball_drag(void) { return 1.225 * 0.35 * pi * 0.037 * 0.037 / (2 * 0.145); }

TEST(without_air_every_angle_gives_galileos_parabola) {
    for (int angle = -90; angle <= 90; angle += 15) {
        fly(throw_of(30, (float)angle, 40, false));
        double across = 30 * cos(angle * pi / 180), up = 30 * sin(angle * pi / 180);
        double seconds = (up + sqrt(up * up + 2 * g * 40)) / g;
        assert_int_equal(flight->end, TRAJECTORY_LANDS);
        assert_close(flight->last.seconds, seconds);
        assert_near(flight->last.position.x, across * seconds, 0.001);
        assert_close(flight->apex.position.y, 40 + (up > 0 ? up * up / (2 * g) : 0));
        instant midway = trajectory_at(flight, 0.377f * flight->last.seconds);
        assert_close(reading(flight, &midway, QUANTITY_ENERGY), 0.145 * (450 + g * 40));
    }
}

TEST(a_drop_in_air_follows_the_hyperbolic_tangent) {
    fly(throw_of(0, 45, 100, true));
    double terminal = sqrt(g / baseball_drag());
    assert_close(terminal_speed(&flight->launch), terminal);
    assert_close(flight->last.seconds, terminal / g * acosh(exp(100 * baseball_drag())));
    instant when = trajectory_at(flight, 3);
    assert_close(when.velocity.y, -terminal * tanh(3 * g / terminal));
    assert_close(when.position.y, 100 - log(cosh(3 * g / terminal)) / baseball_drag());
}

TEST(a_throw_straight_up_in_air_peaks_as_the_formula_says) {
    fly(throw_of(300, 90, 0, true));
    double terminal = sqrt(g / baseball_drag());
    assert_close(flight->apex.seconds, terminal / g * atan(300 / terminal));
    assert_close(flight->apex.position.y, log1p(pow(300 / terminal, 2)) / (2 * baseball_drag()));
    assert_close(lab.vacuum.apex.position.y, 300 * 300 / (2 * g));
}

TEST(with_no_gravity_the_wind_alone_carries_it_and_it_never_lands) {
    fly(with(with(throw_of(0, 0, 5, true), SETUP_GRAVITY, 0), SETUP_WIND, -20));
    assert_int_equal(flight->end, TRAJECTORY_NEVER_LANDS);
    assert_near(flight->last.seconds, 10, 0);
    double slowing = 1 + baseball_drag() * 20 * 10;
    assert_close(flight->last.velocity.x, -20 + 20 / slowing);
    assert_close(flight->last.position.x, -200 + log(slowing) / baseball_drag());
}

TEST(with_no_gravity_a_throw_downwards_lands) {
    fly(with(throw_of(2, -30, 100, false), SETUP_GRAVITY, 0));
    assert_int_equal(flight->end, TRAJECTORY_LANDS);
    assert_close(flight->last.seconds, 100.0);
}

TEST(a_flight_of_over_an_hour_is_cut_short_and_says_so) {
    fly(with(throw_of(300, 80, 0, false), SETUP_GRAVITY, 0.1f));
    assert_int_equal(flight->end, TRAJECTORY_STILL_FLYING);
    assert_near(flight->last.seconds, 3600, 0);
    assert_near(experiment_dot_seconds(&lab), 10, 1e-9);
}

TEST(from_the_ground_a_level_or_downward_throw_lands_at_once) {
    for (int angle = -90; angle <= 0; angle += 45) {
        for (int speed = 0; speed <= 300; speed += 150) {
            fly(throw_of((float)speed, (float)angle, 0, true));
            assert_int_equal(flight->end, TRAJECTORY_LANDS);
            assert_near(flight->last.seconds, 0, 0);
            assert_vec_near(flight->last.position, 0, 0, 0);
        }
    }
}

TEST(two_objects_land_together_only_without_air) {
    fly(with(throw_of(0, 0, 50, false), SETUP_SECOND, 1));
    assert_close(lab.flights[0].last.seconds, sqrt(100 / g));
    assert_close(lab.flights[1].last.seconds, sqrt(100 / g));
    fly(with(throw_of(0, 0, 50, true), SETUP_SECOND, 1));
    double tennis_drag = 1.225 * 0.55 * pi * 0.0335 * 0.0335 / (2 * 0.058);
    assert_close(experiment_seconds(&lab), acosh(exp(50 * tennis_drag)) / sqrt(g * tennis_drag));
}

TEST(the_target_is_hit_only_within_its_radius) {
    experiment_setup setup = with(throw_of(20, 45, 0, false), SETUP_TARGET_X, (float)(200 / g));
    float apex = (float)(100 / g);
    fly(with(setup, SETUP_TARGET_Y, apex + 4));
    assert_near(experiment_miss(&lab, 0), 4 - 1.5, 0.001);
    assert_string_equal(experiment_miss_label(&lab, 0).text, "2.50");
    fly(with(setup, SETUP_TARGET_Y, apex + 1.501f));
    assert_string_equal(experiment_miss_label(&lab, 0).text, "0.01");
    fly(with(setup, SETUP_TARGET_Y, apex + 1.499f));
    assert_near(experiment_miss(&lab, 0), 0, 0);
    fly(with(setup, SETUP_TARGET_X, 50));
    assert_near(experiment_miss(&lab, 0), 50 - 400 / g - 1.5, 0.001);
}

TEST(no_instant_is_nearer_the_target_than_the_one_found) {
    for (int seed = 1; seed <= 200; seed++) {
        fly(random_setup(seed));
        ta_vec2 point = vec_lerp(flight->extent.min, flight->extent.max, (float)(seed % 7) / 6);
        float found = ta_length(vec_sub(trajectory_nearest(flight, point).position, point));
        float slack = 1e-4f * ta_length(vec_sub(flight->extent.max, flight->extent.min));
        for (int i = 0; i <= 500; i++) {
            instant when = trajectory_at(flight, flight->last.seconds * (float)i / 500);
            assert_that(ta_length(vec_sub(when.position, point)) >= found - slack, "seed %d", seed);
        }
    }
}

TEST(the_newest_paths_are_kept) {
    experiment_forget_runs(&lab);
    for (int run = 1; run <= EXPERIMENT_KEPT + 3; run++) {
        fly(throw_of((float)run, 45, 0, false));
        experiment_launch(&lab);
    }
    assert_int_equal(lab.kept_count, EXPERIMENT_KEPT);
    for (int i = 0; i < EXPERIMENT_KEPT; i++) {
        const kept_path *path = &lab.kept[i];
        assert_int_equal(path->run, i + 4);
        assert_close(path->points[path->count - 1].x, path->run * path->run / g);
    }
}

TEST(every_object_can_be_flown_in_every_place) {
    for (const everyday_object *object = everyday_objects; object->name; object++) {
        for (const place *where = places; where->name; where++) {
            experiment_setup setup = throw_of(300, 60, 100, true);
            setup = with(with(setup, SETUP_GRAVITY, where->gravity), SETUP_DENSITY, where->density);
            setup = with(with(setup, SETUP_MASS, object->mass), SETUP_DIAMETER, object->diameter);
            fly(with(setup, SETUP_DRAG_COEFFICIENT, object->drag_coefficient));
            assert_string_equal(setup_object_name(&lab.setup, 0), object->name);
            assert_int_equal(flight->end == TRAJECTORY_LANDS, where->gravity > 0);
        }
    }
}

TEST(a_set_up_that_cannot_be_flown_changes_nothing) {
    experiment_setup good = throw_of(20, 45, 0, true);
    fly(good);
    experiment_setup bad[] = {with(good, SETUP_SPEED, NAN), with(good, SETUP_ANGLE, 91),
                              with(with(good, SETUP_MASS, 0.001f), SETUP_DIAMETER, 10)};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_non_null(setup_problem(&bad[i]));
        assert_int_not_equal(experiment_set(&lab, &bad[i]), TA_OK);
        assert_memory_equal(&lab.setup, &good, sizeof good);
    }
}

TEST(readings_show_four_digits_of_the_largest_value) {
    fly(with(throw_of(300, 45, 0, false), SETUP_GRAVITY, 1.62f));
    assert_string_equal(reading_label(flight, &flight->last, QUANTITY_X).text, "55560");
    assert_string_equal(reading_label(flight, &flight->last, QUANTITY_VY).text, "−212.1");
    assert_string_equal(reading_label(flight, &flight->apex, QUANTITY_VY).text, "0.0");
    fly(with(throw_of(300, 45, 0, false), SETUP_MASS, 10000));
    assert_string_equal(reading_label(flight, &flight->apex, QUANTITY_KINETIC).text, "2.250e8");
    fly(with(throw_of(3, 45, 0, false), SETUP_MASS, 0.0005f));
    assert_string_equal(reading_label(flight, &flight->apex, QUANTITY_KINETIC).text, "0.001125");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_air_every_angle_gives_galileos_parabola),
        cmocka_unit_test(a_drop_in_air_follows_the_hyperbolic_tangent),
        cmocka_unit_test(a_throw_straight_up_in_air_peaks_as_the_formula_says),
        cmocka_unit_test(with_no_gravity_the_wind_alone_carries_it_and_it_never_lands),
        cmocka_unit_test(with_no_gravity_a_throw_downwards_lands),
        cmocka_unit_test(a_flight_of_over_an_hour_is_cut_short_and_says_so),
        cmocka_unit_test(from_the_ground_a_level_or_downward_throw_lands_at_once),
        cmocka_unit_test(two_objects_land_together_only_without_air),
        cmocka_unit_test(the_target_is_hit_only_within_its_radius),
        cmocka_unit_test(no_instant_is_nearer_the_target_than_the_one_found),
        cmocka_unit_test(the_newest_paths_are_kept),
        cmocka_unit_test(every_object_can_be_flown_in_every_place),
        cmocka_unit_test(a_set_up_that_cannot_be_flown_changes_nothing),
        cmocka_unit_test(readings_show_four_digits_of_the_largest_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
