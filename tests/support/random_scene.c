#include "support/random_scene.h"

#include "support/stage.h"

scene_style game_style(void) {
    return (scene_style){.reach = 500,
                         .smallest = 4,
                         .largest = 80,
                         .moving_share = 0.3f,
                         .collider_speed = 300,
                         .shot_speed = 1200,
                         .shot_radius = 8};
}

static ta_vec2 offset(ta_vec2 point, ta_vec2 by) { return vec(point.x + by.x, point.y + by.y); }

/* Corners on a circle, spaced well apart, stay convex when they are rounded to floats. */
static ta_shape random_polygon(random_source *random, ta_vec2 center, float size,
                               shape_storage *storage) {
    int count = random_int(random, 3, MOST_RANDOM_CORNERS);
    float start = random_float(random, 0, 360);
    float step = (random_chance(random, 0.5) ? 360.0f : -360.0f) / (float)count;
    for (int i = 0; i < count; i++) {
        float angle = start + step * ((float)i + random_float(random, 0, 0.6));
        storage->corners[i] = offset(center, ta_polar(size, angle));
    }
    return ta_polygon(storage->corners, count);
}

static ta_shape random_tiles(random_source *random, ta_vec2 center, float size,
                             shape_storage *storage) {
    int columns = random_int(random, 1, MOST_RANDOM_TILES);
    int rows = random_int(random, 1, MOST_RANDOM_TILES);
    float solid_share = random_float(random, 0.1, 0.7);
    for (int i = 0; i < columns * rows; i++) storage->cells[i] = random_chance(random, solid_share);
    float side = 2 * size / (float)(columns > rows ? columns : rows);
    ta_vec2 origin = offset(center, vec(-0.5 * side * columns, -0.5 * side * rows));
    return ta_tiles(origin, side, columns, rows, storage->cells);
}

ta_shape random_shape(random_source *random, ta_shape_type type, ta_vec2 center, float size,
                      shape_storage *storage) {
    switch (type) {
    case TA_CIRCLE: return ta_circle(center, size);
    case TA_SEGMENT: {
        ta_vec2 half = random_vector(random, size, size);
        float radius = random_chance(random, 0.5) ? 0 : random_float(random, 0, size / 2);
        return ta_segment(offset(center, half), offset(center, vec(-half.x, -half.y)), radius);
    }
    case TA_BOX: {
        ta_vec2 half = ta_polar(size, random_float(random, 1, 89));
        return ta_box(offset(center, vec(-half.x, -half.y)), offset(center, half));
    }
    case TA_POLYGON: return random_polygon(random, center, size, storage);
    case TA_PLANE: return ta_plane(center, random_vector(random, 0.1, 10));
    default: return random_tiles(random, center, size, storage);
    }
}

ta_path random_path(random_source *random, const scene_style *style, shape_storage *storage) {
    int count = random_int(random, 1, MOST_RANDOM_PATH_POINTS);
    storage->path[0] = random_chance(random, 0.8) ? vec(0, 0) : random_vector(random, 0, 50);
    for (int i = 1; i < count; i++) storage->path[i] = random_vector(random, 0, style->reach / 3);
    return (ta_path){storage->path, count, random_float(random, 0, style->collider_speed)};
}

static float random_restitution(random_source *random) {
    if (random_chance(random, 0.4)) return 1;
    return random_chance(random, 0.3) ? 0 : random_float(random, 0, 1);
}

static float random_friction(random_source *random) {
    return random_chance(random, 0.5) ? 0 : random_float(random, 0, 1);
}

/* Any mix of three layers from all over the word. */
static uint32_t random_layers(random_source *random, int first_mix) {
    uint32_t mix = (uint32_t)random_int(random, first_mix, 7);
    return (mix & 1) | (mix & 2) << 7 | (mix & 4) << 29;
}

