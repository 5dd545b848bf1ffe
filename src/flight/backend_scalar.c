#include "flight/backend.h"

#include "math/lanes/scalar.h"

#include "flight/kernels.h"

const kernels ta_kernels_scalar = KERNELS;
