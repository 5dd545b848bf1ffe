/* The miss report: what was wrong with a shot, and what would have put it right. */
#include "base/check.h"
#include "predict/aim_scan.h"
#include "predict/aim_search.h"
#include "predict/aim_trace.h"

/* A shot that comes down more steeply than this misses along the ground, not up or down. */
static const double STEEP_SLOPE = 0.5;

static bool falls_steeply(const course *run, const moment *at) {
    return -dot(at->motion, run->up) > STEEP_SLOPE * fabs(dot(at->motion, run->ahead));
}

/* Picks the moment that best shows a miss, from the flight up to its first block, and returns
 * whether to measure along the level there. */
static bool pick_moment(const course *run, const trace *path, bool blocked, moment *at) {
    const moment *down = &path->descent;
    *at = path->level;
    if (at->time != NEVER) {
        bool passed_over = dot(at->offset, run->up) > 0;
        if (passed_over && down->time == NEVER && blocked) down = &path->last;
        if (down->time == NEVER || !falls_steeply(run, at)) return false;
        *at = *down;
        return true;
    }
    *at = blocked ? path->last : down->time != NEVER ? *down : path->closest;
    return fabs(dot(at->offset, run->ahead)) > AIM_TOLERANCE;
}

static vec wind_shift(const course *run, launch aim, double time, vec position) {
    ta_weather still_air = {.gravity = run->world->state.rules.weather.gravity};
    kind becalmed = *run->rules;
    becalmed.law = ta_flight_law(&becalmed.def, &still_air, (float)run->tick_hz);
    course calm = *run;
    calm.rules = &becalmed;
    free_shot shot = ta_free_launch(run, aim);
    return sub(position, ta_fly_to(&calm, &shot, time));
}

/* Whether a launch hits before anything stops or turns it. */
static bool hits_directly(course *run, launch aim) {
    fate end = ta_meet_fate(run, aim, run->horizon, NULL);
    if (end.hit || run->body) return end.hit;
    trace path;
    ta_trace_free(run, aim, least(end.blocked_time, run->horizon), &path);
    return path.hit;
}

typedef struct fix_search {
    course *run;
    unknown changed;
    launch aim;
} fix_search;

static double misses_after(void *context, double change) {
    const fix_search *search = context;
    launch aim = search->aim;
    float *value = search->changed == THE_ANGLE ? &aim.angle : &aim.speed;
    *value += (float)change;
    return hits_directly(search->run, aim) ? -1 : 1;
}

static bool find_fix(fix_search search, bool already_hits, float *smallest, float *to_center) {
    approach_list centers;
    ta_find_hits(search.run, search.changed, search.aim, &centers);
    if (centers.count == 0 && !already_hits)
        centers.items[centers.count++] = ta_find_closest(search.run, search.changed, search.aim);
    double width = search.changed == THE_ANGLE ? 1e-3 : 1e-5 * search.aim.speed;
    bool found = false;
    for (int i = 0; i < centers.count; i++) {
        launch center = centers.items[i].aim;
        float change = search.changed == THE_ANGLE ? wrap_angle(center.angle - search.aim.angle)
                                                   : center.speed - search.aim.speed;
        float edge = already_hits ? 0 : change;
        if (!already_hits && misses_after(&search, change) > 0) continue;
        if (!already_hits)
            edge = (float)ta_find_zero(misses_after, &search, (reading){0, 1},
                                       (reading){change, -1}, width, 0)
                       .at;
        if (found &&
            (already_hits ? fabsf(change) >= fabsf(*to_center) : fabsf(edge) >= fabsf(*smallest)))
            continue;
        found = true;
        *smallest = edge;
        *to_center = change;
    }
    return found || already_hits;
}

ta_status ta_report_miss(const ta_world *world, const ta_aim_def *def, float speed, float angle,
                         ta_miss_report *report) {
    if (!report) return TA_ERROR_NULL;
    course run;
    TRY(ta_course_start(&run, world, def));
    if (!is_speed(speed)) return TA_ERROR_SPEED;
    if (!isfinite(angle)) return TA_ERROR_ANGLE;
    launch aim = {speed, angle};

    fate end = ta_meet_fate(&run, aim, run.horizon, NULL);
    bool blocked = end.blocked_time != NEVER;
    trace unhindered;
    trace direct;
    ta_trace_free(&run, aim, run.horizon, &unhindered);
    ta_trace_free(&run, aim, least(end.blocked_time, run.horizon), &direct);
    trace whole = direct;
    bool hit = end.hit || (direct.hit && !run.body);
    if (!hit && blocked) hit = ta_meet_fate(&run, aim, run.horizon, &whole).hit;

    moment at = direct.closest;
    *report = (ta_miss_report){.verdict = TA_VERDICT_HIT};
    if (!hit && blocked && unhindered.hit) {
        report->verdict = TA_VERDICT_BLOCKED;
        at = direct.last;
    } else if (!hit) {
        bool level = pick_moment(&run, &direct, blocked, &at);
        double amount = dot(at.offset, level ? run.ahead : run.up);
        report->verdict = level ? (amount > 0 ? TA_VERDICT_LONG : TA_VERDICT_SHORT)
                                : (amount > 0 ? TA_VERDICT_HIGH : TA_VERDICT_LOW);
        report->amount = to_float(fabs(amount));
    }
    vec target = ta_target_at(&run, at.time);
    report->measured_from = narrow(target);
    report->measured_at = narrow(add(target, at.offset));
    free_shot shot = ta_free_launch(&run, aim);
    report->wind_shift = narrow(wind_shift(&run, aim, at.time, ta_fly_to(&run, &shot, at.time)));
    report->closest_distance = to_float(length(whole.closest.offset));
    report->closest_seconds = to_float(whole.closest.time / run.tick_hz);
    report->closest_position =
        narrow(add(ta_target_at(&run, whole.closest.time), whole.closest.offset));
    report->blocked = blocked && !direct.hit && direct.level.time == NEVER;
    if (report->blocked) report->blocker = end.blocker;
    report->angle_fixes = find_fix((fix_search){&run, THE_ANGLE, aim}, hit, &report->angle_change,
                                   &report->angle_change_to_center);
    report->speed_fixes = find_fix((fix_search){&run, THE_SPEED, aim}, hit, &report->speed_change,
                                   &report->speed_change_to_center);
    return run.status;
}
