/* The spatial index: square cells, hashed into a table, on levels each eight times coarser than the
 * last. A collider is listed, on the level that suits its size, in every cell within `pad` of it.
 * So a run that reaches no farther than `pad` from its midpoint needs one look-up per level.
 *
 * It is a cache. It may offer too much and never too little, so it cannot change a result. */
#ifndef TA_COLLIDE_GRID_H
#define TA_COLLIDE_GRID_H

#include "base/memory.h"
#include "collide/arc.h"
#include "collide/solid.h"

enum { GRID_LEVELS = 16 };

enum { BUCKET_ROOM = 7, BUCKET_PLACES = (1 << BUCKET_ROOM) - 1 };

/* A tenant is the byte offset of a collider's bound. Offset 0 is left for an empty place. */
enum { BOUND_BYTES = 16 };
static inline int32_t tenant_of(int slot) { return (slot + 1) * BOUND_BYTES; }
static inline int slot_of_tenant(int32_t tenant) {
    return (int)((uint32_t)tenant / BOUND_BYTES) - 1;
}

/* A cell's own bucket fills from the front. Those chained to it are full. */
typedef struct bucket {
    int32_t tenants[BUCKET_ROOM];
    /* The low bits say which places are filled. The rest number the next bucket, from the end of
     * the cells' own, where an empty one ends every chain. */
    uint32_t link;
} bucket;

typedef struct grid_level {
    ARRAY(bucket) buckets;
    uint32_t spare; /* a link to a chain of unused buckets */
    uint32_t mask, stride;
    double cell, per_cell; /* a power of two, and its inverse; cell 0 is centred on the origin */
    int members;
    box planned_area;
    double planned_entries;
} grid_level;

/* Holds a collider all through the coming tick: a circle, or for a plane its normal and offset. */
typedef struct bound {
    float x, y, reach;
    uint32_t tag; /* the slot plus one, then a byte of folded layers; 0 in an empty slot */
} bound;

/* Layers that share a bit still do once folded. */
static inline uint32_t fold_layers(uint32_t layers) {
    return (layers | layers >> 8 | layers >> 16 | layers >> 24) & 0xff;
}
static inline uint32_t tag_of(int slot, uint32_t layers) {
    return (uint32_t)(slot + 1) << 8 | fold_layers(layers);
}
static inline int slot_of_tag(uint32_t tag) { return ((int32_t)tag >> 8) - 1; }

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
    bool broken;         /* memory ran out: the cells are not to be trusted until the next reset */
    int64_t listings;    /* since the last reset */
    ARRAY(bound) bounds; /* a blank, then one for each slot */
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

void ta_grid_relist(grid *cells, int slot, const occupant *who);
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

static inline bucket *chained_bucket(const grid_level *level, const bucket *previous) {
    return &level->buckets.items[level->mask + 1 + (previous->link >> BUCKET_ROOM)];
}

/* Null at the end of a cell's chain. */
static inline bucket *next_bucket(const grid_level *level, const bucket *previous) {
    return previous->link > BUCKET_PLACES ? chained_bucket(level, previous) : NULL;
}

static inline bound *bound_of(const grid *cells, int slot) {
    return &cells->bounds.items[slot + 1];
}

static inline const bound *tenant_bound(const grid *cells, int32_t tenant) {
    _Static_assert(sizeof(bound) == BOUND_BYTES, "a bound is one row for lane_gather_rows");
    return (const bound *)((const char *)cells->bounds.items + (uint32_t)tenant);
}

/* Adds a collider, or brings one up to date after it has moved. */
ALWAYS_INLINE void grid_place(grid *cells, int slot, const occupant *who) {
    vec step = sub(who->next_place, who->place);
    vec center = add(box_center(*who->extent), add_scaled(who->place, step, 0.5));
    double reach = who->reach + sum_of_parts(step) / 2;
    reach += grid_slack(largest_part(center) + reach);
    *bound_of(cells, slot) =
        (bound){(float)center.x, (float)center.y, (float)reach, tag_of(slot, who->layers)};
    const berth *home = &cells->berths.items[slot];
    if (home->level >= 0 && box_holds(home->roam, who->place) &&
        box_holds(home->roam, who->next_place))
        return;
    occupant copy = *who; /* so that the caller's can stay in registers */
    ta_grid_relist(cells, slot, &copy);
}

/* A search for the colliders that a disc may meet along an arc. */
typedef struct walk {
    const arc *path;
    double radius;
    double from;
    const double *until; /* a visit may lower it to cut the walk short */
    uint32_t mask;
    void (*visit)(void *context, int slot); /* may see one twice, or one that the mask excludes */
    void *context;
} walk;

void ta_grid_walk(const grid *cells, const walk *search);

#endif
