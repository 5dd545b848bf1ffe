/* The four questions of aiming. Each is answered in free flight, then checked against the world. */
#include "base/check.h"
#include "predict/aim_search.h"
#include "predict/aim_solve.h"
#include "predict/aim_trace.h"

static ta_aim_solution solution_of(aim_course *run, approach near) {
    fate end = ta_meet_fate(run, near.aim, near.time, 0);
    return (ta_aim_solution){.angle = near.aim.angle,
                             .speed = near.aim.speed,
                             .velocity = ta_free_launch(run, near.aim).now.velocity,
                             .seconds = to_float(near.time / run->tick_hz),
                             .distance = to_float(near.distance),
                             .blocked = end.blocked,
                             .blocker = end.blocker};
}

static ta_status conclude(aim_course *run, const approach_list *hits, ta_aim_result *result) {
    *result = (ta_aim_result){.outcome = TA_AIM_BLOCKED, .count = hits->count, .best = -1};
    for (int i = hits->count - 1; i >= 0; i--) {
        result->solutions[i] = solution_of(run, hits->items[i]);
        if (result->solutions[i].blocked) continue;
        result->outcome = TA_AIM_OK;
        result->best = i;
    }
    return run->status;
}

static ta_status give_up(aim_course *run, approach closest, ta_aim_result *result) {
    *result = (ta_aim_result){.outcome = TA_AIM_UNREACHABLE,
                              .best = -1,
                              .closest = solution_of(run, closest),
                              .closest_distance = to_float(closest.distance)};
    return run->status;
}

static ta_status solve(aim_course *run, unknown sought, launch given, ta_aim_result *result) {
    approach_list hits;
    ta_find_hits(run, sought, given, &hits);
    if (hits.count > 0) return conclude(run, &hits, result);
    approach closest = ta_find_closest(run, sought, given);
    if (closest.distance > ta_slack_at(run, closest.time)) return give_up(run, closest, result);
    return conclude(run, &(approach_list){1, {closest}}, result);
}

static ta_status start(aim_course *run, const ta_world *world, const ta_aim_def *def,
                       ta_aim_result *result) {
    if (!result) return TA_ERROR_NULL;
    *result = (ta_aim_result){.outcome = TA_AIM_UNREACHABLE, .best = -1};
    return ta_course_start(run, world, def);
}

ta_status ta_aim_angles(const ta_world *world, const ta_aim_def *def, float speed,
                        ta_aim_result *result) {
    aim_course run;
    TRY(start(&run, world, def, result));
    return is_speed(speed) ? solve(&run, THE_ANGLE, (launch){speed, 0}, result) : TA_ERROR_SPEED;
}

ta_status ta_aim_speeds(const ta_world *world, const ta_aim_def *def, float angle,
                        ta_aim_result *result) {
    aim_course run;
    TRY(start(&run, world, def, result));
    if (!isfinite(angle)) return TA_ERROR_ANGLE;
    return solve(&run, THE_SPEED, (launch){0, wrap_angle(fmod(tidy(angle), 360))}, result);
}

ta_status ta_aim_least_speed(const ta_world *world, const ta_aim_def *def, ta_aim_result *result) {
    aim_course run;
    TRY(start(&run, world, def, result));
    /* What one speed reaches, every higher speed reaches too. */
    approach_list best = {0};
    launch fastest = {def->max_speed, 0};
    double low = 0x1p-12 * least(fastest.speed, 1);
    double high = fastest.speed;
    while (high > low * (1 + 0x1p-17)) {
        double speed = sqrt(low * high);
        approach_list hits;
        ta_find_hits(&run, THE_ANGLE, (launch){(float)speed, 0}, &hits);
        if (hits.count > 0) {
            best = hits;
            high = speed;
        } else {
            low = speed;
        }
    }
    if (best.count == 0) return solve(&run, THE_ANGLE, fastest, result);
    /* Here the two arcs have merged, and the closest approach places them best. */
    approach graze = ta_find_closest(&run, THE_ANGLE, best.items[0].aim);
    if (graze.distance <= ta_slack_at(&run, graze.time) * 1.5) best.items[0] = graze;
    best.count = 1;
    return conclude(&run, &best, result);
}

typedef struct range_search {
    aim_course *run;
    float speed;
    trace path; /* of the last launch tried */
} range_search;

/* Lower for a longer range. Launches that never come down rank behind all that do, and among
 * themselves by how nearly they do, which leads the search to a narrow band of angles. */
static double shortfall(void *context, double angle) {
    range_search *search = context;
    aim_course *run = search->run;
    const trace *path = &search->path;
    ta_trace_free(run, (launch){search->speed, wrap_angle(angle)}, run->horizon, false,
                  &search->path);
    if (path->descent.time != NEVER) return -dot(path->descent.offset, run->ahead);
    return 0x1p60 * (1 + (path->top > 0 ? dot(path->last.offset, run->up) : -path->top));
}

static double farthest_angle(range_search *search) {
    enum { SPACING = 15 };
    reading best = {0, INFINITY};
    for (int angle = 0; angle < 360; angle += SPACING) {
        double value = shortfall(search, angle);
        if (value < best.value) best = (reading){angle, value};
    }
    reading peak = ta_find_minimum(shortfall, search, best.at - SPACING, best.at + SPACING, 1e-4);
    if (peak.value < best.value) best = peak;
    /* The peak is so flat that rounding moves it. A parabola through its flanks is steadier. */
    double before = shortfall(search, best.at - 1) - best.value;
    double after = shortfall(search, best.at + 1) - best.value;
    if (!(before > 0 && after > 0)) return best.at;
    double vertex = best.at + (before - after) / (2 * (before + after));
    return shortfall(search, vertex) < best.value + AIM_TOLERANCE / 2 ? vertex : best.at;
}

ta_status ta_aim_farthest(const ta_world *world, const ta_aim_def *def, float speed,
                          ta_aim_result *result) {
    aim_course run;
    TRY(start(&run, world, def, result));
    if (!is_speed(speed)) return TA_ERROR_SPEED;
    /* The target gives only a height and a side, so hold it still, and later move it to the
     * landing. */
    ta_aim_def still = *def;
    still.target = (ta_target){narrow(ta_target_at(&run, 0)), .radius = def->target.radius};
    run.def = &still;
    run.body = NULL;

    range_search search = {.run = &run, .speed = speed};
    launch aim = {speed, wrap_angle(farthest_angle(&search))};
    shortfall(&search, aim.angle);
    moment landing = search.path.descent;
    if (landing.time == NEVER) return give_up(&run, ta_find_closest(&run, THE_ANGLE, aim), result);
    vec place = add(landing.offset, widen(still.target.position));
    still.target.position = narrow(place);
    TRY(conclude(&run, &(approach_list){1, {{aim, landing.time, 0}}}, result));
    result->range = to_float(dot(sub(place, widen(def->shot.position)), run.ahead));
    return TA_OK;
}
