/* A scene is a read-only view of a world's colliders at one tick: the coming one, or for a preview
 * a later one. The grid knows where movers are only in the coming tick, so a later scene keeps a
 * shortlist of those that can get near the shot. */
#ifndef TA_STEP_SCENE_H
#define TA_STEP_SCENE_H

#include "collide/sweep.h"
#include "world/world.h"

enum { SHORTLIST_ROOM = 48 };

typedef struct shortlist {
    int64_t until_tick; /* valid before this tick... */
    vec center;         /* ...for anything within this circle */
    double radius;
    int count; /* above SHORTLIST_ROOM if it overflowed */
    int32_t slots[SHORTLIST_ROOM];
} shortlist;

typedef struct scene {
    const ta_world *world;
    int64_t tick;
    shortlist movers;
} scene;

/* A collider's frame over the scene's tick. */
typedef struct frame {
    vec origin, velocity;
} frame;

static inline void scene_start(scene *view, const ta_world *world) {
    view->world = world;
    view->tick = world->state.tick;
    view->movers.until_tick = 0;
}

static inline const collider_set *scene_colliders(const scene *view) {
    return &view->world->state.colliders;
}

static inline bool scene_has_unindexed_movers(const scene *view) {
    return view->tick != view->world->state.tick && view->world->index.movers.count > 0;
}

static inline ta_response response_to(const kind *rules, const collider *body) {
    return body->response != TA_RESPONSE_OF_SHOT ? (ta_response)body->response
                                                 : rules->def.response;
}

static inline bool can_rest_on(const kind *rules, const collider *body) {
    return body->layers & rules->def.mask && !body->sensor && response_to(rules, body) == TA_BOUNCE;
}

static inline vec frame_at(frame moving, double time) {
    return add_scaled(moving.origin, moving.velocity, time);
}

static inline frame frame_of(const scene *view, const collider *body) {
    const world_state *state = &view->world->state;
    if (view->tick == state->tick || body->moves.type == MOTION_NONE)
        return (frame){body->place, body->velocity};
    vec place = motion_place(&state->colliders, &body->moves, view->tick, state->rules.dt);
    vec next = motion_place(&state->colliders, &body->moves, view->tick + 1, state->rules.dt);
    return (frame){place, scale(sub(next, place), state->rules.tick_hz)};
}

/* Visits every collider that the walk may meet, and perhaps others. */
void ta_scene_walk(scene *view, const walk *search);

/* True only if no mover comes within `radius` of the arc in the scene's tick. */
bool ta_scene_is_clear_of_movers(scene *view, const arc *path, double radius);

#endif
