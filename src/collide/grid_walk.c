/* Finding the colliders along one arc, of any length and radius. */
#include "collide/grid.h"

enum { REMEMBERED = 16 };

typedef struct walker {
    const grid *cells;
    const walk *search;
    uint32_t mask; /* folded */
    vec start, chord;
    double per_length2;         /* 1 over the chord's squared length */
    double reach;               /* of the disc from the chord */
    int32_t recent[REMEMBERED]; /* slots plus one, to spare most second visits */
} walker;

static void offer(walker *self, int32_t slot) {
    const bound *circle = bound_of(self->cells, slot);
    vec offset = sub((vec){circle->x, circle->y}, self->start);
    offset =
        add_scaled(offset, self->chord, -clamp(dot(offset, self->chord) * self->per_length2, 0, 1));
    double reach = circle->reach + self->reach;
    if (dot(offset, offset) > reach * reach || !(circle->tag & self->mask)) return;
    if (self->recent[slot % REMEMBERED] == slot + 1) return;
    self->recent[slot % REMEMBERED] = slot + 1;
    self->search->visit(self->search->context, slot);
}

static void offer_cells(walker *self, const grid_level *level, cell_range range) {
    for (int32_t row = range.bottom; row <= range.top; row++) {
        for (int32_t column = range.left; column <= range.right; column++) {
            for (const bucket *home = &level->buckets.items[cell_number(level, column, row)]; home;
                 home = next_bucket(level, home))
                for (int i = 0; i < BUCKET_ROOM && home->tenants[i]; i++)
                    offer(self, slot_of_tenant(home->tenants[i]));
        }
    }
}

/* Takes the arc in pieces, in time order. False if trying every collider would be quicker. */
static bool walk_level(walker *self, const grid_level *level) {
    const walk *search = self->search;
    const arc *path = search->path;
    double span = path->duration - search->from;
    double top_speed = length(path->velocity) + sum_of_parts(path->bend) * path->duration;
    double spare = self->cells->pad - search->radius;
    double half_piece = most(most(spare, -spare), level->cell / 2);
    double pieces = top_speed * span / (2 * half_piece) + 1;
    double width = 2 * most(half_piece - spare, 0) * level->per_cell + 1;
    if (pieces * width * width > 4 + self->cells->berths.count / 2.0) return false;

    int count = (int)pieces;
    double duration = span / count;
    double beyond_pad = most(top_speed * duration / 2 - spare, 0);
    for (int i = 0; i < count && search->from + i * duration <= *search->until; i++) {
        vec middle = arc_at(path, search->from + (i + 0.5) * duration);
        offer_cells(self, level, cells_under(level, box_grow(box_at(middle), beyond_pad)));
    }
    return true;
}

static bool plane_is_near(const bound *plane, vec point, double reach) {
    return plane->x * point.x + plane->y * point.y - plane->reach <=
           reach + grid_slack(sum_of_parts(point));
}

void ta_grid_walk(const grid *cells, const walk *search) {
    walker self = {.cells = cells,
                   .search = search,
                   .mask = fold_layers(search->mask),
                   .start = search->path->start};
    self.chord = sub(arc_at(search->path, search->path->duration), self.start);
    self.per_length2 = 1 / (dot(self.chord, self.chord) + 0x1p-200);
    self.reach = search->radius + arc_bulge(search->path, search->path->duration);

    for (int i = 0; i < cells->planes.count; i++) {
        int32_t slot = cells->planes.items[i];
        const bound *plane = bound_of(cells, slot);
        bool near = plane_is_near(plane, self.start, self.reach) ||
                    plane_is_near(plane, add(self.start, self.chord), self.reach);
        if (near && plane->tag & self.mask) search->visit(search->context, slot);
    }
    bool walked = !cells->broken;
    for (uint32_t left = cells->used_levels; left && walked; left &= left - 1)
        walked = walk_level(&self, &cells->levels[lowest_bit(left)]);
    for (int32_t slot = 0; !walked && slot < cells->berths.count; slot++)
        if (bound_of(cells, slot)->tag && cells->berths.items[slot].level != PLANE_BERTH)
            offer(&self, slot);
}
