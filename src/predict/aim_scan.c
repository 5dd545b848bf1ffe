#include "predict/aim_scan.h"
#include "predict/aim_curve.h"
#include "predict/aim_search.h"

/* A curve is trusted when it is this accurate, and a launch is left alone when it is this near. */
static const double FINE = AIM_TOLERANCE / 4;

enum { MOST_LEADS = 2 * TA_MAX_AIM_SOLUTIONS, MOST_ZOOMS = 64, DEEPEST_ZOOM = 3 };

/* A time at which the target is on or near the curve. */
typedef struct lead {
    double time;
    foot place;
} lead;

typedef struct question {
    course *run;
    unknown sought;
    launch given;
    bool wants_closest; /* one launch however far it misses, in place of all that hit */
    int zooms;
    approach_list *found;
} question;

/* One fan, over a span of the dial that sets the unknown. */
typedef struct scan {
    question *asked;
    double first, cell_width;
    double until;
    int depth;
    fan earlier; /* from here, any time that is still of interest can be flown to */
    double sign; /* makes the gap positive while its minimum is sought */
    foot last;
    double nearest; /* a lead must be able to beat this distance */
    int lead_count;
    lead leads[MOST_LEADS];
} scan;

/* For angles the dial is in degrees. For speeds it is nearly their logarithm, so that one fan has
 * shots in every order of magnitude. */
static launch launch_at(const question *asked, double dial) {
    launch aim = asked->given;
    if (asked->sought == THE_ANGLE) {
        aim.angle = wrap_angle(dial);
        return aim;
    }
    double power = 1 + dial;
    for (int i = 0; i < 4; i++) power *= power;
    aim.speed = to_float(power - 1);
    return aim;
}

static double dial_of_speed(double speed) { return sqrt(sqrt(sqrt(sqrt(1 + speed)))) - 1; }

/* How far a flight can be moved by the rounding of its position at each tick. */
static double rounding_at(const course *run, double time) {
    double size =
        most(largest_part(widen(run->def->shot.position)), largest_part(ta_target_at(run, time)));
    return 0x1p-25 * size * (time + 16);
}

/* How far the target is from the curve at a time. Only the search for hits gives it a sign. */
static double look(scan *self, fan *shots, double time) {
    course *run = self->asked->run;
    ta_fly_fan_to(run, shots, (int)time);
    vec target = ta_target_at(run, time);
    vec points[FAN_SHOTS];
    for (int i = 0; i < FAN_SHOTS; i++) {
        free_shot shot = {get_motion(shots->groups, i), shots->tick};
        vec position = time > shot.tick ? ta_fly_to(run, &shot, time) : widen(shot.now.position);
        points[i] = sub(position, target);
    }
    spend(run, 4);
    self->last = ta_curve_foot(points, self->asked->sought == THE_ANGLE && self->depth == 0);
    return self->asked->wants_closest ? self->last.distance : self->last.side;
}

static double gap_at(void *context, double time) {
    scan *self = context;
    fan shots = self->earlier;
    return self->sign * look(self, &shots, time);
}

/* Keeps the last look as a lead, if a finer fan might find that it beats `nearest`. */
static void keep_lead(scan *self, double time) {
    const foot *place = &self->last;
    if (self->asked->wants_closest) {
        if (self->lead_count > 0 && place->distance >= self->nearest) return;
        self->nearest = place->distance;
        self->lead_count = 0;
    } else if (place->distance > FINE + 4 * place->error || self->lead_count == MOST_LEADS) {
        return;
    }
    self->leads[self->lead_count++] = (lead){time, *place};
}

