/* The little that the binding needs beyond the public API: function pointers that lead back to
 * JavaScript, and the names of the statuses. */
#include <truearc/truearc.h>

#define IMPORT(name) __attribute__((import_module("hooks"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

IMPORT("steer") ta_vec2 js_steer(void *context, const ta_world *world, const ta_steering *shot);
IMPORT("sweep") bool js_sweep(void *context, const ta_host_sweep *sweep, ta_host_hit *hit);

EXPORT("steer_hook") uintptr_t steer_hook(void) { return (uintptr_t)js_steer; }
EXPORT("sweep_hook") uintptr_t sweep_hook(void) { return (uintptr_t)js_sweep; }

EXPORT("status_name") const char *status_name(ta_status status) {
#define STATUS_NAME(name, message) #name,
    static const char *const NAMES[] = {TA_STATUSES(STATUS_NAME)};
    return NAMES[status];
}
