#include "collide/feature.h"

static double face_crossing(const feature *face, const arc *path, double side, double from,
                            double skin) {
    quadratic height = height_over(arc_along(path, face->origin, face->normal), face->level, side);
    double time = ta_fall_time(height, from, path->duration, GRAZE * skin);
    if (time == NEVER || isinf(face->length)) return time;

    quadratic along = arc_along(path, face->origin, turn_left(face->normal));
    double seam = skin / 1024; /* neighbouring faces overlap by this much */
    double place = quadratic_at(along, time);
    if (place < -seam || place > face->length + seam) {
        /* It may yet come in from the end, over a vertex that lies lower than the face. */
        quadratic beyond =
            place < 0 ? height_over(along, 0, -1) : height_over(along, face->length, 1);
        time = ta_fall_time(beyond, time, path->duration, 0);
        if (time == NEVER || height.rate + 2 * height.curve * time > 0) return NEVER;
    }
    bool behind = quadratic_at(height, time) < -0.9 * face->level;
    return behind ? NEVER : time;
}

double ta_feature_crossing(const feature *part, const arc *path, double side, double from,
                           double skin) {
    if (!is_vertex(part->id)) return face_crossing(part, path, side, from, skin);
    return ta_circle_fall_time(path, part->origin, part->level, side, from, GRAZE * skin);
}

double ta_face_end_time(const feature *face, const arc *path, double margin) {
    if (stays_over(face, path)) return NEVER;
    quadratic along = arc_along(path, face->origin, turn_left(face->normal));
    return least(ta_fall_time(height_over(along, -margin, 1), 0, path->duration, 0),
                 ta_fall_time(height_over(along, face->length + margin, -1), 0, path->duration, 0));
}
