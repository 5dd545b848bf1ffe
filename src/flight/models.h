/* The two flight models, written once over lanes. Include one header of math/lanes first. */
#ifndef TA_FLIGHT_MODELS_H
#define TA_FLIGHT_MODELS_H

#include "base/check.h"
#include "flight/law.h"

typedef struct vec_lanes {
    lanes x, y;
} vec_lanes;

static inline vec_lanes pair_all(ta_vec2 v) { return (vec_lanes){lane_all(v.x), lane_all(v.y)}; }
static inline vec_lanes pair_load(const float *x, const float *y, int first) {
    return (vec_lanes){lane_load(x + first), lane_load(y + first)};
}
static inline void pair_store(float *x, float *y, int first, vec_lanes v) {
    lane_store(x + first, v.x);
    lane_store(y + first, v.y);
}
static inline vec_lanes pair_add(vec_lanes a, vec_lanes b) {
    return (vec_lanes){lane_add(a.x, b.x), lane_add(a.y, b.y)};
}
static inline vec_lanes pair_sub(vec_lanes a, vec_lanes b) {
    return (vec_lanes){lane_sub(a.x, b.x), lane_sub(a.y, b.y)};
}
static inline vec_lanes pair_scale(vec_lanes v, lanes factor) {
    return (vec_lanes){lane_mul(v.x, factor), lane_mul(v.y, factor)};
}
static inline lanes pair_dot(vec_lanes a, vec_lanes b) {
    return lane_add(lane_mul(a.x, b.x), lane_mul(a.y, b.y));
}
static inline lanes pair_length(vec_lanes v) { return lane_sqrt(pair_dot(v, v)); }
static inline lanes pair_sum_of_parts(vec_lanes v) {
    return lane_add(lane_abs(v.x), lane_abs(v.y));
}

static inline vec_lanes pair_tidy(vec_lanes v) {
    return (vec_lanes){lane_snap(v.x, lane_all(NEGLIGIBLE)), lane_snap(v.y, lane_all(NEGLIGIBLE))};
}

/* One step of free flight. The new position is the old one plus `travel`. */
typedef struct free_step {
    vec_lanes travel;
    vec_lanes velocity; /* at the end */
    vec_lanes bend;     /* the acceleration along the path: zero in the arcade model */
    unsigned stiff;     /* lanes for which a whole tick is too long a step */
} free_step;

ALWAYS_INLINE free_step arcade_step(const flight_law *law, vec_lanes velocity) {
    velocity = pair_add(velocity, pair_all(law->kick));
    velocity = pair_tidy(pair_scale(velocity, lane_all(law->keep)));
    return (free_step){pair_scale(velocity, lane_all(law->dt)), velocity, pair_all((ta_vec2){0, 0}),
                       0};
}

ALWAYS_INLINE vec_lanes ballistic_acceleration(const flight_law *law, vec_lanes airflow,
                                               lanes airspeed) {
    return pair_sub(pair_all(law->pull),
                    pair_scale(pair_scale(airflow, lane_all(law->drag)), airspeed));
}

/* Velocity Verlet. Drag depends on velocity, so the end's acceleration uses a predicted one. */
ALWAYS_INLINE free_step ballistic_step(const flight_law *law, vec_lanes velocity, lanes seconds) {
    lanes half = lane_mul(seconds, lane_all(0.5f));
    vec_lanes airflow = pair_sub(velocity, pair_all(law->air));
    lanes airspeed = pair_length(airflow);
    vec_lanes first = ballistic_acceleration(law, airflow, airspeed);
    vec_lanes predicted = pair_add(airflow, pair_scale(first, seconds));
    vec_lanes last = ballistic_acceleration(law, predicted, pair_length(predicted));
    return (free_step){
        .travel = pair_scale(pair_add(velocity, pair_scale(first, half)), seconds),
        .velocity = pair_tidy(pair_add(velocity, pair_scale(pair_add(first, last), half))),
        .bend = first,
        .stiff = lane_less(lane_all(law->calm_airspeed), airspeed),
    };
}

/* A whole tick. `model` is the law's own, passed apart so that a kernel can make it a constant. */
ALWAYS_INLINE free_step model_step(ta_model model, const flight_law *law, vec_lanes velocity) {
    return model == TA_ARCADE ? arcade_step(law, velocity)
                              : ballistic_step(law, velocity, lane_all(law->dt));
}

/* Where a free step that ended so began, near enough to draw. Taking one back is cheaper than
 * storing its start for every shot. */
ALWAYS_INLINE vec_lanes step_back(const flight_law *law, vec_lanes position, vec_lanes velocity) {
    if (law->model == TA_BALLISTIC) {
        vec_lanes airflow = pair_sub(velocity, pair_all(law->air));
        velocity = pair_sub(velocity,
                            pair_scale(ballistic_acceleration(law, airflow, pair_length(airflow)),
                                       lane_all(law->dt / 2)));
    }
    return pair_sub(position, pair_scale(velocity, lane_all(law->dt)));
}

#endif
