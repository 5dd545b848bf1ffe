/** @file
 * Questions about the colliders as they stand between ticks. A query sees those, sensors included,
 * whose layers share a bit with its mask. It does not call the host's sweep hook.
 */
#ifndef TRUEARC_QUERY_H
#define TRUEARC_QUERY_H

#include <truearc/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A collider that a query found. */
typedef struct ta_found {
    ta_collider_id collider; /**< Null if nothing was found. */
    uint64_t user;
    float distance; /**< From the query's point, negative inside; or along the ray. */
    ta_vec2 point;  /**< On the surface. */
    ta_vec2 normal; /**< Unit length, out of the surface. */
    ta_tile tile;
} ta_found;

/** Finds the colliders within a circle, such as a blast, nearest first.
 * `*count` is how many there are; the nearest `capacity` of them are stored. */
TA_API ta_status ta_query_circle(const ta_world *world, ta_vec2 center, float radius, uint32_t mask,
                                 ta_found *found, int capacity, int *count);

/** Finds a map's solid tiles within a circle, row by row.
 * `*count` is how many there are; the first `capacity` of them are stored. */
TA_API ta_status ta_query_tiles(const ta_world *world, ta_collider_id map, ta_vec2 center,
                                float radius, ta_tile *tiles, int capacity, int *count);

/** Finds the nearest collider within `reach` of a point. The reach may be infinite. */
TA_API ta_status ta_query_nearest(const ta_world *world, ta_vec2 point, float reach, uint32_t mask,
                                  ta_found *found);

/** Finds the first collider that a disc meets between two points. A radius of 0 casts a ray.
 * One that it starts inside is found at distance 0. */
TA_API ta_status ta_query_ray(const ta_world *world, ta_vec2 from, ta_vec2 to, float radius,
                              uint32_t mask, ta_found *found);

#ifdef __cplusplus
}
#endif

#endif
