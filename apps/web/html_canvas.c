#include "web/html_canvas.h"

#include "web/export.h"

#include <stdlib.h>
#include <string.h>

WEB_IMPORT("canvas", "width") float page_width(void);
WEB_IMPORT("canvas", "height") float page_height(void);
WEB_IMPORT("canvas", "isDark") bool page_is_dark(void);
WEB_IMPORT("canvas", "textWidth") float page_text_width(const char *utf8, float size, bool bold);

/* A drawing is a list of numbers: each step, then its arguments. In the order of the painter's. */
enum { STEP_LINE, STEP_CIRCLE, STEP_FILL, STEP_SHADE, STEP_STROKE, STEP_TEXT, STEP_CLIP };

static struct {
    double *numbers;
    size_t count, capacity;
    bool failed;
} drawing;

/* Room for more numbers at the end of the drawing, or null. */
static double *extend(size_t count) {
    if (drawing.count + count > drawing.capacity) {
        size_t capacity = 2 * (drawing.count + count);
        double *numbers = realloc(drawing.numbers, capacity * sizeof *numbers);
        drawing.failed |= numbers == NULL;
        if (!numbers) return NULL;
        drawing.numbers = numbers;
        drawing.capacity = capacity;
    }
    drawing.count += count;
    return drawing.numbers + drawing.count - count;
}

static void record(const double *numbers, size_t size) {
    double *room = extend(size / sizeof *numbers);
    if (room) memcpy(room, numbers, size);
}

#define RECORD(...) record((const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}))

static void trace_line(const ta_vec2 *points, int count, bool closed) {
    RECORD(STEP_LINE, closed, count);
    double *room = extend(2 * (size_t)count);
    for (int i = 0; room && i < count; i++) {
        *room++ = points[i].x;
        *room++ = points[i].y;
    }
}

static void fill(canvas *self, const ta_vec2 *points, int count, const paint *ink) {
    (void)self;
    trace_line(points, count, true);
    if (ink->from_color == ink->to_color ||
        (ink->from.x == ink->to.x && ink->from.y == ink->to.y)) {
        RECORD(STEP_FILL, ink->from_color);
    } else {
        RECORD(STEP_SHADE, ink->from.x, ink->from.y, ink->to.x, ink->to.y, ink->from_color,
               ink->to_color);
    }
}

static void stroke(canvas *self, const ta_vec2 *points, int count, bool closed, const pen *line) {
    (void)self;
    trace_line(points, count, closed);
    RECORD(STEP_STROKE, line->ink, line->width, line->dash);
}

static void fill_circle(canvas *self, ta_vec2 center, float radius, color ink) {
    (void)self;
    RECORD(STEP_CIRCLE, center.x, center.y, radius, STEP_FILL, ink);
}

static void stroke_circle(canvas *self, ta_vec2 center, float radius, const pen *line) {
    (void)self;
    RECORD(STEP_CIRCLE, center.x, center.y, radius, STEP_STROKE, line->ink, line->width,
           line->dash);
}

static void text(canvas *self, ta_vec2 at, const char *utf8, const font *face) {
    (void)self;
    size_t length = strlen(utf8);
    RECORD(STEP_TEXT, at.x, at.y, face->degrees, face->align, face->size, face->bold, face->ink,
           face->halo, (double)length);
    double *room = extend(length);
    for (size_t i = 0; room && i < length; i++) room[i] = (unsigned char)utf8[i];
}

static float text_width(canvas *self, const char *utf8, const font *face) {
    (void)self;
    return page_text_width(utf8, face->size, face->bold);
}

static void clip(canvas *self, ta_vec2 min, ta_vec2 max) {
    (void)self;
    RECORD(STEP_CLIP, min.x, min.y, max.x - min.x, max.y - min.y);
}

canvas html_canvas(void) {
    drawing.count = 0;
    drawing.failed = false;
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

WEB_EXPORT(ta_status, drawing_status)(void) { return drawing.failed ? TA_ERROR_NO_MEMORY : TA_OK; }
WEB_EXPORT(const double *, drawing_numbers)(void) { return drawing.numbers; }
WEB_EXPORT(size_t, drawing_count)(void) { return drawing.count; }