static void follow_crossing(scan *self, reading a, reading b) {
    reading zero = ta_find_zero(gap_at, self, a, b, 0, FINE / 1024);
    gap_at(self, zero.at);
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
static void examine(scan *self, const reading gaps[3], double error) {
    bool positive = gaps[1].value > 0;
    if ((gaps[2].value > 0) != positive) {
        follow_crossing(self, gaps[1], gaps[2]);
        return;
    }
    double size = fabs(gaps[1].value);
    double fall = fabs(gaps[0].value) - size;
    double rise = fabs(gaps[2].value) - size;
    if ((gaps[0].value > 0) != positive || fall < 0 || rise < 0) return;
    bool at_an_end = gaps[0].at == gaps[1].at || gaps[1].at == gaps[2].at;
    double depth = (at_an_end ? 8 : 2) * most(fall, rise);
    if (size - depth - 4 * error < self->nearest) follow_dip(self, gaps[0], gaps[2]);
}

/* Free flight changes on the scale of its own age, so strides grow. A path can turn at any time. */
static double next_look(const course *run, double time) {
    double stride = is_on_a_path(run) ? run->tick_hz / 100 : most(run->tick_hz / 30, time / 8);
    return stride < 1 ? time + stride : (int)(time + stride);
}

static bool fan_is_gone(const scan *self) {
    for (int i = FAN_MARGIN; i <= FAN_MARGIN + FAN_CELLS; i++) {
        free_shot shot = {get_motion(self->earlier.groups, i), self->earlier.tick};
        if (!ta_is_gone(self->asked->run, &shot, self->nearest + self->last.spacing / 16))
            return false;
    }
    return true;
}

static void find_leads(scan *self) {
    course *run = self->asked->run;
    fan ahead = {.tick = 0};
    for (int i = 0; i < FAN_SHOTS; i++) {
        launch aim = launch_at(self->asked, self->first + (i - FAN_MARGIN) * self->cell_width);
        set_motion(ahead.groups, i, ta_free_launch(run, aim).now);
    }
    self->earlier = ahead;
    double start = 0x1p-24 * least(self->until, 1); /* at zero the curve is only a point */
    reading first = {start, look(self, &ahead, start)};
    reading gaps[3] = {first, first, first};
    while (run->status == TA_OK && self->lead_count < MOST_LEADS) {
        fan middle = ahead;
        double time = least(next_look(run, gaps[1].at), self->until);
        gaps[2] = (reading){time, look(self, &ahead, time)};
        bool is_last = gaps[1].at == time || fan_is_gone(self);
        examine(self, gaps, self->last.error);
        if (is_last) break;
        self->earlier = middle;
        gaps[0] = gaps[1];
        gaps[1] = gaps[2];
    }
}

/* Flies one launch to its closest approach near a time. */
static approach fly_past(course *run, launch aim, double time) {
    const double instant = 1.0 / 64;
    free_shot earlier = ta_free_launch(run, aim);
    ta_fly_to(run, &earlier, (int)most(time - 2, 0));
    approach best = {aim, time, INFINITY};
    for (int step = 0; step < 4; step++) {
        free_shot shot = earlier;
        vec offset = sub(ta_fly_to(run, &shot, time), ta_target_at(run, time));
        if (length(offset) >= best.distance) break;
        best = (approach){aim, time, length(offset)};
        vec later = sub(ta_fly_to(run, &shot, time + instant), ta_target_at(run, time + instant));
        vec drift = sub(later, offset);
        if (is_zero(drift)) break;
        time = clamp(time - instant * dot(offset, drift) / dot(drift, drift), earlier.tick,
                     least(2 * time + 2, run->horizon));
    }
    return best;
}

static void record(question *asked, approach next) {
    approach_list *found = asked->found;
    if (asked->wants_closest) {
        if (next.distance < found->items[0].distance) found->items[0] = next;
        return;
    }
    /* Two launches are one if their shots are still together when the first arrives. */
    vec velocity = widen(ta_polar(next.aim.speed, next.aim.angle));
    int at = 0;
    for (int i = 0; i < found->count; i++) {
        approach *known = &found->items[i];
        double apart = length(sub(velocity, widen(ta_polar(known->aim.speed, known->aim.angle))));
        if (apart * least(next.time, known->time) < FINE * asked->run->tick_hz) return;
        at += known->time <= next.time;
    }
    if (at == TA_MAX_AIM_SOLUTIONS) return;
    found->count += found->count < TA_MAX_AIM_SOLUTIONS;
    for (int i = found->count - 1; i > at; i--) found->items[i] = found->items[i - 1];
    found->items[at] = next;
}

/* Flies a lead's launch. Where rounding makes the miss jump about, this tries its neighbours. */
static void confirm(const scan *self, const lead *clue) {
    question *asked = self->asked;
    double cell = clue->place.cell;
    approach best = {.distance = INFINITY};
    double hop = 0;
    for (int tries = 0; tries < 48 && best.distance > 2 * FINE; tries++) {
        launch aim = launch_at(asked, self->first + (cell + hop) * self->cell_width);
        if (asked->sought == THE_SPEED)
            aim.speed = (float)clamp(aim.speed, 0, asked->run->def->max_speed);
        approach next = fly_past(asked->run, aim, clue->time);
        if (next.distance < best.distance) {
            best = next;
            cell += hop;
            hop = (hop < 0 ? -1 : 1) * best.distance / clue->place.spacing;
        } else {
            hop *= -1.3;
        }
        if (asked->wants_closest || !(fabs(hop) < FAN_CELLS)) break;
    }
    if (asked->wants_closest ||
        best.distance <= most(AIM_TOLERANCE, 4 * rounding_at(asked->run, best.time)))
        record(asked, best);
}

/* Confirms each lead, or if any is in doubt, scans their cells again with finer fans. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_ZOOM
static void scan_span(question *asked, double first, double width, double until, int depth) {
    scan self = {.asked = asked,
                 .first = first,
                 .cell_width = width / FAN_CELLS,
                 .until = until,
                 .depth = depth,
                 .sign = 1,
                 .nearest = asked->wants_closest ? INFINITY : FINE};
    find_leads(&self);
    bool in_doubt = false;
    for (int i = 0; i < self.lead_count; i++)
        in_doubt |=
            self.leads[i].place.error > most(FINE, rounding_at(asked->run, self.leads[i].time));
    if (!in_doubt || depth == DEEPEST_ZOOM || asked->zooms >= MOST_ZOOMS) {
        for (int i = 0; i < self.lead_count; i++) confirm(&self, &self.leads[i]);
        return;
    }
    bool closed = asked->sought == THE_ANGLE && depth == 0;
    for (int cell = 0; cell < FAN_CELLS; cell++) {
        double latest = 0;
        for (int i = 0; i < self.lead_count; i++) {
            double away = fabs(self.leads[i].place.cell - (cell + 0.5));
            if (away < 0.75 || (closed && away > FAN_CELLS - 0.75))
                latest = most(latest, self.leads[i].time);
        }
        if (latest == 0) continue;
        asked->zooms++;
        scan_span(asked, first + cell * self.cell_width, self.cell_width,
                  least(next_look(asked->run, 1.25 * latest), asked->run->horizon), depth + 1);
    }
}

static void answer(question asked) {
    course *run = asked.run;
    if (asked.sought == THE_ANGLE)
        scan_span(&asked, -97, 360, run->horizon, 0); /* no round angle is on a cell's edge */
    else
        scan_span(&asked, 0, dial_of_speed(run->def->max_speed), run->horizon, 0);
}

/* Every launch starts this near. */
static approach at_the_muzzle(const course *run, launch aim) {
    return (approach){aim, 0, length(sub(ta_target_at(run, 0), widen(run->def->shot.position)))};
}

void ta_find_hits(course *run, unknown sought, launch given, approach_list *hits) {
    hits->items[0] = at_the_muzzle(run, given);
    hits->count = hits->items[0].distance <= FINE;
    if (hits->count == 0) answer((question){run, sought, given, false, 0, hits});
}

approach ta_find_closest(course *run, unknown sought, launch given) {
    approach_list closest = {1, {at_the_muzzle(run, given)}};
    answer((question){run, sought, given, true, 0, &closest});
    return closest.items[0];
}
