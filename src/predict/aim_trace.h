/* Following one launch past the target, in free flight or through the world, and noting where it
 * comes closest, draws level and comes down. */
#ifndef TA_PREDICT_AIM_TRACE_H
#define TA_PREDICT_AIM_TRACE_H

#include "predict/aim_course.h"

typedef struct trace {
    moment last;
    moment closest;
    moment tightest;   /* it is closest for the time flown, so that the least change brings it in */
    moment level;      /* it first passes over or under the target */
    moment descent;    /* it first comes down through the target's height */
    double top;        /* its greatest height over the target */
    double touch_time; /* when it first touches the target, or NEVER */
} trace;

/* What the world does to a launch. */
typedef struct fate {
    bool hit;         /* by an event, or by a touch after the turn */
    bool blocked;     /* the turn came before any hit */
    double turn_time; /* when it is first stopped or turned aside, or NEVER */
    ta_event blocker; /* if blocked */
    trace rebound;    /* if blocked, the flight after that */
} fate;

/* Traces free flight up to a time, or until it has left the target behind for good. */
void ta_trace_free(aim_course *run, launch aim, double until, bool stop_at_touch, trace *path);

/* Flies through the world until it hits. It flies freely no later than `until`, and once turned
 * aside no later than `rebound_until`. */
fate ta_meet_fate(aim_course *run, launch aim, double until, double rebound_until);

/* How near the target's centre a shot's centre must come, if there is no collider. */
static inline double hit_distance(const aim_course *run) {
    return most((double)run->def->target.radius + run->def->shot.radius, AIM_TOLERANCE);
}

#endif
