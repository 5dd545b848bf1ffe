/** @file
 * What every part of the API shares: versions, limits, errors, vectors, handles and portable maths.
 */
#ifndef TRUEARC_BASE_H
#define TRUEARC_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Marks what the shared library exports. */
#if defined(_WIN32) && defined(TA_EXPORTS)
#define TA_API __declspec(dllexport)
#elif defined(_WIN32) && defined(TA_SHARED)
#define TA_API __declspec(dllimport)
#elif defined(__GNUC__) && defined(TA_EXPORTS)
#define TA_API __attribute__((visibility("default")))
#else
#define TA_API
#endif

#define TA_VERSION "0.1.0" /**< The library's release. */
/** Rises whenever any result changes by a bit. Peers and replays must agree on it. */
#define TA_SIMULATION_VERSION 1

#define TA_MAX_COORDINATE 1e9f     /**< Largest size of a position, length or radius. */
#define TA_MAX_SPEED 1e9f          /**< Largest size of a velocity's component. */
#define TA_MAX_ACCELERATION 1e6f   /**< Largest size of a component of gravity or wind. */
#define TA_MAX_DRAG 100.0f         /**< Largest ballistic drag, per unit of length. */
#define TA_MAX_SHOTS (1 << 24)     /**< Most shots in a world. */
#define TA_MAX_COLLIDERS (1 << 22) /**< Most colliders in a world. */
#define TA_MAX_KINDS 4096          /**< Most kinds in a world. */
#define TA_MAX_POLYGON_POINTS 256  /**< Most corners of a polygon. */
#define TA_MAX_PATH_POINTS 65536   /**< Most points of a collider's path. */
#define TA_MAX_TILES (1 << 26)     /**< Most tiles in one map. */
#define TA_MAX_CONTACTS 128        /**< Most bounces of one shot in one tick. */
#define TA_ALL_LAYERS 0xffffffffu  /**< The mask that meets every collider. */

/** Every status, as X(name, message). */
#define TA_STATUSES(X)                                                                           \
    X(TA_OK, "no error")                                                                         \
    X(TA_ERROR_NO_MEMORY, "out of memory")                                                       \
    X(TA_ERROR_NULL, "a required pointer is null")                                               \
    X(TA_ERROR_COUNT, "a count or capacity is negative or past its limit")                       \
    X(TA_ERROR_SHOTS_FULL, "the pool of shots is full")                                          \
    X(TA_ERROR_COLLIDERS_FULL, "the pool of colliders is full")                                  \
    X(TA_ERROR_KINDS_FULL, "a world holds at most 4096 kinds")                                   \
    X(TA_ERROR_STALE_SHOT, "the shot handle is null or stale")                                   \
    X(TA_ERROR_STALE_COLLIDER, "the collider handle is null or stale")                           \
    X(TA_ERROR_KIND, "the world has no such kind")                                               \
    X(TA_ERROR_BACKEND, "the back end is not available on this processor or in this build")      \
    X(TA_ERROR_FLOAT_MODE, "float arithmetic is not IEEE 754, unfused and rounded to nearest")   \
    X(TA_ERROR_TICK_RATE, "the tick rate must be from 1 to 100000 Hz")                           \
    X(TA_ERROR_BOUNDS, "bounds must be finite, within 1e9, with min below max")                  \
    X(TA_ERROR_POSITION, "a position must be finite and within 1e9")                             \
    X(TA_ERROR_VELOCITY, "a velocity must be finite and within 1e9")                             \
    X(TA_ERROR_ACCELERATION, "an acceleration must be finite and within 1e6")                    \
    X(TA_ERROR_GRAVITY, "gravity must be finite and within 1e6")                                 \
    X(TA_ERROR_WIND, "wind and air velocity must be finite and within 1e6")                      \
    X(TA_ERROR_RADIUS, "a radius must be from 0 to 1e9")                                         \
    X(TA_ERROR_LIFETIME, "a lifetime must be from 0 to 2^31 ticks")                              \
    X(TA_ERROR_TIME, "a time must be finite, not negative and within its limit")                 \
    X(TA_ERROR_ANGLE, "an angle must be finite")                                                 \
    X(TA_ERROR_SPEED, "a speed must be above 0 and within 1e9")                                  \
    X(TA_ERROR_AIM_EFFORT, "aiming takes too many steps: lower max_seconds, drag or tick rate")  \
    X(TA_ERROR_MODEL, "the flight model is unknown")                                             \
    X(TA_ERROR_RESPONSE, "the response is unknown")                                              \
    X(TA_ERROR_RETENTION, "retention must be above 0 and at most 1")                             \
    X(TA_ERROR_DRAG, "drag must be from 0 to 100")                                               \
    X(TA_ERROR_SCALE, "a gravity or wind scale must be from -1000 to 1000")                      \
    X(TA_ERROR_RESTITUTION, "restitution must be from 0 to 1")                                   \
    X(TA_ERROR_FRICTION, "friction must be from 0 to 1000")                                      \
    X(TA_ERROR_PIERCE_LIMIT, "the pierce limit must not be negative")                            \
    X(TA_ERROR_SHAPE, "the shape type is unknown, or is not the one this call needs")            \
    X(TA_ERROR_BOX, "a box's min must not exceed its max")                                       \
    X(TA_ERROR_POLYGON_POINTS, "a polygon needs 3 to 256 points that enclose an area")           \
    X(TA_ERROR_CONCAVE, "the polygon is concave or crosses itself")                              \
    X(TA_ERROR_NORMAL, "a plane's normal must be finite and not zero")                           \
    X(TA_ERROR_TILE_MAP, "a tile map needs a tile size above 0 and 1 to 2^26 tiles, within 1e9") \
    X(TA_ERROR_TILE, "the tile is outside its map")                                              \
    X(TA_ERROR_PATH, "a path needs 1 to 65536 finite points and a speed from 0 to 1e9")          \
    X(TA_ERROR_TWO_MOTIONS, "a collider takes a velocity or a path, not both")                   \
    X(TA_ERROR_BUFFER, "the buffer is too small")                                                \
    X(TA_ERROR_EMPTY_CHECKPOINT, "nothing has been saved in the checkpoint")                     \
    X(TA_ERROR_SNAPSHOT_DAMAGED, "the snapshot is damaged, cut short or not a snapshot")         \
    X(TA_ERROR_SNAPSHOT_VERSION, "the snapshot comes from a newer format or simulation version") \
    X(TA_ERROR_SNAPSHOT_HOOKS, "the snapshot needs a steering or sweep hook that this world "    \
                               "lacks")

