/* Bad arguments: each gets the status that names it, and leaves the world as it was. */
#include <math.h>
#include <string.h>

#include "support/stage.h"

static const float NOT_FINITE[] = {NAN, INFINITY, -INFINITY};
static const uint8_t CELLS[] = {1, 0, 0, 1};
static const ta_vec2 ROUTE[] = {{0, 0}, {5, 5}};

/* No test here may change this world, so they share it. */
static ta_world *world;
static ta_collider_id disc, map;
static ta_shot_id shot;
static uint64_t hash_at_start;

static int set_up(void **state) {
    (void)state;
    world = plain_world(TA_ARCADE, 780, TA_STOP);
    disc = add_shape(world, ta_circle(vec(50, 0), 5));
    map = add_shape(world, ta_tiles(vec(90, 0), 8, 2, 2, CELLS));
    shot = launch(world, vec(0, 0), vec(100, 0), 1);
    hash_at_start = ta_world_hash(world);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    ta_world_destroy(world);
    return 0;
}

#define assert_refused(call, status) \
    (assert_status(call, status), assert_true(ta_world_hash(world) == hash_at_start))

/* A float in a definition, and the nearest values that are out of range on each side. */
typedef struct field {
    size_t offset;
    float too_low, too_high;
    ta_status status;
} field;

/* Spoils each field in turn, in a copy of a good definition, and tries it. */
static void assert_fields_checked(const void *good, size_t size, const field *fields, int count,
                                  void (*try)(const void *def, ta_status expected)) {
    for (const field *each = fields; each < fields + count; each++) {
        const float values[] = {each->too_low, each->too_high, NAN, INFINITY, -INFINITY};
        for (int i = 0; i < COUNT_OF(values); i++) {
            max_align_t def[32];
            assert_true(size <= sizeof def);
            memcpy(def, good, size);
            memcpy((char *)def + each->offset, &values[i], sizeof(float));
            try(def, each->status);
        }
    }
}

TEST(every_status_has_its_own_message) {
#define MESSAGE(name, message) (message),
    const char *messages[] = {TA_STATUSES(MESSAGE)};
    for (int i = 0; i < COUNT_OF(messages); i++) {
        assert_string_equal(ta_status_message(i), messages[i]);
        for (int j = 0; j < i; j++) assert_string_not_equal(messages[i], messages[j]);
    }
    assert_true(strlen(ta_status_message(COUNT_OF(messages))) > 0);
    assert_true(strlen(ta_status_message(-1)) > 0);
}

TEST(every_event_has_a_name) {
    const char *names[] = {"hit",           "enter",   "exit",        "expired",
                           "out_of_bounds", "crushed", "contact_cap", "dislodged"};
    for (int i = 0; i < COUNT_OF(names); i++) assert_string_equal(ta_event_name(i), names[i]);
    assert_non_null(ta_event_name(COUNT_OF(names)));
}

static void try_world(const void *def, ta_status expected) {
    ta_world *created = world;
    assert_status(ta_world_create(def, &created), expected);
    assert_null(created);
}

TEST(a_bad_world) {
    const field fields[] = {
        {offsetof(ta_world_def, tick_hz), 0.99f, 100001, TA_ERROR_TICK_RATE},
        {offsetof(ta_world_def, bounds.min.x), -1.1e9f, 1e9f, TA_ERROR_BOUNDS},
        {offsetof(ta_world_def, bounds.max.y), -1e9f, 1.1e9f, TA_ERROR_BOUNDS},
    };
    ta_world_def good = ta_world_defaults(), def = good;
    assert_fields_checked(&good, sizeof good, fields, COUNT_OF(fields), try_world);
    const int shot_limits[] = {-1, TA_MAX_SHOTS + 1},
              collider_limits[] = {-1, TA_MAX_COLLIDERS + 1};
    for (int i = 0; i < 4; i++) {
        def = good;
        if (i < 2)
            def.max_shots = shot_limits[i];
        else
            def.max_colliders = collider_limits[i - 2];
        try_world(&def, TA_ERROR_COUNT);
    }
    def = good;
    def.backend = TA_BACKEND_COUNT;
    try_world(&def, TA_ERROR_BACKEND);
    try_world(NULL, TA_ERROR_NULL);
}

