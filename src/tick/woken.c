/* Settles the woken shots, which the kernels have already flown freely. For most that stands. Of
 * the flagged rest, most miss their one suspect, end on a plain disc, or leave the bounds. Those
 * are seen to here, from the same pieces as ta_step but without the rest of its work. */
#include "step/event.h"
#include "step/look.h"
#include "tick/block.h"

static const collider NO_BODY = {.form.type = FORM_PLANE};

static inline const collider *body_of(const tick_work *work, int32_t suspect) {
    return suspect >= 0 ? &work->colliders[suspect] : &NO_BODY;
}

static inline shot_motion motion_in(const tick_work *work, int slot) {
    return get_motion(entry_of(work, slot)->shots->groups, lane_of(slot));
}

/* Inlined by force, or GCC drops it as having no effect. */
ALWAYS_INLINE void fetch_flagged(const tick_work *work) {
    for (int k = 0; k < work->sifted.flagged_count; k++) {
        int i = work->sifted.flagged[k];
        int slot = work->awake.slot[i];
        const collider *body = body_of(work, suspect_of(&work->sifted, i));
        PREFETCH(&entry_of(work, slot)->shots->records[lane_of(slot)]);
        PREFETCH(body);
        PREFETCH(&body->form.origin);
    }
}

static void reset_alarms(const tick_work *work) {
    const block_entry *entries = work->blocks;
    for (int i = 0, count = work->awake.count; i < count; i++) {
        unsigned slot = (unsigned)work->awake.slot[i];
        entries[slot / BLOCK_SHOTS].shots->alarms[slot % BLOCK_SHOTS] =
            (uint8_t)work->sifted.alarms[i];
    }
}

static inline bool is_trial(const tick_work *work, const collider *body) {
    return (body->form.type == FORM_DISC) & ((body->layers & work->sifted.mask) != 0);
}

/* Writes a trial for every shot and keeps those that face a disc, which spares a branch. */
static void try_discs(const tick_work *work, const int32_t *flagged, int count,
                      disc_trials *trials) {
    const ta_world *world = work->view.world;
    int k = 0;
    for (const int32_t *i = flagged; i < flagged + count; i++) {
        const collider *body = body_of(work, suspect_of(&work->sifted, *i));
        SET_PAIR(trials->start, k, woken_motion(&work->awake, *i).position);
        SET_PAIR(trials->velocity, k, motion_in(work, work->awake.slot[*i]).velocity);
        trials->radius[k] = work->awake.radius[*i];
        SET_PAIR(trials->disc_place, k, body->place);
        SET_PAIR(trials->disc_velocity, k, body->velocity);
        SET_PAIR(trials->disc_origin, k, body->form.origin);
        trials->disc_radius[k] = body->form.radius;
        k += is_trial(work, body);
    }
    world->kernels->meet_discs(world->state.rules.dt, world->state.rules.tick_hz, trials, k);
}

/* Ends a shot, and starts its event. Null, with the shot unchanged, if memory ran out. */
ALWAYS_INLINE ta_event *end_shot(tick_work *work, int slot, ta_event_type type, float fraction,
                                 shot_motion then) {
    event_list *events = &work->out->events;
    if (!array_make_room(&work->view.world->allocator, events)) return NULL;
    block_entry *entry = entry_of(work, slot);
    const shot_record *record = &entry->shots->records[lane_of(slot)];
    loose_shot shot = {
        .kind = entry->kind, .id = {(uint32_t)slot, record->serial}, .user = record->user};
    block_erase(entry, lane_of(slot));
    ta_event *event = &events->items[events->count++];
    describe_shot(event, type, TA_ENDED, &shot, &work->view, fraction, then);
    return event;
}

