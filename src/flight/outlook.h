/* The constants that lookout.h works from: one law of flight, set against one grid. */
#ifndef TA_FLIGHT_OUTLOOK_H
#define TA_FLIGHT_OUTLOOK_H

#include "collide/grid.h"
#include "flight/batch.h"

/* Stand-ins for the slot of the only collider that a step can meet. */
enum { ANY_COLLIDER = -1, NO_COLLIDER = -2 };

typedef struct outlook {
    float dt;
    float longest; /* look, in ticks */
    ta_vec2 pull;
    float pull_size;
    float lag;        /* the arcade model adds a tick's pull before it moves */
    float speed_gain; /* the air's speed, plus all that the pull can add */
    float linear_drag, quadratic_drag, calm_airspeed;
    float mover_speed; /* no collider is faster */
    /* A run of n ticks fits if n (speed dt / 2 + drag drag_spread + spread) + radius <= room. */
    float room, spread, drag_spread;
    ta_box_shape bounds;
} outlook;

outlook ta_outlook(const flight_law *law, const grid *cells, ta_box_shape bounds,
                   float mover_speed);

#endif
