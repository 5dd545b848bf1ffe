#include "support/random.h"

#include <math.h>
#include <stdlib.h>

random_source random_seeded(uint64_t seed) {
    const char *series = getenv("TRUEARC_SEED");
    return (random_source){.state = seed + (series ? strtoull(series, NULL, 10) << 32 : 0)};
}

random_source random_from_bytes(const uint8_t *bytes, size_t size) {
    return (random_source){.bytes = bytes, .bytes_left = size};
}

/* The SplitMix64 generator. */
static uint64_t next_bits(random_source *random) {
    random->state += 0x9e3779b97f4a7c15u;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

double random_unit(random_source *random) {
    if (random->bytes_left < 2) return (double)(next_bits(random) >> 11) * 0x1p-53;
    int value = random->bytes[0] * 256 + random->bytes[1];
    random->bytes += 2;
    random->bytes_left -= 2;
    return value / 65536.0;
}

int random_int(random_source *random, int low, int high) {
    return low + (int)(random_unit(random) * (high - low + 1.0));
}

float random_float(random_source *random, double low, double high) {
    return (float)(low + random_unit(random) * (high - low));
}

float random_magnitude(random_source *random, double low, double high) {
    return (float)(low * pow(high / low, random_unit(random)));
}

bool random_chance(random_source *random, double probability) {
    return random_unit(random) < probability;
}

ta_vec2 random_point(random_source *random, ta_vec2 center, double reach) {
    float x = random_float(random, center.x - reach, center.x + reach);
    float y = random_float(random, center.y - reach, center.y + reach);
    return (ta_vec2){x, y};
}

ta_vec2 random_vector(random_source *random, double shortest, double longest) {
    float length = random_float(random, shortest, longest);
    return ta_polar(length, random_float(random, -180, 180));
}