static void try_weather(const void *weather, ta_status expected) {
    assert_refused(ta_set_weather(world, weather), expected);
    ta_world_def def = ta_world_defaults();
    def.weather = *(const ta_weather *)weather;
    try_world(&def, expected);
}

TEST(bad_weather) {
    const field fields[] = {
        {offsetof(ta_weather, gravity.y), -1.1e6f, 1.1e6f, TA_ERROR_GRAVITY},
        {offsetof(ta_weather, wind.x), -1.1e6f, 1.1e6f, TA_ERROR_WIND},
        {offsetof(ta_weather, air_velocity.y), -1.1e6f, 1.1e6f, TA_ERROR_WIND},
    };
    ta_weather good = ta_get_weather(world);
    assert_fields_checked(&good, sizeof good, fields, COUNT_OF(fields), try_weather);
}

static void try_kind(const void *kind, ta_status expected) {
    assert_refused(ta_add_kind(world, kind, &(ta_kind){0}), expected);
    assert_refused(ta_set_kind(world, 0, kind), expected);
    ta_world_def def = ta_world_defaults();
    def.kind = *(const ta_kind_def *)kind;
    try_world(&def, expected);
}

TEST(a_bad_kind) {
    const field fields[] = {
        {offsetof(ta_kind_def, retention), 0, 1.001f, TA_ERROR_RETENTION},
        {offsetof(ta_kind_def, drag), -1e-9f, 100.1f, TA_ERROR_DRAG},
        {offsetof(ta_kind_def, gravity_scale), -1001, 1001, TA_ERROR_SCALE},
        {offsetof(ta_kind_def, wind_scale), -1001, 1001, TA_ERROR_SCALE},
        {offsetof(ta_kind_def, restitution), -0.001f, 1.001f, TA_ERROR_RESTITUTION},
        {offsetof(ta_kind_def, friction), -0.001f, 1001, TA_ERROR_FRICTION},
    };
    ta_kind_def good = ta_kind_defaults(), bad[] = {good, good, good, good};
    assert_fields_checked(&good, sizeof good, fields, COUNT_OF(fields), try_kind);
    bad[0].model = TA_BALLISTIC + 1;
    bad[1].response = TA_RESPONSE_OF_SHOT;
    bad[2].response = TA_PIERCE + 1;
    bad[3].pierce_limit = -1;
    try_kind(&bad[0], TA_ERROR_MODEL);
    try_kind(&bad[1], TA_ERROR_RESPONSE);
    try_kind(&bad[2], TA_ERROR_RESPONSE);
    try_kind(&bad[3], TA_ERROR_PIERCE_LIMIT);
    assert_refused(ta_set_kind(world, 1, &good), TA_ERROR_KIND);
    assert_refused(ta_get_kind(world, UINT32_MAX, &good), TA_ERROR_KIND);
}

static void try_shot(const void *def, ta_status expected) {
    assert_refused(ta_launch(world, def, NULL), expected);
    assert_refused(ta_launch_many(world, def, 1, NULL), expected);
    assert_refused(ta_preview(world, def, NULL, 5, NULL, 0).status, expected);
}

TEST(a_bad_shot) {
    const field fields[] = {
        {offsetof(ta_shot_def, position.x), -1.1e9f, 1.1e9f, TA_ERROR_POSITION},
        {offsetof(ta_shot_def, velocity.y), -1.1e9f, 1.1e9f, TA_ERROR_VELOCITY},
        {offsetof(ta_shot_def, radius), -1e-9f, 1.1e9f, TA_ERROR_RADIUS},
        {offsetof(ta_shot_def, lifetime), -1e-9f, 0x1.1p31f / 120, TA_ERROR_LIFETIME},
    };
    ta_shot_def good = {.radius = 1};
    assert_fields_checked(&good, sizeof good, fields, COUNT_OF(fields), try_shot);
    try_shot(&(ta_shot_def){.kind = 1}, TA_ERROR_KIND);
    try_shot(NULL, TA_ERROR_NULL);
    assert_refused(ta_launch_many(world, &good, -1, NULL), TA_ERROR_COUNT);
    assert_refused(ta_preview(world, &good, NULL, -1, NULL, 0).status, TA_ERROR_COUNT);
    assert_refused(ta_preview(world, &good, NULL, 1, &(ta_event){0}, -1).status, TA_ERROR_COUNT);
}

