#include "math/lanes/scalar.h"

#include "flight/models.h"
#include "math/float_mode.h"
#include "predict/rehearsal.h"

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
    return TA_OK;
}

void ta_rehearsal_end(rehearsal *trial) {
    array_free(&trial->view.world->allocator, &trial->notes);
    array_free(&trial->view.world->allocator, &trial->events);
}

/* Does for one shot what the kernels do for a block: takes free steps while they meet nothing. */
ALWAYS_INLINE int coast_by(rehearsal *trial, ta_model model, int ticks, ta_vec2 *points) {
    const ta_world *world = trial->view.world;
    loose_shot *shot = &trial->self.shot;
    const flight_law law = world->state.kinds.items[shot->kind].law;
    const ta_box_shape bounds = world->state.rules.bounds;
    vec_lanes position = {shot->now.position.x, shot->now.position.y};
    vec_lanes velocity = {shot->now.velocity.x, shot->now.velocity.y};
    if (shot->last_tick - trial->view.tick < ticks)
        ticks = (int)(shot->last_tick - trial->view.tick);
    int flown = 0;
    for (; flown < ticks; flown++, trial->view.tick++) {
        free_step step = model_step(model, &law, velocity);
        vec_lanes end = pair_add(position, step.travel);
        if (step.stiff || end.x < bounds.min.x || end.x > bounds.max.x || end.y < bounds.min.y ||
            end.y > bounds.max.y)
            break;
        vec middle = {position.x + step.travel.x / 2, position.y + step.travel.y / 2};
        double reach = step_reach(model, &law, &step) + shot->radius;
        if (!grid_is_clear(&world->index.cells, middle, reach)) break;
        if (scene_has_unindexed_movers(&trial->view) &&
            !ta_scene_is_clear_of_movers(&trial->view, middle, reach,
                                         (vec){velocity.x, velocity.y}))
            break;
        position = end;
        velocity = step.velocity;
        if (points) points[flown] = (ta_vec2){end.x, end.y};
    }
    shot->now = (shot_motion){{position.x, position.y}, {velocity.x, velocity.y}};
    return flown;
}

static int coast(rehearsal *trial, int ticks, ta_vec2 *points) {
    const ta_world *world = trial->view.world;
    const kind *rules = &world->state.kinds.items[trial->self.shot.kind];
    if (world->backend == TA_BACKEND_REFERENCE || needs_hooks(world, rules) ||
        notes_need_watching(&trial->notes))
        return 0;
    return rules->law.model == TA_ARCADE ? coast_by(trial, TA_ARCADE, ticks, points)
                                         : coast_by(trial, TA_BALLISTIC, ticks, points);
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
