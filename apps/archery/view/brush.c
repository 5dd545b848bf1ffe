#include "archery/view/brush.h"

#include "draw/label.h"

#include <math.h>

enum { MOST_POINTS = 40, OVAL_POINTS = 32, STAR_POINTS = 10 };

float brush_scatter(int index) {
    uint32_t bits = (uint32_t)index * 0x9e3779b1u + 0x7f4a7c15u;
    bits = (bits ^ (bits >> 15)) * 0x85ebca6bu;
    return (float)((bits ^ (bits >> 13)) & 0xffff) / 0x10000;
}

rect brush_seen(const brush *b) {
    ta_vec2 corner = camera_to_world(&b->camera, b->window.min);
    return rect_including((rect){corner, corner}, camera_to_world(&b->camera, b->window.max));
}

static bool shows(const brush *b, rect pixels) {
    return pixels.max.x >= b->window.min.x && pixels.min.x <= b->window.max.x &&
           pixels.max.y >= b->window.min.y && pixels.min.y <= b->window.max.y;
}

/* Returns how many points there are to draw: none if, with a margin, they are out of the window.
 * That spares a close-up most of the field. */
static int to_pixels(const brush *b, const ta_vec2 *points, int count, float margin,
                     ta_vec2 *pixels) {
    if (count > MOST_POINTS) count = MOST_POINTS;
    rect bounds = rect_of(INFINITY, INFINITY, -INFINITY, -INFINITY);
    for (int i = 0; i < count; i++) {
        pixels[i] = brush_pixel(b, points[i]);
        bounds = rect_including(bounds, pixels[i]);
    }
    return shows(b, rect_grown(bounds, margin, margin)) ? count : 0;
}

void brush_line(const brush *b, ta_vec2 from, ta_vec2 to, float width, color ink) {
    brush_curve(b, (ta_vec2[]){from, to}, 2, width, ink);
}

void brush_curve(const brush *b, const ta_vec2 *points, int count, float width, color ink) {
    ta_vec2 pixels[MOST_POINTS];
    pen line = solid_pen(ink, larger(width * b->scale, 1));
    count = to_pixels(b, points, count, line.width, pixels);
    if (count > 0) b->surface->stroke(b->surface, pixels, count, false, &line);
}

void brush_polygon(const brush *b, const ta_vec2 *points, int count, color ink) {
    ta_vec2 pixels[MOST_POINTS];
    count = to_pixels(b, points, count, 0, pixels);
    if (count > 0) draw_polygon(b->surface, pixels, count, ink);
}

void brush_box(const brush *b, ta_vec2 center, ta_vec2 half, color ink) {
    rect area = {brush_pixel(b, vec_sub(center, half)), brush_pixel(b, vec_add(center, half))};
    draw_rect(b->surface, area, ink);
}

void brush_disc(const brush *b, ta_vec2 center, float radius, color ink) {
    ta_vec2 pixel;
    if (to_pixels(b, &center, 1, radius * b->scale, &pixel) > 0)
        b->surface->fill_circle(b->surface, pixel, radius * b->scale, ink);
}

void brush_oval(const brush *b, ta_vec2 center, ta_vec2 half, float width, color ink) {
    ta_vec2 points[OVAL_POINTS];
    for (int i = 0; i < OVAL_POINTS; i++) {
        ta_vec2 round = ta_direction(360.0f * i / OVAL_POINTS);
        points[i] = vec_along(vec_along(center, half, round.x), vec_left(half), round.y * width);
    }
    brush_polygon(b, points, OVAL_POINTS, ink);
}

void brush_star(const brush *b, ta_vec2 center, float radius, float degrees, color ink) {
    ta_vec2 points[STAR_POINTS];
    for (int i = 0; i < STAR_POINTS; i++)
        points[i] =
            vec_add(center, ta_polar(i % 2 ? radius / 2 : radius, 90 + degrees + 36.0f * i));
    brush_polygon(b, points, STAR_POINTS, ink);
}

void brush_number(const brush *b, ta_vec2 pixel, float value, font face) {
    label text = label_of(value, 0, "");
    float half_width = 0.35f * face.size * (float)text.length; /* of the widest digits */
    if (rect_contains(rect_grown(b->window, -half_width, -face.size / 2), pixel))
        draw_text(b->surface, pixel, text.text, face);
}
