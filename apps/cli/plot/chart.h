/* The page that plots of flights share: a title, a caption, a legend, and axes at one scale. */
#ifndef CLI_PLOT_CHART_H
#define CLI_PLOT_CHART_H

#include "draw/axes.h"
#include "draw/label.h"

enum { MAX_LEGEND_ENTRIES = 24 };

typedef struct chart {
    const char *title, *caption;
    rect world;  /* what must be in view */
    bool ground; /* spare room goes above and to the sides */
    int entry_count;
    label names[MAX_LEGEND_ENTRIES];
    pen lines[MAX_LEGEND_ENTRIES];
} chart;

/* Adds to the legend. A pen with no width shows as a dot. */
void chart_explain(chart *page, const char *name, pen line);
void chart_include(chart *page, const ta_vec2 *points, int count);

/* Draws all but the flights, and leaves the canvas clipped to the returned camera's screen. */
camera draw_chart(canvas *surface, const chart *page);

/* Marks a point of the world. A null note is left out. */
void draw_place(canvas *surface, const camera *view, ta_vec2 point, color ink, const char *note);
void draw_note(canvas *surface, const camera *view, ta_vec2 pixel, const char *note);

/* A user's text, cut short and with control characters made visible. */
label short_label(const char *text);

#endif
