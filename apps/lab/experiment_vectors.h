/* The arrows on an object of the Experiment: velocity, acceleration and forces. */
#ifndef LAB_EXPERIMENT_VECTORS_H
#define LAB_EXPERIMENT_VECTORS_H

#include "draw/notes.h"
#include "lab/experiment_draw.h"

/* Where and how an object's arrows are drawn. */
typedef struct quiver {
    canvas *surface;
    const theme *colors;
    notes *sheet; /* takes their names */
    const experiment_look *look;
    ta_vec2 at; /* the object's pixel */
} quiver;

/* Draws those that the look shows. None is longer than `longest` pixels. */
void draw_vectors(const quiver *from, const experiment *lab, int object, float longest);

#endif
