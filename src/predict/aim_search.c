#include "predict/aim_search.h"
#include "math/vec.h"

/* False position, where an end that stays put counts for half as much each time (Illinois). */
reading ta_find_zero(search_fn *function, void *context, reading a, reading b, double width,
                     double small) {
    double weight = 1; /* of `a`, the older end */
    for (int step = 0; step < 60 && fabs(b.at - a.at) > width && fabs(b.value) >= small; step++) {
        double share = clamp(b.value / (b.value - a.value * weight), 0x1p-10, 1 - 0x1p-10);
        double at = b.at + (a.at - b.at) * share;
        reading next = {at, function(context, at)};
        weight /= 2;
        if ((next.value > 0) != (b.value > 0)) {
            a = b;
            weight = 1;
        }
        b = next;
    }
    return b.value > 0 && b.value >= small ? a : b;
}

/* Golden section. */
reading ta_find_minimum(search_fn *function, void *context, double from, double to, double share) {
    const double lesser_part = 0.3819660112501051;
    double width = fabs(to - from) * share;
    reading best = {from + (to - from) * lesser_part, 0};
    best.value = function(context, best.at);
    for (int step = 0; step < 60 && fabs(to - from) > width; step++) {
        double at = best.at + (to - best.at) * lesser_part; /* `to` is the farther end */
        reading next = {at, function(context, at)};
        if (next.value < best.value) {
            from = best.at;
            best = next;
        } else {
            to = from;
            from = at;
        }
    }
    return best;
}
