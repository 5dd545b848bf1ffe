/* Checkpoints, snapshots and the state hash. */
#include <stdlib.h>
#include <string.h>

#include "support/saved.h"
#include "support/stage.h"

static void assert_drawn_alike(const ta_world *one, const ta_world *other) {
    ta_vec2 positions[2][64];
    int count =
        ta_read_shots(one, 0.5f, &(ta_shot_arrays){.capacity = 64, .positions = positions[0]});
    assert_int_equal(
        ta_read_shots(other, 0.5f, &(ta_shot_arrays){.capacity = 64, .positions = positions[1]}),
        count);
    for (int i = 0; i < count; i++)
        assert_vec_near(positions[1][i], positions[0][i].x, positions[0][i].y, 0.01);
}

static void assert_same_future(world_editor *original, ta_world *copy, int ticks) {
    world_editor twin = *original;
    twin.world = copy;
    assert_true(ta_world_hash(copy) == ta_world_hash(original->world));
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(same_events(edit_and_tick(&twin, 1), edit_and_tick(original, 1)));
        assert_drawn_alike(copy, original->world);
    }
    assert_memory_equal(twin.shots, original->shots, sizeof twin.shots);
    assert_memory_equal(twin.colliders, original->colliders, sizeof twin.colliders);
    assert_true(ta_world_hash(copy) == ta_world_hash(original->world));
}

static void assert_copies_repeat(void (*copy)(const ta_world *, ta_world *)) {
    for (int seed = 0; seed < 24; seed++) {
        world_editor original = lived_in_world(seed, 60, 80);
        ta_world *other = lived_in_world(seed + 101, 8 * seed, 200 - 8 * seed).world;
        copy(original.world, other);
        assert_same_future(&original, other, 40);
        ta_world_destroy(original.world);
        ta_world_destroy(other);
    }
}

TEST(a_checkpoint_repeats_in_another_world) { assert_copies_repeat(copy_by_checkpoint); }

TEST(a_snapshot_repeats_in_another_world) { assert_copies_repeat(copy_by_snapshot); }

/* As rollback netcode does: guess the input, find it wrong, go back and play the right one. */
TEST(a_wrong_guess_leaves_no_trace_after_a_rollback) {
    for (int seed = 0; seed < 12; seed++) {
        world_editor steady = lived_in_world(seed, 60, 80), guessing = lived_in_world(seed, 60, 80);
        ta_checkpoint *checkpoint;
        assert_ok(ta_checkpoint_create(guessing.world, &checkpoint));
        for (int round = 0; round < 15; round++) {
            assert_ok(ta_checkpoint_save(checkpoint, guessing.world));
            for (int guess = 0; guess < 1 + round % 2; guess++) {
                world_editor mistaken = steady;
                mistaken.world = guessing.world;
                mistaken.random = random_seeded(round + guess);
                for (int tick = 0; tick < round % 6; tick++) edit_and_tick(&mistaken, round % 4);
                assert_ok(ta_checkpoint_restore(checkpoint, guessing.world));
            }
            assert_same_future(&steady, guessing.world, 4);
        }
        ta_checkpoint_destroy(checkpoint);
        ta_world_destroy(steady.world);
        ta_world_destroy(guessing.world);
    }
}

TEST(a_restore_brings_handles_and_pierce_memory_back) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_PIERCE);
    ta_collider_id balloon = add_shape(world, ta_circle(vec(20, 0), 10));
    add_responder(world, ta_plane(vec(50, 0), vec(-1, 0)), TA_BOUNCE);
    ta_shot_id shot = launch(world, vec(0, 0), vec(120, 0), 0);
    assert_int_equal(run_ticks(world, 40).count, 1);
    ta_checkpoint *checkpoint;
    assert_ok(ta_checkpoint_create(world, &checkpoint));
    assert_status(ta_checkpoint_restore(checkpoint, world), TA_ERROR_EMPTY_CHECKPOINT);
    assert_ok(ta_checkpoint_save(checkpoint, world));
    ta_world_destroy(world);

    world = plain_world(TA_BALLISTIC, 99, TA_STOP);
    assert_ok(ta_checkpoint_restore(checkpoint, world));
    assert_int_equal(ta_current_tick(world), 40);
    assert_int_equal(run_ticks(world, 60).count, 1);
    assert_vec_near(shot_info(world, shot).position, 0, 0, 0.01);
    assert_ok(ta_remove_collider(world, balloon));
    ta_checkpoint_destroy(checkpoint);
    ta_world_destroy(world);
}

