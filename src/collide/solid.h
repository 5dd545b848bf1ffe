/* A solid is a shape that has been checked and made ready for sweeps. There are four forms: a disc;
 * a hull, which is a convex polygon or a segment with a radius; a plane; and a tile map. */
#ifndef TA_COLLIDE_SOLID_H
#define TA_COLLIDE_SOLID_H

#include "math/vec.h"
#include <truearc/shape.h>

typedef enum form_type { FORM_DISC, FORM_HULL, FORM_PLANE, FORM_TILES } form_type;

/* A hull's corner, and the face that runs anticlockwise from it. A plane is one of these. */
typedef struct corner {
    ta_vec2 point;
    vec normal;
    double length;
} corner;

/* The part of a solid that has a fixed size. */
typedef struct solid_form {
    form_type type;
    float radius;
    ta_vec2 origin; /* a disc's centre, or a map's lowest corner */
    int count;      /* corners, or a map's tiles */
    int columns, rows;
    float tile_size;
} solid_form;

typedef struct solid {
    const solid_form *form;
    const void *data; /* the corners, or a byte for each tile */
} solid;

/* A solid with room for its corners. A map's tiles stay where the caller has them. */
typedef struct solid_storage {
    solid solid;
    solid_form form;
    corner corners[TA_MAX_POLYGON_POINTS];
} solid_storage;

ta_status ta_solid_prepare(const ta_shape *shape, solid_storage *storage);

/* A shape that prepares to the same solid. A polygon's points go into `points`. */
ta_shape ta_solid_shape(const solid *body, ta_vec2 points[TA_MAX_POLYGON_POINTS]);

/* Not for planes. */
box ta_solid_bounds(const solid *body);

static inline size_t form_data_size(const solid_form *form) {
    return (size_t)form->count * (form->type == FORM_TILES ? 1 : sizeof(corner));
}

#endif
