/* The kernel behind batch.h. */
#ifndef TA_FLIGHT_BATCH_KERNEL_H
#define TA_FLIGHT_BATCH_KERNEL_H

#include "base/bits.h"
#include "flight/batch.h"
#include "flight/lookout.h"

/* Sifting is a row of short loops rather than one long one: a processor overlaps the turns of a
 * short loop, but waits out every square root in a long one. */

enum { WOKEN_ROOM = BLOCK_SHOTS + GROUP_SHOTS, WOKEN_VECTORS = BLOCK_SHOTS / LANES };

/* The first two colliders on a course, by how far along it they may begin. */
typedef struct sighting {
    lanes first, second;
    lanes nearest; /* the bits of the first one's tag */
} sighting;

/* The shots whose alarm rings in this tick, side by side. */
typedef struct woken {
    course runs[WOKEN_VECTORS];
    sighting seen[WOKEN_VECTORS];
    float x[WOKEN_ROOM], y[WOKEN_ROOM], vx[WOKEN_ROOM], vy[WOKEN_ROOM];
    float radius[WOKEN_ROOM], look[WOKEN_ROOM];
    int32_t lane[WOKEN_ROOM];
    int32_t scratch[WOKEN_ROOM];
    int count, vectors;
} woken;

static void wake(const batch *shots, woken *list) {
    uint64_t due[BLOCK_WORDS];
    for (int word = 0; word < BLOCK_WORDS; word++)
        due[word] =
            shots->flying[word] &
            (shots->wake_all ? UINT64_MAX
                             : bytes_equal(shots->alarms->ticks + (size_t)word * 64, shots->tick));
    int count = list_bits(due, BLOCK_WORDS, list->lane);
    const shot_group *groups = shots->groups;
    const uint8_t *looks = shots->alarms->looks;
    for (int i = 0; i < count; i++) {
        int lane = list->lane[i];
        shot_motion now = get_motion(groups, lane);
        list->x[i] = now.position.x;
        list->y[i] = now.position.y;
        list->vx[i] = now.velocity.x;
        list->vy[i] = now.velocity.y;
        list->look[i] = looks[lane];
    }
    for (int i = 0; shots->radii && i < count; i++) list->radius[i] = shots->radii[list->lane[i]];
    float *columns[] = {list->x, list->y, list->vx, list->vy, list->radius, list->look};
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        lane_store(columns[i] + count, lane_all(0));
    list->count = count;
    list->vectors = (count + LANES - 1) / LANES;
}

static inline vec_lanes load_pair(const float *x, const float *y, int vector) {
    return (vec_lanes){lane_load(x + (size_t)vector * LANES),
                       lane_load(y + (size_t)vector * LANES)};
}

static void plan_courses(const batch *shots, woken *list) {
    const outlook view = *shots->view;
    const int vectors = list->vectors;
    for (int v = 0; v < vectors; v++) {
        vec_lanes radius_and_look = load_pair(list->radius, list->look, v);
        choose_span(&list->runs[v], &view, load_pair(list->vx, list->vy, v),
                    shots->radii ? radius_and_look.x : lane_all(0), radius_and_look.y);
        list->seen[v] = (sighting){lane_all(FAR_OFF), lane_all(FAR_OFF), lane_all(0)};
    }
    for (int v = 0; v < vectors; v++)
        lay_course(&list->runs[v], &view, load_pair(list->x, list->y, v),
                   load_pair(list->vx, list->vy, v));
    for (int v = 0; v < vectors; v++) normalize_course(&list->runs[v], &view);
}

ALWAYS_INLINE void sight(sighting *seen, lanes distance, lanes tag) {
    seen->nearest = lane_if_less(distance, seen->first, tag, seen->nearest);
    seen->second = lane_min(seen->second, lane_max(seen->first, distance));
    seen->first = lane_min(seen->first, distance);
}

ALWAYS_INLINE void sight_place(const grid *cells, int_lanes mask, const course *run,
                               const bucket *const homes[LANES], int place, sighting *seen) {
    const float *rows[LANES];
    for (int i = 0; i < LANES; i++) rows[i] = &tenant_bound(cells, homes[i]->tenants[place])->x;
    lanes circle[4];
    lane_gather_rows(circle, rows);
    lanes distance = distance_to_square(run, (vec_lanes){circle[0], circle[1]}, circle[2]);
    sight(seen, lane_if_zero(int_and(lane_bits(circle[3]), mask), lane_all(FAR_OFF), distance),
          circle[3]);
}

