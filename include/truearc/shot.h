/** @file
 * Shots: their kinds, launching and reading them, their events, and the preview.
 */
#ifndef TRUEARC_SHOT_H
#define TRUEARC_SHOT_H

#include <truearc/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How a shot flies. */
typedef enum ta_model {
    TA_ARCADE,   /**< Add gravity and wind, scale by the retention, then move in a line. */
    TA_BALLISTIC /**< Gravity and quadratic drag in moving air, by velocity Verlet. */
} ta_model;

/** What a shot does when it hits. */
typedef enum ta_response {
    TA_RESPONSE_OF_SHOT, /**< For surfaces only: leave it to the shot's kind. */
    TA_STOP,             /**< End there, or stick there if the kind `sticks`. */
    TA_BOUNCE,           /**< Rebound, and in the end rest and slide. */
    TA_PIERCE            /**< Report the collider once and fly on. */
} ta_response;

/** What a shot is doing. */
typedef enum ta_shot_state { TA_FLYING, TA_RESTING, TA_STUCK, TA_ENDED } ta_shot_state;

/** A kind's number in its world. Kind 0 is made with the world. */
typedef uint32_t ta_kind;

/** A shot at the start of a tick, as its steering hook sees it. */
typedef struct ta_steering {
    int64_t tick; /**< The tick about to be flown; in a preview, a future one. */
    uint64_t user;
    ta_vec2 position, velocity;
} ta_steering;

/** Returns the velocity with which a shot starts its tick; one that is not valid is ignored.
 * Previews call it too, so it must change nothing, and must find its target with
 * ta_collider_position_at(). With task hooks it runs on several threads at once. */
typedef ta_vec2 ta_steer_fn(void *context, const ta_world *world, const ta_steering *shot);

/** The `pierce_limit` that never stops a shot. */
#define TA_NO_PIERCE_LIMIT INT32_MAX

/** What all shots of a kind share. Start from ta_kind_defaults(). */
typedef struct ta_kind_def {
    ta_model model;       /**< Default TA_ARCADE. */
    float retention;      /**< Arcade: the share of speed left after a second. Default 0.995. */
    float drag;           /**< Ballistic: c in `a = g - c |u| u`, per unit length. Default 0. */
    float gravity_scale;  /**< Default 1. */
    float wind_scale;     /**< Scales the wind (arcade) or air velocity (ballistic). Default 1. */
    ta_response response; /**< Default TA_STOP. */
    bool sticks;          /**< A stopped shot stays and rides its collider. Default false. */
    float restitution;    /**< 0 to 1, multiplied by the surface's. Default 1. */
    float friction;       /**< The larger of this and the surface's applies. Default 0. */
    int pierce_limit;     /**< Colliders passed through before the next one stops the shot. */
    uint32_t mask;        /**< The layers that it meets. Default TA_ALL_LAYERS. */
    ta_steer_fn *steer;   /**< Optional, for homing. */
    void *steer_context;
} ta_kind_def;

/** A shot to launch, preview or aim. Zero is a good value for every field. */
typedef struct ta_shot_def {
    ta_vec2 position, velocity;
    float radius;
    float lifetime; /**< Seconds, rounded to at least one whole tick. 0 sets no limit. */
    ta_kind kind;
    ta_collider_id owner; /**< Ignored until the shot is clear of it. */
    uint64_t user;        /**< Yours; events carry it. */
} ta_shot_def;

/** A shot as it is between ticks. */
typedef struct ta_shot_info {
    ta_vec2 position;
    ta_vec2 velocity; /**< For a stuck shot, its collider's velocity over the last tick. */
    float radius;
    ta_kind kind;
    ta_shot_state state;
    uint64_t user;
} ta_shot_info;

/** What an event reports. */
typedef enum ta_event_type {
    TA_EVENT_HIT,           /**< It met a solid. */
    TA_EVENT_ENTER,         /**< It entered a sensor, or started in one. */
    TA_EVENT_EXIT,          /**< It left a sensor, or the sensor was moved away or removed. */
    TA_EVENT_EXPIRED,       /**< Its lifetime ran out. It has ended. */
    TA_EVENT_OUT_OF_BOUNDS, /**< It finished a tick outside the bounds. It has ended. */
    TA_EVENT_CRUSHED,       /**< Colliders closed on it. It has ended. */
    TA_EVENT_CONTACT_CAP,   /**< It used up TA_MAX_CONTACTS, and waits there for the next tick. */
    TA_EVENT_DISLODGED      /**< What it was stuck in is gone. It has ended. */
} ta_event_type;

