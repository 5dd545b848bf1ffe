/* The kernel that flies a fan. Include one header of math/lanes first. */
#ifndef TA_FLIGHT_FAN_KERNEL_H
#define TA_FLIGHT_FAN_KERNEL_H

#include "flight/fan.h"
#include "flight/models.h"

/* Returns a bit for each shot that met a tick too stiff for one step, and so went wrong.
 * A step mostly waits on its square roots, so the shots take turns within each tick. */
static uint32_t fly_fan(const flight_law *shared, fan *shots, int ticks) {
    const flight_law law = *shared;
    uint32_t stiff = 0;
    for (int tick = 0; tick < ticks; tick++)
        for (unsigned first = 0; first < FAN_SHOTS; first += LANES) {
            shot_group *group = &shots->groups[first / GROUP_SHOTS];
            unsigned i = first % GROUP_SHOTS;
            free_step step = model_step(
                law.model, &law, (vec_lanes){lane_load(group->vx + i), lane_load(group->vy + i)});
            lane_store(group->x + i, lane_add(lane_load(group->x + i), step.travel.x));
            lane_store(group->y + i, lane_add(lane_load(group->y + i), step.travel.y));
            lane_store(group->vx + i, step.velocity.x);
            lane_store(group->vy + i, step.velocity.y);
            stiff |= step.stiff << first;
        }
    return stiff;
}

#endif
