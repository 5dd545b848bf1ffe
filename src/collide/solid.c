#include "collide/solid.h"
#include "base/check.h"

ta_shape ta_circle(ta_vec2 center, float radius) {
    return (ta_shape){.type = TA_CIRCLE, .circle = {center, radius}};
}
ta_shape ta_segment(ta_vec2 a, ta_vec2 b, float radius) {
    return (ta_shape){.type = TA_SEGMENT, .segment = {a, b, radius}};
}
ta_shape ta_box(ta_vec2 min, ta_vec2 max) { return (ta_shape){.type = TA_BOX, .box = {min, max}}; }
ta_shape ta_polygon(const ta_vec2 *points, int count) {
    return (ta_shape){.type = TA_POLYGON, .polygon = {points, count}};
}
ta_shape ta_plane(ta_vec2 point, ta_vec2 normal) {
    return (ta_shape){.type = TA_PLANE, .plane = {point, normal}};
}
ta_shape ta_tiles(ta_vec2 origin, float size, int columns, int rows, const uint8_t *cells) {
    return (ta_shape){.type = TA_TILES, .tiles = {origin, size, columns, rows, cells}};
}

static vec edge_after(const corner *corners, int count, int index) {
    return sub(widen(corners[(index + 1) % count].point), widen(corners[index].point));
}

/* Copies points as corners, less any that repeats the one before it. */
static ta_status take_points(solid_storage *storage, const ta_vec2 *points, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!is_position(points[i])) return TA_ERROR_POSITION;
        storage->corners[kept] = (corner){.point = tidy2(points[i])};
        if (kept == 0 || !is_zero(edge_after(storage->corners, kept + 1, kept - 1))) kept++;
    }
    if (kept > 1 && is_zero(edge_after(storage->corners, kept, kept - 1))) kept--;
    storage->form.count = kept;
    return TA_OK;
}

static void finish_hull(solid_storage *storage) {
    int count = storage->form.count;
    if (count == 1) {
        storage->form = (solid_form){
            .type = FORM_DISC, .radius = storage->form.radius, .origin = storage->corners[0].point};
        return;
    }
    storage->form.type = FORM_HULL;
    for (int i = 0; i < count; i++) {
        vec edge = edge_after(storage->corners, count, i);
        storage->corners[i].normal = unit((vec){edge.y, 0 - edge.x});
        storage->corners[i].length = length(edge);
    }
}

static ta_status prepare_rounded(solid_storage *storage, const ta_vec2 *points, int count,
                                 float radius) {
    TRY(take_points(storage, points, count));
    if (!is_radius(radius)) return TA_ERROR_RADIUS;
    storage->form.radius = tidy(radius);
    finish_hull(storage);
    return TA_OK;
}

static ta_status prepare_box(solid_storage *storage, ta_box_shape shape) {
    if (!is_position(shape.min) || !is_position(shape.max)) return TA_ERROR_POSITION;
    if (shape.min.x > shape.max.x || shape.min.y > shape.max.y) return TA_ERROR_BOX;
    ta_vec2 points[] = {
        shape.min, {shape.max.x, shape.min.y}, shape.max, {shape.min.x, shape.max.y}};
    return prepare_rounded(storage, points, 4, 0);
}

static void wind_anticlockwise(corner *corners, int count) {
    double area = 0;
    for (int i = 1; i < count; i++)
        area += cross(sub(widen(corners[i].point), widen(corners[0].point)),
                      edge_after(corners, count, i));
    for (int i = 0, j = count - 1; area < 0 && i < j; i++, j--) {
        corner swapped = corners[i];
        corners[i] = corners[j];
        corners[j] = swapped;
    }
}

/* The first corner that does not turn left, or -1. */
static int first_flat_corner(const corner *corners, int count) {
    for (int i = 0; i < count; i++) {
        vec before = edge_after(corners, count, (i + count - 1) % count);
        if (cross(before, edge_after(corners, count, i)) <= 0) return i;
    }
    return -1;
}

/* Whether no point lies outside any edge by more than rounding explains. */
static bool edges_enclose(const corner *corners, int count, const ta_polygon_shape *polygon) {
    double size = 0;
    for (int i = 0; i < count; i++) size = most(size, largest_part(widen(corners[i].point)));
    for (int i = 0; i < count; i++) {
        vec edge = edge_after(corners, count, i);
        for (int j = 0; j < polygon->count; j++) {
            vec offset = sub(widen(tidy2(polygon->points[j])), widen(corners[i].point));
            double allowance = size * 0x1p-22 * (sum_of_parts(edge) + sum_of_parts(offset));
            if (cross(edge, offset) < -allowance) return false;
        }
    }
    return true;
}

static int laps(const corner *corners, int count) {
    int upturns = 0;
    for (int i = 0; i < count; i++)
        upturns += edge_after(corners, count, i).y <= 0 &&
                   edge_after(corners, count, (i + 1) % count).y > 0;
    return upturns;
}

