#include "flight/backend.h"

#ifdef __wasm_simd128__
#include "math/lanes/wasm.h"

#include "flight/kernels.h"

const kernels ta_kernels_wasm = KERNELS;
#endif
