/* The kernels, compiled once for each instruction set, and the choice among them. */
#ifndef TA_FLIGHT_BACKEND_H
#define TA_FLIGHT_BACKEND_H

#include "flight/batch.h"

typedef struct kernels {
    void (*fly_batch)(batch *shots);
} kernels;

extern const kernels ta_kernels_scalar, ta_kernels_sse2, ta_kernels_avx2, ta_kernels_avx512,
    ta_kernels_neon, ta_kernels_wasm;

/* Null if this build or processor lacks the back end. */
const kernels *ta_kernels_of(ta_backend backend);
ta_backend ta_fastest_backend(void);

#endif