TEST(events_outlive_a_restore) {
    world_editor other = lived_in_world(1, 10, 10);
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    launch_def(world, &(ta_shot_def){.lifetime = 1e-3f, .user = 42});
    ta_events events = ta_tick(world);
    copy_by_checkpoint(other.world, world);
    copy_by_snapshot(other.world, world);
    assert_true(events.count == 1 && events.items[0].shot_user == 42);
    ta_world_destroy(world);
    ta_world_destroy(other.world);
}

/* A tiny world that differs from the plain one, variant 0, in a single respect. */
static uint64_t hash_of_variant(int variant) {
    ta_world_def def = plain_def(TA_ARCADE, 780, TA_STOP);
    uint8_t cells[] = {1, 0};
    ta_vec2 route[] = {{0, 0}, {9, 9}};
    ta_collider_def map = ta_collider_defaults(ta_tiles(vec(0, 0), 8, 2, 1, cells));
    map.path = (ta_path){route, 2, 5};
    ta_shot_def shot = {.lifetime = 1};
    float *numbers[] = {&def.tick_hz,         &def.weather.gravity.x,
                        &def.weather.wind.y,  &def.weather.air_velocity.x,
                        &def.bounds.max.x,    &def.kind.retention,
                        &def.kind.drag,       &def.kind.gravity_scale,
                        &def.kind.wind_scale, &def.kind.restitution,
                        &def.kind.friction,   &map.shape.tiles.size,
                        &map.position.x,      &map.path.speed,
                        &route[1].y,          &map.restitution,
                        &map.friction,        &shot.position.y,
                        &shot.velocity.x,     &shot.radius,
                        &shot.lifetime};
    if (variant > 0 && variant <= COUNT_OF(numbers))
        *numbers[variant - 1] = *numbers[variant - 1] / 2 + 0.25f;
    int other = variant - COUNT_OF(numbers);
    if (other == 1) def.kind.model = TA_BALLISTIC;
    if (other == 2) def.kind.response = TA_BOUNCE;
    if (other == 3) map.response = TA_BOUNCE;
    def.kind.sticks = other == 4;
    def.kind.pierce_limit = other == 5;
    def.kind.mask = other == 6;
    map.sensor = other == 7;
    map.layers = other == 8;
    map.user = (uint64_t)(other == 9) << 63;
    shot.user = (uint64_t)(other == 10) << 63;
    cells[1] = other == 11;
    ta_world *world = create_world(&def);
    if (other == 12) run_ticks(world, 1);
    ta_collider_id id = add_collider(world, &map);
    if (other == 13) shot.owner = id;
    if (other == 14) assert_ok(ta_remove_shot(world, launch_def(world, &shot)));
    launch_def(world, &shot);
    uint64_t hash = ta_world_hash(world);
    ta_world_destroy(world);
    return hash;
}

TEST(the_hash_sees_all_that_decides_the_future) {
    assert_true(hash_of_variant(0) == hash_of_variant(0));
    for (int variant = 1; variant <= 21 + 14; variant++)
        assert_that(hash_of_variant(variant) != hash_of_variant(0), "variant %d", variant);
}

TEST(a_damaged_snapshot_is_refused_and_the_world_stays_as_it_was) {
    world_editor source = lived_in_world(1, 4, 4), target = lived_in_world(2, 4, 4);
    snapshot good = take_snapshot(source.world);
    uint64_t hash = ta_world_hash(target.world);
    for (size_t i = 0; i < good.size; i++) {
        assert_status(ta_snapshot_read(target.world, good.bytes, i), TA_ERROR_SNAPSHOT_DAMAGED);
        good.bytes[i] ^= 1u << i % 8;
        ta_status status = ta_snapshot_read(target.world, good.bytes, good.size);
        if (status != TA_ERROR_SNAPSHOT_VERSION) assert_status(status, TA_ERROR_SNAPSHOT_DAMAGED);
        good.bytes[i] ^= 1u << i % 8;
    }
    assert_true(ta_world_hash(target.world) == hash);
    assert_status(ta_snapshot_write(source.world, good.bytes, good.size - 1), TA_ERROR_BUFFER);
    free(good.bytes);
    ta_world_destroy(source.world);
    ta_world_destroy(target.world);
}

