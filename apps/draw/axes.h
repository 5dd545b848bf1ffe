/* What surrounds a plot: a grid at round numbers, numbered and named axes, and a legend. */
#ifndef DRAW_AXES_H
#define DRAW_AXES_H

#include "draw/color.h"
#include "draw/shapes.h"

typedef struct axes {
    const char *x_title, *y_title; /* either may be null */
    ta_vec2 step;                  /* between grid lines; 0 chooses a round one */
} axes;

/* The least of 1, 2 and 5 times a power of ten that is at least `least`. */
double round_step(double least);

/* The part of `area` that is left for the plot once the axes have room for numbers and titles. */
rect axes_plot_area(rect area, const axes *names);

/* Draws the grid over the camera's screen, and numbers and titles to its left and below it. */
void draw_axes(canvas *surface, const theme *colors, const camera *view, const axes *names);

typedef struct legend_entry {
    const char *name;
    pen line; /* a width of 0 shows a dot */
} legend_entry;

/* The height of a legend that wraps at `width`. */
float legend_height(canvas *surface, float width, const legend_entry *entries, int count);

/* Draws entries in rows, from the top left of `area`. */
void draw_legend(canvas *surface, const theme *colors, rect area, const legend_entry *entries,
                 int count);

#endif
