/* A solid's surface is made of features: flat faces and round vertices. A shot's centre meets each
 * at a level, the two radii away from it.
 *
 * Positions are rounded to float after each tick, and a rounding must never carry a shot through a
 * surface. So every tolerance here is a multiple of the skin, a few float steps at the shot's
 * place:
 *
 * - No level but a plane's is lower than the skin, so even a point on a wire has a side.
 * - A vertex between faces lies half a skin below them, so a seam between level faces is smooth.
 * - A fall that ends less than GRAZE skins deep is not a contact.
 * - A shot that starts less than TOUCH skins deep is touching, not inside. */
#ifndef TA_COLLIDE_FEATURE_H
#define TA_COLLIDE_FEATURE_H

#include "collide/arc.h"

#define GRAZE 0.25
#define TOUCH 4.0

static inline double skin_at(vec position, vec travel) {
    return most(largest_part(position) + sum_of_parts(travel), 1) * 0x1p-22;
}

/* For a cast, whose end is not rounded: its length need only leave room for double's rounding. */
static inline double cast_skin(const arc *path) {
    double span =
        sum_of_parts(path->velocity) * path->duration + arc_bulge(path, 2 * path->duration);
    return skin_at(path->start, (vec){span * 0x1p-16, 0});
}

/* The moving disc, as the geometry needs it. */
typedef struct probe {
    double radius, skin;
} probe;

static inline double face_level(probe disc, double solid_radius) {
    return most(disc.radius + solid_radius, disc.skin);
}
static inline double vertex_level(probe disc, double solid_radius) {
    return face_level(disc, solid_radius) - disc.skin / 2;
}

/* Numbers a feature within its solid. Vertices are odd, so that faces win ties. */
typedef uint32_t feature_id;
#define NO_FEATURE UINT32_MAX

typedef struct feature {
    feature_id id;
    vec origin;
    vec normal;    /* of a face, which runs from the origin along turn_left(normal) */
    double length; /* of a face; infinite, both ways, for a plane */
    double level;
} feature;

static inline bool is_vertex(feature_id id) { return id & 1; }

static inline vec feature_normal(const feature *part, vec position) {
    return is_vertex(part->id) ? unit(sub(position, part->origin)) : part->normal;
}

static inline double feature_height(const feature *part, vec position, vec normal) {
    return dot(sub(position, part->origin), normal);
}

static inline double feature_gap(const feature *part, vec position, vec normal) {
    return feature_height(part, position, normal) - part->level;
}

/* Whether a point is over a face, or no more than `margin` past an end. True for the rest. */
static inline bool is_over(const feature *part, vec position, double margin) {
    if (is_vertex(part->id) || isinf(part->length)) return true;
    double along = dot(sub(position, part->origin), turn_left(part->normal));
    return along >= -margin && along <= part->length + margin;
}

/* Whether an arc is plainly too short to reach either end of a face. */
static inline bool stays_over(const feature *face, const arc *path) {
    quadratic along = arc_along(path, face->origin, turn_left(face->normal));
    double travel = (fabs(along.rate) + fabs(along.curve) * path->duration) * path->duration;
    return isinf(face->length) || (along.value > travel && along.value + travel < face->length);
}

/* The earliest crossing of a level that a search has found so far. */
typedef struct crossing {
    double time;
    feature part;
} crossing;

static inline bool comes_before(double time, feature_id id, const crossing *other) {
    if (time != other->time) return time < other->time;
    return is_vertex(id) != is_vertex(other->part.id) ? !is_vertex(id) : id < other->part.id;
}

/* When an arc first crosses a feature's level inwards, or with a `side` of -1, outwards. */
double ta_feature_crossing(const feature *part, const arc *path, double side, double from,
                           double skin);

/* When an arc that starts over a face passes either end of it by `margin`. */
double ta_face_end_time(const feature *face, const arc *path, double margin);

#endif
