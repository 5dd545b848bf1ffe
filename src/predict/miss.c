/* The miss report: what was wrong with a shot, and what would have put it right. */
#include "base/check.h"
#include "predict/aim_trace.h"
#include "predict/miss_fix.h"

/* A shot that comes down more steeply than this misses along the ground, not up or down. */
static const double STEEP_SLOPE = 0.5;

static bool falls_steeply(const aim_course *run, const moment *at) {
    return -dot(at->motion, run->up) > STEEP_SLOPE * fabs(dot(at->motion, run->ahead));
}

/* Picks the moment that best shows a miss, from the flight up to its turn, and returns whether to
 * measure along the level there. */
static bool pick_moment(const aim_course *run, const trace *path, const fate *end, bool cut_short,
                        moment *at) {
    const moment *down = &path->descent;
    *at = path->level;
    if (at->time == NEVER) {
        *at = cut_short ? path->last : down->time != NEVER ? *down : path->closest;
        return fabs(dot(at->offset, run->ahead)) > AIM_TOLERANCE;
    }
    bool passed_over = dot(at->offset, run->up) > 0;
    if (passed_over && down->time == NEVER && end->blocked) down = &path->last;
    if (down->time == NEVER || !falls_steeply(run, at)) return false;
    *at = *down;
    return true;
}

static vec wind_shift(aim_course *run, launch aim, double time) {
    ta_weather still_air = {.gravity = run->world->state.rules.weather.gravity};
    aim_course calm = *run;
    calm.law = ta_flight_law(run->kind, &still_air, (float)run->tick_hz);
    free_shot blown = ta_free_launch(run, aim);
    free_shot unblown = blown;
    return sub(ta_fly_to(run, &blown, time), ta_fly_to(&calm, &unblown, time));
}

static ta_vec2 place_of(const aim_course *run, const moment *at) {
    return narrow(add(ta_target_at(run, at->time), at->offset));
}

/* Fills in all but the fixes. Returns how long a fix may spend on rebounds: not at all, unless this
 * shot tried one. */
static double describe(aim_course *run, launch aim, ta_miss_report *report) {
    fate end = ta_meet_fate(run, aim, run->horizon, run->horizon);
    trace unhindered;
    trace direct;
    ta_trace_free(run, aim, run->horizon, false, &unhindered);
    ta_trace_free(run, aim, least(end.turn_time, run->horizon), false, &direct);
    bool touched = !run->body && direct.touch_time != NEVER;
    bool would_touch = unhindered.touch_time != NEVER;
    bool is_short =
        direct.level.time == NEVER && dot(direct.last.offset, run->ahead) < -AIM_TOLERANCE;
    report->blocked = end.blocked && !touched &&
                      (would_touch || is_short || end.turn_time <= unhindered.closest.time);
    if (report->blocked) report->blocker = end.blocker;

    moment closest = direct.closest;
    if (end.blocked && length(end.rebound.closest.offset) < length(closest.offset))
        closest = end.rebound.closest;
    report->closest_distance = to_float(length(closest.offset));
    report->closest_seconds = to_float(closest.time / run->tick_hz);
    report->closest_position = place_of(run, &closest);

    moment at = closest;
    if (end.hit || touched) {
        report->verdict = TA_VERDICT_HIT;
    } else if (report->blocked && would_touch) {
        report->verdict = TA_VERDICT_BLOCKED;
        at = direct.last;
    } else {
        bool level = pick_moment(run, &direct, &end, report->blocked, &at);
        double amount = dot(at.offset, level ? run->ahead : run->up);
        report->verdict = level ? (amount > 0 ? TA_VERDICT_LONG : TA_VERDICT_SHORT)
                                : (amount > 0 ? TA_VERDICT_HIGH : TA_VERDICT_LOW);
        report->amount = to_float(fabs(amount));
    }
    report->measured_at = place_of(run, &at);
    report->measured_from = narrow(ta_target_at(run, at.time));
    report->wind_shift = narrow(wind_shift(run, aim, least(at.time, end.turn_time)));
    if (!end.blocked || end.blocker.state >= TA_STUCK) return 0;
    return least(1.5 * most(closest.time, end.turn_time) + run->tick_hz / 2, run->horizon);
}

ta_status ta_report_miss(const ta_world *world, const ta_aim_def *def, float speed, float angle,
                         ta_miss_report *report) {
    if (!report) return TA_ERROR_NULL;
    *report = (ta_miss_report){0};
    aim_course run;
    TRY(ta_course_start(&run, world, def));
    if (!is_speed(speed)) return TA_ERROR_SPEED;
    if (!isfinite(angle)) return TA_ERROR_ANGLE;
    launch aim = {speed, wrap_angle(fmod(tidy(angle), 360))};
    double rebound_until = describe(&run, aim, report);
    fix turn = ta_find_fix(&run, THE_ANGLE, aim, rebound_until);
    report->angle_fixes = turn.exists;
    report->angle_change = turn.smallest;
    report->angle_change_to_center = turn.to_center;
    fix push = ta_find_fix(&run, THE_SPEED, aim, rebound_until);
    report->speed_fixes = push.exists;
    report->speed_change = push.smallest;
    report->speed_change_to_center = push.to_center;
    return run.status;
}
