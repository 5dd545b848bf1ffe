/* A rehearsal flies one shot ahead of its world, tick by tick, and changes nothing. It needs no
 * memory but its own unless the shot pierces or bounces off scores of colliders. */
#ifndef TA_PREDICT_REHEARSAL_H
#define TA_PREDICT_REHEARSAL_H

#include "step/step.h"

typedef struct rehearsal {
    scene view;
    outlook ahead;
    flight self;
    note_list notes;
    event_list events; /* of the last tick */
    note note_storage[64];
    ta_event event_storage[TA_MAX_CONTACTS + 8];
} rehearsal;

/* After this succeeds, the rehearsal must stay where it is until ta_rehearsal_end. */
ta_status ta_rehearsal_start(rehearsal *trial, const ta_world *world, const ta_shot_def *shot);

/* Flies until a tick has events, the shot ends, or `ticks` are flown, and returns how many were.
 * `points`, unless null, gets the position after each. Check `self.out_of_memory` afterwards. */
int ta_rehearse(rehearsal *trial, int ticks, ta_vec2 *points);

void ta_rehearsal_end(rehearsal *trial);

#endif
