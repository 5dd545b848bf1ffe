/* Arcade steps, each set against one disc: the commonest contact, worked out side by side. */
#ifndef TA_FLIGHT_DISCS_H
#define TA_FLIGHT_DISCS_H

#include "collide/arc.h"

enum { DISC_TRIALS = 64 };

/* A time that stands for "only the whole step can tell". */
#define UNSETTLED (-NEVER)

typedef struct float_pairs {
    float x[DISC_TRIALS], y[DISC_TRIALS];
} float_pairs;

typedef struct double_pairs {
    double x[DISC_TRIALS], y[DISC_TRIALS];
} double_pairs;

typedef struct disc_trials {
    _Alignas(64) float_pairs start;
    float_pairs velocity;
    float radius[DISC_TRIALS];
    double_pairs disc_place, disc_velocity;
    float_pairs disc_origin;
    float disc_radius[DISC_TRIALS];

    /* The meeting, as its event gives it. */
    float fraction[DISC_TRIALS]; /* or NEVER, or UNSETTLED */
    float_pairs position, point, normal;
} disc_trials;

/* These serve both kinds of pairs. */
#define PAIR_AT(pairs, i) \
    { (pairs).x[i], (pairs).y[i] }
#define SET_PAIR(pairs, i, v) ((pairs).x[i] = (v).x, (pairs).y[i] = (v).y)

#endif
