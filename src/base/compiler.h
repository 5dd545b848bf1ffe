/* The few things that C11 cannot say, and the float rules that every source file must be built by.
 */
#ifndef TA_BASE_COMPILER_H
#define TA_BASE_COMPILER_H

#include <float.h>
#include <stdint.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Truearc cannot be built with fast-math: it changes results."
#endif
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "Truearc cannot be built with x87 arithmetic: use -msse2 -mfpmath=sse."
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define ALWAYS_INLINE static __forceinline
#define PREFETCH(address) ((void)(address))
#define RARELY(condition) (condition)

static inline int lowest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
#else
#ifdef __OPTIMIZE_SIZE__
#define ALWAYS_INLINE static inline
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif
#define RARELY(condition) __builtin_expect_with_probability(condition, 0, 0.999)
/* WebAssembly has no such instruction, but loads that nothing waits for overlap as well. */
#ifdef __wasm__
#define PREFETCH(address) ((void)*(const volatile char *)(address))
#else
#define PREFETCH(address) __builtin_prefetch(address)
#endif

static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
#endif

#if defined(__x86_64__) || defined(_M_X64)
#define TA_X86_64
#elif defined(__aarch64__) || defined(_M_ARM64)
#define TA_AARCH64
#endif

#endif
