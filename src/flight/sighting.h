/* Searching the grid along a vector of courses. Include one header of math/lanes first. */
#ifndef TA_FLIGHT_SIGHTING_H
#define TA_FLIGHT_SIGHTING_H

#include "base/bits.h"
#include "flight/lookout.h"
#include "flight/sift.h"

/* The first two colliders on a course, by how far along it they may begin. */
typedef struct sighting {
    lanes first, second;
    lanes nearest; /* the bits of the first one's tag */
} sighting;

ALWAYS_INLINE void sight(sighting *seen, lanes distance, lanes tag) {
    seen->nearest = lane_if_less(distance, seen->first, tag, seen->nearest);
    seen->second = lane_min(seen->second, lane_max(seen->first, distance));
    seen->first = lane_min(seen->first, distance);
}

ALWAYS_INLINE void sight_place(const grid *cells, int_lanes mask, const course *run,
                               const bucket *const homes[LANES], int place, bool again,
                               sighting *seen) {
    const float *rows[LANES];
    for (int i = 0; i < LANES; i++) rows[i] = &tenant_bound(cells, homes[i]->tenants[place])->x;
    lanes circle[4];
    lane_gather_rows(circle, rows);
    lanes distance = distance_to_square(run, (vec_lanes){circle[0], circle[1]}, circle[2]);
    int_lanes tag = lane_bits(circle[3]);
    distance = lane_if_zero(int_and(tag, mask), lane_all(FAR_OFF), distance);
    if (again)
        distance =
            lane_if_zero(int_xor(tag, lane_bits(seen->nearest)), lane_all(FAR_OFF), distance);
    sight(seen, distance, circle[3]);
}

/* Tests each lane's course against the tenants of a cell, one place in the buckets at a time. If
 * the level is being searched `again`, the nearest so far must not be taken for a second. */
ALWAYS_INLINE void sight_cells(const sieve *sifted, const grid_level *level,
                               const int32_t numbers[LANES], const course *run, bool again,
                               sighting *result) {
    const int_lanes mask = int_all((int32_t)fold_layers(sifted->mask));
    sighting seen = *result;
    const bucket *homes[LANES];
    for (int i = 0; i < LANES; i++) homes[i] = &level->buckets.items[numbers[i]];
    for (;;) {
        uint32_t links = 0;
        for (int i = 0; i < LANES; i++) links |= homes[i]->link;
        for (int place = 0, depth = count_bits(links & BUCKET_PLACES); place < depth; place++)
            sight_place(sifted->cells, mask, run, homes, place, again, &seen);
        if (links <= BUCKET_PLACES) break;
        for (int i = 0; i < LANES; i++) homes[i] = chained_bucket(level, homes[i]);
    }
    *result = seen;
}

/* Where even one step outruns the pad, the cells before and behind its middle are searched too. One
 * that would need too many, or is too stiff to be nearly straight, is said to meet anything. */
static void sight_long_steps(const sieve *sifted, const course *run, sighting *seen) {
    const float most_strides = 8;
    const grid *cells = sifted->cells;
    lanes cover = lane_sub(lane_all(cells->pad), run->margin);
    lanes half = lane_if_less(run->ticks, lane_all(1), lane_div(lane_all(0.5f), run->per_step),
                              lane_all(-FAR_OFF));
    lanes limit = lane_if_less(run->top_airspeed, lane_all(sifted->view.calm_airspeed),
                               times(cover, 2 * most_strides), lane_all(0));
    seen->second = lane_if_less(half, limit, seen->second, lane_all(0));
    lanes beyond = lane_if_less(half, limit, lane_sub(half, cover), lane_all(0));
    while (lane_less(lane_all(0), beyond)) {
        for (int side = -1; side <= 1; side += 2) {
            vec_lanes point = pair_add(
                run->middle,
                pair_scale(run->direction, times(lane_max(beyond, lane_all(0)), (float)side)));
            for (uint32_t levels = cells->used_levels; levels; levels &= levels - 1) {
                const grid_level *level = &cells->levels[lowest_bit(levels)];
                int32_t numbers[LANES];
                int_store(numbers, bucket_at(level, point));
                sight_cells(sifted, level, numbers, run, true, seen);
            }
        }
        beyond = lane_sub(beyond, lane_abs(times(cover, 2)));
    }
}

#endif
