/* What a tick writes down: the shot's notes, and its events. */
#include "step/event.h"
#include "step/transit.h"

int ta_find_note(const transit *trip, note_type type, const collider *body) {
    const note_list *notes = trip->self->notes;
    ta_collider_id id = id_of(scene_colliders(trip->view), body);
    for (int i = 0; i < notes->count; i++)
        if (same_collider(notes->items[i].collider, id) && notes->items[i].type == type) return i;
    return -1;
}

note ta_note_about(const transit *trip, note_type type, const surface *on) {
    note about = {.type = type, .user = on->user};
    if (on->body) about.collider = id_of(scene_colliders(trip->view), on->body);
    about.sensor = on->body && on->body->sensor;
    if (type == NOTE_RESTING || type == NOTE_STUCK) about.part = on->part.id;
    return about;
}

void ta_add_note(transit *trip, note added) {
    note_list *notes = trip->self->notes;
    if (!array_make_room(&trip->view->world->allocator, notes)) {
        trip->self->out_of_memory = true;
        return;
    }
    int at = notes->count++;
    for (; at > 0 && added.type >= NOTE_RESTING; at--) notes->items[at] = notes->items[at - 1];
    notes->items[at] = added;
    trip->self->notes_changed = true;
}

void ta_remove_note(transit *trip, int index) {
    note_list *notes = trip->self->notes;
    notes->count--;
    for (int i = index; i < notes->count; i++) notes->items[i] = notes->items[i + 1];
    trip->self->notes_changed = true;
}

ta_event *ta_report(transit *trip, ta_event_type type, double time, vec position, vec velocity) {
    flight *self = trip->self;
    if (!array_make_room(&trip->view->world->allocator, self->events)) {
        self->out_of_memory = true;
        return NULL;
    }
    trip->reported_time = most(time, trip->reported_time);
    ta_event *event = &self->events->items[self->events->count++];
    describe_shot(event, type, self->state, &self->shot, trip->view,
                  tick_fraction(trip->reported_time, trip->view->world->state.rules.tick_hz),
                  (shot_motion){narrow(position), narrow(velocity)});
    return event;
}

ta_event *ta_report_contact(transit *trip, ta_event_type type, const arc *path,
                            const contact *met) {
    vec position = arc_at(path, met->time);
    ta_event *event = ta_report(trip, type, trip->leg_time + met->time, position,
                                arc_velocity_at(path, met->time));
    if (!event) return NULL;
    const collider *body = met->on.body;
    double depth = body ? met->height - body->form.radius : trip->disc.radius;
    ta_collider_id id = body ? id_of(scene_colliders(trip->view), body) : (ta_collider_id){0, 0};
    describe_surface(event, id, body, narrow(add_scaled(position, met->on.normal, -depth)),
                     narrow(met->on.normal));
    event->inside = met->inside;
    event->host = !body;
    event->collider_user = met->on.user;
    if (body) event->tile = ta_feature_tile(&body->form, met->on.part.id);
    return event;
}

void ta_end_shot(transit *trip, ta_event_type reason) {
    trip->self->state = TA_ENDED;
    ta_report(trip, reason, trip->time, trip->position, trip->velocity);
}
