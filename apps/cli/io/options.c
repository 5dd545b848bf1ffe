#include "cli/io/options.h"

#include "cli/io/decimal.h"
#include "cli/io/table.h"
#include "cli/io/words.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_OPTIONS = 32, FIRST_CODE = 256, OPERAND_CODE = 1, HELP_INDENT = 26 };

static exit_status refuse(const option_spec *option, const char *cause, exit_status status) {
    complain("--%s \"%.80s\": %s", option->name, option->text, cause);
    return status;
}

static exit_status read_number(const option_spec *option, const char *begin, const char *end,
                               double *value) {
    const char *fault = decimal_read(begin, end, value);
    if (fault) return refuse(option, fault, EXIT_USAGE);
    if (option->type == OPTION_INTEGER && *value != floor(*value))
        return refuse(option, "expected a whole number", EXIT_USAGE);
    bool in_range = *value >= option->min && *value <= option->max;
    if (in_range && (!option->above_min || (float)*value > option->min)) return EXIT_DONE;
    char cause[96];
    snprintf(cause, sizeof cause,
             option->above_min ? "must be above %.10g and at most %.10g"
                               : "must be from %.10g to %.10g",
             option->min, option->max);
    return refuse(option, cause, EXIT_FAILED);
}

/* X,Y or, where the comma marks decimals, X;Y. Brackets around it are dropped. */
static exit_status read_vector(option_spec *option) {
    const char *begin = option->text + strspn(option->text, " ([");
    const char *end = begin + strlen(begin);
    while (end > begin && strchr(" )]", end[-1])) end--;
    const char *middle = strchr(begin, strchr(begin, ';') ? ';' : ',');
    if (!middle || strchr(middle + 1, *middle))
        return refuse(option, "expected two numbers, as in 500,40.5 or '500;40,5'", EXIT_USAGE);
    double x = 0, y = 0;
    exit_status status = read_number(option, begin, middle, &x);
    if (status == EXIT_DONE) status = read_number(option, middle + 1, end, &y);
    if (status == EXIT_DONE) option->vector = (ta_vec2){(float)x, (float)y};
    return status;
}

static exit_status read_choice(option_spec *option) {
    option->choice = find_word(option->choices, option->text);
    if (option->choice >= 0) return EXIT_DONE;
    char cause[sizeof(phrase) + 16];
    snprintf(cause, sizeof cause, "expected %s", list_words(option->choices).text);
    return refuse(option, cause, EXIT_USAGE);
}

static exit_status read_value(option_spec *option, const char *text) {
    option->given = true;
    option->text = text;
    switch (option->type) {
    case OPTION_NUMBER:
    case OPTION_INTEGER: return read_number(option, text, text + strlen(text), &option->number);
    case OPTION_VECTOR: return read_vector(option);
    case OPTION_CHOICE: return read_choice(option);
    default: break;
    }
    const char *fault = option->check ? option->check(text) : NULL;
    return fault ? refuse(option, fault, EXIT_USAGE) : EXIT_DONE;
}

static exit_status misuse(const command_line *line, const char *word, const char *cause) {
    complain("\"%.200s\" %s; see truearc %s --help", word, cause, line->name);
    return EXIT_USAGE;
}

static exit_status read_operand(const command_line *line, const char *text) {
    if (line->operand && !line->operand->given) return read_value(line->operand, text);
    return misuse(line, text, "is one argument too many");
}

static void print_help(const command_line *line) {
    printf("%s\nOptions:\n", line->help);
    for (option_spec *const *next = line->options; *next; next++) {
        const option_spec *option = *next;
        int width = printf("  --%s %s", option->name,
                           option->type == OPTION_FLAG ? "" : option->placeholder);
        printf("%*s%s\n", HELP_INDENT - width, "", option->help);
        if (option->type == OPTION_CHOICE)
            printf("%*s(%s)\n", HELP_INDENT, "", list_words(option->choices).text);
    }
    printf("%-*sShow this help\n", HELP_INDENT, "  --help");
}

static exit_status check_required(const command_line *line) {
    const option_spec *missing = line->operand && !line->operand->given ? line->operand : NULL;
    for (option_spec *const *next = line->options; *next && !missing; next++)
        if ((*next)->required && !(*next)->given) missing = *next;
    if (!missing) return EXIT_DONE;
    complain("%s needs %s%s; see truearc %s --help", line->name,
             missing == line->operand ? "" : "--", missing->name, line->name);
    return EXIT_USAGE;
}

static exit_status read_argument(const command_line *line, int code, const char *word) {
    if (code >= FIRST_CODE) return read_value(line->options[code - FIRST_CODE], optarg);
    if (code == OPERAND_CODE) return read_operand(line, optarg);
    if (code == ':') return misuse(line, word, "needs a value");
    return misuse(line, word, optopt >= FIRST_CODE ? "takes no value" : "is not an option");
}

bool parse_options(const command_line *line, int argc, char **argv, exit_status *status) {
    struct option known[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; i < MAX_OPTIONS && line->options[i]; i++) {
        bool flag = line->options[i]->type == OPTION_FLAG;
        known[i + 1] = (struct option){
            line->options[i]->name, flag ? no_argument : required_argument, NULL, FIRST_CODE + i};
    }
    *status = EXIT_DONE;
    while (*status == EXIT_DONE) {
        const char *word = argv[optind];
        /* "-" keeps operands in order among the options, and ":" leaves the messages to us. */
        int code = getopt_long(argc, argv, "-:h", known, NULL);
        if (code == -1) break;
        if (code == 'h') {
            print_help(line);
            *status = finish_output() ? EXIT_DONE : EXIT_FAILED;
            return false;
        }
        *status = read_argument(line, code, word);
    }
    for (; *status == EXIT_DONE && optind < argc; optind++)
        *status = read_operand(line, argv[optind]);
    if (*status == EXIT_DONE) *status = check_required(line);
    return *status == EXIT_DONE;
}
