/* Keeps the grid true to the world's colliders, and sized to suit them and its shots. */
#ifndef TA_WORLD_INDEX_H
#define TA_WORLD_INDEX_H

#include "collide/grid.h"
#include "world/collider.h"

typedef struct collider_index {
    grid cells;
    ARRAY(int32_t) movers;       /* the slots of colliders that have a motion, or just had */
    ARRAY(int32_t) mover_places; /* for each slot, where it is in `movers`, or -1 */

    double fastest2; /* the highest squared speed of a mover in the last ticks */

    /* What the grid was last sized for. */
    int built_count;
    double typical_size, spacing, shot_reach;
    /* Shot-ticks since the shots were last looked at, and those of them that outran the pad. */
    int64_t flown, overreached;
} collider_index;

/* Makes slots up to `count` usable. After this, no call can fail. */
bool ta_index_reserve(ta_world *world, int count);
void ta_index_free(ta_world *world);

/* Call after a collider is added or its motion changes, and after it is erased. */
void ta_index_update(ta_world *world, int slot);
void ta_index_remove(ta_world *world, int slot);
void ta_index_rebuild(ta_world *world);

/* Around a change to many colliders at once: mark or remove those that it alters, then mend. */
void ta_index_mark_stale(ta_world *world, int slot);
void ta_index_mend(ta_world *world);

/* Call after the tick count rises: moves the movers, and resizes the grid if that would pay. */
void ta_index_advance(ta_world *world, int overreached);

#endif
