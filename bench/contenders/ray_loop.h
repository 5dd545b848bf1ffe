/* The fastest way to fly shots with a rigid-body library: move them yourself, in plain arrays, and
 * cast each step as a ray through the library's index. Each library supplies a ray_caster. */
#ifndef BENCH_RAY_LOOP_H
#define BENCH_RAY_LOOP_H

#include "contender.h"

typedef struct ray_hit {
    float fraction, normal_x, normal_y;
} ray_hit;

typedef struct ray_caster {
    /* How many ways of setting the library up are worth trying. */
    int (*tunings)(const workload *work);
    void *(*open)(const bench_scene *scene, int tuning);
    void (*move_circles)(void *index, const circle *circles);
    void (*replace_circle)(void *index, int which, circle replacement);
    bool (*cast)(void *index, float x, float y, float dx, float dy, ray_hit *hit);
    void (*close)(void *index);
} ray_caster;

extern const ray_caster box2d_caster, chipmunk_caster;

typedef struct ray_loop_setup {
    const ray_caster *caster;
    int tuning;
} ray_loop_setup;

extern const contender ray_loop;

#endif
