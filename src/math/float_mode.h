/* A host can change the rounding mode at any time, so calls that fly shots check it. */
#ifndef TA_MATH_FLOAT_MODE_H
#define TA_MATH_FLOAT_MODE_H

#include <stdbool.h>

static inline bool rounds_to_nearest(void) {
    volatile float nudge = 0x1p-30f;
    return 1 + nudge == 1 - nudge;
}

#endif
