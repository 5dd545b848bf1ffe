/* The last places of a moving thing, drawn as a line that fades with age. All zeros is empty. */
#ifndef DRAW_TRAIL_H
#define DRAW_TRAIL_H

#include "draw/shapes.h"

enum { TRAIL_POINTS = 128 };

typedef struct trail {
    int count, next;
    ta_vec2 points[TRAIL_POINTS];
} trail;

/* Once the trail is full, this drops its oldest point. */
void trail_add(trail *wake, ta_vec2 point);

/* Draws from the oldest point to `head`, which takes the newest one's place: pass where the thing
 * is drawn between ticks. */
void draw_trail(canvas *surface, const camera *view, const trail *wake, ta_vec2 head, pen line);

#endif
