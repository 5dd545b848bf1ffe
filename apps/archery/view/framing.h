/* Decides what the camera shows. At rest that is the archers and every thing. It pulls back for a
 * high arrow and, on a small screen, closes in and follows it. The ground line never moves. */
#ifndef ARCHERY_FRAMING_H
#define ARCHERY_FRAMING_H

#include "archery/core/game.h"
#include "draw/camera.h"

/* All zeros cuts to the first view that is wanted. */
typedef struct framing {
    bool placed;
    float center;    /* x */
    float per_pixel; /* units */
    float owed;      /* seconds of easing still to do */
} framing;

/* What the camera has to work with. */
typedef struct shooting {
    const game *game;
    const flight *preview; /* may be null */
    rect screen;           /* above the ground, and clear of the page's controls */
    bool pulling, calm;
} shooting;

/* Close-ups for the top corners of the sky. */
typedef struct lenses {
    int goal; /* NO_THING for no close-ups */
    bool shows_archer;
    rect goal_window, archer_window;
} lenses;

/* Plans close-ups, if the target is too small to see and the stage leaves them room. */
lenses framing_lenses(const game *play, rect screen);
/* Spends the time owed on moving towards the best view. */
camera framing_update(framing *self, const shooting *scene);
/* The top left pixel of a place in the sky, of a given size, that covers the least of the stage. */
ta_vec2 framing_clear_place(const game *play, const camera *view, ta_vec2 size);

#endif
