/* Vectors in double precision. State is float between ticks; contact is worked out in double, so
 * that the only rounding that matters is the one at the end of the tick. */
#ifndef TA_MATH_VEC_H
#define TA_MATH_VEC_H

#include "base/compiler.h"
#include <math.h>
#include <truearc/base.h>

typedef struct vec {
    double x, y;
} vec;

typedef struct box {
    vec min, max;
} box;

/* Unlike fmin and fmax, these are one instruction and treat signed zeros alike everywhere. */
static inline double least(double a, double b) { return a < b ? a : b; }
static inline double most(double a, double b) { return a > b ? a : b; }
static inline double clamp(double value, double low, double high) {
    return least(most(value, low), high);
}

static inline vec widen(ta_vec2 v) { return (vec){v.x, v.y}; }
/* Adding and taking away 2^-60 leaves nothing so small that it would be a denormal float. */
static inline float to_float(double value) { return (float)(value + 0x1p-60 - 0x1p-60); }
static inline ta_vec2 narrow(vec v) { return (ta_vec2){to_float(v.x), to_float(v.y)}; }

static inline vec add(vec a, vec b) { return (vec){a.x + b.x, a.y + b.y}; }
static inline vec sub(vec a, vec b) { return (vec){a.x - b.x, a.y - b.y}; }
static inline vec scale(vec v, double factor) { return (vec){v.x * factor, v.y * factor}; }
static inline vec add_scaled(vec a, vec b, double factor) { return add(a, scale(b, factor)); }
static inline double dot(vec a, vec b) { return a.x * b.x + a.y * b.y; }
static inline double cross(vec a, vec b) { return a.x * b.y - a.y * b.x; }
static inline vec turn_left(vec v) { return (vec){-v.y, v.x}; }
static inline double length(vec v) { return sqrt(dot(v, v)); }
static inline bool same_vector(ta_vec2 a, ta_vec2 b) { return a.x == b.x && a.y == b.y; }
static inline bool is_zero(vec v) { return v.x == 0 && v.y == 0; }
/* Cheap bounds on the length, from below and from above. */
static inline double largest_part(vec v) { return most(fabs(v.x), fabs(v.y)); }
static inline double sum_of_parts(vec v) { return fabs(v.x) + fabs(v.y); }

/* The zero vector gives +y. */
static inline vec unit(vec v) {
    double size = length(v);
    return size > 0 ? (vec){v.x / size, v.y / size} : (vec){0, 1};
}

static inline box box_at(vec point) { return (box){point, point}; }
static inline vec box_center(box b) { return scale(add(b.min, b.max), 0.5); }
static inline vec box_size(box b) { return sub(b.max, b.min); }
static inline box box_shift(box b, vec by) { return (box){add(b.min, by), add(b.max, by)}; }

static inline box box_grow(box b, double margin) {
    return (box){{b.min.x - margin, b.min.y - margin}, {b.max.x + margin, b.max.y + margin}};
}

static inline box box_join(box a, box b) {
    return (box){{least(a.min.x, b.min.x), least(a.min.y, b.min.y)},
                 {most(a.max.x, b.max.x), most(a.max.y, b.max.y)}};
}

static inline vec box_nearest(box b, vec point) {
    return (vec){clamp(point.x, b.min.x, b.max.x), clamp(point.y, b.min.y, b.max.y)};
}

static inline bool boxes_meet(box a, box b) {
    return (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) &
           (b.min.y <= a.max.y);
}

static inline bool box_holds(box b, vec point) { return boxes_meet(b, box_at(point)); }

/* Rounds down without a call to libm. The value must fit an int. */
static inline int floor_int(double value) {
    int whole = (int)value;
    return whole - (value < whole);
}

#endif
