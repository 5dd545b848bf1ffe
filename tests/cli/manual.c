/* Runs the examples in the manual. A block that opens with "```json NAME" is saved as NAME. In a
 * "```console" block, each "$ " line is run and must print what follows it, where "..." stands for
 * the rest of a line. */
#include "cli/shell.h"

#include <stdlib.h>
#include <string.h>

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

static bool matches(const char *shown, const char *end, const char *printed) {
    while (shown < end) {
        if (strncmp(shown, "...\n", 4) == 0) {
            shown = next_line(shown);
            printed = next_line(printed);
        } else if (*shown++ != *printed++) {
            return false;
        }
    }
    return *printed == '\0';
}

static int run_console(const char *block) {
    int count = 0;
    for (const char *line = block; *line; count++) {
        const char *shown = next_line(line), *end = shown;
        while (*end && *end != '$') end = next_line(end);
        int length = (int)strcspn(line + 2, "\n");
        const char *printed = shell("{ %.*s\n} 2>&1", length, line + 2)->out;
        assert_that(matches(shown, end, printed), "%.*s printed:\n%s", length, line + 2, printed);
        line = end;
    }
    return count;
}

static void run_page(void **state) {
    char *page = read_file(*state);
    int commands = 0;
    for (char *fence = strstr(page, "\n```"); fence;) {
        char *label = fence + 4, *block = strchr(label, '\n') + 1, *end = strstr(block, "```");
        assert_that(end, "a block is left open");
        block[-1] = *end = '\0';
        if (strcmp(label, "console") == 0) commands += run_console(block);
        if (strncmp(label, "json ", 5) == 0) write_file(label + 5, block);
        fence = strstr(end + 1, "\n```");
    }
    assert_true(commands > 0);
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        {"command_line", run_page, .initial_state = SOURCE_DIR "/docs/command-line.md"},
        {"scenes", run_page, .initial_state = SOURCE_DIR "/docs/scenes.md"},
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
