/* What the benchmark asks of anything that flies a scene. */
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include "scene.h"

typedef struct contender {
    /* Builds the scene and launches its shots. `setup` is particular to the contender. */
    void *(*open)(const bench_scene *scene, const void *setup);
    /* Moves the colliders, flies one tick, relaunches the shots that ended and returns the hits. */
    int (*tick)(void *flight, int tick);
    void (*close)(void *flight);
} contender;

/* A loop written for these circles and nothing else. It takes no setup. */
extern const contender tuned_grid;
bool tuned_grid_can_fly(const workload *work);

#endif
