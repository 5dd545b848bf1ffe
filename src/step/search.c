/* Finding what a leg meets first. */
#include "step/transit.h"

typedef struct search {
    transit *trip;
    const arc *path;
    box swept; /* less half of what a shot may graze, so it leaves out a level floor */
    double from;
    bool wants_solids;
    findings *found;
    double until; /* nothing later can matter */
    /* Passes are taken in order of time and then of age, so none can come round again. */
    uint64_t passed_rank;
} search;

void ta_set_surface(const transit *trip, const collider *body, const feature *part, vec normal,
                    surface *on) {
    *on = (surface){body,
                    body->user,
                    frame_of(trip->view, body),
                    *part,
                    normal,
                    body->restitution,
                    body->friction,
                    response_to(trip->rules, body)};
}

static uint64_t rank_of(const transit *trip, const collider *body) {
    return body ? seniority(id_of(scene_colliders(trip->view), body)) : UINT64_MAX;
}

/* Ties go to a solid's face before a vertex, then to the older collider, and to the host last. */
static bool is_earlier(const search *hunt, double time, feature_id part, const collider *body,
                       const contact *other) {
    if (time == NEVER || time != other->time) return time < other->time;
    if (other == &hunt->found->solid && is_vertex(part) != is_vertex(other->on.part.id))
        return !is_vertex(part);
    return rank_of(hunt->trip, body) < rank_of(hunt->trip, other->on.body);
}

static arc path_against(const search *hunt, const collider *body) {
    frame moving = frame_of(hunt->trip->view, body);
    return arc_seen_from(hunt->path, frame_at(moving, hunt->trip->time), moving.velocity);
}

static void keep_if_earlier(const search *hunt, const collider *body, const meeting *met,
                            bool leaving, contact *best) {
    if (!is_earlier(hunt, met->time, met->part.id, body, best)) return;
    best->time = met->time;
    best->height = met->height;
    best->inside = met->inside;
    best->grazing = met->grazing;
    best->leaving = leaving;
    ta_set_surface(hunt->trip, body, &met->part, met->normal, &best->on);
}

static void narrow_down(search *hunt) {
    hunt->until = hunt->wants_solids ? hunt->found->solid.time
                                     : least(hunt->found->solid.time, hunt->found->pass.time);
}

enum { MOST_LIFTS = 8 }; /* in a gap a hair too narrow, lifts would alternate for ever */

static void sweep_collider(search *hunt, const collider *body) {
    const transit *trip = hunt->trip;
    bool passes = body->sensor || response_to(trip->rules, body) == TA_PIERCE;
    if (!(body->layers & trip->rules->def.mask) || (!passes && !hunt->wants_solids)) return;
    solid shape = solid_of(scene_colliders(trip->view), body);
    arc path = path_against(hunt, body);
    if (ta_plainly_misses(&shape, &path, trip->disc)) return;
    if (ta_find_note(trip, NOTE_WITHIN, body) >= 0 || ta_find_note(trip, NOTE_PIERCED, body) >= 0)
        return;

    sweep against = sweep_of(&shape, path, trip->disc, hunt->from, hunt->until);
    against.kick = trip->kick;
    against.forgiven = trip->forgiven;
    against.later_only = passes && rank_of(trip, body) <= hunt->passed_rank;
    against.lifts = !passes && trip->lifts < MOST_LIFTS;
    for (int i = 0; i < trip->support_count; i++)
        if (trip->supports[i].body == body) against.skipped[i] = trip->supports[i].part.id;
    meeting met = ta_sweep_in(&against);
    if (met.time == NEVER) return;
    keep_if_earlier(hunt, body, &met, false, passes ? &hunt->found->pass : &hunt->found->solid);
    narrow_down(hunt);
}

static void try_collider(void *context, int slot) {
    search *hunt = context;
    const collider *body = &scene_colliders(hunt->trip->view)->slots.items[slot];
    bool has_still_box = body->form.type == FORM_HULL && body->moves.type == MOTION_NONE;
    if (!has_still_box || boxes_meet(hunt->swept, box_shift(body->extent, body->place)))
        sweep_collider(hunt, body);
}

static void try_ways_out(search *hunt) {
    const collider_set *set = scene_colliders(hunt->trip->view);
    const note_list *notes = hunt->trip->self->notes;
    for (int i = 0; i < notes->count; i++) {
        if (notes->items[i].type != NOTE_WITHIN) continue;
        const collider *body = find_collider(set, notes->items[i].collider);
        solid shape = solid_of(set, body);
        sweep against =
            sweep_of(&shape, path_against(hunt, body), hunt->trip->disc, hunt->from, NEVER);
        against.later_only = rank_of(hunt->trip, body) <= hunt->passed_rank;
        meeting met = ta_sweep_out(&against);
        keep_if_earlier(hunt, body, &met, true, &hunt->found->pass);
    }
}

static void try_host(search *hunt) {
    contact met;
    ta_find_host_contact(hunt->trip, hunt->path, hunt->from, &met);
    if (met.time == NEVER) return;
    contact *best = met.on.response == TA_PIERCE ? &hunt->found->pass : &hunt->found->solid;
    if (is_earlier(hunt, met.time, met.on.part.id, NULL, best)) *best = met;
}

static void run(search *hunt) {
    transit *trip = hunt->trip;
    hunt->found->pass.time = NEVER;
    try_ways_out(hunt);
    if (trip->view->world->host.sweep) try_host(hunt);
    narrow_down(hunt);
    int32_t suspect = trip->self->suspect;
    if (suspect >= 0) try_collider(hunt, suspect);
    if (suspect != ANY_COLLIDER) return;
    walk along = {hunt->path,
                  trip->disc.radius + 2 * TOUCH * trip->disc.skin,
                  hunt->from,
                  &hunt->until,
                  trip->rules->def.mask,
                  try_collider,
                  hunt};
    ta_scene_walk(trip->view, &along);
}

static box swept_box(const transit *trip, const arc *path) {
    return box_grow(arc_bounds(path), face_level(trip->disc, 0) - GRAZE * trip->disc.skin / 2);
}

void ta_find_contacts(transit *trip, const leg *next, findings *found) {
    found->solid.time = NEVER;
    run(&(search){trip, &next->path, swept_box(trip, &next->path), 0, true, found, NEVER, 0});
}

/* The solid contact is not looked for again, so a pass cannot change a bit of the flight. */
void ta_find_next_pass(transit *trip, const leg *next, const collider *cleared, findings *found) {
    search hunt = {
        trip,  &next->path,       swept_box(trip, &next->path),      found->pass.time, true,
        found, found->solid.time, rank_of(trip, found->pass.on.body)};
    if (cleared) sweep_collider(&hunt, cleared);
    hunt.wants_solids = false;
    run(&hunt);
}
