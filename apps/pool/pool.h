/* A small thread pool behind the engine's task hooks, for hosts with no job system of their own.
 *
 * The calling thread works too, so a pool of N threads starts N - 1. Workers stay awake for a
 * moment after each job, because waking one takes a good part of a tick. */
#ifndef POOL_POOL_H
#define POOL_POOL_H

#include <truearc/truearc.h>

#define POOL_MAX_THREADS 256

typedef struct thread_pool thread_pool;

/* Returns null if `threads` is not from 1 to POOL_MAX_THREADS, or the system refuses them. */
thread_pool *thread_pool_create(int threads);
/* Null is allowed. */
void thread_pool_destroy(thread_pool *pool);
/* The hooks for ta_world_def.tasks. Worlds may share a pool if they tick one at a time. */
ta_tasks thread_pool_tasks(thread_pool *pool);

#endif
