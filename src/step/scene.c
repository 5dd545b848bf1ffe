#include "step/scene.h"

enum { SHORTLIST_TICKS = 16 };

static bool mover_can_reach(const scene *view, const collider *body, int ticks, vec point,
                            double reach) {
    const world_state *state = &view->world->state;
    if (body->form.type == FORM_PLANE) return true;
    vec center = add(motion_place(&state->colliders, &body->moves, view->tick, state->rules.dt),
                     box_center(body->extent));
    reach += body->reach + ta_top_speed(body) * state->rules.dt * ticks;
    reach += grid_slack(largest_part(center) + reach);
    vec offset = sub(center, point);
    return dot(offset, offset) <= reach * reach;
}

/* A new list covers the stretch that the shot would fly in the next ticks if it held its course. */
static void cover(scene *view, vec point, double reach, vec velocity) {
    shortlist *list = &view->movers;
    if (view->tick < list->until_tick) {
        vec offset = sub(point, list->center);
        if (reach <= list->radius &&
            dot(offset, offset) <= (list->radius - reach) * (list->radius - reach))
            return;
    }
    vec half_way = scale(velocity, view->world->state.rules.dt * SHORTLIST_TICKS / 2);
    list->until_tick = view->tick + SHORTLIST_TICKS;
    list->center = add(point, half_way);
    list->radius = 1.25 * length(half_way) + 2 * reach;
    list->count = 0;
    const collider_index *index = &view->world->index;
    for (int i = 0; i < index->movers.count && list->count <= SHORTLIST_ROOM; i++) {
        int32_t slot = index->movers.items[i];
        if (!mover_can_reach(view, &scene_colliders(view)->slots.items[slot], SHORTLIST_TICKS,
                             list->center, list->radius))
            continue;
        if (list->count < SHORTLIST_ROOM) list->slots[list->count] = slot;
        list->count++;
    }
}

/* The next mover, from number `*next`, that may come within `reach` of `point`; or -1. */
static int next_mover_near(const scene *view, int *next, vec point, double reach) {
    bool listed = view->movers.count <= SHORTLIST_ROOM;
    const int32_t *slots = listed ? view->movers.slots : view->world->index.movers.items;
    int count = listed ? view->movers.count : view->world->index.movers.count;
    while (*next < count) {
        int32_t slot = slots[(*next)++];
        if (mover_can_reach(view, &scene_colliders(view)->slots.items[slot], 1, point, reach))
            return slot;
    }
    return -1;
}

/* The circle that holds a disc all along an arc. Returns its radius. */
static double enclose(const arc *path, double radius, vec *middle) {
    *middle = arc_at(path, path->duration / 2);
    return radius + length(arc_velocity_at(path, path->duration / 2)) * path->duration / 2 +
           arc_bulge(path, path->duration);
}

bool ta_scene_is_clear_of_movers(scene *view, const arc *path, double radius) {
    vec middle;
    double reach = enclose(path, radius, &middle);
    cover(view, middle, reach, path->velocity);
    int next = 0;
    return next_mover_near(view, &next, middle, reach) < 0;
}

void ta_scene_walk(scene *view, const walk *search) {
    const collider_set *set = scene_colliders(view);
    if (view->world->backend == TA_BACKEND_REFERENCE) {
        for (int slot = 0; slot < set->slots.count; slot++)
            if (set->slots.items[slot].serial) search->visit(search->context, slot);
        return;
    }
    ta_grid_walk(&view->world->index.cells, search);
    if (!scene_has_unindexed_movers(view)) return;

    vec middle;
    double reach = enclose(search->path, search->radius, &middle);
    cover(view, middle, reach, search->path->velocity);
    for (int next = 0, slot; (slot = next_mover_near(view, &next, middle, reach)) >= 0;)
        search->visit(search->context, slot);
}
