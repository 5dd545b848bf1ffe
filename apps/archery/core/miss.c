#include "archery/core/miss.h"

#include <math.h>
#include <stdlib.h>

static const float much_lower = 40;

static int nearest_goal(const attempt *shot, const flight *path) {
    int nearest = NO_THING;
    float least = INFINITY;
    for (int i = 0; i < shot->place->thing_count; i++) {
        if (!flight_is_goal(shot->place, shot->from, i) || shot->place->things[i].gone) continue;
        for (int tick = 0; tick <= path->ticks; tick++) {
            ta_vec2 goal = field_place(shot->place, i, path->launch_tick + tick, 0);
            float distance = ta_length(vec_sub(path->points[tick], goal));
            if (distance >= least) continue;
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static thing_kind kind_met(const attempt *shot, const ta_event *event) {
    int index = field_thing_of(event);
    return index == NO_THING ? THING_GROUND : shot->place->things[index].def.kind;
}

/* An arrow that ends in the ground has merely missed. */
static bool is_obstacle(thing_kind kind) {
    return kind != THING_GROUND && kind != THING_BUMPER && !thing_is_fragile(kind);
}

static label tell_ricochet(const miss *why, const attempt *shot, const flight *path) {
    float gap = why->report.closest_distance - shot->place->things[why->goal].def.radius;
    label text = label_format("It bounced, and missed by %.0f.", larger(gap, 1));
    thing_kind last = kind_met(shot, &path->events[path->event_count - 1]);
    if (is_obstacle(last))
        label_add(&text, label_format(" The %s stopped it.", thing_name(last)).text);
    return text;
}

static label tell_verdict(const ta_miss_report *report) {
    float amount = larger(report->amount, 1);
    switch (report->verdict) {
    case TA_VERDICT_SHORT: return label_format("%.0f short.", amount);
    case TA_VERDICT_LONG: return label_format("%.0f long.", amount);
    case TA_VERDICT_HIGH: return label_format("%.0f high.", amount);
    case TA_VERDICT_LOW: return label_format("%.0f low.", amount);
    default: return label_format("It came down early.");
    }
}

static label tell_direct_miss(const ta_miss_report *report, const attempt *shot) {
    thing_kind blocker = report->blocked ? kind_met(shot, &report->blocker) : THING_GROUND;
    if (is_obstacle(blocker) && report->amount < 1)
        return label_format("The %s stopped it.", thing_name(blocker));
    if (is_obstacle(blocker))
        return label_format("The %s stopped it %.0f from the target.", thing_name(blocker),
                            report->amount);

    /* An arrow can land at the foot of a high target, barely short and yet nowhere near. */
    label text = tell_verdict(report);
    float drop = report->measured_from.y - report->measured_at.y;
    if (report->verdict == TA_VERDICT_SHORT && drop > report->amount + much_lower)
        text = label_format("%.0f short and %.0f low.", larger(report->amount, 1), drop);
    float gain = report->wind_shift.x * (float)shot->from.facing;
    if (fabsf(gain) < 1) return text;
    return label_format("%s The wind %s %.0f.", text.text, gain < 0 ? "took" : "added",
                        fabsf(gain));
}

static label tell_change(int steps, const char *up, const char *down) {
    return label_of((double)abs(steps) / AIM_STEPS, steps % AIM_STEPS == 0 ? 0 : 1,
                    steps > 0 ? up : down);
}

static label tell_advice(const miss *why, const attempt *shot) {
    aim fix;
    bool found = (why->bounced && advice_by_nudging(shot, &fix)) ||
                 advice_from_report(shot, &why->report, &fix) ||
                 (!why->bounced && advice_by_nudging(shot, &fix)) ||
                 advice_by_searching(shot, &fix) || advice_by_solving(shot, why->goal, &fix);
    if (!found) return label_format("Try a very different arc.");

    int angle = fix.angle - shot->drawn.angle, power = fix.power - shot->drawn.power;
    label turn = tell_change(angle, "° higher", "° lower"),
          draw = tell_change(power, "% more", "% less");
    const char *timing = field_has_motion(shot->place) ? ", with the same timing" : "";
    if (angle == 0) return label_format("Draw %s%s.", draw.text, timing);
    if (power == 0) return label_format("Aim %s%s.", turn.text, timing);
    return label_format("Aim %s and draw %s%s.", turn.text, draw.text, timing);
}

void miss_explain(miss *why, const attempt *shot, const flight *path) {
    const field *place = shot->place;
    *why = (miss){.wind = place->wind};
    if (flight_hits_goal(path, place, shot->from)) return;
    why->goal = nearest_goal(shot, path);
    if (why->goal == NO_THING) return;

    ta_aim_def problem = flight_problem(place, shot->from, why->goal);
    float angle = bow_world_angle(shot->drawn, shot->from.facing);
    why->missed = ta_report_miss(place->world, &problem, bow_speed(shot->drawn), angle,
                                 &why->report) == TA_OK;
    if (!why->missed) return;

    float ticks = why->report.closest_seconds * TICK_HZ;
    why->goal_at_closest =
        field_place(place, why->goal, path->launch_tick + (int)ticks, ticks - floorf(ticks));
    for (int i = 0; i < path->event_count; i++)
        why->bounced |= kind_met(shot, &path->events[i]) == THING_BUMPER;
    why->account =
        why->bounced ? tell_ricochet(why, shot, path) : tell_direct_miss(&why->report, shot);
    why->sentence = label_format("%s %s", why->account.text, tell_advice(why, shot).text);
}
