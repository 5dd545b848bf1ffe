/* Every scene in tests/cases gives its expected events and shots, however it is run. */
#include "cli/shell.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How far a number under `key` may be off, or 0 if the value must be equal. */
static double tolerance_of(json_t *example, const char *key) {
    json_t *own = json_object_get(json_object_get(example, "tolerance"), key);
    if (own) return json_number_value(own);
    if (strcmp(key, "time") == 0) return 2e-5;
    if (strcmp(key, "position") == 0) return 0.02;
    if (strcmp(key, "velocity") == 0) return 0.05;
    return strcmp(key, "normal") == 0 ? 1e-3 : 0;
}

static bool near(json_t *wanted, json_t *found, double tolerance) {
    return json_is_number(found) &&
           fabs(json_number_value(found) - json_number_value(wanted)) <= tolerance;
}

static bool agrees(json_t *wanted, json_t *found, double tolerance) {
    if (tolerance == 0) return json_equal(wanted, found);
    if (!json_is_array(wanted)) return near(wanted, found, tolerance);
    return json_array_size(found) == 2 &&
           near(json_array_get(wanted, 0), json_array_get(found, 0), tolerance) &&
           near(json_array_get(wanted, 1), json_array_get(found, 1), tolerance);
}

static void compare_item(json_t *example, json_t *wanted, json_t *found) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(wanted, key, value) {
        assert_that(agrees(value, json_object_get(found, key), tolerance_of(example, key)),
                    "%s differs; expected %s\nand found %s", key, json_dumps(wanted, 0),
                    json_dumps(found, 0));
    }
}

static void compare_list(json_t *example, json_t *wanted, json_t *found) {
    if (!wanted) return;
    assert_int_equal(json_array_size(found), json_array_size(wanted));
    for (size_t i = 0; i < json_array_size(wanted); i++)
        compare_item(example, json_array_get(wanted, i), json_array_get(found, i));
}

/* Cases list the hits, entries and exits, which are the events that have a surface. */
static json_t *contacts_of(json_t *events) {
    json_t *contacts = json_array();
    for (size_t i = 0; i < json_array_size(events); i++) {
        const char *type = text_at(json_array_get(events, i), "type");
        if (strcmp(type, "hit") == 0 || strcmp(type, "enter") == 0 || strcmp(type, "exit") == 0)
            json_array_append(contacts, json_array_get(events, i));
    }
    return contacts;
}

static void check_expectations(json_t *example, json_t *result) {
    json_t *expect = value_at(example, "expect");
    json_t *contacts = contacts_of(value_at(result, "events"));
    compare_list(example, json_object_get(expect, "events"), contacts);
    compare_list(example, json_object_get(expect, "shots"), value_at(result, "shots"));
    compare_item(example, json_object_get(expect, "last_event"),
                 json_array_get(contacts, json_array_size(contacts) - 1));
    json_decref(contacts);
}

static void check_case(void **state) {
    static const char *const WAYS[] = {"--preview",   "--frame-hz 144",   "--frame-hz 7",
                                       "--threads 3", "--backend scalar", "--backend reference"};
    json_t *example = json_load_file(*state, 0, NULL);
    assert_non_null(example);
    assert_int_equal(json_dump_file(value_at(example, "scene"), "scene.json", 0), 0);
    check_expectations(example, shell_json("truearc run - --format json <scene.json | tee plain"));
    json_decref(example);
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        shell_ok("truearc run scene.json --format json %s | diff plain - >&2", WAYS[i]);
}

int main(void) {
    static struct CMUnitTest tests[256];
    glob_t files;
    if (glob(SOURCE_DIR "/tests/cases/*.json", 0, NULL, &files) != 0) return 1;
    if (files.gl_pathc > (size_t)COUNT_OF(tests)) return 1;
    for (size_t i = 0; i < files.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){.name = strrchr(files.gl_pathv[i], '/') + 1,
                                       .test_func = check_case,
                                       .initial_state = files.gl_pathv[i]};
    int failed = _cmocka_run_group_tests("cases", tests, files.gl_pathc, enter_scratch_folder,
                                         leave_scratch_folder);
    globfree(&files);
    return failed;
}
