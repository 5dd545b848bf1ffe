/* The engine's own trigonometry and powers, against libm in double precision. */
#include <fenv.h>
#include <float.h>
#include <math.h>

#include "support/random.h"
#include "support/stage.h"

enum { SAMPLES = 100000 };

TEST(direction_is_exact_at_right_angles) {
    const ta_vec2 axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int quarter = -40; quarter <= 40; quarter++) {
        ta_vec2 axis = axes[(quarter + 40) % 4];
        assert_vec_near(ta_direction(90.0f * (float)quarter), axis.x, axis.y, 0);
    }
}

TEST(direction_is_accurate_at_any_angle) {
    random_source random = random_seeded(1);
    for (int i = 0; i < SAMPLES; i++) {
        float degrees = random_float(&random, -720, 720);
        if (i % 2) degrees *= random_magnitude(&random, 1e-20, 1e35);
        double radians = fmod(degrees, 360) * PI / 180;
        assert_vec_near(ta_direction(degrees), cos(radians), sin(radians), FLT_EPSILON);
    }
}

TEST(polar_scales_the_direction) {
    assert_vec_near(ta_polar(800, 30), 400 * sqrt(3), 400, 1e-4);
    assert_vec_near(ta_polar(-2, 90), 0, -2, 0);
}

TEST(angle_is_accurate_at_any_length) {
    random_source random = random_seeded(2);
    for (int i = 0; i < SAMPLES; i++) {
        float length = random_magnitude(&random, 1e-30, 1e30);
        ta_vec2 vector = random_vector(&random, length, length);
        double expected = atan2((double)vector.y, (double)vector.x) * 180 / PI;
        assert_near(ta_angle_of(vector), expected, FLT_EPSILON * fabs(expected));
    }
}

TEST(angle_lies_in_its_half_open_range) {
    assert_near(ta_angle_of(vec(0, 0)), 0, 0);
    assert_near(ta_angle_of(vec(-0.0, -0.0)), 0, 0);
    assert_near(ta_angle_of(vec(0, 3)), 90, 0);
    assert_near(ta_angle_of(vec(0, -3)), -90, 0);
    assert_near(ta_angle_of(vec(-3, 0)), 180, 0);
    assert_near(ta_angle_of(vec(-3, -0.0)), 180, 0);
    assert_true(ta_angle_of(vec(-3, -1e-20)) > -180);
}

TEST(length_neither_overflows_nor_underflows) {
    random_source random = random_seeded(3);
    for (int i = 0; i < SAMPLES; i++) {
        ta_vec2 vector = random_point(&random, vec(0, 0), random_magnitude(&random, 1e-30, 1e37));
        double expected = hypot((double)vector.x, (double)vector.y);
        assert_near(ta_length(vector), expected, FLT_EPSILON * expected);
    }
}

TEST(power_is_accurate) {
    random_source random = random_seeded(4);
    for (int i = 0; i < SAMPLES; i++) {
        float base = i % 2 ? random_magnitude(&random, 1e-6, 1e6) : random_float(&random, 0.9, 1);
        float exponent = i % 3 ? random_float(&random, -5, 5) : random_magnitude(&random, 1e-5, 1);
        double expected = pow((double)base, (double)exponent);
        assert_near(ta_pow(base, exponent), expected, FLT_EPSILON * expected);
    }
}

TEST(power_handles_its_extremes) {
    assert_near(ta_pow(1, 1e30f), 1, 0);
    assert_near(ta_pow(0.3f, 0), 1, 0);
    assert_near(ta_pow(0.5f, 1e30f), 0, 0);
    assert_near(ta_pow(0x1p-140f, 0.5f), 0x1p-70, 0x1p-93);
    assert_true(isinf(ta_pow(2, 200)));
    const float bad_bases[] = {0, -1, INFINITY, NAN};
    for (int i = 0; i < COUNT_OF(bad_bases); i++) assert_true(isnan(ta_pow(bad_bases[i], 2)));
    assert_true(isnan(ta_pow(2, NAN)));
}

TEST(an_angle_that_is_not_finite_gives_no_direction) {
    assert_true(isnan(ta_direction(NAN).x));
    assert_true(isnan(ta_direction(INFINITY).y));
}

TEST(other_rounding_modes_are_refused) {
    assert_ok(ta_self_test());
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        ta_world_def def = ta_world_defaults();
        ta_world *world;
        fesetround(modes[i]);
        ta_status tested = ta_self_test();
        ta_status created = ta_world_create(&def, &world);
        fesetround(FE_TONEAREST);
        assert_status(tested, TA_ERROR_FLOAT_MODE);
        assert_status(created, TA_ERROR_FLOAT_MODE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(direction_is_exact_at_right_angles),
        cmocka_unit_test(direction_is_accurate_at_any_angle),
        cmocka_unit_test(polar_scales_the_direction),
        cmocka_unit_test(angle_is_accurate_at_any_length),
        cmocka_unit_test(angle_lies_in_its_half_open_range),
        cmocka_unit_test(length_neither_overflows_nor_underflows),
        cmocka_unit_test(power_is_accurate),
        cmocka_unit_test(power_handles_its_extremes),
        cmocka_unit_test(an_angle_that_is_not_finite_gives_no_direction),
        cmocka_unit_test(other_rounding_modes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
