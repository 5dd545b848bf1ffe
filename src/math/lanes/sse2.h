/* Four lanes in SSE2. scalar.h explains each function. */
#ifndef TA_MATH_LANES_SSE2_H
#define TA_MATH_LANES_SSE2_H

#include <emmintrin.h>
#include <stddef.h>
#include <stdint.h>

enum { LANES = 4 };
typedef __m128 lanes;
typedef __m128i int_lanes;

static inline lanes lane_all(float value) { return _mm_set1_ps(value); }
static inline lanes lane_load(const float *from) { return _mm_loadu_ps(from); }
static inline void lane_store(float *to, lanes a) { _mm_storeu_ps(to, a); }
static inline lanes lane_add(lanes a, lanes b) { return _mm_add_ps(a, b); }
static inline lanes lane_sub(lanes a, lanes b) { return _mm_sub_ps(a, b); }
static inline lanes lane_mul(lanes a, lanes b) { return _mm_mul_ps(a, b); }
static inline lanes lane_div(lanes a, lanes b) { return _mm_div_ps(a, b); }
static inline lanes lane_sqrt(lanes a) { return _mm_sqrt_ps(a); }
static inline lanes lane_abs(lanes a) { return _mm_andnot_ps(_mm_set1_ps(-0.0f), a); }
static inline lanes lane_min(lanes a, lanes b) { return _mm_min_ps(a, b); }
static inline lanes lane_max(lanes a, lanes b) { return _mm_max_ps(a, b); }
static inline unsigned lane_less(lanes a, lanes b) {
    return (unsigned)_mm_movemask_ps(_mm_cmplt_ps(a, b));
}
static inline lanes lane_snap(lanes a, lanes floor) {
    return _mm_andnot_ps(_mm_cmplt_ps(lane_abs(a), floor), a);
}
static inline int_lanes lane_bits(lanes a) { return _mm_castps_si128(a); }

static inline int_lanes int_all(int32_t value) { return _mm_set1_epi32(value); }
static inline int_lanes int_load(const int32_t *from) {
    return _mm_loadu_si128((const int_lanes *)from);
}
static inline void int_store(int32_t *to, int_lanes a) { _mm_storeu_si128((int_lanes *)to, a); }
static inline int_lanes int_add(int_lanes a, int_lanes b) { return _mm_add_epi32(a, b); }
static inline int_lanes int_mul(int_lanes a, int_lanes b) {
    int_lanes even = _mm_mul_epu32(a, b);
    int_lanes odd = _mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32));
    return _mm_unpacklo_epi32(_mm_shuffle_epi32(even, 8), _mm_shuffle_epi32(odd, 8));
}
static inline int_lanes int_and(int_lanes a, int_lanes b) { return _mm_and_si128(a, b); }

static inline lanes blend(lanes mask, lanes yes, lanes no) {
    return _mm_or_ps(_mm_and_ps(mask, yes), _mm_andnot_ps(mask, no));
}
static inline int_lanes int_xor(int_lanes a, int_lanes b) { return _mm_xor_si128(a, b); }
static inline lanes lane_from_bits(int_lanes bits) { return _mm_castsi128_ps(bits); }
static inline lanes lane_if_less(lanes a, lanes b, lanes yes, lanes no) {
    return blend(_mm_cmplt_ps(a, b), yes, no);
}
static inline lanes lane_if_zero(int_lanes a, lanes yes, lanes no) {
    return blend(_mm_castsi128_ps(_mm_cmpeq_epi32(a, int_all(0))), yes, no);
}

static inline uint64_t bytes_equal(const uint8_t *bytes, uint8_t mask, uint8_t value) {
    uint64_t equal = 0;
    for (int i = 0; i < 64; i += 16)
        equal |= (uint64_t)_mm_movemask_epi8(
                     _mm_cmpeq_epi8(_mm_and_si128(_mm_loadu_si128((const __m128i *)(bytes + i)),
                                                  _mm_set1_epi8((char)mask)),
                                    _mm_set1_epi8((char)value)))
                 << i;
    return equal;
}

static inline lanes zip_low(lanes a, lanes b) { return _mm_unpacklo_ps(a, b); }
static inline lanes zip_high(lanes a, lanes b) { return _mm_unpackhi_ps(a, b); }

#include "math/lanes/four_wide.h"

#endif
