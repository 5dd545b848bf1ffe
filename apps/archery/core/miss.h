/* Puts the engine's miss report into a player's words:
 * "34 short. The wind took 21. Draw 2% more." */
#ifndef ARCHERY_MISS_H
#define ARCHERY_MISS_H

#include "archery/core/advice.h"
#include "draw/label.h"

typedef struct miss {
    bool missed; /* if false, the rest is unset */
    int goal;    /* the thing that the arrow came nearest to hitting */
    ta_miss_report report;
    ta_vec2 goal_at_closest;
    /* Short, long, high and low describe only the flight up to a bounce, so after one the miss is
     * told by its closest approach. */
    bool bounced;
    float wind;
    label account;  /* what happened */
    label sentence; /* that, and what to change */
} miss;

/* Explains a shot whose whole preview is `path`. */
void miss_explain(miss *why, const attempt *shot, const flight *path);

#endif
