#include "flight/backend.h"

#ifdef TA_X86_64
#if defined(_MSC_VER) && !defined(__clang__)
/* The processor must have the instructions, and the system must save their registers. */
static bool x86_has(int feature_bit, unsigned saved_registers) {
    int info[4];
    __cpuid(info, 1);
    if (!(info[2] >> 27 & 1) || (_xgetbv(0) & saved_registers) != saved_registers) return false;
    __cpuidex(info, 7, 0);
    return (info[1] >> feature_bit & 1) && (info[1] >> 3 & 1);
}

static bool has_avx2(void) { return x86_has(5, 0x06); }
static bool has_avx512(void) { return x86_has(16, 0xe6); }
#else
static bool has_avx2(void) {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}

static bool has_avx512(void) { return has_avx2() && __builtin_cpu_supports("avx512f"); }
#endif
#endif

const kernels *ta_kernels_of(ta_backend backend) {
    switch (backend) {
#ifdef __wasm_simd128__ /* a download leaves out the kernels that it would never choose */
    case TA_BACKEND_REFERENCE: return &ta_kernels_wasm;
#else
    case TA_BACKEND_REFERENCE:
    case TA_BACKEND_SCALAR: return &ta_kernels_scalar;
#endif
#if defined(TA_X86_64)
    case TA_BACKEND_SSE2: return &ta_kernels_sse2;
    case TA_BACKEND_AVX2: return has_avx2() ? &ta_kernels_avx2 : NULL;
    case TA_BACKEND_AVX512: return has_avx512() ? &ta_kernels_avx512 : NULL;
#elif defined(TA_AARCH64)
    case TA_BACKEND_NEON: return &ta_kernels_neon;
#elif defined(__wasm_simd128__)
    case TA_BACKEND_WASM: return &ta_kernels_wasm;
#endif
    default: return NULL;
    }
}

ta_backend ta_fastest_backend(void) {
    ta_backend backend = TA_BACKEND_COUNT - 1;
    while (!ta_kernels_of(backend)) backend--;
    return backend;
}

bool ta_backend_available(ta_backend backend) {
    return backend == TA_BACKEND_AUTO || ta_kernels_of(backend);
}
