/* The world's tick: each block goes through the kernel, then its flagged shots through ta_step. */
#include "math/float_mode.h"
#include "step/glide.h"
#include "step/look.h"
#include "step/shortcut.h"
#include "step/step.h"
#include <string.h>

/* Fewer shots than this are not worth waking a thread for. */
enum { SHOTS_PER_TASK = 8192 };

typedef struct block_tick {
    block_entry *entry;
    int first_slot;
    scene view;
    task_output *out;
    outlook ahead;
    batch kernel;
} block_tick;

/* Whether a shot will be just as it is now until the world is next edited. */
static bool can_park(const block_tick *work, const flight *self, shot_motion before) {
    const ta_world *world = work->view.world;
    const shot_motion *now = &self->shot.now;
    if (now->velocity.x != 0 || now->velocity.y != 0 || before.velocity.x != 0 ||
        before.velocity.y != 0)
        return false;
    if (now->position.x != before.position.x || now->position.y != before.position.y) return false;
    if (self->state == TA_STUCK) {
        const collider *body =
            find_collider(&world->state.colliders, self->notes->items[0].collider);
        return !body || body->moves.type == MOTION_NONE;
    }
    return self->state == TA_RESTING && !self->notes_changed && world->index.movers.count == 0 &&
           !needs_hooks(world, &world->state.kinds.items[self->shot.kind]);
}

