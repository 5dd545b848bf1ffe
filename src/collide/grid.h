/* The spatial index: square cells, hashed into a table, on levels each eight times coarser than the
 * last. A collider is listed, on the level that suits its size, in every cell within `pad` of it.
 * So a step that reaches no farther than `pad` from its midpoint needs one look-up per level.
 *
 * It is a cache. It may offer too much and never too little, so it cannot change a result. */
#ifndef TA_COLLIDE_GRID_H
#define TA_COLLIDE_GRID_H

#include "base/memory.h"
#include "collide/arc.h"
#include "collide/solid.h"

enum { GRID_LEVELS = 16 };

/* A list is a collider's slot if it has one member, or else the complement of a link's number. */
typedef struct grid_link {
    int32_t slot, rest;
} grid_link;

typedef struct grid_level {
    int32_t *lists; /* a cell's list is valid only while its bit in `occupied` is set */
    uint32_t *occupied;
    uint32_t mask, stride;
    double cell, per_cell; /* a power of two, and its inverse; cell 0 is centred on the origin */
    int members;
    box planned_area;
    double planned_entries;
} grid_level;

/* Holds a collider all through the coming tick: a circle, or for a plane its normal and offset. */
typedef struct bound {
    float x, y, reach;
    uint32_t layers; /* 0 in an empty slot */
} bound;

typedef struct cell_range {
    int32_t left, bottom, right, top;
} cell_range;

enum { NO_BERTH = -1, PLANE_BERTH = -2 };

/* Where a collider is listed, and the places that it may move among without being listed anew. */
typedef struct berth {
    box roam;
    cell_range cells;
    int level;
} berth;

typedef struct grid {
    const ta_allocator *allocator;
    grid_level levels[GRID_LEVELS];
    uint32_t used_levels; /* a bit for each level with members */
    float pad;
    bool broken;      /* memory ran out: the cells are not to be trusted until the next reset */
    int64_t listings; /* since the last reset */
    ARRAY(grid_link) links;
    int32_t spare_link; /* 0 for none; link 0 is never used */
    ARRAY(bound) bounds;
    ARRAY(berth) berths;
    ARRAY(int32_t) planes;
} grid;

/* A collider as the grid sees it. */
typedef struct occupant {
    solid body;
    const box *extent; /* in its own frame */
    double reach;      /* from the extent's centre */
    vec place, next_place;
    uint32_t layers;
} occupant;

/* Makes slots up to `count` usable. After this, no call can fail. */
bool ta_grid_reserve(grid *cells, int count);
void ta_grid_free(grid *cells);

/* Empties the grid. Plan every occupant, so that tables get the right size, then place them all. */
void ta_grid_reset(grid *cells, double cell, double pad);
void ta_grid_plan(grid *cells, const occupant *who);

/* Adds a collider, or brings one up to date after it has moved. */
void ta_grid_place(grid *cells, int slot, const occupant *who);
void ta_grid_remove(grid *cells, int slot);

/* Covers float rounding in the filters and the skin, for lengths of about this size. */
static inline double grid_slack(double size) { return (size + 1) * 0x1p-17; }

static inline int32_t cell_index(const grid_level *level, double coordinate) {
    return (int32_t)(clamp(coordinate * level->per_cell, -0x1p30, 0x1p30 - 1) + (0x1p30 + 0.5)) -
           0x40000000;
}

static inline cell_range cells_under(const grid_level *level, box area) {
    return (cell_range){cell_index(level, area.min.x), cell_index(level, area.min.y),
                        cell_index(level, area.max.x), cell_index(level, area.max.y)};
}

static inline uint32_t cell_number(const grid_level *level, int32_t column, int32_t row) {
    return ((uint32_t)column + (uint32_t)row * level->stride) & level->mask;
}

static inline bool cell_is_occupied(const grid_level *level, uint32_t number) {
    return level->occupied[number >> 5] >> (number & 31) & 1;
}

static inline bool plane_is_near(const bound *plane, vec point, double reach) {
    return plane->x * point.x + plane->y * point.y - plane->reach <=
           reach + grid_slack(sum_of_parts(point));
}

/* A quick test that is true only if no collider is within `reach` of `point`. */
static inline bool grid_is_clear(const grid *cells, vec point, double reach) {
    if (cells->broken || (reach > cells->pad && cells->used_levels)) return false;
    for (uint32_t left = cells->used_levels; left; left &= left - 1) {
        const grid_level *level = &cells->levels[lowest_bit(left)];
        if (cell_is_occupied(
                level, cell_number(level, cell_index(level, point.x), cell_index(level, point.y))))
            return false;
    }
    for (int i = 0; i < cells->planes.count; i++)
        if (plane_is_near(&cells->bounds.items[cells->planes.items[i]], point, reach)) return false;
    return true;
}

/* A search for the colliders that a disc may meet along an arc. */
typedef struct walk {
    const arc *path;
    double radius;
    double from;
    const double *until; /* a visit may lower it to cut the walk short */
    uint32_t mask;
    void (*visit)(void *context, int slot); /* may see a collider more than once */
    void *context;
} walk;

void ta_grid_walk(const grid *cells, const walk *search);

#endif
