/* Finding launches in free flight. Vary the angle or the speed, and at each instant the shots lie
 * on a curve: a ring for angles, a spoke for speeds. A solution is a time at which the target
 * crosses that curve. So a scan flies one fan, interpolates the curve through it, and follows the
 * target's signed distance from it through time. docs/aiming.md says more. */
#ifndef TA_PREDICT_AIM_SCAN_H
#define TA_PREDICT_AIM_SCAN_H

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

void ta_find_hits(course *run, unknown sought, launch given, approach_list *hits);

approach ta_find_closest(course *run, unknown sought, launch given);

#endif
