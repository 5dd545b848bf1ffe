/* A course is an aiming problem that has been checked and made ready: a shooter, a target, and the
 * free flight between them. Times here are in ticks since the launch, with a fraction. */
#ifndef TA_PREDICT_AIM_COURSE_H
#define TA_PREDICT_AIM_COURSE_H

#include "world/world.h"

/* A solution passes at least this near the target. */
#define AIM_TOLERANCE 0.05

enum { MOST_STEPS = 1 << 26 }; /* in one call */

typedef struct aim_course {
    const ta_world *world;
    const ta_aim_def *def;
    const ta_kind_def *kind;
    const collider *body; /* the target's, or null */
    flight_law law;
    double tick_hz;
    double distance; /* to the target, at the launch */
    double horizon;  /* the longest flight */
    vec up, ahead;   /* against gravity, and along the level towards the target */
    double steps_left;
    ta_status status; /* after a failure nothing flies, so that every search soon ends */
} aim_course;

typedef struct launch {
    float speed, angle;
} launch;

/* An instant of a flight. */
typedef struct moment {
    double time; /* NEVER for one that did not come */
    vec offset;  /* of the shot from the target */
    vec motion;  /* the way that the offset is changing */
} moment;

/* One shot with nothing in its way. */
typedef struct free_shot {
    shot_motion now;
    int tick;
} free_shot;

ta_status ta_course_start(aim_course *run, const ta_world *world, const ta_aim_def *def);

/* A copy for a first search, with longer ticks if the model allows and no launch is faster than
 * `speed`. Its shots stray from the real ones by about `*drift` a tick. */
aim_course ta_draft_of(const aim_course *run, double speed, double *drift);

vec ta_target_at(const aim_course *run, double time);

/* How far the rounding of its position at each tick can have moved a shot by a time. */
double ta_rounding_at(const aim_course *run, double time);

/* A miss at that time that is not worth more work. It is less in a small scene, such as one in
 * metres. */
double ta_slack_at(const aim_course *run, double time);

free_shot ta_free_launch(const aim_course *run, launch aim);

/* Flies the whole ticks up to a time that is not past, and returns the position at that time. */
vec ta_fly_to(aim_course *run, free_shot *shot, double time);

/* The same for every shot of a fan. */
void ta_fly_fan_to(aim_course *run, fan *shots, double time, vec positions[FAN_SHOTS]);

/* True only if a shot can never again come within `margin` of the target. */
bool ta_is_gone(const aim_course *run, const free_shot *shot, double margin);

/* Counts work against the limit for one call. False once anything has failed. */
static inline bool spend(aim_course *run, double steps) {
    run->steps_left -= steps;
    if (run->steps_left < 0) run->status = TA_ERROR_AIM_EFFORT;
    return run->status == TA_OK;
}

/* Whether there is room for work that only polishes an answer. */
static inline bool can_spare(const aim_course *run) { return run->steps_left > MOST_STEPS / 2.0; }

static inline bool is_on_a_path(const aim_course *run) {
    return run->body && run->body->moves.type == MOTION_PATH;
}

/* Into (-180, 180], from within a few turns of it. */
static inline float wrap_angle(double degrees) {
    float angle = to_float(degrees - 360 * floor_int(degrees / 360 + 0.5));
    return angle == -180 ? 180 : angle;
}

static inline bool is_speed(float speed) { return speed >= FLT_MIN && speed <= TA_MAX_SPEED; }

#endif
