#include "predict/aim_trace.h"
#include "predict/rehearsal.h"

static moment partway(const moment *from, const moment *to, double share) {
    return (moment){from->time + (to->time - from->time) * share,
                    add_scaled(from->offset, to->motion, share), to->motion};
}

/* Sets a moment that has not come yet, if a straight piece of flight falls through a level. */
static void note_fall(moment *fall, const moment *from, const moment *to, vec axis) {
    double before = dot(from->offset, axis);
    double after = dot(to->offset, axis);
    if (fall->time == NEVER && before > 0 && after <= 0)
        *fall = partway(from, to, before / (before - after));
}

static trace trace_from(const aim_course *run, double time, ta_vec2 position) {
    moment start = {time, sub(widen(position), ta_target_at(run, time)), {0, 0}};
    return (trace){start, start, start, {.time = NEVER}, {.time = NEVER}, -INFINITY, NEVER};
}

static void extend(const aim_course *run, trace *path, double time, vec position) {
    const moment from = path->last;
    vec offset = sub(position, ta_target_at(run, time));
    const moment to = {time, offset, sub(offset, from.offset)};
    double pace = dot(to.motion, to.motion);
    double closing = -dot(from.offset, to.motion);
    moment nearest = closing < pace ? partway(&from, &to, closing > 0 ? closing / pace : 0) : to;
    double square = dot(nearest.offset, nearest.offset);
    if (square < dot(path->closest.offset, path->closest.offset)) path->closest = nearest;
    if (square * path->tightest.time * path->tightest.time <=
        dot(path->tightest.offset, path->tightest.offset) * nearest.time * nearest.time)
        path->tightest = nearest;
    if (!run->body && path->touch_time == NEVER && square <= hit_distance(run) * hit_distance(run))
        path->touch_time = nearest.time;
    note_fall(&path->level, &from, &to, scale(run->ahead, -1));
    note_fall(&path->descent, &from, &to, run->up);
    path->top = most(path->top, dot(offset, run->up));
    path->last = to;
}

/* Whether the last piece of a path meets the target's collider. */
static bool meets_body(const aim_course *run, const trace *path) {
    solid body = solid_of(&run->world->state.colliders, run->body);
    vec end = add(path->last.offset, widen(run->def->target.position));
    arc piece = {sub(end, path->last.motion), path->last.motion, {0, 0}, 1};
    probe disc = {run->def->shot.radius, skin_at(end, piece.velocity)};
    double reach = sum_of_parts(piece.velocity) + disc.radius;
    if (ta_solid_clearance(&body, end, 2 * reach) > reach) return false;
    sweep search = sweep_of(&body, piece, disc, 0, NEVER);
    return ta_sweep_in(&search).time != NEVER;
}

static bool has_left(const aim_course *run, const free_shot *shot, const trace *path) {
    return dot(path->last.offset, run->up) < 0 && dot(path->last.motion, run->up) <= 0 &&
           ta_is_gone(run, shot, 2 * length(path->closest.offset));
}

void ta_trace_free(aim_course *run, launch aim, double until, bool stop_at_touch, trace *path) {
    free_shot shot = ta_free_launch(run, aim);
    *path = trace_from(run, 0, shot.now.position);
    /* A slow tick is taken in pieces that are nearly straight. */
    double stride = 1;
    while (stride > run->tick_hz / 100) stride /= 2;
    for (int piece = 1; path->last.time < until && run->status == TA_OK; piece++) {
        double time = least(piece * stride, until);
        extend(run, path, time, ta_fly_to(run, &shot, time));
        if (run->body && path->touch_time == NEVER && meets_body(run, path))
            path->touch_time = time;
        if (stop_at_touch && path->touch_time != NEVER) break;
        if (piece % 8 == 0 && has_left(run, &shot, path)) break;
    }
}

static bool was_pierced(const rehearsal *trial, const ta_event *event) {
    for (int i = 0; i < trial->notes.count; i++) {
        const note *memory = &trial->notes.items[i];
        if (memory->type == NOTE_PIERCED && same_collider(memory->collider, event->collider) &&
            memory->user == event->collider_user)
            return true;
    }
    return false;
}

static bool stops_or_turns(const rehearsal *trial, const ta_event *event) {
    if (event->type == TA_EVENT_EXPIRED) return false;
    if (event->state >= TA_STUCK) return true;
    return event->type == TA_EVENT_HIT && !event->inside && !was_pierced(trial, event);
}

static void judge(const aim_course *run, const rehearsal *trial, const ta_event *event, double time,
                  fate *end) {
    vec position = widen(event->position);
    bool turns = stops_or_turns(trial, event);
    end->hit =
        (run->body && same_collider(event->collider, run->def->target.collider)) ||
        (turns && length(sub(position, ta_target_at(run, time))) <= 1.001 * hit_distance(run));
    if (end->blocked) {
        extend(run, &end->rebound, time, position);
    } else if (turns) {
        end->turn_time = time;
        if (end->hit) return;
        end->blocked = true;
        end->blocker = *event;
        end->rebound = trace_from(run, time, event->position);
    }
}

/* Whether the world has anything in it, or bounds that were set on purpose. */
static bool can_meet_anything(const aim_course *run) {
    const world_state *state = &run->world->state;
    ta_box_shape bounds = state->rules.bounds;
    double room = least(least(-bounds.min.x, -bounds.min.y), least(bounds.max.x, bounds.max.y));
    return state->colliders.count > 0 || run->world->host.sweep || room < TA_MAX_COORDINATE;
}

fate ta_meet_fate(aim_course *run, launch aim, double until, double rebound_until) {
    fate end = {.turn_time = NEVER};
    if (run->status != TA_OK || until == 0 || !can_meet_anything(run)) return end;
    ta_shot_def shot = run->def->shot;
    shot.velocity = ta_free_launch(run, aim).now.velocity;
    rehearsal trial;
    run->status = ta_rehearsal_start(&trial, run->world, &shot);
    if (run->status != TA_OK) return end;
    for (int tick = 0; tick < until && !end.hit && trial.self.state < TA_STUCK;) {
        int flown = ta_rehearse(&trial, end.blocked ? 1 : (int)(until - tick) + 1, NULL);
        if (trial.self.out_of_memory) run->status = TA_ERROR_NO_MEMORY;
        if (!spend(run, flown + 8 * trial.events.count)) break;
        tick += flown;
        for (int i = 0; i < trial.events.count && !end.hit; i++) {
            double time = tick - 1.0 + trial.events.items[i].fraction;
            if (time <= until) judge(run, &trial, &trial.events.items[i], time, &end);
            if (end.blocked) until = rebound_until;
        }
        if (!end.blocked || end.hit || tick > until) continue;
        if (trial.self.state < TA_STUCK)
            extend(run, &end.rebound, tick, widen(trial.self.shot.now.position));
        end.hit = end.rebound.touch_time != NEVER;
    }
    ta_rehearsal_end(&trial);
    return end;
}
