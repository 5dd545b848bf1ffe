/* A number that the user of a lab may set. The command line, the page's controls and its links all
 * take their limits from these. */
#ifndef LAB_PARAMETER_H
#define LAB_PARAMETER_H

#include <stdbool.h>

typedef struct parameter {
    const char *name;
    float least, most;
} parameter;

static inline bool parameter_allows(const parameter *limits, float value) {
    return value >= limits->least && value <= limits->most;
}

#endif
