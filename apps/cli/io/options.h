/* A command's options. Each is described once, and from that come its parsing, its range check,
 * its error messages and its line in --help. */
#ifndef CLI_IO_OPTIONS_H
#define CLI_IO_OPTIONS_H

#include "cli/io/complain.h"

typedef enum option_type {
    OPTION_FLAG,
    OPTION_NUMBER,
    OPTION_INTEGER,
    OPTION_VECTOR,
    OPTION_CHOICE,
    OPTION_TEXT
} option_type;

typedef struct option_spec {
    const char *name;        /* without the dashes */
    const char *placeholder; /* for the value in --help */
    const char *help;
    option_type type;
    double min, max; /* of a number or a vector's components */
    bool above_min;  /* `min` itself is refused */
    bool required;
    const char *const *choices;
    const char *(*check)(const char *text); /* returns null, or what is wrong with the text */

    /* The value. Set it first for a default. */
    bool given;
    double number;
    ta_vec2 vector;
    int choice;
    const char *text;
} option_spec;

typedef struct command_line {
    const char *name;
    const char *help;            /* what --help prints above the options */
    option_spec *const *options; /* ends with null */
    option_spec *operand; /* the one argument that is not an option, if the command has one */
} command_line;

/* `argv[0]` is the command's name. Returns false if there is nothing more to do, because of an
 * error or --help; `*status` is then the exit status. */
bool parse_options(const command_line *line, int argc, char **argv, exit_status *status);

#endif
