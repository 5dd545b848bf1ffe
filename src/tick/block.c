#include "tick/block.h"
#include "step/glide.h"
#include <string.h>

/* Whether a shot will be just as it is now until the world is next edited. */
static bool can_park(const block_tick *work, const flight *self, shot_motion before) {
    const ta_world *world = work->view.world;
    const shot_motion *now = &self->shot.now;
    if (!is_zero(widen(now->velocity)) || !is_zero(widen(before.velocity)) ||
        !same_vector(now->position, before.position))
        return false;
    if (self->state == TA_STUCK) {
        const collider *body =
            find_collider(&world->state.colliders, self->notes->items[0].collider);
        return !body || body->moves.type == MOTION_NONE;
    }
    return self->state == TA_RESTING && !self->notes_changed && world->index.movers.count == 0 &&
           !needs_hooks(world, work->rules);
}

void ta_step_lane(block_tick *work, int lane, shot_motion before, int32_t suspect) {
    const ta_world *world = work->view.world;
    block *shots = work->entry->shots;
    task_output *out = work->out;
    int events_before = out->events.count;
    flight self = {.shot =
                       pool_read(&world->state.shots, work->first_slot + lane, world->state.tick),
                   .notes = &out->notes,
                   .events = &out->events,
                   .suspect = suspect};
    self.shot.now = before;
    out->notes.count = 0;
    if (shots->records[lane].notes) {
        self.state = ta_block_state(shots, lane);
        self.out_of_memory = !ta_block_read_notes(shots, lane, &world->allocator, &out->notes);
    }
    if (!self.out_of_memory) ta_step(&self, &work->view);
    if (!self.out_of_memory && self.state == TA_ENDED) {
        block_erase(work->entry, lane);
        return;
    }
    if (self.out_of_memory ||
        (self.notes_changed &&
         !ta_block_write_notes(shots, lane, &world->allocator, &out->notes))) {
        out->out_of_memory = true;
        out->events.count = events_before;
        self.shot.now = before;
        if (self.shot.last_tick == world->state.tick) shots->last_ticks[lane]++;
    } else if (world->backend != TA_BACKEND_REFERENCE && out->events.count == events_before &&
               can_park(work, &self, before)) {
        set_bit(shots->head.parked, lane);
    }
    set_motion(shots->groups, lane, self.shot.now);
    set_alarm(shots, lane, world->state.tick + 1, self.flew_freely ? SHORT_LOOK : LONGEST_LOOK);
    if (self.flew_freely && !self.out_of_memory) return;
    mark_start(shots, lane, before.position);
}

/* Marks the shots whose last tick this is, and notes when to look again. */
static void find_expiring(block *shots, int64_t tick, uint64_t expiring[BLOCK_WORDS]) {
    uint32_t soonest = UINT32_MAX;
    for (int word = 0; word < BLOCK_WORDS; word++) {
        for (uint64_t mortal = shots->head.mortal[word]; mortal;) {
            int bit = take_bit(&mortal);
            uint32_t left = shots->last_ticks[word * 64 + bit] - (uint32_t)tick;
            expiring[word] |= (uint64_t)(left == 0) << bit;
            if (left - 1 < soonest) soonest = left - 1;
        }
    }
    shots->head.next_expiry = soonest == UINT32_MAX ? IMMORTAL : tick + 1 + soonest;
}

