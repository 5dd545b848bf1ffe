/* The course of a tick: steer, fly leg after leg, then see whether the shot has ended. */
#include "math/lanes/scalar.h"

#include "collide/tiles.h"
#include "flight/models.h"
#include "step/transit.h"

/* Legs that end on something, reported or not. No sane scene comes near. */
enum { MOST_LEGS = 1 << 14 };

static vec_lanes as_lanes(ta_vec2 v) { return (vec_lanes){v.x, v.y}; }
static vec from_lanes(vec_lanes v) { return (vec){v.x, v.y}; }

static bool is_under_way(const transit *trip) {
    return trip->self->state <= TA_RESTING && !trip->self->out_of_memory;
}

static void plan_free(const transit *trip, leg *next) {
    const flight_law *law = &trip->rules->law;
    next->path = (arc){trip->position, trip->velocity, {0, 0}, trip->dt - trip->time};
    next->pull = widen(law->pull);
    next->end_velocity = trip->velocity;
    next->ending_support = -1;
    if (law->model == TA_ARCADE) return;
    next->path.duration = least(next->path.duration, ta_law_longest_step(law, trip->velocity));
    free_step step =
        ballistic_step(law, as_lanes(tidy2(narrow(trip->velocity))), (float)next->path.duration);
    next->pull = next->path.bend = from_lanes(step.bend);
    next->end_velocity = from_lanes(step.velocity);
}

static uint64_t count_pierced(const note_list *notes) {
    uint64_t count = 0;
    for (int i = 0; i < notes->count; i++)
        count += notes->items[i].type == NOTE_TALLY ? notes->items[i].user
                                                    : notes->items[i].type == NOTE_PIERCED;
    return count;
}

/* A long-lived shot keeps only a count of what it pierced that is gone. */
static void remember_pierced(transit *trip, const surface *on) {
    note_list *notes = trip->self->notes;
    uint64_t gone = 0;
    int kept = 0;
    for (int i = 0; i < notes->count; i++) {
        note memory = notes->items[i];
        if (memory.type == NOTE_TALLY)
            gone += memory.user;
        else if (memory.type == NOTE_PIERCED && memory.collider.serial &&
                 !find_collider(scene_colliders(trip->view), memory.collider))
            gone++;
        else
            notes->items[kept++] = memory;
    }
    notes->count = kept;
    if (gone > 0) ta_add_note(trip, (note){.type = NOTE_TALLY, .user = gone});
    ta_add_note(trip, ta_note_about(trip, NOTE_PIERCED, on));
}

/* Returns the solid that the shot has come clear of, if that is what the pass was. */
static const collider *pass(transit *trip, const arc *path, const contact *met) {
    const collider *body = met->on.body;
    if (met->leaving) {
        int index = ta_find_note(trip, NOTE_WITHIN, body);
        bool reported = trip->self->notes->items[index].sensor;
        if (reported) ta_report_contact(trip, TA_EVENT_EXIT, path, met);
        ta_remove_note(trip, index);
        return reported ? NULL : body;
    }
    if (body && body->sensor) {
        ta_report_contact(trip, TA_EVENT_ENTER, path, met);
        ta_add_note(trip, ta_note_about(trip, NOTE_WITHIN, &met->on));
    } else if (trip->rules->def.pierce_limit == TA_NO_PIERCE_LIMIT ||
               count_pierced(trip->self->notes) < (uint64_t)trip->rules->def.pierce_limit) {
        ta_report_contact(trip, TA_EVENT_HIT, path, met);
        remember_pierced(trip, &met->on);
    } else {
        ta_stop(trip, path, met);
    }
    return NULL;
}

