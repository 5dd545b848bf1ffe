/* Vary the angle or the speed of a launch, and at each instant the shots lie on a curve: a ring for
 * angles, a spoke for speeds. A hit is a time at which the target crosses that curve. A scan flies
 * one fan, and follows the target's signed distance from the curve through time. */
#ifndef TA_PREDICT_AIM_SCAN_H
#define TA_PREDICT_AIM_SCAN_H

#include "predict/aim_course.h"
#include "predict/aim_curve.h"

enum { MOST_LEADS = 2 * TA_MAX_AIM_SOLUTIONS };

/* A time at which the target is on the curve, or may be. */
typedef struct lead {
    double time;
    foot place;
} lead;

typedef struct scan {
    /* Set by the caller. */
    aim_course run;
    double drift;       /* as from ta_draft_of() */
    fan shots;          /* at the launch; later, at the earliest time that is still of interest */
    bool closed;        /* the curve is a whole ring */
    bool wants_closest; /* one lead however far it misses, in place of all that may hit */
    double until;

    int lead_count;
    lead leads[MOST_LEADS];

    double sign;    /* makes the gap positive while its minimum is sought */
    double nearest; /* a lead must be able to beat this distance */
    int gone;       /* how many of the first shots have left the target behind */
    foot last;
} scan;

void ta_scan(scan *self);

#endif
