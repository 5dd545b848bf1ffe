/* Filling in an event. */
#ifndef TA_STEP_EVENT_H
#define TA_STEP_EVENT_H

#include "step/scene.h"

static inline void describe_shot(ta_event *event, ta_event_type type, ta_shot_state state,
                                 const loose_shot *shot, const scene *view, float fraction,
                                 shot_motion then) {
    event->type = type; /* set field by field, as zeroing it whole is slow */
    event->state = state;
    event->tick = view->tick;
    event->fraction = fraction;
    event->inside = event->host = false;
    event->shot = shot->id;
    event->collider = (ta_collider_id){0, 0};
    event->shot_user = shot->user;
    event->collider_user = 0;
    event->position = event->point = then.position;
    event->normal = (ta_vec2){0, 0};
    event->velocity = then.velocity;
    event->tile = (ta_tile){-1, -1};
    event->kind = shot->kind;
    event->layers = 0;
}

/* `body` is null for the host's. */
static inline void describe_surface(ta_event *event, ta_collider_id id, const collider *body,
                                    ta_vec2 point, ta_vec2 normal) {
    event->point = point;
    event->normal = normal;
    if (!body) return;
    event->collider = id;
    event->collider_user = body->user;
    event->layers = body->layers;
}

#endif
