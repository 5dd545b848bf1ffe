/* Both flight models in open space, against closed forms. */
#include <math.h>

#include "support/stage.h"

/* The arcade model is linear: along one axis, n ticks are a geometric series. */
static double arcade_speed(double start, double acceleration, double retention, double hz, int n) {
    double kept = pow(retention, 1 / hz);
    double limit = acceleration / hz * kept / (1 - kept);
    return limit + (start - limit) * pow(kept, n);
}

static double arcade_travel(double start, double acceleration, double retention, double hz, int n) {
    double kept = pow(retention, 1 / hz);
    double limit = acceleration / hz * kept / (1 - kept);
    return (limit * n + (start - limit) * kept * (1 - pow(kept, n)) / (1 - kept)) / hz;
}

static ta_shot_info fly(const ta_world_def *def, ta_vec2 velocity, double seconds) {
    ta_world *world = create_world(def);
    ta_shot_id shot = launch(world, vec(0, 0), velocity, 0);
    assert_int_equal(run_seconds(world, seconds).count, 0);
    ta_shot_info info = shot_info(world, shot);
    ta_world_destroy(world);
    return info;
}

static ta_world_def air_def(double gravity, double drag) {
    ta_world_def def = plain_def(TA_BALLISTIC, gravity, TA_STOP);
    def.kind.drag = (float)drag;
    return def;
}

static ta_event land(const ta_world_def *def, ta_vec2 position, ta_vec2 velocity) {
    ta_world *world = create_world(def);
    add_shape(world, floor_plane());
    launch(world, position, velocity, 0);
    event_log log = run_seconds(world, 5);
    assert_int_equal(log.count, 1);
    ta_world_destroy(world);
    return log.last;
}

TEST(the_defaults_are_the_documented_ones) {
    ta_world_def def = ta_world_defaults();
    assert_near(def.tick_hz, 120, 0);
    assert_vec_near(def.weather.gravity, 0, -780, 0);
    assert_vec_near(def.weather.wind, 0, 0, 0);
    assert_vec_near(def.weather.air_velocity, 0, 0, 0);
    assert_int_equal(def.kind.model, TA_ARCADE);
    assert_int_equal(def.kind.response, TA_STOP);
    assert_near(def.kind.retention, 0.995f, 0);
    assert_near(def.kind.drag, 0, 0);
    assert_false(def.kind.sticks);
    assert_int_equal(def.kind.mask, TA_ALL_LAYERS);
}

TEST(arcade_adds_gravity_and_wind_then_retains_then_moves) {
    const int rates[] = {1, 30, 120, 144};
    const float retentions[] = {0.995f, 0.5f, 0.01f};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        for (int j = 0; j < COUNT_OF(retentions); j++) {
            ta_world_def def = ta_world_defaults();
            int hz = rates[i];
            double retention = retentions[j];
            def.tick_hz = (float)hz;
            def.kind.retention = retentions[j];
            def.weather.wind = vec(150, 20);
            ta_shot_info shot = fly(&def, vec(600, 500), 1);
            assert_vec_near(shot.velocity, arcade_speed(600, 150, retention, hz, hz),
                            arcade_speed(500, -760, retention, hz, hz), 0.01);
            assert_vec_near(shot.position, arcade_travel(600, 150, retention, hz, hz),
                            arcade_travel(500, -760, retention, hz, hz), 0.01);
        }
    }
}

TEST(the_tick_rate_moves_an_arcade_landing) {
    ta_world_def def = ta_world_defaults();
    def.weather.wind = vec(150, 0);
    def.tick_hz = 30;
    assert_near(land(&def, vec(0, 0), ta_polar(800, 45)).position.x, 951, 0.5);
    def.tick_hz = 144;
    assert_near(land(&def, vec(0, 0), ta_polar(800, 45)).position.x, 969, 0.5);
}

TEST(a_vacuum_flight_is_a_parabola_at_any_tick_rate) {
    const float rates[] = {1, 7, 120, 500};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        ta_world_def def = air_def(200, 0);
        def.tick_hz = rates[i];
        ta_event landing = land(&def, vec(0, 16), vec(200, 250));
        double fall_speed = sqrt(250 * 250 + 2 * 200 * 16);
        double seconds = (250 + fall_speed) / 200;
        assert_near(((double)landing.tick + landing.fraction) / rates[i], seconds, 2e-4);
        assert_vec_near(landing.position, 200 * seconds, 0, 0.02);
        assert_vec_near(landing.velocity, 200, -fall_speed, 0.02);
    }
}

