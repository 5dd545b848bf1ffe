/* The table of scenes: the volleys, and the awkward ones at two sizes. */
#include "measure.h"
#include "scene.h"

#include <math.h>
#include <string.h>

static const workload volley = {.shots = 100000,
                                .circles = 1000,
                                .ticks = 600,
                                .field = 4096,
                                .min_radius = 4,
                                .max_radius = 20,
                                .min_speed = 340,
                                .max_speed = 1150,
                                .kinds = 1,
                                .grid_cell = 16,
                                .grid_pad = 8,
                                .tolerance = 0.001};

/* Only Truearc sweeps against a circle's own motion, and only it stops a shot that starts inside
 * one, so it meets circles that move or appear a little more often. */
#define FROZEN_TOLERANCE 0.1
/* Bounces magnify rounding, so the counts agree only as statistics. */
#define CHAOTIC_TOLERANCE 0.05

typedef struct workload_table {
    workload *rows;
    int count;
} workload_table;

static workload *add(workload_table *table, const char *name, workload base) {
    workload *row = &table->rows[table->count++];
    *row = base;
    snprintf(row->name, sizeof row->name, "%.31s", name);
    return row;
}

static void add_volleys(workload_table *table) {
    workload base = volley;
    base.every_backend = true;

    workload *w = add(table, "volley-small", base);
    w->shots = 1000, w->circles = 16, w->ticks = 60000;

    add(table, "volley", base);

    w = add(table, "volley-dense", base);
    w->circles = 10000, w->ticks = 300, w->min_radius = 2, w->max_radius = 8;
    w->grid_cell = 8, w->grid_pad = 5;

    w = add(table, "volley-moving", base);
    w->shots = 10000, w->ticks = 2400, w->motion = MOTION_STEADY, w->tolerance = FROZEN_TOLERANCE;
    w->grid_cell = 32, w->grid_pad = 5;

    w = add(table, "volley-million", volley);
    w->shots = 1000000, w->ticks = 150, w->threaded = true;
}

static void add_awkward_scenes(workload_table *table) {
    workload base = volley;
    base.shots = 5000, base.ticks = 240;

    workload *w = add(table, "tiles-and-movers", base);
    w->shots = 300, w->circles = 500, w->layout = LAYOUT_TILES, w->motion = MOTION_DRIVEN;
    w->tolerance = FROZEN_TOLERANCE;

    w = add(table, "clustered", base);
    w->layout = LAYOUT_CLUSTERS, w->min_radius = 1, w->max_radius = 3;
    w->grid_cell = 8, w->grid_pad = 5;

    w = add(table, "sparse", base);
    w->layout = LAYOUT_SPARSE, w->field = 300000, w->grid_cell = 1024;
    w->tolerance = 0.02; /* Chipmunk2D works in doubles, and floats are coarse out here. */

    w = add(table, "giant", base);
    w->layout = LAYOUT_GIANT, w->min_radius = 1, w->max_radius = 3;

    w = add(table, "long-steps", base);
    w->shots = 1000, w->field = 8192, w->min_speed = w->max_speed = 2000 * TICK_HZ;
    w->grid_cell = 128, w->grid_pad = 0;

    w = add(table, "bouncing", base);
    w->circles = 5000, w->response = RESPONSE_BOUNCE, w->tolerance = CHAOTIC_TOLERANCE;

    w = add(table, "resting", base);
    w->circles = 0, w->layout = LAYOUT_SHELVES, w->response = RESPONSE_SLIDE, w->tolerance = 0.01;

    add(table, "many-kinds", base)->kinds = 200;

    w = add(table, "churn", base);
    w->churn = 10, w->grid_cell = 32, w->grid_pad = 5, w->tolerance = FROZEN_TOLERANCE;

    w = add(table, "ballistic", base);
    w->ballistic = true, w->tolerance = 0.005; /* The peers cast along the chord. */
}

workload workload_scaled(workload work, double factor) {
    work.shots = (int)lround(work.shots * factor);
    work.circles = (int)lround(work.circles * factor);
    work.churn = (int)lround(work.churn * factor);
    work.field = roundf(work.field * sqrtf((float)factor));
    return work;
}

int list_workloads(workload all[MAX_WORKLOADS]) {
    workload awkward[MAX_WORKLOADS];
    workload_table listed = {all, 0}, small = {awkward, 0};
    add_volleys(&listed);
    add_awkward_scenes(&small);
    for (int i = 0; i < small.count; i++) {
        char name[sizeof awkward->name];
        snprintf(name, sizeof name, "%.27s-10x", awkward[i].name);
        add(&listed, awkward[i].name, awkward[i]);
        add(&listed, name, workload_scaled(awkward[i], 10));
    }
    return listed.count;
}

workload workload_named(const char *name) {
    workload all[MAX_WORKLOADS];
    int count = list_workloads(all);
    for (int i = 0; i < count; i++)
        if (strcmp(all[i].name, name) == 0) return all[i];
    fail("no scene is named %s", name);
}
