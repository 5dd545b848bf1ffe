/* The command line's own number writer, against the C library's reader and printf. */
#include "cli/io/decimal.h"
#include "support/check.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TEST(floats_round_trip_through_either_precision) {
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits += 16381) {
        float value = 0;
        memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
        if (!isfinite(value)) continue;
        decimal written = decimal_exact(value);
        assert_that(same_float(strtof(written.text, NULL), value) &&
                        same_float((float)strtod(written.text, NULL), value),
                    "%a became %s", value, written.text);
    }
}

TEST(plain_numbers_look_plain) {
    assert_string_equal(decimal_exact(0.1F).text, "0.1");
    assert_string_equal(decimal_exact(-1200).text, "-1200");
    assert_string_equal(decimal_exact(0.00025F).text, "0.00025");
    assert_string_equal(decimal_exact(-0.0F).text, "-0.0");
    assert_string_equal(decimal_fixed(-0.004, 2).text, "0.00");
    assert_string_equal(decimal_seconds(86400 + 1.0 / 120).text, "86400.008333333");
    assert_string_equal(decimal_seconds(1.0 / 120).text, "0.00833333333");
}

TEST(fixed_places_agree_with_printf) {
    random_source random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        double value = (i % 2 ? 1.0 : -1.0) * random_magnitude(&random, 1, 1e9);
        char expected[64];
        snprintf(expected, sizeof expected, "%.*f", i % 6, value);
        assert_string_equal(decimal_fixed(value, i % 6).text, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floats_round_trip_through_either_precision),
        cmocka_unit_test(plain_numbers_look_plain),
        cmocka_unit_test(fixed_places_agree_with_printf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
