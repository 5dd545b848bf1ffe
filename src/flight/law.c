#include "flight/law.h"
#include "base/check.h"

/* The drag rate that the pull alone builds up within one step. */
static double rate_from_rest(const flight_law *law) {
    return sqrt(STIFFNESS_LIMIT * law->drag * length(widen(law->pull)));
}

flight_law ta_flight_law(const ta_kind_def *kind, const ta_weather *weather, float tick_hz) {
    flight_law law = {
        .model = kind->model, .dt = 1 / tick_hz, .keep = 1, .calm_airspeed = INFINITY};
    vec pull = scale(widen(weather->gravity), kind->gravity_scale);
    if (kind->model == TA_ARCADE) {
        pull = add_scaled(pull, widen(weather->wind), kind->wind_scale);
        law.pull = tidy2(narrow(pull));
        law.kick = narrow(scale(widen(law.pull), 1.0 / tick_hz));
        law.keep = tidy(ta_pow(kind->retention, law.dt));
        law.loss_rate = (1.0 - law.keep) * tick_hz;
        return law;
    }
    law.pull = tidy2(narrow(pull));
    law.air = tidy2(narrow(scale(widen(weather->air_velocity), kind->wind_scale)));
    law.drag = kind->drag;
    if (law.drag > 0)
        law.calm_airspeed = (float)((STIFFNESS_LIMIT * tick_hz - rate_from_rest(&law)) / law.drag);
    return law;
}

double ta_law_longest_step(const flight_law *law, vec velocity) {
    if (law->drag == 0) return INFINITY;
    double rate = law->drag * length(sub(velocity, widen(law->air))) + rate_from_rest(law);
    return rate > 0 ? STIFFNESS_LIMIT / rate : INFINITY;
}
