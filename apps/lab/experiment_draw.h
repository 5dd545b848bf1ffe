/* The picture of the Experiment at an instant. */
#ifndef LAB_EXPERIMENT_DRAW_H
#define LAB_EXPERIMENT_DRAW_H

#include "draw/camera.h"
#include "draw/color.h"
#include "lab/experiment.h"

/* What may be shown, as bits. */
enum {
    SHOW_VELOCITY = 1 << 0,
    SHOW_ACCELERATION = 1 << 1,
    SHOW_FORCES = 1 << 2,
    SHOW_COMPONENTS = 1 << 3,
    SHOW_DOTS = 1 << 4,
    SHOW_VACUUM = 1 << 5,
    SHOW_PREVIEW = 1 << 6, /* the part not yet flown; without it, students must predict */
};

typedef struct experiment_look {
    unsigned shown;
    float seconds;
} experiment_look;

/* Fits the flights into `area`, with whatever else is not so large as to dwarf them. */
camera experiment_camera(canvas *surface, rect area, const experiment *lab,
                         const experiment_look *look);

/* `view` comes from experiment_camera(), now or earlier. */
void experiment_draw(canvas *surface, const theme *colors, const camera *view,
                     const experiment *lab, const experiment_look *look);

/* A whole page for a report: background, the set-up in words, and the picture. */
void experiment_draw_plot(canvas *surface, const theme *colors, const experiment *lab,
                          const experiment_look *look);

#endif