/** The result of a call. ta_status_message() puts it into words. */
typedef enum ta_status {
#define TA_STATUS_NAME(name, message) name,
    TA_STATUSES(TA_STATUS_NAME)
#undef TA_STATUS_NAME
} ta_status;

/** A point or a vector. */
typedef struct ta_vec2 {
    float x, y;
} ta_vec2;

/** Shots, colliders, and the rules they share. */
typedef struct ta_world ta_world;

/** A handle to a shot. All zeros is null. A handle to a shot that has ended is rejected. */
typedef struct ta_shot_id {
    uint32_t slot;   /**< Small and fixed for the shot's life, so it can index your own arrays. */
    uint32_t serial; /**< Counts launches from 1, and starts again after 2^32 - 1. */
} ta_shot_id;

/** A handle to a collider. All zeros is null. A handle to a removed collider is rejected. */
typedef struct ta_collider_id {
    uint32_t slot;   /**< Small and fixed for the collider's life. */
    uint32_t serial; /**< Counts added colliders from 1, and starts again after 2^32 - 1. */
} ta_collider_id;

/** The cause of a status, as a lower-case phrase. Never null. */
TA_API const char *ta_status_message(ta_status status);

/** The unit vector at an angle: its cosine and sine. Exact at multiples of 90 degrees.
 * Like the other maths here, it gives the same bits on every platform, which libm does not. */
TA_API ta_vec2 ta_direction(float degrees);

/** The vector of a given length at an angle: a launch velocity from a speed and an aim. */
TA_API ta_vec2 ta_polar(float length, float degrees);

/** The angle of a vector, in (-180, 180]; 0 for the zero vector. */
TA_API float ta_angle_of(ta_vec2 vector);

/** The length of a vector. */
TA_API float ta_length(ta_vec2 vector);

/** `base` to the power `exponent`, for a finite base above 0; NaN for any other. */
TA_API float ta_pow(float base, float exponent);

/** Checks known answers that fused, reordered or wrongly rounded arithmetic gets wrong.
 * ta_world_create() calls it. Returns TA_OK or TA_ERROR_FLOAT_MODE. */
TA_API ta_status ta_self_test(void);

#ifdef __cplusplus
}
#endif

#endif
