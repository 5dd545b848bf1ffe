/* One walk over the state measures a snapshot, writes it, or hashes the world. */
#include "save/format.h"
#include "world/world.h"
#include <string.h>

typedef struct encoder {
    uint8_t *bytes; /* null to only measure and hash */
    size_t size;
    uint64_t hash;
} encoder;

static void put(encoder *out, uint32_t word) {
    out->hash = hash_word(out->hash, word);
    uint8_t bytes[WORD_BYTES] = {(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                                 (uint8_t)(word >> 24)};
    if (out->bytes) memcpy(out->bytes + out->size, bytes, WORD_BYTES);
    out->size += WORD_BYTES;
}

static void put_int(encoder *out, int value) { put(out, (uint32_t)value); }

static void put_wide(encoder *out, uint64_t value) {
    put(out, (uint32_t)value);
    put(out, (uint32_t)(value >> 32));
}

static void put_float(encoder *out, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    put(out, bits);
}

static void put_double(encoder *out, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    put_wide(out, bits);
}

static void put_vector(encoder *out, ta_vec2 v) {
    put_float(out, v.x);
    put_float(out, v.y);
}

static void put_rules(encoder *out, const world_rules *rules) {
    put_float(out, rules->tick_hz);
    put_vector(out, rules->weather.gravity);
    put_vector(out, rules->weather.wind);
    put_vector(out, rules->weather.air_velocity);
    put_vector(out, rules->bounds.min);
    put_vector(out, rules->bounds.max);
    put_int(out, rules->max_shots);
    put_int(out, rules->max_colliders);
}

static void put_kind(encoder *out, const ta_kind_def *def) {
    put(out, def->model);
    put_float(out, def->retention);
    put_float(out, def->drag);
    put_float(out, def->gravity_scale);
    put_float(out, def->wind_scale);
    put(out, def->response);
    put(out, def->sticks);
    put_float(out, def->restitution);
    put_float(out, def->friction);
    put_int(out, def->pierce_limit);
    put(out, def->mask);
    put(out, def->steer != NULL);
}

static void put_tiles(encoder *out, const ta_tiles_shape *map) {
    put_vector(out, map->origin);
    put_float(out, map->size);
    put_int(out, map->columns);
    put_int(out, map->rows);
    int at = 0;
    int count = map->columns * map->rows;
    for (; at + WORD_BYTES <= count; at += WORD_BYTES) put(out, word_from(map->cells + at));
    uint8_t last[WORD_BYTES] = {0};
    memcpy(last, map->cells + at, (size_t)(count - at));
    put(out, word_from(last));
}

static void put_shape(encoder *out, const solid *body) {
    ta_vec2 points[TA_MAX_POLYGON_POINTS];
    ta_shape shape = ta_solid_shape(body, points);
    put(out, shape.type);
    if (shape.type == TA_CIRCLE) {
        put_vector(out, shape.circle.center);
        put_float(out, shape.circle.radius);
    } else if (shape.type == TA_SEGMENT) {
        put_vector(out, shape.segment.a);
        put_vector(out, shape.segment.b);
        put_float(out, shape.segment.radius);
    } else if (shape.type == TA_PLANE) {
        put_vector(out, shape.plane.point);
        put_vector(out, shape.plane.normal);
    } else if (shape.type == TA_TILES) {
        put_tiles(out, &shape.tiles);
    } else {
        put_int(out, shape.polygon.count);
        for (int i = 0; i < shape.polygon.count; i++) put_vector(out, shape.polygon.points[i]);
    }
}

static void put_collider_motion(encoder *out, const collider_set *set, const motion *moves) {
    put(out, moves->type);
    put_vector(out, moves->toward);
    put_double(out, moves->anchor.x);
    put_double(out, moves->anchor.y);
    put_wide(out, (uint64_t)moves->anchor_tick);
    if (moves->type != MOTION_PATH) return;
    put_double(out, moves->path_start);
    put_float(out, moves->path_speed);
    put_int(out, moves->path_count);
    for (int i = 0; i < moves->path_count; i++) put_vector(out, path_of(set, moves)[i].offset);
}

static void put_colliders(encoder *out, const collider_set *set) {
    int slots = set->slots.count;
    while (slots > 0 && !set->slots.items[slots - 1].serial) slots--;
    put(out, set->last_serial);
    put_int(out, slots);
    for (int slot = 0; slot < slots; slot++) {
        const collider *body = &set->slots.items[slot];
        put(out, body->serial);
        if (!body->serial) continue;
        put(out, body->layers);
        put_wide(out, body->user);
        put(out, body->response);
        put(out, body->sensor);
        put_float(out, body->restitution);
        put_float(out, body->friction);
        solid shape = solid_of(set, body);
        put_shape(out, &shape);
        put_collider_motion(out, set, &body->moves);
    }
}

/* Each note is its type plus one; a zero ends them. */
static void put_notes(encoder *out, const block *shots, int lane) {
    for (int32_t at = shots->records[lane].notes; at; at = shots->notes.items[at - 1].next) {
        const note *memory = &shots->notes.items[at - 1].content;
        put(out, memory->type + 1);
        put(out, memory->part);
        put(out, memory->collider.slot);
        put(out, memory->collider.serial);
        put_wide(out, memory->user);
        put_vector(out, memory->vector);
        put(out, memory->sensor);
    }
    put(out, 0);
}

static void put_block(encoder *out, const world_state *state, int number) {
    const block_entry *entry = &state->shots.blocks.items[number];
    put(out, entry->count ? entry->kind : 0);
    for (int word = 0; word < BLOCK_WORDS; word++) {
        uint64_t alive = entry->shots->head.alive[word];
        put_wide(out, alive);
        while (alive) {
            int lane = word * 64 + take_bit(&alive);
            loose_shot shot = pool_read(&state->shots, number * BLOCK_SHOTS + lane, state->tick);
            put(out, shot.id.serial);
            put_vector(out, shot.now.position);
            put_vector(out, shot.now.velocity);
            put_float(out, shot.radius);
            put_wide(out, shot.user);
            put(out, shot.last_tick == IMMORTAL ? 0 : (uint32_t)(shot.last_tick - state->tick + 1));
            put_notes(out, entry->shots, lane);
        }
    }
}

static void put_world(encoder *out, const ta_world *world) {
    const world_state *state = &world->state;
    put_rules(out, &state->rules);
    put_wide(out, (uint64_t)state->tick);
    put(out, world->host.sweep != NULL);
    put_int(out, state->kinds.count);
    for (int i = 0; i < state->kinds.count; i++) put_kind(out, &state->kinds.items[i].def);
    put_colliders(out, &state->colliders);

    int blocks = state->shots.blocks.count;
    while (blocks > 0 && state->shots.blocks.items[blocks - 1].count == 0) blocks--;
    put(out, state->shots.last_serial);
    put_int(out, blocks);
    for (int number = 0; number < blocks; number++) put_block(out, state, number);
}

static encoder measure(const ta_world *world) {
    encoder out = {.hash = HASH_START};
    put_world(&out, world);
    return out;
}

uint64_t ta_world_hash(const ta_world *world) { return world ? measure(world).hash : 0; }

size_t ta_snapshot_size(const ta_world *world) {
    return world ? measure(world).size + (size_t)(HEADER_WORDS + CHECKSUM_WORDS) * WORD_BYTES : 0;
}

ta_status ta_snapshot_write(const ta_world *world, void *bytes, size_t capacity) {
    if (!world || !bytes) return TA_ERROR_NULL;
    if (capacity < ta_snapshot_size(world)) return TA_ERROR_BUFFER;
    encoder out = {bytes, 0, HASH_START};
    put(&out, SNAPSHOT_MAGIC);
    put(&out, SNAPSHOT_FORMAT);
    put(&out, TA_SIMULATION_VERSION);
    put_world(&out, world);
    put_wide(&out, out.hash);
    return TA_OK;
}
