#include "base/memory.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void *heap_allocate(void *context, size_t size) {
    (void)context;
    return malloc(size);
}

static void heap_release(void *context, void *memory, size_t size) {
    (void)context;
    (void)size;
    free(memory);
}

ta_allocator ta_allocator_or_default(ta_allocator allocator) {
    return allocator.allocate ? allocator : (ta_allocator){heap_allocate, heap_release, NULL};
}

void *ta_allocate(const ta_allocator *allocator, size_t size) {
    return allocator->allocate(allocator->context, size);
}

void ta_release(const ta_allocator *allocator, void *memory, size_t size) {
    if (memory) allocator->release(allocator->context, memory, size);
}

bool ta_array_grow(const ta_allocator *allocator, void *items_pointer, size_t item_size, int count,
                   int *capacity, bool *borrowed, int64_t wanted) {
    int64_t room = *capacity + (int64_t)*capacity / 2 + 4;
    if (room < wanted || room > INT_MAX) room = wanted;
    if (room > INT_MAX || (uint64_t)room > SIZE_MAX / item_size) return false;
    void *grown = ta_allocate(allocator, (size_t)room * item_size);
    if (!grown) return false;

    void *old;
    memcpy(&old, items_pointer, sizeof old);
    ta_copy_items(grown, old, count, item_size);
    if (!*borrowed) ta_release(allocator, old, (size_t)*capacity * item_size);
    memcpy(items_pointer, &grown, sizeof grown);
    *capacity = (int)room;
    *borrowed = false;
    return true;
}

void ta_copy_items(void *to, const void *from, int count, size_t item_size) {
    if (count > 0) memcpy(to, from, (size_t)count * item_size);
}
