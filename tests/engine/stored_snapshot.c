/* A snapshot in format 1, kept as a file. Every later release must still read it.
 *
 * It was saved one second into a 60 Hz world with one collider of each shape, and three shots: one
 * sliding on the floor, one inside a sensor and a disc that it has pierced, and one stuck in a
 * lift.
 */
#include <stdio.h>

#include "support/stage.h"

static ta_world *stored_world(void) {
    uint8_t bytes[4096];
    FILE *file = fopen(STORED_SNAPSHOT, "rb");
    assert_that(file != NULL, "cannot open %s", STORED_SNAPSHOT);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    assert_ok(ta_snapshot_read(world, bytes, size));
    return world;
}

TEST(its_rules_and_colliders_read_back) {
    ta_world *world = stored_world();
    assert_int_equal(ta_current_tick(world), 60);
    assert_near(ta_tick_hz(world), 60, 0);
    assert_vec_near(ta_get_weather(world).gravity, 0, -600, 0);
    assert_vec_near(ta_get_weather(world).wind, 1, 2, 0);
    assert_vec_near(ta_get_weather(world).air_velocity, 3, 4, 0);
    ta_collider_id ids[7];
    assert_int_equal(ta_list_colliders(world, ids, COUNT_OF(ids)), 6);
    assert_int_equal(collider_info(world, ids[1]).user, 0x123456789);
    uint8_t tile;
    assert_ok(ta_get_tile(world, ids[3], (ta_tile){1, 0}, &tile));
    assert_int_equal(tile, 7);
    run_seconds(world, 3);
    assert_vec_near(collider_info(world, ids[5]).position, -240, 300, 1e-3);
    ta_world_destroy(world);
}

TEST(its_shots_carry_on) {
    ta_world *world = stored_world();
    event_log log = run_seconds(world, 2);
    const struct {
        ta_event_type type;
        uint64_t shot;
        ta_vec2 position;
    } expected[] = {{TA_EVENT_EXIT, 2, {90, 100}},
                    {TA_EVENT_HIT, 2, {140, 100}},
                    {TA_EVENT_EXPIRED, 1, {75, 2}}};
    assert_int_equal(log.count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(log.items[i].type, expected[i].type);
        assert_int_equal(log.items[i].shot_user, expected[i].shot);
        assert_vec_near(log.items[i].position, expected[i].position.x, expected[i].position.y,
                        0.01);
    }
    ta_vec2 stuck[2];
    assert_int_equal(ta_read_shots(world, 1, &(ta_shot_arrays){.capacity = 2, .positions = stuck}),
                     2);
    assert_vec_near(stuck[0], 140, 100, 0.01);
    assert_vec_near(stuck[1], 10, 279, 0.01);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_rules_and_colliders_read_back),
        cmocka_unit_test(its_shots_carry_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
