/* A scene as people save it works; a faulty or oversized one gets a message that names the cause.
 */
#include "cli/shell.h"

#include <string.h>

/* Sanitizers reserve more address space than any sensible limit allows. */
#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif
#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IN_LITTLE_MEMORY ""
#else
#define IN_LITTLE_MEMORY "ulimit -v 250000; "
#endif

typedef struct fault {
    const char *text, *words;
} fault;

static void assert_all_refused(const char *before, const fault *faults, int count,
                               const char *after) {
    for (int i = 0; i < count; i++) {
        write_scene("%s%s%s", before, faults[i].text, after);
        assert_refused(1, faults[i].words, "truearc run scene.json");
    }
}

TEST(faults_of_the_whole_scene) {
    static const fault FAULTS[] = {
        {"[]", "expected an object"},
        {"{}", "\"seconds\" is missing"},
        {"{'second': 1}", "second: unknown key; expected version, tick_hz, seconds"},
        {"{'Seconds': 1}", "lower case, as \"seconds\""},
        {"{'seconds': 1, 'seconds': 2}", "duplicate"},
        {"{'seconds': '1'}", "seconds: expected a number, found text"},
        {"{'seconds': -1}", "seconds: must be from 0"},
        {"{\n'seconds': +1}", "scene.json, line 2"},
        {"{'seconds': 1,5}", "1,5"},
        {"{'seconds': 1,}", "trailing commas"},
        {"{'seconds': 1, 'shots': [\n{} {}]}", "line 2, column 4"},
        {"{'seconds': 1, 'shots': [\n\n{'a': [1}, {}]}", "line 3, column 9"},
        {"{'seconds': 1, 'shots': [,]}", "line 1, column 26"},
        {"{'seconds': 1, 'shots': [{'position': [0, 0], 'velocity': [0, 0]},]}", "trailing"},
        {"{'shots': [{},\n{}],\n'seconds': 1e}", "line 3"},
        {"{'seconds': 1} {}", "end of file"},
        {"{'seconds': 1, 'caf\xe9': 1}", "UTF-8"},
        {"\xff\xfe{", "UTF-8"},
        {"{'version': 2, 'novelty': 1}", "version 2"},
        {"{'seconds': 1, 'tick_hz': 0}", "tick_hz"},
        {"{'seconds': 1, 'shots': {}}", "shots: expected a list"},
        {"{'seconds': 1, 'shots': [3]}", "shots[0]: expected an object"},
        {"{'seconds': 1, 'model': {'drag': 0.1}}", "model.drag: unknown key"},
        {"{'seconds': 1, 'model': {'type': 'real'}}", "arcade or ballistic"},
        {"{'seconds': 1, 'model': {'gravity': 780}}", "model.gravity: expected two numbers"},
        {"{'seconds': 1, 'model': {'wind': [1e7, 0]}}", "model.wind: "},
        {"{'seconds': 1, 'model': {'retention': 2}}", "model.retention: "},
        {"{'seconds': 1, 'bounds': {'min': [1, 1], 'max': [0, 0]}}", "bounds: "},
    };
    assert_all_refused("", FAULTS, COUNT_OF(FAULTS), "");
}

#define CIRCLE "'type': 'circle', 'center': [0, 0], 'radius': 1"
#define TILES "'type': 'tiles', 'origin': [0, 0], 'size': 1, 'rows': "

TEST(faults_of_a_collider) {
    static const fault FAULTS[] = {
        {"'radius': 1", "colliders[1]: the key \"type\" is missing"},
        {"'type': 'star'", "colliders[1].type: expected circle"},
        {"'type': 'circle', 'centre': [0, 0], 'radius': 1", "colliders[1].centre: unknown key"},
        {"'type': 'circle', 'center': [0, 0]", "\"radius\" is missing"},
        {"'type': 'circle', 'center': [0, 0], 'radius': -1", "colliders[1].radius: "},
        {"'type': 'circle', 'center': [0,5, 1,5], 'radius': 1", "decimals take a point"},
        {"'type': 'circle', 'center': [1e39, 0], 'radius': 1", "center: x and y must be within"},
        {"'type': 'box', 'min': [1, 1], 'max': [0, 0]", "colliders[1].min: "},
        {"'type': 'plane', 'point': [1, 1], 'normal': [0, 0]", "colliders[1].normal: "},
        {"'type': 'polygon', 'points': [[0, 0], [4, 0], [1, 1], [0, 4]]", "points: the polygon is"},
        {"'type': 'polygon', 'points': [[0, 0], [4]]", "colliders[1].points[1]: "},
        {TILES "[]", "at least one tile"},
        {TILES "['##', '#']", "rows[1]: has 1 tiles"},
        {TILES "['#x']", "rows[0]: character 2"},
        {CIRCLE ", 'layers': 1.5", "layers: expected a whole number"},
        {CIRCLE ", 'sensor': 1", "sensor: expected true or false"},
        {CIRCLE ", 'restitution': 1.1", "colliders[1].restitution: "},
        {CIRCLE ", 'path': {'points': [[0, 0]], 'sped': 1}", "colliders[1].path.sped: unknown"},
        {CIRCLE ", 'velocity': [1, 0], 'path': {'points': [[0, 0]], 'speed': 1}", "not both"},
    };
    assert_all_refused("{'seconds': 1, 'colliders': [{" CIRCLE "}, {", FAULTS, COUNT_OF(FAULTS),
                       "}]}");
}

