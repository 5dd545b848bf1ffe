/* The one description of a workload that every contender flies: shots that are relaunched from a
 * table whenever they end, among circles and boxes in a square field. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define TICK_HZ 120
#define DT (1.0f / TICK_HZ)
#define GRAVITY 780.0f
#define WIND 120.0f
#define RETENTION 0.995
#define BALLISTIC_DRAG 0.0003f
#define TILE_SIZE 32.0f
#define LAUNCHES (1 << 17)

typedef enum layout {
    LAYOUT_UNIFORM,
    LAYOUT_CLUSTERS, /* Circles come in tight groups, and shots start near them. */
    LAYOUT_SPARSE,   /* Each shot starts near some circle. */
    LAYOUT_GIANT,    /* The first circle is half as wide as the field. */
    LAYOUT_TILES,    /* Platforms of tiles as well as the circles. */
    LAYOUT_SHELVES   /* Boxes as wide as the field in place of circles; shots start on them. */
} layout;

typedef enum motion {
    MOTION_STILL,
    MOTION_STEADY, /* Circles keep their velocity until they turn at the edge of the field. */
    MOTION_DRIVEN  /* The same, but an engine is told only each tick's position. */
} motion;

typedef enum shot_response { RESPONSE_STOP, RESPONSE_BOUNCE, RESPONSE_SLIDE } shot_response;

typedef struct workload {
    char name[32];
    int shots, circles, ticks;
    float field, min_radius, max_radius;
    float min_speed, max_speed;
    layout layout;
    motion motion;
    shot_response response;
    bool ballistic;
    int kinds;
    int churn;                 /* Circles replaced in each tick. */
    float grid_cell, grid_pad; /* Tuning for tuned-grid. */
    double tolerance;          /* The share by which hit counts may differ. */
    bool every_backend, threaded;
} workload;

typedef struct circle {
    float x, y, radius, vx, vy;
} circle;

typedef struct box {
    float left, bottom, right, top;
} box;

typedef struct launch {
    float x, y, vx, vy;
} launch;

typedef struct shot_kind {
    float gravity_scale, retention;
} shot_kind;

typedef struct bench_scene {
    workload work;
    circle *circles; /* Those in the field at first, then the replacements. */
    box *boxes;
    int box_count;
    uint8_t *tiles; /* If not null, the same solids as `boxes`, as a square map. */
    int tile_side;
    shot_kind *kinds; /* Shot i has kind i % work.kinds. */
    launch *launches;
} bench_scene;

#define MAX_WORKLOADS 32

/* Fills in every workload that is a scene, and returns how many. */
int list_workloads(workload all[MAX_WORKLOADS]);
workload workload_named(const char *name);
/* `factor` times the shots, the circles and the area. */
workload workload_scaled(workload work, double factor);

bench_scene scene_create(workload work, long seed);
void scene_destroy(bench_scene *scene);
/* A copy of the first circles, for a contender to move. The caller frees it. */
circle *scene_copy_circles(const bench_scene *scene);
/* For the JavaScript contenders. */
void scene_write_json(const bench_scene *scene, FILE *file);
void write_circles_json(const circle *circles, int count, FILE *file);

/* The next number from the seed that srand48() was given. */
float uniform(float low, float high);

/* The launch that follows a shot's end in `tick`; -1 gives its first. It depends on nothing else,
 * so that one differing hit does not shift all the later ones. */
static inline launch next_launch(const launch *launches, int shot, int tick) {
    return launches[(shot + (tick + 1) * 7919) & (LAUNCHES - 1)];
}

/* Which circle the `i`th replacement of a tick replaces, and with what. */
static inline int replaced_circle(const bench_scene *scene, int tick, int i, circle *replacement) {
    int serial = tick * scene->work.churn + i;
    *replacement = scene->circles[scene->work.circles + serial];
    return serial % scene->work.circles;
}

/* Moves a circle by one tick, and returns whether it turned at the edge. */
static inline bool move_circle(circle *c, float field) {
    c->x += c->vx * DT;
    c->y += c->vy * DT;
    bool turns_x = c->x < 0 || c->x > field, turns_y = c->y < 0 || c->y > field;
    if (turns_x) c->vx = -c->vx;
    if (turns_y) c->vy = -c->vy;
    return turns_x || turns_y;
}

#endif
