/* The miss report, against the formulas of flight in a vacuum and against real shots. */
#include "aim/aiming.h"

static ta_miss_report report_on(const ta_world *world, ta_aim_def def, double speed, double angle) {
    ta_miss_report report;
    assert_ok(ta_report_miss(world, &def, (float)speed, (float)angle, &report));
    return report;
}

TEST(short_and_long_are_measured_along_the_ground_whichever_way_is_up) {
    ta_world *world = vacuum();
    for (int flip = 0; flip < 4; flip++) {
        double right = flip & 1 ? -1 : 1, up = flip & 2 ? -1 : 1;
        set_gravity(world, vec(0, -200 * up));
        double angle = atan2(up, right) / DEGREE; /* it lands 512 away */
        ta_miss_report report = report_on(world, aim_at(546 * right, 0), 320, angle);
        assert_int_equal(report.verdict, TA_VERDICT_SHORT);
        assert_near(report.amount, 34, 0.02);
        assert_vec_near(report.measured_at, 512 * right, 0, 0.02);
        assert_vec_near(report.measured_from, 546 * right, 0, 0);
        assert_vec_near(report.wind_shift, 0, 0, 0);
        assert_false(report.blocked || report.angle_fixes);
        assert_true(report.speed_fixes);
        assert_near(report.speed_change_to_center, sqrt(200 * 546) - 320, 0.01);

        report = report_on(world, aim_at(480 * right, 0), 320, angle);
        assert_int_equal(report.verdict, TA_VERDICT_LONG);
        assert_near(report.amount, 32, 0.02);
        assert_near(fabsf(report.angle_change_to_center), 45 - asin(480.0 / 512) / DEGREE / 2,
                    0.01);
    }
    ta_world_destroy(world);
}

TEST(a_flat_shot_is_high_or_low) {
    ta_world *world = vacuum(); /* level at 1000, it drops 25 in 500, with a slope of 0.1 */
    ta_miss_report report = report_on(world, aim_at(500, -35), 1000, 0);
    assert_int_equal(report.verdict, TA_VERDICT_HIGH);
    assert_near(report.amount, 10, 0.01);
    assert_near(report.closest_distance, 10 / sqrt(1.01), 0.01);
    assert_near(report.closest_seconds, 0.501, 1e-4);
    assert_vec_near(report.closest_position, 501, -25.1, 0.05);
    report = report_on(world, aim_at(500, -15), 1000, 0);
    assert_int_equal(report.verdict, TA_VERDICT_LOW);
    assert_near(report.amount, 10, 0.01);
    assert_true(report.angle_change > 0 && report.speed_change > 0);
    ta_world_destroy(world);
}

TEST(a_weak_shot_at_a_target_overhead_is_low_by_the_gap_at_its_top) {
    ta_world *world = vacuum();
    add_shape(world, ta_plane(vec(0, -10), vec(0, 1)));
    ta_miss_report report = report_on(world, aim_at(0, 300), 320, 90);
    assert_int_equal(report.verdict, TA_VERDICT_LOW);
    assert_near(report.amount, 300 - 256, 0.02);
    assert_false(report.blocked);
    assert_true(report.speed_fixes);
    assert_near(report.speed_change, sqrt(400 * 300) - 320, 0.05);
    ta_world_destroy(world);
}

MODEL_TEST(the_wind_shift_is_the_gap_to_a_shot_in_still_air) {
    ta_world_def def = air_def();
    def.kind.model = model;
    ta_world *calm = create_world(&def);
    def.weather.wind.x = def.weather.air_velocity.x = -60;
    ta_world *windy = create_world(&def);
    ta_collider_id floor = add_shape(windy, floor_plane());
    ta_aim_def aim = aim_at(600, 20);
    aim.shot.position.y = 20;
    ta_miss_report report = report_on(windy, aim, 320, 45);
    ta_shot_def shot = shot_of(&aim, 320, 45);
    ta_event landing;
    ta_preview(windy, &shot, NULL, 999, &landing, 1);
    assert_int_equal(report.verdict, TA_VERDICT_SHORT);
    assert_near(report.amount, 600 - landing.position.x, 0.01);
    assert_true(report.blocked && same_collider(report.blocker.collider, floor));

    ta_vec2 points[999];
    ta_preview(calm, &shot, points, 999, NULL, 0);
    ta_vec2 from = points[landing.tick - 1], to = points[landing.tick];
    assert_vec_near(report.wind_shift,
                    landing.position.x - from.x - (to.x - from.x) * landing.fraction,
                    landing.position.y - from.y - (to.y - from.y) * landing.fraction, 0.01);
    assert_true(report.wind_shift.x < -10);
    ta_world_destroy(calm);
    ta_world_destroy(windy);
}

