/* Runs shell commands as a user would, in a scratch folder with the built truearc on the PATH. */
#ifndef TESTS_CLI_SHELL_H
#define TESTS_CLI_SHELL_H

#include "support/check.h"

#include <jansson.h>

/* What a command did. It lasts until the next command. */
typedef struct shell_result {
    int status;
    char *out, *err;
} shell_result;

#define SHELL_FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

const shell_result *shell(const char *format, ...) SHELL_FORMAT(1);
/* The output of a command that must succeed with nothing on stderr. */
const char *shell_ok(const char *format, ...) SHELL_FORMAT(1);
/* The same, parsed. It lasts until the next command. */
json_t *shell_json(const char *format, ...) SHELL_FORMAT(1);
/* The command must end with `status`, print nothing, and say `words` on stderr. */
void assert_refused(int status, const char *words, const char *format, ...) SHELL_FORMAT(3);

#define assert_contains(text, words) \
    assert_that(strstr(text, words), "expected \"%s\" in:\n%s", words, text)

/* The caller frees it. */
char *read_file(const char *path);
void write_file(const char *path, const char *text);
/* Writes scene.json, with each ' turned into ", so that scenes in C stay readable. */
void write_scene(const char *format, ...) SHELL_FORMAT(1);

/* Follows a path of keys and indexes, such as "events.0.position.1", which must exist. */
json_t *value_at(json_t *root, const char *path);
double number_at(json_t *root, const char *path);
const char *text_at(json_t *root, const char *path);

/* Group setup and teardown for cmocka. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

#endif
