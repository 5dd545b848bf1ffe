/* What happens in a scene: its events in time order, and how each shot ends up. Flying the scene
 * and previewing each of its shots give the same outcome. */
#ifndef CLI_SCENE_OUTCOME_H
#define CLI_SCENE_OUTCOME_H

#include "cli/scene/scene.h"

/* A ta_event in less room, with indexes into the scene. */
typedef struct logged_event {
    int tick;
    float fraction;
    int shot;
    int collider; /* -1 for none */
    int order;    /* of logging, which keeps a shot's simultaneous events in sequence */
    uint8_t type;
    bool inside;
    ta_vec2 position, point, normal, velocity;
    ta_tile tile;
} logged_event;

typedef struct final_shot {
    ta_vec2 position, velocity;
    ta_shot_state state;
} final_shot;

typedef struct run_outcome {
    logged_event *events;
    int event_count, event_capacity;
    final_shot *shots;
    uint64_t hash; /* of every bit of the events and shots */
} run_outcome;

/* These complain and return false on a fault. Free the outcome either way.
 * A `frame_hz` above 0 has a frame clock call for the ticks. */
bool fly_scene(run_outcome *outcome, loaded_scene *scene, double frame_hz);
bool preview_scene(run_outcome *outcome, const loaded_scene *scene);
void outcome_free(run_outcome *outcome);

#endif
