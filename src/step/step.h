/* The one definition of a shot's tick. The world, the preview, the aim solver and the miss report
 * all call it; the vector kernels only spare it the shots that meet nothing. */
#ifndef TA_STEP_STEP_H
#define TA_STEP_STEP_H

#include "step/scene.h"

typedef struct flight {
    loose_shot shot;
    ta_shot_state state;
    note_list *notes;
    event_list *events; /* added to */
    int32_t suspect; /* the slot of the only collider that a free step can meet, if that is known */
    bool flew_freely; /* the tick was one free step */
    bool notes_changed;
    bool out_of_memory; /* the tick's outcome is then not to be used */
} flight;

void ta_step(flight *self, scene *view);

static inline bool needs_hooks(const ta_world *world, const kind *rules) {
    return rules->def.steer || world->host.sweep;
}

/* Whether every tick of a kind's shots must go through ta_step. */
static inline bool steps_one_by_one(const ta_world *world, const kind *rules) {
    return world->backend == TA_BACKEND_REFERENCE || world->index.cells.broken ||
           needs_hooks(world, rules);
}

#endif
