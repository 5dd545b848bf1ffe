/* Four lanes in AArch64 NEON. scalar.h explains each function. */
#ifndef TA_MATH_LANES_NEON_H
#define TA_MATH_LANES_NEON_H

#include <arm_neon.h>
#include <stddef.h>
#include <stdint.h>

enum { LANES = 4 };
typedef float32x4_t lanes;
typedef int32x4_t int_lanes;

static inline unsigned mask_bits(uint32x4_t mask) {
    static const uint32_t weights[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(mask, vld1q_u32(weights)));
}

static inline lanes lane_all(float value) { return vdupq_n_f32(value); }
static inline lanes lane_load(const float *from) { return vld1q_f32(from); }
static inline void lane_store(float *to, lanes a) { vst1q_f32(to, a); }
static inline lanes lane_add(lanes a, lanes b) { return vaddq_f32(a, b); }
static inline lanes lane_sub(lanes a, lanes b) { return vsubq_f32(a, b); }
static inline lanes lane_mul(lanes a, lanes b) { return vmulq_f32(a, b); }
static inline lanes lane_div(lanes a, lanes b) { return vdivq_f32(a, b); }
static inline lanes lane_sqrt(lanes a) { return vsqrtq_f32(a); }
static inline lanes lane_abs(lanes a) { return vabsq_f32(a); }
static inline lanes lane_min(lanes a, lanes b) { return vminq_f32(a, b); }
static inline lanes lane_max(lanes a, lanes b) { return vmaxq_f32(a, b); }
static inline unsigned lane_less(lanes a, lanes b) { return mask_bits(vcltq_f32(a, b)); }
static inline lanes lane_snap(lanes a, lanes floor) {
    return vbslq_f32(vcltq_f32(lane_abs(a), floor), lane_all(0), a);
}
static inline int_lanes lane_bits(lanes a) { return vreinterpretq_s32_f32(a); }

static inline int_lanes int_all(int32_t value) { return vdupq_n_s32(value); }
static inline int_lanes int_load(const int32_t *from) { return vld1q_s32(from); }
static inline void int_store(int32_t *to, int_lanes a) { vst1q_s32(to, a); }
static inline int_lanes int_add(int_lanes a, int_lanes b) {
    return vreinterpretq_s32_u32(vaddq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)));
}
static inline int_lanes int_mul(int_lanes a, int_lanes b) {
    return vreinterpretq_s32_u32(vmulq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b)));
}
static inline int_lanes int_and(int_lanes a, int_lanes b) { return vandq_s32(a, b); }
static inline int_lanes int_xor(int_lanes a, int_lanes b) { return veorq_s32(a, b); }
static inline lanes lane_from_bits(int_lanes bits) { return vreinterpretq_f32_s32(bits); }
static inline lanes lane_if_less(lanes a, lanes b, lanes yes, lanes no) {
    return vbslq_f32(vcltq_f32(a, b), yes, no);
}
static inline lanes lane_if_zero(int_lanes a, lanes yes, lanes no) {
    return vbslq_f32(vceqzq_s32(a), yes, no);
}

static inline uint64_t bytes_equal(const uint8_t *bytes, uint8_t mask, uint8_t value) {
    static const uint8_t weights[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t equal = 0;
    for (int i = 0; i < 64; i += 8)
        equal |= (uint64_t)vaddv_u8(vand_u8(
                     vceq_u8(vand_u8(vld1_u8(bytes + i), vdup_n_u8(mask)), vdup_n_u8(value)),
                     vld1_u8(weights)))
                 << i;
    return equal;
}

static inline lanes zip_low(lanes a, lanes b) { return vzip1q_f32(a, b); }
static inline lanes zip_high(lanes a, lanes b) { return vzip2q_f32(a, b); }

#include "math/lanes/four_wide.h"

#endif
