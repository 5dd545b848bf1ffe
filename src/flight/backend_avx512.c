#include "flight/backend.h"

#ifdef TA_X86_64
#include "math/lanes/avx512.h"

#include "flight/kernels.h"

const kernels ta_kernels_avx512 = KERNELS;
#endif
