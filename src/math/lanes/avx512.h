/* Sixteen lanes in AVX-512F. scalar.h explains each function. */
#ifndef TA_MATH_LANES_AVX512_H
#define TA_MATH_LANES_AVX512_H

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
static inline int_lanes int_load(const int32_t *from) {
    return _mm512_loadu_si512((const int_lanes *)from);
}
static inline void int_store(int32_t *to, int_lanes a) { _mm512_storeu_si512((int_lanes *)to, a); }
static inline int_lanes int_add(int_lanes a, int_lanes b) { return _mm512_add_epi32(a, b); }
static inline int_lanes int_mul(int_lanes a, int_lanes b) { return _mm512_mullo_epi32(a, b); }
static inline int_lanes int_and(int_lanes a, int_lanes b) { return _mm512_and_si512(a, b); }
static inline unsigned int_negative(int_lanes a) { return _mm512_cmpgt_epi32_mask(int_all(0), a); }
static inline unsigned int_zero(int_lanes a) { return _mm512_cmpeq_epi32_mask(a, int_all(0)); }

static inline unsigned int_look_up(const uint32_t *set, const int32_t *index) {
    int_lanes numbers = int_load(index);
    int_lanes words = _mm512_i32gather_epi32(_mm512_srli_epi32(numbers, 5), set, 4);
    return int_negative(_mm512_sllv_epi32(words, _mm512_andnot_si512(numbers, int_all(31))));
}

/* Compressing in a register and then storing is far quicker on AMD than the one instruction. */
static inline int int_compress(int32_t *to, int_lanes a, unsigned chosen) {
    int_store(to, _mm512_maskz_compress_epi32((__mmask16)chosen, a));
    return _mm_popcnt_u32(chosen);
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

static inline void lane_store_rows(float *rows, const lanes columns[4]) {
    lanes turned[4];
    transpose(turned, columns[0], columns[1], columns[2], columns[3]);
    lanes low_01 = _mm512_shuffle_f32x4(turned[0], turned[1], 0x44);
    lanes low_23 = _mm512_shuffle_f32x4(turned[2], turned[3], 0x44);
    lanes high_01 = _mm512_shuffle_f32x4(turned[0], turned[1], 0xee);
    lanes high_23 = _mm512_shuffle_f32x4(turned[2], turned[3], 0xee);
    lane_store(rows, _mm512_shuffle_f32x4(low_01, low_23, 0x88));
    lane_store(rows + 16, _mm512_shuffle_f32x4(low_01, low_23, 0xdd));
    lane_store(rows + 32, _mm512_shuffle_f32x4(high_01, high_23, 0x88));
    lane_store(rows + 48, _mm512_shuffle_f32x4(high_01, high_23, 0xdd));
}

static inline lanes every_fourth_row(const float *rows, const int32_t *index) {
    lanes four = _mm512_castps128_ps512(_mm_loadu_ps(rows + (size_t)index[0] * 4));
    four = _mm512_insertf32x4(four, _mm_loadu_ps(rows + (size_t)index[4] * 4), 1);
    four = _mm512_insertf32x4(four, _mm_loadu_ps(rows + (size_t)index[8] * 4), 2);
    return _mm512_insertf32x4(four, _mm_loadu_ps(rows + (size_t)index[12] * 4), 3);
}

static inline void lane_gather_rows(lanes columns[4], const float *rows, const int32_t *index) {
    transpose(columns, every_fourth_row(rows, index), every_fourth_row(rows, index + 1),
              every_fourth_row(rows, index + 2), every_fourth_row(rows, index + 3));
}

#endif
