/* A task's part of a tick. The kernels fly each block's free shots and wake a few, which are
 * settled some blocks later. Shots with notes to see to glide or take the whole step. Tasks touch
 * nothing of each other's. */
#ifndef TA_TICK_BLOCK_H
#define TA_TICK_BLOCK_H

#include "step/step.h"

typedef struct tick_work {
    woken awake;
    sieve sifted;
    const kind *rules; /* of all that are awake */
    scene view;
    task_output *out;
    block_entry *blocks;
    const collider *colliders;
} tick_work;

static inline block_entry *entry_of(const tick_work *work, int slot) {
    return &work->blocks[(unsigned)slot / BLOCK_SHOTS];
}

/* `coming` is the block to fetch meanwhile. */
void ta_tick_block(tick_work *work, int number, const block *coming);

/* Flies one shot from `before` by ta_step. If memory runs out it stays there, with no events. */
void ta_step_slot(tick_work *work, int slot, shot_motion before, int32_t suspect);

/* Settles the woken shots and steps the `careful` ones, all in slot order. The list ends in
 * NO_SLOT. */
enum { NO_SLOT = INT32_MAX };
void ta_settle_woken(tick_work *work, const int32_t *careful);

#endif
