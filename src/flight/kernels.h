/* Every kernel, for a back end to compile after it has included its header of math/lanes. */
#ifndef TA_FLIGHT_KERNELS_H
#define TA_FLIGHT_KERNELS_H

#include "flight/batch_kernel.h"
#include "flight/discs_kernel.h"
#include "flight/fan_kernel.h"
#include "flight/sift_kernel.h"

static bool is_unfused(void) {
    volatile float above_one = 1 + 0x1p-13f;
    volatile float below_one = 1 - 0x1p-13f;
    return !lane_less(lane_sub(lane_mul(lane_all(above_one), lane_all(below_one)), lane_all(1)),
                      lane_all(0));
}

#define KERNELS \
    { is_unfused, fly_batch, sift, meet_discs, fly_fan }

#endif
