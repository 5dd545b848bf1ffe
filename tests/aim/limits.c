/* Bad input, extreme input, steering, and the same bits on every back end. */
#include "aim/aiming.h"

#include <stdlib.h>

enum { QUESTIONS = 4 };

typedef struct answers {
    ta_status status[QUESTIONS + 1];
    ta_aim_result results[QUESTIONS];
    ta_miss_report report;
} answers;

static answers ask_everything(const ta_world *world, const ta_aim_def *def, float speed,
                              float angle) {
    answers got = {0};
    got.status[0] = ta_aim_angles(world, def, speed, &got.results[0]);
    got.status[1] = ta_aim_speeds(world, def, angle, &got.results[1]);
    got.status[2] = ta_aim_least_speed(world, def, &got.results[2]);
    got.status[3] = ta_aim_farthest(world, def, speed, &got.results[3]);
    got.status[4] = ta_report_miss(world, def, speed, angle, &got.report);
    return got;
}

static void assert_all(const ta_world *world, const ta_aim_def *def, ta_status expected) {
    answers got = ask_everything(world, def, 300, 30);
    for (int i = 0; i <= QUESTIONS; i++) assert_status(got.status[i], expected);
}

#define assert_refused(field, value, expected) \
    do {                                       \
        ta_aim_def bad = aim_at(100, 0);       \
        bad.field = value;                     \
        assert_all(world, &bad, expected);     \
    } while (0)

TEST(bad_input_is_named) {
    ta_world *world = plain_world(TA_ARCADE, 200, TA_STOP);
    ta_aim_def def = aim_at(100, 0);
    assert_all(NULL, &def, TA_ERROR_NULL);
    assert_all(world, NULL, TA_ERROR_NULL);
    assert_status(ta_aim_angles(world, &def, 1, NULL), TA_ERROR_NULL);
    assert_status(ta_report_miss(world, &def, 1, 0, NULL), TA_ERROR_NULL);
    assert_refused(shot.position.x, NAN, TA_ERROR_POSITION);
    assert_refused(shot.kind, 1, TA_ERROR_KIND);
    assert_refused(target.position.y, INFINITY, TA_ERROR_POSITION);
    assert_refused(target.velocity.x, NAN, TA_ERROR_VELOCITY);
    assert_refused(target.radius, -1, TA_ERROR_RADIUS);
    assert_refused(target.collider.serial, 5, TA_ERROR_STALE_COLLIDER);
    assert_refused(max_speed, 0, TA_ERROR_SPEED);
    assert_refused(max_seconds, 0, TA_ERROR_TIME);
    assert_refused(max_seconds, NAN, TA_ERROR_TIME);
    assert_refused(max_seconds, TA_MAX_AIM_TICKS / 119.0f, TA_ERROR_TIME);
    const float speeds[] = {0, -1, NAN, 2e9f};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        answers got = ask_everything(world, &def, speeds[i], INFINITY);
        assert_status(got.status[0], TA_ERROR_SPEED);
        assert_status(got.status[1], TA_ERROR_ANGLE);
        assert_status(got.status[3], TA_ERROR_SPEED);
        assert_status(got.status[4], TA_ERROR_SPEED);
    }
    assert_status(ask_everything(world, &def, 1, NAN).status[4], TA_ERROR_ANGLE);
    ta_world_destroy(world);
}

MODEL_TEST(any_tick_rate_will_do) {
    const float rates[] = {1, 2.5f, 10, 1000, 100000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        ta_world_def world_def = air_def();
        world_def.kind.model = model;
        world_def.tick_hz = rates[i];
        ta_world *world = create_world(&world_def);
        ta_aim_def def = aim_at(200, -20);
        /* Floats cannot place the high arc's half a million ticks to 0.05: see docs/aiming.md. */
        bool low_arc_only = rates[i] == 100000;
        if (low_arc_only) def.max_seconds = 1;
        ta_aim_result result = angles_for(world, def, 500);
        assert_int_equal(result.count, low_arc_only ? 1 : 2);
        assert_that(all_hit_when_launched(world, &def, &result), "at %g Hz", rates[i]);
        ta_world_destroy(world);
    }
}

