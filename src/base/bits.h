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

static inline bool is_empty_set(const uint64_t *set, int words) {
    uint64_t any = 0;
    for (int word = 0; word < words; word++) any |= set[word];
    return !any;
}

/* Removes the lowest bit of a word that is not zero, and returns its index. */
static inline int take_bit(uint64_t *bits) {
    int index = lowest_bit(*bits);
    *bits &= *bits - 1;
    return index;
}

/* Compilers know this pattern, and use one instruction where there is one. */
static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56);
}

/* Lists the members in order, and returns how many. It writes eight at a time, to spare branches
 * that cannot be predicted, so `members` needs room for eight more. */
static inline int list_bits(const uint64_t *set, int words, int32_t *members) {
    int count = 0;
    for (int word = 0; word < words; word++) {
        uint64_t bits = set[word];
        int32_t *to = members + count;
        count += count_bits(bits);
        do {
            for (int i = 0; i < 8; i++, bits &= bits - 1)
                *to++ = word * 64 + lowest_bit(bits | (uint64_t)1 << 63);
        } while (bits);
    }
    return count;
}

#endif