TEST(faults_of_a_shot) {
    static const fault FAULTS[] = {
        {"'name': 7", "shots[0].name: expected a name"},
        {"'radius': -1", "shots[0].radius: "},
        {"'lifetime': -1", "shots[0].lifetime: "},
        {"'on_hit': 'explode'", "stop, bounce or pierce"},
        {"'mask': 4294967296", "shots[0].mask: "},
        {"'owner': 'nobody'", "no collider is named \"nobody\""},
        {"'owner': 'twin'", "more than one collider"},
        {"'friction': -1", "shots[0].friction: "},
        {"'gravity_scale': 1e4", "shots[0].gravity_scale: "},
        {"'model': 'ballistic', 'drag': -1", "shots[0].drag: "},
    };
    assert_all_refused("{'seconds': 1, 'colliders': [{'name': 'twin', " CIRCLE
                       "}, {'name': 'twin', " CIRCLE
                       "}], 'shots': [{'position': [0, 0], 'velocity': [0, 0], ",
                       FAULTS, COUNT_OF(FAULTS), "}]}");
}

TEST(a_scene_saved_on_windows_gives_the_same_result) {
    write_scene("{'seconds': 1, 'colliders': [{'name': 'pré', " CIRCLE "}], "
                "'shots': [{'position': [0, 100], 'velocity': [0, 0], 'on_hit': 'bounce'}]}");
    assert_non_null(strstr(shell_ok("truearc run scene.json | tee plain"), "pré"));
    write_scene("\xef\xbb\xbf{\r\n\t'seconds': 1.0,\r\n'shots': [{'position': [0, 1E2], "
                "'velocity': [0, 0], 'on_hit': 'Bounce'}],\r\n'colliders': [{'name': 'pr\\u00e9', "
                "'type': 'CIRCLE', 'center': [0, 0], 'radius': 1e0}]}\r\n\r\n");
    shell_ok("mv scene.json 'ma scène.JSON'; truearc run 'ma scène.JSON' | cmp plain");
}

/* `item` is an awk format that is given the item's number. */
static void write_long_list(const char *before, const char *item, int count, const char *after) {
    shell_ok("awk 'BEGIN { printf \"%s\"; for (i = 0; i < %d; i++) { if (i) printf \",\"; "
             "printf \"%s\", i }; print \"%s\" }' | tr '~' '\"' >scene.json",
             before, count, item, after);
}

static void assert_past_limit(const char *words) {
    assert_refused(1, words, IN_LITTLE_MEMORY "truearc run scene.json");
}

#define SHOT "~position~: [0, 0], ~velocity~: [0, 0]"

TEST(each_limit_is_refused_in_little_memory) {
    shell_ok("dd if=/dev/null of=scene.json bs=1048576 seek=129 2>/dev/null");
    assert_past_limit("limit of 128 MiB");
    assert_refused(1, "limit of 128 MiB", IN_LITTLE_MEMORY "truearc run - </dev/zero");
    write_long_list("", "[", 100000, "");
    assert_past_limit("limit of 16 levels");
    write_long_list("{~shots~: [", "{}", 1000001, "]}");
    assert_past_limit("limit of 1000000 items");
    write_long_list("[", "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]", 500000, "]");
    assert_past_limit("limit of 12000000 values");
    write_long_list("{~seconds~: 1, ~shots~: [{~name~: ~", "%d", 400, "~}]}");
    assert_past_limit("limit of 1000 bytes");
    write_long_list("{~seconds~: 1, ~shots~: [", "{" SHOT ", ~mask~: %d}", 4097, "]}");
    assert_past_limit("shots[4096]: past the limit of 4096 kinds");
    write_long_list("{~seconds~: 80000, ~shots~: [", "{" SHOT "}", 11000, "]}");
    assert_past_limit("limit of 1e+11");
    write_scene("{'seconds': 1000, 'tick_hz': 100000}");
    assert_past_limit("limit of 10000000");
}

TEST(a_flood_of_events_is_stopped) {
    write_scene("{'seconds': 600, 'colliders': ["
                "{'type': 'plane', 'point': [0, 0], 'normal': [1, 0]}, "
                "{'type': 'plane', 'point': [1, 0], 'normal': [-1, 0]}], "
                "'shots': [{'position': [0.5, 0], 'velocity': [1e5, 0], 'on_hit': 'bounce', "
                "'retention': 1, 'gravity_scale': 0}]}");
    assert_refused(1, "limit of 5000000 events", "truearc run scene.json");
}

TEST(running_out_of_memory_says_so) {
    if (!*IN_LITTLE_MEMORY) skip();
    write_long_list("{~seconds~: 1, ~model~: {~type~: [", "[{}, {}, {}]", 900000, "]}}");
    assert_past_limit("out of memory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_of_the_whole_scene),
        cmocka_unit_test(faults_of_a_collider),
        cmocka_unit_test(faults_of_a_shot),
        cmocka_unit_test(a_scene_saved_on_windows_gives_the_same_result),
        cmocka_unit_test(each_limit_is_refused_in_little_memory),
        cmocka_unit_test(a_flood_of_events_is_stopped),
        cmocka_unit_test(running_out_of_memory_says_so),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