TEST(a_fall_through_air_nears_terminal_speed) {
    ta_world_def def = air_def(200, 0.0015);
    double terminal = sqrt(200 / 0.0015);
    double phase = 200 * 3 / terminal;
    ta_shot_info shot = fly(&def, vec(0, 0), 3);
    assert_vec_near(shot.velocity, 0, -terminal * tanh(phase), 0.005);
    assert_vec_near(shot.position, 0, -log(cosh(phase)) / 0.0015, 0.01);
    assert_vec_near(fly(&def, vec(0, 0), 20).velocity, 0, -terminal, 0.01);
}

TEST(drag_acts_on_the_velocity_through_the_air) {
    ta_world_def def = air_def(0, 0.002);
    def.weather.air_velocity = vec(100, -40);
    ta_shot_info shot = fly(&def, vec(400, 360), 2);
    double slowing = 1 + 0.002 * 500 * 2;
    double travel = log(slowing) / 0.002;
    assert_vec_near(shot.velocity, 100 + 300 / slowing, -40 + 400 / slowing, 0.01);
    assert_vec_near(shot.position, 200 + 0.6 * travel, -80 + 0.8 * travel, 0.02);
}

TEST(stiff_drag_neither_reverses_a_shot_nor_blows_up) {
    const double drags[] = {0.01, 0.5, 10, TA_MAX_DRAG};
    const double speeds[] = {1000, 1e6, TA_MAX_SPEED};
    for (int i = 0; i < COUNT_OF(drags); i++) {
        for (int j = 0; j < COUNT_OF(speeds); j++) {
            ta_world_def def = air_def(0, drags[i]);
            ta_shot_info shot = fly(&def, vec(speeds[j], 0), 1);
            double slowing = 1 + drags[i] * speeds[j];
            double travel = log(slowing) / drags[i];
            assert_vec_near(shot.position, travel, 0, 0.01 * travel);
            assert_vec_near(shot.velocity, speeds[j] / slowing, 0, 0.01 * speeds[j] / slowing);
        }
    }
}

TEST(stiff_drag_from_rest_settles_at_terminal_speed) {
    const double gravities[] = {200, 1e4, TA_MAX_ACCELERATION};
    const float rates[] = {1, 120};
    for (int i = 0; i < COUNT_OF(gravities); i++) {
        for (int j = 0; j < COUNT_OF(rates); j++) {
            ta_world_def def = air_def(gravities[i], TA_MAX_DRAG);
            def.tick_hz = rates[j];
            double terminal = sqrt(gravities[i] / TA_MAX_DRAG);
            ta_shot_info shot = fly(&def, vec(0, 0), 2);
            assert_vec_near(shot.velocity, 0, -terminal, 0.01 * terminal);
            assert_vec_near(shot.position, 0, -2 * terminal, 0.02 * terminal);
        }
    }
}

TEST(one_stiff_shot_does_not_change_its_neighbours) {
    ta_world_def def = air_def(200, 0.002);
    ta_shot_info alone = fly(&def, vec(300, 200), 1);
    ta_world *world = create_world(&def);
    launch(world, vec(0, 0), vec(1e6, 0), 0);
    ta_shot_id shot = launch(world, vec(0, 0), vec(300, 200), 0);
    run_seconds(world, 1);
    ta_shot_info in_company = shot_info(world, shot);
    assert_true(same_shot_info(&alone, &in_company));
    ta_world_destroy(world);
}

TEST(each_model_ignores_the_others_settings) {
    ta_world_def arcade = plain_def(TA_ARCADE, 0, TA_STOP);
    arcade.kind.drag = 1;
    arcade.weather.air_velocity = vec(50, 50);
    assert_vec_near(fly(&arcade, vec(120, 0), 1).velocity, 120, 0, 0);
    ta_world_def ballistic = air_def(0, 0);
    ballistic.kind.retention = 0.1f;
    ballistic.weather.wind = vec(50, 50);
    assert_vec_near(fly(&ballistic, vec(120, 0), 1).velocity, 120, 0, 0);
}

MODEL_TEST(a_kind_scales_gravity_and_wind) {
    ta_world_def scaled = plain_def(model, 400, TA_STOP);
    scaled.kind.drag = 0.003f;
    ta_world_def plain = scaled;
    scaled.weather.wind = scaled.weather.air_velocity = vec(50, 10);
    scaled.kind.gravity_scale = -0.5f;
    scaled.kind.wind_scale = 2;
    plain.weather = (ta_weather){vec(0, 200), vec(100, 20), vec(100, 20)};
    ta_vec2 expected = fly(&plain, vec(300, 100), 1).position;
    assert_vec_near(fly(&scaled, vec(300, 100), 1).position, expected.x, expected.y, 1e-3);
}

