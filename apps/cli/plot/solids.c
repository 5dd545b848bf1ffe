#include "cli/plot/solids.h"

#include <math.h>
#include <string.h>

/* Each cut of a convex polygon adds a corner; the spare room is for rounding. */
enum { MOST_CORNERS = 2 * TA_MAX_POLYGON_POINTS };
static const float EDGE_WIDTH = 1.5F, FLAT_RADIUS = 1e6F; /* pixels */

typedef struct outline {
    int count;
    ta_vec2 corners[MOST_CORNERS];
} outline;

typedef struct shape_brush {
    canvas *surface;
    camera view; /* moved so that the shape needs no offset */
    color ink;
} shape_brush;

static double height_above(ta_vec2 corner, ta_vec2 point, ta_vec2 normal) {
    return ((double)corner.x - point.x) * normal.x + ((double)corner.y - point.y) * normal.y;
}

static void add_corner(outline *figure, ta_vec2 corner) {
    if (figure->count < MOST_CORNERS) figure->corners[figure->count++] = corner;
}

/* Keeps what is behind a line. */
static void cut(outline *figure, ta_vec2 point, ta_vec2 normal) {
    ta_vec2 old[MOST_CORNERS];
    int count = figure->count;
    memcpy(old, figure->corners, (size_t)count * sizeof *old);
    figure->count = 0;
    for (int i = 0; i < count; i++) {
        ta_vec2 from = old[i], to = old[(i + 1) % count];
        double start = height_above(from, point, normal), end = height_above(to, point, normal);
        if (start <= 0) add_corner(figure, from);
        if ((start <= 0) == (end <= 0)) continue;
        double share = start / (start - end);
        add_corner(figure, vec((float)(from.x + share * ((double)to.x - from.x)),
                               (float)(from.y + share * ((double)to.y - from.y))));
    }
}

static rect surroundings(const shape_brush *brush) {
    rect world = brush->view.world;
    return rect_grown(world, rect_width(world) / 8, rect_height(world) / 8);
}

static void paint_outline(const shape_brush *brush, outline *figure) {
    rect limit = surroundings(brush);
    cut(figure, limit.min, vec(-1, 0));
    cut(figure, limit.min, vec(0, -1));
    cut(figure, limit.max, vec(1, 0));
    cut(figure, limit.max, vec(0, 1));
    if (figure->count == 0) return;
    for (int i = 0; i < figure->count; i++)
        figure->corners[i] = camera_to_screen(&brush->view, figure->corners[i]);
    draw_polygon(brush->surface, figure->corners, figure->count, brush->ink);
    /* The edge keeps a shape with no width visible, and closes the seams between tiles. */
    pen edge = solid_pen(brush->ink, EDGE_WIDTH);
    brush->surface->stroke(brush->surface, figure->corners, figure->count, true, &edge);
}

static void start_outline(outline *figure, const ta_vec2 *corners, int count) {
    figure->count = 0;
    for (int i = 0; i < count; i++) add_corner(figure, corners[i]);
}

static void start_box(outline *figure, rect box) {
    ta_vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    start_outline(figure, corners, 4);
}

static void paint_polygon(const shape_brush *brush, const ta_vec2 *corners, int count) {
    outline figure;
    start_outline(&figure, corners, count);
    paint_outline(brush, &figure);
}

static void paint_box(const shape_brush *brush, rect box) {
    outline figure;
    start_box(&figure, box);
    paint_outline(brush, &figure);
}

static void paint_plane(const shape_brush *brush, ta_vec2 point, ta_vec2 normal) {
    outline figure;
    start_box(&figure, surroundings(brush));
    cut(&figure, point, normal);
    paint_outline(brush, &figure);
}

static void paint_disc(const shape_brush *brush, ta_vec2 center, float radius) {
    if (!rect_contains(rect_grown(surroundings(brush), radius, radius), center)) return;
    float pixels = radius * camera_scale(&brush->view).x;
    if (pixels < FLAT_RADIUS) {
        brush->surface->fill_circle(brush->surface, camera_to_screen(&brush->view, center),
                                    pixels + EDGE_WIDTH / 2, brush->ink);
        return;
    }
    ta_vec2 outward = ta_direction(ta_angle_of(vec_sub(rect_center(brush->view.world), center)));
    paint_plane(brush, vec_add(center, vec_scale(outward, radius)), outward);
}