static ta_status prepare_polygon(solid_storage *storage, const ta_polygon_shape *polygon) {
    if (polygon->count < 3 || polygon->count > TA_MAX_POLYGON_POINTS)
        return TA_ERROR_POLYGON_POINTS;
    if (!polygon->points) return TA_ERROR_NULL;
    TRY(take_points(storage, polygon->points, polygon->count));
    corner *corners = storage->corners;
    int count = storage->form.count;
    wind_anticlockwise(corners, count);
    if (!edges_enclose(corners, count, polygon)) return TA_ERROR_CONCAVE;
    /* What turns the wrong way now does so only by rounding. */
    for (int flat; count >= 3 && (flat = first_flat_corner(corners, count)) >= 0; count--)
        for (int i = flat; i + 1 < count; i++) corners[i] = corners[i + 1];
    if (count < 3) return TA_ERROR_POLYGON_POINTS;
    if (laps(corners, count) != 1) return TA_ERROR_CONCAVE;
    storage->form.count = count;
    finish_hull(storage);
    return TA_OK;
}

static ta_status prepare_plane(solid_storage *storage, ta_plane_shape plane) {
    if (!is_position(plane.point)) return TA_ERROR_POSITION;
    ta_vec2 normal = without_denormals(plane.normal);
    if (!within(normal, FLT_MAX) || is_zero(widen(normal))) return TA_ERROR_NORMAL;
    /* `origin` keeps the normal as given, from which a snapshot remakes the same unit one. */
    storage->form = (solid_form){.type = FORM_PLANE, .origin = normal, .count = 1};
    storage->corners[0] = (corner){tidy2(plane.point), unit(widen(normal)), INFINITY};
    return TA_OK;
}

static ta_status prepare_tiles(solid_storage *storage, const ta_tiles_shape *map) {
    if (!is_position(map->origin)) return TA_ERROR_POSITION;
    if (map->columns < 1 || map->rows < 1 || (int64_t)map->columns * map->rows > TA_MAX_TILES)
        return TA_ERROR_TILE_MAP;
    if (!(map->size >= NEGLIGIBLE &&
          map->size * most(map->columns, map->rows) <= TA_MAX_COORDINATE))
        return TA_ERROR_TILE_MAP;
    if (!map->cells) return TA_ERROR_NULL;
    storage->form =
        (solid_form){FORM_TILES,   0,         tidy2(map->origin), map->columns * map->rows,
                     map->columns, map->rows, map->size};
    storage->solid.data = map->cells;
    return TA_OK;
}

ta_status ta_solid_prepare(const ta_shape *shape, solid_storage *storage) {
    storage->solid = (solid){&storage->form, storage->corners};
    storage->form = (solid_form){0};
    switch (shape->type) {
    case TA_CIRCLE: return prepare_rounded(storage, &shape->circle.center, 1, shape->circle.radius);
    case TA_SEGMENT:
        return prepare_rounded(storage, (ta_vec2[]){shape->segment.a, shape->segment.b}, 2,
                               shape->segment.radius);
    case TA_BOX: return prepare_box(storage, shape->box);
    case TA_POLYGON: return prepare_polygon(storage, &shape->polygon);
    case TA_PLANE: return prepare_plane(storage, shape->plane);
    case TA_TILES: return prepare_tiles(storage, &shape->tiles);
    }
    return TA_ERROR_SHAPE;
}

ta_shape ta_solid_shape(const solid *body, ta_vec2 points[TA_MAX_POLYGON_POINTS]) {
    const solid_form *form = body->form;
    if (form->type == FORM_DISC) return ta_circle(form->origin, form->radius);
    if (form->type == FORM_TILES)
        return ta_tiles(form->origin, form->tile_size, form->columns, form->rows, body->data);
    const corner *corners = body->data;
    if (form->type == FORM_PLANE) return ta_plane(corners[0].point, form->origin);
    if (form->count == 2) return ta_segment(corners[0].point, corners[1].point, form->radius);
    for (int i = 0; i < form->count; i++) points[i] = corners[i].point;
    return ta_polygon(points, form->count);
}

box ta_solid_bounds(const solid *body) {
    const solid_form *form = body->form;
    vec origin = widen(form->origin);
    if (form->type == FORM_DISC) return box_grow(box_at(origin), form->radius);
    if (form->type == FORM_TILES)
        return (box){origin, add_scaled(origin, (vec){form->columns, form->rows}, form->tile_size)};
    const corner *corners = body->data;
    box bounds = box_at(widen(corners[0].point));
    for (int i = 1; i < form->count; i++)
        bounds = box_join(bounds, box_at(widen(corners[i].point)));
    return box_grow(bounds, form->radius);
}
