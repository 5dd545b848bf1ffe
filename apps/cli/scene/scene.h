/* A scene file, read into a world with its colliders in place and a list of shots to launch.
 * docs/scenes.md describes the format. */
#ifndef CLI_SCENE_SCENE_H
#define CLI_SCENE_SCENE_H

#include <truearc/truearc.h>

#define SCENE_VERSION 1

/* The `user` value of a collider or shot is its index in the scene. */
typedef struct scene_collider {
    char *name; /* null if it has none */
    ta_collider_id id;
    ta_shape shape;
    void *shape_data; /* the points or cells that `shape` refers to */
    bool sensor, moves;
} scene_collider;

typedef struct loaded_scene {
    ta_world *world;
    int ticks;
    int collider_count, shot_count;
    scene_collider *colliders;
    ta_shot_def *shots;
    char **shot_names; /* each null if it has none */
} loaded_scene;

/* `host` gives the back end and task hooks. On a fault this complains, naming `source` and the
 * line or key, and returns false. Free the scene either way. */
bool scene_read(loaded_scene *scene, const char *source, const char *text, size_t size,
                const ta_world_def *host);
/* The same from a file, or from stdin if the path is "-". */
bool scene_load(loaded_scene *scene, const char *path, const ta_world_def *host);
void scene_free(loaded_scene *scene);

/* A shot or collider with no name goes by its place, as in "shots[3]", written into `room`. */
typedef struct made_name {
    char text[48];
} made_name;
const char *shot_name(const loaded_scene *scene, int index, made_name *room);
const char *collider_name(const loaded_scene *scene, int index, made_name *room);

#endif
