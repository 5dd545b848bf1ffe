#include "flight/backend.h"

#ifdef TA_AARCH64
#include "math/lanes/neon.h"

#include "flight/kernels.h"

const kernels ta_kernels_neon = KERNELS;
#endif
