/* Eight lanes in AVX2. scalar.h explains each function. */
#ifndef TA_MATH_LANES_AVX2_H
#define TA_MATH_LANES_AVX2_H

#include "math/lanes/avx2_bytes.h"

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

enum { LANES = 8 };
typedef __m256 lanes;
typedef __m256i int_lanes;

static inline lanes lane_all(float value) { return _mm256_set1_ps(value); }
static inline lanes lane_load(const float *from) { return _mm256_loadu_ps(from); }
static inline void lane_store(float *to, lanes a) { _mm256_storeu_ps(to, a); }
static inline lanes lane_add(lanes a, lanes b) { return _mm256_add_ps(a, b); }
static inline lanes lane_sub(lanes a, lanes b) { return _mm256_sub_ps(a, b); }
static inline lanes lane_mul(lanes a, lanes b) { return _mm256_mul_ps(a, b); }
static inline lanes lane_div(lanes a, lanes b) { return _mm256_div_ps(a, b); }
static inline lanes lane_sqrt(lanes a) { return _mm256_sqrt_ps(a); }
static inline lanes lane_abs(lanes a) { return _mm256_andnot_ps(_mm256_set1_ps(-0.0f), a); }
static inline lanes lane_min(lanes a, lanes b) { return _mm256_min_ps(a, b); }
static inline lanes lane_max(lanes a, lanes b) { return _mm256_max_ps(a, b); }
static inline unsigned lane_less(lanes a, lanes b) {
    return (unsigned)_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LT_OQ));
}
static inline lanes lane_snap(lanes a, lanes floor) {
    return _mm256_andnot_ps(_mm256_cmp_ps(lane_abs(a), floor, _CMP_LT_OQ), a);
}
static inline int_lanes lane_bits(lanes a) { return _mm256_castps_si256(a); }

static inline int_lanes int_all(int32_t value) { return _mm256_set1_epi32(value); }
static inline int_lanes int_load(const int32_t *from) {
    return _mm256_loadu_si256((const int_lanes *)from);
}
static inline void int_store(int32_t *to, int_lanes a) { _mm256_storeu_si256((int_lanes *)to, a); }
static inline int_lanes int_add(int_lanes a, int_lanes b) { return _mm256_add_epi32(a, b); }
static inline int_lanes int_mul(int_lanes a, int_lanes b) { return _mm256_mullo_epi32(a, b); }
static inline int_lanes int_and(int_lanes a, int_lanes b) { return _mm256_and_si256(a, b); }
static inline int_lanes int_xor(int_lanes a, int_lanes b) { return _mm256_xor_si256(a, b); }
static inline lanes lane_from_bits(int_lanes bits) { return _mm256_castsi256_ps(bits); }
static inline lanes lane_if_less(lanes a, lanes b, lanes yes, lanes no) {
    return _mm256_blendv_ps(no, yes, _mm256_cmp_ps(a, b, _CMP_LT_OQ));
}
static inline lanes lane_if_zero(int_lanes a, lanes yes, lanes no) {
    return _mm256_blendv_ps(no, yes, _mm256_castsi256_ps(_mm256_cmpeq_epi32(a, int_all(0))));
}

/* Transposes within each group of four lanes. */
static inline void transpose(lanes to[4], lanes a, lanes b, lanes c, lanes d) {
    lanes low_ab = _mm256_unpacklo_ps(a, b);
    lanes low_cd = _mm256_unpacklo_ps(c, d);
    lanes high_ab = _mm256_unpackhi_ps(a, b);
    lanes high_cd = _mm256_unpackhi_ps(c, d);
    to[0] = _mm256_shuffle_ps(low_ab, low_cd, 0x44);
    to[1] = _mm256_shuffle_ps(low_ab, low_cd, 0xee);
    to[2] = _mm256_shuffle_ps(high_ab, high_cd, 0x44);
    to[3] = _mm256_shuffle_ps(high_ab, high_cd, 0xee);
}

static inline lanes every_fourth_row(const float *const *rows) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(rows[0])),
                                _mm_loadu_ps(rows[4]), 1);
}

static inline void lane_gather_rows(lanes columns[4], const float *const *rows) {
    transpose(columns, every_fourth_row(rows), every_fourth_row(rows + 1),
              every_fourth_row(rows + 2), every_fourth_row(rows + 3));
}

#endif
