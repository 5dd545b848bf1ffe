#include "support/heap.h"

#include <stdlib.h>
#include <string.h>

#include "support/check.h"

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *allocate(void *context, size_t size) {
    test_heap *heap = context;
    heap->requests++;
    if (heap->requests >= heap->first_failure && heap->requests <= heap->last_failure) return NULL;
    if (heap->byte_limit && size > heap->byte_limit - heap->bytes_held) return NULL;
    block_header *header = malloc(sizeof *header + size);
    if (!header) return NULL;
    header->size = size;
    heap->bytes_held += size;
    /* Fresh pages are zero, which would hide a read of memory that was never set. */
    return memset(header + 1, 0xa5, size);
}

static void release(void *context, void *memory, size_t size) {
    test_heap *heap = context;
    block_header *header = (block_header *)memory - 1;
    assert_int_equal(size, header->size);
    heap->bytes_held -= size;
    free(header);
}

ta_allocator heap_allocator(test_heap *heap) { return (ta_allocator){allocate, release, heap}; }
