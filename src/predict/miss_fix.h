/* The smallest change of a launch's angle, or of its speed, that hits in the real world. */
#ifndef TA_PREDICT_MISS_FIX_H
#define TA_PREDICT_MISS_FIX_H

#include "predict/aim_solve.h"

typedef struct fix {
    bool exists;
    float smallest, to_center;
} fix;

/* Shots that are turned aside are followed until `rebound_until`. */
fix ta_find_fix(aim_course *run, unknown changed, launch aim, double rebound_until);

#endif