TEST(stiff_drag_is_flown_as_the_world_flies_it) {
    random_source random = random_seeded(730);
    for (int i = 0; i < 60; i++) {
        ta_world_def world_def = air_def();
        world_def.kind.drag = random_magnitude(&random, 0.01, 0.5);
        world_def.tick_hz = random_magnitude(&random, 5, 120);
        world_def.weather.air_velocity.x = random_float(&random, -20, 20);
        ta_world *world = create_world(&world_def);
        ta_aim_def def = aim_at(0, 0);
        def.max_seconds = 3;
        float speed = random_magnitude(&random, 300, 30000);
        ta_shot_def shot = shot_of(&def, speed, random_float(&random, 0, 80));
        int ticks = random_int(&random, 1, (int)(2 * world_def.tick_hz));
        def.target.position = ta_preview(world, &shot, NULL, ticks, NULL, 0).shot.position;
        ta_aim_result result = angles_for(world, def, speed);
        assert_that(result.count > 0 && all_hit_when_launched(world, &def, &result), "shot %d", i);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_target_at_the_muzzle_is_hit_at_once) {
    ta_world *world = plain_world(model, 200, TA_STOP);
    ta_aim_def def = aim_at(0, 0);
    answers got = ask_everything(world, &def, 300, 30);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(got.results[i].count, 1);
        assert_near(got.results[i].solutions[0].seconds, 0, 0);
    }
    assert_int_equal(got.report.verdict, TA_VERDICT_HIT);
    def = aim_at(0.25, 0);
    ta_aim_result result = angles_for(world, def, 300);
    assert_int_equal(result.count, 2);
    assert_true(all_hit_when_launched(world, &def, &result));
    ta_world_destroy(world);
}

MODEL_TEST(where_every_speed_hits_some_are_given) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    for (int angle = 0; angle < 90; angle += 15) {
        ta_vec2 to = ta_polar(300, (float)angle);
        ta_aim_def def = aim_at(to.x, to.y);
        def.max_speed = 1000;
        ta_aim_result result = speeds_for(world, def, angle);
        assert_int_equal(result.outcome, TA_AIM_OK);
        assert_true(all_hit_when_launched(world, &def, &result));
    }
    ta_world_destroy(world);
}

TEST(a_problem_that_would_take_too_long_is_refused) {
    ta_world_def world_def = plain_def(TA_BALLISTIC, 1e6, TA_STOP);
    world_def.kind.drag = TA_MAX_DRAG;
    world_def.kind.gravity_scale = 1000;
    world_def.tick_hz = 1;
    ta_world *world = create_world(&world_def);
    ta_aim_def def = aim_at(1, -1e6);
    ta_aim_result result;
    assert_status(ta_aim_angles(world, &def, 100, &result), TA_ERROR_AIM_EFFORT);
    ta_world_destroy(world);
}

static float extreme(random_source *random, double limit) {
    if (random_chance(random, 0.2)) return 0;
    float size = random_magnitude(random, 1e-6, limit);
    return random_chance(random, 0.5) ? size : -size;
}

static ta_vec2 extremes(random_source *random, double limit) {
    float x = extreme(random, limit);
    return (ta_vec2){x, extreme(random, limit)};
}

MODEL_TEST(extreme_problems_give_finite_answers) {
    random_source random = random_seeded(731);
    for (int i = 0; i < 100; i++) {
        ta_world_def world_def = plain_def(model, 0, TA_STOP);
        world_def.tick_hz = random_magnitude(&random, 1, 1e5);
        world_def.weather.gravity = extremes(&random, 1e6);
        world_def.weather.wind = world_def.weather.air_velocity = extremes(&random, 1e4);
        world_def.kind.retention = random_magnitude(&random, 1e-9, 1);
        world_def.kind.drag = fabsf(extreme(&random, 1e-3));
        ta_world *world = create_world(&world_def);
        ta_aim_def def = ta_aim_defaults();
        def.shot.position = extremes(&random, 9e8);
        def.shot.velocity = extremes(&random, 9e8);
        def.target.position = extremes(&random, 9e8);
        def.target.velocity = extremes(&random, 9e8);
        def.max_seconds = fminf(random_magnitude(&random, 0.01, 100) / world_def.tick_hz, 2);
        def.max_speed = random_magnitude(&random, 1e-6, 9e8);
        float speed = random_magnitude(&random, 1e-6, 9e8);
        answers got = ask_everything(world, &def, speed, extreme(&random, 1e30));
        for (int k = 0; k <= QUESTIONS; k++) assert_ok(got.status[k]);
        for (int k = 0; k < QUESTIONS; k++) {
            const ta_aim_result *result = &got.results[k];
            const ta_aim_solution *way = result->count ? result->solutions : &result->closest;
            assert_that(isfinite(way->speed + way->distance + way->seconds + result->range) &&
                            way->angle > -180 && way->angle <= 180,
                        "problem %d, question %d", i, k);
        }
        assert_true(isfinite(got.report.amount + got.report.closest_distance +
                             got.report.angle_change + got.report.speed_change_to_center));
        ta_world_destroy(world);
    }
}

