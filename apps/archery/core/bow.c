#include "archery/core/bow.h"

#include <math.h>

static int nearest_step(float value, int least, int most) {
    if (isnan(value)) return 0;
    return (int)floorf(clamp(value * AIM_STEPS, least, most) + 0.5f);
}

aim bow_aim(float degrees, float percent) {
    return (aim){nearest_step(degrees, AIM_LEAST_ANGLE, AIM_MOST_ANGLE),
                 nearest_step(percent, 0, AIM_FULL_POWER)};
}

bool bow_allows(aim wanted) {
    return same_aim(wanted, bow_aim(aim_degrees(wanted), aim_percent(wanted)));
}

float bow_speed(aim drawn) {
    return lerp(BOW_LEAST_SPEED, BOW_MOST_SPEED, (float)drawn.power / AIM_FULL_POWER);
}

float bow_percent_of(float speed_change) {
    return speed_change * 100 / (BOW_MOST_SPEED - BOW_LEAST_SPEED);
}

float bow_world_angle(aim drawn, int facing) {
    return facing > 0 ? aim_degrees(drawn) : 180 - aim_degrees(drawn);
}
