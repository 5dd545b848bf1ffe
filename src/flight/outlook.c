#include "flight/outlook.h"

outlook ta_outlook(const flight_law *law, const grid *cells, ta_box_shape bounds,
                   float mover_speed) {
    double dt = law->dt;
    double pad = cells->used_levels ? cells->pad : 4.0 * TA_MAX_COORDINATE;
    double pull = length(widen(law->pull));
    double air_speed = length(widen(law->air));
    /* Look no farther ahead than the path is nearly straight, the colliders nearly still, and a
     * calm shot sure to stay calm. */
    double seconds = LONGEST_LOOK * dt;
    if (pull > 0)
        seconds = least(least(seconds, 0.6 * sqrt(pad / pull)), law->calm_airspeed / (4 * pull));
    if (mover_speed > 0) seconds = least(seconds, dt + pad / (5 * mover_speed));
    int ticks = (int)most(seconds / dt, 1);
    double span = (ticks + 1) * dt;
    return (outlook){
        .dt = law->dt,
        .longest = (float)ticks,
        .pull = law->pull,
        .pull_size = (float)pull,
        .lag = law->model == TA_ARCADE ? law->dt : 0,

        .speed_gain = (float)(air_speed + pull * span),
        .linear_drag = (float)law->loss_rate,
        .quadratic_drag = law->drag,
        .calm_airspeed = 0.999f * law->calm_airspeed,
        .mover_speed = mover_speed,
        .room = (float)(pad + mover_speed * dt),
        .spread = (float)((0.375 * pull * span + mover_speed) * dt + 0x1p-60),
        .drag_spread = (float)(span * dt / 2),
        .bounds = bounds,
    };
}
