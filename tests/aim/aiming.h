/* Short ways to ask an aiming question, and to check an answer by really launching it. */
#ifndef TESTS_AIM_AIMING_H
#define TESTS_AIM_AIMING_H

#include "support/random.h"
#include "support/stage.h"

#include <math.h>

#define DEGREE (PI / 180)

/* From the origin, at a still target. */
ta_aim_def aim_at(double x, double y);

/* Ballistic, with a gravity of 200 and no drag. */
ta_world *vacuum(void);

/* Ballistic, with a gravity of 200 and a drag of 0.0015. */
ta_world_def air_def(void);

ta_aim_result angles_for(const ta_world *world, ta_aim_def def, double speed);
ta_aim_result speeds_for(const ta_world *world, ta_aim_def def, double angle);
ta_aim_result least_speed_for(const ta_world *world, ta_aim_def def);
ta_aim_result farthest_for(const ta_world *world, ta_aim_def def, double speed);

/* The shot that a problem's shooter launches at a speed and an angle. */
ta_shot_def shot_of(const ta_aim_def *def, double speed, double angle);

/* Launches every solution at a sensor of radius 0.05 that moves with the target, and runs the
 * world. True if each enters it, and is inside at its stated time. A target's collider must be
 * such a sensor already. */
bool all_hit_when_launched(ta_world *world, const ta_aim_def *def, const ta_aim_result *result);

#endif
