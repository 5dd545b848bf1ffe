/* The examples' error handling: say what went wrong, and stop. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <truearc/truearc.h>

static inline void check(ta_status status) {
    if (status == TA_OK) return;
    fprintf(stderr, "truearc: %s\n", ta_status_message(status));
    exit(EXIT_FAILURE);
}

#endif
