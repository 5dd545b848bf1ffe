/* An arc is the path of a shot's centre between two contacts: a line or a parabola. This file finds
 * when one comes down on a flat or a round level. */
#ifndef TA_COLLIDE_ARC_H
#define TA_COLLIDE_ARC_H

#include "math/vec.h"

typedef struct arc {
    vec start, velocity, bend;
    double duration;
} arc;

/* The time of something that does not happen. */
#define NEVER ((double)INFINITY)

static inline vec arc_at(const arc *path, double time) {
    return add_scaled(path->start, add_scaled(path->velocity, path->bend, time / 2), time);
}

/* The same for an arc that is known to be straight. */
static inline vec line_at(const arc *path, double time) {
    return add_scaled(path->start, path->velocity, time);
}

static inline vec arc_velocity_at(const arc *path, double time) {
    return add_scaled(path->velocity, path->bend, time);
}

/* At least the distance between the arc and its chord, over so long a piece. */
static inline double arc_bulge(const arc *path, double duration) {
    return sum_of_parts(path->bend) * duration * duration / 8;
}

static inline box arc_bounds(const arc *path) {
    return box_grow(box_join(box_at(path->start), box_at(arc_at(path, path->duration))),
                    arc_bulge(path, path->duration));
}

/* Whether a straight piece that starts at `start` comes within `reach` of the origin. */
static inline bool chord_is_near(vec start, vec chord, double reach) {
    double share = clamp(-dot(start, chord) / (dot(chord, chord) + DBL_MIN), 0, 1);
    vec nearest = add_scaled(start, chord, share);
    return dot(nearest, nearest) <= reach * reach;
}

/* The arc as seen from something that is at `origin` at its start and moves steadily. */
static inline arc arc_seen_from(const arc *path, vec origin, vec velocity) {
    return (arc){sub(path->start, origin), sub(path->velocity, velocity), path->bend,
                 path->duration};
}

/* One coordinate of an arc: value + rate t + curve t^2. */
typedef struct quadratic {
    double value, rate, curve;
} quadratic;

static inline quadratic arc_along(const arc *path, vec origin, vec axis) {
    return (quadratic){dot(sub(path->start, origin), axis), dot(path->velocity, axis),
                       dot(path->bend, axis) / 2};
}

static inline double quadratic_at(quadratic q, double time) {
    return q.value + (q.rate + q.curve * time) * time;
}

/* How far q is above `level`, or with a `side` of -1, below it. */
static inline quadratic height_over(quadratic q, double level, double side) {
    return (quadratic){side * (q.value - level), side * q.rate, side * q.curve};
}

/* The first time in [from, to] at which `height` is falling and not above zero. A fall counts only
 * if it goes on to `depth` below zero, so that rounding cannot turn a touch into a hit. */
double ta_fall_time(quadratic height, double from, double to, double depth);

/* The same for the arc's height over a circle, or with a `side` of -1, under it. */
double ta_circle_fall_time(const arc *path, vec center, double radius, double side, double from,
                           double depth);

/* The common case of the above: a straight arc that starts at `offset` from the circle's centre.
 * Working from the closest approach keeps it accurate however far off the arc starts. */
static inline double line_meets_circle(vec offset, vec velocity, double radius, double from,
                                       double to, double depth) {
    double speed2 = dot(velocity, velocity);
    double approach = -dot(offset, velocity); /* speed2 times the time of closest approach */
    double miss = cross(offset, velocity);
    double core = radius - depth;
    vec end = add_scaled(offset, velocity, to);
    /* No branches: whether it hits cannot be predicted, and is known late. */
    bool nearest_at_end = approach >= to * speed2;
    bool sinks =
        (miss * miss < core * core * speed2) & (!nearest_at_end | (dot(end, end) < core * core));
    double time =
        (approach - sqrt(fabs(radius * radius * speed2 - miss * miss))) / (speed2 + DBL_MIN);
    bool meets = sinks & (approach > from * speed2);
    time = clamp(time, from, to);
    return meets ? time : NEVER;
}

#endif
