/* A tile map as one solid. Its features are the faces between a solid tile and an empty one, and
 * the vertices where two such faces of one tile meet, so it has no inner edges to catch on. */
#ifndef TA_COLLIDE_TILES_H
#define TA_COLLIDE_TILES_H

#include "collide/sweep.h"

/* A face and a vertex for each side, numbered as a hull's are. */
enum { FEATURES_PER_TILE = 8 };

/* Inclusive, and empty if `last` is below `first`. */
typedef struct tile_range {
    ta_tile first, last;
} tile_range;

/* The map's tiles that a box overlaps. */
tile_range ta_tiles_under(const solid_form *map, box area);
box ta_tile_bounds(const solid_form *map, ta_tile tile);

static inline bool map_has(const solid_form *map, ta_tile tile) {
    return (unsigned)tile.column < (unsigned)map->columns &&
           (unsigned)tile.row < (unsigned)map->rows;
}

static inline int tile_number(const solid_form *map, ta_tile tile) {
    return tile.row * map->columns + tile.column;
}

static inline bool tile_is_solid(const solid *map, ta_tile tile) {
    return map_has(map->form, tile) && ((const uint8_t *)map->data)[tile_number(map->form, tile)];
}

bool ta_tiles_are_few_and_empty(const solid *map, box area);

/* The tile-map cases of the functions in sweep.h. */
bool ta_tiles_feature(const solid *map, feature_id id, probe disc, feature *part);
double ta_tiles_clear_time(const solid *map, const arc *line, double margin, double first_piece);
double ta_tiles_clearance(const solid *map, vec position, double enough);
proximity ta_tiles_proximity(const solid *map, vec position, probe disc, double reach);
void ta_tiles_sweep(sweep *search);

#endif