TEST(a_true_shot_hits_or_is_blocked) {
    ta_world *world = vacuum();
    ta_aim_def def = aim_at(512, 3);
    def.target.radius = def.shot.radius = 2;
    ta_miss_report report = report_on(world, def, 320, 45);
    assert_int_equal(report.verdict, TA_VERDICT_HIT);
    assert_true(report.speed_fixes && report.speed_change == 0 && report.amount == 0);
    assert_near(report.closest_distance, 3 / sqrt(2), 0.02);

    ta_collider_id branch = add_shape(world, ta_circle(vec(256, 128), 10));
    report = report_on(world, def, 320, 45);
    assert_int_equal(report.verdict, TA_VERDICT_BLOCKED);
    assert_true(report.blocked && same_collider(report.blocker.collider, branch));
    assert_vec_near(report.measured_at, 244, 128 - 12 * 12 / 512.0, 0.02);
    assert_false(report.speed_fixes);
    ta_world_destroy(world);
}

MODEL_TEST(a_missed_bank_shot_is_fixed_as_a_bank_shot) {
    ta_world *world = plain_world(model, 0, TA_BOUNCE);
    add_shape(world, ta_plane(vec(0, 200), vec(0, -1)));
    ta_aim_def def = aim_at(400, 0); /* its image in the ceiling is at 45 degrees */
    def.target.radius = 10;
    assert_int_equal(report_on(world, def, 500, 45.5).verdict, TA_VERDICT_HIT);
    ta_miss_report report = report_on(world, def, 500, 50);
    assert_near(report.closest_distance, 400 * sqrt(2) * sin(5 * DEGREE), 0.02);
    assert_near(report.angle_change, asin(10 / (400 * sqrt(2))) / DEGREE - 5, 0.01);
    assert_near(report.angle_change_to_center, -5, 0.15);
    assert_false(report.speed_fixes);
    ta_world_destroy(world);
}

MODEL_TEST(a_hidden_center_gives_way_to_the_middle_of_what_shows) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_shape(world, ta_box(vec(200, -100), vec(201, 4)));
    ta_aim_def def = aim_at(400, 0);
    def.target.radius = 20;
    double over_wall = atan(4.0 / 200) / DEGREE, top = asin(20.0 / 400) / DEGREE;
    const double angles[] = {-5, 1.5, 10}; /* into the wall, a hit, and over the top */
    for (int i = 0; i < COUNT_OF(angles); i++) {
        ta_miss_report report = report_on(world, def, 500, angles[i]);
        assert_near(angles[i] + report.angle_change, fmin(fmax(angles[i], over_wall), top), 0.02);
        assert_near(angles[i] + report.angle_change_to_center, (over_wall + top) / 2, 0.05);
    }
    ta_world_destroy(world);
}

/* At the limit of reach, every angle from 41 to 49 degrees would touch the target. */
TEST(a_fix_is_found_far_beyond_a_hidden_center) {
    ta_world *world = vacuum();
    double wall = 256 * tan(47 * DEGREE) - 64 / pow(cos(47 * DEGREE), 2);
    add_shape(world, ta_segment(vec(256, 0), vec(256, wall), 0));
    ta_aim_def def = aim_at(512, 0);
    def.target.radius = 4;
    ta_miss_report report = report_on(world, def, 320, 41);
    assert_true(report.angle_fixes);
    assert_near(report.angle_change, 47 - 41, 0.02);
    ta_world_destroy(world);
}

/* The shot is in and out of the corner within one tick, so only a sweep can see it. */
TEST(a_point_is_turned_just_far_enough_to_clip_a_corner) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_aim_def def = aim_at(410, 290);
    def.target.collider = add_shape(world, ta_box(vec(400, 280), vec(420, 300)));
    for (int speed = 1000; speed < 5000; speed += 37)
        assert_near(45 + report_on(world, def, speed, 45).angle_change, atan(0.75) / DEGREE, 0.01);
    ta_world_destroy(world);
}

static bool really_hits(const ta_world *world, const ta_aim_def *def, double speed, double angle) {
    ta_shot_def shot = shot_of(def, speed, angle);
    ta_event event;
    return ta_preview(world, &shot, NULL, 999, &event, 1).event_count > 0 &&
           same_collider(event.collider, def->target.collider);
}

