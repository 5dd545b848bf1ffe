/* Each key of a scene has its effect, and results come out whole and in order. */
#include "cli/shell.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define WEIGHTLESS "'model': {'gravity': [0, 0], 'retention': 1}"
#define WALLS                                                              \
    "{'name': 'near', 'type': 'box', 'min': [10, -50], 'max': [11, 50]}, " \
    "{'name': 'far', 'type': 'box', 'min': [20, -50], 'max': [21, 50], 'layers': 2}"

/* Flies scene.json, and checks that previewing it gives the same. */
static json_t *run_scene(void) {
    shell_ok("truearc run scene.json --format json --preview >previewed");
    return shell_json("truearc run scene.json --format json >flown; diff previewed flown >&2; "
                      "cat flown");
}

static json_t *shoot_at_walls(const char *shot_keys) {
    write_scene("{'seconds': 1, " WEIGHTLESS ", 'colliders': [" WALLS "], "
                "'shots': [{'position': [0, 0], 'velocity': [100, 0], %s}]}",
                shot_keys);
    return run_scene();
}

TEST(a_stopped_shot_sticks_unless_told_not_to) {
    assert_string_equal(text_at(shoot_at_walls("'on_hit': 'stop'"), "shots.0.state"), "stuck");
    json_t *result = shoot_at_walls("'sticks': false, 'radius': 2");
    assert_string_equal(text_at(result, "shots.0.state"), "ended");
    assert_string_equal(text_at(result, "events.0.shot"), "shots[0]");
    assert_near(number_at(result, "shots.0.position.0"), 8, 1e-4);
    assert_near(number_at(result, "events.0.point.0"), 10, 1e-4);
}

TEST(masks_and_pierce_limits_choose_what_stops_a_shot) {
    assert_string_equal(text_at(shoot_at_walls("'mask': 2"), "events.0.collider"), "far");
    json_t *result = shoot_at_walls("'on_hit': 'pierce', 'pierce_limit': 1");
    assert_near(number_at(result, "shots.0.position.0"), 20, 1e-4);
    assert_near(number_at(shoot_at_walls("'on_hit': 'pierce'"), "shots.0.position.0"), 100, 1e-3);
}

TEST(a_shot_brings_its_own_restitution_and_friction) {
    write_scene("{'seconds': 0.2, " WEIGHTLESS ", 'colliders': [" WALLS "], "
                "'shots': [{'position': [0, 0], 'velocity': [100, 40], 'on_hit': 'bounce', "
                "'restitution': 0.5, 'friction': 0.1}]}");
    json_t *result = run_scene();
    assert_near(number_at(result, "shots.0.velocity.0"), -50, 1e-3);
    assert_near(number_at(result, "shots.0.velocity.1"), 40 - 0.1 * 150, 1e-3);
}

TEST(lifetimes_and_bounds_end_shots_with_an_event) {
    write_scene("{'version': 1, 'seconds': 2, 'tick_hz': 10, " WEIGHTLESS ", "
                "'bounds': {'min': [-5, -5], 'max': [95, 5]}, 'shots': ["
                "{'name': 'out', 'position': [0, 0], 'velocity': [100, 0]}, "
                "{'name': 'fuse', 'position': [0, 0], 'velocity': [100, 0], 'lifetime': 0.5}]}");
    json_t *result = run_scene();
    assert_string_equal(text_at(result, "events.0.type"), "expired");
    assert_true(json_is_null(value_at(result, "events.0.collider")));
    assert_string_equal(text_at(result, "events.1.type"), "out_of_bounds");
    assert_near(number_at(result, "events.1.time"), 0.95, 1e-6);
    assert_near(number_at(result, "shots.0.position.0"), 95, 1e-3);
    assert_near(number_at(result, "shots.1.position.0"), 50, 1e-3);
}

