/* The kernel that flies a fan. Include one header of math/lanes first. */
#ifndef TA_FLIGHT_FAN_KERNEL_H
#define TA_FLIGHT_FAN_KERNEL_H

#include "flight/batch_kernel.h"
#include "flight/fan.h"

/* Returns a bit for each shot that met a tick too stiff for one step, and so went wrong.
 * A step mostly waits on its square roots, so the shots take turns within each tick. */
static uint32_t fly_fan(const flight_law *shared, fan *shots, int ticks) {
    const flight_law law = *shared;
    uint32_t stiff = 0;
    for (int tick = 0; tick < ticks; tick++)
        for (int first = 0; first < FAN_SHOTS; first += LANES)
            stiff |= fly_vector(&shots->groups[first / GROUP_SHOTS], first % GROUP_SHOTS, &law,
                                law.model)
                     << first;
    return stiff;
}

#endif
