#include "web/html_canvas.h"

#include "web/export.h"

WEB_IMPORT("canvas", "width") float page_width(void);
WEB_IMPORT("canvas", "height") float page_height(void);
WEB_IMPORT("canvas", "isDark") bool page_is_dark(void);
WEB_IMPORT("canvas", "traceLine")
void page_trace_line(const ta_vec2 *points, int count, bool closed);
WEB_IMPORT("canvas", "traceCircle") void page_trace_circle(float x, float y, float radius);
WEB_IMPORT("canvas", "fill") void page_fill(color ink);
WEB_IMPORT("canvas", "shade")
void page_shade(color from, color to, float from_x, float from_y, float to_x, float to_y);
WEB_IMPORT("canvas", "stroke") void page_stroke(color ink, float width, float dash);
WEB_IMPORT("canvas", "setFont") void page_set_font(float size, bool bold);
WEB_IMPORT("canvas", "text")
void page_text(const char *utf8, float x, float y, text_align align, float degrees, color ink,
               color halo);
WEB_IMPORT("canvas", "textWidth") float page_text_width(const char *utf8);
WEB_IMPORT("canvas", "clip") void page_clip(float x, float y, float width, float height);

static void fill(canvas *self, const ta_vec2 *points, int count, const paint *ink) {
    (void)self;
    page_trace_line(points, count, true);
    if (ink->from_color == ink->to_color ||
        (ink->from.x == ink->to.x && ink->from.y == ink->to.y)) {
        page_fill(ink->from_color);
    } else {
        page_shade(ink->from_color, ink->to_color, ink->from.x, ink->from.y, ink->to.x, ink->to.y);
    }
}

static void stroke(canvas *self, const ta_vec2 *points, int count, bool closed, const pen *line) {
    (void)self;
    page_trace_line(points, count, closed);
    page_stroke(line->ink, line->width, line->dash);
}

static void fill_circle(canvas *self, ta_vec2 center, float radius, color ink) {
    (void)self;
    page_trace_circle(center.x, center.y, radius);
    page_fill(ink);
}

static void stroke_circle(canvas *self, ta_vec2 center, float radius, const pen *line) {
    (void)self;
    page_trace_circle(center.x, center.y, radius);
    page_stroke(line->ink, line->width, line->dash);
}

static void text(canvas *self, ta_vec2 at, const char *utf8, const font *face) {
    (void)self;
    page_set_font(face->size, face->bold);
    page_text(utf8, at.x, at.y, face->align, face->degrees, face->ink, face->halo);
}

static float text_width(canvas *self, const char *utf8, const font *face) {
    (void)self;
    page_set_font(face->size, face->bold);
    return page_text_width(utf8);
}

static void clip(canvas *self, ta_vec2 min, ta_vec2 max) {
    (void)self;
    page_clip(min.x, min.y, max.x - min.x, max.y - min.y);
}

canvas html_canvas(void) {
    return (canvas){.width = page_width(),
                    .height = page_height(),
                    .fill = fill,
                    .stroke = stroke,
                    .fill_circle = fill_circle,
                    .stroke_circle = stroke_circle,
                    .text = text,
                    .text_width = text_width,
                    .clip = clip};
}

const theme *html_theme(void) { return page_is_dark() ? &dark_theme : &light_theme; }
