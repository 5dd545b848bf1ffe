/* How the command line fails: its exit statuses, and its one way to say what went wrong. */
#ifndef CLI_IO_COMPLAIN_H
#define CLI_IO_COMPLAIN_H

#include <truearc/truearc.h>

typedef enum exit_status { EXIT_DONE, EXIT_FAILED, EXIT_USAGE } exit_status;

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index)
#endif

/* Writes a line to stderr, with anything that a terminal would obey made visible. */
void complain(const char *format, ...) PRINTF_LIKE(1);

/* Complains and gives false, for `return FAIL(...)`. */
#define FAIL(...) (complain(__VA_ARGS__), false)

/* True for TA_OK. Otherwise complains that the program cannot do `what`. */
static inline bool succeeded(ta_status status, const char *what) {
    return status == TA_OK || FAIL("cannot %s: %s", what, ta_status_message(status));
}

#endif
