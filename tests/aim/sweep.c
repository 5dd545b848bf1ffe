/* Seeded problems, checked against a dense sweep of real shots that knows nothing of the solver. */
#include "aim/aiming.h"

#include <stdlib.h>

enum { DENSE = 240, DENSER = 64 * DENSE };

typedef struct problem {
    ta_world_def world;
    ta_aim_def def;
    ta_vec2 path[3]; /* the target's, if `path_speed` is above 0 */
    float path_speed;
    bool seeks_speed;
    float speed, angle; /* one is given; with the other, a shot comes near the target */
} problem;

static ta_world_def random_world(random_source *random, ta_model model) {
    static const float rates[] = {30, 30, 60, 60, 120, 144};
    ta_world_def def = plain_def(model, random_float(random, 100, 900), TA_STOP);
    def.tick_hz = rates[random_int(random, 0, COUNT_OF(rates) - 1)];
    if (random_chance(random, 0.2)) def.weather.gravity.y *= -1;
    if (random_chance(random, 0.1)) def.weather.gravity = random_vector(random, 50, 800);
    if (random_chance(random, 0.05)) def.weather.gravity = vec(0, 0);
    if (random_chance(random, 0.7)) {
        def.weather.wind.x = random_float(random, -350, 350);
        def.weather.air_velocity = random_vector(random, 0, 200);
    }
    if (random_chance(random, 0.8)) {
        def.kind.retention = 1 - random_magnitude(random, 0.001, 0.8);
        def.kind.drag = random_magnitude(random, 0.0001, 0.008);
    }
    return def;
}

/* Where a shot is after some ticks. */
static ta_vec2 place_after(const problem *asked, double speed, double angle, int ticks) {
    ta_world *world = create_world(&asked->world);
    ta_shot_def shot = shot_of(&asked->def, speed, angle);
    ta_vec2 place = ta_preview(world, &shot, NULL, ticks, NULL, 0).shot.position;
    ta_world_destroy(world);
    return place;
}

static problem random_problem(random_source *random, ta_model model, bool seeks_speed) {
    problem asked = {random_world(random, model), ta_aim_defaults(), .seeks_speed = seeks_speed};
    ta_aim_def *def = &asked.def;
    asked.speed = random_magnitude(random, 100, 1150);
    double up = ta_angle_of(asked.world.weather.gravity) + 180;
    asked.angle = random_chance(random, 0.8) ? random_float(random, up - 70, up + 70)
                                             : random_float(random, -180, 180);
    def->max_seconds = (float)random_int(random, 2, asked.world.tick_hz > 60 ? 3 : 5);
    def->max_speed = 2000;
    def->shot.position = random_point(random, vec(0, 0), 300);
    if (random_chance(random, 0.3)) def->shot.velocity = random_vector(random, 0, 300);

    int ticks = random_int(random, 1, (int)(0.6 * def->max_seconds * asked.world.tick_hz));
    ta_vec2 place = place_after(&asked, asked.speed, asked.angle, ticks);
    place = random_point(random, place, random_magnitude(random, 0.5, 200));
    double motion = random_unit(random);
    if (motion < 0.3) def->target.velocity = random_vector(random, 0, 500);
    if (motion > 0.9) {
        asked.path_speed = random_float(random, 50, 400);
        asked.path[1] = random_vector(random, 40, 200);
        asked.path[2] = random_vector(random, 40, 200);
    }
    double seconds = (double)ticks / asked.world.tick_hz;
    def->target.position =
        vec(place.x - def->target.velocity.x * seconds, place.y - def->target.velocity.y * seconds);
    return asked;
}

