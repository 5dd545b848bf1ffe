#include "cli/scene/document.h"

#include "cli/io/complain.h"
#include "cli/job_limits.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PARSE_FLAGS = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, LIST_DEPTH = 2 };

static const char *skip_space(const char *next, const char *end) {
    while (next < end && (*next == ' ' || *next == '\n' || *next == '\r' || *next == '\t')) next++;
    return next;
}

static const char *closing_quote(const char *opening, const char *end) {
    const char *next = opening + 1;
    while (next < end - 1 && *next != '"') next += *next == '\\' ? 2 : 1;
    return next < end ? next : end - 1;
}

/* An object or a list that the survey is inside. */
typedef struct open_value {
    const char *bracket;
    int commas;
} open_value;

static void note_list(scene_document *document, open_value value, const char *closing) {
    if (*value.bracket != '[' || document->list_count == MAX_UNPARSED_LISTS) return;
    const char *first = skip_space(value.bracket + 1, closing);
    document->lists[document->list_count++] =
        (unparsed_list){first, closing, first < closing ? value.commas + 1 : 0, 0};
}

/* Checks the limits and finds the lists. What is not JSON passes, for the parser to explain. */
static bool survey(scene_document *document) {
    open_value open[MAX_SCENE_DEPTH + 1] = {{0}};
    int depth = 0, values = 0, line = 1;
    for (const char *next = document->text; next < document->end; next++) {
        switch (*next) {
        case '"': next = closing_quote(next, document->end); break;
        case '\n': line++; break;
        case '[':
        case '{':
            if (++depth > MAX_SCENE_DEPTH)
                return FAIL("%s, line %d: nested deeper than the limit of %d levels",
                            document->source, line, MAX_SCENE_DEPTH);
            open[depth] = (open_value){next, 0};
            values++;
            break;
        case ']':
        case '}':
            if (depth == LIST_DEPTH) note_list(document, open[depth], next);
            if (depth > 0) depth--;
            break;
        case ',':
            if (++open[depth].commas >= MAX_LIST_ITEMS)
                return FAIL("%s, line %d: a list is longer than the limit of %d items",
                            document->source, line, MAX_LIST_ITEMS);
            values++;
            break;
        default: break;
        }
    }
    return values <= MAX_SCENE_VALUES ||
           FAIL("%s: holds more than the limit of %d values", document->source, MAX_SCENE_VALUES);
}

static const char *advice(const json_error_t *error) {
    switch (json_error_code(error)) {
    case json_error_invalid_utf8: return "; save the file as UTF-8";
    case json_error_invalid_syntax:
        return "; JSON takes straight double quotes, and no comments, trailing commas, or numbers "
               "such as +5, .5 and 1,5";
    default: return "";
    }
}

/* Once a piece has failed, parsing the whole finds the first fault and its true line. */
static void explain_failure(const scene_document *document) {
    json_error_t error;
    errno = 0;
    json_t *whole =
        json_loadb(document->text, (size_t)(document->end - document->text), PARSE_FLAGS, &error);
    /* Jansson reports a failed allocation as a syntax error, or as nothing. */
    if (whole || errno == ENOMEM || error.text[0] == '\0')
        complain("cannot read %s: out of memory", document->source);
    else
        complain("%s, line %d, column %d: %s%s", document->source, error.line, error.column,
                 error.text, advice(&error));
    json_decref(whole);
}

static json_t *parse_without_items(const scene_document *document) {
    size_t size = (size_t)(document->end - document->text);
    for (int i = 0; i < document->list_count; i++)
        size -= (size_t)(document->lists[i].end - document->lists[i].next);
    char *kept = malloc(size);
    if (!kept) return NULL;
    char *to = kept;
    for (int i = 0; i <= document->list_count; i++) {
        const char *from = i > 0 ? document->lists[i - 1].end : document->text;
        const char *stop = i < document->list_count ? document->lists[i].next : document->end;
        memcpy(to, from, (size_t)(stop - from));
        to += stop - from;
    }
    json_t *root = json_loadb(kept, size, PARSE_FLAGS, NULL);
    free(kept);
    return root;
}

bool open_document(scene_document *document, const char *source, const char *text, size_t size) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    *document = (scene_document){.source = source, .text = text, .end = text + size};
    if (size >= 3 && memcmp(text, BYTE_ORDER_MARK, 3) == 0) document->text += 3;
    if (skip_space(document->text, document->end) == document->end)
        return FAIL("%s is empty", source);
    if (!survey(document)) return false;
    document->root = parse_without_items(document);
    if (!document->root) explain_failure(document);
    return document->root != NULL;
}

unparsed_list items_of(const scene_document *document, const json_t *list) {
    const char *key = NULL;
    json_t *value = NULL;
    int index = 0;
    /* Jansson keeps an object's keys in the order of the text. */
    json_object_foreach(document->root, key, value) {
        if (value == list && index < document->list_count) return document->lists[index];
        index += json_is_array(value);
    }
    return (unparsed_list){0};
}

json_t *take_item(const scene_document *document, unparsed_list *list) {
    json_error_t stop;
    json_t *item = json_loadb(list->next, (size_t)(list->end - list->next),
                              PARSE_FLAGS | JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &stop);
    if (item) {
        const char *after = skip_space(list->next + stop.position, list->end);
        bool last = ++list->taken == list->count;
        if (last ? after == list->end : after < list->end && *after == ',') {
            list->next = after + 1;
            return item;
        }
    }
    json_decref(item);
    explain_failure(document);
    return NULL;
}
