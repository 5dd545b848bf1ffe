/* An arrow's path, tick by tick, and what it touches. The engine's preview fills one before the
 * shot; the real arrow fills another as it flies. */
#ifndef ARCHERY_FLIGHT_H
#define ARCHERY_FLIGHT_H

#include "archery/core/bow.h"
#include "archery/core/field.h"

enum {
    WHOLE_FLIGHT = 6 * TICK_HZ, /* an arrow that is still bouncing after this long is given up */
    FLIGHT_MOST_EVENTS = 48
};

/* Where an archer stands. */
typedef struct stance {
    float x;
    int facing; /* 1 or -1 */
    int shield; /* the archer's own, or NO_THING */
} stance;

typedef struct flight {
    int64_t launch_tick;              /* of the field's world */
    int ticks;                        /* flown */
    ta_vec2 points[WHOLE_FLIGHT + 1]; /* from the bow, then after each tick */
    ta_event events[FLIGHT_MOST_EVENTS];
    int event_count;
} flight;

/* The arrow that an aim launches. Preview and launch both take it from here. */
ta_shot_def flight_shot(const field *place, stance from, aim drawn);
/* The problem of hitting a thing, for the engine's solver and miss report. */
ta_aim_def flight_problem(const field *place, stance from, int goal);
/* Previews up to `ticks` of an arrow launched now. */
void flight_foresee(flight *path, const field *place, stance from, aim drawn, int ticks);
/* Whether a thing is one that this archer is trying to hit. */
bool flight_is_goal(const field *place, stance from, int index);
bool flight_hits_goal(const flight *path, const field *place, stance from);

#endif
