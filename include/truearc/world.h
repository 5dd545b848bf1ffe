/** @file
 * The world: making one, its weather, the tick, and the hooks that join it to a host.
 */
#ifndef TRUEARC_WORLD_H
#define TRUEARC_WORLD_H

#include <truearc/shot.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The instructions that fly shots. All give the same bits. */
typedef enum ta_backend {
    TA_BACKEND_AUTO,      /**< The fastest that this processor has. */
    TA_BACKEND_REFERENCE, /**< Each shot against every collider: slow, for checking the others. */
    TA_BACKEND_SCALAR,
    TA_BACKEND_SSE2,
    TA_BACKEND_AVX2,
    TA_BACKEND_AVX512,
    TA_BACKEND_NEON,
    TA_BACKEND_WASM,
    TA_BACKEND_COUNT
} ta_backend;

/** Where memory comes from. Leave both functions null for malloc and free.
 * It must be thread-safe if you set task hooks or preview on several threads. */
typedef struct ta_allocator {
    void *(*allocate)(void *context, size_t size); /**< Aligned as by malloc; null on failure. */
    void (*release)(void *context, void *memory, size_t size);
    void *context;
} ta_allocator;

/** One piece of a tick. */
typedef void ta_task_fn(void *job, int index);

/** The host's job system. Results do not depend on it. */
typedef struct ta_tasks {
    /** Calls `task(job, i)` once for each i below `count`, in any order and on any threads, and
     * returns when all are done. Small ticks do not use it. */
    void (*run)(void *context, ta_task_fn *task, void *job, int count);
    void *context;
} ta_tasks;

/** A straight piece of a shot's tick, to be swept through the host's own world. */
typedef struct ta_host_sweep {
    int64_t tick;                     /**< In a preview or an aim, a future one. */
    float from_fraction, to_fraction; /**< The part of the tick that the piece takes. */
    ta_vec2 from, to;                 /**< The shot's centre. */
    float radius;
    uint32_t mask;
    uint64_t shot_user;
    const uint64_t *pierced; /**< The `user` of each host surface already pierced: skip these. */
    int pierced_count;
} ta_host_sweep;

/** The host's answer. It arrives filled with a still, elastic surface's values. */
typedef struct ta_host_hit {
    float fraction;   /**< Of the way from `from` to `to`. */
    ta_vec2 normal;   /**< Out of the surface. Any length. */
    ta_vec2 velocity; /**< Of the surface. */
    float restitution, friction;
    ta_response response;
    uint64_t user; /**< Names the surface: it becomes the event's `collider_user`. */
} ta_host_hit;

/** The host's own level, merged with the colliders by earliest contact.
 * Shots stop on, bounce off, pierce, rest on and slide along its surfaces, and are kept a few float
 * steps clear of them. A resting shot asks each tick whether its surface is still there; a stuck
 * one stays where it struck. Skip surfaces that the piece is moving away from if you can: the
 * engine ignores such an answer, but has to ask again to see past it. */
typedef struct ta_host {
    /** Fills `hit` with the first contact and returns true, or returns false. Flight, preview and
     * aim all call it, so it must change nothing. With task hooks it runs on several threads. */
    bool (*sweep)(void *context, const ta_host_sweep *sweep, ta_host_hit *hit);
    void *context;
} ta_host;

/** What acts on every shot. */
typedef struct ta_weather {
    ta_vec2 gravity;      /**< An acceleration. Default (0, -780); use +y for a y-down world. */
    ta_vec2 wind;         /**< An acceleration, on arcade shots. Default zero. */
    ta_vec2 air_velocity; /**< What drag pulls ballistic shots towards. Default zero. */
} ta_weather;

/** A world to create. Start from ta_world_defaults(). */
typedef struct ta_world_def {
    float tick_hz; /**< Default 120. */
    ta_weather weather;
    ta_box_shape bounds; /**< Shots end outside it. Default: TA_MAX_COORDINATE all round. */
    ta_kind_def kind;    /**< Kind 0. */
    int max_shots;       /**< Memory is taken only as needed. Default TA_MAX_SHOTS. */
    int max_colliders;   /**< Default TA_MAX_COLLIDERS. */
    ta_backend backend;
    ta_allocator allocator;
    ta_tasks tasks;
    ta_host host;
} ta_world_def;

/** A tick's events. Each shot's are together and in time order, and shots are in slot order.
 * They stay valid, whatever else you change, until the world's next tick. */
typedef struct ta_events {
    ta_status status;
    int count;
    const ta_event *items; /**< Never null. */
} ta_events;

/** An arcade world in pixels with y up, at 120 Hz. */
TA_API ta_world_def ta_world_defaults(void);
/** Creates a world. On an error `*world` is null. */
TA_API ta_status ta_world_create(const ta_world_def *def, ta_world **world);
/** Frees a world and all in it. Null is allowed. */
TA_API void ta_world_destroy(ta_world *world);

/** Runs one tick. If memory runs out the status says so, and no event is lost: a shot whose events
 * could not be stored waits where it was, and events that could not be gathered from several
 * threads come first in the next call's, which runs no tick until it can hold them. */
TA_API ta_events ta_tick(ta_world *world);
/** The number of ticks run, which is also the number of the next. */
TA_API int64_t ta_current_tick(const ta_world *world);
/** Ticks per second. */
TA_API float ta_tick_hz(const ta_world *world);

/** Reads gravity and wind. */
TA_API ta_weather ta_get_weather(const ta_world *world);
/** Changes gravity and wind from the next tick. */
TA_API ta_status ta_set_weather(ta_world *world, const ta_weather *weather);

/** Whether this build and processor can run a back end. */
TA_API bool ta_backend_available(ta_backend backend);
/** A back end's name, in lower case: "auto", "scalar", "avx2". Never null. */
TA_API const char *ta_backend_name(ta_backend backend);
/** The back end that a world runs on; never TA_BACKEND_AUTO for a real world. */
TA_API ta_backend ta_world_backend(const ta_world *world);

#ifdef __cplusplus
}
#endif

#endif
