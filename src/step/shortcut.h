/* Most shots that the kernels flag miss their one suspect, end on a plain disc, or leave the
 * bounds. These cases are settled here from the same pieces as ta_step, without the rest of its
 * work. */
#ifndef TA_STEP_SHORTCUT_H
#define TA_STEP_SHORTCUT_H

#include "step/event.h"

/* A time that stands for "only the whole step can tell". */
#define UNSETTLED (-1.0)

/* When an arcade step meets a disc in the coming tick, or NEVER, or UNSETTLED. */
static inline double meet_disc(const collider *body, const kind *rules, const arc *path,
                               float radius) {
    if (!(body->layers & rules->def.mask)) return NEVER;
    vec travel = widen((ta_vec2){(float)path->velocity.x * rules->law.dt,
                                 (float)path->velocity.y * rules->law.dt});
    probe disc = {radius, skin_at(path->start, travel)};
    arc local = arc_seen_from(path, body->place, body->velocity);
    vec offset = sub(local.start, widen(body->form.origin));
    double level = face_level(disc, body->form.radius);
    if (dot(offset, offset) <= level * level) return UNSETTLED;
    return line_meets_circle(offset, local.velocity, level, 0, path->duration, GRAZE * disc.skin);
}

static inline bool ends_shots(const collider *body, const kind *rules) {
    return !body->sensor && response_to(rules, body) == TA_STOP && !rules->def.sticks;
}

static inline void describe_disc_hit(ta_event *event, const scene *view, const loose_shot *shot,
                                     const collider *body, const arc *path, double time) {
    arc local = arc_seen_from(path, body->place, body->velocity);
    vec offset = sub(line_at(&local, time), widen(body->form.origin));
    vec normal = unit(offset);
    vec position = line_at(path, time);
    describe_shot(event, TA_EVENT_HIT, TA_ENDED, shot, view, time, position, path->velocity);
    describe_surface(event, view, body, position, normal, dot(offset, normal) - body->form.radius);
}

/* For a free step that ends outside the bounds. */
static inline void describe_leaving(ta_event *event, const scene *view, const loose_shot *shot,
                                    ta_vec2 from) {
    const world_rules *rules = &view->world->state.rules;
    vec to = widen(shot->now.position);
    double share = share_in_bounds(&rules->bounds, widen(from), to);
    describe_shot(event, TA_EVENT_OUT_OF_BOUNDS, TA_ENDED, shot, view, rules->dt * share,
                  add_scaled(widen(from), sub(to, widen(from)), share), widen(shot->now.velocity));
}

#endif
