#include "support/room.h"

#include <math.h>

#include "support/exact.h"
#include "support/stage.h"

enum { CELL = 64, SIDE = MOST_RANDOM_TILES };

static ta_vec2 in_room(const closed_room *room, double x, double y) {
    return vec(room->center.x + x, room->center.y + y);
}

static void add_solid(closed_room *room, ta_shape shape) {
    room->shapes[room->count] = shape;
    room->ids[room->count++] = add_shape(room->world, shape);
}

static void build_walls(closed_room *room, random_source *random, room_type type) {
    int count = room->corner_count = random_int(random, 4, MOST_ROOM_CORNERS);
    float start = random_float(random, 0, 360);
    for (int i = 0; i < count; i++) {
        float angle = start + 360 * ((float)i + random_float(random, 0, 0.7)) / (float)count;
        ta_vec2 corner =
            ta_polar(type == ROOM_OF_PLANES ? 400 : random_float(random, 60, 400), angle);
        room->corners[i] = in_room(room, corner.x, corner.y);
    }
    for (int i = 0; i < count; i++) {
        ta_vec2 a = room->corners[i], b = room->corners[(i + 1) % count];
        ta_vec2 *wedge = room->storage[room->count].corners;
        wedge[0] = a;
        wedge[1] = b;
        wedge[2] = vec(2 * b.x - room->center.x, 2 * b.y - room->center.y);
        wedge[3] = vec(2 * a.x - room->center.x, 2 * a.y - room->center.y);
        if (type == ROOM_OF_PLANES) add_solid(room, ta_plane(a, vec(a.y - b.y, b.x - a.x)));
        if (type == ROOM_OF_WIRES) add_solid(room, ta_segment(a, b, 0));
        if (type == ROOM_OF_WEDGES) add_solid(room, ta_polygon(wedge, 4));
    }
}

static void add_block(closed_room *room, random_source *random, ta_box_shape cell, bool whole) {
    ta_vec2 *corners = room->storage[room->count].corners;
    const ta_vec2 square[] = {
        cell.min, {cell.max.x, cell.min.y}, cell.max, {cell.min.x, cell.max.y}};
    int first = random_int(random, 0, 3);
    for (int i = 0; i < 4; i++) corners[i] = square[(first + i) % 4];
    switch (whole ? 0 : random_int(random, 0, 4)) {
    case 0: add_solid(room, ta_box(cell.min, cell.max)); break;
    case 1: add_solid(room, ta_polygon(corners, 3)); break;
    case 2: add_solid(room, ta_segment(corners[0], corners[1], 0)); break;
    case 3: add_solid(room, ta_segment(corners[0], corners[2], 0)); break;
    default:
        add_solid(room,
                  ta_circle(vec(cell.min.x + 0.5 * CELL, cell.min.y + 0.5 * CELL), 0.5f * CELL));
    }
}

static void build_cave(closed_room *room, random_source *random, room_type type) {
    double inner = CELL * (0.5 * SIDE - 1);
    room->on_grid = true;
    room->corner_count = 4;
    for (int i = 0; i < 4; i++)
        room->corners[i] = in_room(room, i % 3 ? inner : -inner, i / 2 ? inner : -inner);
    uint8_t *cells = room->storage[0].cells;
    ta_shape map = ta_tiles(in_room(room, -inner - CELL, -inner - CELL), CELL, SIDE, SIDE, cells);
    for (int i = 0; i < SIDE * SIDE; i++) {
        ta_tile tile = {i % SIDE, i / SIDE};
        bool rim = tile.column % (SIDE - 1) == 0 || tile.row % (SIDE - 1) == 0;
        cells[i] = rim || random_chance(random, 0.3);
        if (cells[i] && type == ROOM_OF_BLOCKS)
            add_block(room, random, tile_box(&map.tiles, tile).box, rim);
    }
    if (type == ROOM_OF_TILES) add_solid(room, map);
}

void build_room(closed_room *room, ta_world *world, random_source *random, room_type type,
                ta_vec2 center) {
    room->world = world;
    room->center = center;
    room->count = 0;
    room->on_grid = false;
    if (type < ROOM_OF_TILES)
        build_walls(room, random, type);
    else
        build_cave(room, random, type);
}

void add_obstacle(closed_room *room, random_source *random, float speed) {
    ta_shape_type type = random_int(random, TA_CIRCLE, TA_PLANE);
    ta_vec2 center = random_point(random, room->center, 250);
    float size = random_magnitude(random, 5, 70);
    shape_storage *storage = &room->storage[room->count];
    add_solid(room,
              random_shape(random, type == TA_PLANE ? TA_TILES : type, center, size, storage));
    if (speed == 0) return;
    ta_vec2 route[3] = {{0, 0}};
    for (int i = 1; i < 3; i++) route[i] = random_vector(random, 50, 400);
    assert_ok(
        ta_set_collider_path(room->world, room->ids[room->count - 1], &(ta_path){route, 3, speed}));
}

static double distance_inside_walls(const closed_room *room, ta_vec2 point) {
    double nearest = INFINITY;
    bool inside = false;
    for (int i = 0; i < room->corner_count; i++) {
        ta_vec2 a = room->corners[i], b = room->corners[(i + 1) % room->corner_count];
        ta_shape wall = ta_segment(a, b, 0);
        nearest = fmin(nearest, exact_distance(&wall, exact(point)));
        if ((a.y > point.y) == (b.y > point.y)) continue;
        inside ^= point.x < a.x + ((double)point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside ? nearest : -nearest;
}

double distance_to_solid(const closed_room *room, int index, ta_vec2 point) {
    exact_vec place = exact(collider_info(room->world, room->ids[index]).position);
    return exact_distance(&room->shapes[index], exact_add(exact(point), -1, place));
}

double room_clearance(const closed_room *room, ta_vec2 position, double radius) {
    double least = distance_inside_walls(room, position);
    for (int i = 0; i < room->count; i++) least = fmin(least, distance_to_solid(room, i, position));
    return least - radius;
}

ta_shot_def shot_in_room(const closed_room *room, random_source *random, float top_speed) {
    ta_shot_def shot;
    do {
        shot = (ta_shot_def){.position = random_point(random, vec(0, 0), 400)};
        shot.velocity = random_vector(random, 0, top_speed);
        if (random_chance(random, 0.6)) shot.radius = random_magnitude(random, 0.01, 20);
        if (room->on_grid && random_chance(random, 0.5)) {
            shot.position =
                vec(16 * roundf(shot.position.x / 16), 16 * roundf(shot.position.y / 16));
            shot.velocity =
                vec(240 * roundf(shot.velocity.x / 240), 240 * roundf(shot.velocity.y / 240));
            shot.radius = 16 * (float)random_int(random, 0, 2);
        }
        shot.position = in_room(room, shot.position.x, shot.position.y);
    } while (room_clearance(room, shot.position, 0) < 1 ||
             room_clearance(room, shot.position, shot.radius) < 0);
    return shot;
}
