#include "collide/tiles.h"

/* Anticlockwise from the bottom: the way each side faces, and the corner it starts from. */
static const ta_tile FACING[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
static const ta_tile CORNER[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

static ta_tile beside(ta_tile tile, ta_tile step) {
    return (ta_tile){tile.column + step.column, tile.row + step.row};
}

static vec grid_point(const solid_form *map, ta_tile tile) {
    return add_scaled(widen(map->origin), (vec){tile.column, tile.row}, map->tile_size);
}

box ta_tile_bounds(const solid_form *map, ta_tile tile) {
    return (box){grid_point(map, tile), grid_point(map, beside(tile, (ta_tile){1, 1}))};
}

/* A point beyond the map gives a tile in the ring just outside it. */
static inline ta_tile tile_at(const solid_form *map, vec point) {
    vec offset = sub(point, widen(map->origin));
    return (ta_tile){(int)clamp(offset.x / map->tile_size + 1, 0, map->columns + 1) - 1,
                     (int)clamp(offset.y / map->tile_size + 1, 0, map->rows + 1) - 1};
}

tile_range ta_tiles_under(const solid_form *map, box area) {
    tile_range range = {tile_at(map, area.min), tile_at(map, area.max)};
    range.first.column += range.first.column < 0;
    range.first.row += range.first.row < 0;
    range.last.column -= range.last.column == map->columns;
    range.last.row -= range.last.row == map->rows;
    return range;
}

static feature_id first_feature(const solid_form *map, ta_tile tile) {
    return (feature_id)tile_number(map, tile) * FEATURES_PER_TILE;
}

static feature tile_feature(const solid_form *map, ta_tile tile, unsigned number, probe disc) {
    ta_tile facing = FACING[number / 2];
    return (feature){first_feature(map, tile) + number,
                     grid_point(map, beside(tile, CORNER[number / 2])),
                     {facing.column, facing.row},
                     map->tile_size,
                     is_vertex(number) ? vertex_level(disc, 0) : face_level(disc, 0)};
}

/* Bit n says whether the tile's feature n is on the map's surface. */
static unsigned exposed_features(const solid *map, ta_tile tile) {
    if (!tile_is_solid(map, tile)) return 0;
    unsigned faces = 0;
    for (int side = 0; side < 4; side++)
        faces |= (unsigned)!tile_is_solid(map, beside(tile, FACING[side])) << 2 * side;
    unsigned faces_before = faces << 2 | faces >> 6;
    return faces | (faces & faces_before) << 1;
}

bool ta_tiles_feature(const solid *map, feature_id id, probe disc, feature *part) {
    if (id / FEATURES_PER_TILE >= (feature_id)map->form->count) return false;
    ta_tile tile = ta_feature_tile(map->form, id);
    *part = tile_feature(map->form, tile, id % FEATURES_PER_TILE, disc);
    return exposed_features(map, tile) >> id % FEATURES_PER_TILE & 1;
}

bool ta_tiles_are_few_and_empty(const solid *map, box area) {
    tile_range range = ta_tiles_under(map->form, area);
    if (range.last.column - range.first.column > 4 && range.last.row - range.first.row > 4)
        return false;
    const uint8_t *tiles = map->data;
    for (ta_tile tile = range.first; tile.row <= range.last.row; tile.row++)
        for (tile.column = range.first.column; tile.column <= range.last.column; tile.column++)
            if (tiles[tile_number(map->form, tile)]) return false;
    return true;
}

double ta_tiles_clear_time(const solid *map, const arc *line, double margin, double first_piece) {
    double piece =
        most(2 * map->form->tile_size / (largest_part(line->velocity) + 0x1p-100), first_piece);
    double from = 0;
    double to = first_piece;
    while (from < line->duration) {
        box stretch =
            box_join(box_at(line_at(line, from)), box_at(line_at(line, least(to, line->duration))));
        if (!ta_tiles_are_few_and_empty(map, box_grow(stretch, margin))) return from;
        from = to;
        to += piece;
    }
    return NEVER;
}

double ta_tiles_clearance(const solid *map, vec position, double enough) {
    tile_range range = ta_tiles_under(map->form, box_grow(box_at(position), enough));
    const uint8_t *tiles = map->data;
    for (ta_tile tile = range.first; tile.row <= range.last.row; tile.row++)
        for (tile.column = range.first.column; tile.column <= range.last.column; tile.column++)
            if (tiles[tile_number(map->form, tile)])
                enough = least(
                    enough, largest_part(sub(
                                position, box_nearest(ta_tile_bounds(map->form, tile), position))));
    return enough;
}

typedef struct nearest_tile {
    ta_tile tile;
    double distance2;
    bool diagonal; /* in neither the row nor the column of the point */
} nearest_tile;

/* The nearest tile within a square that is solid if the point's own is empty, and the reverse. */
static nearest_tile nearest_unlike(const solid *map, vec position, double reach) {
    ta_tile own = tile_at(map->form, position);
    bool inside = tile_is_solid(map, own);
    box area = box_grow(box_at(position), reach);
    tile_range range = {tile_at(map->form, area.min), tile_at(map->form, area.max)};
    nearest_tile nearest = {.distance2 = INFINITY};
    for (ta_tile tile = range.first; tile.row <= range.last.row; tile.row++) {
        for (tile.column = range.first.column; tile.column <= range.last.column; tile.column++) {
            if (tile_is_solid(map, tile) == inside) continue;
            vec offset = sub(position, box_nearest(ta_tile_bounds(map->form, tile), position));
            double distance2 = dot(offset, offset);
            bool diagonal = tile.column != own.column && tile.row != own.row;
            if (distance2 < nearest.distance2 ||
                (distance2 == nearest.distance2 && nearest.diagonal && !diagonal))
                nearest = (nearest_tile){tile, distance2, diagonal};
        }
    }
    return nearest;
}

/* The number of the feature of one tile that looks towards another. */
static unsigned feature_towards(ta_tile from, ta_tile to) {
    if (from.column == to.column) return to.row < from.row ? 0 : 4;
    if (from.row == to.row) return to.column > from.column ? 2 : 6;
    if (to.row < from.row) return to.column < from.column ? 1 : 3;
    return to.column > from.column ? 5 : 7;
}

proximity ta_tiles_proximity(const solid *map, vec position, probe disc, double reach) {
    const solid_form *form = map->form;
    ta_tile own = tile_at(form, position);
    bool inside = tile_is_solid(map, own);
    box bounds = ta_solid_bounds(map);
    double to_map = length(sub(position, box_nearest(bounds, position)));
    if (!inside) reach += face_level(disc, 0);
    reach = least(reach, to_map + sum_of_parts(box_size(bounds)));

    nearest_tile nearest;
    double margin = form->tile_size;
    while (true) {
        double searched = least(to_map + margin, reach);
        nearest = nearest_unlike(map, position, searched);
        if (nearest.distance2 <= searched * searched) break;
        if (searched == reach)
            return (proximity){inside ? -INFINITY : INFINITY, {0, 1}, NO_FEATURE};
        margin *= 2;
    }

    ta_tile holder = inside ? own : nearest.tile;
    ta_tile empty = inside ? nearest.tile : own;
    feature part = tile_feature(form, holder, feature_towards(holder, empty), disc);
    vec offset = sub(position, box_nearest(ta_tile_bounds(form, nearest.tile), position));
    if (is_zero(offset))
        offset =
            scale((vec){empty.column - holder.column, empty.row - holder.row}, inside ? -1 : 1);
    vec normal = nearest.diagonal ? unit(scale(offset, inside ? -1 : 1)) : part.normal;
    double distance = sqrt(nearest.distance2);
    return (proximity){(inside ? -distance : distance) - part.level, normal, part.id};
}

static void sweep_range(sweep *search, tile_range range) {
    for (ta_tile tile = range.first; tile.row <= range.last.row; tile.row++) {
        for (tile.column = range.first.column; tile.column <= range.last.column; tile.column++) {
            unsigned exposed = exposed_features(search->body, tile);
            for (; exposed; exposed &= exposed - 1) {
                feature part = tile_feature(search->body->form, tile, (unsigned)lowest_bit(exposed),
                                            search->disc);
                ta_sweep_feature(search, &part);
            }
        }
    }
}

/* Halves the stretch until it covers few tiles or none, so a long step costs only what it crosses.
 */
static void sweep_stretch(sweep *search, double from, double to) { // NOLINT(misc-no-recursion)
    if (from > search->first.time) return;
    const solid_form *map = search->body->form;
    double level = face_level(search->disc, 0) + TOUCH * search->disc.skin;
    double bulge = arc_bulge(&search->path, to - from);
    box chord = box_join(box_at(arc_at(&search->path, from)), box_at(arc_at(&search->path, to)));
    tile_range range = ta_tiles_under(map, box_grow(chord, level + bulge));
    if (range.last.column < range.first.column || range.last.row < range.first.row) return;
    if (largest_part(box_size(chord)) + bulge <= 2 * (map->tile_size + level)) {
        sweep_range(search, range);
        return;
    }
    sweep_stretch(search, from, (from + to) / 2);
    sweep_stretch(search, (from + to) / 2, to);
}

void ta_tiles_sweep(sweep *search) { sweep_stretch(search, search->from, search->path.duration); }
