/* Reads a scene's bytes, refusing a file that is too large before it takes much memory. */
#ifndef CLI_SCENE_FILE_H
#define CLI_SCENE_FILE_H

#include <stddef.h>

/* Reads a whole file, or stdin for "-", into memory that the caller frees. Complains about
 * `source` and returns null on a fault. */
char *read_scene_file(const char *path, const char *source, size_t *size);

#endif
