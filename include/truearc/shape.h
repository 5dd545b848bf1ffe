/** @file
 * Shapes, and geometry on them as pure functions that need no world.
 */
#ifndef TRUEARC_SHAPE_H
#define TRUEARC_SHAPE_H

#include <truearc/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Which member of a ta_shape is in use. */
typedef enum ta_shape_type {
    TA_CIRCLE,
    TA_SEGMENT,
    TA_BOX,
    TA_POLYGON,
    TA_PLANE,
    TA_TILES
} ta_shape_type;

/** A disc. A radius of 0 is a point. */
typedef struct ta_circle_shape {
    ta_vec2 center;
    float radius;
} ta_circle_shape;

/** A line between two points, solid from both sides. A radius above 0 makes it a capsule. */
typedef struct ta_segment_shape {
    ta_vec2 a, b;
    float radius;
} ta_segment_shape;

/** A rectangle along the axes. It may have no width or no height. */
typedef struct ta_box_shape {
    ta_vec2 min, max;
} ta_box_shape;

/** A convex polygon in either winding. Repeated points, and points along an edge, are dropped. */
typedef struct ta_polygon_shape {
    const ta_vec2 *points;
    int count;
} ta_polygon_shape;

/** Everything behind a line. */
typedef struct ta_plane_shape {
    ta_vec2 point;
    ta_vec2 normal; /**< Points out of the solid. Any length. */
} ta_plane_shape;

/** A grid of square tiles with no inner faces. Tiles that share only a corner are sealed. */
typedef struct ta_tiles_shape {
    ta_vec2 origin; /**< The corner of least x and y. Columns run along +x and rows along +y. */
    float size;     /**< The side of a tile. */
    int columns, rows;
    const uint8_t *cells; /**< `cells[row * columns + column]`: 0 is empty, the rest are solid. */
} ta_tiles_shape;

/** Any shape. The functions below fill one in. A world copies what a shape points to. */
typedef struct ta_shape {
    ta_shape_type type;
    union {
        ta_circle_shape circle;
        ta_segment_shape segment;
        ta_box_shape box;
        ta_polygon_shape polygon;
        ta_plane_shape plane;
        ta_tiles_shape tiles;
    };
} ta_shape;

/** See ta_circle_shape. */
TA_API ta_shape ta_circle(ta_vec2 center, float radius);
/** See ta_segment_shape. */
TA_API ta_shape ta_segment(ta_vec2 a, ta_vec2 b, float radius);
/** See ta_box_shape. */
TA_API ta_shape ta_box(ta_vec2 min, ta_vec2 max);
/** See ta_polygon_shape. */
TA_API ta_shape ta_polygon(const ta_vec2 *points, int count);
/** See ta_plane_shape. */
TA_API ta_shape ta_plane(ta_vec2 point, ta_vec2 normal);
/** See ta_tiles_shape. */
TA_API ta_shape ta_tiles(ta_vec2 origin, float size, int columns, int rows, const uint8_t *cells);

/** A tile's place in its map. Both are -1 where there is no tile. */
typedef struct ta_tile {
    int column, row;
} ta_tile;

/** A disc's motion along a line or a parabola. For a moving shape, subtract its velocity. */
typedef struct ta_sweep_def {
    ta_vec2 position, velocity, acceleration;
    float seconds;
    float radius;
} ta_sweep_def;

/** Where a swept disc first meets a shape. */
typedef struct ta_contact {
    bool hit;         /**< If false, the rest is unset. */
    bool inside;      /**< The disc overlapped the shape from the start. */
    float seconds;    /**< Time from the start. */
    ta_vec2 position; /**< The disc's centre. */
    ta_vec2 point;    /**< The point of the surface that it touches. */
    ta_vec2 normal;   /**< Unit length, out of the surface. */
    ta_tile tile;
} ta_contact;

/** The part of a shape's surface that is nearest to a point. */
typedef struct ta_proximity {
    float distance; /**< Negative inside the shape; infinite for a map with no solid tile. */
    ta_vec2 point;
    ta_vec2 normal; /**< Unit length, out of the surface. */
    ta_tile tile;   /**< The nearest solid one: from inside a map, the one that holds the point. */
} ta_proximity;

/** Finds a moving disc's first contact with a shape, by the rules that shots follow. */
TA_API ta_status ta_sweep(const ta_shape *shape, const ta_sweep_def *def, ta_contact *contact);

/** Finds the part of a shape's surface that is nearest to `point`. */
TA_API ta_status ta_distance(const ta_shape *shape, ta_vec2 point, ta_proximity *nearest);

#ifdef __cplusplus
}
#endif

#endif