/* Tests each lane's course against the tenants of its bucket, one place in the buckets at a time.
 * Moves `homes` down their chains, and says whether any has more. */
ALWAYS_INLINE bool sight_buckets(const batch *shots, const grid_level *level, const course *run,
                                 const bucket *homes[LANES], sighting *seen) {
    const int_lanes mask = int_all((int32_t)fold_layers(shots->mask));
    uint32_t links = 0;
    for (int i = 0; i < LANES; i++) links |= homes[i]->link;
    for (int place = 0, depth = count_bits(links & BUCKET_PLACES); place < depth; place++)
        sight_place(shots->cells, mask, run, homes, place, seen);
    if (links <= BUCKET_PLACES) return false;
    for (int i = 0; i < LANES; i++) homes[i] = chained_bucket(level, homes[i]);
    return true;
}

static void sight_level(const batch *shots, woken *list, const grid_level *level) {
    for (int v = 0; v < list->vectors; v++)
        int_store(list->scratch + (size_t)v * LANES, bucket_at(level, list->runs[v].middle));
    for (int i = 0; i < list->count; i++) PREFETCH(&level->buckets.items[list->scratch[i]]);
    for (int v = 0; v < list->vectors; v++) {
        const bucket *homes[LANES];
        for (int i = 0; i < LANES; i++)
            homes[i] = &level->buckets.items[list->scratch[v * LANES + i]];
        sighting seen = list->seen[v];
        while (sight_buckets(shots, level, &list->runs[v], homes, &seen)) {
        }
        list->seen[v] = seen;
    }
}

/* The levels were searched with squares, which need no root. The nearest gets its true circle. */
static void round_off_nearest(const batch *shots, woken *list) {
    for (int v = 0; v < list->vectors; v++)
        int_store(list->scratch + (size_t)v * LANES, lane_bits(list->seen[v].nearest));
    for (int v = 0; v < list->vectors; v++) {
        const float *rows[LANES];
        for (int i = 0; i < LANES; i++)
            rows[i] =
                &bound_of(shots->cells, slot_of_tag((uint32_t)list->scratch[v * LANES + i]))->x;
        lanes circle[4];
        lane_gather_rows(circle, rows);
        sighting *seen = &list->seen[v];
        seen->first =
            lane_max(seen->first, distance_to_circle(&list->runs[v],
                                                     (vec_lanes){circle[0], circle[1]}, circle[2]));
    }
}

static void sight_planes(const batch *shots, woken *list) {
    for (int p = 0; p < shots->cells->planes.count; p++) {
        const bound *plane = bound_of(shots->cells, shots->cells->planes.items[p]);
        if (!(plane->tag & fold_layers(shots->mask))) continue;
        for (int v = 0; v < list->vectors; v++)
            sight(&list->seen[v], distance_to_plane(&list->runs[v], plane),
                  lane_from_bits(int_all((int32_t)plane->tag)));
    }
}

