/* Lays out a workload's circles, boxes and launches from a seed. */
#include "scene.h"

#include "contenders/truearc.h"
#include "measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TURN 6.2831853f
#define CLUSTER_SIZE 250
#define CLUSTER_REACH 64.0f
#define LAUNCH_REACH 300.0f
#define SHELF_SPACING 128.0f
#define SHELF_THICKNESS 16.0f

float uniform(float low, float high) { return low + (high - low) * (float)drand48(); }
static int below(int count) { return (int)(drand48() * count); }

static float scatter(float center, float reach, float field) {
    return uniform(fmaxf(center - reach, 0), fminf(center + reach, field));
}

static void place_circles(bench_scene *scene) {
    const workload *work = &scene->work;
    int count = work->circles + work->churn * work->ticks;
    scene->circles = allocate(count, sizeof(circle));
    for (int i = 0; i < count; i++) {
        circle *c = &scene->circles[i];
        float angle = uniform(0, TURN), speed = uniform(50, 200);
        c->x = uniform(0, work->field);
        c->y = uniform(0, work->field);
        c->radius = uniform(work->min_radius, work->max_radius);
        if (work->motion != MOTION_STILL) c->vx = speed * cosf(angle), c->vy = speed * sinf(angle);
        if (work->layout == LAYOUT_CLUSTERS && i % CLUSTER_SIZE != 0) {
            const circle *first = c - i % CLUSTER_SIZE;
            c->x = scatter(first->x, CLUSTER_REACH, work->field);
            c->y = scatter(first->y, CLUSTER_REACH, work->field);
        }
    }
    if (work->layout == LAYOUT_GIANT)
        scene->circles[0] = (circle){work->field / 2, work->field / 2, work->field / 4, 0, 0};
}

/* Each platform is one box for the peers, which have no tile maps. */
static void place_platforms(bench_scene *scene) {
    int side = scene->tile_side = (int)(scene->work.field / TILE_SIZE);
    scene->tiles = allocate(side * side, 1);
    scene->box_count = side * side / 100;
    scene->boxes = allocate(scene->box_count, sizeof(box));
    for (int i = 0; i < scene->box_count; i++) {
        int length = 3 + below(10), column = below(side - length), row = below(side);
        memset(&scene->tiles[row * side + column], 1, length);
        scene->boxes[i] = (box){column * TILE_SIZE, row * TILE_SIZE, (column + length) * TILE_SIZE,
                                (row + 1) * TILE_SIZE};
    }
}

static void place_shelves(bench_scene *scene) {
    float field = scene->work.field;
    scene->box_count = (int)(field / SHELF_SPACING);
    scene->boxes = allocate(scene->box_count, sizeof(box));
    for (int i = 0; i < scene->box_count; i++)
        scene->boxes[i] = (box){-SHELF_SPACING, i * SHELF_SPACING, field + SHELF_SPACING,
                                i * SHELF_SPACING + SHELF_THICKNESS};
}

static void choose_kinds(bench_scene *scene) {
    scene->kinds = allocate(scene->work.kinds, sizeof(shot_kind));
    scene->kinds[0] = (shot_kind){1, (float)RETENTION};
    for (int i = 1; i < scene->work.kinds; i++) {
        scene->kinds[i].gravity_scale = uniform(0, 2);
        scene->kinds[i].retention = uniform(0.8f, 1);
    }
}

static launch random_launch(const bench_scene *scene) {
    const workload *work = &scene->work;
    float x = uniform(0, work->field), y = uniform(0, work->field);
    float angle = uniform(0, TURN), speed = uniform(work->min_speed, work->max_speed);
    launch shot = {x, y, speed * cosf(angle), speed * sinf(angle)};
    if (work->layout == LAYOUT_CLUSTERS || work->layout == LAYOUT_SPARSE) {
        const circle *near = &scene->circles[below(work->circles)];
        shot.x = scatter(near->x, LAUNCH_REACH, work->field);
        shot.y = scatter(near->y, LAUNCH_REACH, work->field);
    } else if (work->layout == LAYOUT_SHELVES) {
        shot.y = scene->boxes[below(scene->box_count)].top + 0.02f;
        shot.vy = 0;
    }
    return shot;
}

/* Engines differ over a shot that starts inside a solid, so none does. */
static void choose_launches(bench_scene *scene) {
    ta_world *world = scene_world(scene, ta_world_defaults(), NULL, NULL);
    scene->launches = allocate(LAUNCHES, sizeof(launch));
    for (int i = 0; i < LAUNCHES;) {
        launch shot = random_launch(scene);
        ta_found solid;
        require(ta_query_nearest(world, (ta_vec2){shot.x, shot.y}, 0, TA_ALL_LAYERS, &solid));
        if (solid.collider.serial == 0) scene->launches[i++] = shot;
    }
    ta_world_destroy(world);
}

bench_scene scene_create(workload work, long seed) {
    bench_scene made = {.work = work};
    srand48(seed);
    place_circles(&made);
    if (work.layout == LAYOUT_TILES) place_platforms(&made);
    if (work.layout == LAYOUT_SHELVES) place_shelves(&made);
    choose_kinds(&made);
    choose_launches(&made);
    return made;
}

void scene_destroy(bench_scene *scene) {
    free(scene->circles);
    free(scene->boxes);
    free(scene->tiles);
    free(scene->kinds);
    free(scene->launches);
}

circle *scene_copy_circles(const bench_scene *scene) {
    circle *copy = allocate(scene->work.circles, sizeof(circle));
    return memcpy(copy, scene->circles, scene->work.circles * sizeof(circle));
}

void write_circles_json(const circle *circles, int count, FILE *file) {
    for (int i = 0; i < count; i++) {
        circle c = circles[i];
        fprintf(file, "%s{\"x\":%.9g,\"y\":%.9g,\"radius\":%.9g,\"vx\":%.9g,\"vy\":%.9g}\n",
                i ? "," : "", c.x, c.y, c.radius, c.vx, c.vy);
    }
}

void scene_write_json(const bench_scene *scene, FILE *file) {
    const workload *work = &scene->work;
    fprintf(file, "{\"shots\":%d,\"ticks\":%d,\"field\":%g,\"moving\":%s,\"tolerance\":%g,\n",
            work->shots, work->ticks, work->field, work->motion == MOTION_STILL ? "false" : "true",
            work->tolerance);
    fprintf(file, "\"tickHz\":%d,\"gravity\":%g,\"wind\":%g,\"retention\":%g,\n", TICK_HZ, GRAVITY,
            WIND, RETENTION);
    fprintf(file, "\"gridCell\":%g,\"gridPad\":%g,\n\"circles\":[", work->grid_cell,
            work->grid_pad);
    write_circles_json(scene->circles, work->circles, file);
    fputs("],\"launches\":[", file);
    for (int i = 0; i < LAUNCHES; i++) {
        launch shot = scene->launches[i];
        fprintf(file, "%s%.9g,%.9g,%.9g,%.9g\n", i ? "," : "", shot.x, shot.y, shot.vx, shot.vy);
    }
    fputs("]}\n", file);
}
