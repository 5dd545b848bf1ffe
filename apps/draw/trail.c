#include "draw/trail.h"

#include "draw/color.h"

enum { LAYERS = 4 };

void trail_add(trail *wake, ta_vec2 point) {
    wake->points[wake->next] = point;
    wake->next = (wake->next + 1) % TRAIL_POINTS;
    if (wake->count < TRAIL_POINTS) wake->count++;
}

void draw_trail(canvas *surface, const camera *view, const trail *wake, ta_vec2 head, pen line) {
    if (wake->count < 2) return;
    ta_vec2 points[TRAIL_POINTS];
    int oldest = wake->next + TRAIL_POINTS - wake->count;
    for (int i = 0; i < wake->count - 1; i++) points[i] = wake->points[(oldest + i) % TRAIL_POINTS];
    points[wake->count - 1] = head;

    /* Ever shorter strokes lie on one another. Pieces laid end to end would show their joints. */
    for (int layer = 0; layer < LAYERS; layer++) {
        int length = TRAIL_POINTS * (LAYERS - layer) / LAYERS;
        if (length > wake->count) length = wake->count;
        float youth = (float)layer / (LAYERS - 1);
        pen stroke = solid_pen(color_faded(line.ink, lerp(0.17f, 0.5f, youth)),
                               line.width * lerp(0.6f, 1, youth));
        draw_path(surface, view, points + wake->count - length, length, stroke);
    }
}
