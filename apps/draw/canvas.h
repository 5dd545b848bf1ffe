/* The surface that the apps draw on. The command line backs it with Cairo, and the site with an
 * HTML canvas, so that one piece of C draws both.
 *
 * Coordinates are CSS pixels from the top left, with y down. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <truearc/truearc.h>

/* 0xRRGGBBAA, not premultiplied. */
typedef uint32_t color;

/* One colour, or a linear gradient where `to_color` differs and `from` is not `to`. */
typedef struct paint {
    color from_color, to_color;
    ta_vec2 from, to;
} paint;

/* Caps and joins are round. A `dash` of 0 is solid; otherwise marks and gaps are that long. */
typedef struct pen {
    color ink;
    float width, dash;
} pen;

typedef enum text_align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } text_align;

/* A sans-serif face. Text is centred vertically on its point. */
typedef struct font {
    color ink;
    float size;
    text_align align;
    bool bold;
    float degrees; /* clockwise about the point */
    color halo;    /* an outline that keeps text legible over lines; 0 for none */
} font;

typedef struct canvas canvas;
struct canvas {
    float width, height;
    void (*fill)(canvas *self, const ta_vec2 *points, int count, const paint *paint);
    void (*stroke)(canvas *self, const ta_vec2 *points, int count, bool closed, const pen *pen);
    void (*fill_circle)(canvas *self, ta_vec2 center, float radius, color ink);
    void (*stroke_circle)(canvas *self, ta_vec2 center, float radius, const pen *pen);
    void (*text)(canvas *self, ta_vec2 at, const char *utf8, const font *font);
    float (*text_width)(canvas *self, const char *utf8, const font *font);
    /* Replaces the clip. Pass the whole canvas to lift it. */
    void (*clip)(canvas *self, ta_vec2 min, ta_vec2 max);
};

#endif
