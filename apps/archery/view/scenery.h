/* Everything that an arrow cannot hit, and the ground. Clouds, flags and grass show the wind. */
#ifndef ARCHERY_SCENERY_H
#define ARCHERY_SCENERY_H

#include "archery/view/brush.h"

/* Each game has its time of day. Any index will do. */
const daylight *scenery_daylight(int index);

/* Sky and hills. The sun, clouds and streaks of wind are left out of close-ups. */
void scenery_backdrop(const brush *b, bool close_up);
/* The turf, with its grass and its marks of distance. */
void scenery_ground(const brush *b);
void scenery_flag(const brush *b, ta_vec2 foot, float height);

#endif