TEST(a_newer_format_or_simulation_is_refused_by_name) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    for (int word = 1; word <= 2; word++) {
        snapshot newer = take_snapshot(world);
        assert_memory_equal(newer.bytes, "TARC", 4);
        newer.bytes[4 * word]++;
        seal_snapshot(newer);
        assert_status(read_untrusted(newer), TA_ERROR_SNAPSHOT_VERSION);
        free(newer.bytes);
    }
    ta_world_destroy(world);
}

static void forge_each_word(ta_world *world) {
    /* As counts and as floats: small, tiny, one, large, infinite and not a number. */
    const uint32_t words[] = {0,          1,          3,          0x0fe5ee3f, 0x3f800000,
                              0x4e000000, 0x7f800000, 0x7fffffff, 0xffffffff};
    snapshot forged = take_snapshot(world);
    int accepted = 0;
    for (size_t at = 0; at + 8 < forged.size; at += 4) {
        for (int i = 0; i < COUNT_OF(words); i++) {
            assert_ok(ta_snapshot_write(world, forged.bytes, forged.size));
            for (int byte = 0; byte < 4; byte++)
                forged.bytes[at + byte] = (uint8_t)(words[i] >> 8 * byte);
            seal_snapshot(forged);
            accepted += read_untrusted(forged) == TA_OK;
        }
    }
    assert_true(accepted > 100);
    free(forged.bytes);
    ta_world_destroy(world);
}

TEST(a_wrong_field_behind_a_right_checksum_does_no_harm) {
    forge_each_word(lived_in_world(1, 8, 8).world);
}

TEST(a_wrong_field_of_a_falling_shot_does_no_harm) {
    ta_world *world = plain_world(TA_ARCADE, 780, TA_STOP);
    launch(world, vec(0, 0), vec(0, 0), 0);
    forge_each_word(world);
}

/* The fast back ends skip most of a sliding shot's tick, and so would not put its note right. */
MODEL_TEST(a_wrong_field_of_a_sliding_shot_does_no_harm) {
    const uint8_t cells[] = {1};
    const ta_shape floors[] = {floor_plane(), ta_box(vec(-500, -9), vec(500, 0)),
                               ta_tiles(vec(-500, -1000), 1000, 1, 1, cells)};
    for (int i = 0; i < COUNT_OF(floors); i++) {
        ta_world *world = plain_world(model, 780, TA_BOUNCE);
        add_surface(world, floors[i], 0, 0);
        ta_shot_id shot = launch(world, vec(0, 3), vec(50, 0), 2);
        run_ticks(world, 20);
        assert_int_equal(shot_info(world, shot).state, TA_RESTING);
        forge_each_word(world);
    }
}

/* Stands in for four billion additions: the next collider gets serial 1 again. */
static void wrap_collider_serials(ta_world *world) {
    ta_collider_id latest = {0};
    while (latest.serial != 1234) {
        latest = add_surface(world, ta_circle(vec(0, 0), 1), 0, 0);
        assert_ok(ta_remove_collider(world, latest));
    }
    snapshot forged = take_snapshot(world);
    for (uint8_t *word = forged.bytes; word < forged.bytes + forged.size; word += 4)
        if (memcmp(word, (uint8_t[]){1234 % 256, 1234 / 256, 0, 0}, 4) == 0) memset(word, 0xff, 4);
    seal_snapshot(forged);
    assert_ok(ta_snapshot_read(world, forged.bytes, forged.size));
    free(forged.bytes);
}

