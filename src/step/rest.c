/* Resting: which surfaces hold a shot up. A support is one feature; the shot has no velocity or
 * acceleration across it, and sweeps skip it. */
#include "base/check.h"
#include "step/transit.h"

/* Normals whose cross product is below this are parallel: two supports are then only one. */
static const double PARALLEL = 1e-6;

static vec seen_from(const transit *trip, const surface *on) {
    return sub(trip->position, frame_at(on->moving, trip->time));
}

static double gap_to(const transit *trip, const surface *on) {
    return feature_gap(&on->part, seen_from(trip, on), on->normal);
}

static void let_go(transit *trip, int index) {
    if (index == 0 && trip->support_count == 2) trip->supports[0] = trip->supports[1];
    trip->support_count--;
}

vec ta_wedged_velocity(const surface *a, const surface *b, vec velocity) {
    vec along = turn_left(a->normal);
    double lean = dot(along, b->normal);
    double speed = fabs(lean) < PARALLEL
                       ? dot(sub(velocity, a->moving.velocity), along)
                       : dot(sub(b->moving.velocity, a->moving.velocity), b->normal) / lean;
    return add_scaled(a->moving.velocity, along, speed);
}

typedef struct footing {
    transit *trip;
    const surface *old;
    surface found;
    double gap;
} footing;

static void try_footing(void *context, int slot) {
    footing *search = context;
    const transit *trip = search->trip;
    const collider_set *set = scene_colliders(trip->view);
    const collider *body = &set->slots.items[slot];
    if (!can_rest_on(trip->rules, body) || ta_find_note(trip, NOTE_WITHIN, body) >= 0) return;
    solid shape = solid_of(set, body);
    vec position = sub(trip->position, frame_at(frame_of(trip->view, body), trip->time));
    double touch = TOUCH * trip->disc.skin;
    proximity near = ta_solid_proximity(&shape, position, trip->disc, touch);
    if (fabs(near.gap) > touch || dot(near.normal, search->old->normal) < 0.99) return;
    if (near.gap > search->gap ||
        (near.gap == search->gap &&
         seniority(id_of(set, body)) > seniority(id_of(set, search->found.body))))
        return;
    feature part;

    if (!ta_solid_feature(&shape, near.id, trip->disc, &part)) return;
    ta_set_surface(trip, body, &part, near.normal, &search->found);
    search->gap = near.gap;
}

void ta_hand_over(transit *trip, int index) {
    footing search = {.trip = trip, .old = &trip->supports[index], .gap = INFINITY};
    arc here = {.start = trip->position};
    ta_scene_walk(trip->view,
                  &(walk){&here, trip->disc.radius + 2 * TOUCH * trip->disc.skin, 0,
                          &(double){NEVER}, trip->rules->def.mask, try_footing, &search});
    /* Running into a slope is a contact like any other, which the next leg will find. */
    if (search.found.body && parting_speed(&search.found, trip->velocity) >=
                                 -1e-3 * length(sub(trip->velocity, search.found.moving.velocity)))
        trip->supports[index] = search.found;
    else
        let_go(trip, index);
}

/* Whether the feature that a shot rested on last tick is still there, and still under it. */
static bool find_again(const transit *trip, const note *memory, surface *on) {
    const collider_set *set = scene_colliders(trip->view);
    const collider *body = find_collider(set, memory->collider);
    if (!body || !can_rest_on(trip->rules, body)) return false;
    solid shape = solid_of(set, body);
    feature part;
    if (!ta_solid_feature(&shape, memory->part, trip->disc, &part)) return false;
    ta_set_surface(trip, body, &part, part.normal, on);
    vec position = seen_from(trip, on);
    on->normal = feature_normal(&part, position);
    return is_over(&part, position, 2 * trip->disc.skin) &&
           fabs(gap_to(trip, on)) <= TOUCH * trip->disc.skin + trip->forgiven;
}

static int count_ground_notes(const note_list *notes) {
    int count = 0;
    while (count < notes->count && notes->items[count].type >= NOTE_RESTING) count++;
    return count;
}

void ta_resume_resting(transit *trip) {
    const note_list *notes = trip->self->notes;
    for (int i = 0; i < count_ground_notes(notes); i++) {
        note memory = notes->items[i];
        trip->grounded = true;
        trip->ground_normal = widen(memory.vector);
        if (memory.type != NOTE_RESTING || trip->support_count == 2) continue;
        surface *on = &trip->supports[trip->support_count];
        if (!memory.collider.serial) {
            trip->support_count += ta_find_host_ground(trip, trip->ground_normal, on);
        } else if (find_again(trip, &memory, on)) {
            trip->support_count++;
        } else {
            on->normal = trip->ground_normal;
            ta_hand_over(trip, trip->support_count++);
        }
    }
    ta_settle(trip);
}