/* Shots with free ticks ahead go back to sleep; the rest are flagged. */
static void set_alarms(batch *shots, woken *list) {
    const outlook view = *shots->view;
    uint64_t urgent[BLOCK_WORDS + 1] = {0};
    int32_t suspects[WOKEN_ROOM];
    for (int v = 0, first = 0; v < list->vectors; v++, first += LANES) {
        const course *run = &list->runs[v];
        const sighting *seen = &list->seen[v];
        lanes to_collider = lane_mul(lane_min(seen->first, seen->second), run->per_step);
        lanes to_anything =
            lane_min(to_collider, lane_mul(distance_to_bounds(&view, run), run->per_step));
        lanes ticks = lane_min(plus(run->ticks, 0.5f), to_anything);
        urgent[first / 64] |= (uint64_t)lane_less(ticks, lane_all(THIS_TICK)) << first % 64;
        /* One sum rounds the ticks down, and leaves them and the next look in its two low bytes. */
        lanes look = lane_if_less(to_anything, run->ticks, lane_all(0x1.8p23f + 256 * SHORT_LOOK),
                                  lane_all(0x1.8p23f + 256 * LONGEST_LOOK));
        int_store(list->scratch + first,
                  lane_bits(lane_add(lane_max(plus(ticks, -0.5f), lane_all(1)), look)));

        lanes this_tick = lane_all(THIS_TICK);
        lanes suspect = lane_if_less(to_collider, this_tick, seen->nearest, lane_all(0));
        lanes any = lane_from_bits(int_all(ANY_COLLIDER));
        suspect = lane_if_less(lane_mul(seen->second, run->per_step), this_tick, any, suspect);
        int_store(suspects + first,
                  lane_bits(lane_if_less(run->ticks, lane_all(1), lane_from_bits(int_all(UNSEEN)),
                                         suspect)));
    }
    alarm_table *alarms = shots->alarms;
    const uint8_t tick = shots->tick;
    for (int i = 0, count = list->count; i < count; i++) {
        int lane = list->lane[i];
        int32_t bytes = list->scratch[i];
        alarms->ticks[lane] = (uint8_t)(tick + bytes);
        alarms->looks[lane] = (uint8_t)(bytes >> 8);
    }
    urgent[list->count / 64] &= bit_of(list->count) - 1;
    int count = list_bits(urgent, (list->count + 63) / 64, list->scratch);
    int overreaching = 0;
    for (int k = 0; k < count; k++) {
        int i = list->scratch[k];
        int32_t tag = suspects[i];
        overreaching += tag == UNSEEN;
        int32_t suspect =
            tag < 0 ? tag : slot_of_tag((uint32_t)tag) - (tag == 0); /* no tag gives NO_COLLIDER */
        shots->flagged[k] = (flagged_shot){{{list->x[i], list->y[i]}, {list->vx[i], list->vy[i]}},
                                           (int16_t)list->lane[i],
                                           (int16_t)list->look[i],
                                           suspect};
    }
    shots->flagged_count = count;
    shots->overreaching = overreaching;
}

ALWAYS_INLINE void fly_group(shot_group *group, const flight_law *law, ta_model model) {
    for (int i = 0; i < GROUP_SHOTS; i += LANES) {
        free_step step =
            model_step(model, law, (vec_lanes){lane_load(group->vx + i), lane_load(group->vy + i)});
        lane_store(group->x + i, lane_add(lane_load(group->x + i), step.travel.x));
        lane_store(group->y + i, lane_add(lane_load(group->y + i), step.travel.y));
        lane_store(group->vx + i, step.velocity.x);
        lane_store(group->vy + i, step.velocity.y);
    }
}

ALWAYS_INLINE void fly_groups(const batch *shots, ta_model model) {
    const flight_law law = *shots->law; /* a copy that no store can alias stays in registers */
    const char *coming = shots->coming;
    for (int word = 0; word < BLOCK_WORDS; word++) {
        shot_group *group = shots->groups + (size_t)word * (64 / GROUP_SHOTS);
        uint64_t held = shots->held[word];
        for (uint64_t flying = shots->flying[word]; flying;
             flying >>= GROUP_SHOTS, held >>= GROUP_SHOTS, group++) {
            for (int line = 0; line < 4; line++, coming += 64) PREFETCH(coming);
            if (!(uint16_t)held) {
                fly_group(group, &law, model);
                continue;
            }
            shot_group before = *group;
            fly_group(group, &law, model);
            for (uint64_t left = (uint16_t)held; left;) {
                int lane = take_bit(&left);
                set_motion(group, lane, get_motion(&before, lane));
            }
        }
    }
}

static void sift_batch(batch *shots) {
    woken list;
    wake(shots, &list);
    plan_courses(shots, &list);
    for (uint32_t left = shots->cells->used_levels; left; left &= left - 1)
        sight_level(shots, &list, &shots->cells->levels[lowest_bit(left)]);
    if (shots->cells->used_levels) round_off_nearest(shots, &list);
    sight_planes(shots, &list);
    set_alarms(shots, &list);
}

static void fly_batch(const batch *shots) {
    if (shots->law->model == TA_ARCADE)
        fly_groups(shots, TA_ARCADE);
    else
        fly_groups(shots, TA_BALLISTIC);
}

#endif
