#include "collide/grid.h"
#include "collide/sweep.h"
#include <string.h>

enum {
    MOST_CELLS = 256, /* that one collider is listed in; a larger one goes up a level */
    SMALLEST_TABLE = 1 << 8,
    LARGEST_TABLE = 1 << 24,
    LOOK_AHEAD_TICKS = 32,
};

bool ta_grid_reserve(grid *cells, int count) {
    if (!array_reserve(cells->allocator, &cells->bounds, count + 1) ||
        !array_reserve(cells->allocator, &cells->berths, count) ||
        !array_reserve(cells->allocator, &cells->planes, count))
        return false;
    while (cells->bounds.count <= count) cells->bounds.items[cells->bounds.count++] = (bound){0};
    while (cells->berths.count < count)
        cells->berths.items[cells->berths.count++] = (berth){.level = NO_BERTH};
    return true;
}

static void free_tables(grid *cells) {
    for (int i = 0; i < GRID_LEVELS; i++) array_free(cells->allocator, &cells->levels[i].buckets);
}

void ta_grid_free(grid *cells) {
    free_tables(cells);

    array_free(cells->allocator, &cells->bounds);
    array_free(cells->allocator, &cells->berths);
    array_free(cells->allocator, &cells->planes);
}

void ta_grid_reset(grid *cells, double cell, double pad) {
    free_tables(cells);
    for (int i = 0; i < GRID_LEVELS; i++) {
        cells->levels[i] = (grid_level){.cell = cell, .per_cell = 1 / cell};
        cell *= 8;
    }
    for (int slot = 0; slot < cells->berths.count; slot++)
        cells->berths.items[slot].level = NO_BERTH;
    cells->pad = (float)pad;
    cells->used_levels = 0;
    cells->broken = false;
    cells->listings = 0;
    cells->planes.count = 0;
}

/* Rows lie side by side if the planned area fits the table, and are scattered over it if not. */
static bool make_table(grid *cells, grid_level *level) {
    vec span = add(scale(box_size(level->planned_area), level->per_cell), (vec){2, 2});
    double wanted =
        clamp(span.x * span.y, level->planned_entries / 4, 1.5 * level->planned_entries);
    uint32_t size = SMALLEST_TABLE;
    while (size < wanted && size < LARGEST_TABLE) size *= 2;
    if (!array_reserve(cells->allocator, &level->buckets, (int64_t)size + size / 8)) return false;
    level->buckets.count = (int)size + 1;
    memset(level->buckets.items, 0, (size + 1) * sizeof(bucket));
    level->mask = size - 1;
    bool fits = level->planned_entries > 0 && span.x * span.y <= size;
    level->stride = fits ? (uint32_t)(sqrt(size / (span.x * span.y)) * span.x) | 1
                         : (uint32_t)(size * 0.618034) | 1;
    return true;
}

static double magnitude(box area) { return most(largest_part(area.min), largest_part(area.max)); }

static box padded_area(const grid *cells, const occupant *who, box places) {
    box area = {add(who->extent->min, places.min), add(who->extent->max, places.max)};
    return box_grow(area, cells->pad + grid_slack(magnitude(area) + cells->pad));
}

/* Kernels find a cell with a float addition, which is exact for 2^22 cells around the origin. */
static int level_for(const grid *cells, box area) {
    int number = 0;
    for (; number < GRID_LEVELS - 1; number++) {
        double per_cell = cells->levels[number].per_cell;
        vec span = scale(box_size(area), per_cell);
        if ((span.x + 1) * (span.y + 1) <= MOST_CELLS && magnitude(area) * per_cell < 0x1p21) break;
    }
    return number;
}

/* A mover is given room for as many more ticks as carry it about a cell. */
static box places_ahead(const grid *cells, const occupant *who) {
    vec step = sub(who->next_place, who->place);
    box places = box_join(box_at(who->place), box_at(who->next_place));
    if (is_zero(step)) return places;
    double ticks = clamp(cells->levels[0].cell / largest_part(step), 1, LOOK_AHEAD_TICKS);
    return box_join(places, box_at(add_scaled(who->place, step, ticks)));
}

void ta_grid_plan(grid *cells, const occupant *who) {
    if (who->body.form->type == FORM_PLANE) return;
    box area = padded_area(cells, who, places_ahead(cells, who));
    grid_level *level = &cells->levels[level_for(cells, area)];
    vec span = scale(box_size(area), level->per_cell);
    level->planned_area = level->planned_entries > 0 ? box_join(level->planned_area, area) : area;
    level->planned_entries += (span.x + 1) * (span.y + 1);
}

static int tenants_in(const bucket *home) { return lowest_bit(~(home->link & BUCKET_PLACES)); }

/* Moves a cell's full bucket down its chain, and leaves the cell an empty one. */
static bool make_room_in_cell(grid *cells, grid_level *level, uint32_t number) {
    bucket fresh = {.link = level->spare};
    if (fresh.link) {
        level->spare = chained_bucket(level, &fresh)->link;
    } else {
        uint32_t extra = (uint32_t)level->buckets.count - level->mask - 1;
        if (extra > UINT32_MAX >> BUCKET_ROOM ||
            !array_make_room(cells->allocator, &level->buckets))
            return false;
        level->buckets.count++;
        fresh.link = extra << BUCKET_ROOM;
    }
    *chained_bucket(level, &fresh) = level->buckets.items[number];
    level->buckets.items[number] = fresh;
    return true;
}

