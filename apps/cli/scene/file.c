#include "cli/scene/file.h"

#include "cli/io/complain.h"
#include "cli/job_limits.h"

#include <errno.h>
#include <stdio.h>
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
