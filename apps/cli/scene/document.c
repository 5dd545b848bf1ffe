#include "cli/scene/document.h"

#include "cli/io/complain.h"
#include "cli/job_limits.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const size_t MAX_BYTES = (size_t)MAX_SCENE_MIB << 20;

/* Returns 0 or an errno value. */
static int read_all(FILE *file, char **text, size_t *size) {
    struct stat facts;
    if (fstat(fileno(file), &facts) != 0) return errno;
    if (S_ISREG(facts.st_mode) && facts.st_size > (off_t)MAX_BYTES) return EFBIG;
    for (size_t capacity = 1 << 16;; capacity *= 2) {
        if (capacity >= MAX_BYTES) capacity = MAX_BYTES + 1;
        char *grown = realloc(*text, capacity);
        if (!grown) return ENOMEM;
        *text = grown;
        *size += fread(grown + *size, 1, capacity - *size, file);
        if (ferror(file)) return errno;
        if (*size > MAX_BYTES) return EFBIG;
        if (*size < capacity) return 0;
    }
}

char *read_scene_file(const char *path, const char *source, size_t *size) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *text = NULL;
    *size = 0;
    int error = file ? read_all(file, &text, size) : errno;
    if (file && file != stdin) fclose(file);
    if (error == 0) return text;
    free(text);
    if (error == EFBIG)
        complain("%s: larger than the limit of %d MiB for a scene", source, MAX_SCENE_MIB);
    else
        complain("cannot read %s: %s", source, strerror(error));
    return NULL;
}

static const char *closing_quote(const char *opening, const char *end) {
    const char *next = opening + 1;
    while (next < end - 1 && *next != '"') next += *next == '\\' ? 2 : 1;
    return next < end ? next : end - 1;
}

/* A parsed value takes many times the memory of its text, so count them first. Whatever is not
 * JSON passes through here, for the parser to explain. */
static bool within_limits(const char *source, const char *text, const char *end) {
    int commas[MAX_SCENE_DEPTH + 1] = {0};
    int depth = 0, values = 0, line = 1;
    for (const char *next = text; next < end; next++) {
        switch (*next) {
        case '"': next = closing_quote(next, end); break;
        case '\n': line++; break;
        case '[':
        case '{':
            if (++depth > MAX_SCENE_DEPTH)
                return FAIL("%s, line %d: nested deeper than the limit of %d levels", source, line,
                            MAX_SCENE_DEPTH);
            commas[depth] = 0;
            values++;
            break;
        case ']':
        case '}': depth -= depth > 0; break;
        case ',':
            if (++commas[depth] >= MAX_LIST_ITEMS)
                return FAIL("%s, line %d: a list is longer than the limit of %d items", source,
                            line, MAX_LIST_ITEMS);
            values++;
            break;
        default: break;
        }
    }
    return values <= MAX_SCENE_VALUES ||
           FAIL("%s: holds more than the limit of %d values", source, MAX_SCENE_VALUES);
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

json_t *parse_document(const char *source, const char *text, size_t size) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    if (size >= 3 && memcmp(text, BYTE_ORDER_MARK, 3) == 0) {
        text += 3;
        size -= 3;
    }
    if (size == 0) {
        complain("%s is empty", source);
        return NULL;
    }
    if (!within_limits(source, text, text + size)) return NULL;

    json_error_t error;
    errno = 0;
    json_t *document =
        json_loadb(text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    if (document) return document;
    /* Jansson reports a failed allocation as a syntax error, or as nothing. */
    if (errno == ENOMEM || error.text[0] == '\0')
        complain("cannot read %s: out of memory", source);
    else
        complain("%s, line %d, column %d: %s%s", source, error.line, error.column, error.text,
                 advice(&error));
    return NULL;
}