/* Tries changes of one part of a launch, and returns the size of the smallest that starts a run of
 * hits wide enough for a player to use. */
static double smallest_by_trial(const ta_world *world, const ta_aim_def *def, ta_vec2 launch,
                                ta_vec2 step, int steps) {
    int runs[2] = {0, 0};
    for (int i = 1; i <= steps; i++)
        for (int side = 0; side < 2; side++) {
            double along = side ? i : -i;
            double speed = launch.x + along * step.x;
            bool hits = speed > 0 && speed <= def->max_speed &&
                        really_hits(world, def, speed, launch.y + along * step.y);
            runs[side] = hits ? runs[side] + 1 : 0;
            if (runs[side] == 4) return (i - 3) * ta_length(step);
        }
    return INFINITY;
}

MODEL_TEST(a_fix_hits_and_no_smaller_change_does) {
    random_source random = random_seeded(720);
    int fixes = 0;
    for (int i = 0; i < 120; i++) {
        ta_world_def world_def = air_def();
        world_def.kind.model = model;
        world_def.tick_hz = 60;
        world_def.weather.wind.x = world_def.weather.air_velocity.x =
            random_float(&random, -60, 60);
        ta_world *world = create_world(&world_def);
        add_shape(world, ta_plane(vec(0, -40), vec(0, 1)));
        add_shape(world, ta_box(vec(140, -40), vec(150, random_float(&random, 0, 90))));
        float size = random_float(&random, 8, 20);
        ta_collider_def goal = ta_collider_defaults(
            i % 2 ? ta_circle(vec(0, 0), size) : ta_box(vec(-size, -size), vec(size, size)));
        goal.position = random_point(&random, vec(250, 20), 50);
        if (i % 3 == 0) goal.velocity = random_vector(&random, 0, 25);
        ta_aim_def def = ta_aim_defaults();
        def.target.collider = add_collider(world, &goal);
        def.max_speed = 700;
        def.max_seconds = 999.0f / 60;
        def.shot.radius = i % 4 ? 0 : 3;
        ta_vec2 aim = {.x = random_float(&random, 250, 450)};
        aim.y = random_float(&random, 5, 75);

        ta_miss_report report = report_on(world, def, aim.x, aim.y);
        bool hits = really_hits(world, &def, aim.x, aim.y);
        assert_that(hits == (report.verdict == TA_VERDICT_HIT), "verdict of shot %d", i);
        if (report.angle_fixes)
            assert_that(really_hits(world, &def, aim.x, aim.y + report.angle_change), "shot %d", i);
        if (report.speed_fixes)
            assert_that(really_hits(world, &def, aim.x + report.speed_change, aim.y), "shot %d", i);
        if (report.angle_fixes)
            assert_that(really_hits(world, &def, aim.x, aim.y + report.angle_change_to_center),
                        "the advised turn misses for shot %d", i);
        if (report.speed_fixes)
            assert_that(really_hits(world, &def, aim.x + report.speed_change_to_center, aim.y),
                        "the advised push misses for shot %d", i);
        double turn = report.angle_fixes ? fabsf(report.angle_change) : INFINITY;
        double push = report.speed_fixes ? fabsf(report.speed_change) : INFINITY;
        assert_that(turn <= smallest_by_trial(world, &def, aim, vec(0, 0.2), 400) + 0.01,
                    "a smaller turn fixes shot %d", i);
        assert_that(push <= smallest_by_trial(world, &def, aim, vec(1.5, 0), 300) + 0.1,
                    "a smaller push than %g fixes shot %d", push, i);
        fixes += !hits && report.angle_fixes && report.speed_fixes;
        ta_world_destroy(world);
    }
    assert_true(fixes > 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_and_long_are_measured_along_the_ground_whichever_way_is_up),
        cmocka_unit_test(a_flat_shot_is_high_or_low),
        cmocka_unit_test(a_weak_shot_at_a_target_overhead_is_low_by_the_gap_at_its_top),
        model_tests(the_wind_shift_is_the_gap_to_a_shot_in_still_air),
        cmocka_unit_test(a_true_shot_hits_or_is_blocked),
        model_tests(a_missed_bank_shot_is_fixed_as_a_bank_shot),
        model_tests(a_hidden_center_gives_way_to_the_middle_of_what_shows),
        cmocka_unit_test(a_fix_is_found_far_beyond_a_hidden_center),
        cmocka_unit_test(a_point_is_turned_just_far_enough_to_clip_a_corner),
        model_tests(a_fix_hits_and_no_smaller_change_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
