/* Filling in an event. */
#ifndef TA_STEP_EVENT_H
#define TA_STEP_EVENT_H

#include "step/scene.h"

static inline void describe_shot(ta_event *event, ta_event_type type, ta_shot_state state,
                                 const loose_shot *shot, const scene *view, double time,
                                 vec position, vec velocity) {
    event->type = type; /* set field by field, as zeroing it whole is slow */
    event->state = state;
    event->tick = view->tick;
    event->fraction = to_float(least(time * view->world->state.rules.tick_hz, 1));
    event->inside = event->host = false;
    event->shot = shot->id;
    event->collider = (ta_collider_id){0, 0};
    event->shot_user = shot->user;
    event->collider_user = 0;
    event->position = event->point = narrow(position);
    event->normal = (ta_vec2){0, 0};
    event->velocity = narrow(velocity);
    event->tile = (ta_tile){-1, -1};
    event->kind = shot->kind;
    event->layers = 0;
}

/* The surface lies `depth` under the shot's centre. `body` is null for the host's. */
static inline void describe_surface(ta_event *event, ta_collider_id id, const collider *body,
                                    vec position, vec normal, double depth) {
    event->point = narrow(add_scaled(position, normal, -depth));
    event->normal = narrow(normal);
    if (!body) return;
    event->collider = id;
    event->collider_user = body->user;
    event->layers = body->layers;
}

#endif
