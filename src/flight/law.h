/* A law of flight: a kind's model with the world's weather and tick folded into constants. */
#ifndef TA_FLIGHT_LAW_H
#define TA_FLIGHT_LAW_H

#include "math/vec.h"
#include <truearc/world.h>

/* A ballistic step is split where drag would take more than this share of the airspeed. */
#define STIFFNESS_LIMIT 0.05

typedef struct flight_law {
    ta_model model;
    float dt;
    ta_vec2 pull;     /* the steady acceleration: gravity, and in the arcade model the wind */
    ta_vec2 kick;     /* arcade: pull * dt */
    float keep;       /* arcade: retention ^ dt */
    double loss_rate; /* arcade: (1 - keep) / dt */
    ta_vec2 air;      /* ballistic */
    float drag;
    float calm_airspeed; /* ballistic: above this a whole tick is too stiff */
} flight_law;

flight_law ta_flight_law(const ta_kind_def *kind, const ta_weather *weather, float tick_hz);

/* The acceleration at a velocity, for shots that slide; in the arcade model, a tick's average. */
static inline vec law_acceleration(const flight_law *law, vec velocity) {
    if (law->model == TA_ARCADE)
        return add_scaled(scale(widen(law->pull), law->keep), velocity, -law->loss_rate);
    if (law->drag == 0) return widen(law->pull);
    vec airflow = sub(velocity, widen(law->air));
    return add_scaled(widen(law->pull), airflow, -law->drag * length(airflow));
}

static inline float tick_fraction(double time, float tick_hz) {
    return to_float(least(time * tick_hz, 1));
}

/* The longest step from this velocity that is not too stiff. */
double ta_law_longest_step(const flight_law *law, vec velocity);

#endif
