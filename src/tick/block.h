/* One block's tick. The kernels fly its free shots and flag the few that need more; shots with
 * notes to see to glide or take the whole step. Blocks touch nothing of each other's. */
#ifndef TA_TICK_BLOCK_H
#define TA_TICK_BLOCK_H

#include "step/step.h"

typedef struct block_tick {
    block_entry *entry;
    int first_slot;
    const kind *rules;
    scene view;
    task_output *out;
    outlook ahead;
    batch kernel;
} block_tick;

void ta_tick_block(block_tick *work);

/* Flies one shot from `before` by ta_step. If memory runs out it stays there, with no events. */
void ta_step_lane(block_tick *work, int lane, shot_motion before, int32_t suspect);

/* Settles the shots that the kernel flagged, and steps the `careful` ones, all in lane order. */
void ta_settle_flagged(block_tick *work, const uint64_t careful[BLOCK_WORDS]);

#endif
