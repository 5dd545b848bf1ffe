#include "ray_loop.h"

#include "measure.h"

#include <math.h>
#include <stdlib.h>

#define SKIN 0.01f /* A rebound starts this far out, or its ray would start inside. */
#define MAX_BOUNCES 8

typedef struct ray_flight {
    const bench_scene *scene;
    const ray_caster *caster;
    void *index;
    circle *circles;
    launch *shots;
    bool *sliding;
    float *kept_per_tick; /* By kind. */
} ray_flight;

static void *open_flight(const bench_scene *scene, const void *setup) {
    const ray_loop_setup *library = setup;
    const workload *work = &scene->work;
    ray_flight *made = allocate(1, sizeof *made);
    *made = (ray_flight){.scene = scene,
                         .caster = library->caster,
                         .index = library->caster->open(scene, library->tuning),
                         .circles = scene_copy_circles(scene),
                         .shots = allocate(work->shots, sizeof(launch)),
                         .sliding = allocate(work->shots, sizeof(bool)),
                         .kept_per_tick = allocate(work->kinds, sizeof(float))};
    for (int i = 0; i < work->shots; i++) made->shots[i] = next_launch(scene->launches, i, -1);
    for (int i = 0; i < work->kinds; i++)
        made->kept_per_tick[i] = powf(scene->kinds[i].retention, DT);
    return made;
}

static void update_colliders(ray_flight *flight, int tick) {
    const workload *work = &flight->scene->work;
    for (int i = 0; i < work->churn; i++) {
        circle replacement;
        int which = replaced_circle(flight->scene, tick, i, &replacement);
        flight->caster->replace_circle(flight->index, which, replacement);
    }
    if (work->motion == MOTION_STILL) return;
    for (int i = 0; i < work->circles; i++) move_circle(&flight->circles[i], work->field);
    flight->caster->move_circles(flight->index, flight->circles);
}

typedef struct vector {
    float x, y;
} vector;

/* Each model updates the velocity and returns the tick's step. */
static vector arcade_step(launch *shot, float gravity_scale, float kept) {
    shot->vx = (shot->vx + WIND * DT) * kept;
    shot->vy = (shot->vy - gravity_scale * GRAVITY * DT) * kept;
    return (vector){shot->vx * DT, shot->vy * DT};
}

static vector ballistic_acceleration(float vx, float vy) {
    float drag = BALLISTIC_DRAG * sqrtf(vx * vx + vy * vy);
    return (vector){-drag * vx, -GRAVITY - drag * vy};
}

static vector ballistic_step(launch *shot) {
    vector start = ballistic_acceleration(shot->vx, shot->vy);
    vector end = ballistic_acceleration(shot->vx + start.x * DT, shot->vy + start.y * DT);
    vector step = {(shot->vx + start.x * DT / 2) * DT, (shot->vy + start.y * DT / 2) * DT};
    shot->vx += (start.x + end.x) * DT / 2;
    shot->vy += (start.y + end.y) * DT / 2;
    return step;
}

/* Casts a step, with its rebounds, and returns how many surfaces it met. */
static int travel(const ray_flight *flight, launch *shot, vector step) {
    shot_response response = flight->scene->work.response;
    float seconds = DT;
    for (int hits = 0; hits < MAX_BOUNCES; hits++) {
        ray_hit hit;
        if (!flight->caster->cast(flight->index, shot->x, shot->y, step.x, step.y, &hit)) {
            shot->x += step.x, shot->y += step.y;
            return hits;
        }
        if (response == RESPONSE_STOP) return 1;
        shot->x += step.x * hit.fraction + hit.normal_x * SKIN;
        shot->y += step.y * hit.fraction + hit.normal_y * SKIN;
        float closing = shot->vx * hit.normal_x + shot->vy * hit.normal_y;
        float change = response == RESPONSE_BOUNCE ? 2 * closing : closing;
        shot->vx -= change * hit.normal_x, shot->vy -= change * hit.normal_y;
        seconds *= 1 - hit.fraction;
        step = (vector){shot->vx * seconds, shot->vy * seconds};
    }
    return MAX_BOUNCES;
}

static int tick_flight(void *context, int tick) {
    ray_flight *flight = context;
    const bench_scene *scene = flight->scene;
    const workload work = scene->work;
    update_colliders(flight, tick);
    int total = 0;
    for (int i = 0, kind = 0; i < work.shots; i++, kind = kind + 1 < work.kinds ? kind + 1 : 0) {
        launch *shot = &flight->shots[i];
        vector step = work.ballistic ? ballistic_step(shot)
                                     : arcade_step(shot, scene->kinds[kind].gravity_scale,
                                                   flight->kept_per_tick[kind]);
        int hits = travel(flight, shot, step);
        bool stopped = hits > 0 && work.response == RESPONSE_STOP;
        bool ended =
            stopped || shot->x < 0 || shot->x > work.field || shot->y < 0 || shot->y > work.field;
        if (ended) *shot = next_launch(scene->launches, i, tick);
        /* A sliding shot meets its floor in every tick. Only the landing is a hit. */
        if (!flight->sliding[i]) total += hits;
        flight->sliding[i] = work.response == RESPONSE_SLIDE && hits > 0 && !ended;
    }
    return total;
}

static void close_flight(void *context) {
    ray_flight *flight = context;
    flight->caster->close(flight->index);
    free(flight->circles);
    free(flight->shots);
    free(flight->sliding);
    free(flight->kept_per_tick);
    free(flight);
}

const contender ray_loop = {open_flight, tick_flight, close_flight};
