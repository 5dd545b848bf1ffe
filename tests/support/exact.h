/* A slow, plain model of shapes and contact in double precision. It shares no method with the
 * engine: it knows only distances, and finds a contact by marching along the path. */
#ifndef TESTS_SUPPORT_EXACT_H
#define TESTS_SUPPORT_EXACT_H

#include <truearc/truearc.h>

typedef struct exact_vec {
    double x, y;
} exact_vec;

static inline exact_vec exact(ta_vec2 vector) { return (exact_vec){vector.x, vector.y}; }

/* a + scale * b */
static inline exact_vec exact_add(exact_vec a, double scale, exact_vec b) {
    return (exact_vec){a.x + scale * b.x, a.y + scale * b.y};
}

static inline double exact_dot(exact_vec a, exact_vec b) { return a.x * b.x + a.y * b.y; }

double exact_length(exact_vec vector);

/* Negative inside. */
double exact_distance(const ta_shape *shape, exact_vec point);
/* The square of one tile of a map. */
ta_shape tile_box(const ta_tiles_shape *map, ta_tile tile);

typedef struct exact_arc {
    exact_vec position, velocity, acceleration;
    double seconds;
} exact_arc;

exact_vec arc_position(const exact_arc *arc, double seconds);

/* A graze may fairly be called a hit or a miss, so the model gives the times between which a
 * first contact must lie. Either is infinite if it never comes. */
typedef struct contact_window {
    double earliest; /* The disc first comes within the tolerance of the shape. */
    double latest;   /* It is deeper in than the tolerance, or has crossed a wire. */
} contact_window;

contact_window exact_contact(const ta_shape *shape, const exact_arc *arc, double radius,
                             double tolerance);

#endif