/** Something that happened to a shot, `(tick + fraction) / tick_hz` seconds into the world. */
typedef struct ta_event {
    ta_event_type type;
    ta_shot_state state; /**< What the shot is doing after the event. */
    int64_t tick;
    float fraction;          /**< Of the tick, from 0 to 1. */
    bool inside;             /**< The shot was already inside the collider. */
    bool host;               /**< The surface belongs to the host's sweep hook. */
    ta_shot_id shot;         /**< Null in a preview. */
    ta_collider_id collider; /**< Null where there is none, and for the host's surfaces. */
    uint64_t shot_user, collider_user;
    ta_vec2 position; /**< The shot's centre. */
    ta_vec2 point;    /**< The point on the surface; with no surface, the shot's centre. */
    ta_vec2 normal;   /**< Unit length, out of the surface; with no surface, zero. */
    ta_vec2 velocity; /**< Incoming. */
    ta_tile tile;
    ta_kind kind;    /**< The shot's. */
    uint32_t layers; /**< The collider's; 0 where there is none. */
} ta_event;

/** Arrays for ta_read_shots() to fill, each with room for `capacity`. Any may be null. */
typedef struct ta_shot_arrays {
    int capacity;
    ta_vec2 *positions;
    ta_vec2 *velocities;
    float *radii;
    ta_shot_id *ids;
    uint64_t *users;
    ta_kind *kinds;
    ta_shot_state *states;
} ta_shot_arrays;

/** The outcome of ta_preview(). */
typedef struct ta_preview_result {
    ta_status status;
    int point_count;   /**< Ticks flown: fewer than asked for if the shot ended. */
    int event_count;   /**< Events that happened, which may be more than were stored. */
    ta_shot_info shot; /**< The shot after its last tick. */
} ta_preview_result;

/** An arcade kind that ends at its first hit. */
TA_API ta_kind_def ta_kind_defaults(void);
/** Adds a kind, which lasts as long as the world. */
TA_API ta_status ta_add_kind(ta_world *world, const ta_kind_def *def, ta_kind *number);
/** Reads a kind back. */
TA_API ta_status ta_get_kind(const ta_world *world, ta_kind number, ta_kind_def *def);
/** Changes a kind, such as its drag. Shots in flight follow from the next tick. */
TA_API ta_status ta_set_kind(ta_world *world, ta_kind number, const ta_kind_def *def);

/** Launches a shot, which first moves in the next tick. `id` may be null. */
TA_API ta_status ta_launch(ta_world *world, const ta_shot_def *shot, ta_shot_id *id);
/** Launches all of `count` shots or, on an error, none. `ids` may be null. */
TA_API ta_status ta_launch_many(ta_world *world, const ta_shot_def *shots, int count,
                                ta_shot_id *ids);
/** Removes a shot, with no event. */
TA_API ta_status ta_remove_shot(ta_world *world, ta_shot_id id);
/** Gives a shot a new velocity. A stuck shot comes loose. */
TA_API ta_status ta_set_shot_velocity(ta_world *world, ta_shot_id id, ta_vec2 velocity);
/** Reads one shot. */
TA_API ta_status ta_get_shot(const ta_world *world, ta_shot_id id, ta_shot_info *info);
/** The number of shots, resting and stuck ones included. */
TA_API int ta_shot_count(const ta_world *world);

/** Reads shots in slot order, for drawing, and returns how many it wrote.
 * Positions are blended from the last tick's start (`alpha` 0) to the present (`alpha` 1), which
 * is exact. Pass ta_clock_alpha(). */
TA_API int ta_read_shots(const ta_world *world, float alpha, const ta_shot_arrays *arrays);

/** Flies a shot for up to `ticks` ticks, as if launched now, and changes nothing.
 * `points[i]` is its position after `i + 1` ticks, or where it ended. Points and events equal the
 * real shot's bit for bit, as long as the host does not change the world meanwhile.
 * `points` has room for `ticks`, `events` for `event_capacity`; either may be null. */
TA_API ta_preview_result ta_preview(const ta_world *world, const ta_shot_def *shot, ta_vec2 *points,
                                    int ticks, ta_event *events, int event_capacity);

/** An event type's name, in lower case: "hit", "out_of_bounds". Never null. */
TA_API const char *ta_event_name(ta_event_type type);

#ifdef __cplusplus
}
#endif

#endif
