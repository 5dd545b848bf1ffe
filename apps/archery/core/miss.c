#include "archery/core/miss.h"

#include <math.h>
#include <stdlib.h>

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

/* A `distance` of 0 is left out. */
static void say_stop(label *to, thing_kind kind, float distance) {
    label_add(to, "The ");
    label_add(to, thing_name(kind));
    label_add(to, distance >= 1 ? " stopped it " : " stopped it. ");
    if (distance >= 1) label_add(to, label_of(distance, 0, " from the target. ").text);
}

static void say_ricochet(miss *why, const attempt *shot, const flight *path) {
    float gap = why->report.closest_distance - shot->place->things[why->goal].def.radius;
    label_add(&why->sentence, "It bounced, and missed by ");
    label_add_number(&why->sentence, larger(gap, 1), 0);
    label_add(&why->sentence, ". ");
    thing_kind last = kind_met(shot, &path->events[path->event_count - 1]);
    if (is_obstacle(last)) say_stop(&why->sentence, last, 0);
}

static void say_direct_miss(miss *why, const attempt *shot) {
    static const char *const words[TA_VERDICT_BLOCKED + 1] = {[TA_VERDICT_SHORT] = " short. ",
                                                              [TA_VERDICT_LONG] = " long. ",
                                                              [TA_VERDICT_HIGH] = " high. ",
                                                              [TA_VERDICT_LOW] = " low. "};
    const ta_miss_report *report = &why->report;
    if (report->blocked && is_obstacle(kind_met(shot, &report->blocker))) {
        say_stop(&why->sentence, kind_met(shot, &report->blocker), report->amount);
        return;
    }
    /* An arrow can land at the foot of a high target, barely short and yet nowhere near. */
    float drop = report->measured_from.y - report->measured_at.y;
    if (report->verdict == TA_VERDICT_SHORT && drop > larger(report->amount, 2 * BOW_HEIGHT)) {
        label_add(&why->sentence, label_of(larger(report->amount, 1), 0, " short and ").text);
        label_add(&why->sentence, label_of(drop, 0, " low. ").text);
    } else if (words[report->verdict]) {
        label_add_number(&why->sentence, larger(report->amount, 1), 0);
        label_add(&why->sentence, words[report->verdict]);
    }
    if (report->verdict == TA_VERDICT_BLOCKED) label_add(&why->sentence, "It came down early. ");

    float gain = report->wind_shift.x * (float)shot->from.facing;
    if (fabsf(gain) < 1) return;
    label_add(&why->sentence, gain < 0 ? "The wind took " : "The wind added ");
    label_add_number(&why->sentence, fabsf(gain), 0);
    label_add(&why->sentence, ". ");
}

static void say_change(label *to, const char *verb, int steps, const char *up, const char *down) {
    if (steps == 0) return;
    label_add(to, verb);
    label_add_number(to, (double)abs(steps) / AIM_STEPS, steps % AIM_STEPS == 0 ? 0 : 1);
    label_add(to, steps > 0 ? up : down);
}

static void say_advice(miss *why, const attempt *shot) {
    aim fix;
    bool found = (why->bounced && advice_by_nudging(shot, &fix)) ||
                 advice_from_report(shot, &why->report, &fix) ||
                 (!why->bounced && advice_by_nudging(shot, &fix)) ||
                 advice_by_searching(shot, &fix) || advice_by_solving(shot, why->goal, &fix);
    if (!found) {
        label_add(&why->sentence, "Try a very different arc.");
        return;
    }
    int angle = fix.angle - shot->drawn.angle, power = fix.power - shot->drawn.power;
    say_change(&why->sentence, "Aim ", angle, "° higher", "° lower");
    say_change(&why->sentence, angle == 0 ? "Draw " : " and draw ", power, "% more", "% less");
    label_add(&why->sentence, field_has_motion(shot->place) ? ", with the same timing." : ".");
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
    if (why->bounced)
        say_ricochet(why, shot, path);
    else
        say_direct_miss(why, shot);
    say_advice(why, shot);
}
