/* FNV-1a over 32-bit values, low byte first, so that it is the same on every platform. */
#ifndef CLI_IO_HASH_H
#define CLI_IO_HASH_H

#include <stdint.h>
#include <string.h>

#define HASH_START 0xcbf29ce484222325U

static inline uint64_t hash_word(uint64_t hash, uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8)
        hash = (hash ^ ((word >> shift) & 0xff)) * 0x100000001b3U;
    return hash;
}

static inline uint64_t hash_float(uint64_t hash, float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return hash_word(hash, bits);
}

#endif