/* If memory runs out, the shot is left as it was `before` and its events are taken back. */
static void step_shot(block_tick *work, int lane, shot_motion before, int32_t suspect) {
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

static arc arcade_path(const block_tick *work, const flagged_shot *shot) {
    vec velocity = widen(get_motion(work->entry->shots->groups, shot->lane).velocity);
    return (arc){widen(shot->before.position), velocity, {0, 0}, work->view.world->state.rules.dt};
}

/* When a flagged shot meets its suspect: NEVER if the kernel's free step stands, or UNSETTLED. */
static double meet_suspect(block_tick *work, const kind *rules, flagged_shot *shot) {
    if (shot->suspect == NO_COLLIDER) return NEVER;
    block *shots = work->entry->shots;
    float radius = radius_in(shots, shot->lane);
    const collider *body =
        shot->suspect >= 0 ? &scene_colliders(&work->view)->slots.items[shot->suspect] : NULL;
    if (body && body->form.type == FORM_DISC) {
        arc path = arcade_path(work, shot);
        return rules->law.model == TA_ARCADE ? meet_disc(body, rules, &path, radius) : UNSETTLED;
    }
    if (shot->suspect == UNSEEN) return UNSETTLED;
    clear_run run = ta_look_closely(&work->view, &work->ahead, rules->def.mask, shot->before,
                                    radius, shot->look);

    shot->suspect = run.suspect;
    if (run.ticks > 0)
        set_alarm(shots, shot->lane, work->view.tick + run.ticks,
                  run.is_cut_short ? SHORT_LOOK : LONGEST_LOOK);
    return run.suspect == NO_COLLIDER ? NEVER : UNSETTLED;
}

/* For a shot that meets its suspect at `time`, or ends its free step outside the bounds. */
static void settle_flagged(block_tick *work, const kind *rules, const flagged_shot *flagged,
                           double time) {
    const world_state *state = &work->view.world->state;
    event_list *events = &work->out->events;
    const collider *body =
        time == NEVER || time == UNSETTLED ? NULL : &state->colliders.slots.items[flagged->suspect];
    bool ends = time == NEVER || (body && ends_shots(body, rules) &&
                                  !work->entry->shots->records[flagged->lane].notes);
    if (!ends || !array_make_room(&work->view.world->allocator, events)) {
        step_shot(work, flagged->lane, flagged->before,
                  flagged->suspect < NO_COLLIDER ? ANY_COLLIDER : flagged->suspect);
        return;
    }
    loose_shot shot = pool_read(&state->shots, work->first_slot + flagged->lane, state->tick);
    arc path = arcade_path(work, flagged);
    ta_event *event = &events->items[events->count++];
    if (body)
        describe_disc_hit(event, &work->view, &shot, body, &path, time);
    else
        describe_leaving(event, &work->view, &shot, flagged->before.position);
    block_erase(work->entry, flagged->lane);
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

/* Flies the flagged shots and the careful ones, in lane order. */
static void finish_block(block_tick *work, const kind *rules, const uint64_t careful[BLOCK_WORDS]) {
    flagged_shot *flagged = work->kernel.flagged;
    const shot_group *groups = work->entry->shots->groups;
    double times[BLOCK_SHOTS];
    for (int i = 0; i < work->kernel.flagged_count; i++)
        times[i] = meet_suspect(work, rules, &flagged[i]);
    int unsettled[BLOCK_SHOTS];
    int count = 0;
    for (int i = 0; i < work->kernel.flagged_count; i++) {
        unsettled[count] = i;
        count +=
            (times[i] != NEVER) | !is_within_bounds(&work->view.world->state,
                                                    get_motion(groups, flagged[i].lane).position);
    }
    int32_t lanes[BLOCK_SHOTS + 8];
    int careful_count =
        is_empty_set(careful, BLOCK_WORDS) ? 0 : list_bits(careful, BLOCK_WORDS, lanes);
    for (int i = 0, j = 0; i < count || j < careful_count;) {
        if (j < careful_count && (i == count || lanes[j] < flagged[unsettled[i]].lane)) {
            step_shot(work, lanes[j], get_motion(groups, lanes[j]), ANY_COLLIDER);
            j++;
        } else {
            settle_flagged(work, rules, &flagged[unsettled[i]], times[unsettled[i]]);
            i++;
        }
    }
}

static void tick_block(block_tick *work) {
    const ta_world *world = work->view.world;
    const kind *rules = &world->state.kinds.items[work->entry->kind];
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
    finish_block(work, rules, careful);
    if (work->out->out_of_memory && head->next_expiry > world->state.tick)
        head->next_expiry = world->state.tick;
}

typedef struct tick_job {
    ta_world *world;
    int tasks;
} tick_job;

static void run_task(void *context, int index) {
    const tick_job *job = context;
    ta_world *world = job->world;
    const shot_pool *pool = &world->state.shots;
    block_tick work;
    scene_start(&work.view, world);
    work.out = &world->outputs[index];
    work.out->overreaching = 0;
    work.out->out_of_memory = false;
    work.kernel.cells = &world->index.cells;
    work.kernel.view = &work.ahead;
    work.kernel.law = NULL;
    work.kernel.tick = (uint8_t)world->state.tick;
    int end = (int)((int64_t)pool->blocks.count * (index + 1) / job->tasks);
    for (int number = (int)((int64_t)pool->blocks.count * index / job->tasks); number < end;
         number++) {
        work.entry = &pool->blocks.items[number];
        work.first_slot = number * BLOCK_SHOTS;
        work.kernel.coming =
            pool->blocks.items[number + 1 < end ? number + 1 : number].shots->groups;
        if (work.entry->count > 0) tick_block(&work);
    }
}

static int count_tasks(const ta_world *world) {
    int tasks = world->tasks.run ? world->state.shots.count / SHOTS_PER_TASK : 1;
    return tasks < 1 ? 1 : tasks > MOST_TASKS ? MOST_TASKS : tasks;
}

/* Appends the other tasks' events to the first's. If memory runs out they stay where they are. */
static bool gather_events(ta_world *world) {
    event_list *all = &world->outputs[0].events;
    int64_t total = 0;
    for (int i = 0; i < world->ungathered_tasks; i++) total += world->outputs[i].events.count;
    if (!array_reserve(&world->allocator, all, total)) return false;
    for (int i = 1; i < world->ungathered_tasks && total > all->count; i++) {
        event_list *more = &world->outputs[i].events;
        ta_copy_items(all->items + all->count, more->items, more->count, sizeof *more->items);
        all->count += more->count;
        more->count = 0;
    }
    world->ungathered_tasks = 0;
    return true;
}

static void recount_shots(world_state *state) {
    state->shots.count = 0;
    for (int number = 0; number < state->shots.blocks.count; number++) {
        state->shots.count += state->shots.blocks.items[number].count;
        note_room(state, number);
    }
}

ta_events ta_tick(ta_world *world) {
    if (!world) return (ta_events){TA_ERROR_NULL, 0, NULL};
    if (!rounds_to_nearest()) return (ta_events){TA_ERROR_FLOAT_MODE, 0, NULL};
    event_list *events = &world->outputs[0].events;
    if (world->ungathered_tasks == 0)
        events->count = 0;
    else if (!gather_events(world))
        return (ta_events){TA_ERROR_NO_MEMORY, 0, NULL};

    tick_job job = {world, count_tasks(world)};
    if (job.tasks > 1)
        world->tasks.run(world->tasks.context, run_task, &job, job.tasks);
    else
        run_task(&job, 0);

    ta_status status = TA_OK;
    int overreaching = 0;
    for (int i = 0; i < job.tasks; i++) {
        overreaching += world->outputs[i].overreaching;
        if (world->outputs[i].out_of_memory) status = TA_ERROR_NO_MEMORY;
    }
    recount_shots(&world->state);
    world->state.tick++;
    ta_index_advance(world, overreaching);
    world->ungathered_tasks = job.tasks;
    if (!gather_events(world)) return (ta_events){TA_ERROR_NO_MEMORY, 0, NULL};
    return (ta_events){status, events->count, events->items};
}
