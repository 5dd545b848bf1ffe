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

/* The size of the largest change in one direction. */
static double room_for(const fix_search *search, double way) {
    if (search->changed == THE_ANGLE) return 180;
    return way < 0 ? search->aim.speed : search->run->def->max_speed - search->aim.speed;
}

/* A change that hits, within `width` of where hits begin. */
static double edge_between(fix_search *search, double miss, double hit, double width) {
    return ta_find_zero(try_change, search, (reading){miss, 1}, (reading){hit, -1}, width, 0).at;
}

/* The first change in one direction that hits, or infinity if there is none below `limit`. */
static double walk_out(fix_search *search, const approach_list *centers, double way, double limit) {
    double missed = 0;
    double haste = 1; /* so that a long walk past a hidden target comes to an end */
    try_change(search, 0);
    for (int strides = 0; missed < limit; strides++) {
        if (strides >= MOST_STRIDES) haste *= can_spare(search->run) ? 1.05 : 1e9;
        double next = least(missed + search->stride * haste, limit);
        for (int i = 0; i < centers->count; i++) {
            double center = way * change_to(search, &centers->items[i]);
            if (center > missed) next = least(next, center);
        }
        if (try_change(search, way * next) < 0)
            return edge_between(search, way * missed, way * next, search->stride / 64);
        missed = next;
    }
    return INFINITY;
}

/* The change to the launch through the centre that is nearest to `change`. */
static double nearest_center(const fix_search *search, const approach_list *centers,
                             double change) {
    double best = change_to(search, &centers->items[0]);
    for (int i = 1; i < centers->count; i++) {
        double center = change_to(search, &centers->items[i]);
        if (fabs(center - change) < fabs(best - change)) best = center;
    }
    return best;
}

/* From a change that hits, the last in one direction before they start to miss. */
static double last_hit(fix_search *search, double hit, double way, double stride) {
    for (int strides = 0; strides < MOST_STRIDES; strides++) {
        double next = hit + way * stride;
        if (way * next > room_for(search, way)) break;
        if (try_change(search, next) > 0) return edge_between(search, next, hit, stride / 8);
        hit = next;
    }
    return hit;
}

/* The best change of those that hit the way `edge` does: the one through the centre. Where that is
 * hidden, or is reached by a rebound, which the solver does not know of, it is their middle. */
static double best_change(fix_search *search, const approach_list *centers, double edge) {
    try_change(search, edge);
    double stride = search->stride;
    double center = nearest_center(search, centers, edge);
    if (!search->rebounded && try_change(search, center) < 0) return center;
    double low = edge > 0 ? edge : last_hit(search, edge, -1, stride);
    double high = edge < 0 ? edge : last_hit(search, edge, 1, stride);
    double middle = (low + high) / 2;
    return try_change(search, middle) < 0 ? middle : edge;
}

fix ta_find_fix(aim_course *run, unknown changed, launch aim, double rebound_until) {
    fix_search search = {run, changed, aim, rebound_until, 0, false};
    approach_list centers;
    ta_find_hits(run, changed, aim, &centers);
    if (centers.count == 0) centers = (approach_list){1, {ta_find_closest(run, changed, aim)}};
    double best = try_change(&search, 0) < 0 ? 0 : INFINITY;
    double way = nearest_center(&search, &centers, 0) < 0 ? -1 : 1; /* the likelier first */
    for (int side = 0; side < 2; side++) {
        double edge = walk_out(&search, &centers, way, least(room_for(&search, way), fabs(best)));
        if (fabs(edge) < fabs(best)) best = edge;
        way = -way;
    }
    if (isinf(best)) return (fix){false, 0, 0};
    return (fix){true, to_float(best), to_float(best_change(&search, &centers, best))};
}
