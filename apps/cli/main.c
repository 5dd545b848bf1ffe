/* The truearc command line: picks the command, and hands over to it. */
#include "cli/commands/commands.h"
#include "cli/io/table.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct command {
    const char *name, *summary;
    exit_status (*run)(int argc, char **argv);
} command;

static const command COMMANDS[] = {
    {"shot", "Fly one shot down to the floor", shot_command},
    {"lab", "Run the nine-ball experiment", lab_command},
    {"aim", "Find the launches that hit a target", aim_command},
    {"run", "Fly a scene file and list its events", run_command},
    {"volley", "Measure how fast this machine flies 100,000 shots", volley_command},
};

static void print_usage(FILE *stream) {
    fputs("Usage: truearc COMMAND [OPTIONS]\n\n"
          "A 2D projectile engine whose preview is the shot.\n\nCommands:\n",
          stream);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(stream, "  %-8s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
    fputs("\nEach takes --format table|csv|json, --plot FILE.png|.svg|.pdf and --help.\n"
          "truearc --version gives the release.\n"
          "Exit status: 0 done, 1 bad input or no result, 2 bad usage.\n",
          stream);
}

static exit_status run_named(int argc, char **argv) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcasecmp(argv[0], COMMANDS[i].name) == 0) return COMMANDS[i].run(argc, argv);
    complain("\"%.200s\" is not a command; see truearc --help", argv[0]);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    /* Text is UTF-8 and numbers have a point, whatever the user's locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
    /* A closed pipe or a file past its quota is then a failed write, reported like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    static char output_buffer[1 << 16], error_buffer[BUFSIZ];
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    setvbuf(stderr, error_buffer, _IOLBF, sizeof error_buffer);

    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    bool help = strcmp(argv[1], "help") == 0;
    if (help && argc > 2) return (int)run_named(2, (char *[]){argv[2], "--help", NULL});
    if (help || strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        print_usage(stdout);
    else if (strcmp(argv[1], "--version") == 0)
        printf("truearc %s (simulation version %d)\n", TA_VERSION, TA_SIMULATION_VERSION);
    else
        return (int)run_named(argc - 1, argv + 1);
    return finish_output() ? EXIT_DONE : EXIT_FAILED;
}