/* Thrusts towards a point, with the acceleration in the shot's user value. */
static ta_vec2 home_in(void *context, const ta_world *world, const ta_steering *shot) {
    const ta_vec2 *goal = context;
    ta_vec2 thrust =
        ta_polar((float)shot->user / ta_tick_hz(world),
                 ta_angle_of(vec(goal->x - shot->position.x, goal->y - shot->position.y)));
    return vec(shot->velocity.x + thrust.x, shot->velocity.y + thrust.y);
}

MODEL_TEST(a_steered_shot_is_aimed_with_its_steering) {
    ta_vec2 goal = {300, 40};
    ta_world_def world_def = air_def();
    world_def.kind.model = model;
    world_def.kind.steer = home_in;
    world_def.kind.steer_context = &goal;
    for (int thrust = 50; thrust <= 800; thrust *= 2) {
        ta_world *world = create_world(&world_def);
        ta_aim_def def = aim_at(goal.x, goal.y);
        def.shot.user = (uint64_t)thrust;
        def.max_seconds = 3;
        def.max_speed = 2000;
        ta_aim_result result = angles_for(world, def, 400);
        assert_that(result.count > 0 && all_hit_when_launched(world, &def, &result), "%d", thrust);
        result = speeds_for(world, def, 20);
        assert_that(result.count > 0 && all_hit_when_launched(world, &def, &result), "%d", thrust);
        ta_world_destroy(world);
    }
}

static void *counted_allocate(void *context, size_t size) {
    ++*(int *)context;
    return malloc(size);
}

static void release(void *context, void *memory, size_t size) {
    (void)context, (void)size;
    free(memory);
}

static answers answers_on(ta_backend backend, ta_model model, float drag) {
    int allocations = 0;
    ta_world_def world_def = air_def();
    world_def.kind.model = model;
    world_def.kind.drag = drag;
    world_def.weather.wind.x = world_def.weather.air_velocity.x = 30;
    world_def.backend = backend;
    world_def.allocator = (ta_allocator){counted_allocate, release, &allocations};
    ta_world *world = create_world(&world_def);
    add_shape(world, ta_box(vec(100, -90), vec(110, 30)));
    ta_aim_def def = aim_at(200, 0);
    def.target.velocity = vec(-5, 3);
    uint64_t hash = ta_world_hash(world);
    allocations = 0;
    answers got = ask_everything(world, &def, 900, 35);
    assert_int_equal(allocations, 0);
    assert_true(ta_world_hash(world) == hash);
    ta_world_destroy(world);
    return got;
}

MODEL_TEST(every_back_end_gives_the_same_bits_and_none_allocates) {
    for (int stiff = 0; stiff < 2; stiff++) {
        float drag = stiff ? 0.008f : 0.0015f;
        answers expected = answers_on(TA_BACKEND_REFERENCE, model, drag);
        for (ta_backend backend = TA_BACKEND_SCALAR; backend < TA_BACKEND_COUNT; backend++) {
            if (!ta_backend_available(backend)) continue;
            answers got = answers_on(backend, model, drag);
            for (int k = 0; k < QUESTIONS; k++) {
                assert_int_equal(got.results[k].count, expected.results[k].count);
                assert_true(got.results[k].count > 0);
                for (int i = 0; i < got.results[k].count; i++)
                    assert_memory_equal(&got.results[k].solutions[i],
                                        &expected.results[k].solutions[i],
                                        offsetof(ta_aim_solution, blocked));
            }
            assert_memory_equal(&got.report, &expected.report, offsetof(ta_miss_report, blocked));
            assert_true(same_float(got.report.angle_change, expected.report.angle_change));
            assert_true(same_float(got.report.speed_change, expected.report.speed_change));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_input_is_named),
        model_tests(any_tick_rate_will_do),
        cmocka_unit_test(stiff_drag_is_flown_as_the_world_flies_it),
        model_tests(a_target_at_the_muzzle_is_hit_at_once),
        model_tests(where_every_speed_hits_some_are_given),
        cmocka_unit_test(a_problem_that_would_take_too_long_is_refused),
        model_tests(extreme_problems_give_finite_answers),
        model_tests(a_steered_shot_is_aimed_with_its_steering),
        model_tests(every_back_end_gives_the_same_bits_and_none_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
