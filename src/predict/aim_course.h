/* A course is an aiming problem that has been checked and made ready: a shooter, a target, and the
 * free flight between them. Times here are in ticks since the launch, with a fraction. */
#ifndef TA_PREDICT_AIM_COURSE_H
#define TA_PREDICT_AIM_COURSE_H

#include "world/world.h"

/* A solution passes at least this near the target. */
#define AIM_TOLERANCE 0.05

typedef struct course {
    const ta_world *world;
    const ta_aim_def *def;
    const kind *rules;
    const collider *body; /* the target's, or null */
    double tick_hz;
    double horizon; /* the longest flight */
    vec up, ahead;  /* against gravity, and along the level towards the target */
    double steps_left;
    ta_status status; /* after a failure nothing flies, so that every search soon ends */
} course;

typedef struct launch {
    float speed, angle;
} launch;

/* One shot with nothing in its way. */
typedef struct free_shot {
    shot_motion now;
    int tick;
} free_shot;

ta_status ta_course_start(course *run, const ta_world *world, const ta_aim_def *def);

vec ta_target_at(const course *run, double time);

free_shot ta_free_launch(const course *run, launch aim);

/* Flies the whole ticks up to a time that is not past, and returns the position at that time. */
vec ta_fly_to(course *run, free_shot *shot, double time);

/* Flies a fan up to a tick that is not past. */
void ta_fly_fan_to(course *run, fan *shots, int tick);

/* True only if a shot can never again come within `margin` of the target. */
bool ta_is_gone(const course *run, const free_shot *shot, double margin);

/* Counts work against the limit for one call. False once anything has failed. */
static inline bool spend(course *run, double steps) {
    run->steps_left -= steps;
    if (run->steps_left < 0) run->status = TA_ERROR_AIM_EFFORT;
    return run->status == TA_OK;
}

static inline bool is_on_a_path(const course *run) {
    return run->body && run->body->moves.type == MOTION_PATH;
}

/* Into (-180, 180], from within a few turns of it. */
static inline float wrap_angle(double degrees) {
    float angle = to_float(degrees - 360 * floor_int(degrees / 360 + 0.5));
    return angle == -180 ? 180 : angle;
}

static inline bool is_speed(float speed) { return speed >= FLT_MIN && speed <= TA_MAX_SPEED; }

#endif
