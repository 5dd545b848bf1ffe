#include "archery/core/advice.h"

#include <math.h>
#include <stdlib.h>

enum { NUDGE = AIM_STEPS / 2, MOST_NUDGES = 16, STRIDE = 3 * AIM_STEPS, MOST_STRIDES = 6 };
enum { WIDE_STRIDE = 8 * AIM_STEPS };

static aim changed(aim from, aim step, int times) {
    return (aim){from.angle + step.angle * times, from.power + step.power * times};
}

static bool hits(const attempt *shot, aim trial) {
    if (!bow_allows(trial)) return false;
    flight path;
    flight_foresee(&path, shot->place, shot->from, trial, WHOLE_FLIGHT);
    return flight_hits_goal(&path, shot->place, shot->from);
}

/* Changes are in degrees or percent, along `axis`. Best is a whole number of button presses that
 * goes through the centre; if that way is shut, one nearer the edge may be open. */
static bool try_change(const attempt *shot, aim axis, float to_center, float to_edge, aim *fix) {
    static const float shares[] = {0, 0.5f, 0.9f};
    for (int i = 0; i < 6; i++) {
        int grain = i % 2 == 0 ? NUDGE : 1;
        float steps = lerp(to_center, to_edge, shares[i / 2]) * AIM_STEPS;
        *fix = changed(shot->drawn, axis, grain * (int)roundf(steps / (float)grain));
        if (hits(shot, *fix)) return true;
    }
    return false;
}

static bool try_power(const attempt *shot, const ta_miss_report *report, aim *fix) {
    return report->speed_fixes &&
           try_change(shot, (aim){0, 1}, bow_percent_of(report->speed_change_to_center),
                      bow_percent_of(report->speed_change), fix);
}

static bool try_angle(const attempt *shot, const ta_miss_report *report, aim *fix) {
    return report->angle_fixes &&
           try_change(shot, (aim){shot->from.facing, 0}, report->angle_change_to_center,
                      report->angle_change, fix);
}

bool advice_from_report(const attempt *shot, const ta_miss_report *report, aim *fix) {
    /* Raising a steep shot shortens it, but "too high, aim higher" would only confuse. */
    float raise = report->angle_change_to_center * (float)shot->from.facing;
    bool angle_is_plain = (report->verdict == TA_VERDICT_HIGH && raise < 0) ||
                          (report->verdict == TA_VERDICT_LOW && raise > 0);
    if (angle_is_plain && fabsf(raise) < fabsf(bow_percent_of(report->speed_change_to_center)))
        return try_angle(shot, report, fix) || try_power(shot, report, fix);
    return try_power(shot, report, fix) || try_angle(shot, report, fix);
}

bool advice_by_nudging(const attempt *shot, aim *fix) {
    static const aim steps[] = {{0, NUDGE}, {0, -NUDGE}, {NUDGE, 0}, {-NUDGE, 0}};
    for (int first = 1; first <= MOST_NUDGES; first++) {
        for (int i = 0; i < 4; i++) {
            if (!hits(shot, changed(shot->drawn, steps[i], first))) continue;
            int last = first;
            while (last < first + 6 && hits(shot, changed(shot->drawn, steps[i], last + 1))) last++;
            *fix = changed(shot->drawn, steps[i], (first + last) / 2);
            return true;
        }
    }
    return false;
}

bool advice_by_searching(const attempt *shot, aim *fix) {
    for (int ring = 1; ring <= MOST_STRIDES; ring++) {
        for (int angle = -ring; angle <= ring; angle++) {
            for (int power = -ring; power <= ring; power += abs(angle) == ring ? 1 : 2 * ring) {
                *fix = changed(shot->drawn, (aim){angle, power}, STRIDE);
                if (hits(shot, *fix)) return true;
            }
        }
    }
    return false;
}

bool advice_power_for(const attempt *shot, int goal, int angle, aim *fix) {
    ta_aim_def problem = flight_problem(shot->place, shot->from, goal);
    aim level = {angle, 0};
    ta_aim_result result;
    ta_status status = ta_aim_speeds(shot->place->world, &problem,
                                     bow_world_angle(level, shot->from.facing), &result);
    if (status != TA_OK || result.outcome != TA_AIM_OK) return false;
    float percent = bow_percent_of(result.solutions[result.best].speed - BOW_LEAST_SPEED);
    *fix = (aim){angle, (int)roundf(percent * AIM_STEPS)};
    return hits(shot, *fix);
}

bool advice_by_solving(const attempt *shot, int goal, aim *fix) {
    for (int turn = WIDE_STRIDE; turn <= 6 * WIDE_STRIDE; turn += WIDE_STRIDE) {
        for (int side = 1; side >= -1; side -= 2) {
            attempt turned = *shot;
            turned.drawn.angle += side * turn;
            if (!advice_power_for(shot, goal, turned.drawn.angle, fix)) continue;
            float change = aim_percent(*fix) - aim_percent(shot->drawn);
            if (try_change(&turned, (aim){0, 1}, change, change, fix)) return true;
        }
    }
    return false;
}
