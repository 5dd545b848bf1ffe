/* Tests for the numbers that callers pass in. NaN fails every one. */
#ifndef TA_BASE_CHECK_H
#define TA_BASE_CHECK_H

#include <float.h>
#include <math.h>
#include <string.h>
#include <truearc/base.h>

/* Passes on an error from a call that returns a status. */
#define TRY(call)                         \
    do {                                  \
        ta_status tried = (call);         \
        if (tried != TA_OK) return tried; \
    } while (0)

/* Sizes below this become zero, so that no result depends on how a host treats denormals. */
#define NEGLIGIBLE 0x1p-32f

static inline bool in_range(float value, float low, float high) {
    return value >= low && value <= high;
}
static inline bool within(ta_vec2 v, float limit) {
    return fabsf(v.x) <= limit && fabsf(v.y) <= limit;
}
static inline bool is_position(ta_vec2 v) { return within(v, TA_MAX_COORDINATE); }
static inline bool is_velocity(ta_vec2 v) { return within(v, TA_MAX_SPEED); }
static inline bool is_radius(float radius) { return in_range(radius, 0, TA_MAX_COORDINATE); }

static inline ta_status check_material(float restitution, float friction) {
    if (!in_range(restitution, 0, 1)) return TA_ERROR_RESTITUTION;
    return in_range(friction, 0, 1000) ? TA_OK : TA_ERROR_FRICTION;
}

static inline ta_vec2 without_denormals(ta_vec2 v) {
    return (ta_vec2){fabsf(v.x) < FLT_MIN ? 0 : v.x, fabsf(v.y) < FLT_MIN ? 0 : v.y};
}

static inline float tidy(float value) { return fabsf(value) < NEGLIGIBLE ? 0 : value; }
static inline ta_vec2 tidy2(ta_vec2 v) { return (ta_vec2){tidy(v.x), tidy(v.y)}; }

/* Orders floats by their size, with NaN last. */
static inline uint32_t size_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits * 2;
}

/* Within the limit and in no need of tidying: one quick test for what nearly all input is. */
static inline bool is_ordinary(ta_vec2 v, float limit) {
    const uint32_t low = size_bits(NEGLIGIBLE), span = size_bits(limit) - low;
    return size_bits(v.x) - low <= span && size_bits(v.y) - low <= span;
}

#endif
