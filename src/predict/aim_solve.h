/* Finding launches in free flight: scan a fan for leads, then fly each one to confirm it, or look
 * closer with a finer fan. docs/aiming.md explains the method. */
#ifndef TA_PREDICT_AIM_SOLVE_H
#define TA_PREDICT_AIM_SOLVE_H

#include "predict/aim_course.h"

/* Which part of a launch is sought. The other is given. */
typedef enum unknown { THE_ANGLE, THE_SPEED } unknown;

typedef struct approach {
    launch aim;
    double time, distance;
} approach;

typedef struct approach_list {
    int count;
    approach items[TA_MAX_AIM_SOLUTIONS]; /* earliest first */
} approach_list;

void ta_find_hits(aim_course *run, unknown sought, launch given, approach_list *hits);

approach ta_find_closest(aim_course *run, unknown sought, launch given);

#endif