/* True if the shot reached the end of the leg. */
static bool fly_leg(transit *trip, const leg *next) {
    findings found;
    ta_find_contacts(trip, next, &found);
    while (found.pass.time != NEVER && found.pass.time <= found.solid.time) {
        const collider *cleared = pass(trip, &next->path, &found.pass);
        if (!is_under_way(trip)) return false;
        ta_find_next_pass(trip, next, cleared, &found);
    }
    trip->self->suspect = ANY_COLLIDER;
    if (found.solid.time != NEVER) {
        ta_meet(trip, next, &found.solid);
        if (!found.solid.grazing) trip->kick = (vec){0, 0};
        trip->disc.skin =
            most(trip->disc.skin, skin_at(trip->position, scale(trip->velocity, trip->dt)) / 2);
        return false;
    }
    bool is_last = next->path.duration >= trip->dt - trip->time;
    trip->time = is_last ? trip->dt : trip->time + next->path.duration;
    trip->position = arc_at(&next->path, next->path.duration);
    trip->velocity = next->end_velocity;
    if (next->ending_support >= 0) {
        ta_linger_on(trip, &trip->supports[next->ending_support]);
        ta_hand_over(trip, next->ending_support);
    }
    if (trip->support_count > 0 ? !is_last || next->ending_support >= 0
                                : trip->self->state == TA_RESTING)
        ta_settle(trip);
    return true;
}

/* Past the cap a shot waits, giving way only to what it touches, unless another would run it down.
 */
static void wait_out_tick(transit *trip) {
    leg waiting = {.path = {.start = trip->position, .duration = trip->dt - trip->time}};
    int pressed[2];
    ta_find_way_out(&trip->touching, &waiting.path.velocity, pressed);
    trip->support_count = 0;
    trip->self->state = TA_FLYING;
    trip->lifts = INT32_MAX;
    findings found;
    ta_find_contacts(trip, &waiting, &found);
    if (found.solid.time != NEVER) {
        ta_end_shot(trip, TA_EVENT_CRUSHED);
        return;
    }
    ta_report(trip, TA_EVENT_CONTACT_CAP, trip->time, trip->position, trip->velocity);
    trip->position = arc_at(&waiting.path, waiting.path.duration);
    trip->time = trip->dt;
}

/* The first leg of a shot in free flight is the kernels' step, and ends where theirs does. */
static void take_free_step(transit *trip, const free_step *step) {
    const flight_law *law = &trip->rules->law;
    const bool arcade = law->model == TA_ARCADE;
    const vec bend = from_lanes(step->bend), end_velocity = from_lanes(step->velocity);
    leg whole = {{trip->position, arcade ? end_velocity : trip->velocity, bend, trip->dt},
                 arcade ? widen(law->pull) : bend,
                 end_velocity,
                 -1};
    if (arcade) trip->kick = widen(law->kick);
    trip->self->flew_freely = fly_leg(trip, &whole);
    if (trip->self->flew_freely)
        trip->position =
            from_lanes(pair_add(as_lanes(trip->self->shot.now.position), step->travel));
}

static void review_notes(transit *trip) {
    const note_list *notes = trip->self->notes;
    for (int i = 0; i < notes->count; i++) {
        note memory = notes->items[i];
        if (memory.type == NOTE_COARSE) {
            trip->forgiven = TOUCH * fabsf(memory.vector.x);
            ta_remove_note(trip, i--);
        }
        if (memory.type != NOTE_WITHIN ||
            find_collider(scene_colliders(trip->view), memory.collider))
            continue;
        ta_remove_note(trip, i--);
        ta_event *event = memory.sensor
                              ? ta_report(trip, TA_EVENT_EXIT, 0, trip->position, trip->velocity)
                              : NULL;
        if (!event) continue;
        event->collider = memory.collider;
        event->collider_user = memory.user;
    }
}

static void steer(transit *trip) {
    const ta_kind_def *def = &trip->rules->def;
    const loose_shot *shot = &trip->self->shot;
    ta_vec2 velocity = def->steer(
        def->steer_context, trip->view->world,
        &(ta_steering){trip->view->tick, shot->user, shot->now.position, shot->now.velocity});
    if (is_velocity(velocity)) trip->velocity = widen(tidy2(velocity));
}