static void try_collider(const void *def, ta_status expected) {
    assert_refused(ta_add_collider(world, def, NULL), expected);
}

static void try_path(ta_path path, ta_status expected) {
    ta_collider_def def = ta_collider_defaults(floor_plane());
    def.path = path;
    try_collider(&def, expected);
    assert_refused(ta_set_collider_path(world, disc, &path), expected);
}

TEST(a_bad_collider) {
    const field fields[] = {
        {offsetof(ta_collider_def, position.y), -1.1e9f, 1.1e9f, TA_ERROR_POSITION},
        {offsetof(ta_collider_def, velocity.x), -1.1e9f, 1.1e9f, TA_ERROR_VELOCITY},
        {offsetof(ta_collider_def, restitution), -0.001f, 1.001f, TA_ERROR_RESTITUTION},
        {offsetof(ta_collider_def, friction), -0.001f, 1001, TA_ERROR_FRICTION},
    };
    ta_collider_def good = ta_collider_defaults(floor_plane()), def = good;
    assert_fields_checked(&good, sizeof good, fields, COUNT_OF(fields), try_collider);
    def.response = TA_PIERCE + 1;
    try_collider(&def, TA_ERROR_RESPONSE);
    def = good;
    def.velocity = vec(1, 0);
    def.path = (ta_path){ROUTE, 2, 1};
    try_collider(&def, TA_ERROR_TWO_MOTIONS);
    try_path((ta_path){ROUTE, -1, 1}, TA_ERROR_PATH);
    try_path((ta_path){ROUTE, TA_MAX_PATH_POINTS + 1, 1}, TA_ERROR_PATH);
    try_path((ta_path){ROUTE, 2, -1}, TA_ERROR_PATH);
    try_path((ta_path){ROUTE, 2, NAN}, TA_ERROR_PATH);
    try_path((ta_path){&(ta_vec2){0, NAN}, 1, 1}, TA_ERROR_PATH);
    try_path((ta_path){NULL, 2, 1}, TA_ERROR_NULL);
}

static void try_shape(ta_shape shape, ta_status expected) {
    ta_collider_def def = ta_collider_defaults(shape);
    try_collider(&def, expected);
    assert_status(ta_distance(&shape, vec(0, 0), &(ta_proximity){0}), expected);
    assert_status(ta_sweep(&shape, &(ta_sweep_def){.seconds = 1}, &(ta_contact){0}), expected);
}

TEST(a_bad_shape) {
    ta_vec2 zero = {0, 0}, one = {1, 1};
    for (int i = 0; i < COUNT_OF(NOT_FINITE); i++) {
        float number = NOT_FINITE[i];
        ta_vec2 point = {0, number}, corners[] = {zero, one, point};
        try_shape(ta_circle(point, 1), TA_ERROR_POSITION);
        try_shape(ta_circle(zero, number), TA_ERROR_RADIUS);
        try_shape(ta_segment(zero, point, 1), TA_ERROR_POSITION);
        try_shape(ta_segment(zero, one, number), TA_ERROR_RADIUS);
        try_shape(ta_box(point, one), TA_ERROR_POSITION);
        try_shape(ta_polygon(corners, 3), TA_ERROR_POSITION);
        try_shape(ta_plane(point, one), TA_ERROR_POSITION);
        try_shape(ta_plane(zero, vec(0, number)), TA_ERROR_NORMAL);
        try_shape(ta_tiles(zero, number, 2, 2, CELLS), TA_ERROR_TILE_MAP);
    }
    try_shape((ta_shape){.type = TA_TILES + 1}, TA_ERROR_SHAPE);
    try_shape(ta_circle(zero, -1), TA_ERROR_RADIUS);
    try_shape(ta_box(one, vec(2, 0)), TA_ERROR_BOX);
    try_shape(ta_plane(one, zero), TA_ERROR_NORMAL);
    try_shape(ta_tiles(zero, 0, 2, 2, CELLS), TA_ERROR_TILE_MAP);
    try_shape(ta_tiles(zero, 9e8f, 2, 2, CELLS), TA_ERROR_TILE_MAP);
    try_shape(ta_tiles(zero, 1, 0, 2, CELLS), TA_ERROR_TILE_MAP);
    try_shape(ta_tiles(zero, 1, -2, -2, CELLS), TA_ERROR_TILE_MAP);
    try_shape(ta_tiles(zero, 1, 65536, 65536, CELLS), TA_ERROR_TILE_MAP);
    try_shape(ta_tiles(zero, 1, 2, 2, NULL), TA_ERROR_NULL);
}

