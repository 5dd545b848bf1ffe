/* Numbers to text and back. Writing avoids printf, which would take most of a large run's time. */
#ifndef CLI_IO_DECIMAL_H
#define CLI_IO_DECIMAL_H

/* Returned by value, so that `decimal_fixed(x, 2).text` can be an argument. */
typedef struct decimal {
    char text[32];
} decimal;

/* With exactly `places` decimals, and no minus sign on zero. */
decimal decimal_fixed(double value, int places);
/* A short form that reads back as the very same float. */
decimal decimal_exact(float value);
/* To the nanosecond, and to at least nine significant digits. */
decimal decimal_seconds(double value);

/* Reads a number as people type it: `5`, `+5`, `.5`, `1e3`, `9,81`, with spaces around it.
 * Returns null, or what is wrong with it. */
const char *decimal_read(const char *begin, const char *end, double *value);

#endif
