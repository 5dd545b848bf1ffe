/* The public calls that launch, change and look up shots. */
#include "base/check.h"
#include "world/world.h"

ALWAYS_INLINE ta_status prepare_shot(const world_state *state, const ta_shot_def *def,
                                     loose_shot *shot) {
    *shot = (loose_shot){{def->position, def->velocity}, 0, def->kind, {0, 0}, def->user, IMMORTAL};
    if (!is_ordinary(def->position, TA_MAX_COORDINATE) ||
        !is_ordinary(def->velocity, TA_MAX_SPEED)) {
        if (!is_position(def->position)) return TA_ERROR_POSITION;
        if (!is_velocity(def->velocity)) return TA_ERROR_VELOCITY;
        shot->now = (shot_motion){tidy2(def->position), tidy2(def->velocity)};
    }
    if (def->owner.serial && !find_collider(&state->colliders, def->owner))
        return TA_ERROR_STALE_COLLIDER;
    if (!(size_bits(def->radius) | size_bits(def->lifetime))) return TA_OK;
    if (!is_radius(def->radius)) return TA_ERROR_RADIUS;
    shot->radius = tidy(def->radius);
    if (fabsf(def->lifetime) < FLT_MIN) return TA_OK;
    double ticks = (double)def->lifetime * state->rules.tick_hz;
    if (!(ticks >= 0 && ticks <= 0x1p31)) return TA_ERROR_LIFETIME;
    shot->last_tick = state->tick + (int64_t)most(ticks + 0.5, 1) - 1;
    return TA_OK;
}

ta_status ta_prepare_shot(const world_state *state, const ta_shot_def *def, loose_shot *shot) {
    return def->kind < (ta_kind)state->kinds.count ? prepare_shot(state, def, shot) : TA_ERROR_KIND;
}

note ta_owner_note(const collider_set *set, ta_collider_id owner) {
    return (note){.type = NOTE_WITHIN, .collider = owner, .user = find_collider(set, owner)->user};
}

/* The lowest block of a kind with room, or else the lowest empty one. -1 if memory ran out. */
static int find_open_block(ta_world *world, ta_kind number) {
    shot_pool *pool = &world->state.shots;
    int *open = &world->state.kinds.items[number].first_open;
    for (; *open < pool->blocks.count; ++*open) {
        const block_entry *entry = &pool->blocks.items[*open];
        if (entry->kind == number && entry->count > 0 && entry->count < BLOCK_SHOTS) return *open;
    }
    while (pool->first_empty < pool->blocks.count &&
           pool->blocks.items[pool->first_empty].count > 0)
        pool->first_empty++;
    if (!ta_pool_grow(pool, &world->allocator, pool->first_empty + 1)) return -1;
    *open = pool->first_empty;
    pool->blocks.items[*open].kind = number;
    return *open;
}

static void erase_shot(world_state *state, int slot) {
    block_erase(&state->shots.blocks.items[slot / BLOCK_SHOTS], slot % BLOCK_SHOTS);
    state->shots.count--;
    note_room(state, slot / BLOCK_SHOTS);
}

static ta_status note_owner(ta_world *world, block *shots, int lane, ta_collider_id owner) {
    note leaving = ta_owner_note(&world->state.colliders, owner);
    return ta_block_write_notes(shots, lane, &world->allocator, &(note_list){&leaving, 1, 1, true})
               ? TA_OK
               : TA_ERROR_NO_MEMORY;
}

/* Launches shots while they are of one kind and its lowest block has room, counting in `*done`. */
static ta_status launch_run(ta_world *world, const ta_shot_def *defs, int count, ta_shot_id *ids,
                            int *done) {
    world_state *state = &world->state;
    ta_kind number = defs[*done].kind;
    if (number >= (ta_kind)state->kinds.count) return TA_ERROR_KIND;
    int open = find_open_block(world, number);
    if (open < 0) return TA_ERROR_NO_MEMORY;
    block_entry *entry = &state->shots.blocks.items[open];
    const uint64_t *alive = entry->shots->head.alive;
    unsigned words_with_room = 0;
    for (int word = 0; word < BLOCK_WORDS; word++)
        words_with_room |= (unsigned)(alive[word] != UINT64_MAX) << word;

    ta_status status = TA_OK;
    uint32_t serial = state->shots.last_serial;
    int at = *done;
    for (; words_with_room && at < count && defs[at].kind == number && status == TA_OK; at++) {
        loose_shot shot;
        status = prepare_shot(state, &defs[at], &shot);
        if (status != TA_OK) break;
        int word = lowest_bit(words_with_room);
        uint64_t vacant = ~alive[word];
        int lane = word * 64 + take_bit(&vacant);
        words_with_room ^= (unsigned)!vacant << word;
        serial = serial_after(serial);
        shot.id = (ta_shot_id){(uint32_t)(open * BLOCK_SHOTS + lane), serial};
        block_insert(entry, lane, &shot, state->tick);
        if (ids) ids[at] = shot.id;
        if (defs[at].owner.serial) status = note_owner(world, entry->shots, lane, defs[at].owner);
    }
    state->shots.last_serial = serial;
    state->shots.count += at - *done;
    *done = at;
    return status;
}

