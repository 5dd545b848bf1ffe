/* An aim, and what it means for an arrow. Aims are whole tenths of a degree and of a percent, so
 * every input device can give every shot, and a shot can be written down and repeated. */
#ifndef ARCHERY_BOW_H
#define ARCHERY_BOW_H

#include "draw/geometry.h"

enum {
    AIM_STEPS = 10, /* in a degree, and in a percent */
    AIM_LEAST_ANGLE = -45 * AIM_STEPS,
    AIM_MOST_ANGLE = 135 * AIM_STEPS,
    AIM_FULL_POWER = 100 * AIM_STEPS,
    BOW_LEAST_SPEED = 340,
    BOW_MOST_SPEED = 1150,
    BOW_HEIGHT = 62 /* of the shoulder, where arrows start */
};

/* The angle rises from the way that the archer faces. */
typedef struct aim {
    int angle, power;
} aim;

static inline bool same_aim(aim a, aim b) { return a.angle == b.angle && a.power == b.power; }
static inline float aim_degrees(aim of) { return (float)of.angle / AIM_STEPS; }
static inline float aim_percent(aim of) { return (float)of.power / AIM_STEPS; }

/* The nearest aim that a bow can take. A value that is not a number counts as 0. */
aim bow_aim(float degrees, float percent);
bool bow_allows(aim wanted);
float bow_speed(aim drawn);
/* How many percent of draw a difference of speed is. */
float bow_percent_of(float speed_change);
/* The angle from +x, for an archer who faces +x (1) or -x (-1). */
float bow_world_angle(aim drawn, int facing);

#endif
