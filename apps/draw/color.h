/* Colours: fading and mixing them, and the light and dark themes of plots and of the lab. */
#ifndef DRAW_COLOR_H
#define DRAW_COLOR_H

#include "draw/canvas.h"

enum { THEME_SERIES = 9 };

typedef struct theme {
    color background;
    color ink, muted_ink; /* text */
    color grid, axis;
    color solid;              /* floors, walls and other colliders */
    color launch, launch_rim; /* a launch point is yellow */
    /* Runs from cold to warm, for things that have an order. Each stands out from the background,
     * and from the rest under the three kinds of colour blindness. */
    color series[THEME_SERIES];
} theme;

extern const theme light_theme, dark_theme;

/* The series in an order that keeps the first few far apart, for things with no order of their
 * own. It repeats after THEME_SERIES. */
color theme_distinct(const theme *colors, int index);

/* Multiplies the colour's opacity. */
color color_faded(color ink, float opacity);
color color_mixed(color from, color to, float share);

#endif
