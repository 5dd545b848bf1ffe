/* The apps' canvas, drawn by Cairo. */
#ifndef CLI_PLOT_CAIRO_CANVAS_H
#define CLI_PLOT_CAIRO_CANVAS_H

#include "draw/canvas.h"

#include <cairo.h>

typedef struct cairo_canvas {
    canvas canvas; /* first, so that its address is the whole's */
    cairo_t *context;
} cairo_canvas;

cairo_canvas cairo_canvas_on(cairo_t *context, float width, float height);

#endif
