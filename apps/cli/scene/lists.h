/* Reads a scene's two lists into it, once its world exists: colliders first, for shots name them.
 */
#ifndef CLI_SCENE_LISTS_H
#define CLI_SCENE_LISTS_H

#include "cli/scene/document.h"
#include "cli/scene/fields.h"
#include "cli/scene/scene.h"

bool read_colliders(loaded_scene *scene, field_reader *top, const scene_document *document,
                    unparsed_list list);
/* Shots differ from the world's first kind by the keys that they give. */
bool read_shots(loaded_scene *scene, field_reader *top, const scene_document *document,
                unparsed_list list);

#endif
