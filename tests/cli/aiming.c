/* truearc aim, against reference values and the formulas for a vacuum. */
#include "cli/reference.h"

#include <math.h>

#define VACUUM "truearc aim --model ballistic --format json "
static const double DEGREE = M_PI / 180;

enum { SPEED, WIND, TARGET_X, TARGET_Y, TARGET_VX, STATUS, ANGLE, TIME };

static bool same_problem(const reference_row *a, const reference_row *b) {
    for (int i = 0; i < STATUS; i++)
        if (a->number[i] != b->number[i]) return false;
    return true;
}

static void check_problem(const reference_row *rows, int count) {
    bool ok = strcmp(rows->text[STATUS], "ok") == 0;
    const shell_result *ran = shell(
        "truearc aim --speed %s --wind %s --target %s,%s --target-velocity %s,0 --format json",
        rows->text[SPEED], rows->text[WIND], rows->text[TARGET_X], rows->text[TARGET_Y],
        rows->text[TARGET_VX]);
    assert_int_equal(ran->status, ok ? 0 : 1);
    json_t *result = json_loads(ran->out, 0, NULL);
    assert_string_equal(text_at(result, "status"), rows->text[STATUS]);
    assert_int_equal(json_array_size(value_at(result, "solutions")), ok ? count : 0);
    for (int i = 0; ok && i < count; i++) {
        json_t *solution = json_array_get(value_at(result, "solutions"), (size_t)i);
        assert_near(number_at(solution, "angle"), rows[i].number[ANGLE], 0.01);
        assert_near(number_at(solution, "time"), rows[i].number[TIME], 0.001);
        assert_near(number_at(solution, "speed"), rows[i].number[SPEED], 0);
    }
    json_decref(result);
}

TEST(every_reference_row_matches) {
    reference_row rows[16];
    int count = read_reference(SOURCE_DIR "/tests/reference/arcade-aim.csv", rows, 16);
    assert_int_equal(count, 13);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && same_problem(&rows[first], &rows[end])) end++;
        check_problem(&rows[first], end - first);
    }
}

TEST(an_angle_gives_its_speed) {
    json_t *aim = shell_json(VACUUM "--target 500,0 --angle 30");
    assert_int_equal(json_array_size(value_at(aim, "solutions")), 1);
    assert_near(number_at(aim, "solutions.0.speed"), sqrt(500 * 200 / sin(60 * DEGREE)), 0.02);
}

TEST(the_least_speed_is_found) {
    json_t *aim = shell_json(VACUUM "--target -300,400 --least-speed");
    assert_near(number_at(aim, "solutions.0.speed"), sqrt(200 * (400 + 500)), 0.05);
}

TEST(the_farthest_shot_comes_with_its_range) {
    json_t *aim = shell_json(VACUUM "--farthest --speed 320 --height 100");
    double impact = sqrt(320 * 320 + 2 * 200 * 100);
    assert_near(number_at(aim, "range"), 320 * impact / 200, 0.02);
    assert_near(number_at(aim, "solutions.0.range"), 320 * impact / 200, 0.02);
    assert_near(number_at(aim, "solutions.0.angle"), atan(320 / impact) / DEGREE, 0.05);
}

TEST(a_target_that_moves_with_the_shooter_is_as_good_as_still) {
    json_t *aim = shell_json(VACUUM "--target 256,0 --speed 320 --target-velocity 70,-20 "
                                    "--shooter-velocity 70,-20");
    assert_near(number_at(aim, "solutions.0.angle"), 15, 0.01);
    assert_near(number_at(aim, "solutions.1.angle"), 75, 0.01);
    assert_near(number_at(aim, "solutions.0.velocity.0"), 320 * cos(15 * DEGREE) + 70, 0.05);
}

TEST(seconds_cuts_off_the_high_arc) {
    json_t *aim = shell_json(VACUUM "--target 256,0 --speed 320 --seconds 2");
    assert_int_equal(json_array_size(value_at(aim, "solutions")), 1);
}

TEST(unreachable_is_printed_in_every_format) {
    const char *far = "truearc aim --model ballistic --target 0,100 --speed 100 --format";
    const shell_result *ran = shell("%s csv", far);
    assert_int_equal(ran->status, 1);
    assert_string_equal(ran->out, "status,angle,speed,time,velocity_x,velocity_y\n"
                                  "unreachable,,,,,\n");
    assert_contains(ran->err, "unreachable");
    ran = shell("%s table --plot far.svg", far);
    assert_contains(ran->out, "unreachable");
    assert_near(number_at(shell_json("%s json 2>err; test $? = 1", far), "closest.distance"), 75,
                0.05);
    ran = shell("truearc aim --farthest --speed 10 --height -500 --plot far.svg");
    assert_int_equal(ran->status, 1);
    assert_contains(ran->err, "y = 0");
}

TEST(points_are_read_as_people_type_them) {
    static const char *const SPELLINGS[] = {"'500, -40.5'", "'(500,-40.5)'", "'[5e2, -40.5]'",
                                            "'+500;-40,5'"};
    shell_ok("truearc aim --speed 800 --target 500,-40.5 >plain");
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        shell_ok("truearc aim --speed 800 --target %s | cmp plain", SPELLINGS[i]);
    assert_refused(2, "--target \"500,40,5\"", "truearc aim --speed 800 --target 500,40,5");
    assert_refused(2, "two numbers", "truearc aim --speed 800 --target 500");
}

TEST(it_takes_exactly_one_question) {
    assert_refused(2, "--target", "truearc aim --speed 800");
    assert_refused(2, "--speed, --angle", "truearc aim --target 1,1");
    assert_refused(2, "--speed and --angle", "truearc aim --target 1,1 --speed 8 --angle 4");
    assert_refused(2, "--farthest and --target", "truearc aim --target 1,1 --speed 8 --farthest");
    assert_refused(2, "--farthest needs --speed", "truearc aim --farthest --angle 45");
    assert_refused(1, "--speed", "truearc aim --target 1,1 --speed 0");
    assert_refused(1, "--seconds", "truearc aim --target 1,1 --speed 8 --seconds 4e4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_row_matches),
        cmocka_unit_test(an_angle_gives_its_speed),
        cmocka_unit_test(the_least_speed_is_found),
        cmocka_unit_test(the_farthest_shot_comes_with_its_range),
        cmocka_unit_test(a_target_that_moves_with_the_shooter_is_as_good_as_still),
        cmocka_unit_test(seconds_cuts_off_the_high_arc),
        cmocka_unit_test(unreachable_is_printed_in_every_format),
        cmocka_unit_test(points_are_read_as_people_type_them),
        cmocka_unit_test(it_takes_exactly_one_question),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
