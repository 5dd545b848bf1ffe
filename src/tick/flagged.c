/* Most shots that the kernels flag miss their one suspect, end on a plain disc, or leave the
 * bounds. Those are settled here, from the same pieces as ta_step but without the rest of its work.
 * Like the kernels, this is a row of short loops so that their square roots overlap. */
#include "step/event.h"
#include "step/look.h"
#include "tick/block.h"

/* A time that stands for "only the whole step can tell". */
#define UNSETTLED (-1.0)

typedef struct verdict {
    const flagged_shot *shot;
    double
        time; /* when it meets its suspect: NEVER if the kernel's free step stands, or UNSETTLED */
    const collider *disc; /* set, with what follows, if it faces one */
    arc path;
    vec offset; /* from the disc's centre to the shot's: at the start, and later at the meeting */
    vec closing;
    double level, graze;
    vec normal;
} verdict;

static inline bool ends_shots(const collider *body, const kind *rules) {
    return !body->sensor && response_to(rules, body) == TA_STOP && !rules->def.sticks;
}

/* Sets an arcade step against a disc, in the very terms that ta_step would. */
static inline void face_disc(const block_tick *work, const collider *body, verdict *found) {
    const block *shots = work->entry->shots;
    float dt = work->rules->law.dt;
    ta_vec2 velocity = get_motion(shots->groups, found->shot->lane).velocity;
    found->path.start = widen(found->shot->before.position);
    found->path.velocity = widen(velocity);
    probe disc = {radius_in(shots, found->shot->lane),
                  skin_at(found->path.start, widen((ta_vec2){velocity.x * dt, velocity.y * dt}))};
    found->disc = body;
    found->offset = sub(found->path.start, body->place);
    found->closing = sub(found->path.velocity, body->velocity);
    found->level = face_level(disc, body->form.radius);
    found->graze = GRAZE * disc.skin;
}

static double look_again(block_tick *work, flagged_shot *shot) {
    block *shots = work->entry->shots;
    clear_run run = ta_look_closely(&work->view, &work->ahead, work->rules->def.mask, shot->before,
                                    radius_in(shots, shot->lane), shot->look);
    shot->suspect = run.suspect;
    if (run.ticks > 0)
        set_alarm(shots, shot->lane, work->view.tick + run.ticks,
                  run.is_cut_short ? SHORT_LOOK : LONGEST_LOOK);
    return run.suspect == NO_COLLIDER ? NEVER : UNSETTLED;
}

/* Settles what needs no sweep. Lists the verdicts that face a disc, and returns how many. */
static int sort_out(block_tick *work, flagged_shot *shots, int flagged, verdict *verdicts,
                    verdict **at_discs) {
    const collider *colliders = scene_colliders(&work->view)->slots.items;
    const uint32_t mask = work->rules->def.mask;
    const bool arcade = work->rules->law.model == TA_ARCADE;
    int count = 0;
    verdict *found = verdicts;
    for (flagged_shot *shot = shots; shot < shots + flagged; shot++, found++) {
        found->shot = shot;
        found->disc = NULL;
        const collider *body = shot->suspect >= 0 ? &colliders[shot->suspect] : NULL;
        if (body && body->form.type == FORM_DISC && body->layers & mask) {
            found->time = UNSETTLED;
            if (!arcade) continue;
            face_disc(work, body, found);
            at_discs[count++] = found;
        } else if (shot->suspect == UNSEEN) {
            shot->suspect = ANY_COLLIDER;
            found->time = UNSETTLED;
        } else {
            found->time = shot->suspect == NO_COLLIDER ? NEVER : look_again(work, shot);
        }
    }
    return count;
}

static void meet_discs(verdict *const *at_discs, int count, double dt) {
    for (int i = 0; i < count; i++) {
        verdict *found = at_discs[i];
        vec offset = sub(found->offset, widen(found->disc->form.origin));
        if (dot(offset, offset) > found->level * found->level)
            found->time =
                line_meets_circle(offset, found->closing, found->level, 0, dt, found->graze);
    }
    for (int i = 0; i < count; i++) {
        verdict *found = at_discs[i];
        found->offset = sub(add_scaled(found->offset, found->closing, least(found->time, dt)),
                            widen(found->disc->form.origin));
        found->normal = unit(found->offset);
    }
}

