/* Drawing in the field's own units through a camera, and the colours that all the games share. */
#ifndef ARCHERY_BRUSH_H
#define ARCHERY_BRUSH_H

#include "draw/color.h"
#include "draw/shapes.h"

#define INK 0x22304affu
#define WHITE 0xffffffffu
#define CREAM 0xfff8e7ffu
#define GOLD 0xffc833ffu
#define AMBER 0xd98a12ffu
#define RED 0xe2483dffu
#define ALARM 0xb81f3cffu
#define BLUE 0x3a9bdcffu
#define GREEN 0x23805effu
#define PINK 0xee4f9bffu
#define STRAW 0xe3bd70ffu
#define TIMBER 0xb57c4affu
#define BARK 0x6b4428ffu

/* A time of day. */
typedef struct daylight {
    color zenith, horizon, sun;
    color hills[3]; /* from far to near */
    color grass, soil;
    ta_vec2 sun_place; /* as shares of the sky's width and height */
} daylight;

typedef struct brush {
    canvas *surface;
    camera camera;
    rect window; /* the part of the canvas being painted */
    float scale; /* pixels for each unit */
    const daylight *light;
    float wind;
    float seconds; /* drives what flutters; it stands still under reduced motion */
    float drift;   /* how far the wind has carried the clouds */
    bool calm;     /* reduced motion */
} brush;

static inline ta_vec2 brush_pixel(const brush *b, ta_vec2 point) {
    return camera_to_screen(&b->camera, point);
}
/* `from`, moved `distance` times a direction. */
static inline ta_vec2 vec_along(ta_vec2 from, ta_vec2 direction, float distance) {
    return vec_add(from, vec_scale(direction, distance));
}
static inline ta_vec2 vec_left(ta_vec2 of) { return vec(-of.y, of.x); }
/* A sine with a period of 1. */
static inline float brush_wave(float turns) { return ta_direction(360 * turns).y; }

/* A number from 0 to 1 that looks random, and is always the same for the same index. */
float brush_scatter(int index);
/* What the window shows of the field. */
rect brush_seen(const brush *b);

/* Lines are never thinner than a pixel. */
void brush_line(const brush *b, ta_vec2 from, ta_vec2 to, float width, color ink);
void brush_curve(const brush *b, const ta_vec2 *points, int count, float width, color ink);
void brush_polygon(const brush *b, const ta_vec2 *points, int count, color ink);
void brush_box(const brush *b, ta_vec2 center, ta_vec2 half, color ink);
void brush_disc(const brush *b, ta_vec2 center, float radius, color ink);
/* An ellipse with half an axis `half`, and `width` times as wide as it is long. */
void brush_oval(const brush *b, ta_vec2 center, ta_vec2 half, float width, color ink);
void brush_star(const brush *b, ta_vec2 center, float radius, float degrees, color ink);
/* Centred on a pixel. It is left out if the window would cut it, since 800 must not read as 80. */
void brush_number(const brush *b, ta_vec2 pixel, float value, font face);

#endif
