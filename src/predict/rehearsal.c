#include "math/lanes/scalar.h"

#include "flight/models.h"
#include "math/float_mode.h"
#include "predict/rehearsal.h"
#include "step/look.h"

ta_status ta_rehearsal_start(rehearsal *trial, const ta_world *world, const ta_shot_def *shot) {
    if (!rounds_to_nearest()) return TA_ERROR_FLOAT_MODE;
    trial->notes = (note_list)BORROW(trial->note_storage);
    trial->events = (event_list)BORROW(trial->event_storage);
    trial->self = (flight){.notes = &trial->notes, .events = &trial->events};
    TRY(ta_prepare_shot(&world->state, shot, &trial->self.shot));
    if (shot->owner.serial)
        trial->notes.items[trial->notes.count++] =
            ta_owner_note(&world->state.colliders, shot->owner);
    scene_start(&trial->view, world);
    trial->ahead = ta_outlook(&world->state.kinds.items[shot->kind].law, &world->index.cells,
                              world->state.rules.bounds, 0);
    return TA_OK;
}

void ta_rehearsal_end(rehearsal *trial) {
    array_free(&trial->view.world->allocator, &trial->notes);
    array_free(&trial->view.world->allocator, &trial->events);
}

/* Takes free steps, unless a mover that the grid does not know of comes near. */
ALWAYS_INLINE int coast_by(rehearsal *trial, ta_model model, int ticks, ta_vec2 *points) {
    loose_shot *shot = &trial->self.shot;
    const flight_law law = trial->view.world->state.kinds.items[shot->kind].law;
    const bool has_movers = trial->view.world->index.movers.count > 0;
    vec_lanes position = {shot->now.position.x, shot->now.position.y};
    vec_lanes velocity = {shot->now.velocity.x, shot->now.velocity.y};
    int flown = 0;
    for (; flown < ticks; flown++, trial->view.tick++) {
        free_step step = model_step(model, &law, velocity);
        if (has_movers) {
            arc path = {{position.x, position.y},
                        {velocity.x, velocity.y},
                        {step.bend.x, step.bend.y},
                        law.dt};
            if (model == TA_ARCADE) path.velocity = (vec){step.velocity.x, step.velocity.y};
            if (!ta_scene_is_clear_of_movers(&trial->view, &path, shot->radius)) break;
        }
        position = pair_add(position, step.travel);
        velocity = step.velocity;
        if (points) points[flown] = (ta_vec2){position.x, position.y};
    }
    shot->now = (shot_motion){{position.x, position.y}, {velocity.x, velocity.y}};
    return flown;
}

/* Does for one shot what the kernels do for a block: flies freely while it can meet nothing. */
static int coast(rehearsal *trial, int ticks, ta_vec2 *points) {
    const ta_world *world = trial->view.world;
    const loose_shot *shot = &trial->self.shot;
    const kind *rules = &world->state.kinds.items[shot->kind];
    if (steps_one_by_one(world, rules) || notes_need_watching(&trial->notes)) return 0;
    if (shot->last_tick - trial->view.tick < ticks)
        ticks = (int)(shot->last_tick - trial->view.tick);
    int flown = 0;
    for (float look = LONGEST_LOOK; flown < ticks;) {
        clear_run run = ta_look_closely(&trial->view, &trial->ahead, rules->def.mask, shot->now,
                                        shot->radius, look);
        if (run.ticks == 0 && look == SHORT_LOOK) break;
        look = run.is_cut_short || run.ticks == 0 ? SHORT_LOOK : LONGEST_LOOK;
        int wanted = run.ticks < ticks - flown ? run.ticks : ticks - flown;
        ta_vec2 *to = points ? points + flown : NULL;
        int coasted = rules->law.model == TA_ARCADE ? coast_by(trial, TA_ARCADE, wanted, to)
                                                    : coast_by(trial, TA_BALLISTIC, wanted, to);
        flown += coasted;
        if (coasted < wanted) break;
    }
    return flown;
}

int ta_rehearse(rehearsal *trial, int ticks, ta_vec2 *points) {
    flight *self = &trial->self;
    trial->events.count = 0;
    int flown = 0;
    while (flown < ticks && trial->events.count == 0 && self->state != TA_ENDED) {
        flown += coast(trial, ticks - flown, points ? points + flown : NULL);
        if (flown == ticks) break;
        self->suspect = ANY_COLLIDER;
        ta_step(self, &trial->view);
        if (self->out_of_memory) break;
        if (points) points[flown] = self->shot.now.position;
        trial->view.tick++;
        flown++;
    }
    return flown;
}
