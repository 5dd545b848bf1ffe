/* Everyday figures, made from the few that a canvas has. */
#ifndef DRAW_SHAPES_H
#define DRAW_SHAPES_H

#include "draw/camera.h"
#include "draw/canvas.h"

static inline pen solid_pen(color ink, float width) { return (pen){ink, width, 0}; }

rect canvas_area(const canvas *surface);
void draw_clip(canvas *surface, rect area);
void draw_unclip(canvas *surface);

void draw_polygon(canvas *surface, const ta_vec2 *points, int count, color ink);
void draw_rect(canvas *surface, rect area, color ink);
/* Shades from `top` to `bottom`. */
void draw_gradient(canvas *surface, rect area, color top, color bottom);
void draw_line(canvas *surface, ta_vec2 from, ta_vec2 to, pen line);
void draw_ring(canvas *surface, ta_vec2 center, float radius, pen line);
/* A disc with a rim of another colour outside it, which sets it apart from what lies under it. */
void draw_marker(canvas *surface, ta_vec2 center, float radius, color ink, color rim);
/* A triangle with its tip at `tip`, pointing along the unit vector `direction`. */
void draw_pointer(canvas *surface, ta_vec2 tip, ta_vec2 direction, float length, color ink);
/* Draws nothing if shorter than a pixel. */
void draw_arrow(canvas *surface, ta_vec2 from, ta_vec2 to, pen line);
void draw_text(canvas *surface, ta_vec2 at, const char *utf8, font face);

/* A line through any number of points of the world, less those that make no visible bend and
 * those well outside the camera's screen. */
void draw_path(canvas *surface, const camera *view, const ta_vec2 *points, int count, pen line);

#endif
