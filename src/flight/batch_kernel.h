/* The kernel behind batch.h, in three sieves: fly every shot; look each step's midpoint up in the
 * grid; test each step that is left against the bounds of the colliders listed there. */
#ifndef TA_FLIGHT_BATCH_KERNEL_H
#define TA_FLIGHT_BATCH_KERNEL_H

#include "base/bits.h"
#include "flight/batch.h"
#include "flight/models.h"
#include <string.h>

enum { ALL_LANES = (1 << LANES) - 1, PAIR_ROOM = 4 * BLOCK_SHOTS };

typedef struct sieve {
    /* The circle that holds each shot all through its step. */
    _Alignas(64) float middle_x[BLOCK_SHOTS];
    float middle_y[BLOCK_SHOTS];
    float reach[BLOCK_SHOTS];
    int32_t cells[BLOCK_SHOTS];
    /* Pairs of a shot and a list from the grid, which in time becomes one collider. */
    int32_t pair_lanes[PAIR_ROOM + LANES];
    int32_t pair_lists[PAIR_ROOM + LANES];
    int32_t passed[PAIR_ROOM + LANES];
} sieve;

static inline int_lanes counting_from(int first) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return int_add(int_load(numbers), int_all(first));
}

ALWAYS_INLINE void fly_word(batch *shots, sieve *work, const flight_law *law, ta_model model,
                            int word) {
    const uint64_t flying = shots->flying[word];
    const float *radii = shots->radii;
    const vec_lanes low = pair_all(shots->bounds.min);
    const vec_lanes high = pair_all(shots->bounds.max);
    const lanes pad = lane_all(shots->cells->used_levels ? shots->cells->pad : INFINITY);
    shot_group *groups = shots->groups;
    uint64_t outside = 0;
    uint64_t overreaching = 0;
    uint64_t stiff = 0;
    for (unsigned bit = 0; bit < 64; bit += LANES) {
        if (!(flying >> bit & ALL_LANES)) continue;
        unsigned first = (unsigned)word * 64 + bit;
        shot_group *group = &groups[first / GROUP_SHOTS];
        unsigned i = first % GROUP_SHOTS;
        lanes old[4] = {lane_load(group->x + i), lane_load(group->y + i), lane_load(group->vx + i),
                        lane_load(group->vy + i)};
        vec_lanes start = {old[0], old[1]};
        free_step step = model_step(model, law, (vec_lanes){old[2], old[3]});
        vec_lanes end = pair_add(start, step.travel);
        lane_store(group->x + i, end.x);
        lane_store(group->y + i, end.y);
        lane_store(group->vx + i, step.velocity.x);
        lane_store(group->vy + i, step.velocity.y);
        lane_store_rows(&shots->before[first].position.x, old);

        vec_lanes half = pair_scale(step.travel, lane_all(0.5f));
        lanes reach = step_reach(model, law, &step);
        if (radii) reach = lane_add(reach, lane_load(radii + first));
        lane_store(work->middle_x + first, lane_add(start.x, half.x));
        lane_store(work->middle_y + first, lane_add(start.y, half.y));
        lane_store(work->reach + first, reach);

        lanes margin = lane_min(lane_min(lane_sub(end.x, low.x), lane_sub(high.x, end.x)),
                                lane_min(lane_sub(end.y, low.y), lane_sub(high.y, end.y)));
        outside |= (uint64_t)lane_less(margin, lane_all(0)) << bit;
        overreaching |= (uint64_t)lane_less(pad, reach) << bit;
        stiff |= (uint64_t)step.stiff << bit;
    }
    shots->outside[word] = outside & flying;
    shots->unsure[word] = (overreaching | stiff) & flying;
    shots->suspected[word] = 0;
    for (overreaching &= flying; overreaching; overreaching &= overreaching - 1)
        shots->overreaching++;
}

static void restore_held(batch *shots, int word) {
    for (uint64_t held = shots->held[word]; held;) {
        int bit = take_bit(&held);
        if (shots->flying[word] >> (bit / LANES * LANES) & ALL_LANES)
            set_motion(shots->groups, word * 64 + bit, shots->before[word * 64 + bit]);
    }
}

static inline void suspect(batch *shots, int lane, int32_t slot) {
    if (has_bit(shots->suspected, lane) && shots->suspects[lane] != slot)
        set_bit(shots->unsure, lane);
    set_bit(shots->suspected, lane);
    shots->suspects[lane] = slot;
}

static void sift_plane(batch *shots, const sieve *work, int32_t slot) {
    const bound plane = shots->cells->bounds.items[slot];
    if (!(plane.layers & shots->mask)) return;
    for (int first = 0; first < BLOCK_SHOTS; first += LANES) {
        uint64_t near = shots->flying[first / 64] >> first % 64 & ALL_LANES;
        if (!near) continue;
        vec_lanes middle = {lane_load(work->middle_x + first), lane_load(work->middle_y + first)};
        lanes reach = lane_load(work->reach + first);
        reach = lane_add(reach,
                         lane_mul(lane_add(pair_sum_of_parts(middle), reach), lane_all(0x1p-17f)));
        near &= lane_less(pair_dot(middle, pair_all((ta_vec2){plane.x, plane.y})),
                          lane_add(reach, lane_all(plane.reach)));
        while (near) suspect(shots, first + take_bit(&near), slot);
    }
}

