/* Arithmetic on numbers, points and rectangles, for every app. It uses only + - * / and
 * comparisons, so rules built on it give the same bits everywhere. */
#ifndef DRAW_GEOMETRY_H
#define DRAW_GEOMETRY_H

#include <truearc/truearc.h>

typedef struct rect {
    ta_vec2 min, max;
} rect;

static inline float smaller(float a, float b) { return b < a ? b : a; }
static inline float larger(float a, float b) { return b > a ? b : a; }
static inline float clamp(float value, float low, float high) {
    return smaller(larger(value, low), high);
}
static inline float lerp(float from, float to, float share) { return from + (to - from) * share; }

static inline ta_vec2 vec(float x, float y) { return (ta_vec2){x, y}; }
static inline ta_vec2 vec_add(ta_vec2 a, ta_vec2 b) { return vec(a.x + b.x, a.y + b.y); }
static inline ta_vec2 vec_sub(ta_vec2 a, ta_vec2 b) { return vec(a.x - b.x, a.y - b.y); }
static inline ta_vec2 vec_scale(ta_vec2 a, float factor) { return vec(a.x * factor, a.y * factor); }
static inline float vec_dot(ta_vec2 a, ta_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline ta_vec2 vec_lerp(ta_vec2 from, ta_vec2 to, float share) {
    return vec(lerp(from.x, to.x, share), lerp(from.y, to.y, share));
}

static inline rect rect_of(float min_x, float min_y, float max_x, float max_y) {
    return (rect){{min_x, min_y}, {max_x, max_y}};
}
static inline float rect_width(rect area) { return area.max.x - area.min.x; }
static inline float rect_height(rect area) { return area.max.y - area.min.y; }
static inline ta_vec2 rect_center(rect area) { return vec_lerp(area.min, area.max, 0.5f); }
static inline bool rect_contains(rect area, ta_vec2 point) {
    return point.x >= area.min.x && point.x <= area.max.x && point.y >= area.min.y &&
           point.y <= area.max.y;
}
/* The least rectangle that holds both. */
static inline rect rect_including(rect area, ta_vec2 point) {
    return rect_of(smaller(area.min.x, point.x), smaller(area.min.y, point.y),
                   larger(area.max.x, point.x), larger(area.max.y, point.y));
}
/* Moves each side outwards; a negative margin moves it inwards. */
static inline rect rect_grown(rect area, float margin_x, float margin_y) {
    return rect_of(area.min.x - margin_x, area.min.y - margin_y, area.max.x + margin_x,
                   area.max.y + margin_y);
}
static inline rect rect_around(ta_vec2 center, float half_width, float half_height) {
    return rect_grown((rect){center, center}, half_width, half_height);
}
/* The area that two rectangles share. */
static inline float rect_overlap(rect a, rect b) {
    return larger(smaller(a.max.x, b.max.x) - larger(a.min.x, b.min.x), 0) *
           larger(smaller(a.max.y, b.max.y) - larger(a.min.y, b.min.y), 0);
}

#endif
