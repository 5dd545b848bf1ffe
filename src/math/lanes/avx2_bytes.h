/* Bytes in AVX2, which AVX-512F uses too, as it has no byte operations of its own. */
#ifndef TA_MATH_LANES_AVX2_BYTES_H
#define TA_MATH_LANES_AVX2_BYTES_H

#include <immintrin.h>
#include <stdint.h>

static inline uint64_t bytes_equal(const uint8_t *bytes, uint8_t mask, uint8_t value) {
    uint64_t equal = 0;
    for (int i = 0; i < 64; i += 32)
        equal |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(
                     _mm256_and_si256(_mm256_loadu_si256((const __m256i *)(bytes + i)),
                                      _mm256_set1_epi8((char)mask)),
                     _mm256_set1_epi8((char)value)))
                 << i;
    return equal;
}

#endif
