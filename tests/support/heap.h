/* An allocator that counts, checks the sizes given back to it, and fails when told to. */
#ifndef TESTS_SUPPORT_HEAP_H
#define TESTS_SUPPORT_HEAP_H

#include <truearc/world.h>

typedef struct test_heap {
    long requests;
    /* Requests, counted from 1, that fail. Both are 0 for none. */
    long first_failure, last_failure;
    size_t bytes_held;
    /* If not 0, a request that would take `bytes_held` past this fails. */
    size_t byte_limit;
} test_heap;

ta_allocator heap_allocator(test_heap *heap);

#endif
