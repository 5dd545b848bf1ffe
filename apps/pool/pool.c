#include "pool/pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

enum { CACHE_LINE = 64, STACK_BYTES = 1 << 20 };
static const double AWAKE_SECONDS = 0.002;

/* A thread and its share of a job. It gets the same share each tick, which keeps those shots in
 * its own cache, and helps with the other shares when it is done. */
typedef struct worker {
    atomic_int unclaimed; /* the tasks just below `end` that nobody has taken */
    int end;
    thread_pool *pool;
    pthread_t thread;
    char apart[CACHE_LINE];
} worker;

struct thread_pool {
    int threads, started; /* both count the caller, which is workers[0] */
    ta_task_fn *task;
    void *job;
    atomic_int unfinished;
    atomic_uint jobs_posted;
    atomic_bool closing;
    pthread_mutex_t lock;
    pthread_cond_t posted;
    char apart[CACHE_LINE];
    worker workers[];
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* The job is read only after a task is claimed, and cannot end before that task is counted, so a
 * thread that arrives late does no harm and nobody waits for it. */
static int run_share(thread_pool *pool, worker *share) {
    int finished = 0;
    int left = atomic_load(&share->unclaimed);
    while (left > 0) {
        if (!atomic_compare_exchange_weak(&share->unclaimed, &left, left - 1)) continue;
        pool->task(pool->job, share->end - left);
        finished++;
        left--;
    }
    return finished;
}

static void run_shares(thread_pool *pool, int own) {
    int finished = 0;
    for (int i = 0; i < pool->threads; i++)
        finished += run_share(pool, &pool->workers[(own + i) % pool->threads]);
    atomic_fetch_sub(&pool->unfinished, finished);
}

static void wait_for_post(thread_pool *pool, unsigned seen) {
    for (double bedtime = now() + AWAKE_SECONDS; now() < bedtime; sched_yield())
        if (atomic_load(&pool->jobs_posted) != seen) return;
    pthread_mutex_lock(&pool->lock);
    while (atomic_load(&pool->jobs_posted) == seen) pthread_cond_wait(&pool->posted, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

static void post(thread_pool *pool) {
    atomic_fetch_add(&pool->jobs_posted, 1);
    /* Passing through the lock ensures that no worker is between its last look and its sleep. */
    pthread_mutex_lock(&pool->lock);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->posted);
}

static void *work(void *argument) {
    worker *self = argument;
    thread_pool *pool = self->pool;
    for (;;) {
        unsigned seen = atomic_load(&pool->jobs_posted);
        if (atomic_load(&pool->closing)) return NULL;
        run_shares(pool, (int)(self - pool->workers));
        wait_for_post(pool, seen);
    }
}

static void run_job(void *context, ta_task_fn *task, void *job, int count) {
    thread_pool *pool = context;
    pool->task = task;
    pool->job = job;
    atomic_store(&pool->unfinished, count);
    for (int i = 0, begin = 0; i < pool->threads; i++) {
        int end = (int)((int64_t)count * (i + 1) / pool->threads);
        pool->workers[i].end = end;
        atomic_store(&pool->workers[i].unclaimed, end - begin);
        begin = end;
    }
    post(pool);
    run_shares(pool, 0);
    while (atomic_load(&pool->unfinished) > 0) sched_yield();
}

static void start_workers(thread_pool *pool) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (; pool->started < pool->threads; pool->started++) {
        worker *next = &pool->workers[pool->started];
        next->pool = pool;
        if (pthread_create(&next->thread, &attributes, work, next) != 0) break;
    }
    pthread_attr_destroy(&attributes);
}

thread_pool *thread_pool_create(int threads) {
    if (threads < 1 || threads > POOL_MAX_THREADS) return NULL;
    thread_pool *pool = calloc(1, sizeof *pool + (size_t)threads * sizeof(worker));
    if (!pool) return NULL;
    pool->threads = threads;
    pool->started = 1;
    pool->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    pool->posted = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    start_workers(pool);
    if (pool->started == threads) return pool;
    thread_pool_destroy(pool);
    return NULL;
}

void thread_pool_destroy(thread_pool *pool) {
    if (!pool) return;
    atomic_store(&pool->closing, true);
    post(pool);
    for (int i = 1; i < pool->started; i++) pthread_join(pool->workers[i].thread, NULL);
    pthread_cond_destroy(&pool->posted);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

ta_tasks thread_pool_tasks(thread_pool *pool) { return (ta_tasks){run_job, pool}; }
