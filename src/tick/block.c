#include "math/lanes/baseline.h"

#include "step/glide.h"
#include "tick/block.h"
#include <string.h>

_Static_assert(LONGEST_LOOK *ERRANDS <= UINT8_MAX && GLIDE_TICKS * ERRANDS <= UINT8_MAX,
               "an alarm must ring before its tick wraps round");

/* Whether a shot will be just as it is now until the world is next edited. */
static bool can_park(const tick_work *work, const flight *self, shot_motion before) {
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

void ta_step_slot(tick_work *work, int slot, shot_motion before, int32_t suspect) {
    const ta_world *world = work->view.world;
    block *shots = entry_of(work, slot)->shots;
    int lane = lane_of(slot);
    task_output *out = work->out;
    int events_before = out->events.count;
    flight self = {.shot = pool_read(&world->state.shots, slot, world->state.tick),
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
        block_erase(entry_of(work, slot), lane);
        return;
    }
    if (self.out_of_memory ||
        (self.notes_changed &&
         !ta_block_write_notes(shots, lane, &world->allocator, &out->notes))) {
        out->out_of_memory = true;
        out->events.count = events_before;
        self.shot.now = before;
        if (self.shot.last_tick == world->state.tick)
            set_last_tick(shots, lane, world->state.tick + 1);
    } else if (world->backend != TA_BACKEND_REFERENCE && out->events.count == events_before &&
               can_park(work, &self, before)) {
        set_bit(shots->head.parked, lane);
    }
    set_motion(shots->groups, lane, self.shot.now);
    shots->alarms[lane] = alarm_at(world->state.tick + 1, self.flew_freely ? LOOK_NEAR : LOOK_FAR);
    if (self.flew_freely && !self.out_of_memory) return;
    mark_start(shots, lane, before.position);
}

static void find_expiring(const block *shots, int64_t tick, uint64_t expiring[BLOCK_WORDS]) {
    for (int word = 0; word < BLOCK_WORDS; word++) {
        uint64_t likely =
            shots->head.mortal[word] &
            bytes_equal(shots->last_tick_bytes + (size_t)word * 64, UINT8_MAX, (uint8_t)tick);
        while (likely) {
            int lane = word * 64 + take_bit(&likely);
            if (shots->last_ticks[lane] == (uint32_t)tick) set_bit(expiring, lane);
        }
    }
}

static void take_up_kind(tick_work *work, const kind *rules) {
    const world_state *state = &work->view.world->state;
    ta_settle_woken(work, &(int32_t){NO_SLOT});
    work->rules = rules;
    work->sifted.mask = rules->def.mask;
    work->sifted.view =
        ta_outlook(&rules->law, work->sifted.cells, state->rules.bounds, state->alarms.mover_speed);
}

/* False if the shot needs the whole step. */
static bool try_glide(tick_work *work, block *shots, int lane, const batch *flown) {
    const ta_world *world = work->view.world;
    const kind *rules = work->rules;
    const note *ground = block_sole_ground(shots, lane);
    if (!ground) return false;
    shot_motion before = get_motion(shots->groups, lane);
    float radius = radius_in(shots, lane);
    if (flown->wake_all || (shots->alarms[lane] & ERRAND_BITS) != END_GLIDE ||
        shots->alarms[lane] == alarm_at(flown->tick, END_GLIDE)) {
        if (!ta_glide_is_clear(&work->view, rules, ground, before, radius)) return false;
        shots->alarms[lane] = alarm_at(world->state.tick + GLIDE_TICKS, END_GLIDE);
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
static void glide_block(tick_work *work, block *shots, const batch *flown,
                        uint64_t careful[BLOCK_WORDS], const uint64_t expiring[BLOCK_WORDS]) {
    for (int word = 0; word < BLOCK_WORDS; word++) {
        for (uint64_t left = careful[word] & ~expiring[word]; left;) {
            int lane = word * 64 + take_bit(&left);
            if (try_glide(work, shots, lane, flown)) clear_bit(careful, lane);
        }
    }
}

void ta_tick_block(tick_work *work, int number, const block *coming) {
    const ta_world *world = work->view.world;
    const block_entry *entry = &world->state.shots.blocks.items[number];
    const kind *rules = &world->state.kinds.items[entry->kind];
    if (rules != work->rules) take_up_kind(work, rules);
    block *shots = entry->shots;
    block_head *head = &shots->head;
    if (head->parked_at_edit != world->edits) memset(head->parked, 0, sizeof head->parked);
    head->parked_at_edit = world->edits;
    memset(head->traced, 0, sizeof head->traced);

    uint64_t expiring[BLOCK_WORDS] = {0};
    if (!is_empty_set(head->mortal, BLOCK_WORDS)) find_expiring(shots, world->state.tick, expiring);
    bool one_by_one = steps_one_by_one(world, rules);
    const uint64_t *watched = one_by_one ? head->alive : head->watched;
    batch flown;
    flown.law = &rules->law;
    flown.first_slot = number * BLOCK_SHOTS;
    flown.tick = world->state.tick;
    flown.wake_all = head->alarms_epoch != world->state.alarms.epoch;
    flown.groups = shots->groups;
    flown.coming = coming->groups;
    flown.alarms = shots->alarms;
    flown.radii = head->has_radii ? shots->radii : NULL;
    head->alarms_epoch = world->state.alarms.epoch;
    uint64_t careful[BLOCK_WORDS];
    for (int word = 0; word < BLOCK_WORDS; word++) {
        careful[word] = expiring[word] | (watched[word] & ~head->parked[word]);
        flown.held[word] = careful[word] | head->parked[word];
        flown.flying[word] = head->alive[word] & ~flown.held[word];
    }
    world->kernels->fly_batch(&flown, &work->awake);
    if (is_empty_set(careful, BLOCK_WORDS)) {
        if (work->awake.count >= ENOUGH_WOKEN) ta_settle_woken(work, &(int32_t){NO_SLOT});
        return;
    }
    if (!one_by_one) glide_block(work, shots, &flown, careful, expiring);
    int32_t slots[BLOCK_SHOTS + 8];
    int count = list_bits(careful, BLOCK_WORDS, slots);
    for (int i = 0; i < count; i++) slots[i] += flown.first_slot;
    slots[count] = NO_SLOT;
    ta_settle_woken(work, slots);
}
