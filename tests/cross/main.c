/* Checks that this build, on this processor, gives the stored hashes on every back end it has.
 *
 *   hashes [WORD...]
 *     a back end's name    check only those named, and fail if one is not available
 *     flush-denormals      first set the float mode that audio code and -ffast-math leave behind
 *     round-up             first set a rounding mode that the engine must refuse
 *     print                write a new hashes.inc instead
 *
 * Exits with 0 for a match, 1 for a difference, and 2 when the engine refuses to run. */
#include "scenes.h"

#include <fenv.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
static void flush_denormals(void) { _mm_setcsr(_mm_getcsr() | 0x8040); }
#elif defined(__aarch64__)
static void flush_denormals(void) { __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)1 << 24)); }
#else
static void flush_denormals(void) {} /* WebAssembly has one float mode. */
#endif

static const struct {
    const char *name;
    scene_fn *run;
    uint64_t hash;
} scenes[] = {
#define SCENE(name, hash) {#name, scene_##name, hash},
#include "hashes.inc"
};
enum { SCENES = sizeof scenes / sizeof *scenes };
enum { EVERY_EVENT_TYPE = (2u << TA_EVENT_DISLODGED) - 1 };

static struct digest run_scene(int scene, ta_backend backend) {
    ta_world_def def = ta_world_defaults();
    def.backend = backend;
    ta_world *world; /* Some scenes need none, but a refusal should come before any difference. */
    require(ta_world_create(&def, &world));
    ta_world_destroy(world);
    struct digest digest = {0};
    scenes[scene].run(&digest, def);
    return digest;
}

static void print_hashes(void) {
    puts("/* Written by `make update-hashes`. To add a scene, give it a line with any hash. */");
    for (int i = 0; i < SCENES; i++)
        printf("SCENE(%s, 0x%016" PRIx64 "u)\n", scenes[i].name,
               run_scene(i, TA_BACKEND_REFERENCE).value);
}

static bool matches(ta_backend backend) {
    const char *name = ta_backend_name(backend);
    bool same = true;
    unsigned event_types = 0;
    for (int i = 0; i < SCENES; i++) {
        struct digest digest = run_scene(i, backend);
        event_types |= digest.event_types;
        if (digest.value == scenes[i].hash) continue;
        printf("%s: scene %s gives %016" PRIx64 ", not %016" PRIx64 "\n", name, scenes[i].name,
               digest.value, scenes[i].hash);
        same = false;
    }
    if (event_types != EVERY_EVENT_TYPE) {
        printf("%s: the scenes miss event types %#x\n", name, EVERY_EVENT_TYPE & ~event_types);
        return false;
    }
    if (same) printf("%s: %d scenes match\n", name, SCENES);
    return same;
}

static ta_backend backend_named(const char *name) {
    ta_backend backend = TA_BACKEND_AUTO;
    while (backend < TA_BACKEND_COUNT && strcmp(name, ta_backend_name(backend)) != 0) backend++;
    if (backend == TA_BACKEND_COUNT) require(TA_ERROR_BACKEND);
    return backend;
}

int main(int argc, char **argv) {
    bool same = true;
    bool named = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "print") == 0) {
            print_hashes();
            return 0;
        }
        if (strcmp(argv[i], "flush-denormals") == 0) {
            flush_denormals();
#ifdef FE_UPWARD
        } else if (strcmp(argv[i], "round-up") == 0) {
            fesetround(FE_UPWARD);
#endif
        } else {
            named = true;
            same &= matches(backend_named(argv[i]));
        }
    }
    for (ta_backend backend = TA_BACKEND_REFERENCE; !named && backend < TA_BACKEND_COUNT; backend++)
        if (ta_backend_available(backend)) same &= matches(backend);
    return same ? 0 : 1;
}
