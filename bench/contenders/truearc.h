/* Truearc flying a scene through its public API, as a game would. */
#ifndef BENCH_TRUEARC_H
#define BENCH_TRUEARC_H

#include "contender.h"

#include <truearc/truearc.h>

/* Its setup is a ta_world_def, for the back end, allocator and task hooks. */
extern const contender truearc;

typedef struct truearc_flight {
    const bench_scene *scene;
    ta_world *world;
    circle *circles;
    ta_collider_id *circle_ids;
    ta_vec2 *circle_positions;
    ta_shot_def *relaunches;
} truearc_flight;

/* A scene's weather, kinds and colliders, with no shots. Either output may be null. */
ta_world *scene_world(const bench_scene *scene, ta_world_def def, ta_collider_id *circle_ids,
                      ta_collider_id *map_id);
ta_shot_def scene_shot(const bench_scene *scene, int shot, int tick);

#endif