static void list_in_cell(grid *cells, grid_level *level, uint32_t number, int slot) {
    if (level->buckets.items[number].tenants[BUCKET_ROOM - 1] &&
        !make_room_in_cell(cells, level, number)) {
        cells->broken = true;
        return;
    }
    bucket *home = &level->buckets.items[number];
    int place = tenants_in(home);
    home->tenants[place] = tenant_of(slot);
    home->link |= 1u << place;
}

static int32_t *find_tenant(const grid_level *level, bucket *home, int32_t tenant) {
    for (; home; home = next_bucket(level, home)) {
        unsigned found = 0;
        for (int i = 0; i < BUCKET_ROOM; i++) found |= (unsigned)(home->tenants[i] == tenant) << i;
        if (found) return &home->tenants[lowest_bit(found)];
    }
    return NULL;
}

static void unlist_from_cell(grid_level *level, uint32_t number, int slot) {
    bucket *home = &level->buckets.items[number];
    int32_t *place = find_tenant(level, home, tenant_of(slot));
    if (!place) return;
    int last = tenants_in(home) - 1;
    *place = home->tenants[last];
    home->tenants[last] = 0;
    home->link ^= 1u << last;
    bucket *next = next_bucket(level, home);
    if (!next || last > 0) return;
    uint32_t freed = home->link;
    *home = *next;
    next->link = level->spare;
    level->spare = freed;
}

/* Whether a still disc or hull comes within `pad` of a cell that is given in its own frame. */
static bool reaches_cell(const solid *body, vec center, double half_cell, double pad) {
    if (body->form->type == FORM_DISC) {
        vec offset = sub(widen(body->form->origin), center);
        offset = (vec){most(fabs(offset.x) - half_cell, 0), most(fabs(offset.y) - half_cell, 0)};
        return dot(offset, offset) <= (body->form->radius + pad) * (body->form->radius + pad);
    }
    proximity near = ta_solid_proximity(body, center, (probe){0, 0}, INFINITY);
    return near.gap - half_cell * sum_of_parts(near.normal) <= pad;
}

static void list(grid *cells, int slot, const occupant *who) {
    box places = places_ahead(cells, who);
    box area = padded_area(cells, who, places);
    int number = level_for(cells, area);
    grid_level *level = &cells->levels[number];
    if (cells->broken || (!level->buckets.items && !make_table(cells, level))) {
        cells->broken = true;
        return;
    }
    cell_range range = cells_under(level, area);
    bool whole_box = !is_zero(box_size(places)) || who->body.form->type == FORM_TILES;
    if (whole_box) { /* it may go wherever these same cells still cover it */
        vec low = scale((vec){range.left - 0.5, range.bottom - 0.5}, level->cell);
        vec high = scale((vec){range.right + 0.5, range.top + 0.5}, level->cell);
        places = (box){add(places.min, sub(low, area.min)), add(places.max, sub(high, area.max))};
    }
    cells->berths.items[slot] = (berth){places, range, number};
    cells->used_levels |= 1u << number;
    cells->listings++;
    level->members++;

    double pad = cells->pad + grid_slack(magnitude(area));
    for (int32_t row = range.bottom; row <= range.top; row++) {
        for (int32_t column = range.left; column <= range.right; column++) {
            vec center = sub(scale((vec){column, row}, level->cell), who->place);
            if (whole_box || reaches_cell(&who->body, center, level->cell / 2, pad))
                list_in_cell(cells, level, cell_number(level, column, row), slot);
        }
    }
}

static void unlist(grid *cells, int slot) {
    berth *home = &cells->berths.items[slot];
    if (home->level == PLANE_BERTH) {
        int index = 0;
        while (cells->planes.items[index] != slot) index++;
        cells->planes.items[index] = cells->planes.items[--cells->planes.count];
    } else if (home->level != NO_BERTH) {
        grid_level *level = &cells->levels[home->level];
        for (int32_t row = home->cells.bottom; row <= home->cells.top; row++)
            for (int32_t column = home->cells.left; column <= home->cells.right; column++)
                unlist_from_cell(level, cell_number(level, column, row), slot);
        if (--level->members == 0) cells->used_levels &= ~(1u << home->level);
    }
    home->level = NO_BERTH;
}

static void place_plane(grid *cells, int slot, const occupant *who) {
    const corner *face = who->body.data;
    double offset = dot(face->normal, widen(face->point)) +
                    most(dot(face->normal, who->place), dot(face->normal, who->next_place));
    *bound_of(cells, slot) =
        (bound){(float)face->normal.x, (float)face->normal.y,
                (float)(offset + grid_slack(fabs(offset))), tag_of(slot, who->layers)};
    if (cells->berths.items[slot].level == NO_BERTH)
        cells->planes.items[cells->planes.count++] = slot;
    cells->berths.items[slot].level = PLANE_BERTH;
}

void ta_grid_relist(grid *cells, int slot, const occupant *who) {
    if (who->body.form->type == FORM_PLANE) {
        place_plane(cells, slot, who);
        return;
    }
    unlist(cells, slot);
    list(cells, slot, who);
}

void ta_grid_remove(grid *cells, int slot) {
    unlist(cells, slot);
    bound_of(cells, slot)->tag = 0;
}