/* A world with the target in it as a sensor. Half of steady targets are named by that collider. */
static ta_world *stage(const problem *asked, ta_aim_def *def, ta_collider_id *target) {
    ta_world *world = create_world(&asked->world);
    ta_collider_def sensor = ta_collider_defaults(ta_circle(vec(0, 0), 0.05f));
    sensor.sensor = true;
    sensor.position = asked->def.target.position;
    sensor.velocity = asked->def.target.velocity;
    if (asked->path_speed > 0) sensor.path = (ta_path){asked->path, 3, asked->path_speed};
    *target = add_collider(world, &sensor);
    *def = asked->def;
    if (asked->path_speed > 0 || (int)asked->speed % 2)
        def->target = (ta_target){.collider = *target};
    return world;
}

static bool turns_left(ta_vec2 a, ta_vec2 b) { return (double)a.x * b.y > (double)a.y * b.x; }

/* Whether the origin is in a triangle. An edge that two triangles share is in only one. */
static bool holds_origin(ta_vec2 a, ta_vec2 b, ta_vec2 c) {
    const ta_vec2 corners[] = {a, b, c, a};
    bool inside = false;
    for (int i = 0; i < 3; i++) {
        ta_vec2 from = corners[i], to = corners[i + 1];
        if ((from.y > 0) != (to.y > 0))
            inside ^= from.y > 0 ? turns_left(to, from) : turns_left(from, to);
    }
    return inside;
}

/* Launches `count` + 1 shots over every angle or speed. Neighbouring shots at neighbouring ticks
 * make a mesh of triangles, and each one that covers the target is a solution. */
static int count_by_sweep(problem asked, int count, ta_vec2 nudge) {
    static ta_vec2 places[2][DENSER + 1];
    ta_aim_def def;
    ta_collider_id target;
    ta_world *with_target = stage(&asked, &def, &target);
    ta_world *world = create_world(&asked.world);
    for (int i = 0; i <= count; i++) {
        double share = (double)i / count;
        ta_shot_def shot = asked.seeks_speed
                               ? shot_of(&def, def.max_speed * share * share, asked.angle)
                               : shot_of(&def, asked.speed, 360.0 * (i % count) / count);
        launch_def(world, &shot);
    }
    int solutions = 0;
    for (int tick = 0; tick <= def.max_seconds * asked.world.tick_hz; tick++) {
        ta_vec2 *now = places[tick % 2];
        const ta_vec2 *then = places[1 - tick % 2];
        ta_read_shots(world, 1, &(ta_shot_arrays){count + 1, .positions = now});
        ta_vec2 center;
        assert_ok(ta_collider_position_at(with_target, target, tick, &center));
        for (int i = 0; i <= count; i++)
            now[i] = (ta_vec2){now[i].x - center.x - nudge.x, now[i].y - center.y - nudge.y};
        for (int i = 0; tick > 0 && i < count; i++) {
            int above = (then[i].y > 0) + (then[i + 1].y > 0) + (now[i].y > 0) + (now[i + 1].y > 0);
            if (above == 0 || above == 4) continue;
            solutions += holds_origin(then[i], now[i], now[i + 1]) +
                         holds_origin(then[i], now[i + 1], then[i + 1]);
        }
        ta_tick(world);
    }
    ta_world_destroy(with_target);
    ta_world_destroy(world);
    return solutions;
}

/* A target that grazes the limit of reach has a count that depends on the last digits. */
static bool is_borderline(const problem *asked, const ta_aim_result *result) {
    /* The mesh has chords where a ballistic shot has arcs. */
    double speed = result->count > 0 ? result->solutions[0].speed : 0;
    double pull = ta_length(asked->world.weather.gravity) + asked->world.kind.drag * speed * speed;
    double bulge = pull / (8 * pow(asked->world.tick_hz, 2));
    double reach = 0.05 + (asked->world.kind.model == TA_BALLISTIC ? bulge : 0);
    bool as_few = false, as_many = false;
    for (int angle = 0; angle < 360 && !(as_few && as_many); angle += 90) {
        int nearby = count_by_sweep(*asked, DENSER, ta_polar((float)reach, (float)angle));
        as_few |= nearby <= result->count;
        as_many |= nearby >= result->count;
    }
    return as_few && as_many;
}

