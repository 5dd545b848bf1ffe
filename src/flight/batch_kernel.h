/* The kernel behind batch.h. */
#ifndef TA_FLIGHT_BATCH_KERNEL_H
#define TA_FLIGHT_BATCH_KERNEL_H

#include "base/bits.h"
#include "flight/batch.h"
#include "flight/models.h"

static void wake(const batch *shots, woken *list) {
    uint64_t due[BLOCK_WORDS];
    const uint8_t *alarms = shots->alarms;
    const uint8_t ringing = alarm_at(shots->tick, LOOK_FAR);
    const uint8_t compared = shots->wake_all ? 0 : (uint8_t)~ERRAND_BITS;
    for (int word = 0; word < BLOCK_WORDS; word++)
        due[word] = shots->flying[word] &
                    bytes_equal(alarms + (size_t)word * 64, compared, ringing & compared);
    int32_t due_lanes[BLOCK_SHOTS + 8];
    const int count = list_bits(due, BLOCK_WORDS, due_lanes);
    const shot_group *groups = shots->groups;
    const int first_slot = shots->first_slot;
    const size_t first = (size_t)list->count;
    for (int i = 0; i < count; i++) {
        int lane = due_lanes[i];
        shot_motion now = get_motion(groups, lane);
        list->x[first + i] = now.position.x;
        list->y[first + i] = now.position.y;
        list->vx[first + i] = now.velocity.x;
        list->vy[first + i] = now.velocity.y;
        list->radius[first + i] = shots->radii ? shots->radii[lane] : 0;
        list->alarm[first + i] = alarms[lane];
        list->slot[first + i] = first_slot + lane;
    }
    list->count += count;
}

/* Flies a vector of a group's shots for a tick. Returns a bit for each that was too stiff. */
ALWAYS_INLINE unsigned fly_vector(shot_group *group, int first, const flight_law *law,
                                  ta_model model) {
    free_step step = model_step(model, law, pair_load(group->vx, group->vy, first));
    pair_store(group->x, group->y, first,
               pair_add(pair_load(group->x, group->y, first), step.travel));
    pair_store(group->vx, group->vy, first, step.velocity);
    return step.stiff;
}

ALWAYS_INLINE void fly_group(shot_group *group, const flight_law *law, ta_model model) {
    for (int i = 0; i < GROUP_SHOTS; i += LANES) fly_vector(group, i, law, model);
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

static void fly_batch(const batch *shots, woken *list) {
    wake(shots, list);
    if (shots->law->model == TA_ARCADE)
        fly_groups(shots, TA_ARCADE);
    else
        fly_groups(shots, TA_BALLISTIC);
}

#endif
