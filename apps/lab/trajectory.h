/* One flight of the Experiment, flown by the engine and kept so that any instant can be looked up.
 * Units are SI, y is up, and the object is a point that starts at x = 0 and lands at y = 0.
 *
 * A feather thrown hard changes in milliseconds and then drifts for a minute, so no one tick suits.
 * The flight is flown in short legs, each with a tick chosen for the state at its start. */
#ifndef LAB_TRAJECTORY_H
#define LAB_TRAJECTORY_H

#include "draw/geometry.h"

enum {
    TRAJECTORY_SAMPLES = 4096,
    TRAJECTORY_LONGEST = 3600, /* seconds */
    TRAJECTORY_GLIMPSE = 10,   /* seconds flown of a flight that cannot land */
};

typedef struct launch_conditions {
    float height;
    ta_vec2 velocity;
    float gravity, wind;
    float drag; /* c in a = g - c |u| u */
    float mass;
} launch_conditions;

typedef enum trajectory_end {
    TRAJECTORY_LANDS,
    TRAJECTORY_NEVER_LANDS, /* no gravity, and not thrown downwards */
    TRAJECTORY_STILL_FLYING /* after TRAJECTORY_LONGEST */
} trajectory_end;

typedef struct instant {
    float seconds;
    ta_vec2 position, velocity;
} instant;

typedef struct trajectory {
    launch_conditions launch;
    trajectory_end end;
    instant apex, last;
    rect extent;
    float top_speed;
    int digits; /* significant digits that hold, of each quantity's largest value */
    float slowest_tick_hz, fastest_tick_hz;
    int count;
    float seconds[TRAJECTORY_SAMPLES];
    ta_vec2 positions[TRAJECTORY_SAMPLES], velocities[TRAJECTORY_SAMPLES];
} trajectory;

ta_status trajectory_fly(trajectory *flight, const launch_conditions *launch);

/* The index of the last sample that is not after a time. */
int trajectory_index(const trajectory *flight, float seconds);
/* A time outside the flight gives its start or its end. */
instant trajectory_at(const trajectory *flight, float seconds);
instant trajectory_nearest(const trajectory *flight, ta_vec2 point);

/* The acceleration that the air alone gives at a velocity. */
ta_vec2 drag_acceleration(const launch_conditions *launch, ta_vec2 velocity);
ta_vec2 total_acceleration(const launch_conditions *launch, ta_vec2 velocity);
/* Relative to the air. Infinite without drag. */
float terminal_speed(const launch_conditions *launch);

#endif
