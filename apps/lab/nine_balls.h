/* The nine-ball experiment: nine balls leave one point at one speed and nine angles, and bounce on
 * a floor between two walls. These are its rules and numbers; nine_draw.h draws it.
 *
 * Lengths are pixels. x runs from the left wall, and y up from the height at which a ball's centre
 * is when it touches the floor. */
#ifndef LAB_NINE_BALLS_H
#define LAB_NINE_BALLS_H

#include "draw/trail.h"
#include "lab/parameter.h"

enum {
    NINE_BALLS = 9,
    NINE_PRESETS = 3,
    NINE_TICK_HZ = 120,
    NINE_WIDTH = 900,
    NINE_RADIUS = 6,
    NINE_LAUNCH_X = 40,
    NINE_LAUNCH_Y = 16,
    NINE_LONGEST_FLIGHT = 25 * NINE_TICK_HZ, /* ticks: straight up at 600 px/s with g = 50 */
    NINE_CURVE_STEP = 2,                     /* degrees */
    NINE_CURVE_POINTS = 90 / NINE_CURVE_STEP + 1,
};

typedef struct nine_settings {
    float gravity, speed, drag, bounciness;
} nine_settings;

/* In the order of nine_settings. */
enum { NINE_GRAVITY, NINE_SPEED, NINE_DRAG, NINE_BOUNCINESS, NINE_PARAMETERS };
extern const parameter nine_parameters[NINE_PARAMETERS];

typedef struct nine_preset {
    const char *name;
    nine_settings settings;
} nine_preset;

/* "vacuum", which is the default, "air" and "high-gravity". */
extern const nine_preset nine_presets[NINE_PRESETS];

/* A first flight as on an open floor. The range is from the launch point. */
typedef struct nine_flight {
    float angle, range, seconds, apex_height;
    float vacuum_range; /* by Galileo's formula, from the same height */
    bool wall_first;    /* in the box, it meets a wall before the floor */
} nine_flight;

typedef struct nine_ball {
    nine_flight flight;
    ta_vec2 position, velocity;
    ta_vec2 last_position; /* a tick ago */
    int bounces;           /* hits of the floor, the one that leaves it sliding included */
    int wall_hits;
    bool sliding;
    ta_shot_id id;
    trail wake;
    /* The first flight in the box: the launch point, each tick, and the landing. */
    int path_count;
    ta_vec2 path[NINE_LONGEST_FLIGHT + 1];
} nine_ball;

/* Range against angle on an open floor, from 0 to 90 degrees. */
typedef struct nine_curve {
    ta_vec2 points[NINE_CURVE_POINTS], vacuum_points[NINE_CURVE_POINTS];
    ta_vec2 best; /* the angle of greatest range, and that range */
} nine_curve;

/* Read it freely; change it only through the functions below. */
typedef struct nine_lab {
    nine_settings settings;
    int64_t steps;
    int farthest; /* the index of the ball with the longest first flight */
    nine_ball balls[NINE_BALLS];
    nine_curve curve;
    ta_world *world;
} nine_lab;

/* Launches the balls, and works out their first flights and the curve. A setting outside
 * nine_parameters is an error. On an error `*lab` is null. */
ta_status nine_create(const nine_settings *settings, nine_lab **lab);
void nine_destroy(nine_lab *lab);

/* Runs one tick. */
ta_status nine_step(nine_lab *lab);

#endif