static void run_kernels(block_tick *work, const kind *rules, const uint64_t careful[BLOCK_WORDS]) {
    const ta_world *world = work->view.world;
    const world_state *state = &world->state;
    block *shots = work->entry->shots;
    batch *kernel = &work->kernel;
    if (kernel->law != &rules->law)
        work->ahead =
            ta_outlook(&rules->law, kernel->cells, state->rules.bounds, state->alarms.mover_speed);
    kernel->law = &rules->law;
    kernel->mask = rules->def.mask;
    kernel->groups = shots->groups;
    kernel->alarms = &shots->alarms;
    kernel->radii = shots->head.has_radii ? shots->radii : NULL;
    kernel->wake_all = shots->head.alarms_epoch != state->alarms.epoch;
    shots->head.alarms_epoch = state->alarms.epoch;
    for (int word = 0; word < BLOCK_WORDS; word++) {
        kernel->held[word] = careful[word] | shots->head.parked[word];
        kernel->flying[word] = shots->head.alive[word] & ~kernel->held[word];
    }
    world->kernels->sift_batch(kernel);
    work->out->overreaching += kernel->overreaching;
    for (const flagged_shot *shot = kernel->flagged; shot < kernel->flagged + kernel->flagged_count;
         shot++) {
        PREFETCH(&shots->records[shot->lane]);
        if (shot->suspect < 0) continue;
        PREFETCH(&state->colliders.slots.items[shot->suspect]);
        PREFETCH(&state->colliders.slots.items[shot->suspect].form.origin);
    }
    world->kernels->fly_batch(kernel);
}

/* False if the shot needs the whole step. */
static bool try_glide(block_tick *work, const kind *rules, int lane) {
    const ta_world *world = work->view.world;
    block *shots = work->entry->shots;
    const note *ground = block_sole_ground(shots, lane);
    if (!ground) return false;
    shot_motion before = get_motion(shots->groups, lane);
    float radius = radius_in(shots, lane);
    if (work->kernel.wake_all || shots->alarms.looks[lane] != GLIDING ||
        shots->alarms.ticks[lane] == work->kernel.tick) {
        if (!ta_glide_is_clear(&work->view, rules, ground, before, radius)) return false;
        set_alarm(shots, lane, world->state.tick + GLIDE_TICKS, GLIDING);
    }
    shot_motion now = before;
    if (!ta_glide(&work->view, rules, ground, &now, radius) ||
        !is_within_bounds(&world->state, now.position))
        return false;
    if (world->index.movers.count == 0 && same_vector(now.position, before.position) &&
        is_zero(widen(now.velocity)))
        return false; /* to be parked */
    set_motion(shots->groups, lane, now);
    mark_start(shots, lane, before.position);
    return true;
}

/* Takes the shots that only glide out of `careful`. */
static void glide_block(block_tick *work, const kind *rules, uint64_t careful[BLOCK_WORDS],
                        const uint64_t expiring[BLOCK_WORDS]) {
    for (int word = 0; word < BLOCK_WORDS; word++) {
        for (uint64_t left = careful[word] & ~expiring[word]; left;) {
            int lane = word * 64 + take_bit(&left);
            if (try_glide(work, rules, lane)) clear_bit(careful, lane);
        }
    }
}

void ta_tick_block(block_tick *work) {
    const ta_world *world = work->view.world;
    const kind *rules = work->rules = &world->state.kinds.items[work->entry->kind];
    block *shots = work->entry->shots;
    block_head *head = &shots->head;
    if (head->parked_at_edit != world->edits) memset(head->parked, 0, sizeof head->parked);
    head->parked_at_edit = world->edits;
    memset(head->traced, 0, sizeof head->traced);

    uint64_t expiring[BLOCK_WORDS] = {0};
    if (head->next_expiry <= world->state.tick) find_expiring(shots, world->state.tick, expiring);
    bool one_by_one = steps_one_by_one(world, rules);
    const uint64_t *watched = one_by_one ? head->alive : head->watched;
    uint64_t careful[BLOCK_WORDS];
    for (int word = 0; word < BLOCK_WORDS; word++)
        careful[word] = expiring[word] | (watched[word] & ~head->parked[word]);
    run_kernels(work, rules, careful);
    if (!one_by_one) glide_block(work, rules, careful, expiring);
    ta_settle_flagged(work, careful);
    if (work->out->out_of_memory && head->next_expiry > world->state.tick)
        head->next_expiry = world->state.tick;
}
