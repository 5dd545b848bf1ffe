/* From a file to a JSON document, refusing one that is too large before it takes much memory. */
#ifndef CLI_SCENE_DOCUMENT_H
#define CLI_SCENE_DOCUMENT_H

#include <jansson.h>

/* Reads a whole file, or stdin for "-", into memory that the caller frees. Complains about
 * `source` and returns null on a fault. */
char *read_scene_file(const char *path, const char *source, size_t *size);

/* Every number in the result is a real. Complains and returns null on a fault. */
json_t *parse_document(const char *source, const char *text, size_t size);

#endif