static void undo_launches_after(world_state *state, uint32_t serial) {
    uint32_t launched = state->shots.last_serial - serial;
    for (int slot = 0; launched && (slot = ta_pool_next(&state->shots, slot)) >= 0; slot++)
        if (pool_read(&state->shots, slot, state->tick).id.serial - serial - 1 < launched)
            erase_shot(state, slot);
    state->shots.last_serial = serial;
}

ta_status ta_launch_many(ta_world *world, const ta_shot_def *shots, int count, ta_shot_id *ids) {
    if (count < 0) return TA_ERROR_COUNT;
    if (!world || (count > 0 && !shots)) return TA_ERROR_NULL;
    world_state *state = &world->state;
    if (count > state->rules.max_shots - state->shots.count) return TA_ERROR_SHOTS_FULL;
    uint32_t serial = state->shots.last_serial;
    ta_status status = TA_OK;
    for (int done = 0; done < count && status == TA_OK;)
        status = launch_run(world, shots, count, ids, &done);
    if (status != TA_OK) undo_launches_after(state, serial);
    return status;
}

ta_status ta_launch(ta_world *world, const ta_shot_def *shot, ta_shot_id *id) {
    return ta_launch_many(world, shot, 1, id);
}

static ta_status look_up(const ta_world *world, ta_shot_id id, block **shots) {
    if (!world) return TA_ERROR_NULL;
    const shot_pool *pool = &world->state.shots;
    if (id.slot / BLOCK_SHOTS >= (uint32_t)pool->blocks.count) return TA_ERROR_STALE_SHOT;
    *shots = pool->blocks.items[id.slot / BLOCK_SHOTS].shots;
    int lane = (int)(id.slot % BLOCK_SHOTS);
    return has_bit((*shots)->head.alive, lane) && (*shots)->records[lane].serial == id.serial
               ? TA_OK
               : TA_ERROR_STALE_SHOT;
}

ta_status ta_remove_shot(ta_world *world, ta_shot_id id) {
    block *shots;
    TRY(look_up(world, id, &shots));
    erase_shot(&world->state, (int)id.slot);
    return TA_OK;
}

ta_status ta_set_shot_velocity(ta_world *world, ta_shot_id id, ta_vec2 velocity) {
    block *shots;
    TRY(look_up(world, id, &shots));
    if (!is_velocity(velocity)) return TA_ERROR_VELOCITY;
    int lane = (int)(id.slot % BLOCK_SHOTS);
    mark_start(shots, lane, ta_came_from(&world->state, (int)id.slot));
    clear_bit(shots->head.parked, lane);
    shots->alarms[lane] = alarm_at(world->state.tick, LOOK_FAR);
    if (ta_block_state(shots, lane) == TA_STUCK) ta_block_drop_first_note(shots, lane);
    set_motion(shots->groups, lane,
               (shot_motion){get_motion(shots->groups, lane).position, tidy2(velocity)});
    return TA_OK;
}

ta_status ta_get_shot(const ta_world *world, ta_shot_id id, ta_shot_info *info) {
    if (!info) return TA_ERROR_NULL;
    block *shots;
    TRY(look_up(world, id, &shots));
    loose_shot shot = pool_read(&world->state.shots, (int)id.slot, world->state.tick);
    *info = (ta_shot_info){shot.now.position,
                           shot.now.velocity,
                           shot.radius,
                           shot.kind,
                           ta_block_state(shots, (int)(id.slot % BLOCK_SHOTS)),
                           shot.user};
    return TA_OK;
}

int ta_shot_count(const ta_world *world) { return world ? world->state.shots.count : 0; }
