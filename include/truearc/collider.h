/** @file
 * Colliders: the things that shots meet, and how they move. They translate and never rotate.
 */
#ifndef TRUEARC_COLLIDER_H
#define TRUEARC_COLLIDER_H

#include <truearc/shot.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A closed loop, followed at a steady speed from its first point. */
typedef struct ta_path {
    const ta_vec2 *points; /**< Offsets from the collider's position. The world copies them. */
    int count;             /**< 0 for no path. */
    float speed;
} ta_path;

/** A collider to add. Start from ta_collider_defaults(). */
typedef struct ta_collider_def {
    ta_shape shape;       /**< Relative to `position`. */
    ta_vec2 position;     /**< Default zero, which leaves the shape in world coordinates. */
    ta_vec2 velocity;     /**< Default zero. */
    ta_path path;         /**< Instead of a velocity. */
    float restitution;    /**< 0 to 1. Default 1. */
    float friction;       /**< Default 0. */
    ta_response response; /**< Overrides the shot's. Default TA_RESPONSE_OF_SHOT. */
    bool sensor;          /**< Reports entry and exit, and changes nothing. */
    uint32_t layers;      /**< Met by masks that share a bit with this. Default 1. */
    uint64_t user;        /**< Yours; events carry it. */
} ta_collider_def;

/** A collider as it is between ticks. */
typedef struct ta_collider_info {
    ta_vec2 position;
    ta_vec2 velocity; /**< Over the coming tick. */
    uint64_t user;
    uint32_t layers;
} ta_collider_info;

/** A still, solid, elastic collider of the given shape. */
TA_API ta_collider_def ta_collider_defaults(ta_shape shape);
/** Adds a collider. `id` may be null. */
TA_API ta_status ta_add_collider(ta_world *world, const ta_collider_def *def, ta_collider_id *id);
/** Removes a collider. In the next tick, shots resting on it fall and shots stuck in it end. */
TA_API ta_status ta_remove_collider(ta_world *world, ta_collider_id id);
/** Reads one collider. */
TA_API ta_status ta_get_collider(const ta_world *world, ta_collider_id id, ta_collider_info *info);
/** The number of colliders. */
TA_API int ta_collider_count(const ta_world *world);
/** Stores the handles of up to `capacity` colliders, in slot order, and returns how many. */
TA_API int ta_list_colliders(const ta_world *world, ta_collider_id *ids, int capacity);

/** Where a collider will be at the start of `tick` if left alone: the place that flight, preview
 * and aim use. A tick before its last change gives the place at that change. */
TA_API ta_status ta_collider_position_at(const ta_world *world, ta_collider_id id, int64_t tick,
                                         ta_vec2 *position);

/** Puts a collider somewhere else without sweeping. Its velocity or path carries on from there. */
TA_API ta_status ta_teleport_collider(ta_world *world, ta_collider_id id, ta_vec2 position);
/** Gives a collider a steady velocity in place of any other motion. */
TA_API ta_status ta_set_collider_velocity(ta_world *world, ta_collider_id id, ta_vec2 velocity);
/** Gives a collider a path, as offsets from where it is now, in place of any other motion. */
TA_API ta_status ta_set_collider_path(ta_world *world, ta_collider_id id, const ta_path *path);
/** Moves each collider to its position during the next tick, swept, and leaves it still there.
 * This is for things that your own code moves. On an error none moves. */
TA_API ta_status ta_move_colliders(ta_world *world, const ta_collider_id *ids,
                                   const ta_vec2 *positions, int count);

/** Changes one tile of a map: 0 is empty, the rest are solid. */
TA_API ta_status ta_set_tile(ta_world *world, ta_collider_id map, ta_tile tile, uint8_t value);
/** Reads one tile of a map. */
TA_API ta_status ta_get_tile(const ta_world *world, ta_collider_id map, ta_tile tile,
                             uint8_t *value);

#ifdef __cplusplus
}
#endif

#endif