ta_collider_def random_collider(random_source *random, const scene_style *style,
                                shape_storage *storage) {
    static const ta_shape_type BOUNDED[] = {TA_CIRCLE, TA_SEGMENT, TA_BOX, TA_POLYGON, TA_TILES};
    ta_collider_def def;
    if (random_chance(random, 0.02)) {
        ta_vec2 out = random_vector(random, style->reach, 2 * style->reach);
        def = ta_collider_defaults(ta_plane(offset(style->center, out), vec(-out.x, -out.y)));
    } else {
        ta_shape_type type = BOUNDED[random_int(random, 0, COUNT_OF(BOUNDED) - 1)];
        float size = random_magnitude(random, style->smallest, style->largest);
        ta_vec2 center = random_vector(random, 0, random_chance(random, 0.8) ? 0 : 3 * size);
        def = ta_collider_defaults(random_shape(random, type, center, size, storage));
        def.position = random_point(random, style->center, style->reach);
    }
    if (random_chance(random, style->moving_share)) {
        if (random_chance(random, 0.5)) def.path = random_path(random, style, storage);
        if (def.path.count == 0) def.velocity = random_vector(random, 0, style->collider_speed);
    }
    def.restitution = random_restitution(random);
    def.friction = random_friction(random);
    if (random_chance(random, 0.15)) def.response = random_int(random, TA_STOP, TA_PIERCE);
    def.sensor = random_chance(random, 0.1);
    if (random_chance(random, 0.2)) def.layers = random_layers(random, 0);
    def.user = (uint64_t)random_int(random, 0, 1000);
    return def;
}

ta_kind_def random_kind(random_source *random) {
    ta_kind_def def = ta_kind_defaults();
    def.model = random_chance(random, 0.5) ? TA_ARCADE : TA_BALLISTIC;
    if (random_chance(random, 0.5)) def.retention = random_float(random, 0.05, 1);
    if (random_chance(random, 0.6)) def.drag = random_magnitude(random, 1e-5, 0.05);
    if (random_chance(random, 0.3)) def.gravity_scale = 0.5f * (float)random_int(random, -1, 4);
    if (random_chance(random, 0.3)) def.wind_scale = 0.5f * (float)random_int(random, -1, 4);
    def.response = random_chance(random, 0.3) ? TA_BOUNCE : random_int(random, TA_STOP, TA_PIERCE);
    def.sticks = random_chance(random, 0.5);
    def.restitution = random_restitution(random);
    def.friction = random_friction(random);
    def.pierce_limit = random_chance(random, 0.5) ? TA_NO_PIERCE_LIMIT : random_int(random, 0, 4);
    if (random_chance(random, 0.2)) def.mask = random_layers(random, 1);
    return def;
}

ta_weather random_weather(random_source *random) {
    ta_weather weather = {.gravity = vec(0, -780)};
    if (random_chance(random, 0.3)) weather.gravity = random_vector(random, 0, 1000);
    if (random_chance(random, 0.1)) weather.gravity = vec(0, 0);
    if (random_chance(random, 0.5)) weather.wind = random_vector(random, 0, 300);
    if (random_chance(random, 0.5)) weather.air_velocity = random_vector(random, 0, 300);
    return weather;
}

ta_shot_def random_shot(random_source *random, const scene_style *style, int kind_count) {
    ta_shot_def def = {.position = random_point(random, style->center, style->reach)};
    def.velocity = random_vector(random, 0, style->shot_speed);
    if (random_chance(random, 0.5)) def.radius = random_float(random, 0, style->shot_radius);
    if (random_chance(random, 0.2)) def.lifetime = random_float(random, 0, 2);
    def.kind = (ta_kind)random_int(random, 0, kind_count - 1);
    def.user = (uint64_t)random_int(random, 0, 1000);
    return def;
}

void build_random_scene(ta_world *world, random_source *random, const scene_style *style,
                        int kind_count, int collider_count) {
    ta_weather weather = random_weather(random);
    assert_ok(ta_set_weather(world, &weather));
    for (int i = 1; i < kind_count; i++) {
        ta_kind_def kind = random_kind(random);
        add_kind(world, &kind);
    }
    for (int i = 0; i < collider_count; i++) {
        shape_storage storage;
        ta_collider_def def = random_collider(random, style, &storage);
        add_collider(world, &def);
    }
}
