/* Four lanes in WebAssembly SIMD. scalar.h explains each function. */
#ifndef TA_MATH_LANES_WASM_H
#define TA_MATH_LANES_WASM_H

#include <stddef.h>
#include <stdint.h>
#include <wasm_simd128.h>

enum { LANES = 4 };
typedef v128_t lanes;
typedef v128_t int_lanes;

static inline lanes lane_all(float value) { return wasm_f32x4_splat(value); }
static inline lanes lane_load(const float *from) { return wasm_v128_load(from); }
static inline void lane_store(float *to, lanes a) { wasm_v128_store(to, a); }
static inline lanes lane_add(lanes a, lanes b) { return wasm_f32x4_add(a, b); }
static inline lanes lane_sub(lanes a, lanes b) { return wasm_f32x4_sub(a, b); }
static inline lanes lane_mul(lanes a, lanes b) { return wasm_f32x4_mul(a, b); }
static inline lanes lane_div(lanes a, lanes b) { return wasm_f32x4_div(a, b); }
static inline lanes lane_sqrt(lanes a) { return wasm_f32x4_sqrt(a); }
static inline lanes lane_abs(lanes a) { return wasm_f32x4_abs(a); }
static inline lanes lane_min(lanes a, lanes b) { return wasm_f32x4_pmin(a, b); }
static inline lanes lane_max(lanes a, lanes b) { return wasm_f32x4_pmax(a, b); }
static inline unsigned lane_less(lanes a, lanes b) {
    return wasm_i32x4_bitmask(wasm_f32x4_lt(a, b));
}
static inline lanes lane_snap(lanes a, lanes floor) {
    return wasm_v128_andnot(a, wasm_f32x4_lt(lane_abs(a), floor));
}
static inline int_lanes lane_bits(lanes a) { return a; }

static inline int_lanes int_all(int32_t value) { return wasm_i32x4_splat(value); }
static inline int_lanes int_load(const int32_t *from) { return wasm_v128_load(from); }
static inline void int_store(int32_t *to, int_lanes a) { wasm_v128_store(to, a); }
static inline int_lanes int_add(int_lanes a, int_lanes b) { return wasm_i32x4_add(a, b); }
static inline int_lanes int_mul(int_lanes a, int_lanes b) { return wasm_i32x4_mul(a, b); }
static inline int_lanes int_and(int_lanes a, int_lanes b) { return wasm_v128_and(a, b); }
static inline int_lanes int_xor(int_lanes a, int_lanes b) { return wasm_v128_xor(a, b); }
static inline lanes lane_from_bits(int_lanes bits) { return bits; }
static inline lanes lane_if_less(lanes a, lanes b, lanes yes, lanes no) {
    return wasm_v128_bitselect(yes, no, wasm_f32x4_lt(a, b));
}
static inline lanes lane_if_zero(int_lanes a, lanes yes, lanes no) {
    return wasm_v128_bitselect(yes, no, wasm_i32x4_eq(a, int_all(0)));
}

static inline uint64_t bytes_equal(const uint8_t *bytes, uint8_t mask, uint8_t value) {
    uint64_t equal = 0;
    for (int i = 0; i < 64; i += 16)
        equal |= (uint64_t)wasm_i8x16_bitmask(wasm_i8x16_eq(
                     wasm_v128_and(wasm_v128_load(bytes + i), wasm_i8x16_splat((int8_t)mask)),
                     wasm_i8x16_splat((int8_t)value)))
                 << i;
    return equal;
}

static inline lanes zip_low(lanes a, lanes b) { return wasm_i32x4_shuffle(a, b, 0, 4, 1, 5); }
static inline lanes zip_high(lanes a, lanes b) { return wasm_i32x4_shuffle(a, b, 2, 6, 3, 7); }

#include "math/lanes/four_wide.h"

#endif
