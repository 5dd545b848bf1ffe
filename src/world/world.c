/* Making a world, and its weather and kinds. */
#include "world/world.h"
#include "base/check.h"
#include <string.h>

ta_kind_def ta_kind_defaults(void) {
    return (ta_kind_def){
        .model = TA_ARCADE,
        .retention = 0.995f,
        .gravity_scale = 1,
        .wind_scale = 1,
        .response = TA_STOP,
        .restitution = 1,
        .pierce_limit = TA_NO_PIERCE_LIMIT,
        .mask = TA_ALL_LAYERS,
    };
}

ta_world_def ta_world_defaults(void) {
    return (ta_world_def){
        .tick_hz = 120,
        .weather = {.gravity = {0, -780}},
        .bounds = {{-TA_MAX_COORDINATE, -TA_MAX_COORDINATE},
                   {TA_MAX_COORDINATE, TA_MAX_COORDINATE}},
        .kind = ta_kind_defaults(),
        .max_shots = TA_MAX_SHOTS,
        .max_colliders = TA_MAX_COLLIDERS,
    };
}

static ta_status take_weather(ta_weather *weather, const ta_weather *given) {
    if (!within(given->gravity, TA_MAX_ACCELERATION)) return TA_ERROR_GRAVITY;
    if (!within(given->wind, TA_MAX_ACCELERATION) ||
        !within(given->air_velocity, TA_MAX_ACCELERATION))
        return TA_ERROR_WIND;
    *weather = (ta_weather){tidy2(given->gravity), tidy2(given->wind), tidy2(given->air_velocity)};
    return TA_OK;
}

static ta_status check_kind(const ta_kind_def *def) {
    if (def->model != TA_ARCADE && def->model != TA_BALLISTIC) return TA_ERROR_MODEL;
    if (!in_range(def->retention, FLT_MIN, 1)) return TA_ERROR_RETENTION;
    if (!in_range(def->drag, 0, TA_MAX_DRAG)) return TA_ERROR_DRAG;
    if (!within((ta_vec2){def->gravity_scale, def->wind_scale}, 1000)) return TA_ERROR_SCALE;
    if (def->response != TA_STOP && def->response != TA_BOUNCE && def->response != TA_PIERCE)
        return TA_ERROR_RESPONSE;
    if (def->pierce_limit < 0) return TA_ERROR_PIERCE_LIMIT;
    return check_material(def->restitution, def->friction);
}

static void derive_law(kind *target, const world_state *state) {
    if (target->changed_at != state->tick) target->flown_law = target->law;
    target->changed_at = state->tick;
    target->law = ta_flight_law(&target->def, &state->rules.weather, state->rules.tick_hz);
}

static void define_kind(kind *target, const ta_kind_def *def, const world_state *state) {
    target->def = *def;
    target->def.drag = tidy(def->drag);
    target->def.gravity_scale = tidy(def->gravity_scale);
    target->def.wind_scale = tidy(def->wind_scale);
    target->def.restitution = tidy(def->restitution);
    target->def.friction = tidy(def->friction);
    derive_law(target, state);
}

ta_status ta_state_start(world_state *state, const ta_world_def *def) {
    *state = (world_state){0};
    if (!in_range(def->tick_hz, 1, 100000)) return TA_ERROR_TICK_RATE;
    ta_box_shape bounds = {tidy2(def->bounds.min), tidy2(def->bounds.max)};
    if (!is_position(bounds.min) || !is_position(bounds.max) || bounds.min.x >= bounds.max.x ||
        bounds.min.y >= bounds.max.y)
        return TA_ERROR_BOUNDS;
    if (def->max_shots < 0 || def->max_shots > TA_MAX_SHOTS || def->max_colliders < 0 ||
        def->max_colliders > TA_MAX_COLLIDERS)
        return TA_ERROR_COUNT;
    state->rules = (world_rules){.tick_hz = def->tick_hz,
                                 .dt = 1.0 / def->tick_hz,
                                 .bounds = bounds,
                                 .max_shots = def->max_shots,
                                 .max_colliders = def->max_colliders};
    return take_weather(&state->rules.weather, &def->weather);
}

ta_status ta_state_add_kind(world_state *state, const ta_allocator *allocator,
                            const ta_kind_def *def) {
    TRY(check_kind(def));
    if (state->kinds.count == TA_MAX_KINDS) return TA_ERROR_KINDS_FULL;
    if (!array_make_room(allocator, &state->kinds)) return TA_ERROR_NO_MEMORY;
    kind *added = &state->kinds.items[state->kinds.count++];
    *added = (kind){0};
    define_kind(added, def, state);
    return TA_OK;
}