static bool same_note(const note *a, const note *b) {
    return a->type == b->type && same_collider(a->collider, b->collider) && a->part == b->part &&
           a->user == b->user && same_vector(a->vector, b->vector);
}

void ta_remember_resting(transit *trip) {
    note fresh[2];
    int count = 0;
    for (; count < trip->support_count; count++) {
        fresh[count] = ta_note_about(trip, NOTE_RESTING, &trip->supports[count]);
        fresh[count].vector = tidy2(narrow(trip->supports[count].normal));
    }
    /* The next arcade step is a chord, and may clip the edge that the shot has just left. */
    if (count == 0 && trip->slid && trip->rules->law.model == TA_ARCADE)
        fresh[count++] =
            (note){.type = NOTE_JUST_LEFT, .vector = tidy2(narrow(trip->ground_normal))};

    const note_list *notes = trip->self->notes;
    bool same = count == count_ground_notes(notes);
    for (int i = 0; same && i < count; i++) same = same_note(&fresh[i], &notes->items[i]);
    if (same) return;
    ta_forget_ground(trip);
    while (count > 0) ta_add_note(trip, fresh[--count]);
}

void ta_forget_ground(transit *trip) {
    while (count_ground_notes(trip->self->notes) > 0) ta_remove_note(trip, 0);
}

/* Which of two supports to let go of, or -1 if the shot is wedged against both. */
static int idle_support(const transit *trip, vec pull, double slow) {
    const surface *a = &trip->supports[0];
    const surface *b = &trip->supports[1];
    double lean = cross(a->normal, b->normal);
    if (fabs(lean) < PARALLEL) return dot(pull, a->normal) > dot(pull, b->normal) ? 0 : 1;
    if (length(sub(ta_wedged_velocity(a, b, trip->velocity), trip->velocity)) > slow)
        return parting_speed(a, trip->velocity) > parting_speed(b, trip->velocity) ? 0 : 1;

    vec force = pull;
    for (const surface *on = a; on <= b;
         on++) { /* friction can be what holds it against a pusher */
        vec slip = without_part_along(sub(trip->velocity, on->moving.velocity), on->normal);
        if (sum_of_parts(slip) > speed_noise(trip->velocity, on))
            force = add_scaled(force, unit(slip),
                               friction_on(trip, on) * least(dot(pull, on->normal), 0));
    }
    double push_a = cross(b->normal, force) / lean;
    double push_b = cross(force, a->normal) / lean;
    if (push_a > 0 && push_b > 0) return -1;
    return push_a < push_b ? 0 : 1;
}

static void seat_in_wedge(transit *trip) {
    const surface *a = &trip->supports[0];
    const surface *b = &trip->supports[1];
    trip->velocity = ta_wedged_velocity(a, b, trip->velocity);
    double shift = -gap_to(trip, b) / dot(turn_left(a->normal), b->normal);
    if (fabs(shift) <= 16 * trip->disc.skin)
        trip->position = add_scaled(trip->position, turn_left(a->normal), shift);
}

/* A speed across a support that is simply absorbed. */
static double seating_speed(const transit *trip, vec pull) {
    return resting_speed(trip, length(pull)) + 4 * speed_noise(trip->velocity, &trip->supports[0]);
}

static void keep_only_what_holds(transit *trip) {
    vec pull = acceleration_of(trip, trip->velocity);
    if (trip->support_count == 2) {
        int idle = idle_support(trip, pull, seating_speed(trip, pull));
        if (idle < 0) return;
        let_go(trip, idle);
    }
    const surface *on = &trip->supports[0];
    double speed = parting_speed(on, trip->velocity);
    bool parting =
        fabs(speed) > speed_noise(trip->velocity, on) && fabs(speed) > seating_speed(trip, pull);
    if (parting || dot(pull, on->normal) >= 0)
        let_go(trip, 0);
    else
        trip->velocity = add_scaled(trip->velocity, on->normal, -speed);
}

void ta_settle(transit *trip) {
    for (int i = 0; i < trip->support_count; i++) {
        surface *on = &trip->supports[i];
        on->normal = feature_normal(&on->part, seen_from(trip, on));
    }
    if (trip->support_count > 0) keep_only_what_holds(trip);
    trip->self->state = trip->support_count > 0 ? TA_RESTING : TA_FLYING;
    if (trip->support_count == 0) return;

    const surface *on = &trip->supports[0];
    trip->position = add_scaled(trip->position, on->normal, -gap_to(trip, on));
    if (trip->support_count == 2) seat_in_wedge(trip);
    trip->grounded = true;
    trip->ground_normal = on->normal;
}