static void check_problems(ta_model model, bool seeks_speed, int problems) {
    random_source random = random_seeded(700 + 2 * model + seeks_speed);
    int with_count[TA_MAX_AIM_SOLUTIONS + 1] = {0};
    int borderline = 0;
    for (int i = 0; i < problems; i++) {
        problem asked = random_problem(&random, model, seeks_speed);
        ta_aim_def def;
        ta_collider_id target;
        ta_world *world = stage(&asked, &def, &target);
        ta_aim_result result =
            seeks_speed ? speeds_for(world, def, asked.angle) : angles_for(world, def, asked.speed);
        assert_int_equal(result.outcome, result.count > 0 ? TA_AIM_OK : TA_AIM_UNREACHABLE);
        assert_that(all_hit_when_launched(world, &def, &result), "problem %d misses", i);
        ta_world_destroy(world);
        with_count[result.count]++;

        int swept = count_by_sweep(asked, DENSE, vec(0, 0));
        if (swept != result.count) swept = count_by_sweep(asked, DENSER, vec(0, 0));
        if (swept == result.count || (swept > result.count && result.count == TA_MAX_AIM_SOLUTIONS))
            continue;
        assert_that(is_borderline(&asked, &result), "problem %d has %d solutions, not %d", i, swept,
                    result.count);
        borderline++;
    }
    print_message("none: %d, one: %d, two: %d, three: %d, borderline: %d\n", with_count[0],
                  with_count[1], with_count[2], with_count[3], borderline);
    assert_true(with_count[0] > problems / 20 && with_count[1] > problems / 20);
    assert_true(with_count[2] > problems / 50 && with_count[3] > 0);
    assert_true(borderline <= problems / 200);
}

MODEL_TEST(angles_hit_and_are_as_many_as_a_sweep_finds) { check_problems(model, false, 5000); }

MODEL_TEST(speeds_hit_and_are_as_many_as_a_sweep_finds) { check_problems(model, true, 1000); }

static bool includes(const ta_aim_result *result, double seconds) {
    bool found = result->count == TA_MAX_AIM_SOLUTIONS;
    for (int i = 0; i < result->count; i++)
        found |= fabs(result->solutions[i].seconds / seconds - 1) < 0.05;
    return found;
}

/* A sweep is too slow for long flights, so these put the target on the path of a known shot. */
MODEL_TEST(a_known_long_shot_is_found_again) {
    random_source random = random_seeded(705);
    for (int i = 0; i < 500; i++) {
        problem asked = {random_world(&random, model), ta_aim_defaults()};
        float speed = random_magnitude(&random, 50, 5000);
        float angle = random_float(&random, -180, 180);
        double seconds = random_magnitude(&random, 1, 29);
        int ticks = (int)(seconds * asked.world.tick_hz);
        asked.def.target.position = place_after(&asked, speed, angle, ticks);
        if (ta_length(asked.def.target.position) > 8000) continue;
        ta_world *world = create_world(&asked.world);
        for (int seeks_speed = 0; seeks_speed < 2; seeks_speed++) {
            ta_aim_result result = seeks_speed ? speeds_for(world, asked.def, angle)
                                               : angles_for(world, asked.def, speed);
            bool is_straight = ta_length(asked.world.weather.gravity) == 0; /* any speed may hit */
            assert_that(is_straight ? result.count > 0 : includes(&result, seconds),
                        "problem %d, question %d: not found", i, seeks_speed);
            assert_that(all_hit_when_launched(world, &asked.def, &result),
                        "problem %d, question %d: misses", i, seeks_speed);
        }
        ta_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(angles_hit_and_are_as_many_as_a_sweep_finds),
        model_tests(speeds_hit_and_are_as_many_as_a_sweep_finds),
        model_tests(a_known_long_shot_is_found_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