void ta_state_free(world_state *state, const ta_allocator *allocator) {
    array_free(allocator, &state->kinds);
    ta_colliders_free(&state->colliders, allocator);
    ta_pool_free(&state->shots, allocator);
}

ta_status ta_world_create(const ta_world_def *def, ta_world **world) {
    if (!world) return TA_ERROR_NULL;
    *world = NULL;
    if (!def || !def->allocator.allocate != !def->allocator.release) return TA_ERROR_NULL;
    TRY(ta_self_test());
    if (!ta_backend_available(def->backend)) return TA_ERROR_BACKEND;
    ta_backend backend = def->backend == TA_BACKEND_AUTO ? ta_fastest_backend() : def->backend;
    if (!ta_kernels_of(backend)->is_unfused()) return TA_ERROR_FLOAT_MODE;
    ta_allocator allocator = ta_allocator_or_default(def->allocator);
    world_state state;
    TRY(ta_state_start(&state, def));
    TRY(ta_state_add_kind(&state, &allocator, &def->kind));
    ta_world *made = ta_allocate(&allocator, sizeof *made);
    if (!made) {
        ta_state_free(&state, &allocator);
        return TA_ERROR_NO_MEMORY;
    }
    memset(made, 0, sizeof *made);
    made->state = state;
    made->backend = backend;
    made->kernels = ta_kernels_of(made->backend);
    made->allocator = allocator;
    made->tasks = def->tasks;
    made->host = def->host;
    made->index.cells.allocator = &made->allocator;
    *world = made;
    return TA_OK;
}

void ta_world_destroy(ta_world *world) {
    if (!world) return;
    ta_allocator allocator = world->allocator;
    ta_state_free(&world->state, &allocator);
    ta_index_free(world);
    for (int i = 0; i < MOST_TASKS; i++) {
        array_free(&allocator, &world->outputs[i].events);
        array_free(&allocator, &world->outputs[i].notes);
    }
    ta_release(&allocator, world, sizeof *world);
}

int64_t ta_current_tick(const ta_world *world) { return world ? world->state.tick : 0; }
float ta_tick_hz(const ta_world *world) { return world ? world->state.rules.tick_hz : 0; }
ta_backend ta_world_backend(const ta_world *world) {
    return world ? world->backend : TA_BACKEND_AUTO;
}

ta_weather ta_get_weather(const ta_world *world) {
    return world ? world->state.rules.weather : (ta_weather){{0, 0}, {0, 0}, {0, 0}};
}

static bool same_weather(const ta_weather *a, const ta_weather *b) {
    return same_vector(a->gravity, b->gravity) && same_vector(a->wind, b->wind) &&
           same_vector(a->air_velocity, b->air_velocity);
}

ta_status ta_set_weather(ta_world *world, const ta_weather *weather) {
    if (!world || !weather) return TA_ERROR_NULL;
    world_state *state = &world->state;
    ta_weather old = state->rules.weather;
    TRY(take_weather(&state->rules.weather, weather));
    if (same_weather(&old, &state->rules.weather)) return TA_OK;
    for (int i = 0; i < state->kinds.count; i++) derive_law(&state->kinds.items[i], state);
    world->edits++;
    state->alarms.epoch++;
    return TA_OK;
}

ta_status ta_add_kind(ta_world *world, const ta_kind_def *def, ta_kind *number) {
    if (!world || !def || !number) return TA_ERROR_NULL;
    TRY(ta_state_add_kind(&world->state, &world->allocator, def));
    *number = (ta_kind)world->state.kinds.count - 1;
    return TA_OK;
}

ta_status ta_get_kind(const ta_world *world, ta_kind number, ta_kind_def *def) {
    if (!world || !def) return TA_ERROR_NULL;
    if (number >= (ta_kind)world->state.kinds.count) return TA_ERROR_KIND;
    *def = world->state.kinds.items[number].def;
    return TA_OK;
}

ta_status ta_set_kind(ta_world *world, ta_kind number, const ta_kind_def *def) {
    if (!world || !def) return TA_ERROR_NULL;
    if (number >= (ta_kind)world->state.kinds.count) return TA_ERROR_KIND;
    TRY(check_kind(def));
    define_kind(&world->state.kinds.items[number], def, &world->state);
    world->edits++;
    world->state.alarms.epoch++;
    return TA_OK;
}
