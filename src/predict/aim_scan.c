#include "predict/aim_scan.h"
#include "predict/aim_search.h"

/* An estimate of error can be this many times too low, where a shot comes almost to rest. */
enum { CAUTION = 16 };

/* The gap between target and curve at a time. Only the search for hits gives it a sign. */
static double look(scan *self, fan *shots, double time) {
    aim_course *run = &self->run;
    vec points[FAN_SHOTS];
    ta_fly_fan_to(run, shots, time, points);
    spend(run, 4);
    self->last = ta_curve_foot(points, ta_target_at(run, time), self->closed);
    self->last.error += self->drift * time;
    return self->wants_closest ? self->last.distance : self->last.side;
}

static double gap_at(void *context, double time) {
    scan *self = context;
    fan shots = self->shots;
    return self->sign * look(self, &shots, time);
}

/* Keeps the last look as a lead, if it is good enough. */
static void keep_lead(scan *self, double time) {
    const foot *place = &self->last;
    if (self->wants_closest) {
        if (place->distance >= self->nearest) return;
        self->nearest = place->distance;
        self->lead_count = 0;
    } else if (place->distance > ta_slack_at(&self->run, time) + CAUTION * place->error ||
               self->lead_count == MOST_LEADS) {
        return;
    }
    self->leads[self->lead_count++] = (lead){time, *place};
}

/* A gap so small that the search for a crossing stops at it. */
static double negligible_gap(const scan *self, double time) {
    return (ta_slack_at(&self->run, time) + self->drift * time) / 32;
}

static void follow_crossing(scan *self, reading a, reading b) {
    reading zero =
        ta_find_zero(gap_at, self, a, b, 0x1p-24 * fabs(b.at - a.at), negligible_gap(self, a.at));
    if (zero.value != self->sign * self->last.side) gap_at(self, zero.at);
    keep_lead(self, zero.at);
}

/* The gap shrinks and grows again. It may touch zero on the way, or cross it twice. */
static void follow_dip(scan *self, reading before, reading after) {
    self->sign = before.value > 0 ? 1 : -1;
    reading bottom = ta_find_minimum(gap_at, self, before.at, after.at, 0x1p-16);
    if (bottom.value < 0) {
        follow_crossing(self, (reading){before.at, fabs(before.value)}, bottom);
        follow_crossing(self, (reading){after.at, fabs(after.value)}, bottom);
    } else {
        gap_at(self, bottom.at);
        keep_lead(self, bottom.at);
    }
    self->sign = 1;
}

/* Three readings in a row. At either end of the scan, the end's own stands in for the missing. */
static void examine(scan *self, const reading gaps[3], const fan *middle) {
    bool positive = gaps[1].value > 0;
    if ((gaps[2].value > 0) != positive) {
        self->shots = *middle;
        follow_crossing(self, gaps[1], gaps[2]);
        return;
    }
    double size = fabs(gaps[1].value);
    double fall = fabs(gaps[0].value) - size;
    double rise = fabs(gaps[2].value) - size;
    if ((gaps[0].value > 0) != positive || fall < 0 || rise < 0) return;
    bool at_an_end = gaps[0].at == gaps[1].at || gaps[1].at == gaps[2].at;
    /* A curve that bends upwards lies above its chords' extensions. At an end there is only one. */
    double deepest = 3 * most(fall, rise) + CAUTION * self->last.error;
    if (at_an_end || size - deepest < self->nearest) follow_dip(self, gaps[0], gaps[2]);
}

/* The soonest that the target could pass the shooter, if nothing acted on the shot. */
static double passing_time(const aim_course *run) {
    vec drift = sub(ta_target_at(run, 1), ta_target_at(run, 0));
    double pace = length(add_scaled(drift, widen(run->def->shot.velocity), -1 / run->tick_hz));
    return pace > 0 ? run->distance / pace : NEVER;
}

/* Free flight changes on the scale of its own age, so strides grow. A path can turn at any time,
 * and a target that rushes by the muzzle can cross the young ring twice in a few ticks. */
static double next_look(const aim_course *run, double passing, double time) {
    double stride = is_on_a_path(run) ? run->tick_hz / 100 : most(run->tick_hz / 8, time / 5);
    stride = least(stride, most(most(time, passing), 1));
    return stride < 1 ? time + stride : (int)(time + stride);
}

/* A shot that has gone stays gone, so each is asked only until it has. */
static bool fan_is_gone(scan *self, const fan *shots) {
    double margin = self->nearest + sum_of_parts(self->last.tangent) / 16;
    for (; self->gone <= FAN_CELLS; self->gone++) {
        free_shot shot = {get_motion(shots->groups, FAN_MARGIN + self->gone), shots->tick};
        if (!ta_is_gone(&self->run, &shot, margin)) return false;
    }
    return true;
}

void ta_scan(scan *self) {
    self->lead_count = self->gone = 0;
    self->sign = 1;
    self->nearest = self->wants_closest ? INFINITY : AIM_TOLERANCE;
    fan ahead = self->shots;
    double start = 0x1p-24 * least(self->until, 1); /* at zero the curve is only a point */
    reading first = {start, look(self, &ahead, start)};
    double passing = passing_time(&self->run);
    reading gaps[3] = {first, first, first};
    while (self->run.status == TA_OK && self->lead_count < MOST_LEADS) {
        fan middle = ahead;
        double time = least(next_look(&self->run, passing, gaps[1].at), self->until);
        gaps[2] = (reading){time, look(self, &ahead, time)};
        /* A look that lands on the later of two crossings would hide the earlier, as the searches
         * on both sides would stop at it. Taken as not yet across, it shows as a dip. */
        if (fabs(gaps[2].value) < 2 * negligible_gap(self, time))
            gaps[2].value = copysign(gaps[2].value, gaps[1].value);
        if (fan_is_gone(self, &ahead)) self->until = time;
        examine(self, gaps, &middle);
        if (gaps[1].at == time) break;
        self->shots = middle;
        gaps[0] = gaps[1];
        gaps[1] = gaps[2];
    }
}
