/* Memory from the host's allocator, and typed arrays that grow in it. */
#ifndef TA_BASE_MEMORY_H
#define TA_BASE_MEMORY_H

#include <truearc/world.h>

/* A `borrowed` array starts in its owner's storage, often the stack, and moves out if it must. */
#define ARRAY(type)          \
    struct {                 \
        type *items;         \
        int count, capacity; \
        bool borrowed;       \
    }
#define BORROW(storage) \
    { (storage), 0, (int)(sizeof(storage) / sizeof *(storage)), true }

/* Makes room for `wanted` items in all. False if memory ran out; the array is then as it was. */
#define array_reserve(allocator, array, wanted)                                        \
    ((wanted) <= (array)->capacity ||                                                  \
     ta_array_grow(allocator, &(array)->items, sizeof *(array)->items, (array)->count, \
                   &(array)->capacity, &(array)->borrowed, wanted))
#define array_make_room(allocator, array) \
    array_reserve(allocator, array, (int64_t)(array)->count + 1)
#define array_free(allocator, array)                                 \
    ta_release(allocator, (array)->borrowed ? NULL : (array)->items, \
               (size_t)(array)->capacity * sizeof *(array)->items)
/* The room must be there already. */
#define array_copy(to, from) \
    ta_copy_items((to)->items, (from)->items, (to)->count = (from)->count, sizeof *(to)->items)

/* Fills in malloc and free where the host gave no allocator. */
ta_allocator ta_allocator_or_default(ta_allocator allocator);
void *ta_allocate(const ta_allocator *allocator, size_t size);
void ta_release(const ta_allocator *allocator, void *memory, size_t size);
bool ta_array_grow(const ta_allocator *allocator, void *items_pointer, size_t item_size, int count,
                   int *capacity, bool *borrowed, int64_t wanted);
/* memcpy that allows null for no items. */
void ta_copy_items(void *to, const void *from, int count, size_t item_size);

#endif
