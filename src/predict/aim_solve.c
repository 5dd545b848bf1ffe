#include "predict/aim_solve.h"
#include "predict/aim_scan.h"

enum {
    MOST_ZOOMS = 64,
    MOST_STEERED_ZOOMS = 4,
    DEEPEST_ZOOM = 3,
    QUICK_TRIES = 3,
    MOST_TRIES = 24,
    MOST_NUDGES = 24
};

typedef struct question {
    aim_course *run;
    unknown sought;
    launch given;
    bool wants_closest;
    int zooms;
    approach_list *found;
} question;

/* A fan's part of the dial that sets the unknown. For angles the dial is in degrees. For speeds it
 * is nearly their logarithm, so that one fan has shots in every order of magnitude. */
typedef struct span {
    double first, cell_width;
    double until;
    int depth;
} span;

static double dial_of_speed(double speed) { return sqrt(sqrt(sqrt(sqrt(1 + speed)))) - 1; }

static launch launch_at(const question *asked, const span *part, double cell) {
    double dial = part->first + cell * part->cell_width;
    if (asked->sought == THE_ANGLE) return (launch){asked->given.speed, wrap_angle(dial)};
    double power = 1 + dial;
    for (int i = 0; i < 4; i++) power *= power;
    return (launch){to_float(power - 1), asked->given.angle};
}

/* Flies one launch to its closest approach near a time. */
static moment fly_past(aim_course *run, launch aim, double time) {
    const double instant = 1.0 / 64;
    free_shot earlier = ta_free_launch(run, aim);
    ta_fly_to(run, &earlier, (int)most(time - 2, 0));
    moment best = {time, {INFINITY, 0}, {0, 0}};
    for (int step = 0; step < 4; step++) {
        free_shot shot = earlier;
        vec offset = sub(ta_fly_to(run, &shot, time), ta_target_at(run, time));
        if (length(offset) >= length(best.offset)) break;
        vec later = sub(ta_fly_to(run, &shot, time + instant), ta_target_at(run, time + instant));
        best = (moment){time, offset, sub(later, offset)};
        double closing = -dot(offset, best.motion);
        double square = dot(best.motion, best.motion);
        if (closing * closing <= 0x1p-40 * run->distance * run->distance * square) break;
        time = clamp(time + instant * closing / square, earlier.tick,
                     least(2 * time + 2, run->horizon));
    }
    return best;
}

/* Flies a lead's launch and corrects it by Newton's method. Where rounding makes the miss jump
 * about, so that a correction fails, this hops to either side, a little farther each time. */
static approach confirm(const question *asked, const span *part, const lead *clue, int tries) {
    approach best = {.time = clue->time, .distance = INFINITY};
    double cell = clue->place.cell;
    double slack = ta_slack_at(asked->run, clue->time);
    for (double hop = 0; tries > 0 && best.distance > slack && fabs(hop) < 2; tries--) {
        launch aim = launch_at(asked, part, cell + hop);
        if (asked->sought == THE_SPEED)
            aim.speed = (float)clamp(aim.speed, 0, asked->run->def->max_speed);
        moment pass = fly_past(asked->run, aim, best.time);
        if (!can_spare(asked->run)) tries = 1;
        if (length(pass.offset) >= best.distance) {
            hop *= -1.3;
            continue;
        }
        best = (approach){aim, pass.time, length(pass.offset)};
        cell += hop;
        double leverage = cross(clue->place.tangent, pass.motion);
        if (leverage == 0) break;
        hop = -cross(pass.offset, pass.motion) / leverage;
    }
    return best;
}

/* On a long flight at a steady speed, rounding can leave gaps between the places that launches
 * reach. The least change to the given part of the launch moves the gaps. */
static approach bridge_gap(question asked, const span *part, const lead *clue, approach best) {
    for (int i = 0; i < MOST_NUDGES && can_spare(asked.run) && best.distance > 0.6 * AIM_TOLERANCE;
         i++) {
        if (asked.sought == THE_ANGLE)
            asked.given.speed *= 1 - 0x1p-16f;
        else
            asked.given.angle = wrap_angle(asked.given.angle + 0x1p-12);
        approach next = confirm(&asked, part, clue, 2 * QUICK_TRIES);
        if (next.distance < best.distance) best = next;
    }
    return best;
}

/* Two nearby launches are one solution if the launch halfway between them hits too. */
static bool are_one(aim_course *run, const approach *a, const approach *b) {
    double turn = wrap_angle(b->aim.angle - a->aim.angle);
    double push = b->aim.speed - a->aim.speed;
    double apart = (fabs(turn) * a->aim.speed / 57 + fabs(push)) * a->time / run->tick_hz;
    double slack = ta_slack_at(run, a->time);
    launch between = {(float)(a->aim.speed + push / 2), (float)(a->aim.angle + turn / 2)};
    return apart < 256 * slack && length(fly_past(run, between, a->time).offset) < 2 * slack;
}

