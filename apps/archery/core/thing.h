/* The things that stand on a field, as plain data: levels are tables of these. One description
 * gives both the engine's collider and the picture, so an arrow meets what the player sees. */
#ifndef ARCHERY_THING_H
#define ARCHERY_THING_H

#include "draw/geometry.h"

typedef enum thing_kind {
    THING_GROUND,
    THING_HILL,    /* a dome on `at`, `half.x` wide to each side and `half.y` high */
    THING_WALL,    /* a box that reaches `half` from `at` */
    THING_POST,    /* the same, under an apple */
    THING_BUMPER,  /* a capsule from `at - half` to `at + half`; arrows bounce */
    THING_BOARD,   /* a ringed target seen from the side: the same line, with no thickness */
    THING_DISC,    /* a round target. This and the rest are circles */
    THING_SHIELD,  /* what a duellist hides behind */
    THING_APPLE,   /* pierced */
    THING_BALLOON, /* pierced */
    THING_STAR     /* pierced */
} thing_kind;

/* A loop round an ellipse, anticlockwise at a steady speed. With one axis 0, it is to and fro. */
typedef struct sway {
    ta_vec2 reach;
    float seconds; /* for a lap; 0 for a thing that stays put */
    float start;   /* degrees round the ellipse */
} sway;

typedef struct thing_def {
    thing_kind kind;
    ta_vec2 at, half;
    float radius;
    sway sway;
} thing_def;

enum { HILL_POINTS = 25, SWAY_POINTS = 24, BOARD_RINGS = 5 };

/* Whether striking it counts as a hit. */
bool thing_is_goal(thing_kind kind);
/* Whether it is gone once an arrow has touched it. */
bool thing_is_fragile(thing_kind kind);
/* As in "The wall stopped it." */
const char *thing_name(thing_kind kind);
/* All the room that it takes as it moves. */
rect thing_bounds(const thing_def *def);
/* A hill's outline about `at`, from right to left. */
void thing_hill_outline(const thing_def *def, ta_vec2 points[HILL_POINTS]);
/* The corners of its loop, in the world. */
void thing_route(const thing_def *def, ta_vec2 points[SWAY_POINTS]);
/* Adds its collider, with `user` as the value that events carry. */
ta_status thing_add(const thing_def *def, ta_world *world, uint64_t user, ta_collider_id *id);

#endif
