/* The Experiment: one or two objects flown from a set-up, the same throw in a vacuum, how near the
 * target each comes, and the paths of earlier runs. experiment_draw.h draws it. */
#ifndef LAB_EXPERIMENT_H
#define LAB_EXPERIMENT_H

#include "draw/label.h"
#include "lab/experiment_setup.h"

enum { EXPERIMENT_KEPT = 16, KEPT_POINTS = 256 };

typedef struct kept_path {
    int run, object, count;
    rect extent;
    ta_vec2 points[KEPT_POINTS];
} kept_path;

/* All zeros is an experiment that awaits its first experiment_set(). */
typedef struct experiment {
    experiment_setup setup;
    int object_count;
    trajectory flights[EXPERIMENT_OBJECTS], vacuum;
    instant nearest[EXPERIMENT_OBJECTS]; /* to the target */
    bool launched;                       /* this set-up is the latest run */
    int runs, kept_count;
    kept_path kept[EXPERIMENT_KEPT]; /* oldest first */
} experiment;

/* Flies a set-up. One that has a setup_problem() gives TA_ERROR_DRAG and changes nothing. */
ta_status experiment_set(experiment *lab, const experiment_setup *setup);

/* Counts the set-up as a run, and keeps its paths. The oldest make room. */
void experiment_launch(experiment *lab);
void experiment_forget_runs(experiment *lab);

/* Until the last object has landed. */
float experiment_seconds(const experiment *lab);

/* The time between dots: 0.1 s, or a power of ten times that where there would be too many. */
double experiment_dot_seconds(const experiment *lab);

ta_vec2 experiment_target(const experiment *lab);
/* How far outside the target an object passes; 0 is a hit. */
float experiment_miss(const experiment *lab, int object);
/* The same, to the digits that hold. */
label experiment_miss_label(const experiment *lab, int object);

#endif
