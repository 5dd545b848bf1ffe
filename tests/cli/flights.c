/* truearc shot, lab and volley, against reference values and formulas. */
#include "cli/reference.h"

#include <math.h>

static const double DEGREE = M_PI / 180;

static void assert_landing(json_t *flight, const reference_row *row) {
    assert_near(number_at(flight, "range"), row->number[2], 0.02);
    assert_near(number_at(flight, "time"), row->number[3], 0.0002);
    assert_near(number_at(flight, "apex_height"), row->number[4], 0.02);
}

TEST(lab_and_shot_match_all_27_landings) {
    static const char *const MODELS[] = {"", "--drag 0.0015", "--gravity 500"};
    reference_row rows[32];
    assert_int_equal(read_reference(SOURCE_DIR "/tests/reference/landings.csv", rows, 32), 27);
    for (int preset = 0; preset < 3; preset++) {
        const reference_row *nine = &rows[9 * preset];
        json_t *lab = shell_json("truearc lab --preset %s --format json", nine->text[0]);
        assert_int_equal(json_array_size(value_at(lab, "balls")), 9);
        for (int i = 0; i < 9; i++) {
            json_t *ball = json_array_get(value_at(lab, "balls"), (size_t)i);
            assert_near(number_at(ball, "angle"), nine[i].number[1], 0);
            assert_landing(ball, &nine[i]);
        }
        for (int i = 0; i < 9; i++)
            assert_landing(shell_json("truearc shot --model ballistic --speed 320 --height 16 "
                                      "--angle %s %s --format json",
                                      nine[i].text[1], MODELS[preset]),
                           &nine[i]);
    }
}

TEST(lab_options_override_the_preset_in_any_order) {
    shell_ok("truearc lab --drag 0.0015 --gravity 500 >a; "
             "truearc lab --gravity 500 --preset air | cmp a");
    shell_ok("truearc lab --drag 0.005 --speed 600 --gravity 50 --bounciness 1");
}

TEST(lab_gives_the_state_after_its_seconds) {
    json_t *lab = shell_json("truearc lab --seconds 0.5 --format json");
    assert_near(number_at(lab, "balls.4.bounces"), 0, 0);
    assert_near(number_at(lab, "balls.4.position.0"), 40 + 160 * cos(45 * DEGREE), 0.01);
    assert_near(number_at(lab, "balls.4.velocity.1"), 320 * sin(45 * DEGREE) - 100, 0.01);
    lab = shell_json("truearc lab --bounciness 0 --seconds 4 --format json");
    assert_near(number_at(lab, "balls.8.bounces"), 1, 0);
    assert_near(number_at(lab, "balls.8.velocity.1"), 0, 0.001);
}

TEST(an_arcade_shot_follows_the_four_steps) {
    double x = 0, y = 25, apex = y, time = 0, dt = 1.0 / 60, keep = pow(0.9, dt);
    double vx = 800 * cos(45 * DEGREE), vy = 800 * sin(45 * DEGREE);
    while (y > 0) {
        vx = (vx + 150 * dt) * keep;
        vy = (vy - 780 * dt) * keep;
        x += vx * dt;
        y += vy * dt;
        time += dt;
        apex = fmax(apex, y);
    }
    json_t *shot = shell_json("truearc shot --speed 800 --angle 45 --height 25 --wind 150 "
                              "--retention 0.9 --tick-hz 60 --format json");
    assert_near(number_at(shot, "range"), x - y / vy * vx, 0.02);
    assert_near(number_at(shot, "time"), time - y / vy, 2e-5);
    assert_near(number_at(shot, "apex_height"), apex, 0.01);
    assert_near(number_at(shot, "impact_velocity.0"), vx, 0.01);
    assert_near(number_at(shot, "impact_velocity.1"), vy, 0.01);
}

TEST(a_ballistic_apex_is_found_within_its_tick) {
    json_t *shot = shell_json("truearc shot --model ballistic --speed 50 --angle 90 --tick-hz 1 "
                              "--format json");
    assert_near(number_at(shot, "apex_height"), 50.0 * 50 / 400, 1e-4);
    assert_near(number_at(shot, "time"), 0.5, 1e-5);
}

TEST(a_dropped_shot_takes_the_speed_of_the_air) {
    json_t *shot = shell_json("truearc shot --model ballistic --speed 0 --angle 0 --height 5000 "
                              "--drag 0.02 --air-velocity -30 --format json");
    assert_near(number_at(shot, "impact_velocity.0"), -30, 0.01);
    assert_near(number_at(shot, "impact_velocity.1"), -sqrt(200 / 0.02), 0.01);
    assert_near(number_at(shot, "apex_height"), 5000, 0);
}

TEST(a_shot_into_the_floor_lands_at_once) {
    json_t *shot = shell_json("truearc shot --speed 100 --angle -30 --format json");
    assert_near(number_at(shot, "range"), 0, 0);
    assert_near(number_at(shot, "time"), 0, 0);
}

TEST(the_path_lists_the_launch_each_tick_and_the_landing) {
    const char *drop = "truearc shot --model ballistic --speed 10 --angle 0 --height 156.25 "
                       "--tick-hz 2 --path";
    assert_string_equal(shell_ok("%s --format csv", drop),
                        "tick,time,position_x,position_y,velocity_x,velocity_y\n"
                        "0,0,0,156.25,10,0\n"
                        "1,0.5,5,131.25,10,-100\n"
                        "2,1,10,56.25,10,-200\n"
                        "3,1.25,12.5,0,10,-250\n");
    assert_near(number_at(shell_json("%s --format json", drop), "path.2.position.1"), 56.25, 0);
}

TEST(a_flight_that_never_lands_says_so) {
    assert_refused(1, "--gravity", "truearc shot --speed 10 --angle 45 --gravity 0");
    assert_refused(1, "--seconds", "truearc shot --speed 800 --angle 90 --seconds 1 --path");
    assert_refused(1, "never lands", "truearc shot --speed 1e8 --angle 45 --plot never.png");
    shell_ok("test ! -e never.png");
}

TEST(a_volley_reports_the_work_that_it_did) {
    json_t *volley = shell_json("truearc volley --shots 5e3 --seconds 0.05 --threads 2 "
                                "--backend scalar --format json");
    assert_string_equal(text_at(volley, "backend"), "scalar");
    assert_true(number_at(volley, "hits") > 0 && number_at(volley, "seconds") >= 0.05);
    double each = 1e9 * number_at(volley, "seconds") / number_at(volley, "ticks") / 5000;
    assert_near(number_at(volley, "ns_per_shot_tick") / each, 1, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lab_and_shot_match_all_27_landings),
        cmocka_unit_test(lab_options_override_the_preset_in_any_order),
        cmocka_unit_test(lab_gives_the_state_after_its_seconds),
        cmocka_unit_test(an_arcade_shot_follows_the_four_steps),
        cmocka_unit_test(a_ballistic_apex_is_found_within_its_tick),
        cmocka_unit_test(a_dropped_shot_takes_the_speed_of_the_air),
        cmocka_unit_test(a_shot_into_the_floor_lands_at_once),
        cmocka_unit_test(the_path_lists_the_launch_each_tick_and_the_landing),
        cmocka_unit_test(a_flight_that_never_lands_says_so),
        cmocka_unit_test(a_volley_reports_the_work_that_it_did),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
