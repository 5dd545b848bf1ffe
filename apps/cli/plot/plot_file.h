/* Saves a drawing as PNG, SVG or PDF, by its file's ending. */
#ifndef CLI_PLOT_PLOT_FILE_H
#define CLI_PLOT_PLOT_FILE_H

#include "draw/canvas.h"

typedef void plot_fn(canvas *surface, const void *subject);

bool has_plot_ending(const char *path);

/* Complains and returns false on a fault, and leaves any old file as it was. */
bool save_plot(const char *path, plot_fn *draw, const void *subject);

#endif