TEST(a_bad_polygon) {
    const ta_vec2 line[] = {{0, 0}, {1, 1}, {3, 3}, {3, 3}};
    const ta_vec2 dart[] = {{0, 0}, {10, 5}, {0, 10}, {2, 5}};
    const ta_vec2 bow_tie[] = {{0, 0}, {10, 10}, {10, 0}, {0, 10}};
    const ta_vec2 spiked[] = {{0, 0}, {20, 0}, {10, 0}, {10, 10}, {0, 10}};
    ta_vec2 star[5], wound_twice[6];
    for (int i = 0; i < 5; i++) star[i] = ta_polar(10, 144.0f * (float)i);
    for (int i = 0; i < 6; i++) wound_twice[i] = dart[i % 3];
    try_shape(ta_polygon(NULL, 3), TA_ERROR_NULL);
    try_shape(ta_polygon(dart, 2), TA_ERROR_POLYGON_POINTS);
    try_shape(ta_polygon(dart, TA_MAX_POLYGON_POINTS + 1), TA_ERROR_POLYGON_POINTS);
    try_shape(ta_polygon(line, 4), TA_ERROR_POLYGON_POINTS);
    try_shape(ta_polygon(dart, 4), TA_ERROR_CONCAVE);
    try_shape(ta_polygon(bow_tie, 4), TA_ERROR_CONCAVE);
    try_shape(ta_polygon(spiked, 5), TA_ERROR_CONCAVE);
    try_shape(ta_polygon(star, 5), TA_ERROR_CONCAVE);
    try_shape(ta_polygon(wound_twice, 6), TA_ERROR_CONCAVE);
}

static void try_sweep(const void *sweep, ta_status expected) {
    ta_shape floor = floor_plane();
    assert_status(ta_sweep(&floor, sweep, &(ta_contact){0}), expected);
}

TEST(a_bad_sweep) {
    const field fields[] = {
        {offsetof(ta_sweep_def, position.x), -1.1e9f, 1.1e9f, TA_ERROR_POSITION},
        {offsetof(ta_sweep_def, velocity.x), -1.1e9f, 1.1e9f, TA_ERROR_VELOCITY},
        {offsetof(ta_sweep_def, acceleration.y), -1.1e6f, 1.1e6f, TA_ERROR_ACCELERATION},
        {offsetof(ta_sweep_def, seconds), -1e-9f, 1e30f, TA_ERROR_TIME},
        {offsetof(ta_sweep_def, radius), -1e-9f, 1.1e9f, TA_ERROR_RADIUS},
    };
    ta_sweep_def good = {.seconds = 1};
    assert_fields_checked(&good, sizeof good, fields, COUNT_OF(fields), try_sweep);
}

