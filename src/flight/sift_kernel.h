/* The kernel behind sift.h. It is a row of short loops rather than one long one: a processor
 * overlaps the turns of a short loop, but waits out every square root in a long one. */
#ifndef TA_FLIGHT_SIFT_KERNEL_H
#define TA_FLIGHT_SIFT_KERNEL_H

#include "base/bits.h"
#include "flight/sighting.h"

enum { PIECE_SHOTS = 256, PIECE_VECTORS = PIECE_SHOTS / LANES };

/* As many woken shots as are sifted together. */
typedef struct piece {
    course runs[PIECE_VECTORS];
    sighting seen[PIECE_VECTORS];
    int32_t scratch[PIECE_SHOTS];
    int first, count, vectors;
} piece;

static inline lanes tag_lanes(int32_t slot) {
    return lane_from_bits(int_all((int32_t)tag_of(slot, 0)));
}

static void plan_courses(const sieve *sifted, const woken *shots, piece *list) {
    const outlook view = sifted->view;
    const int vectors = list->vectors;
    for (int v = 0, first = list->first; v < vectors; v++, first += LANES) {
        lanes look = lane_if_zero(int_and(int_load(shots->alarm + first), int_all(LOOK_NEAR)),
                                  lane_all(LONGEST_LOOK), lane_all(SHORT_LOOK));
        choose_span(&list->runs[v], &view, pair_load(shots->vx, shots->vy, first),
                    lane_load(shots->radius + first), look);
        list->seen[v] = (sighting){lane_all(FAR_OFF), lane_all(FAR_OFF), lane_all(0)};
    }
    for (int v = 0, first = list->first; v < vectors; v++, first += LANES)
        lay_course(&list->runs[v], &view, pair_load(shots->x, shots->y, first),
                   pair_load(shots->vx, shots->vy, first));
    for (int v = 0; v < vectors; v++) normalize_course(&list->runs[v], &view);
}

static void sight_level(const sieve *sifted, piece *list, const grid_level *level) {
    for (int v = 0; v < list->vectors; v++)
        int_store(list->scratch + (size_t)v * LANES, bucket_at(level, list->runs[v].middle));
    for (int i = 0; i < list->count; i++) PREFETCH(&level->buckets.items[list->scratch[i]]);
    for (int v = 0; v < list->vectors; v++)
        sight_cells(sifted, level, list->scratch + (size_t)v * LANES, &list->runs[v], false,
                    &list->seen[v]);
}

/* The levels were searched with squares, which need no root. The nearest gets its true circle. */
static void round_off_nearest(const sieve *sifted, piece *list) {
    for (int v = 0; v < list->vectors; v++)
        int_store(list->scratch + (size_t)v * LANES, lane_bits(list->seen[v].nearest));
    for (int v = 0; v < list->vectors; v++) {
        const float *rows[LANES];
        for (int i = 0; i < LANES; i++)
            rows[i] =
                &bound_of(sifted->cells, slot_of_tag((uint32_t)list->scratch[v * LANES + i]))->x;
        lanes circle[4];
        lane_gather_rows(circle, rows);
        sighting *seen = &list->seen[v];
        seen->first =
            lane_max(seen->first, distance_to_circle(&list->runs[v],
                                                     (vec_lanes){circle[0], circle[1]}, circle[2]));
    }
}

static void sight_planes(const sieve *sifted, piece *list) {
    for (int p = 0; p < sifted->cells->planes.count; p++) {
        const bound *plane = bound_of(sifted->cells, sifted->cells->planes.items[p]);
        if (!(plane->tag & fold_layers(sifted->mask))) continue;
        for (int v = 0; v < list->vectors; v++)
            sight(&list->seen[v], distance_to_plane(&list->runs[v], plane),
                  lane_from_bits(int_all((int32_t)plane->tag)));
    }
}

/* Sets a bit in `urgent` for each shot that has no free tick ahead. */
static void set_alarms(sieve *sifted, const piece *list, uint64_t *urgent) {
    const outlook view = sifted->view;
    for (int v = 0, first = list->first; v < list->vectors; v++, first += LANES) {
        const course *run = &list->runs[v];
        const sighting *seen = &list->seen[v];
        lanes this_tick = lane_all(THIS_TICK);
        lanes to_collider = lane_mul(lane_min(seen->first, seen->second), run->per_step);
        lanes to_anything =
            lane_min(to_collider, lane_mul(distance_to_bounds(&view, run), run->per_step));
        lanes ticks = lane_min(plus(run->ticks, 0.5f), to_anything);
        urgent[first / 64] |= (uint64_t)lane_less(ticks, this_tick) << first % 64;
        /* Sums with this leave a whole number in their low bits. */
        const float whole = 0x1.8p23f;
        lanes now = lane_if_less(to_anything, run->ticks,
                                 lane_all(whole + (float)alarm_at(sifted->tick, LOOK_NEAR)),
                                 lane_all(whole + (float)alarm_at(sifted->tick, LOOK_FAR)));
        lanes sleep = lane_max(round_down(ticks), lane_all(1));
        int_store(sifted->alarms + first, lane_bits(lane_add(now, times(sleep, ERRANDS))));

        lanes suspect = lane_if_less(to_collider, this_tick, seen->nearest, tag_lanes(NO_COLLIDER));
        suspect = lane_if_less(lane_mul(seen->second, run->per_step), this_tick,
                               tag_lanes(ANY_COLLIDER), suspect);
        int_store(sifted->suspects + first, lane_bits(suspect));
    }
}

static void sift(sieve *sifted, woken *shots) {
    float *columns[] = {shots->x, shots->y, shots->vx, shots->vy, shots->radius};
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        lane_store(columns[i] + shots->count, lane_all(0));
    int_store(shots->alarm + shots->count, int_all(0));
    uint64_t urgent[WOKEN_ROOM / 64 + 1] = {0};
    const grid *cells = sifted->cells;
    piece list;
    for (list.first = 0; list.first < shots->count; list.first += PIECE_SHOTS) {
        int left = shots->count - list.first;
        list.count = left < PIECE_SHOTS ? left : PIECE_SHOTS;
        list.vectors = (list.count + LANES - 1) / LANES;
        plan_courses(sifted, shots, &list);
        for (uint32_t levels = cells->used_levels; levels; levels &= levels - 1)
            sight_level(sifted, &list, &cells->levels[lowest_bit(levels)]);
        for (int v = 0; v < list.vectors; v++) {
            unsigned overreaching = lane_less(list.runs[v].ticks, lane_all(1));
            if (!overreaching) continue;
            sifted->overreaching += count_bits(overreaching);
            sight_long_steps(sifted, &list.runs[v], &list.seen[v]);
        }
        if (cells->used_levels) round_off_nearest(sifted, &list);
        sight_planes(sifted, &list);
        set_alarms(sifted, &list, urgent);
    }
    urgent[shots->count / 64] &= bit_of(shots->count) - 1;
    sifted->flagged_count = list_bits(urgent, (shots->count + 63) / 64, sifted->flagged);
}

#endif