/* Each of the next two is false if the shot needs the whole step after all. */
static inline bool end_on_disc(tick_work *work, int slot, int32_t suspect,
                               const disc_trials *trials, int k) {
    const collider *disc = body_of(work, suspect);
    if (disc->sensor || response_to(work->rules, disc) != TA_STOP || work->rules->def.sticks ||
        entry_of(work, slot)->shots->records[lane_of(slot)].notes)
        return false;
    ta_event *event =
        end_shot(work, slot, TA_EVENT_HIT, trials->fraction[k],
                 (shot_motion){PAIR_AT(trials->position, k), PAIR_AT(trials->velocity, k)});
    if (!event) return false;
    describe_surface(event, (ta_collider_id){(uint32_t)suspect, disc->serial}, disc,
                     (ta_vec2)PAIR_AT(trials->point, k), (ta_vec2)PAIR_AT(trials->normal, k));
    return true;
}

static bool keep_free_step(tick_work *work, int slot, vec from) {
    const world_state *state = &work->view.world->state;
    shot_motion now = motion_in(work, slot);
    if (is_within_bounds(state, now.position)) return true;
    double share = share_in_bounds(&state->rules.bounds, from, widen(now.position));
    now.position = narrow(add_scaled(from, sub(widen(now.position), from), share));
    return end_shot(work, slot, TA_EVENT_OUT_OF_BOUNDS,
                    tick_fraction(state->rules.dt * share, state->rules.tick_hz), now);
}

/* Looks at the true shapes, where the kernel saw only circles round them. Gives a new suspect. */
static int32_t look_again(tick_work *work, int i) {
    const woken *awake = &work->awake;
    clear_run run =
        ta_look_closely(&work->view, &work->sifted.view, work->sifted.mask, woken_motion(awake, i),
                        awake->radius[i], awake->alarm[i] & LOOK_NEAR ? SHORT_LOOK : LONGEST_LOOK);
    if (run.ticks > 0)
        entry_of(work, awake->slot[i])->shots->alarms[lane_of(awake->slot[i])] =
            alarm_at(work->view.tick + run.ticks, run.is_cut_short ? LOOK_NEAR : LOOK_FAR);
    return run.suspect;
}

/* `i` is the shot's place among the woken. `tried` counts the trials that have been used. */
static inline void settle(tick_work *work, int i, const disc_trials *trials, int *tried) {
    int slot = work->awake.slot[i];
    int32_t suspect = suspect_of(&work->sifted, i);
    const collider *body = body_of(work, suspect);
    if (is_trial(work, body)) {
        int k = (*tried)++;
        if (trials && trials->fraction[k] == NEVER)
            suspect = NO_COLLIDER;
        else if (trials && trials->fraction[k] != UNSETTLED &&
                 end_on_disc(work, slot, suspect, trials, k))
            return;
    } else if (suspect != NO_COLLIDER) {
        suspect = look_again(work, i);
    }
    shot_motion before = woken_motion(&work->awake, i);
    if (suspect != NO_COLLIDER || !keep_free_step(work, slot, widen(before.position)))
        ta_step_slot(work, slot, before, suspect);
}

static inline const int32_t *step_careful_below(tick_work *work, const int32_t *careful, int slot) {
    for (; *careful < slot; careful++)
        ta_step_slot(work, *careful, motion_in(work, *careful), ANY_COLLIDER);
    return careful;
}

void ta_settle_woken(tick_work *work, const int32_t *careful) {
    const sieve *sifted = &work->sifted;
    if (work->awake.count > 0) {
        work->view.world->kernels->sift(&work->sifted, &work->awake);
        fetch_flagged(work);
        reset_alarms(work);
        disc_trials room;
        disc_trials *trials = work->rules->law.model == TA_ARCADE ? &room : NULL;
        for (int first = 0; first < sifted->flagged_count; first += DISC_TRIALS) {
            const int32_t *flagged = sifted->flagged + first;
            int left = sifted->flagged_count - first;
            int count = left < DISC_TRIALS ? left : DISC_TRIALS;
            if (trials) try_discs(work, flagged, count, trials);
            for (int k = 0, tried = 0; k < count; k++) {
                careful = step_careful_below(work, careful, work->awake.slot[flagged[k]]);
                settle(work, flagged[k], trials, &tried);
            }
        }
        work->awake.count = 0;
    }
    step_careful_below(work, careful, NO_SLOT);
}
