/* Reading a snapshot into a new state, which replaces the world's only once all of it is sound.
 * A right checksum proves nothing about who wrote the bytes, so every field is checked as well. */
#include "base/check.h"
#include "collide/sweep.h"
#include "save/format.h"
#include "world/world.h"
#include <string.h>

/* Beyond any that a world can reach. */
static const float FASTEST = 1e17f;
static const float FARTHEST = 16 * TA_MAX_COORDINATE;
static const int64_t LATEST = (int64_t)1 << 53; /* 2,800 years at the highest tick rate */

typedef struct decoder {
    const uint8_t *at, *end;
    bool damaged; /* after this, reads give zeros */
    const ta_world *world;
    world_state state;
    ARRAY(ta_vec2) path;
    note_list notes;
} decoder;

static bool require(decoder *in, bool sound) {
    in->damaged = in->damaged || !sound;
    return !in->damaged;
}

static const uint8_t *take_words(decoder *in, size_t words) {
    if (!require(in, words <= (size_t)(in->end - in->at) / WORD_BYTES)) return NULL;
    in->at += words * WORD_BYTES;
    return in->at - words * WORD_BYTES;
}

static uint32_t get(decoder *in) {
    const uint8_t *bytes = take_words(in, 1);
    return bytes ? word_from(bytes) : 0;
}

static int get_up_to(decoder *in, int limit) {
    uint32_t value = get(in);
    return require(in, value <= (uint32_t)limit) ? (int)value : 0;
}

static uint64_t get_wide(decoder *in) {
    uint64_t low = get(in);
    return low | (uint64_t)get(in) << 32;
}

static int64_t get_tick(decoder *in, int64_t latest) {
    uint64_t tick = get_wide(in);
    return require(in, tick <= (uint64_t)latest) ? (int64_t)tick : 0;
}

