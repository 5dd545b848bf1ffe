/* Lanes in plain C, one wide. This file is also the definition of the interface: every other
 * header here gives the same names for one instruction set, and kernels use nothing else.
 *
 * lane_min and lane_max differ between processors on NaN and signed zero, so only filters, which
 * cannot change a result, may use them. */
#ifndef TA_MATH_LANES_SCALAR_H
#define TA_MATH_LANES_SCALAR_H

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
/* Zero where |a| < floor, and a elsewhere. */
static inline lanes lane_snap(lanes a, lanes floor) { return fabsf(a) < floor ? 0 : a; }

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
/* Bit i says whether lane i is negative, or is zero. */
static inline unsigned int_negative(int_lanes a) { return a >> 31; }
static inline unsigned int_zero(int_lanes a) { return a == 0; }
/* Bit i is the bit of `set` that index[i] numbers. */
static inline unsigned int_look_up(const uint32_t *set, const int32_t *index) {
    return set[*index >> 5] >> (*index & 31) & 1;
}
/* Stores the chosen lanes side by side and returns how many. It may write all LANES places. */
static inline int int_compress(int32_t *to, int_lanes a, unsigned chosen) {
    *to = (int32_t)a;
    return (int)chosen;
}

/* A row is four floats that belong to one lane; columns[k] holds float k of every lane. */
static inline void lane_store_rows(float *rows, const lanes columns[4]) {
    memcpy(rows, columns, 4 * sizeof *rows);
}
static inline void lane_gather_rows(lanes columns[4], const float *rows, const int32_t *index) {
    memcpy(columns, rows + (size_t)*index * 4, 4 * sizeof *rows);
}

#endif
