/* Looking ahead for one shot. The kernels see only circles around colliders, which say little about
 * a long wall or a tile map; this looks at the shapes themselves. */
#ifndef TA_STEP_LOOK_H
#define TA_STEP_LOOK_H

#include "step/scene.h"

typedef struct clear_run {
    int ticks;         /* in which it can meet no collider and stays in bounds */
    bool is_cut_short; /* by something ahead */
    int32_t suspect;   /* for the first tick */
} clear_run;

/* It allows for movers only as far as `ahead` does. */
clear_run ta_look_closely(const scene *view, const outlook *ahead, uint32_t mask, shot_motion now,
                          float radius, float most_ticks);

#endif
