/* Closed rooms of random shape with obstacles in them, and a judge of where a shot may be. */
#ifndef TESTS_SUPPORT_ROOM_H
#define TESTS_SUPPORT_ROOM_H

#include "support/random_scene.h"

typedef enum room_type {
    ROOM_OF_PLANES, /* Convex. */
    ROOM_OF_WIRES,  /* Star-shaped, with sharp corners, and walls of no thickness. */
    ROOM_OF_WEDGES, /* Star-shaped, of polygons that meet edge to edge. */
    ROOM_OF_TILES,  /* A cave in one map. */
    ROOM_OF_BLOCKS, /* The same of separate shapes on a grid, so that much meets exactly. */
    ROOM_TYPES
} room_type;

enum { MOST_ROOM_CORNERS = 12, MOST_ROOM_SOLIDS = 120 };

typedef struct closed_room {
    ta_world *world;
    ta_vec2 center;
    ta_vec2 corners[MOST_ROOM_CORNERS];
    int corner_count;
    bool on_grid;
    ta_shape shapes[MOST_ROOM_SOLIDS];
    shape_storage storage[MOST_ROOM_SOLIDS];
    ta_collider_id ids[MOST_ROOM_SOLIDS];
    int count;
} closed_room;

/* Adds the walls to `world`. They lie within 400 px of the centre, and are still and elastic. */
void build_room(closed_room *room, ta_world *world, random_source *random, room_type type,
                ta_vec2 center);
/* An obstacle with a speed follows a path about the room. */
void add_obstacle(closed_room *room, random_source *random, float speed);

/* A shot of kind 0 that starts in the room and inside nothing. */
ta_shot_def shot_in_room(const closed_room *room, random_source *random, float top_speed);
double distance_to_solid(const closed_room *room, int index, ta_vec2 point);
/* How far a disc is from breaking the rules: negative if it is in a solid or out of the room. */
double room_clearance(const closed_room *room, ta_vec2 position, double radius);

#endif
