/* Finding the colliders along one arc, of any length and radius. */
#include "base/bits.h"
#include "collide/grid.h"
#include "math/lanes/baseline.h"
#include <string.h>

enum { REMEMBERED = 16 };

typedef struct walker {
    const grid *cells;
    const walk *search;
    uint32_t mask; /* folded */
    /* The rectangle that holds the disc all along the arc. */
    lanes x, y, dx, dy, half_length, half_width;
    int32_t recent[REMEMBERED]; /* tenants, to spare most second visits */
} walker;

/* A bit for each of a vector of tenants whose bound meets the rectangle. */
ALWAYS_INLINE unsigned find_near(const walker *self, const int32_t tenants[LANES]) {
    const float *rows[LANES];
    for (int i = 0; i < LANES; i++) rows[i] = &tenant_bound(self->cells, tenants[i])->x;
    lanes circle[4];
    lane_gather_rows(circle, rows);
    lanes x = lane_sub(circle[0], self->x);
    lanes y = lane_sub(circle[1], self->y);
    lanes along = lane_abs(lane_add(lane_mul(x, self->dx), lane_mul(y, self->dy)));
    lanes aside = lane_abs(lane_sub(lane_mul(x, self->dy), lane_mul(y, self->dx)));
    return lane_less(
        lane_max(lane_sub(along, self->half_length), lane_sub(aside, self->half_width)), circle[2]);
}

static void offer(walker *self, int32_t tenant) {
    int32_t *recent = &self->recent[(uint32_t)tenant / BOUND_BYTES % REMEMBERED];
    if (*recent == tenant || !(tenant_bound(self->cells, tenant)->tag & self->mask)) return;
    *recent = tenant;
    self->search->visit(self->search->context, slot_of_tenant(tenant));
}

/* Tests every place, filled or not, as that is quicker than a branch for each. */
ALWAYS_INLINE void offer_cell(walker *self, const grid_level *level, int32_t column, int32_t row) {
    for (const bucket *home = &level->buckets.items[cell_number(level, column, row)]; home;
         home = next_bucket(level, home)) {
        uint64_t near = 0;
        for (int last = BUCKET_ROOM; last > 0; last -= LANES) {
            int first = last > LANES ? last - LANES : 0;
            near |= find_near(self, home->tenants + first) << first;
        }
        for (near &= home->link; near;) offer(self, home->tenants[take_bit(&near)]);
    }
}

static void offer_all(walker *self) {
    const int count = self->cells->berths.count;
    for (int first = 0; first < count; first += LANES) {
        int32_t tenants[LANES];
        for (int i = 0; i < LANES; i++) tenants[i] = first + i < count ? tenant_of(first + i) : 0;
        for (uint64_t near = find_near(self, tenants); near;) {
            int slot = first + take_bit(&near);
            if (slot < count && self->cells->berths.items[slot].level != PLANE_BERTH)
                offer(self, tenant_of(slot));
        }
    }
}

ALWAYS_INLINE void offer_around(walker *self, const grid_level *level, vec point, double reach) {
    cell_range range = cells_under(level, box_grow(box_at(point), most(reach, 0)));
    for (int32_t row = range.bottom; row <= range.top; row++)
        for (int32_t column = range.left; column <= range.right; column++)
            offer_cell(self, level, column, row);
}

/* Takes the arc in pieces, in time order. False if trying every collider would be quicker. */
static bool walk_level(walker *self, const grid_level *level, double top_speed) {
    const walk *search = self->search;
    double span = search->path->duration - search->from;
    double spare = self->cells->pad - search->radius;
    int count = 1;
    if (top_speed * span > 2 * spare) {
        double half_piece = most(fabs(spare), level->cell / 4);
        double pieces = top_speed * span / (2 * half_piece) + 1;
        double width = 2 * (half_piece - spare) * level->per_cell + 1;
        if (pieces * width * width > 4 + self->cells->berths.count / 2.0) return false;
        count = (int)pieces;
    }
    double duration = span / count;
    double beyond_pad = top_speed * duration / 2 - spare;
    for (int i = 0; i < count && search->from + i * duration <= *search->until; i++) {
        vec middle = arc_at(search->path, search->from + (i + 0.5) * duration);
        offer_around(self, level, middle, beyond_pad);
    }
    return true;
}

static bool plane_is_near(const bound *plane, vec point, double reach) {
    return plane->x * point.x + plane->y * point.y - plane->reach <=
           reach + grid_slack(sum_of_parts(point));
}

void ta_grid_walk(const grid *cells, const walk *search) {
    const arc *path = search->path;
    vec end = arc_at(path, path->duration);
    double reach = search->radius + arc_bulge(path, path->duration);
    uint32_t mask = fold_layers(search->mask);
    for (int i = 0; i < cells->planes.count; i++) {
        const bound *plane = bound_of(cells, cells->planes.items[i]);
        bool near = plane_is_near(plane, path->start, reach) || plane_is_near(plane, end, reach);
        if (near && plane->tag & mask) search->visit(search->context, cells->planes.items[i]);
    }
    if (!cells->used_levels && !cells->broken) return;

    vec velocity = arc_velocity_at(path, path->duration / 2); /* along the chord */
    double speed = length(velocity);
    double half_length = speed * path->duration / 2;
    reach += grid_slack(largest_part(path->start) + half_length + reach);
    ta_vec2 middle = narrow(scale(add(path->start, end), 0.5));
    ta_vec2 direction = speed > 0 ? narrow(scale(velocity, 1 / speed)) : (ta_vec2){0, 1};
    walker self; /* set field by field, as zeroing it whole is slow */
    self.cells = cells;
    self.search = search;
    self.mask = mask;
    self.x = lane_all(middle.x);
    self.y = lane_all(middle.y);
    self.dx = lane_all(direction.x);
    self.dy = lane_all(direction.y);
    self.half_length = lane_all((float)(half_length + reach));
    self.half_width = lane_all((float)reach);
    memset(self.recent, 0, sizeof self.recent);
    double top_speed = speed + sum_of_parts(path->bend) * path->duration / 2;
    bool walked = !cells->broken;
    for (uint32_t left = cells->used_levels; left && walked; left &= left - 1)
        walked = walk_level(&self, &cells->levels[lowest_bit(left)], top_speed);
    if (!walked) offer_all(&self);
}
