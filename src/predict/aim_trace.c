#include "predict/aim_trace.h"
#include "predict/rehearsal.h"

/* How near the target a shot's centre must come. */
static double hit_distance(const course *run) {
    return (double)run->def->target.radius + run->def->shot.radius + AIM_TOLERANCE;
}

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

static void extend(const course *run, trace *path, double time, vec position) {
    const moment from = path->last;
    vec offset = sub(position, ta_target_at(run, time));
    const moment to = {time, offset, sub(offset, from.offset)};
    double square = dot(to.motion, to.motion);
    double closing = -dot(from.offset, to.motion);
    moment nearest =
        closing < square ? partway(&from, &to, closing > 0 ? closing / square : 0) : to;
    if (dot(nearest.offset, nearest.offset) < dot(path->closest.offset, path->closest.offset))
        path->closest = nearest;
    note_fall(&path->level, &from, &to, scale(run->ahead, -1));
    note_fall(&path->descent, &from, &to, run->up);
    path->top = most(path->top, dot(offset, run->up));
    path->last = to;
}

/* Whether the last piece of a path meets the target's collider. */
static bool meets_body(const course *run, const trace *path) {
    solid body = solid_of(&run->world->state.colliders, run->body);
    vec end = add(path->last.offset, widen(run->def->target.position));
    arc piece = {sub(end, path->last.motion), path->last.motion, {0, 0}, 1};
    probe disc = {run->def->shot.radius, 0};
    double reach = sum_of_parts(piece.velocity) + disc.radius;
    if (ta_solid_clearance(&body, end, 2 * reach) > reach) return false;
    sweep search = sweep_of(&body, piece, disc, 0, NEVER);
    return ta_sweep_in(&search).time != NEVER;
}

static bool touches(const course *run, const trace *path) {
    return !run->body && length(path->closest.offset) <= hit_distance(run);
}

void ta_trace_free(course *run, launch aim, double until, trace *path) {
    free_shot shot = ta_free_launch(run, aim);
    moment start = {0, sub(widen(shot.now.position), ta_target_at(run, 0)), {0, 0}};
    *path = (trace){start, start, {.time = NEVER}, {.time = NEVER}, -INFINITY, false};
    /* A slow tick is taken in pieces that are nearly straight. */
    double stride = 1;
    while (stride > run->tick_hz / 100) stride /= 2;
    for (int piece = 1; path->last.time < until && run->status == TA_OK; piece++) {
        double time = least(piece * stride, until);
        extend(run, path, time, ta_fly_to(run, &shot, time));
        if (run->body && !path->hit) path->hit = meets_body(run, path);
        if (piece % 16 == 0 && ta_is_gone(run, &shot, length(path->closest.offset))) break;
    }
    path->hit |= touches(run, path);
}

static bool was_pierced(const rehearsal *trial, const ta_event *event) {
    for (int i = 0; i < trial->notes.count; i++) {
        const note *memory = &trial->notes.items[i];
        if (memory->type == NOTE_PIERCED && memory->collider.serial == event->collider.serial &&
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

static void judge(const course *run, const rehearsal *trial, const ta_event *event, double until,
                  trace *path, fate *end) {
    double time = (double)(event->tick - run->world->state.tick) + event->fraction;
    if (time > until) return;
    vec position = widen(event->position);
    if (path && end->blocked_time != NEVER) extend(run, path, time, position);
    bool blocks = stops_or_turns(trial, event);
    bool is_target = run->body && event->collider.serial == run->body->serial;
    end->hit = is_target ||
               (blocks && length(sub(position, ta_target_at(run, time))) <= hit_distance(run));
    if (end->hit || !blocks || end->blocked_time != NEVER) return;
    end->blocked_time = time;
    end->blocker = *event;
}

fate ta_meet_fate(course *run, launch aim, double until, trace *path) {
    fate end = {.blocked_time = NEVER};
    ta_shot_def shot = run->def->shot;
    shot.velocity = ta_free_launch(run, aim).now.velocity;
    rehearsal trial;
    if (run->status == TA_OK) run->status = ta_rehearsal_start(&trial, run->world, &shot);
    if (run->status != TA_OK) return end;
    for (int tick = 0; tick < until && !end.hit && trial.self.state < TA_STUCK;) {
        bool turned = end.blocked_time != NEVER;
        if (turned && !path) break;
        int flown = ta_rehearse(&trial, turned ? 1 : (int)(until - tick) + 1, NULL);
        if (trial.self.out_of_memory) run->status = TA_ERROR_NO_MEMORY;
        if (!spend(run, flown)) break;
        tick += flown;
        for (int i = 0; i < trial.events.count && !end.hit; i++)
            if (path || end.blocked_time == NEVER)
                judge(run, &trial, &trial.events.items[i], until, path, &end);
        if (!path || end.blocked_time == NEVER || end.hit || trial.self.state >= TA_STUCK) continue;
        extend(run, path, tick, widen(trial.self.shot.now.position));
        end.hit = touches(run, path);
    }
    ta_rehearsal_end(&trial);
    return end;
}
