/* Eight lanes in AVX2. scalar.h explains each function. */
#ifndef TA_MATH_LANES_AVX2_H
#define TA_MATH_LANES_AVX2_H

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
static inline unsigned int_negative(int_lanes a) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(a));
}
static inline unsigned int_zero(int_lanes a) {
    return int_negative(_mm256_cmpeq_epi32(a, int_all(0)));
}

static inline unsigned int_look_up(const uint32_t *set, const int32_t *index) {
    int_lanes numbers = int_load(index);
    int_lanes words = _mm256_i32gather_epi32((const int *)set, _mm256_srli_epi32(numbers, 5), 4);
    return int_negative(_mm256_sllv_epi32(words, _mm256_andnot_si256(numbers, int_all(31))));
}

/* For each choice of lanes, their numbers in order, four bits each. */
#define PICK(chosen, lane, rest) \
    ((rest) << 4 * ((chosen) >> (lane)&1) | (lane) * ((chosen) >> (lane)&1))
#define ORDER(c) \
    PICK(c, 0,   \
         PICK(c, 1, PICK(c, 2, PICK(c, 3, PICK(c, 4, PICK(c, 5, PICK(c, 6, PICK(c, 7, 0))))))))
#define ORDERS_4(c) ORDER(c), ORDER((c) + 1), ORDER((c) + 2), ORDER((c) + 3)
#define ORDERS_16(c) ORDERS_4(c), ORDERS_4((c) + 4), ORDERS_4((c) + 8), ORDERS_4((c) + 12)
#define ORDERS_64(c) ORDERS_16(c), ORDERS_16((c) + 16), ORDERS_16((c) + 32), ORDERS_16((c) + 48)

static inline int int_compress(int32_t *to, int_lanes a, unsigned chosen) {
    static const int32_t orders[256] = {ORDERS_64(0), ORDERS_64(64), ORDERS_64(128),
                                        ORDERS_64(192)};
    int_lanes order =
        _mm256_srlv_epi32(int_all(orders[chosen]), _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
    int_store(to, _mm256_permutevar8x32_epi32(a, order));
    return _mm_popcnt_u32(chosen);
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

static inline void lane_store_rows(float *rows, const lanes columns[4]) {
    lanes turned[4];
    transpose(turned, columns[0], columns[1], columns[2], columns[3]);
    lane_store(rows, _mm256_permute2f128_ps(turned[0], turned[1], 0x20));
    lane_store(rows + 8, _mm256_permute2f128_ps(turned[2], turned[3], 0x20));
    lane_store(rows + 16, _mm256_permute2f128_ps(turned[0], turned[1], 0x31));
    lane_store(rows + 24, _mm256_permute2f128_ps(turned[2], turned[3], 0x31));
}

static inline lanes every_fourth_row(const float *rows, const int32_t *index) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(rows + (size_t)index[0] * 4)),
                                _mm_loadu_ps(rows + (size_t)index[4] * 4), 1);
}

static inline void lane_gather_rows(lanes columns[4], const float *rows, const int32_t *index) {
    transpose(columns, every_fourth_row(rows, index), every_fourth_row(rows, index + 1),
              every_fourth_row(rows, index + 2), every_fourth_row(rows, index + 3));
}

#endif