/* Starts a pair for each shot whose midpoint is in an occupied cell. Returns how many. */
static int sift_cells(const batch *shots, sieve *work, const grid_level *level) {
    /* Adding this leaves a coordinate's cell number in the low bits of the sum. */
    const lanes rounder = lane_all((float)(0x1.8p23 * level->cell));
    const int_lanes stride = int_all((int32_t)level->stride);
    const int_lanes bias = int_mul(lane_bits(rounder), int_all(-1 - (int32_t)level->stride));
    const int_lanes mask = int_all((int32_t)level->mask);
    const uint32_t *occupied = level->occupied;
    int count = 0;
    for (int word = 0; word < BLOCK_WORDS; word++) {
        uint64_t wanted = shots->flying[word] & ~shots->unsure[word];
        for (int first = word * 64; wanted; first += LANES, wanted >>= LANES) {
            if (!(wanted & ALL_LANES)) continue;
            int_lanes column = lane_bits(lane_add(lane_load(work->middle_x + first), rounder));
            int_lanes row = lane_bits(lane_add(lane_load(work->middle_y + first), rounder));
            int_store(work->cells + first,
                      int_and(int_add(int_add(column, bias), int_mul(row, stride)), mask));
            unsigned chosen = int_look_up(occupied, work->cells + first) & (unsigned)wanted;
            count += int_compress(work->pair_lanes + count, counting_from(first), chosen);
        }
    }
    for (int i = 0; i < count; i++)
        work->pair_lists[i] = level->lists[work->cells[work->pair_lanes[i]]];
    return count;
}

/* Which of a vector of pairs have a step that comes within the collider's bounding circle. */
ALWAYS_INLINE unsigned steps_near_bounds(const batch *shots, const flight_law *law, ta_model model,
                                         const int32_t *pair_lanes, const int32_t *slots) {
    lanes old[4];
    lanes circle[4];
    lane_gather_rows(old, &shots->before[0].position.x, pair_lanes);
    lane_gather_rows(circle, &shots->cells->bounds.items[0].x, slots);
    free_step step = model_step(model, law, (vec_lanes){old[2], old[3]});
    vec_lanes offset = {lane_sub(circle[0], old[0]), lane_sub(circle[1], old[1])};
    lanes length2 = lane_add(pair_dot(step.travel, step.travel), lane_all(0x1p-100f));
    lanes share =
        lane_div(lane_min(lane_max(pair_dot(offset, step.travel), lane_all(0)), length2), length2);
    offset = pair_sub(offset, pair_scale(step.travel, share));

    lanes reach = lane_add(circle[2], lane_all((float)grid_slack(shots->cells->pad)));
    if (model == TA_BALLISTIC) reach = lane_add(reach, bulge_of(law, &step));
    if (shots->radii) {
        float radii[LANES];
        for (int i = 0; i < LANES; i++) radii[i] = shots->radii[pair_lanes[i]];
        reach = lane_add(reach, lane_load(radii));
    }
    unsigned masked = int_zero(int_and(lane_bits(circle[3]), int_all((int32_t)shots->mask)));
    return lane_less(pair_dot(offset, offset), lane_mul(reach, reach)) & ~masked;
}

ALWAYS_INLINE void sift_pairs(batch *shots, sieve *work, const flight_law *law, ta_model model,
                              int count) {
    int passed = 0;
    for (int i = 0; i < count; i += LANES) {
        unsigned near =
            steps_near_bounds(shots, law, model, work->pair_lanes + i, work->pair_lists + i);
        if (count - i < LANES) near &= (1u << (count - i)) - 1;
        passed += int_compress(work->passed + passed, counting_from(i), near);
    }
    for (int i = 0; i < passed; i++)
        suspect(shots, work->pair_lanes[work->passed[i]], work->pair_lists[work->passed[i]]);
}

/* Cuts each pair's list down to its first collider, and queues the rest as a new pair. Returns how
 * many pairs are done, which is all of `*count` or else a whole number of vectors. */
static int unroll_lists(sieve *work, const grid_link *links, int *count) {
    int queued = *count;
    int done = 0;
    for (; done < queued && done < PAIR_ROOM - BLOCK_SHOTS; done++) {
        int32_t list = work->pair_lists[done];
        int32_t linked = -(int32_t)(list < 0);
        grid_link first = links[~list & linked];
        work->pair_lists[done] = (list & ~linked) | first.slot; /* link 0 is all zeros */
        work->pair_lanes[queued] = work->pair_lanes[done];
        work->pair_lists[queued] = first.rest;
        queued -= linked;
    }
    /* A last, part-filled vector must still read a real shot and a real collider. */
    int_store(work->pair_lanes + queued, int_all(work->pair_lanes[0]));
    int_store(work->pair_lists + queued, int_all(work->pair_lists[0]));
    *count = queued;
    return done;
}

ALWAYS_INLINE void fly_batch_by(batch *shots, ta_model model) {
    const flight_law law = *shots->law; /* a copy that no store can alias stays in registers */
    const grid *cells = shots->cells;
    sieve work;
    shots->overreaching = 0;
    for (int word = 0; word < BLOCK_WORDS; word++) {
        fly_word(shots, &work, &law, model, word);
        if (shots->flying[word] && shots->held[word]) restore_held(shots, word);
    }
    for (int i = 0; i < cells->planes.count; i++) sift_plane(shots, &work, cells->planes.items[i]);
    for (uint32_t left = cells->used_levels; left; left &= left - 1) {
        int count = sift_cells(shots, &work, &cells->levels[lowest_bit(left)]);
        while (count > 0) {
            int done = unroll_lists(&work, cells->links.items, &count);
            sift_pairs(shots, &work, &law, model, done);
            count -= done;
            memmove(work.pair_lanes, work.pair_lanes + done, (size_t)count * sizeof(int32_t));
            memmove(work.pair_lists, work.pair_lists + done, (size_t)count * sizeof(int32_t));
        }
    }
}

static void fly_batch(batch *shots) {
    if (shots->law->model == TA_ARCADE)
        fly_batch_by(shots, TA_ARCADE);
    else
        fly_batch_by(shots, TA_BALLISTIC);
}

#endif
