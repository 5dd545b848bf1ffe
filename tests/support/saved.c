#include "support/saved.h"

#include <stdlib.h>

#include "support/heap.h"
#include "support/stage.h"

snapshot take_snapshot(const ta_world *world) {
    snapshot taken = {.size = ta_snapshot_size(world)};
    taken.bytes = malloc(taken.size);
    assert_ok(ta_snapshot_write(world, taken.bytes, taken.size));
    return taken;
}

/* Written from the format's description, so it also holds the format still. */
void seal_snapshot(snapshot sealed) {
    enum { CHECKSUM_BYTES = 8 };
    if (sealed.size < CHECKSUM_BYTES) return;
    uint8_t *checksum = sealed.bytes + sealed.size - CHECKSUM_BYTES;
    uint64_t hash = 0x6a09e667f3bcc908u;
    for (const uint8_t *word = sealed.bytes; word < checksum; word += 4) {
        for (int i = 0; i < 4; i++) hash ^= (uint64_t)word[i] << 8 * i;
        hash *= 0x9e3779b97f4a7c15u;
        hash ^= hash >> 29;
    }
    for (int i = 0; i < CHECKSUM_BYTES; i++) checksum[i] = (uint8_t)(hash >> 8 * i);
}

void copy_by_snapshot(const ta_world *from, ta_world *to) {
    snapshot taken = take_snapshot(from);
    assert_ok(ta_snapshot_read(to, taken.bytes, taken.size));
    snapshot again = take_snapshot(to);
    assert_int_equal(again.size, taken.size);
    assert_memory_equal(again.bytes, taken.bytes, taken.size);
    free(taken.bytes);
    free(again.bytes);
}

void copy_by_checkpoint(const ta_world *from, ta_world *to) {
    ta_checkpoint *checkpoint;
    assert_ok(ta_checkpoint_create(from, &checkpoint));
    assert_ok(ta_checkpoint_save(checkpoint, from));
    assert_ok(ta_checkpoint_restore(checkpoint, to));
    assert_true(ta_world_hash(to) == ta_world_hash(from));
    ta_checkpoint_destroy(checkpoint);
}

world_editor lived_in_world(int seed, int colliders, int shots) {
    ta_world_def def = ta_world_defaults();
    def.tick_hz = seed % 2 ? 120 : 50;
    def.backend = seed % 3 ? TA_BACKEND_AUTO : TA_BACKEND_SCALAR;
    def.bounds.min.y = (float)(-600 - seed);
    workload load = {game_style(), 4, colliders, shots};
    if (colliders < 20) load.style.reach = 100;
    world_editor editor = start_editor(&def, &load, random_seeded(seed));
    for (int tick = 0; tick < 40; tick++) edit_and_tick(&editor, 0.5);
    for (int i = 0; i < 8; i++) edit_at_random(&editor);
    return editor;
}

ta_status read_untrusted(snapshot untrusted) {
    test_heap heap = {.byte_limit = (size_t)64 << 20};
    ta_world_def def = ta_world_defaults();
    def.allocator = heap_allocator(&heap);
    ta_world *world = create_world(&def);
    launch(world, vec(1, 2), vec(3, 4), 5);
    uint64_t hash = ta_world_hash(world);
    ta_status status = ta_snapshot_read(world, untrusted.bytes, untrusted.size);
    if (status == TA_OK) {
        def.backend = TA_BACKEND_REFERENCE;
        ta_world *plain_loop = create_world(&def);
        copy_by_snapshot(world, plain_loop);
        for (int tick = 0; tick < 3; tick++) {
            ta_events events = ta_tick(world);
            assert_ok(events.status);
            assert_sound_events(events);
            assert_true(same_events(events, ta_tick(plain_loop)));
        }
        assert_true(ta_world_hash(world) == ta_world_hash(plain_loop));
        copy_by_snapshot(world, plain_loop);
        ta_world_destroy(plain_loop);
    } else {
        assert_in_range(status, TA_ERROR_SNAPSHOT_DAMAGED, TA_ERROR_SNAPSHOT_HOOKS);
        assert_true(ta_world_hash(world) == hash);
    }
    ta_world_destroy(world);
    assert_int_equal(heap.bytes_held, 0);
    return status;
}
