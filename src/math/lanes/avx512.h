/* Sixteen lanes in AVX-512F. scalar.h explains each function. */
#ifndef TA_MATH_LANES_AVX512_H
#define TA_MATH_LANES_AVX512_H

#include "math/lanes/avx2_bytes.h"

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum { LANES = 16 };
typedef __m512 lanes;
typedef __m512i int_lanes;

static inline lanes lane_all(float value) { return _mm512_set1_ps(value); }
static inline lanes lane_load(const float *from) { return _mm512_loadu_ps(from); }
static inline void lane_store(float *to, lanes a) { _mm512_storeu_ps(to, a); }
static inline lanes lane_add(lanes a, lanes b) { return _mm512_add_ps(a, b); }
static inline lanes lane_sub(lanes a, lanes b) { return _mm512_sub_ps(a, b); }
static inline lanes lane_mul(lanes a, lanes b) { return _mm512_mul_ps(a, b); }
static inline lanes lane_div(lanes a, lanes b) { return _mm512_div_ps(a, b); }
static inline lanes lane_sqrt(lanes a) { return _mm512_sqrt_ps(a); }
static inline lanes lane_abs(lanes a) { return _mm512_abs_ps(a); }
static inline lanes lane_min(lanes a, lanes b) { return _mm512_min_ps(a, b); }
static inline lanes lane_max(lanes a, lanes b) { return _mm512_max_ps(a, b); }
static inline unsigned lane_less(lanes a, lanes b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
static inline lanes lane_snap(lanes a, lanes floor) {
    return _mm512_maskz_mov_ps((__mmask16)~lane_less(lane_abs(a), floor), a);
}
static inline int_lanes lane_bits(lanes a) { return _mm512_castps_si512(a); }

static inline int_lanes int_all(int32_t value) { return _mm512_set1_epi32(value); }
static inline int_lanes int_load(const int32_t *from) { return _mm512_loadu_si512(from); }
static inline void int_store(int32_t *to, int_lanes a) { _mm512_storeu_si512((int_lanes *)to, a); }
static inline int_lanes int_add(int_lanes a, int_lanes b) { return _mm512_add_epi32(a, b); }
static inline int_lanes int_mul(int_lanes a, int_lanes b) { return _mm512_mullo_epi32(a, b); }
static inline int_lanes int_and(int_lanes a, int_lanes b) { return _mm512_and_si512(a, b); }
static inline int_lanes int_xor(int_lanes a, int_lanes b) { return _mm512_xor_si512(a, b); }
static inline lanes lane_from_bits(int_lanes bits) { return _mm512_castsi512_ps(bits); }
static inline lanes lane_if_less(lanes a, lanes b, lanes yes, lanes no) {
    return _mm512_mask_blend_ps((__mmask16)lane_less(a, b), no, yes);
}
static inline lanes lane_if_zero(int_lanes a, lanes yes, lanes no) {
    return _mm512_mask_blend_ps(_mm512_cmpeq_epi32_mask(a, int_all(0)), no, yes);
}

/* Transposes within each group of four lanes. */
static inline void transpose(lanes to[4], lanes a, lanes b, lanes c, lanes d) {
    lanes low_ab = _mm512_unpacklo_ps(a, b);
    lanes low_cd = _mm512_unpacklo_ps(c, d);
    lanes high_ab = _mm512_unpackhi_ps(a, b);
    lanes high_cd = _mm512_unpackhi_ps(c, d);
    to[0] = _mm512_shuffle_ps(low_ab, low_cd, 0x44);
    to[1] = _mm512_shuffle_ps(low_ab, low_cd, 0xee);
    to[2] = _mm512_shuffle_ps(high_ab, high_cd, 0x44);
    to[3] = _mm512_shuffle_ps(high_ab, high_cd, 0xee);
}

static inline lanes every_fourth_row(const float *const *rows) {
    lanes four = _mm512_castps128_ps512(_mm_loadu_ps(rows[0]));
    four = _mm512_insertf32x4(four, _mm_loadu_ps(rows[4]), 1);
    four = _mm512_insertf32x4(four, _mm_loadu_ps(rows[8]), 2);
    return _mm512_insertf32x4(four, _mm_loadu_ps(rows[12]), 3);
}

static inline void lane_gather_rows(lanes columns[4], const float *const *rows) {
    transpose(columns, every_fourth_row(rows), every_fourth_row(rows + 1),
              every_fourth_row(rows + 2), every_fourth_row(rows + 3));
}

#endif
