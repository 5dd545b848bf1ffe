/* Every kernel, for a back end to compile after it has included its header of math/lanes. */
#ifndef TA_FLIGHT_KERNELS_H
#define TA_FLIGHT_KERNELS_H

#include "flight/batch_kernel.h"
#include "flight/fan_kernel.h"

#define KERNELS \
    { fly_batch, fly_fan }

#endif
