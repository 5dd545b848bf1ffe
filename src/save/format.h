/* The snapshot format: little-endian 32-bit words, with floats as their IEEE 754 bits and 64-bit
 * values low word first.
 *
 *     "TARC", format version, simulation version
 *     the state, in the order that encode.c writes it; the world's hash is the hash of this part
 *     the 64-bit hash of every word before it */
#ifndef TA_SAVE_FORMAT_H
#define TA_SAVE_FORMAT_H

#include <stddef.h>
#include <stdint.h>

enum {
    SNAPSHOT_MAGIC = 0x43524154,
    SNAPSHOT_FORMAT = 1,
    WORD_BYTES = 4,
    HEADER_WORDS = 3,
    CHECKSUM_WORDS = 2
};

#define HASH_START 0x6a09e667f3bcc908u

/* Each step can be undone, so a change to any one word always changes the hash. */
static inline uint64_t hash_word(uint64_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 29;
}

static inline uint32_t word_from(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

#endif
