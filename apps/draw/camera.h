/* Maps a world with y up on to a part of the canvas, where y is down. */
#ifndef DRAW_CAMERA_H
#define DRAW_CAMERA_H

#include "draw/geometry.h"

/* Shows `world` in `screen`. The two axes may have different scales, as in a graph. */
typedef struct camera {
    rect world, screen;
} camera;

/* Shows all of `world` at one scale for both axes. `anchor` says where it sits in the spare room:
 * (0, 0) is the bottom left and (0.5, 0.5) the middle. A world with no size is given some. */
camera camera_fit(rect world, rect screen, ta_vec2 anchor);

/* Pixels for each unit of the world. */
ta_vec2 camera_scale(const camera *view);
ta_vec2 camera_to_screen(const camera *view, ta_vec2 point);
ta_vec2 camera_to_world(const camera *view, ta_vec2 pixel);

#endif
