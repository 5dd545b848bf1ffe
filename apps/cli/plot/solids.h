/* Draws the engine's shapes in one flat colour. Each is cut to the view first, because a floor can
 * be millions of pixels wide, which is more than Cairo's coordinates hold. */
#ifndef CLI_PLOT_SOLIDS_H
#define CLI_PLOT_SOLIDS_H

#include "draw/shapes.h"

/* For a plane, just its point. */
rect shape_bounds(const ta_shape *shape, ta_vec2 offset);

void draw_shape(canvas *surface, const camera *view, const ta_shape *shape, ta_vec2 offset,
                color ink);

#endif
