/* The arrows on an object of the Experiment: velocity, acceleration and forces. */
#ifndef LAB_EXPERIMENT_VECTORS_H
#define LAB_EXPERIMENT_VECTORS_H

#include "lab/experiment_draw.h"

/* Draws those of `shown` from the pixel `at`. None is longer than `longest` pixels. */
void draw_vectors(canvas *surface, const theme *colors, const experiment *lab, int object,
                  const experiment_look *look, ta_vec2 at, float longest);

#endif
