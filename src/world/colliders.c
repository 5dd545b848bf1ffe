/* The public calls on colliders. */
#include "base/check.h"
#include "collide/tiles.h"
#include "world/world.h"

static ta_status look_up(const ta_world *world, ta_collider_id id, collider **body) {
    if (!world) return TA_ERROR_NULL;
    *body = find_collider(&world->state.colliders, id);
    return *body ? TA_OK : TA_ERROR_STALE_COLLIDER;
}

ta_collider_def ta_collider_defaults(ta_shape shape) {
    return (ta_collider_def){.shape = shape, .restitution = 1, .layers = 1};
}

ta_status ta_add_collider(ta_world *world, const ta_collider_def *def, ta_collider_id *id) {
    if (!world || !def) return TA_ERROR_NULL;
    collider_set *set = &world->state.colliders;
    if (set->count >= world->state.rules.max_colliders) return TA_ERROR_COLLIDERS_FULL;
    int slot = ta_colliders_vacancy(set);
    ta_collider_id added = {(uint32_t)slot, serial_after(set->last_serial)};
    if (!ta_index_reserve(world, slot + 1)) return TA_ERROR_NO_MEMORY;
    TRY(ta_colliders_insert(set, &world->allocator, added, def, world->state.tick));
    set->last_serial = added.serial;
    world->state.alarms.epoch++;
    ta_index_update(world, slot);
    if (id) *id = added;
    return TA_OK;
}

ta_status ta_remove_collider(ta_world *world, ta_collider_id id) {
    collider *body;
    TRY(look_up(world, id, &body));
    ta_colliders_erase(&world->state.colliders, body);
    ta_index_remove(world, (int)id.slot);
    return TA_OK;
}

ta_status ta_get_collider(const ta_world *world, ta_collider_id id, ta_collider_info *info) {
    if (!info) return TA_ERROR_NULL;
    collider *body;
    TRY(look_up(world, id, &body));
    ta_vec2 velocity =
        body->moves.type == MOTION_STEADY ? body->moves.toward : narrow(body->velocity);
    *info = (ta_collider_info){narrow(body->place), velocity, body->user, body->layers};
    return TA_OK;
}

int ta_collider_count(const ta_world *world) { return world ? world->state.colliders.count : 0; }

int ta_list_colliders(const ta_world *world, ta_collider_id *ids, int capacity) {
    if (!world || !ids) return 0;
    const collider_set *set = &world->state.colliders;
    int count = 0;
    for (int slot = 0; slot < set->slots.count && count < capacity; slot++)
        if (set->slots.items[slot].serial) ids[count++] = id_of(set, &set->slots.items[slot]);
    return count;
}

ta_status ta_collider_position_at(const ta_world *world, ta_collider_id id, int64_t tick,
                                  ta_vec2 *position) {
    if (!position) return TA_ERROR_NULL;
    collider *body;
    TRY(look_up(world, id, &body));
    *position =
        narrow(motion_place(&world->state.colliders, &body->moves, tick, world->state.rules.dt));
    return TA_OK;
}

ALWAYS_INLINE ta_status start_motion(ta_world *world, collider *body, motion_type type,
                                     ta_vec2 toward, const ta_path *path) {
    if (type == MOTION_PATH || body->moves.type == MOTION_PATH)
        TRY(ta_colliders_set_motion(&world->state.colliders, &world->allocator, body,
                                    (motion){.type = type}, path));
    body->moves.type = type;
    body->moves.toward = toward;
    body->moves.anchor = body->place;
    body->moves.anchor_tick = world->state.tick;
    ta_index_update(world, slot_of(&world->state.colliders, body));
    return TA_OK;
}

ta_status ta_teleport_collider(ta_world *world, ta_collider_id id, ta_vec2 position) {
    collider *body;
    TRY(look_up(world, id, &body));
    if (!is_position(position)) return TA_ERROR_POSITION;
    const world_state *state = &world->state;
    motion *moves = &body->moves;
    if (moves->type == MOTION_STEP) *moves = (motion){0};
    if (moves->type == MOTION_PATH)
        moves->path_start =
            ta_path_distance(&state->colliders, moves, state->tick, state->rules.dt);
    moves->anchor_tick = state->tick;
    moves->anchor = (vec){0, 0};
    vec along_path = motion_place(&state->colliders, moves, state->tick, state->rules.dt);
    moves->anchor = sub(widen(tidy2(position)), along_path);
    world->state.alarms.epoch++;
    ta_index_update(world, (int)id.slot);
    return TA_OK;
}

ta_status ta_set_collider_velocity(ta_world *world, ta_collider_id id, ta_vec2 velocity) {
    collider *body;
    TRY(look_up(world, id, &body));
    if (!is_velocity(velocity)) return TA_ERROR_VELOCITY;
    velocity = tidy2(velocity);
    return start_motion(world, body, is_zero(widen(velocity)) ? MOTION_NONE : MOTION_STEADY,
                        velocity, NULL);
}

ta_status ta_set_collider_path(ta_world *world, ta_collider_id id, const ta_path *path) {
    if (!path) return TA_ERROR_NULL;
    collider *body;
    TRY(look_up(world, id, &body));
    world->state.alarms.epoch++; /* it jumps to the path's first point */
    return start_motion(world, body, MOTION_PATH, (ta_vec2){0, 0}, path);
}

ta_status ta_move_colliders(ta_world *world, const ta_collider_id *ids, const ta_vec2 *positions,
                            int count) {
    if (count < 0) return TA_ERROR_COUNT;
    if (!world || (count > 0 && (!ids || !positions))) return TA_ERROR_NULL;
    collider *body;
    for (int i = 0; i < count; i++) {
        TRY(look_up(world, ids[i], &body));
        if (!is_position(positions[i])) return TA_ERROR_POSITION;
    }
    for (int i = 0; i < count; i++)
        TRY(start_motion(world, &world->state.colliders.slots.items[ids[i].slot], MOTION_STEP,
                         tidy2(positions[i]), NULL));
    return TA_OK;
}

static ta_status find_tile(const ta_world *world, ta_collider_id id, ta_tile tile,
                           uint8_t **value) {
    collider *map;
    TRY(look_up(world, id, &map));
    if (map->form.type != FORM_TILES) return TA_ERROR_SHAPE;
    if (!map_has(&map->form, tile)) return TA_ERROR_TILE;
    *value = (uint8_t *)(world->state.colliders.store.items + map->data_at) +
             tile_number(&map->form, tile);
    return TA_OK;
}

ta_status ta_set_tile(ta_world *world, ta_collider_id map, ta_tile tile, uint8_t value) {
    uint8_t *stored;
    TRY(find_tile(world, map, tile, &stored));
    world->state.alarms.epoch += value && !*stored;
    *stored = value;
    world->edits++;
    return TA_OK;
}

ta_status ta_get_tile(const ta_world *world, ta_collider_id map, ta_tile tile, uint8_t *value) {
    if (!value) return TA_ERROR_NULL;
    uint8_t *stored;
    TRY(find_tile(world, map, tile, &stored));
    *value = *stored;
    return TA_OK;
}
