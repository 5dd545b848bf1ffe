/* Looking ahead, over lanes: for how many ticks can a shot in free flight meet nothing? Those ticks
 * need no test at all. The answer may be too low and never too high, so it cannot change a result.
 * Include one header of math/lanes first. */
#ifndef TA_FLIGHT_LOOKOUT_H
#define TA_FLIGHT_LOOKOUT_H

#include "flight/models.h"
#include "flight/outlook.h"

/* The coming ticks of a flight, as a straight run at a steady speed that it keeps close to. */
typedef struct course {
    vec_lanes start, direction, middle;
    lanes ticks;        /* 0 if the grid's pad does not cover even one */
    lanes per_step;     /* ticks per unit of length along it */
    lanes stray;        /* how far it may be from the run */
    lanes margin;       /* that, the radius, and how far a collider may move */
    lanes top_airspeed; /* in any of the ticks */
} course;

/* A contact fewer ticks off than this may be in the coming one. */
#define THIS_TICK 1.001f
#define FAR_OFF 1e18f

/* For sizes below 2^22. At a whole number it may give one less. */
static inline lanes round_down(lanes a) {
    return lane_sub(lane_add(lane_sub(a, lane_all(0.5f)), lane_all(0x1.8p23f)),
                    lane_all(0x1.8p23f));
}

static inline lanes times(lanes a, float factor) { return lane_mul(a, lane_all(factor)); }
static inline lanes plus(lanes a, float term) { return lane_add(a, lane_all(term)); }

static inline lanes top_drag(const outlook *view, const course *run) {
    return lane_mul(run->top_airspeed,
                    plus(times(run->top_airspeed, view->quadratic_drag), view->linear_drag));
}

/* A course is planned by these three in turn. It must stay within the pad of its own middle. */
ALWAYS_INLINE void choose_span(course *run, const outlook *view, vec_lanes velocity, lanes radius,
                               lanes most_ticks) {
    lanes speed = pair_length(velocity);
    run->top_airspeed = plus(speed, view->speed_gain);
    lanes spread =
        plus(lane_add(times(speed, view->dt / 2), times(top_drag(view, run), view->drag_spread)),
             view->spread);
    most_ticks = lane_if_less(run->top_airspeed, lane_all(view->calm_airspeed),
                              lane_min(most_ticks, lane_all(view->longest)), lane_all(0));
    run->ticks = round_down(
        lane_min(lane_div(lane_sub(lane_all(view->room), radius), spread), plus(most_ticks, 0.5f)));
    run->margin = radius;
}

ALWAYS_INLINE void lay_course(course *run, const outlook *view, vec_lanes position,
                              vec_lanes velocity) {
    lanes seconds = times(lane_max(run->ticks, lane_all(1)), view->dt);
    vec_lanes average =
        pair_add(velocity, pair_scale(pair_all(view->pull), times(plus(seconds, view->lag), 0.5f)));
    run->start = position;
    run->middle = pair_add(position, pair_scale(average, times(seconds, 0.5f)));
    run->direction =
        (vec_lanes){plus(average.x, 0x1p-50f), average.y}; /* a still shot needs one too */

    lanes stray = lane_mul(lane_mul(seconds, plus(seconds, view->dt)),
                           plus(times(top_drag(view, run), 0.5f), view->pull_size / 8));
    lanes size =
        lane_add(lane_add(pair_sum_of_parts(position), lane_mul(run->top_airspeed, seconds)),
                 plus(run->margin, 1));
    lanes moved = times(plus(seconds, -view->dt), view->mover_speed);
    run->stray = lane_add(stray, times(size, 0x1p-18f));
    run->margin = lane_add(lane_add(run->margin, moved), run->stray);
}

ALWAYS_INLINE void normalize_course(course *run, const outlook *view) {
    lanes per_speed = lane_div(lane_all(1), plus(pair_length(run->direction), 0x1p-80f));
    run->direction = pair_scale(run->direction, per_speed);
    run->per_step = times(per_speed, 1 / view->dt);
}

static inline vec_lanes along_and_aside(const course *run, vec_lanes point) {
    vec_lanes offset = pair_sub(point, run->start);
    return (vec_lanes){
        pair_dot(offset, run->direction),
        lane_sub(lane_mul(offset.x, run->direction.y), lane_mul(offset.y, run->direction.x))};
}

/* These give how far along a course it may first meet a shape, or FAR_OFF. */
ALWAYS_INLINE lanes distance_to_square(const course *run, vec_lanes center, lanes half_side) {
    vec_lanes offset = along_and_aside(run, center);
    lanes reach = lane_add(half_side, run->margin);
    lanes away = lane_max(lane_abs(offset.y), lane_sub(lane_all(0), offset.x));
    return lane_if_less(reach, away, lane_all(FAR_OFF), lane_sub(offset.x, reach));
}

ALWAYS_INLINE lanes distance_to_circle(const course *run, vec_lanes center, lanes radius) {
    vec_lanes offset = along_and_aside(run, center);
    lanes reach = lane_add(radius, run->margin);
    lanes overlap = lane_sub(lane_mul(reach, reach), lane_mul(offset.y, offset.y));
    lanes half_chord = lane_sqrt(lane_abs(overlap));
    return lane_if_less(lane_min(overlap, lane_add(offset.x, half_chord)), lane_all(0),
                        lane_all(FAR_OFF), lane_sub(offset.x, half_chord));
}

ALWAYS_INLINE lanes distance_to_plane(const course *run, const bound *plane) {
    vec_lanes normal = pair_all((ta_vec2){plane->x, plane->y});
    lanes height = lane_sub(plus(pair_dot(run->start, normal), -plane->reach), run->margin);
    return lane_div(height,
                    lane_max(times(pair_dot(run->direction, normal), -1), lane_all(0x1p-20f)));
}

/* On one axis: the room ahead, or none if the shot is already within its margin of either side. */
static inline lanes distance_to_sides(lanes start, lanes direction, lanes margin, float low,
                                      float high) {
    lanes above = lane_sub(plus(start, -low), margin);
    lanes below = lane_sub(lane_sub(lane_all(high), start), margin);
    lanes room = lane_if_less(lane_min(above, below), lane_all(0), lane_all(0),
                              lane_if_less(direction, lane_all(0), above, below));
    return lane_div(room, plus(lane_abs(direction), 0x1p-20f));
}

ALWAYS_INLINE lanes distance_to_bounds(const outlook *view, const course *run) {
    const ta_box_shape *bounds = &view->bounds;
    return lane_min(
        distance_to_sides(run->start.x, run->direction.x, run->stray, bounds->min.x, bounds->max.x),
        distance_to_sides(run->start.y, run->direction.y, run->stray, bounds->min.y,
                          bounds->max.y));
}

/* The bucket of the cell that a point is in. */
ALWAYS_INLINE int_lanes bucket_at(const grid_level *level, vec_lanes point) {
    /* Adding this leaves a coordinate's cell number in the low bits of the sum. */
    lanes rounder = lane_all((float)(0x1.8p23 * level->cell));
    int_lanes stride = int_all((int32_t)level->stride);
    int_lanes bias = int_mul(lane_bits(rounder), int_all(-1 - (int32_t)level->stride));
    int_lanes column = lane_bits(lane_add(point.x, rounder));
    int_lanes row = lane_bits(lane_add(point.y, rounder));
    return int_and(int_add(int_add(column, bias), int_mul(row, stride)),
                   int_all((int32_t)level->mask));
}

#endif
