/* What every benchmark shares: the options, the clocks, interleaved races and their records.
 * Any failure ends the program, since a figure from a run that went wrong is worth nothing. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdio.h>
#include <truearc/truearc.h>

#define MAX_ROUNDS 99
#define MAX_RUNNERS 8

typedef struct bench_options {
    char **workloads; /* Shell patterns; with none, everything runs. */
    int workload_count;
    const char *contenders; /* Names between commas; if null, all run. */
    long seed;
    int rounds;
    ta_backend backend;
    FILE *times, *facts; /* CSV files, or null. */
} bench_options;

bool wants_workload(const bench_options *options, const char *name);
bool wants_contender(const bench_options *options, const char *name);

/* One contender in a race. `run` does the work once and returns its nanoseconds per unit. */
typedef struct runner {
    const char *name;
    double (*run)(void *context);
    void *context;
} runner;

/* Runs the wanted runners in turn, round after round, and records each one's median. */
void race(const bench_options *options, const char *workload, const runner *runners, int count);
/* Records something that is not a time. */
void record_fact(const bench_options *options, const char *fact, const char *contender,
                 double value);
int records_made(void);

/* Nanoseconds that this thread has run for, which other programs disturb less than wall time. */
double thread_ns(void);
double wall_ns(void);

_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void require(ta_status status);
/* Zeroed, and never null. */
void *allocate(size_t count, size_t size);

#endif