TEST(colliders_that_share_a_serial_are_told_apart) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_PIERCE);
    ta_collider_id old = add_surface(world, ta_circle(vec(50, 0), 10), 0, 0);
    wrap_collider_serials(world);
    assert_int_equal(add_surface(world, ta_circle(vec(50, 0), 10), 0, 0).serial, old.serial);

    ta_found found[3];
    int count;
    assert_ok(ta_query_circle(world, vec(0, 0), 100, TA_ALL_LAYERS, found, 3, &count));
    assert_int_equal(count, 2);
    ta_event hits[3];
    ta_shot_def shot = {.velocity = {600, 0}};
    assert_int_equal(ta_preview(world, &shot, NULL, 60, hits, 3).event_count, 2);
    for (uint32_t slot = 0; slot < 2; slot++)
        assert_true(hits[slot].collider.slot == slot && found[slot].collider.slot == slot);
    ta_world_destroy(world);
}

static bool meet_nothing(void *context, const ta_host_sweep *sweep, ta_host_hit *hit) {
    (void)sweep;
    (void)hit;
    ++*(int *)context;
    return false;
}

TEST(a_world_keeps_its_own_sweep_hook_and_back_end) {
    int calls[2] = {0};
    ta_world_def def = ta_world_defaults();
    def.host = (ta_host){meet_nothing, &calls[0]};
    ta_world *source = create_world(&def);
    def.host.context = &calls[1];
    def.backend = TA_BACKEND_REFERENCE;
    ta_world *target = create_world(&def);
    launch(source, vec(0, 0), vec(100, 0), 0);
    copy_by_checkpoint(source, target);
    copy_by_snapshot(source, target);
    run_ticks(target, 1);
    assert_true(calls[0] == 0 && calls[1] > 0);
    assert_int_equal(ta_world_backend(target), TA_BACKEND_REFERENCE);
    snapshot taken = take_snapshot(source);
    assert_status(read_untrusted(taken), TA_ERROR_SNAPSHOT_HOOKS);
    free(taken.bytes);
    ta_world_destroy(source);
    ta_world_destroy(target);
}

static ta_vec2 steer_as_told(void *context, const ta_world *world, const ta_steering *shot) {
    (void)world;
    (void)shot;
    return *(ta_vec2 *)context;
}

TEST(a_steered_kind_takes_the_hook_of_the_world_that_reads_it) {
    ta_vec2 east = {120, 0}, north = {0, 120};
    ta_world_def def = plain_def(TA_ARCADE, 0, TA_STOP);
    ta_world *unsteered = create_world(&def);
    def.kind.steer = steer_as_told;
    def.kind.steer_context = &east;
    ta_world *source = create_world(&def);
    def.kind.steer_context = &north;
    ta_world *target = create_world(&def);
    ta_shot_id shot = launch(source, vec(0, 0), vec(0, 0), 0);
    snapshot taken = take_snapshot(source);
    assert_status(ta_snapshot_read(unsteered, taken.bytes, taken.size), TA_ERROR_SNAPSHOT_HOOKS);
    assert_int_equal(ta_shot_count(unsteered), 0);
    assert_ok(ta_snapshot_read(target, taken.bytes, taken.size));
    run_ticks(target, 10);
    assert_vec_near(shot_info(target, shot).position, 0, 10, 1e-4);
    free(taken.bytes);
    ta_world_destroy(unsteered);
    ta_world_destroy(source);
    ta_world_destroy(target);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checkpoint_repeats_in_another_world),
        cmocka_unit_test(a_snapshot_repeats_in_another_world),
        cmocka_unit_test(a_wrong_guess_leaves_no_trace_after_a_rollback),
        cmocka_unit_test(a_restore_brings_handles_and_pierce_memory_back),
        cmocka_unit_test(events_outlive_a_restore),
        cmocka_unit_test(the_hash_sees_all_that_decides_the_future),
        cmocka_unit_test(a_damaged_snapshot_is_refused_and_the_world_stays_as_it_was),
        cmocka_unit_test(a_newer_format_or_simulation_is_refused_by_name),
        cmocka_unit_test(a_wrong_field_behind_a_right_checksum_does_no_harm),
        cmocka_unit_test(a_wrong_field_of_a_falling_shot_does_no_harm),
        model_tests(a_wrong_field_of_a_sliding_shot_does_no_harm),
        cmocka_unit_test(colliders_that_share_a_serial_are_told_apart),
        cmocka_unit_test(a_world_keeps_its_own_sweep_hook_and_back_end),
        cmocka_unit_test(a_steered_kind_takes_the_hook_of_the_world_that_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
