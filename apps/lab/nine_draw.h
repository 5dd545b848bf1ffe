/* Pictures of the nine-ball experiment, for the site and the command line alike. */
#ifndef LAB_NINE_DRAW_H
#define LAB_NINE_DRAW_H

#include "draw/color.h"
#include "lab/nine_balls.h"

typedef struct nine_look {
    bool labels;      /* each angle's, at the launch point */
    bool whole_paths; /* draw first flights in full, flown yet or not */
    bool fit_height;  /* shrink the box until the highest arc fits */
    float alpha;      /* how far through the last tick to draw, from ta_clock_alpha() */
} nine_look;

/* The box and its balls. */
void nine_draw_scene(canvas *surface, const theme *colors, rect area, const nine_lab *lab,
                     const nine_look *look);

/* The graph of range against angle, with the best angle marked. */
void nine_draw_curve(canvas *surface, const theme *colors, rect area, const nine_lab *lab);

/* A whole page: background, title, legend, the scene and the graph. It suits about 1200 by 800. */
void nine_draw_plot(canvas *surface, const theme *colors, const nine_lab *lab);

#endif
