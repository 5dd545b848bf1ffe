/* Following one launch past the target, in free flight or through the world, and noting where it
 * comes closest, draws level and comes down. */
#ifndef TA_PREDICT_AIM_TRACE_H
#define TA_PREDICT_AIM_TRACE_H

#include "predict/aim_course.h"

typedef struct moment {
    double time; /* NEVER for one that did not come */
    vec offset;  /* of the shot from the target */
    vec motion;  /* the way that the offset is changing */
} moment;

typedef struct trace {
    moment last;
    moment closest;
    moment level;   /* it first passes over or under the target */
    moment descent; /* it first comes down through the target's height */
    double top;     /* its greatest height over the target */
    bool hit;       /* it touched the target */
} trace;

/* What the world does to a launch. */
typedef struct fate {
    bool hit;            /* an event was at the target */
    double blocked_time; /* when it was first stopped or turned before that, or NEVER */
    ta_event blocker;
} fate;

/* Traces free flight up to a time. A hit ends it, unless it goes `through`. */
void ta_trace_free(course *run, launch aim, double until, trace *path);

/* Flies through the world up to a time, a hit or a block. With a `path`, it flies on after a block,
 * and adds that part of the flight to the path. */
fate ta_meet_fate(course *run, launch aim, double until, trace *path);

#endif