static void travel(transit *trip) {
    const flight_law *law = &trip->rules->law;
    if (trip->rules->def.steer) steer(trip);
    free_step step = model_step(law->model, law, as_lanes(narrow(trip->velocity)));
    trip->disc.skin = skin_at(
        trip->position, step.stiff ? scale(trip->velocity, ta_law_longest_step(law, trip->velocity))
                                   : from_lanes(step.travel));
    if (trip->self->notes->count > 0) {
        review_notes(trip);
        ta_resume_resting(trip);
    }
    if (trip->support_count == 0 && !step.stiff)
        take_free_step(trip, &step);
    else if (law->model == TA_ARCADE)
        ta_kick_along_support(trip);

    for (int legs = 0; trip->time < trip->dt && is_under_way(trip);) {
        if (trip->contacts >= TA_MAX_CONTACTS || legs >= MOST_LEGS) {
            wait_out_tick(trip);
            break;
        }
        trip->leg_start = trip->position;
        trip->leg_time = trip->time;
        leg next;
        if (trip->support_count == 0 || !ta_plan_slide(trip, &next)) plan_free(trip, &next);
        legs += !fly_leg(trip, &next) || trip->support_count > 0;
    }
    if (!is_under_way(trip)) return;
    if (trip->grounded) ta_remember_resting(trip);
    /* A fast shot that is stopped short may be left as deep as its speed excused. */
    if (trip->contacts > 0 &&
        trip->disc.skin > 4 * skin_at(trip->position, scale(trip->velocity, trip->dt)))
        ta_add_note(trip, (note){.type = NOTE_COARSE, .vector = {(float)trip->disc.skin, 0}});
}

/* Carries a stuck shot to the end of the tick. */
static void ride(transit *trip) {
    const note *stuck = &trip->self->notes->items[0];
    const collider_set *set = scene_colliders(trip->view);
    const collider *body = find_collider(set, stuck->collider);
    bool holds = body || !stuck->collider.serial;
    if (body && body->form.type == FORM_TILES) {
        solid map = solid_of(set, body);
        holds = tile_is_solid(&map, ta_feature_tile(&body->form, stuck->part));
    }
    if (!holds) {
        ta_end_shot(trip, TA_EVENT_DISLODGED);
        return;
    }
    frame moving = body ? frame_of(trip->view, body) : (frame){{0, 0}, {0, 0}};
    trip->leg_start = trip->position;
    trip->leg_time = trip->time;
    trip->position = add(frame_at(moving, trip->dt), widen(stuck->vector));
    trip->velocity = moving.velocity;
    trip->time = trip->dt;
}

/* Ends the shot where its last leg crossed the bounds, or at its last event if that came later. */
static void leave_bounds(transit *trip, const ta_box_shape *bounds) {
    vec from = trip->leg_start;
    vec to = trip->position;
    double span = trip->dt - trip->leg_time;
    double share = share_in_bounds(bounds, from, to);
    if (trip->reported_time > trip->leg_time + span * share)
        share = least((trip->reported_time - trip->leg_time) / span, 1);
    trip->position = add_scaled(from, sub(to, from), share);
    trip->time = trip->leg_time + span * share;
    ta_end_shot(trip, TA_EVENT_OUT_OF_BOUNDS);
}

void ta_step(flight *self, scene *view) {
    const world_state *state = &view->world->state;
    shot_motion *now = &self->shot.now;
    transit trip; /* not zeroed whole: its surfaces are large, and most ticks never use them */
    trip.self = self;
    trip.view = view;
    trip.rules = &state->kinds.items[self->shot.kind];
    trip.dt = state->rules.dt;
    trip.position = widen(now->position);
    trip.leg_start = widen(now->position);
    trip.velocity = widen(now->velocity);
    trip.disc.radius = self->shot.radius;
    trip.forgiven = 0;
    trip.kick = (vec){0, 0};
    trip.time = trip.leg_time = trip.reported_time = 0;
    trip.touching.count = trip.support_count = trip.contacts = trip.lifts = 0;
    trip.grounded = trip.slid = self->flew_freely = false;

    if (self->state != TA_STUCK) travel(&trip);
    if (self->out_of_memory) return;
    if (self->state == TA_STUCK) ride(&trip);
    if (self->state != TA_ENDED && !is_within_bounds(state, narrow(trip.position)))
        leave_bounds(&trip, &state->rules.bounds);
    if (self->state != TA_ENDED && view->tick >= self->shot.last_tick)
        ta_end_shot(&trip, TA_EVENT_EXPIRED);
    /* A free step's end is a float already, and even the tiniest must stay as the kernels have it.
     */
    now->position = self->flew_freely ? (ta_vec2){(float)trip.position.x, (float)trip.position.y}
                                      : narrow(trip.position);
    now->velocity = tidy2(narrow(trip.velocity));
}
