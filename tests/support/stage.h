/* Short ways to set a world up and run it. Each fails the test if the engine reports an error. */
#ifndef TESTS_SUPPORT_STAGE_H
#define TESTS_SUPPORT_STAGE_H

#include "support/check.h"

/* Opens a test that runs once for each flight model, which it sees as `model`. */
#define MODEL_TEST(name)                           \
    static void name(ta_model model);              \
    TEST(name##_arcade) { name(TA_ARCADE); }       \
    TEST(name##_ballistic) { name(TA_BALLISTIC); } \
    static void name(ta_model model)
#define model_tests(name) cmocka_unit_test(name##_arcade), cmocka_unit_test(name##_ballistic)

#define PI 3.14159265358979323846
#define DT (1.0 / 120) /* The default tick. */

static inline ta_vec2 vec(double x, double y) { return (ta_vec2){(float)x, (float)y}; }

/* 120 Hz with gravity straight down. Kind 0 has this model and response, and no drag. */
ta_world_def plain_def(ta_model model, double gravity, ta_response response);
ta_world *create_world(const ta_world_def *def);
ta_world *plain_world(ta_model model, double gravity, ta_response response);

/* The plane y = 0, solid below. */
ta_shape floor_plane(void);

ta_collider_id add_collider(ta_world *world, const ta_collider_def *def);
ta_collider_id add_shape(ta_world *world, ta_shape shape);
ta_collider_id add_surface(ta_world *world, ta_shape shape, double restitution, double friction);
ta_collider_id add_mover(ta_world *world, ta_shape shape, ta_vec2 velocity);
ta_collider_id add_responder(ta_world *world, ta_shape shape, ta_response response);
ta_collider_id add_sensor(ta_world *world, ta_shape shape);
ta_collider_info collider_info(const ta_world *world, ta_collider_id id);

ta_kind add_kind(ta_world *world, const ta_kind_def *def);

void set_gravity(ta_world *world, ta_vec2 gravity);

ta_shot_id launch_def(ta_world *world, const ta_shot_def *def);
/* Launches a shot of kind 0. */
ta_shot_id launch(ta_world *world, ta_vec2 position, ta_vec2 velocity, double radius);
ta_shot_info shot_info(const ta_world *world, ta_shot_id id);
bool shot_exists(const ta_world *world, ta_shot_id id);

enum { LOG_CAPACITY = 256 };

/* The events of several ticks. It counts them all, and keeps the first few and the last. */
typedef struct event_log {
    int count;
    int count_of[TA_EVENT_DISLODGED + 1];
    ta_event items[LOG_CAPACITY];
    ta_event last;
} event_log;

event_log run_ticks(ta_world *world, int ticks);
event_log run_seconds(ta_world *world, double seconds);

/* Seconds from the world's start. */
double event_time(const ta_world *world, const ta_event *event);

#endif
