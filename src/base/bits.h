/* Sets of small numbers, as arrays of 64-bit words. */
#ifndef TA_BASE_BITS_H
#define TA_BASE_BITS_H

#include "base/compiler.h"
#include <stdbool.h>

static inline uint64_t bit_of(int index) { return (uint64_t)1 << (index & 63); }
static inline bool has_bit(const uint64_t *set, int index) {
    return set[index >> 6] >> (index & 63) & 1;
}
static inline void set_bit(uint64_t *set, int index) { set[index >> 6] |= bit_of(index); }
static inline void clear_bit(uint64_t *set, int index) { set[index >> 6] &= ~bit_of(index); }

/* Removes the lowest bit of a word that is not zero, and returns its index. */
static inline int take_bit(uint64_t *bits) {
    int index = lowest_bit(*bits);
    *bits &= *bits - 1;
    return index;
}

#endif