static void paint_segment(const shape_brush *brush, const ta_segment_shape *segment) {
    ta_vec2 side = ta_polar(segment->radius, ta_angle_of(vec_sub(segment->b, segment->a)) + 90);
    ta_vec2 corners[] = {vec_add(segment->a, side), vec_add(segment->b, side),
                         vec_sub(segment->b, side), vec_sub(segment->a, side)};
    paint_polygon(brush, corners, 4);
    paint_disc(brush, segment->a, segment->radius);
    paint_disc(brush, segment->b, segment->radius);
}

static ta_vec2 tile_corner(const ta_tiles_shape *map, int column, int row) {
    return vec_add(map->origin, vec_scale(vec((float)column, (float)row), map->size));
}

static ta_tile tile_at(const ta_tiles_shape *map, ta_vec2 point) {
    ta_vec2 from_origin = vec_sub(point, map->origin);
    int column = (int)clamp(from_origin.x / map->size, 0, TA_MAX_TILES);
    int row = (int)clamp(from_origin.y / map->size, 0, TA_MAX_TILES);
    return (ta_tile){column < map->columns ? column : map->columns - 1,
                     row < map->rows ? row : map->rows - 1};
}

/* Draws runs of solid tiles. Where tiles are under four pixels, one stands for its neighbours. */
static void paint_tiles(const shape_brush *brush, const ta_tiles_shape *map) {
    ta_tile first = tile_at(map, brush->view.world.min), last = tile_at(map, brush->view.world.max);
    int step = (int)clamp(ceilf(4 / (map->size * camera_scale(&brush->view).x)), 1, TA_MAX_TILES);
    for (int row = first.row; row <= last.row; row += step) {
        const uint8_t *cells = map->cells + (size_t)row * (size_t)map->columns;
        int top = row + step < map->rows ? row + step : map->rows;
        for (int column = first.column; column <= last.column; column += step) {
            if (!cells[column]) continue;
            ta_vec2 start = tile_corner(map, column, row);
            while (column <= last.column && cells[column]) column += step;
            int end = column < map->columns ? column : map->columns;
            paint_box(brush, (rect){start, tile_corner(map, end, top)});
        }
    }
}

void draw_shape(canvas *surface, const camera *view, const ta_shape *shape, ta_vec2 offset,
                color ink) {
    rect world = {vec_sub(view->world.min, offset), vec_sub(view->world.max, offset)};
    if (!(rect_width(world) > 0 && rect_height(world) > 0)) return;
    shape_brush brush = {surface, {world, view->screen}, ink};
    switch (shape->type) {
    case TA_CIRCLE: paint_disc(&brush, shape->circle.center, shape->circle.radius); break;
    case TA_SEGMENT: paint_segment(&brush, &shape->segment); break;
    case TA_BOX: paint_box(&brush, (rect){shape->box.min, shape->box.max}); break;
    case TA_POLYGON: paint_polygon(&brush, shape->polygon.points, shape->polygon.count); break;
    case TA_PLANE: paint_plane(&brush, shape->plane.point, shape->plane.normal); break;
    case TA_TILES: paint_tiles(&brush, &shape->tiles); break;
    }
}

static rect bounds_of_points(const ta_vec2 *points, int count, float radius) {
    rect bounds = {points[0], points[0]};
    for (int i = 1; i < count; i++) bounds = rect_including(bounds, points[i]);
    return rect_grown(bounds, radius, radius);
}

static rect own_bounds(const ta_shape *shape) {
    switch (shape->type) {
    case TA_CIRCLE: return bounds_of_points(&shape->circle.center, 1, shape->circle.radius);
    case TA_SEGMENT:
        return bounds_of_points((ta_vec2[]){shape->segment.a, shape->segment.b}, 2,
                                shape->segment.radius);
    case TA_BOX: return (rect){shape->box.min, shape->box.max};
    case TA_POLYGON: return bounds_of_points(shape->polygon.points, shape->polygon.count, 0);
    case TA_TILES:
        return (rect){shape->tiles.origin,
                      tile_corner(&shape->tiles, shape->tiles.columns, shape->tiles.rows)};
    default: return bounds_of_points(&shape->plane.point, 1, 0);
    }
}

rect shape_bounds(const ta_shape *shape, ta_vec2 offset) {
    rect bounds = own_bounds(shape);
    return (rect){vec_add(bounds.min, offset), vec_add(bounds.max, offset)};
}
