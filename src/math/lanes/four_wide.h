/* What the four-lane instruction sets lack and do alike. Each includes this at its end. */
#ifndef TA_MATH_LANES_FOUR_WIDE_H
#define TA_MATH_LANES_FOUR_WIDE_H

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

static inline void lane_gather_rows(lanes columns[4], const float *const *rows) {
    transpose(columns, lane_load(rows[0]), lane_load(rows[1]), lane_load(rows[2]),
              lane_load(rows[3]));
}

#endif
