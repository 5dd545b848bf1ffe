#include "lab/experiment.h"

#include "lab/readings.h"

enum { MOST_DOTS = 650 };

ta_status experiment_set(experiment *lab, const experiment_setup *setup) {
    if (setup_problem(setup)) return TA_ERROR_DRAG;
    lab->setup = *setup;
    lab->object_count = setup_object_count(setup);
    lab->launched = false;
    for (int object = 0; object < lab->object_count; object++) {
        launch_conditions launch = setup_conditions(setup, object);
        ta_status status = trajectory_fly(&lab->flights[object], &launch);
        if (status != TA_OK) return status;
        lab->nearest[object] = trajectory_nearest(&lab->flights[object], experiment_target(lab));
    }
    launch_conditions airless = setup_conditions(setup, 0);
    airless.drag = 0;
    return trajectory_fly(&lab->vacuum, &airless);
}

static void keep_path(experiment *lab, int object) {
    if (lab->kept_count == EXPERIMENT_KEPT) {
        lab->kept_count--;
        for (int i = 0; i < lab->kept_count; i++) lab->kept[i] = lab->kept[i + 1];
    }
    const trajectory *flight = &lab->flights[object];
    kept_path *path = &lab->kept[lab->kept_count++];
    path->run = lab->runs;
    path->object = object;
    path->extent = flight->extent;

    /* Samples are closest where the flight changes most, so an even choice of them keeps its shape.
     */
    int stride = flight->count / (KEPT_POINTS - 1) + 1;
    path->count = 0;
    for (int i = 0; i < flight->count - 1; i += stride) {
        path->points[path->count++] = flight->positions[i];
    }
    path->points[path->count++] = flight->last.position;
}

void experiment_launch(experiment *lab) {
    lab->runs++;
    lab->launched = true;
    for (int object = 0; object < lab->object_count; object++) keep_path(lab, object);
}

void experiment_forget_runs(experiment *lab) {
    lab->runs = lab->kept_count = 0;
    lab->launched = false;
}

float experiment_seconds(const experiment *lab) {
    return larger(lab->flights[0].last.seconds, lab->flights[lab->object_count - 1].last.seconds);
}

double experiment_dot_seconds(const experiment *lab) {
    double seconds = 0.1;
    while (experiment_seconds(lab) / seconds > MOST_DOTS) seconds *= 10;
    return seconds;
}

ta_vec2 experiment_target(const experiment *lab) {
    return vec(lab->setup.values[SETUP_TARGET_X], lab->setup.values[SETUP_TARGET_Y]);
}

float experiment_miss(const experiment *lab, int object) {
    float distance = ta_length(vec_sub(lab->nearest[object].position, experiment_target(lab)));
    return larger(distance - lab->setup.values[SETUP_TARGET_RADIUS], 0);
}

label experiment_miss_label(const experiment *lab, int object) {
    const trajectory *flight = &lab->flights[object];
    float miss = experiment_miss(lab, object);
    float largest = larger(miss, larger(rect_width(flight->extent), rect_height(flight->extent)));
    int decimals = decimals_for(larger(largest, 0.1f), flight->digits);
    /* A miss, however near, must not read as 0. */
    return label_of(larger(miss, ta_pow(10, (float)-decimals)), decimals, "");
}
