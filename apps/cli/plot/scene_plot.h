/* The picture of a scene: its colliders, and the previewed paths of its shots. A large scene is
 * sampled, and the caption says so. */
#ifndef CLI_PLOT_SCENE_PLOT_H
#define CLI_PLOT_SCENE_PLOT_H

#include "cli/scene/scene.h"

/* Call it before the scene is flown. Complains and returns false on a fault. */
bool save_scene_plot(const char *path, const loaded_scene *scene, const char *title);

#endif
