#include "cli/plot/cairo_canvas.h"

#include <math.h>

static cairo_t *context_of(canvas *self) { return ((cairo_canvas *)self)->context; }

static double channel(color ink, int shift) { return ((ink >> shift) & 0xff) / 255.0; }

static void set_color(cairo_t *context, color ink) {
    cairo_set_source_rgba(context, channel(ink, 24), channel(ink, 16), channel(ink, 8),
                          channel(ink, 0));
}

static void add_stop(cairo_pattern_t *gradient, double offset, color ink) {
    cairo_pattern_add_color_stop_rgba(gradient, offset, channel(ink, 24), channel(ink, 16),
                                      channel(ink, 8), channel(ink, 0));
}

static void set_paint(cairo_t *context, const paint *shade) {
    bool spans = shade->from.x != shade->to.x || shade->from.y != shade->to.y;
    if (shade->from_color == shade->to_color || !spans) {
        set_color(context, shade->from_color);
        return;
    }
    cairo_pattern_t *gradient =
        cairo_pattern_create_linear(shade->from.x, shade->from.y, shade->to.x, shade->to.y);
    add_stop(gradient, 0, shade->from_color);
    add_stop(gradient, 1, shade->to_color);
    cairo_set_source(context, gradient);
    cairo_pattern_destroy(gradient);
}

static void trace_points(cairo_t *context, const ta_vec2 *points, int count) {
    for (int i = 0; i < count; i++) cairo_line_to(context, points[i].x, points[i].y);
}

static void stroke_traced(cairo_t *context, const pen *line) {
    double dash = line->dash;
    set_color(context, line->ink);
    cairo_set_line_width(context, line->width);
    cairo_set_dash(context, &dash, dash > 0, 0);
    cairo_stroke(context);
}

static void fill(canvas *self, const ta_vec2 *points, int count, const paint *shade) {
    trace_points(context_of(self), points, count);
    set_paint(context_of(self), shade);
    cairo_fill(context_of(self));
}

static void stroke(canvas *self, const ta_vec2 *points, int count, bool closed, const pen *line) {
    trace_points(context_of(self), points, count);
    if (closed) cairo_close_path(context_of(self));
    stroke_traced(context_of(self), line);
}

static void fill_circle(canvas *self, ta_vec2 center, float radius, color ink) {
    cairo_arc(context_of(self), center.x, center.y, radius, 0, 2 * M_PI);
    set_color(context_of(self), ink);
    cairo_fill(context_of(self));
}

static void stroke_circle(canvas *self, ta_vec2 center, float radius, const pen *line) {
    cairo_arc(context_of(self), center.x, center.y, radius, 0, 2 * M_PI);
    stroke_traced(context_of(self), line);
}

static float text_width(canvas *self, const char *utf8, const font *face) {
    cairo_t *context = context_of(self);
    cairo_select_font_face(context, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                           face->bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(context, face->size);
    cairo_text_extents_t extents;
    cairo_text_extents(context, utf8, &extents);
    return (float)extents.x_advance;
}

static void text(canvas *self, ta_vec2 at, const char *utf8, const font *face) {
    static const double SHARE_BEFORE[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTER] = 0.5, [ALIGN_RIGHT] = 1};
    cairo_t *context = context_of(self);
    /* Measuring also selects the font. */
    double x = -SHARE_BEFORE[face->align] * text_width(self, utf8, face);
    double baseline = 0.35 * face->size;
    cairo_save(context);
    cairo_translate(context, at.x, at.y);
    cairo_rotate(context, face->degrees * M_PI / 180);
    if (face->halo) {
        cairo_move_to(context, x, baseline);
        cairo_text_path(context, utf8);
        stroke_traced(context, &(pen){face->halo, 3, 0});
    }
    cairo_move_to(context, x, baseline);
    set_color(context, face->ink);
    cairo_show_text(context, utf8);
    cairo_new_path(context);
    cairo_restore(context);
}

static void clip(canvas *self, ta_vec2 min, ta_vec2 max) {
    cairo_t *context = context_of(self);
    cairo_reset_clip(context);
    /* A clip on whole pixels needs no mask, which would slow every figure drawn within it. */
    double x = roundf(min.x), y = roundf(min.y);
    cairo_rectangle(context, x, y, roundf(max.x) - x, roundf(max.y) - y);
    cairo_clip(context);
}

cairo_canvas cairo_canvas_on(cairo_t *context, float width, float height) {
    cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
    /* Grey and unhinted, so that text is laid out alike in every format. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(context, options);
    cairo_font_options_destroy(options);
    canvas surface = {width,         height, fill,       stroke, fill_circle,
                      stroke_circle, text,   text_width, clip};
    return (cairo_canvas){surface, context};
}
