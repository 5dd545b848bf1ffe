/* The kernels, compiled once for each instruction set, and the choice among them. */
#ifndef TA_FLIGHT_BACKEND_H
#define TA_FLIGHT_BACKEND_H

#include "flight/discs.h"
#include "flight/fan.h"
#include "flight/sift.h"

typedef struct kernels {

    /* An instruction set can bring fused multiply-adds into its own file alone. */
    bool (*is_unfused)(void);
    void (*fly_batch)(const batch *shots, woken *list);
    void (*sift)(sieve *sifted, woken *shots);
    void (*meet_discs)(double dt, float tick_hz, disc_trials *trials, int count);
    uint32_t (*fly_fan)(const flight_law *law, fan *shots, int ticks);
} kernels;

extern const kernels ta_kernels_scalar, ta_kernels_sse2, ta_kernels_avx2, ta_kernels_avx512,
    ta_kernels_neon, ta_kernels_wasm;

/* Null if this build or processor lacks the back end. */
const kernels *ta_kernels_of(ta_backend backend);
ta_backend ta_fastest_backend(void);

#endif