MODEL_TEST(a_y_down_world_is_a_mirror_image) {
    ta_world_def def = plain_def(model, 780, TA_STOP);
    def.kind.drag = 0.001f;
    def.kind.retention = 0.9f;
    ta_vec2 up = fly(&def, vec(300, 400), 2).position;
    def.weather.gravity = vec(0, 780);
    assert_vec_near(fly(&def, vec(300, -400), 2).position, up.x, -up.y, 0);
}

MODEL_TEST(there_is_no_speed_cap) {
    ta_world_def def = plain_def(model, 0, TA_STOP);
    assert_vec_near(fly(&def, vec(6e8, -6e8), 0.5).velocity, 6e8f, -6e8f, 0);
}

TEST(a_dying_velocity_becomes_zero_and_never_denormal) {
    ta_world_def def = plain_def(TA_ARCADE, 0, TA_STOP);
    def.kind.retention = 1e-6f;
    ta_world *world = create_world(&def);
    ta_shot_id shot = launch(world, vec(0, 0), vec(100, -100), 0);
    for (int tick = 0; tick < 1200; tick++) {
        run_ticks(world, 1);
        assert_int_not_equal(fpclassify(shot_info(world, shot).velocity.x), FP_SUBNORMAL);
    }
    assert_vec_near(shot_info(world, shot).velocity, 0, 0, 0);
    ta_world_destroy(world);
}

MODEL_TEST(shots_in_flight_follow_new_weather) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    ta_shot_id shot = launch(world, vec(0, 0), vec(100, 0), 0);
    run_seconds(world, 1);
    set_gravity(world, vec(-60, 240));
    assert_vec_near(ta_get_weather(world).gravity, -60, 240, 0);
    run_seconds(world, 1);
    assert_vec_near(shot_info(world, shot).velocity, 40, 240, 1e-3);
    ta_world_destroy(world);
}

TEST(shots_in_flight_follow_a_changed_kind) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_shot_id shot = launch(world, vec(0, 0), vec(100, 0), 0);
    run_seconds(world, 1);
    ta_kind_def kind;
    assert_ok(ta_get_kind(world, 0, &kind));
    kind.model = TA_BALLISTIC;
    kind.drag = 0.01f;
    assert_ok(ta_set_kind(world, 0, &kind));
    run_seconds(world, 1);
    assert_vec_near(shot_info(world, shot).velocity, 50, 0, 0.01);
    ta_world_destroy(world);
}

TEST(hundreds_of_kinds_share_a_world) {
    enum { KINDS = 300 };
    ta_world *world = plain_world(TA_ARCADE, 120, TA_STOP);
    ta_shot_id shots[KINDS];
    for (int i = 0; i < KINDS; i++) {
        ta_kind_def kind = plain_def(i % 2 ? TA_ARCADE : TA_BALLISTIC, 0, TA_STOP).kind;
        kind.gravity_scale = (float)i;
        shots[i] = launch_def(world, &(ta_shot_def){.kind = add_kind(world, &kind)});
    }
    run_ticks(world, 10);
    for (int i = 0; i < KINDS; i++) {
        assert_int_equal(shot_info(world, shots[i]).kind, i + 1);
        assert_vec_near(shot_info(world, shots[i]).velocity, 0, -10.0 * i, 1e-3);
    }
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_the_documented_ones),
        cmocka_unit_test(arcade_adds_gravity_and_wind_then_retains_then_moves),
        cmocka_unit_test(the_tick_rate_moves_an_arcade_landing),
        cmocka_unit_test(a_vacuum_flight_is_a_parabola_at_any_tick_rate),
        cmocka_unit_test(a_fall_through_air_nears_terminal_speed),
        cmocka_unit_test(drag_acts_on_the_velocity_through_the_air),
        cmocka_unit_test(stiff_drag_neither_reverses_a_shot_nor_blows_up),
        cmocka_unit_test(stiff_drag_from_rest_settles_at_terminal_speed),
        cmocka_unit_test(one_stiff_shot_does_not_change_its_neighbours),
        cmocka_unit_test(each_model_ignores_the_others_settings),
        model_tests(a_kind_scales_gravity_and_wind),
        model_tests(a_y_down_world_is_a_mirror_image),
        model_tests(there_is_no_speed_cap),
        cmocka_unit_test(a_dying_velocity_becomes_zero_and_never_denormal),
        model_tests(shots_in_flight_follow_new_weather),
        cmocka_unit_test(shots_in_flight_follow_a_changed_kind),
        cmocka_unit_test(hundreds_of_kinds_share_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
