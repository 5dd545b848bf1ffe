/* The groups of benchmarks. Each runs those of its workloads that the options ask for. */
#ifndef BENCH_BENCHMARKS_H
#define BENCH_BENCHMARKS_H

#include "contenders/contender.h"
#include "measure.h"

void bench_flights(const bench_options *options);
void bench_preview(const bench_options *options);
void bench_aim(const bench_options *options);
void bench_rollback(const bench_options *options);
void bench_accuracy(const bench_options *options);
void bench_operations(const bench_options *options);

/* A default world on the back end that the options name. */
ta_world_def chosen_world(const bench_options *options);

/* One contender flying one scene. */
typedef struct race_entrant {
    const contender *contender;
    const void *setup;
    const bench_scene *scene;
    int ticks;
    bool threaded;
    long *hits; /* If not null, receives the running total after each tick. */
} race_entrant;

/* Flies an entrant, and returns its nanoseconds per shot per tick. */
double time_flight(void *context);

#endif
