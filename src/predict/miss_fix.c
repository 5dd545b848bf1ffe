/* The search walks outwards from the launch, each way, by steps too short to pass over the target.
 * The solver's launches through the centre tell it where it must arrive at the latest. */
#include "predict/miss_fix.h"
#include "predict/aim_search.h"
#include "predict/aim_trace.h"

enum { MOST_STRIDES = 64, STRIDES_IN_A_RADIUS = 8 };

typedef struct fix_search {
    aim_course *run;
    unknown changed;
    launch aim;
    double rebound_until;
    /* About the last change tried: */
    double stride; /* a safe step on from it */
    bool rebounded;
} fix_search;

/* The radius of a circle about the target's centre outside which a shot cannot hit. */
static double target_size(const aim_course *run) {
    if (!run->body) return hit_distance(run);
    vec middle = sub(box_center(run->body->extent), widen(run->def->target.position));
    return hit_distance(run) + run->body->reach + length(middle);
}

/* A change too small to carry a flight over the target. */
static double stride_from(const fix_search *search, double speed, const trace *path) {
    double size = target_size(search->run);
    double distance = most(length(path->tightest.offset) - size, size / STRIDES_IN_A_RADIUS);
    double seconds = (path->tightest.time + 1) / search->run->tick_hz;
    if (search->changed == THE_ANGLE) return least(57 * distance / (speed * seconds), 8);
    return least(distance / seconds, most(speed, search->aim.speed) / 4);
}

/* Negative if the changed launch hits. */
static double try_change(void *context, double change) {
    fix_search *search = context;
    aim_course *run = search->run;
    launch aim = search->aim;
    *(search->changed == THE_ANGLE ? &aim.angle : &aim.speed) += (float)change;
    trace path;
    ta_trace_free(run, aim, run->horizon, true, &path);
    bool touches = path.touch_time != NEVER;
    double until = touches ? path.touch_time : 0;
    fate end = ta_meet_fate(run, aim, most(until, search->rebound_until), search->rebound_until);
    bool direct = !run->body && touches && path.touch_time <= end.turn_time;
    search->rebounded = end.blocked && !direct;

    search->stride = stride_from(search, aim.speed, &path);
    if (end.blocked)
        search->stride = least(search->stride, stride_from(search, aim.speed, &end.rebound));
    return end.hit || direct ? -1 : 1;
}

static double change_to(const fix_search *search, const approach *center) {
    return search->changed == THE_ANGLE ? wrap_angle(center->aim.angle - search->aim.angle)
                                        : center->aim.speed - search->aim.speed;
}

/* The first change in one direction that hits, or infinity if there is none below `limit`. */
static double walk_out(fix_search *search, const approach_list *centers, double way, double limit) {
    double missed = 0;
    try_change(search, 0);
    for (int strides = 0; missed < limit; strides++) {
        double next = strides < MOST_STRIDES ? least(missed + search->stride, limit) : limit;
        for (int i = 0; i < centers->count; i++) {
            double center = way * change_to(search, &centers->items[i]);
            if (center > missed) next = least(next, center);
        }
        if (try_change(search, way * next) < 0)
            return ta_find_zero(try_change, search, (reading){way * missed, 1},
                                (reading){way * next, -1}, search->stride / 64, 0)
                .at;
        missed = next;
    }
    return INFINITY;
}

/* The change to the nearest launch through the centre. A rebound has none that the solver knows
 * of, so it gets the middle of the changes that hit. */
static double center_near(fix_search *search, const approach_list *centers, double edge) {
    try_change(search, edge);
    double best = edge;
    if (search->rebounded) {
        double stride = edge < 0 ? -search->stride : search->stride;
        for (int i = 0; i < MOST_STRIDES && try_change(search, best + stride) < 0; i++)
            best += stride;
        return (edge + best) / 2;
    }
    for (int i = 0; i < centers->count; i++) {
        double center = change_to(search, &centers->items[i]);
        if (i == 0 || fabs(center - edge) < fabs(best - edge)) best = center;
    }
    return best;
}

fix ta_find_fix(aim_course *run, unknown changed, launch aim, double rebound_until) {
    fix_search search = {run, changed, aim, rebound_until, 0, false};
    approach_list centers;
    ta_find_hits(run, changed, aim, &centers);
    if (centers.count == 0) centers = (approach_list){1, {ta_find_closest(run, changed, aim)}};
    double best = try_change(&search, 0) < 0 ? 0 : INFINITY;
    double way = center_near(&search, &centers, 0) < 0 ? -1 : 1; /* the likelier first */
    for (int side = 0; side < 2; side++) {
        double room = changed == THE_ANGLE ? 180
                      : way < 0            ? aim.speed
                                           : run->def->max_speed - aim.speed;
        double edge = walk_out(&search, &centers, way, least(room, fabs(best)));
        if (fabs(edge) < fabs(best)) best = edge;
        way = -way;
    }
    if (isinf(best)) return (fix){false, 0, 0};
    return (fix){true, to_float(best), to_float(center_near(&search, &centers, best))};
}
