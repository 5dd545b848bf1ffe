#include "draw/shapes.h"

#include <math.h>

enum { PATH_BATCH = 1024 };
/* Pixels that a path may stray from a straight start. It then strays a quarter of that from the
 * chord that is drawn. */
static const float path_slack = 0.5f;

rect canvas_area(const canvas *surface) { return rect_of(0, 0, surface->width, surface->height); }

void draw_clip(canvas *surface, rect area) { surface->clip(surface, area.min, area.max); }

void draw_unclip(canvas *surface) { draw_clip(surface, canvas_area(surface)); }

void draw_polygon(canvas *surface, const ta_vec2 *points, int count, color ink) {
    surface->fill(surface, points, count, &(paint){.from_color = ink, .to_color = ink});
}

void draw_rect(canvas *surface, rect area, color ink) { draw_gradient(surface, area, ink, ink); }

void draw_gradient(canvas *surface, rect area, color top, color bottom) {
    ta_vec2 corners[] = {area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}};
    surface->fill(surface, corners, 4, &(paint){top, bottom, corners[0], corners[3]});
}

void draw_line(canvas *surface, ta_vec2 from, ta_vec2 to, pen line) {
    surface->stroke(surface, (ta_vec2[]){from, to}, 2, false, &line);
}

void draw_ring(canvas *surface, ta_vec2 center, float radius, pen line) {
    surface->stroke_circle(surface, center, radius, &line);
}

void draw_marker(canvas *surface, ta_vec2 center, float radius, color ink, color rim) {
    surface->fill_circle(surface, center, radius + 1.25f, rim);
    surface->fill_circle(surface, center, radius, ink);
}

void draw_pointer(canvas *surface, ta_vec2 tip, ta_vec2 direction, float length, color ink) {
    ta_vec2 base = vec_sub(tip, vec_scale(direction, length));
    ta_vec2 side = vec_scale(vec(-direction.y, direction.x), length * 0.45f);
    draw_polygon(surface, (ta_vec2[]){tip, vec_add(base, side), vec_sub(base, side)}, 3, ink);
}

void draw_arrow(canvas *surface, ta_vec2 from, ta_vec2 to, pen line) {
    float length = ta_length(vec_sub(to, from));
    if (!(length >= 1)) return;
    ta_vec2 direction = vec_scale(vec_sub(to, from), 1 / length);
    float head = smaller(5 + 2.5f * line.width, length);
    if (head < length) draw_line(surface, from, vec_sub(to, vec_scale(direction, head)), line);
    draw_pointer(surface, to, direction, head, line.ink);
}

void draw_text(canvas *surface, ta_vec2 at, const char *utf8, font face) {
    surface->text(surface, at, utf8, &face);
}

/* Narrows `span`, the visible shares of a segment, to where one coordinate is between limits. */
static ta_vec2 span_within(ta_vec2 span, float from, float to, float low, float high) {
    if (from == to) return from >= low && from <= high ? span : vec(1, 0);
    float at_low = (low - from) / (to - from), at_high = (high - from) / (to - from);
    return vec(larger(span.x, smaller(at_low, at_high)), smaller(span.y, larger(at_low, at_high)));
}

/* Pixels that wait to be stroked as one line. */
typedef struct batch {
    int count;
    ta_vec2 pixels[PATH_BATCH];
} batch;

static void flush(canvas *surface, batch *held, const pen *line) {
    if (held->count > 1) surface->stroke(surface, held->pixels, held->count, false, line);
    held->count = 0;
}

/* The index of the last point of the nearly straight stretch that starts at `first`. */
static int stretch_end(const ta_vec2 *points, int first, int count, ta_vec2 scale) {
    ta_vec2 heading = {0, 0};
    float aside = 0;
    for (int i = first + 1; i < count; i++) {
        ta_vec2 step = vec_sub(points[i], points[i - 1]);
        step = vec(step.x * scale.x, step.y * scale.y);
        if (vec_dot(heading, heading) == 0) {
            float length = ta_length(step);
            if (length > 1e-6f) heading = vec_scale(step, 1 / length);
            continue;
        }
        aside += heading.x * step.y - heading.y * step.x;
        if (fabsf(aside) > path_slack || vec_dot(heading, step) < 0) return i - 1;
    }
    return count - 1;
}

void draw_path(canvas *surface, const camera *view, const ta_vec2 *points, int count, pen line) {
    if (count < 2) return;
    /* Dashes cost time even where they are not seen, so the path is cut near the screen's edge. */
    rect seen = rect_grown(view->screen, line.width + 8, line.width + 8);
    batch held;
    held.count = 0;
    ta_vec2 scale = camera_scale(view), from = camera_to_screen(view, points[0]);
    for (int i = 0; i < count - 1;) {
        i = stretch_end(points, i, count, scale);
        ta_vec2 to = camera_to_screen(view, points[i]);
        ta_vec2 span = span_within(vec(0, 1), from.x, to.x, seen.min.x, seen.max.x);
        span = span_within(span, from.y, to.y, seen.min.y, seen.max.y);
        if (span.x <= span.y) {
            if (held.count == 0) held.pixels[held.count++] = vec_lerp(from, to, span.x);
            held.pixels[held.count++] = span.y < 1 ? vec_lerp(from, to, span.y) : to;
        }
        if (span.y < 1 || held.count == PATH_BATCH) flush(surface, &held, &line);
        from = to;
    }
    flush(surface, &held, &line);
}
