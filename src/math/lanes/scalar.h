/* Lanes in plain C, one wide. This file is also the definition of the interface: every other
 * header here gives the same names for one instruction set, and kernels use nothing else.
 *
 * lane_min and lane_max differ between processors on NaN and signed zero, so only filters, which
 * cannot change a result, may use them. */
#ifndef TA_MATH_LANES_SCALAR_H
#define TA_MATH_LANES_SCALAR_H

#include "base/compiler.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 1 };
typedef float lanes;
typedef uint32_t int_lanes;

static inline lanes lane_all(float value) { return value; }
static inline lanes lane_load(const float *from) { return *from; }
static inline void lane_store(float *to, lanes a) { *to = a; }
static inline lanes lane_add(lanes a, lanes b) { return a + b; }
static inline lanes lane_sub(lanes a, lanes b) { return a - b; }
static inline lanes lane_mul(lanes a, lanes b) { return a * b; }
static inline lanes lane_div(lanes a, lanes b) { return a / b; }
static inline lanes lane_sqrt(lanes a) { return sqrtf(a); }
static inline lanes lane_abs(lanes a) { return fabsf(a); }
static inline lanes lane_min(lanes a, lanes b) { return a < b ? a : b; }
static inline lanes lane_max(lanes a, lanes b) { return a > b ? a : b; }
/* Bit i says whether a < b in lane i. */
static inline unsigned lane_less(lanes a, lanes b) { return a < b; }
/* Zero where |a| < floor, and a elsewhere. A branch, as a lone flight would wait for a select. */
static inline lanes lane_snap(lanes a, lanes floor) { return RARELY(fabsf(a) < floor) ? 0 : a; }

static inline int_lanes lane_bits(lanes a) {
    int_lanes bits;
    memcpy(&bits, &a, sizeof bits);
    return bits;
}

static inline int_lanes int_all(int32_t value) { return (uint32_t)value; }
static inline int_lanes int_load(const int32_t *from) { return (uint32_t)*from; }
static inline void int_store(int32_t *to, int_lanes a) { *to = (int32_t)a; }
static inline int_lanes int_add(int_lanes a, int_lanes b) { return a + b; }
static inline int_lanes int_mul(int_lanes a, int_lanes b) { return a * b; }
static inline int_lanes int_and(int_lanes a, int_lanes b) { return a & b; }
static inline int_lanes int_xor(int_lanes a, int_lanes b) { return a ^ b; }
static inline lanes lane_from_bits(int_lanes bits) {
    lanes a;
    memcpy(&a, &bits, sizeof a);
    return a;
}
static inline lanes lane_if_less(lanes a, lanes b, lanes yes, lanes no) { return a < b ? yes : no; }
static inline lanes lane_if_zero(int_lanes a, lanes yes, lanes no) { return a == 0 ? yes : no; }

/* Bit i says whether the ith of 64 bytes has the value in the bits of the mask. */
static inline uint64_t bytes_equal(const uint8_t *bytes, uint8_t mask, uint8_t value) {
    uint64_t equal = 0;
    for (int i = 0; i < 64; i++) equal |= (uint64_t)((bytes[i] & mask) == value) << i;
    return equal;
}

/* Lane i reads the four floats at rows[i]; columns[k] gets float k of each. */
static inline void lane_gather_rows(lanes columns[4], const float *const *rows) {
    memcpy(columns, *rows, 4 * sizeof *columns);
}

#endif
