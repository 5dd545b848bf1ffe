#include "cli/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST = 8192 };

static char folder[] = SCRATCH_DIR "/scratch-XXXXXX";
static char command[LONGEST];
static shell_result last;
static json_t *last_json;

#define FORMAT_INTO(buffer, format)                                       \
    do {                                                                  \
        va_list arguments;                                                \
        va_start(arguments, format);                                      \
        int length = vsnprintf(buffer, LONGEST, format, arguments);       \
        va_end(arguments);                                                \
        assert_that(length < LONGEST, "too long for a test: %s", buffer); \
    } while (0)

char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_that(file, "cannot open %s", path);
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    assert_that(text && fread(text, 1, size, file) == size, "cannot read %s", path);
    fclose(file);
    return text;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_that(file, "cannot create %s", path);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void write_scene(const char *format, ...) {
    char text[LONGEST];
    FORMAT_INTO(text, format);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    write_file("scene.json", text);
}

static void forget_last(void) {
    free(last.out);
    free(last.err);
    json_decref(last_json);
    last = (shell_result){0};
    last_json = NULL;
}

static void run_command(void) {
    forget_last();
    pid_t child = fork();
    if (child == 0) {
        execlp("sh", "sh", "-c",
               "PATH=\"$1:$PATH\"; exec </dev/null >.stdout 2>.stderr; eval \"$2\"", "sh",
               PROGRAM_DIR, command, NULL);
        _exit(127);
    }
    int status = 0;
    assert_that(child > 0 && waitpid(child, &status, 0) == child, "cannot run %s", command);
    last = (shell_result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                          read_file(".stdout"), read_file(".stderr")};
}

static void run_successfully(void) {
    run_command();
    assert_that(last.status == 0 && !*last.err, "%s\nexit %d: %s", command, last.status, last.err);
}

const shell_result *shell(const char *format, ...) {
    FORMAT_INTO(command, format);
    run_command();
    return &last;
}

const char *shell_ok(const char *format, ...) {
    FORMAT_INTO(command, format);
    run_successfully();
    return last.out;
}

json_t *shell_json(const char *format, ...) {
    FORMAT_INTO(command, format);
    run_successfully();
    json_error_t error;
    last_json = json_loads(last.out, JSON_REJECT_DUPLICATES, &error);
    assert_that(last_json, "%s\nline %d: %s", command, error.line, error.text);
    return last_json;
}

void assert_refused(int status, const char *words, const char *format, ...) {
    FORMAT_INTO(command, format);
    run_command();
    /* A sanitizer also ends with status 1, so its report must not pass for a refusal. */
    bool clean = !*last.out && !strstr(last.err, "Sanitizer");
    assert_that(last.status == status && clean && strstr(last.err, words),
                "%s\nexpected exit %d and \"%s\"; got exit %d and:\n%s%.200s", command, status,
                words, last.status, last.err, last.out);
}

json_t *value_at(json_t *root, const char *path) {
    json_t *value = root;
    for (const char *step = path; *step; step += *step == '.') {
        char key[64];
        int length = snprintf(key, sizeof key, "%.*s", (int)strcspn(step, "."), step);
        value = json_is_array(value) ? json_array_get(value, strtoul(key, NULL, 10))
                                     : json_object_get(value, key);
        step += length;
    }
    assert_that(value, "%s\ngave no %s", command, path);
    return value;
}

double number_at(json_t *root, const char *path) {
    json_t *value = value_at(root, path);
    assert_that(json_is_number(value), "%s is not a number", path);
    return json_number_value(value);
}

const char *text_at(json_t *root, const char *path) {
    const char *text = json_string_value(value_at(root, path));
    assert_that(text, "%s is not text", path);
    return text;
}

int enter_scratch_folder(void **state) {
    (void)state;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

int leave_scratch_folder(void **state) {
    (void)state;
    shell_ok("rm -rf ./*");
    forget_last();
    unlink(".stdout");
    unlink(".stderr");
    return rmdir(folder);
}
