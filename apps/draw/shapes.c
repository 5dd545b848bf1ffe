#include "draw/shapes.h"

enum { PATH_BATCH = 1024 };
static const float path_step = 3; /* pixels */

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

void draw_path(canvas *surface, const camera *view, const ta_vec2 *points, int count, pen line) {
    ta_vec2 batch[PATH_BATCH];
    int held = 0;
    for (int i = 0; i < count; i++) {
        ta_vec2 pixel = camera_to_screen(view, points[i]);
        if (held > 0 && i < count - 1) {
            ta_vec2 step = vec_sub(pixel, batch[held - 1]);
            if (vec_dot(step, step) < path_step * path_step) continue;
        }
        if (held == PATH_BATCH) {
            surface->stroke(surface, batch, held, false, &line);
            batch[0] = batch[held - 1];
            held = 1;
        }
        batch[held++] = pixel;
    }
    if (held > 1) surface->stroke(surface, batch, held, false, &line);
}
