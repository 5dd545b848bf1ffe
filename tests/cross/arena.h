/* A room with every shape, motion and kind of shot in it, and the seeded numbers that fill it.
 * The test's own arithmetic is exact, so only the engine can make a hash differ. */
#ifndef CROSS_ARENA_H
#define CROSS_ARENA_H

#include "digest.h"

enum { ARENA_OBSTACLES = 24, ARENA_COLUMNS = 16, ARENA_ROWS = 6 };

struct arena {
    ta_world *world;
    uint32_t seed;
    ta_kind kind_count;
    ta_collider_id map, obstacles[ARENA_OBSTACLES];
};

/* A multiple of 1/64 from `low` to `high`. C leaves the order of arguments and initialisers open,
 * so draw one number a statement. */
float draw(uint32_t *seed, int low, int high);
ta_vec2 draw_vec(uint32_t *seed, int low, int high);

/* The world in `def`, with kinds of one model. The room is about 1,000 each way from the origin. */
void arena_open(struct arena *arena, ta_world_def def, ta_model model);
/* Puts a new obstacle at an index of `obstacles`. */
void arena_place(struct arena *arena, int index);
ta_shot_def arena_shot(struct arena *arena);
void arena_launch(struct arena *arena, int count);

#endif
