/* Questions about the colliders as they stand between ticks. */
#include "base/check.h"
#include "collide/tiles.h"
#include "step/scene.h"
#include <stdlib.h>

static const ta_found NOTHING = {.distance = INFINITY, .tile = {-1, -1}};

typedef struct query {
    scene view;
    arc path; /* a point, or a ray that takes one unit of time */
    probe disc;
    uint32_t mask;
    double reach; /* the distance, or along a ray the time, within which to look */
    ta_found best;
    ARRAY(ta_found) all;
    bool out_of_memory;
} query;

static void search(query *self, const ta_world *world, double radius, uint32_t mask,
                   const double *until, void (*visit)(void *, int)) {
    scene_start(&self->view, world);
    self->mask = mask;
    ta_scene_walk(&self->view,
                  &(walk){&self->path, radius + grid_slack(radius), 0, until, mask, visit, self});
}

static ta_found describe(const query *self, const collider *body, double distance, vec point,
                         vec normal, feature_id part) {
    return (ta_found){id_of(scene_colliders(&self->view), body),
                      body->user,
                      to_float(distance),
                      narrow(point),
                      narrow(normal),
                      ta_feature_tile(&body->form, part)};
}

/* A total order: the older collider wins a tie. */
static int by_distance(const void *first, const void *second) {
    const ta_found *a = first;
    const ta_found *b = second;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    if (same_collider(a->collider, b->collider)) return 0;
    return seniority(a->collider) < seniority(b->collider) ? -1 : 1;
}

static ta_found measure(const query *self, int slot) {
    const collider_set *set = scene_colliders(&self->view);
    const collider *body = &set->slots.items[slot];
    if (!(body->layers & self->mask)) return NOTHING;
    solid shape = solid_of(set, body);
    proximity near =
        ta_solid_proximity(&shape, sub(self->path.start, body->place), self->disc, self->reach);
    if (near.gap == -NEVER)
        near = ta_solid_proximity(&shape, sub(self->path.start, body->place), self->disc, INFINITY);
    if (near.gap > self->reach || isinf(near.gap)) return NOTHING;
    return describe(self, body, near.gap, add_scaled(self->path.start, near.normal, -near.gap),
                    near.normal, near.id);
}

static void collect(void *context, int slot) {
    query *self = context;
    ta_found found = measure(self, slot);
    if (!found.collider.serial) return;
    if (array_make_room(&self->view.world->allocator, &self->all))
        self->all.items[self->all.count++] = found;
    else
        self->out_of_memory = true;
}

static ta_status check_circle(ta_vec2 center, float radius, const void *items, int capacity) {
    if (capacity < 0) return TA_ERROR_COUNT;
    if (capacity > 0 && !items) return TA_ERROR_NULL;
    if (!is_position(center)) return TA_ERROR_POSITION;
    return is_radius(radius) ? TA_OK : TA_ERROR_RADIUS;
}

ta_status ta_query_circle(const ta_world *world, ta_vec2 center, float radius, uint32_t mask,
                          ta_found *found, int capacity, int *count) {
    if (!world || !count) return TA_ERROR_NULL;
    TRY(check_circle(center, radius, found, capacity));
    ta_found storage[128];
    query self = {
        .path = {.start = widen(tidy2(center))}, .reach = tidy(radius), .all = BORROW(storage)};
    search(&self, world, self.reach, mask, &(double){NEVER}, collect);
    qsort(self.all.items, (size_t)self.all.count, sizeof *self.all.items, by_distance);
    *count = 0;
    for (int i = 0; i < self.all.count && !self.out_of_memory; i++) {
        if (i > 0 && same_collider(self.all.items[i].collider, self.all.items[i - 1].collider))
            continue;
        if (*count < capacity) found[*count] = self.all.items[i];
        ++*count;
    }
    array_free(&world->allocator, &self.all);
    return self.out_of_memory ? TA_ERROR_NO_MEMORY : TA_OK;
}