static float get_float(decoder *in) {
    uint32_t bits = get(in);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static double get_double(decoder *in, double limit) {
    uint64_t bits = get_wide(in);
    double value;
    memcpy(&value, &bits, sizeof value);
    return require(in, fabs(value) <= limit) ? value : 0;
}

static ta_vec2 get_vector(decoder *in) {
    float x = get_float(in);
    return (ta_vec2){x, get_float(in)};
}

/* A value that the API would refuse can only come from damage. */
static ta_status verdict(const decoder *in, ta_status status) {
    return !in->damaged && (status == TA_OK || status == TA_ERROR_NO_MEMORY)
               ? status
               : TA_ERROR_SNAPSHOT_DAMAGED;
}

static ta_status get_rules(decoder *in) {
    ta_world_def def = {0};
    def.tick_hz = get_float(in);
    def.weather.gravity = get_vector(in);
    def.weather.wind = get_vector(in);
    def.weather.air_velocity = get_vector(in);
    def.bounds.min = get_vector(in);
    def.bounds.max = get_vector(in);
    def.max_shots = get_up_to(in, TA_MAX_SHOTS);
    def.max_colliders = get_up_to(in, TA_MAX_COLLIDERS);
    return verdict(in, ta_state_start(&in->state, &def));
}

static ta_status get_kind(decoder *in, int number) {
    ta_kind_def def = {0};
    def.model = (ta_model)get_up_to(in, TA_BALLISTIC);
    def.retention = get_float(in);
    def.drag = get_float(in);
    def.gravity_scale = get_float(in);
    def.wind_scale = get_float(in);
    def.response = (ta_response)get_up_to(in, TA_PIERCE);
    def.sticks = get_up_to(in, 1);
    def.restitution = get_float(in);
    def.friction = get_float(in);
    def.pierce_limit = get_up_to(in, INT32_MAX);
    def.mask = get(in);
    if (get_up_to(in, 1)) {
        const world_state *own = &in->world->state;
        if (number >= own->kinds.count || !own->kinds.items[number].def.steer)
            return TA_ERROR_SNAPSHOT_HOOKS;
        def.steer = own->kinds.items[number].def.steer;
        def.steer_context = own->kinds.items[number].def.steer_context;
    }
    return verdict(in, ta_state_add_kind(&in->state, &in->world->allocator, &def));
}

static ta_shape get_tiles(decoder *in) {
    ta_vec2 origin = get_vector(in);
    float size = get_float(in);
    int columns = get_up_to(in, TA_MAX_TILES);
    int rows = get_up_to(in, columns ? TA_MAX_TILES / columns : 0);
    return ta_tiles(origin, size, columns, rows,
                    take_words(in, (size_t)columns * (size_t)rows / WORD_BYTES + 1));
}

static ta_shape get_shape(decoder *in, ta_vec2 points[TA_MAX_POLYGON_POINTS]) {
    ta_shape_type type = (ta_shape_type)get_up_to(in, TA_TILES);
    if (type == TA_TILES) return get_tiles(in);
    require(in, type != TA_BOX); /* a box is saved as its polygon */
    int count = type == TA_POLYGON  ? get_up_to(in, TA_MAX_POLYGON_POINTS)
                : type == TA_CIRCLE ? 1
                                    : 2;
    for (int i = 0; i < count; i++) points[i] = get_vector(in);
    if (type == TA_CIRCLE) return ta_circle(points[0], get_float(in));
    if (type == TA_SEGMENT) return ta_segment(points[0], points[1], get_float(in));
    return type == TA_PLANE ? ta_plane(points[0], points[1]) : ta_polygon(points, count);
}

static ta_status get_collider_motion(decoder *in, collider *body) {
    motion moves = {.type = (motion_type)get_up_to(in, MOTION_STEP)};
    moves.toward = tidy2(get_vector(in));
    moves.anchor.x = get_double(in, FARTHEST);
    moves.anchor.y = get_double(in, FARTHEST);
    moves.anchor_tick = get_tick(in, in->state.tick);
    require(in, is_position(moves.toward) &&
                    (moves.type != MOTION_STEP || moves.anchor_tick == in->state.tick));
    ta_path path = {0};
    if (moves.type == MOTION_PATH) {
        moves.path_start = get_double(in, (double)FARTHEST * TA_MAX_PATH_POINTS);
        path.speed = get_float(in);
        path.count = get_up_to(in, TA_MAX_PATH_POINTS);
        if (!array_reserve(&in->world->allocator, &in->path, path.count)) return TA_ERROR_NO_MEMORY;
        for (int i = 0; i < path.count; i++) in->path.items[i] = get_vector(in);
        path.points = in->path.items;
    }
    return verdict(in, ta_colliders_set_motion(&in->state.colliders, &in->world->allocator, body,
                                               moves, &path));
}

static ta_status get_collider(decoder *in, int slot) {
    ta_collider_id id = {(uint32_t)slot, get(in)};
    if (!id.serial) return verdict(in, TA_OK);
    ta_collider_def def = {0};
    ta_vec2 points[TA_MAX_POLYGON_POINTS];
    def.layers = get(in);
    def.user = get_wide(in);
    def.response = (ta_response)get_up_to(in, TA_PIERCE);
    def.sensor = get_up_to(in, 1);
    def.restitution = get_float(in);
    def.friction = get_float(in);
    def.shape = get_shape(in, points);
    TRY(verdict(in, ta_colliders_insert(&in->state.colliders, &in->world->allocator, id, &def, 0)));
    return get_collider_motion(in, &in->state.colliders.slots.items[slot]);
}

/* Notes on the ground come first: one that the shot is stuck, or up to two on its resting. */
static bool may_follow(const note_list *notes, note_type type) {
    if (type < NOTE_RESTING || notes->count == 0) return true;
    return notes->count == 1 && type == NOTE_RESTING && notes->items[0].type == NOTE_RESTING;
}

/* A note of resting on a face repeats that face's normal and user value. A whole step would mend a
 * wrong copy and a glide would keep it, so back ends would differ: take both from the collider. */
static void match_ground(const collider_set *set, note *memory) {
    const collider *body = find_collider(set, memory->collider);
    if (memory->type != NOTE_RESTING || !body || is_vertex(memory->part)) return;
    solid shape = solid_of(set, body);
    feature face;
    if (!ta_solid_feature(&shape, memory->part, (probe){0, 0}, &face)) return;
    memory->user = body->user;
    memory->vector = tidy2(narrow(face.normal));
}

static ta_status get_notes(decoder *in, block *shots, int lane) {
    in->notes.count = 0;
    for (int type; (type = get_up_to(in, NOTE_TYPES)) != 0;) {
        note memory = {.type = (note_type)(type - 1)};
        memory.part = get(in);
        memory.collider.slot = get(in);
        memory.collider.serial = get(in);
        memory.user = get_wide(in);
        memory.vector = tidy2(get_vector(in));
        memory.sensor = get_up_to(in, 1);
        require(in,
                may_follow(&in->notes, memory.type) &&
                    within(memory.vector,
                           memory.type == NOTE_STUCK || memory.type == NOTE_COARSE ? FARTHEST : 2));
        match_ground(&in->state.colliders, &memory);
        if (!array_make_room(&in->world->allocator, &in->notes)) return TA_ERROR_NO_MEMORY;
        in->notes.items[in->notes.count++] = memory;
    }
    return verdict(in, ta_block_write_notes(shots, lane, &in->world->allocator, &in->notes)
                           ? TA_OK
                           : TA_ERROR_NO_MEMORY);
}

static ta_status get_shot(decoder *in, block_entry *entry, int lane) {
    loose_shot shot = {.id.serial = get(in)};
    shot.now.position = narrow(widen(get_vector(in))); /* tiny ones as a whole step leaves them */
    shot.now.velocity = tidy2(get_vector(in));
    shot.radius = tidy(get_float(in));
    shot.user = get_wide(in);
    uint32_t ticks_left = get(in);
    shot.last_tick = ticks_left ? in->state.tick + ticks_left - 1 : IMMORTAL;
    require(in, shot.id.serial && is_position(shot.now.position) &&
                    within(shot.now.velocity, FASTEST) && is_radius(shot.radius));
    require(in, ++in->state.shots.count <= in->state.rules.max_shots);
    block_insert(entry, lane, &shot, in->state.tick);
    return get_notes(in, entry->shots, lane);
}

static ta_status get_block(decoder *in, int number) {
    if (!ta_pool_grow(&in->state.shots, &in->world->allocator, number + 1))
        return TA_ERROR_NO_MEMORY;
    block_entry *entry = &in->state.shots.blocks.items[number];
    entry->kind = (ta_kind)get_up_to(in, in->state.kinds.count - 1);
    for (int word = 0; word < BLOCK_WORDS; word++)
        for (uint64_t alive = get_wide(in); alive;)
            TRY(get_shot(in, entry, word * 64 + take_bit(&alive)));
    return verdict(in, TA_OK);
}

static ta_status get_each(decoder *in, int limit, ta_status (*get_one)(decoder *, int)) {
    int count = get_up_to(in, limit);
    for (int i = 0; i < count; i++) TRY(get_one(in, i));
    return verdict(in, TA_OK);
}

static ta_status get_world(decoder *in) {
    TRY(get_rules(in));
    in->state.tick = get_tick(in, LATEST);
    if (get_up_to(in, 1) && !in->world->host.sweep) return TA_ERROR_SNAPSHOT_HOOKS;
    TRY(get_each(in, TA_MAX_KINDS, get_kind));
    require(in, in->state.kinds.count > 0);
    in->state.colliders.last_serial = get(in);
    TRY(get_each(in, in->state.rules.max_colliders, get_collider));
    in->state.shots.last_serial = get(in);
    TRY(get_each(in, INT32_MAX / BLOCK_SHOTS - 1, get_block));
    require(in, in->at == in->end);
    return verdict(in, TA_OK);
}

/* Leaves the decoder around the state alone. */
static ta_status open_snapshot(decoder *in) {
    size_t size = (size_t)(in->end - in->at);
    if (size % WORD_BYTES || size / WORD_BYTES < HEADER_WORDS + CHECKSUM_WORDS)
        return TA_ERROR_SNAPSHOT_DAMAGED;
    decoder checksum = {.at = in->end - (size_t)CHECKSUM_WORDS * WORD_BYTES, .end = in->end};
    in->end = checksum.at;
    uint64_t hash = HASH_START;
    for (const uint8_t *at = in->at; at < in->end; at += WORD_BYTES)
        hash = hash_word(hash, word_from(at));
    if (get(in) != SNAPSHOT_MAGIC || hash != get_wide(&checksum)) return TA_ERROR_SNAPSHOT_DAMAGED;
    uint32_t format = get(in);
    uint32_t simulation = get(in);
    if (format == 0 || simulation == 0) return TA_ERROR_SNAPSHOT_DAMAGED;
    return format > SNAPSHOT_FORMAT || simulation > TA_SIMULATION_VERSION
               ? TA_ERROR_SNAPSHOT_VERSION
               : TA_OK;
}

ta_status ta_snapshot_read(ta_world *world, const void *bytes, size_t size) {
    if (!world || !bytes) return TA_ERROR_NULL;
    decoder in = {.at = bytes, .end = (const uint8_t *)bytes + size, .world = world};
    TRY(open_snapshot(&in));
    ta_status status = get_world(&in);
    if (status == TA_OK && !ta_index_reserve(world, in.state.colliders.slots.count))
        status = TA_ERROR_NO_MEMORY;
    if (status == TA_OK) {
        world_state old = world->state;
        world->state = in.state;
        in.state = old;
        world->edits++;
        ta_index_rebuild(world);
    }
    ta_state_free(&in.state, &world->allocator);
    array_free(&world->allocator, &in.path);
    array_free(&world->allocator, &in.notes);
    return status;
}
