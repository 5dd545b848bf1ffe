/* Fuzzes the snapshot reader, and then the tick on whatever it accepts. */
#include <stdlib.h>
#include <string.h>

#include "support/saved.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

/* Real snapshots are mixed in, so no corpus needs to be kept in step with the format. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    if (size >= 100 && seed % 200 != 0) return LLVMFuzzerMutate(data, size, capacity);
    ta_world *world = lived_in_world((int)(seed % 9973), (int)(seed % 7), (int)(seed % 5)).world;
    if (ta_snapshot_write(world, data, capacity) == TA_OK) size = ta_snapshot_size(world);
    ta_world_destroy(world);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    snapshot input = {malloc(size), size};
    if (!input.bytes) return 0;
    memcpy(input.bytes, data, size);
    seal_snapshot(input);
    read_untrusted(input);
    free(input.bytes);
    return 0;
}