ta_status ta_query_tiles(const ta_world *world, ta_collider_id map, ta_vec2 center, float radius,
                         ta_tile *tiles, int capacity, int *count) {
    if (!world || !count) return TA_ERROR_NULL;
    TRY(check_circle(center, radius, tiles, capacity));
    const collider *body = find_collider(&world->state.colliders, map);
    if (!body) return TA_ERROR_STALE_COLLIDER;
    if (body->form.type != FORM_TILES) return TA_ERROR_SHAPE;
    solid shape = solid_of(&world->state.colliders, body);
    vec local = sub(widen(tidy2(center)), body->place);
    tile_range range =
        ta_tiles_under(&body->form, box_grow(box_at(local), radius + grid_slack(radius)));
    *count = 0;
    for (ta_tile tile = range.first; tile.row <= range.last.row; tile.row++) {
        for (tile.column = range.first.column; tile.column <= range.last.column; tile.column++) {
            if (!tile_is_solid(&shape, tile) ||
                length(sub(local, box_nearest(ta_tile_bounds(&body->form, tile), local))) >
                    tidy(radius))
                continue;
            if (*count < capacity) tiles[*count] = tile;
            ++*count;
        }
    }
    return TA_OK;
}

static void keep_nearest(void *context, int slot) {
    query *self = context;
    ta_found found = measure(self, slot);
    if (found.collider.serial && by_distance(&found, &self->best) < 0) self->best = found;
}

ta_status ta_query_nearest(const ta_world *world, ta_vec2 point, float reach, uint32_t mask,
                           ta_found *found) {
    if (!world || !found) return TA_ERROR_NULL;
    if (!is_position(point)) return TA_ERROR_POSITION;
    if (!(reach >= 0)) return TA_ERROR_RADIUS;
    query self = {.path = {.start = widen(tidy2(point))}, .best = NOTHING};
    /* Circles widen until one holds a collider with room to spare, so that ties are all inside it.
     */
    double farthest = least(tidy(reach), 16.0 * TA_MAX_COORDINATE);
    self.reach = most(world->index.spacing, 1) / 4;
    do {
        self.reach = least(4 * self.reach, farthest);
        search(&self, world, self.reach, mask, &(double){NEVER}, keep_nearest);
    } while (self.reach < farthest && self.best.distance >= 0.99 * self.reach);
    *found = self.best;
    return TA_OK;
}

static void keep_first_on_ray(void *context, int slot) {
    query *self = context;
    const collider_set *set = scene_colliders(&self->view);
    const collider *body = &set->slots.items[slot];
    if (!(body->layers & self->mask)) return;
    solid shape = solid_of(set, body);
    sweep against = sweep_of(&shape, arc_seen_from(&self->path, body->place, (vec){0, 0}),
                             self->disc, 0, self->reach);
    meeting met = ta_sweep_in(&against);
    if (met.time == NEVER || met.time > self->reach ||
        (met.time == self->reach && seniority(id_of(set, body)) >= seniority(self->best.collider)))
        return;
    self->reach = met.time;
    self->best = describe(self, body, met.time * length(self->path.velocity),
                          surface_point(&shape, &met, arc_at(&self->path, met.time)), met.normal,
                          met.part.id);
}

ta_status ta_query_ray(const ta_world *world, ta_vec2 from, ta_vec2 to, float radius, uint32_t mask,
                       ta_found *found) {
    if (!world || !found) return TA_ERROR_NULL;
    if (!is_position(from) || !is_position(to)) return TA_ERROR_POSITION;
    if (!is_radius(radius)) return TA_ERROR_RADIUS;
    vec start = widen(tidy2(from));
    query self = {
        .path = {start, sub(widen(tidy2(to)), start), {0, 0}, 1}, .reach = NEVER, .best = NOTHING};
    self.disc = (probe){tidy(radius), cast_skin(&self.path)};
    search(&self, world, self.disc.radius + 2 * TOUCH * self.disc.skin, mask, &self.reach,
           keep_first_on_ray);
    *found = self.best;
    return TA_OK;
}
