/* Reads a table from tests/reference. */
#ifndef TESTS_CLI_REFERENCE_H
#define TESTS_CLI_REFERENCE_H

#include "cli/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct reference_row {
    char text[8][24];
    double number[8];
} reference_row;

/* Skips the headings, and returns the number of rows. */
static inline int read_reference(const char *path, reference_row *rows, int capacity) {
    char *file = read_file(path);
    int count = 0;
    for (char *next = strchr(file, '\n'); next[1] && count < capacity; count++) {
        int column = 0;
        do {
            int length = (int)strcspn(++next, ",\n");
            snprintf(rows[count].text[column], sizeof rows->text[0], "%.*s", length, next);
            rows[count].number[column] = strtod(rows[count].text[column], NULL);
            next += length;
        } while (*next == ',' && ++column < 8);
    }
    free(file);
    return count;
}

#endif
