/* The C half of native.test.js, which builds the same world. After each stretch of ticks it prints
 * the hash and the snapshot, in hex, on one line. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <truearc/truearc.h>

static void require(ta_status status) {
    if (status == TA_OK) return;
    fprintf(stderr, "%s\n", ta_status_message(status));
    exit(1);
}

static void add_colliders(ta_world *world) {
    static const ta_vec2 corners[] = {{100, 40}, {160, 40}, {130, 90}};
    static const uint8_t cells[] = {1, 1, 0, 1, 0, 1};
    ta_collider_def defs[] = {
        ta_collider_defaults(ta_plane((ta_vec2){0, 0}, (ta_vec2){0, 1})),
        ta_collider_defaults(ta_circle((ta_vec2){-200, 0}, 30)),
        ta_collider_defaults(ta_segment((ta_vec2){300, 0}, (ta_vec2){320, 200}, 3)),
        ta_collider_defaults(ta_box((ta_vec2){-50, 150}, (ta_vec2){50, 180})),
        ta_collider_defaults(ta_polygon(corners, 3)),
        ta_collider_defaults(ta_tiles((ta_vec2){-400, 0}, 32, 3, 2, cells))};
    defs[0].friction = 0.3f;
    defs[1].path = (ta_path){corners, 3, 80};
    defs[2].velocity = (ta_vec2){-20, 0};
    defs[3].sensor = true;
    for (int i = 0; i < 6; i++) {
        defs[i].user = (uint64_t)i << 40;
        require(ta_add_collider(world, &defs[i], NULL));
    }
}

static void launch_shots(ta_world *world) {
    ta_kind_def ball = ta_kind_defaults(), dart = ta_kind_defaults();
    ball.model = TA_BALLISTIC, ball.drag = 0.0015f;
    ball.response = TA_BOUNCE, ball.restitution = 0.6f;
    dart.response = TA_PIERCE, dart.pierce_limit = 1, dart.sticks = true;
    ta_kind kind;
    require(ta_add_kind(world, &ball, &kind));
    require(ta_add_kind(world, &dart, &kind));
    for (int i = 0; i < 360; i++) {
        ta_shot_def shot = {.position = {0, 60},
                            .velocity = ta_polar(300 + i, i),
                            .radius = i % 4,
                            .lifetime = i % 5,
                            .kind = i % 3,
                            .user = i};
        require(ta_launch(world, &shot, NULL));
    }
}

static void print_state(const ta_world *world) {
    size_t size = ta_snapshot_size(world);
    uint8_t *bytes = malloc(size);
    require(ta_snapshot_write(world, bytes, size));
    printf("%016" PRIx64 " ", ta_world_hash(world));
    for (size_t i = 0; i < size; i++) printf("%02x", bytes[i]);
    putchar('\n');
    free(bytes);
}

int main(void) {
    ta_world_def def = ta_world_defaults();
    def.weather.wind = (ta_vec2){120, 0};
    def.weather.air_velocity = (ta_vec2){-30, 5};
    ta_world *world;
    require(ta_world_create(&def, &world));
    add_colliders(world);
    launch_shots(world);
    for (int stretch = 0; stretch < 4; stretch++) {
        for (int tick = 0; tick < 100; tick++) require(ta_tick(world).status);
        print_state(world);
    }
    ta_world_destroy(world);
    return 0;
}
