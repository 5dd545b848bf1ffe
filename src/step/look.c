#include "math/lanes/scalar.h"

#include "flight/lookout.h"
#include "step/look.h"

typedef struct lookout {
    const collider_set *set;
    const outlook *ahead;
    uint32_t mask;
    course run;
    double ticks;
    int32_t suspect;
} lookout;

/* How many ticks along the course a hull or a map is, at the least. */
static double ticks_to_shape(const lookout *self, const collider *body) {
    const course *run = &self->run;
    vec start = sub((vec){run->start.x, run->start.y}, body->place);
    arc line = {start,
                scale((vec){run->direction.x, run->direction.y}, 1 / run->per_step),
                {0, 0},
                least(most(self->ticks, THIS_TICK), run->ticks) + 0.01};
    double margin = run->margin + sum_of_parts(body->velocity) * self->ahead->dt;
    solid shape = solid_of(self->set, body);
    return ta_solid_clear_time(
        &shape, &line,
        margin + grid_slack(largest_part(start) + largest_part(body->place) + margin),
        THIS_TICK + 0.001);
}

static void consider(lookout *self, int slot, float distance) {
    double ticks = (double)distance * self->run.per_step;
    const collider *body = &self->set->slots.items[slot];
    if (ticks > most(self->ticks, THIS_TICK) || !(body->layers & self->mask)) return;
    if (body->form.type == FORM_HULL || body->form.type == FORM_TILES)
        ticks = most(ticks, ticks_to_shape(self, body));
    self->ticks = least(self->ticks, ticks);
    if (ticks <= THIS_TICK)
        self->suspect = self->suspect == NO_COLLIDER || self->suspect == slot ? slot : ANY_COLLIDER;
}

clear_run ta_look_closely(const scene *view, const outlook *ahead, uint32_t mask, shot_motion now,
                          float radius, float most_ticks) {
    const grid *cells = &view->world->index.cells;
    course run;
    choose_span(&run, ahead, pair_all(now.velocity), radius, most_ticks);
    if (run.ticks < 1) return (clear_run){0, true, ANY_COLLIDER};
    lay_course(&run, ahead, pair_all(now.position), pair_all(now.velocity));
    normalize_course(&run, ahead);
    lookout self = {scene_colliders(view), ahead, mask, run, run.ticks + 0.5, NO_COLLIDER};
    for (uint32_t left = cells->used_levels; left; left &= left - 1) {
        const grid_level *level = &cells->levels[lowest_bit(left)];
        for (const bucket *home = &level->buckets.items[bucket_at(level, run.middle)]; home;
             home = next_bucket(level, home)) {
            for (int i = 0; i < BUCKET_ROOM && home->tenants[i]; i++) {
                const bound *circle = tenant_bound(cells, home->tenants[i]);

                consider(
                    &self, slot_of_tenant(home->tenants[i]),
                    distance_to_circle(&run, (vec_lanes){circle->x, circle->y}, circle->reach));
            }
        }
    }
    for (int i = 0; i < cells->planes.count; i++) {
        const bound *plane = bound_of(cells, cells->planes.items[i]);

        consider(&self, cells->planes.items[i], distance_to_plane(&run, plane));
    }
    double ticks = least(self.ticks, distance_to_bounds(ahead, &run) * run.per_step);
    return (clear_run){(int)most(ticks - 0.001, 0), ticks < run.ticks, self.suspect};
}
