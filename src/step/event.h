/* Filling in an event. */
#ifndef TA_STEP_EVENT_H
#define TA_STEP_EVENT_H

#include "step/scene.h"

static inline void describe_shot(ta_event *event, ta_event_type type, ta_shot_state state,
                                 const loose_shot *shot, const scene *view, double time,
                                 vec position, vec velocity) {
    *event = (ta_event){
        .type = type,
        .state = state,
        .tick = view->tick,
        .fraction = to_float(least(time * view->world->state.rules.tick_hz, 1)),
        .shot = shot->id,
        .shot_user = shot->user,
        .position = narrow(position),
        .point = narrow(position),
        .velocity = narrow(velocity),
        .tile = {-1, -1},
        .kind = shot->kind,
    };
}

/* The surface lies `depth` under the shot's centre. `body` is null for the host's. */
static inline void describe_surface(ta_event *event, const scene *view, const collider *body,
                                    vec position, vec normal, double depth) {
    event->point = narrow(add_scaled(position, normal, -depth));
    event->normal = narrow(normal);
    if (!body) return;
    event->collider = id_of(scene_colliders(view), body);
    event->collider_user = body->user;
    event->layers = body->layers;
}

#endif
