#include "support/exact.h"

#include <math.h>

double exact_length(exact_vec vector) { return sqrt(exact_dot(vector, vector)); }

static exact_vec between(exact_vec from, exact_vec to) { return exact_add(to, -1, from); }

static double side_of_line(exact_vec a, exact_vec b, exact_vec point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static double distance_to_line(exact_vec a, exact_vec b, exact_vec point) {
    exact_vec line = between(a, b), offset = between(a, point);
    double square = exact_dot(line, line);
    double share = square > 0 ? fmin(1, fmax(0, exact_dot(offset, line) / square)) : 0;
    return exact_length(exact_add(offset, -share, line));
}

static double distance_to_box(ta_box_shape box, exact_vec point) {
    double x = fmax(box.min.x - point.x, point.x - box.max.x);
    double y = fmax(box.min.y - point.y, point.y - box.max.y);
    return x > 0 && y > 0 ? exact_length((exact_vec){x, y}) : fmax(x, y);
}

static double distance_to_polygon(ta_polygon_shape polygon, exact_vec point) {
    double nearest = INFINITY;
    bool left_of_some = false, right_of_some = false;
    for (int i = 0; i < polygon.count; i++) {
        exact_vec a = exact(polygon.points[i]), b = exact(polygon.points[(i + 1) % polygon.count]);
        nearest = fmin(nearest, distance_to_line(a, b, point));
        left_of_some |= side_of_line(a, b, point) > 0;
        right_of_some |= side_of_line(a, b, point) < 0;
    }
    return left_of_some && right_of_some ? nearest : -nearest;
}

static ta_vec2 tile_corner(const ta_tiles_shape *map, int column, int row) {
    return (ta_vec2){(float)(map->origin.x + (double)map->size * column),
                     (float)(map->origin.y + (double)map->size * row)};
}

ta_shape tile_box(const ta_tiles_shape *map, ta_tile tile) {
    return ta_box(tile_corner(map, tile.column, tile.row),
                  tile_corner(map, tile.column + 1, tile.row + 1));
}

static double distance_to_tiles(const ta_tiles_shape *map, exact_vec point) {
    ta_box_shape whole = {map->origin, tile_corner(map, map->columns, map->rows)};
    double to_solid = INFINITY, to_empty = -distance_to_box(whole, point);
    for (int i = 0; i < map->columns * map->rows; i++) {
        ta_tile tile = {i % map->columns, i / map->columns};
        double *nearest = map->cells[i] ? &to_solid : &to_empty;
        *nearest = fmin(*nearest, distance_to_box(tile_box(map, tile).box, point));
    }
    return to_solid > 0 ? to_solid : -fmax(0, to_empty);
}

double exact_distance(const ta_shape *shape, exact_vec point) {
    switch (shape->type) {
    case TA_CIRCLE:
        return exact_length(between(exact(shape->circle.center), point)) - shape->circle.radius;
    case TA_SEGMENT:
        return distance_to_line(exact(shape->segment.a), exact(shape->segment.b), point) -
               shape->segment.radius;
    case TA_BOX: return distance_to_box(shape->box, point);
    case TA_POLYGON: return distance_to_polygon(shape->polygon, point);
    case TA_PLANE:
        return exact_dot(between(exact(shape->plane.point), point), exact(shape->plane.normal)) /
               exact_length(exact(shape->plane.normal));
    default: return distance_to_tiles(&shape->tiles, point);
    }
}

exact_vec arc_position(const exact_arc *arc, double seconds) {
    return exact_add(arc->position, seconds,
                     exact_add(arc->velocity, seconds / 2, arc->acceleration));
}

/* A wire has no depth to sink into. Passing from well on one side to well on the other, beside it
 * all the way, stands in for that. `side` remembers the first. */
static bool has_crossed(const ta_shape *shape, exact_vec point, double tolerance, int *side) {
    if (shape->type != TA_SEGMENT) return false;
    exact_vec a = exact(shape->segment.a), b = exact(shape->segment.b);
    double length = exact_length(between(a, b));
    double along = exact_dot(between(a, point), between(a, b)) / length;
    double across = side_of_line(a, b, point) / length;
    if (!(along > tolerance && along < length - tolerance)) {
        *side = 0;
        return false;
    }
    if (fabs(across) <= tolerance) return false;
    int side_before = *side;
    *side = across > 0 ? 1 : -1;
    return *side == -side_before;
}

contact_window exact_contact(const ta_shape *shape, const exact_arc *arc, double radius,
                             double tolerance) {
    contact_window window = {INFINITY, INFINITY};
    double top_speed = exact_length(arc->velocity) + exact_length(arc->acceleration) * arc->seconds;
    double time = 0, time_before = 0;
    int side = 0;
    for (;;) {
        exact_vec point = arc_position(arc, time);
        double gap = exact_distance(shape, point) - radius;
        if (gap <= tolerance) window.earliest = fmin(window.earliest, time_before);
        if (gap < -tolerance || has_crossed(shape, point, tolerance, &side)) {
            window.latest = time;
            return window;
        }
        if (time >= arc->seconds) return window;
        time_before = time;
        time = fmin(arc->seconds, time + fmax(gap - 2 * tolerance, tolerance / 2) / top_speed);
    }
}
