/* Seeded random numbers for property tests. A fuzzer's bytes can stand in for the seed, so that
 * one generator of scenes serves both. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <truearc/base.h>

typedef struct random_source {
    uint64_t state;
    const uint8_t *bytes;
    size_t bytes_left;
} random_source;

/* Set TRUEARC_SEED to a number to run every property test on other cases. */
random_source random_seeded(uint64_t seed);
/* Each number takes two of the bytes. When they run out, seeded numbers follow. */
random_source random_from_bytes(const uint8_t *bytes, size_t size);

/* From 0 up to, but not including, 1. */
double random_unit(random_source *random);
/* Both ends included. */
int random_int(random_source *random, int low, int high);
float random_float(random_source *random, double low, double high);
/* Every factor of ten between the two, which are above 0, is equally likely. */
float random_magnitude(random_source *random, double low, double high);
bool random_chance(random_source *random, double probability);
/* In the square that reaches `reach` to each side of `center`. */
ta_vec2 random_point(random_source *random, ta_vec2 center, double reach);
/* In any direction, with a length from `shortest` to `longest`. */
ta_vec2 random_vector(random_source *random, double shortest, double longest);

#endif
