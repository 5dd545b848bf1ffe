/* The widest lanes that every processor of the target has, for code outside the back ends. */
#ifndef TA_MATH_LANES_BASELINE_H
#define TA_MATH_LANES_BASELINE_H

#include "base/compiler.h"

#if defined(TA_X86_64)
#include "math/lanes/sse2.h"
#elif defined(TA_AARCH64)
#include "math/lanes/neon.h"
#elif defined(__wasm_simd128__)
#include "math/lanes/wasm.h"
#else
#include "math/lanes/scalar.h"
#endif

#endif
