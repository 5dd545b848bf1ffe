/* Random shapes, colliders, kinds and shots, all of them valid. */
#ifndef TESTS_SUPPORT_RANDOM_SCENE_H
#define TESTS_SUPPORT_RANDOM_SCENE_H

#include <truearc/truearc.h>

#include "support/random.h"

enum { MOST_RANDOM_CORNERS = 9, MOST_RANDOM_TILES = 10, MOST_RANDOM_PATH_POINTS = 4 };

/* What a random shape or collider points to. */
typedef struct shape_storage {
    ta_vec2 corners[MOST_RANDOM_CORNERS];
    uint8_t cells[MOST_RANDOM_TILES * MOST_RANDOM_TILES];
    ta_vec2 path[MOST_RANDOM_PATH_POINTS];
} shape_storage;

/* Where things are put, and how large and quick they are. */
typedef struct scene_style {
    ta_vec2 center;
    float reach;             /* From the centre to the scene's side. */
    float smallest, largest; /* Of colliders, from middle to rim. */
    float moving_share;      /* Of colliders. */
    float collider_speed;    /* At most. */
    float shot_speed;        /* At most. */
    float shot_radius;       /* At most. Half of all shots are points. */
} scene_style;

/* A screen of a typical game. */
scene_style game_style(void);

/* A shape that reaches about `size` from `center`. A plane passes through the centre. */
ta_shape random_shape(random_source *random, ta_shape_type type, ta_vec2 center, float size,
                      shape_storage *storage);
ta_path random_path(random_source *random, const scene_style *style, shape_storage *storage);
/* Any shape, motion, material, response and layers. Planes lie at the rim and face inwards. */
ta_collider_def random_collider(random_source *random, const scene_style *style,
                                shape_storage *storage);
ta_kind_def random_kind(random_source *random);
ta_weather random_weather(random_source *random);
ta_shot_def random_shot(random_source *random, const scene_style *style, int kind_count);

/* Gives a new world random weather, kinds up to `kind_count` in all, and colliders. */
void build_random_scene(ta_world *world, random_source *random, const scene_style *style,
                        int kind_count, int collider_count);

#endif
