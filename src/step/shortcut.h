/* Most shots that the kernels flag either miss their one suspect or end on a plain disc. These two
 * cases are settled here from the same pieces as ta_step, without the rest of its work. */
#ifndef TA_STEP_SHORTCUT_H
#define TA_STEP_SHORTCUT_H

#include "step/event.h"

typedef enum shortcut { SHORTCUT_NONE, SHORTCUT_MISSED, SHORTCUT_ENDS } shortcut;

/* An arcade step against a disc, in the coming tick. `*time` is set for SHORTCUT_ENDS. */
static inline shortcut try_disc(const collider *body, const kind *rules, const arc *path,
                                float radius, double *time) {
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

/* Any step against any collider: true if it is plain that they do not meet. */
static inline bool plainly_misses(const scene *view, const collider *body, const kind *rules,
                                  shot_motion before, shot_motion after, float radius) {
    double dt = view->world->state.rules.dt;
    vec start = sub(widen(before.position), body->place);
    vec half = scale(
        sub(sub(widen(after.position), widen(before.position)), scale(body->velocity, dt)), 0.5);
    double reach = length(half) + radius;
    if (rules->law.model == TA_BALLISTIC)
        reach +=
            sum_of_parts(ta_law_acceleration(&rules->law, widen(before.velocity))) * dt * dt / 8;
    solid shape = solid_of(scene_colliders(view), body);
    return !ta_solid_is_near(&shape, add(start, half),
                             reach + grid_slack(largest_part(widen(before.position)) + reach +
                                                sum_of_parts(body->velocity) * dt));
}

#endif
