#include "flight/backend.h"

#ifdef TA_X86_64
#include "math/lanes/sse2.h"

#include "flight/kernels.h"

const kernels ta_kernels_sse2 = KERNELS;
#endif
