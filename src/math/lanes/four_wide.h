/* What the four-lane instruction sets lack and do alike. Each includes this at its end. */
#ifndef TA_MATH_LANES_FOUR_WIDE_H
#define TA_MATH_LANES_FOUR_WIDE_H

static inline unsigned int_look_up(const uint32_t *set, const int32_t *index) {
    unsigned found = 0;
    for (int i = 0; i < 4; i++) found |= (set[index[i] >> 5] >> (index[i] & 31) & 1) << i;
    return found;
}

static inline int int_compress(int32_t *to, int_lanes a, unsigned chosen) {
    int32_t values[4];
    int_store(values, a);
    int count = 0;
    for (int i = 0; i < 4; i++) {
        to[count] = values[i];
        count += (int)(chosen >> i & 1);
    }
    return count;
}

static inline void transpose(lanes to[4], lanes a, lanes b, lanes c, lanes d) {
    lanes low_ac = zip_low(a, c);
    lanes low_bd = zip_low(b, d);
    lanes high_ac = zip_high(a, c);
    lanes high_bd = zip_high(b, d);
    to[0] = zip_low(low_ac, low_bd);
    to[1] = zip_high(low_ac, low_bd);
    to[2] = zip_low(high_ac, high_bd);
    to[3] = zip_high(high_ac, high_bd);
}

static inline void lane_store_rows(float *rows, const lanes columns[4]) {
    lanes turned[4];
    transpose(turned, columns[0], columns[1], columns[2], columns[3]);
    for (size_t i = 0; i < 4; i++) lane_store(rows + 4 * i, turned[i]);
}

static inline void lane_gather_rows(lanes columns[4], const float *rows, const int32_t *index) {
    transpose(columns, lane_load(rows + (size_t)index[0] * 4),
              lane_load(rows + (size_t)index[1] * 4), lane_load(rows + (size_t)index[2] * 4),
              lane_load(rows + (size_t)index[3] * 4));
}

#endif