/* For a shot that meets its suspect, or ends its free step outside the bounds. */
static inline void carry_out(block_tick *work, const verdict *found) {
    const flagged_shot *flagged = found->shot;
    const world_state *state = &work->view.world->state;
    event_list *events = &work->out->events;
    const shot_record *record = &work->entry->shots->records[flagged->lane];
    bool ends = found->time == NEVER || (found->disc && found->time != UNSETTLED &&
                                         ends_shots(found->disc, work->rules) && !record->notes);
    if (!ends || !array_make_room(&work->view.world->allocator, events)) {
        ta_step_lane(work, flagged->lane, flagged->before, flagged->suspect);
        return;
    }
    loose_shot shot = {.kind = work->entry->kind,
                       .id = {(uint32_t)(work->first_slot + flagged->lane), record->serial},
                       .user = record->user};
    ta_event *event = &events->items[events->count++];
    if (found->time == NEVER) {
        shot_motion now = get_motion(work->entry->shots->groups, flagged->lane);
        vec from = widen(flagged->before.position);
        double share = share_in_bounds(&state->rules.bounds, from, widen(now.position));
        describe_shot(event, TA_EVENT_OUT_OF_BOUNDS, TA_ENDED, &shot, &work->view,
                      state->rules.dt * share,
                      add_scaled(from, sub(widen(now.position), from), share), widen(now.velocity));
    } else {
        vec position = line_at(&found->path, found->time);
        describe_shot(event, TA_EVENT_HIT, TA_ENDED, &shot, &work->view, found->time, position,
                      found->path.velocity);
        describe_surface(event, (ta_collider_id){(uint32_t)flagged->suspect, found->disc->serial},
                         found->disc, position, found->normal,
                         dot(found->offset, found->normal) - found->disc->form.radius);
    }
    block_erase(work->entry, flagged->lane);
}

/* Steps the careful shots below a lane. */
static void catch_up(block_tick *work, const int32_t **careful, int lane) {
    for (; **careful < lane; ++*careful)
        ta_step_lane(work, **careful, get_motion(work->entry->shots->groups, **careful),
                     ANY_COLLIDER);
}

enum { AT_ONCE = 64 };

void ta_settle_flagged(block_tick *work, const uint64_t careful[BLOCK_WORDS]) {
    const world_state *state = &work->view.world->state;
    const shot_group *groups = work->entry->shots->groups;
    int32_t careful_lanes[BLOCK_SHOTS + 8];
    careful_lanes[is_empty_set(careful, BLOCK_WORDS)
                      ? 0
                      : list_bits(careful, BLOCK_WORDS, careful_lanes)] = BLOCK_SHOTS;
    const int32_t *next_careful = careful_lanes;

    for (int first = 0; first < work->kernel.flagged_count; first += AT_ONCE) {
        int flagged = work->kernel.flagged_count - first < AT_ONCE
                          ? work->kernel.flagged_count - first
                          : AT_ONCE;
        verdict verdicts[AT_ONCE];
        verdict *listed[AT_ONCE];
        meet_discs(listed, sort_out(work, work->kernel.flagged + first, flagged, verdicts, listed),
                   state->rules.dt);
        int count = 0;
        for (verdict *found = verdicts; found < verdicts + flagged; found++) {
            listed[count] = found;
            count += (found->time != NEVER) |
                     !is_within_bounds(state, get_motion(groups, found->shot->lane).position);
        }
        for (int i = 0; i < count; i++) {
            // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it cannot follow the sum above
            catch_up(work, &next_careful, listed[i]->shot->lane);
            carry_out(work, listed[i]);
        }
    }
    catch_up(work, &next_careful, BLOCK_SHOTS);
}
