/* Most shots that the kernels flag either miss their one suspect or end on a plain disc. These two
 * cases are settled here from the same pieces as ta_step, without the rest of its work. */
#ifndef TA_STEP_SHORTCUT_H
#define TA_STEP_SHORTCUT_H

#include "step/event.h"

typedef enum shortcut { SHORTCUT_NONE, SHORTCUT_MISSED, SHORTCUT_ENDS } shortcut;

/* An arcade step against a disc, in the coming tick. `*time` is set for SHORTCUT_ENDS. */
static inline shortcut try_disc(const collider *body, const kind *rules, const arc *path,
                                float radius, double *time) {
    if (!(body->layers & rules->def.mask)) return SHORTCUT_MISSED;
    vec travel = widen((ta_vec2){(float)path->velocity.x * rules->law.dt,
                                 (float)path->velocity.y * rules->law.dt});
    probe disc = {radius, skin_at(path->start, travel)};
    arc local = arc_seen_from(path, body->place, body->velocity);
    vec offset = sub(local.start, widen(body->form.origin));
    double level = face_level(disc, body->form.radius);
    if (dot(offset, offset) <= level * level) return SHORTCUT_NONE;
    *time = line_meets_circle(offset, local.velocity, level, 0, path->duration, GRAZE * disc.skin);
    if (*time == NEVER) return SHORTCUT_MISSED;
    return !body->sensor && response_to(rules, body) == TA_STOP && !rules->def.sticks
               ? SHORTCUT_ENDS
               : SHORTCUT_NONE;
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

#endif
