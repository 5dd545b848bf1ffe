/* The scenes whose hashes must be the same everywhere. Between them they use every feature. */
#ifndef CROSS_SCENES_H
#define CROSS_SCENES_H

#include "digest.h"

/* `def` is the default world on the back end under test. */
typedef void scene_fn(struct digest *digest, ta_world_def def);

/* flights.c: worlds that tick. */
scene_fn scene_arcade, scene_ballistic, scene_edits, scene_crowd, scene_extremes, scene_host,
    scene_rollback, scene_snapshot;

/* questions.c: calls that change nothing. */
scene_fn scene_maths, scene_geometry, scene_queries, scene_preview, scene_aim, scene_miss;

#endif