TEST(bad_edits_and_queries) {
    ta_vec2 zero = {0, 0};
    ta_shape floor = floor_plane();
    ta_found found;
    int count;
    uint8_t value;
    for (int i = 0; i < COUNT_OF(NOT_FINITE); i++) {
        ta_vec2 bad = {NOT_FINITE[i], 0};
        assert_refused(ta_set_shot_velocity(world, shot, bad), TA_ERROR_VELOCITY);
        assert_refused(ta_set_collider_velocity(world, disc, bad), TA_ERROR_VELOCITY);
        assert_refused(ta_teleport_collider(world, disc, bad), TA_ERROR_POSITION);
        assert_refused(ta_move_colliders(world, &disc, &bad, 1), TA_ERROR_POSITION);
        assert_refused(ta_distance(&floor, bad, &(ta_proximity){0}), TA_ERROR_POSITION);
        assert_refused(ta_query_circle(world, bad, 1, 1, NULL, 0, &count), TA_ERROR_POSITION);
        assert_refused(ta_query_circle(world, zero, bad.x, 1, NULL, 0, &count), TA_ERROR_RADIUS);
        assert_refused(ta_query_tiles(world, map, bad, 1, NULL, 0, &count), TA_ERROR_POSITION);
        assert_refused(ta_query_tiles(world, map, zero, bad.x, NULL, 0, &count), TA_ERROR_RADIUS);
        assert_refused(ta_query_nearest(world, bad, 1, 1, &found), TA_ERROR_POSITION);
        assert_refused(ta_query_ray(world, bad, zero, 1, 1, &found), TA_ERROR_POSITION);
        assert_refused(ta_query_ray(world, zero, bad, 1, 1, &found), TA_ERROR_POSITION);
        assert_refused(ta_query_ray(world, zero, zero, bad.x, 1, &found), TA_ERROR_RADIUS);
    }
    assert_refused(ta_query_nearest(world, zero, NAN, 1, &found), TA_ERROR_RADIUS);
    assert_refused(ta_query_circle(world, zero, 1, 1, &found, -1, &count), TA_ERROR_COUNT);
    assert_refused(ta_query_tiles(world, map, zero, 1, NULL, -1, &count), TA_ERROR_COUNT);
    assert_refused(ta_query_tiles(world, disc, zero, 1, NULL, 0, &count), TA_ERROR_SHAPE);
    assert_refused(ta_move_colliders(world, &disc, &zero, -1), TA_ERROR_COUNT);
    assert_refused(ta_set_tile(world, disc, (ta_tile){0, 0}, 1), TA_ERROR_SHAPE);
    const ta_tile outside[] = {{-1, 0}, {0, -1}, {2, 0}, {0, 2}};
    for (int i = 0; i < COUNT_OF(outside); i++) {
        assert_refused(ta_set_tile(world, map, outside[i], 1), TA_ERROR_TILE);
        assert_refused(ta_get_tile(world, map, outside[i], &value), TA_ERROR_TILE);
    }
}

TEST(full_pools) {
    ta_world_def def = ta_world_defaults();
    def.max_shots = 3;
    def.max_colliders = 1;
    ta_world *small = create_world(&def);
    ta_shot_def shots[3] = {0};
    ta_shot_id first = launch_def(small, shots);
    assert_status(ta_launch_many(small, shots, 3, NULL), TA_ERROR_SHOTS_FULL);
    assert_ok(ta_launch_many(small, shots, 2, NULL));
    assert_status(ta_launch(small, shots, NULL), TA_ERROR_SHOTS_FULL);
    assert_ok(ta_remove_shot(small, first));
    assert_ok(ta_launch(small, shots, NULL));

    ta_collider_def floor = ta_collider_defaults(floor_plane());
    ta_collider_id only = add_collider(small, &floor);
    assert_status(ta_add_collider(small, &floor, NULL), TA_ERROR_COLLIDERS_FULL);
    assert_ok(ta_remove_collider(small, only));
    assert_ok(ta_add_collider(small, &floor, NULL));

    for (int i = 1; i < TA_MAX_KINDS; i++) add_kind(small, &def.kind);
    assert_status(ta_add_kind(small, &def.kind, &(ta_kind){0}), TA_ERROR_KINDS_FULL);
    ta_world_destroy(small);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_own_message),
        cmocka_unit_test(every_event_has_a_name),
        cmocka_unit_test(a_bad_world),
        cmocka_unit_test(bad_weather),
        cmocka_unit_test(a_bad_kind),
        cmocka_unit_test(a_bad_shot),
        cmocka_unit_test(a_bad_collider),
        cmocka_unit_test(a_bad_shape),
        cmocka_unit_test(a_bad_polygon),
        cmocka_unit_test(a_bad_sweep),
        cmocka_unit_test(bad_edits_and_queries),
        cmocka_unit_test(full_pools),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
