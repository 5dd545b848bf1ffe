#include "draw/camera.h"

#include <math.h>

camera camera_fit(rect world, rect screen, ta_vec2 anchor) {
    ta_vec2 pixels = vec(larger(rect_width(screen), 1), larger(rect_height(screen), 1));
    float unit = larger(rect_width(world) / pixels.x, rect_height(world) / pixels.y);
    /* Far from the origin, a float cannot tell the sides of a tiny view apart. */
    float least_unit = larger(fabsf(world.min.x), fabsf(world.min.y)) * 1e-6f;
    unit = larger(unit, least_unit);
    if (unit <= 0) unit = 1;

    ta_vec2 size = vec_scale(pixels, unit);
    ta_vec2 min = vec(world.min.x - (size.x - rect_width(world)) * anchor.x,
                      world.min.y - (size.y - rect_height(world)) * anchor.y);
    return (camera){{min, vec_add(min, size)}, {screen.min, vec_add(screen.min, pixels)}};
}

ta_vec2 camera_scale(const camera *view) {
    return vec(rect_width(view->screen) / rect_width(view->world),
               rect_height(view->screen) / rect_height(view->world));
}

ta_vec2 camera_to_screen(const camera *view, ta_vec2 point) {
    ta_vec2 scale = camera_scale(view);
    return vec(view->screen.min.x + (point.x - view->world.min.x) * scale.x,
               view->screen.max.y - (point.y - view->world.min.y) * scale.y);
}

ta_vec2 camera_to_world(const camera *view, ta_vec2 pixel) {
    ta_vec2 scale = camera_scale(view);
    return vec(view->world.min.x + (pixel.x - view->screen.min.x) / scale.x,
               view->world.min.y + (view->screen.max.y - pixel.y) / scale.y);
}