TEST(shots_of_different_kinds_share_a_world) {
    write_scene("{'seconds': 1, 'model': {'gravity': [0, -100], 'wind': [10, 0], 'retention': 1}, "
                "'shots': [{'position': [0, 0], 'velocity': [0, 0]}, "
                "{'position': [0, 0], 'velocity': [0, 0], 'gravity_scale': 0.5, 'wind_scale': 3}, "
                "{'position': [0, 0], 'velocity': [8, 0], 'gravity_scale': 0, 'wind_scale': 0, "
                "'retention': 0.25}, "
                "{'position': [0, 0], 'velocity': [0, 0], 'model': 'ballistic', 'drag': 0.01}]}");
    json_t *result = run_scene();
    assert_near(number_at(result, "shots.0.velocity.1"), -100, 0.01);
    assert_near(number_at(result, "shots.1.velocity.0"), 30, 0.01);
    assert_near(number_at(result, "shots.1.velocity.1"), -50, 0.01);
    assert_near(number_at(result, "shots.2.velocity.0"), 2, 0.01);
    assert_near(number_at(result, "shots.3.velocity.1"), -100 * tanh(1), 0.01);
}

TEST(tile_rows_are_top_first) {
    write_scene("{'seconds': 1, " WEIGHTLESS ", 'colliders': [{'type': 'tiles', 'origin': [0, 0], "
                "'size': 10, 'rows': ['..#', '#..']}], "
                "'shots': [{'position': [-5, 15], 'velocity': [100, 0]}]}");
    json_t *result = run_scene();
    assert_near(number_at(result, "events.0.position.0"), 20, 1e-4);
    assert_near(number_at(result, "events.0.tile.0"), 2, 0);
    assert_near(number_at(result, "events.0.tile.1"), 1, 0);
}

TEST(a_scene_may_be_empty_or_last_no_time) {
    write_scene("{'seconds': 1}");
    assert_int_equal(json_array_size(value_at(run_scene(), "events")), 0);
    write_scene("{'seconds': 0.004, 'shots': [{'position': [0.1, -0.0], 'velocity': [1e-9, 7]}]}");
    json_t *result = run_scene();
    assert_true(same_float((float)number_at(result, "shots.0.position.0"), 0.1F));
    assert_true(same_float((float)number_at(result, "shots.0.velocity.0"), 1e-9F));
}

TEST(the_hash_follows_the_result) {
    char first[32];
    snprintf(first, sizeof first, "%s", text_at(shoot_at_walls("'radius': 1"), "hash"));
    assert_string_not_equal(first, text_at(shoot_at_walls("'radius': 1.001"), "hash"));
}

TEST(names_stay_text) {
    write_scene("{'seconds': 0, 'shots': ["
                "{'name': '=1+2', 'position': [-1, 0], 'velocity': [0, 0]}, "
                "{'name': 'a,\\'b\\'', 'position': [0, 0], 'velocity': [0, 0]}, "
                "{'name': 'é矢', 'position': [0, 0], 'velocity': [0, 0]}, "
                "{'name': '\\u001b[2J', 'position': [0, 0], 'velocity': [0, 0]}, "
                "{'name': '<a>&\\uffff', 'position': [0, 0], 'velocity': [0, 0]}]}");
    assert_string_equal(shell_ok("truearc run scene.json --format csv --list shots | head -4"),
                        "name,state,position_x,position_y,velocity_x,velocity_y\n"
                        "\"'=1+2\",flying,-1,0,0,0\n"
                        "\"a,\"\"b\"\"\",flying,0,0,0,0\n"
                        "é矢,flying,0,0,0,0\n");
    const char *table = shell_ok("truearc run scene.json --plot names.svg");
    assert_contains(table, "\né矢         flying");
    assert_contains(table, "\n\\u001b[2J   flying");
    shell_ok("! grep '<a>' names.svg");
    json_t *result = run_scene();
    assert_string_equal(text_at(result, "shots.1.name"), "a,\"b\"");
    assert_string_equal(text_at(result, "shots.3.name"), "\033[2J");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stopped_shot_sticks_unless_told_not_to),
        cmocka_unit_test(masks_and_pierce_limits_choose_what_stops_a_shot),
        cmocka_unit_test(a_shot_brings_its_own_restitution_and_friction),
        cmocka_unit_test(lifetimes_and_bounds_end_shots_with_an_event),
        cmocka_unit_test(shots_of_different_kinds_share_a_world),
        cmocka_unit_test(tile_rows_are_top_first),
        cmocka_unit_test(a_scene_may_be_empty_or_last_no_time),
        cmocka_unit_test(the_hash_follows_the_result),
        cmocka_unit_test(names_stay_text),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
