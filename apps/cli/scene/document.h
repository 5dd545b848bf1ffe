/* A scene's text as JSON, in which every number is a real.
 *
 * Parsed JSON takes fifteen times the memory of its text. So the lists directly in the outermost
 * object are left empty, and their items are parsed one at a time, as they are needed. */
#ifndef CLI_SCENE_DOCUMENT_H
#define CLI_SCENE_DOCUMENT_H

#include <jansson.h>
#include <stdbool.h>

/* More than a scene has keys. */
#define MAX_UNPARSED_LISTS 16

typedef struct unparsed_list {
    const char *next, *end; /* between the brackets */
    int count, taken;
} unparsed_list;

typedef struct scene_document {
    const char *source; /* its name in messages */
    const char *text, *end;
    json_t *root;
    int list_count;
    unparsed_list lists[MAX_UNPARSED_LISTS];
} scene_document;

/* The text must outlast the document, and the caller releases `root`. Complains and returns false
 * if the text is past a limit or is not JSON. */
bool open_document(scene_document *document, const char *source, const char *text, size_t size);

/* The items of an empty list in `root`, or of none for null. */
unparsed_list items_of(const scene_document *document, const json_t *list);

/* The next item, which the caller releases. Complains and returns null if it is not JSON. */
json_t *take_item(const scene_document *document, unparsed_list *list);

#endif
