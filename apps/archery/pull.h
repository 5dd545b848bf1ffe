/* Turns a drag into an aim. The player pulls back from anywhere, as on a sling: the direction is
 * the angle and the length is the draw. Places are canvas pixels, with y down.
 *
 * A pixel is too coarse a step, so the pull lags a slow pointer and keeps up with a quick one. */
#ifndef ARCHERY_PULL_H
#define ARCHERY_PULL_H

#include "archery/core/bow.h"

enum { PULL_CANCEL_RADIUS = 18, PULL_HELD_MOVES = 32 };

typedef struct held_move {
    ta_vec2 step;
    float age; /* seconds */
} held_move;

/* All zeros is no drag. */
typedef struct pull {
    bool active, finger;
    ta_vec2 origin, pointer;
    ta_vec2 offset;    /* of the string, from the origin */
    float full_length; /* of a full draw */
    double moved_at;   /* seconds */
    float speed;       /* of the pointer, smoothed */
    /* A finger rolls as it lifts, so its latest small moves wait here, oldest first. */
    held_move held[PULL_HELD_MOVES];
    int held_count;
} pull;

pull pull_start(ta_vec2 at, double seconds, bool finger, float full_length);
void pull_move(pull *self, ta_vec2 to, double seconds);
/* Lets time pass. Moves that a lift has not followed take effect. */
void pull_wait(pull *self, float seconds);
/* False while the pointer is back at the origin, where letting go cancels. */
bool pull_is_drawn(const pull *self);
/* The aim of a drawn pull. Angle and power each catch for a moment at those of `last`, if it is not
 * null, so that one can be changed while the other is kept. */
aim pull_aim(const pull *self, int facing, const aim *last);
/* Where the string is for an aim. */
ta_vec2 pull_place_of(const pull *self, int facing, aim wanted);

#endif