static void record(const question *asked, approach next) {
    approach_list *found = asked->found;
    if (asked->wants_closest) {
        if (next.distance < found->items[0].distance) found->items[0] = next;
        return;
    }
    int at = 0;
    for (int i = 0; i < found->count; i++) {
        if (are_one(asked->run, &found->items[i], &next)) return;
        at += found->items[i].time <= next.time;
    }
    if (at == TA_MAX_AIM_SOLUTIONS) return;
    found->count += found->count < TA_MAX_AIM_SOLUTIONS;
    for (int i = found->count - 1; i > at; i--) found->items[i] = found->items[i - 1];
    found->items[at] = next;
}

static void find_leads(const question *asked, const span *part, scan *found) {
    aim_course *run = asked->run;
    found->run = *run;
    found->drift = 0;
    if (part->depth == 0)
        found->run =
            ta_draft_of(run, asked->sought == THE_ANGLE ? asked->given.speed : run->def->max_speed,
                        &found->drift);
    for (int i = 0; i < FAN_SHOTS; i++)
        set_motion(found->shots.groups, i,
                   ta_free_launch(run, launch_at(asked, part, i - FAN_MARGIN)).now);
    found->shots.tick = 0;
    found->closed = asked->sought == THE_ANGLE && part->depth == 0;
    found->wants_closest = asked->wants_closest;
    double ticks_in_one = run->tick_hz / found->run.tick_hz;
    found->until = part->until / ticks_in_one;
    ta_scan(found);
    spend(run, run->steps_left - found->run.steps_left);
    for (int i = 0; i < found->lead_count; i++)
        found->leads[i].time = least(found->leads[i].time * ticks_in_one, part->until);
}

/* Records every lead's launch, or none if a rough curve has left any of them in doubt. */
static bool settle(const question *asked, const span *part, const scan *found) {
    bool is_final = part->depth == DEEPEST_ZOOM ||
                    asked->zooms >= (asked->run->kind->steer ? MOST_STEERED_ZOOMS : MOST_ZOOMS);
    approach flown[MOST_LEADS];
    for (int i = 0; i < found->lead_count; i++) {
        const lead *clue = &found->leads[i];
        double slack = ta_slack_at(asked->run, clue->time);
        bool rough = !is_final &&
                     clue->place.error > most(slack / 4, ta_rounding_at(asked->run, clue->time));
        if (asked->wants_closest) {
            if (rough && clue->place.error > clue->place.distance / 256) return false;
            flown[i] = confirm(asked, part, clue, 1);
            continue;
        }
        if (rough && clue->place.distance > clue->place.error / 4) return false;
        flown[i] = confirm(asked, part, clue, rough ? QUICK_TRIES : MOST_TRIES);
        if (flown[i].distance > slack && (rough || (!is_final && part->depth == 0))) return false;
        /* Corrections can carry two close leads to one solution, and leave the other unfound. */
        if (rough && i > 0 && are_one(asked->run, &flown[i - 1], &flown[i])) return false;
    }
    for (int i = 0; i < found->lead_count; i++) {
        double rounding = ta_rounding_at(asked->run, flown[i].time);
        if (asked->wants_closest)
            record(asked, flown[i]);
        else if (flown[i].distance <= most(AIM_TOLERANCE, 8 * rounding))
            record(asked, bridge_gap(*asked, part, &found->leads[i], flown[i]));
    }
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_ZOOM
static void search(question *asked, const span *part) {
    scan found;
    find_leads(asked, part, &found);
    if (settle(asked, part, &found)) return;
    for (int cell = 0; cell < FAN_CELLS; cell++) {
        double latest = -1;
        for (int i = 0; i < found.lead_count; i++) {
            double away = fabs(found.leads[i].place.cell - (cell + 0.5));
            if (away < 0.75 || (found.closed && away > FAN_CELLS - 0.75))
                latest = most(latest, found.leads[i].time);
        }
        if (latest < 0) continue;
        asked->zooms++;
        search(asked, &(span){part->first + cell * part->cell_width, part->cell_width / FAN_CELLS,
                              least(1.5 * latest + 1, asked->run->horizon), part->depth + 1});
    }
}

static void answer(question asked) {
    /* The ring starts at -97 so that no axis or diagonal lies on the edge of a cell. */
    span whole = {-97, 360.0 / FAN_CELLS, asked.run->horizon, 0};
    if (asked.sought == THE_SPEED) {
        whole.first = 0;
        whole.cell_width = dial_of_speed(asked.run->def->max_speed) / FAN_CELLS;
    }
    search(&asked, &whole);
}

void ta_find_hits(aim_course *run, unknown sought, launch given, approach_list *hits) {
    hits->items[0] = (approach){given, 0, run->distance};
    hits->count = run->distance <= ta_slack_at(run, 0);
    if (hits->count == 0) answer((question){run, sought, given, false, 0, hits});
}

approach ta_find_closest(aim_course *run, unknown sought, launch given) {
    approach_list closest = {1, {{given, 0, run->distance}}};
    answer((question){run, sought, given, true, 0, &closest});
    return closest.items[0];
}
