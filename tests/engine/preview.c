/* The preview is the shot, steered shots included. */
#include <math.h>

#include "support/editor.h"
#include "support/foresight.h"
#include "support/stage.h"

TEST(a_preview_equals_the_flight_in_any_scene) {
    int events = 0;
    for (int seed = 0; seed < 400; seed++) {
        random_source random = random_seeded(seed);
        ta_world_def def = ta_world_defaults();
        def.tick_hz = seed % 2 ? 120 : random_magnitude(&random, 5, 500);
        if (seed % 3 == 0) def.bounds = (ta_box_shape){vec(-600, -600), vec(600, 600)};
        workload load = {game_style(), 8, (int)random_magnitude(&random, 1, 400), seed % 20};
        world_editor editor = start_editor(&def, &load, random);
        for (int shot_number = 0; shot_number < 6; shot_number++) {
            for (int i = 0; i < 4; i++) edit_at_random(&editor);
            ta_shot_def shot = editor_shot(&editor);
            events += assert_preview_is_flight(editor.world, &shot, 150);
        }
        ta_world_destroy(editor.world);
    }
    assert_true(events > 3000);
}

MODEL_TEST(a_preview_follows_a_shot_that_bounces_rests_and_rides) {
    ta_world_def def = plain_def(model, 780, TA_BOUNCE);
    def.weather.wind = def.weather.air_velocity = vec(30, 0);
    def.kind.drag = 0.001f;
    ta_world *world = create_world(&def);
    ta_collider_id lift = add_surface(world, ta_box(vec(-900, -9), vec(900, 0)), 0.5, 0.3);
    const ta_vec2 route[] = {{0, 0}, {40, 70}};
    assert_ok(ta_set_collider_path(world, lift, &(ta_path){route, 2, 33}));
    ta_shot_def shot = {vec(0, 100), vec(150, 200), .radius = 3};
    assert_true(assert_preview_is_flight(world, &shot, MOST_PREVIEW_TICKS) > 5);
    ta_world_destroy(world);
}

TEST(a_radius_of_minus_zero_is_previewed_as_it_is_flown) {
    ta_world *world = plain_world(TA_ARCADE, 780, TA_STOP);
    assert_preview_is_flight(world, &(ta_shot_def){.radius = -0.0f}, 3);
    ta_world_destroy(world);
}

TEST(a_preview_counts_what_it_has_no_room_for) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_PIERCE);
    for (int i = 1; i <= 300; i++) add_shape(world, ta_circle(vec(i, 0), 0.25f));
    ta_shot_def shot = {.velocity = vec(12000, 0)};
    ta_event events[3] = {0};
    ta_preview_result result = ta_preview(world, &shot, NULL, 10, events, 2);
    assert_ok(result.status);
    assert_int_equal(result.point_count, 10);
    assert_int_equal(result.event_count, 300);
    assert_int_equal(events[1].collider.serial, 2);
    assert_int_equal(events[2].collider.serial, 0);
    assert_int_equal(ta_preview(world, &shot, NULL, 10, NULL, 0).event_count, 300);
    result = ta_preview(world, &shot, NULL, 0, NULL, 0);
    assert_true(result.status == TA_OK && result.point_count == 0 && result.event_count == 0);
    ta_world_destroy(world);
}

TEST(a_preview_needs_no_room_in_the_pool) {
    ta_world_def def = plain_def(TA_ARCADE, 0, TA_STOP);
    def.max_shots = 1;
    ta_world *world = create_world(&def);
    launch(world, vec(0, 0), vec(0, 0), 0);
    ta_preview_result result =
        ta_preview(world, &(ta_shot_def){.velocity = {120, 0}}, NULL, 7, NULL, 0);
    assert_ok(result.status);
    assert_vec_near(result.shot.position, 7, 0, 1e-4);
    ta_world_destroy(world);
}

static ta_vec2 home_in(void *context, const ta_world *world, const ta_steering *shot) {
    ta_vec2 target;
    if (ta_collider_position_at(world, *(ta_collider_id *)context, shot->tick, &target) != TA_OK)
        return shot->velocity;
    return ta_polar(400,
                    ta_angle_of(vec(target.x - shot->position.x, target.y - shot->position.y)));
}

MODEL_TEST(a_homing_shot_catches_its_target_as_previewed) {
    ta_collider_id bird;
    ta_world_def def = plain_def(model, 780, TA_STOP);
    def.kind.steer = home_in;
    def.kind.steer_context = &bird;
    ta_world *world = create_world(&def);
    bird = add_mover(world, ta_circle(vec(0, 0), 5), vec(100, 150));
    run_ticks(world, 100);
    ta_shot_def shot = {vec(-300, 0), vec(-500, 0), .radius = 1};
    assert_int_equal(assert_preview_is_flight(world, &shot, MOST_PREVIEW_TICKS), 1);
    assert_int_equal(ta_shot_count(world), 0);
    ta_world_destroy(world);
}

typedef struct steering_script {
    ta_vec2 answer;
    ta_steering last_seen;
    int calls;
} steering_script;

static ta_vec2 follow_script(void *context, const ta_world *world, const ta_steering *shot) {
    (void)world;
    steering_script *script = context;
    script->last_seen = *shot;
    script->calls++;
    return script->answer;
}

static ta_world *scripted_world(ta_model model, ta_response response, steering_script *script) {
    ta_world_def def = plain_def(model, 120, response);
    def.kind.sticks = true;
    def.kind.restitution = 0;
    def.kind.steer = follow_script;
    def.kind.steer_context = script;
    return create_world(&def);
}

MODEL_TEST(steering_sets_the_velocity_that_a_tick_starts_with) {
    steering_script script = {.answer = {240, 10}};
    ta_world *world = scripted_world(model, TA_STOP, &script);
    run_ticks(world, 4);
    ta_shot_id shot = launch_def(world, &(ta_shot_def){vec(1, 2), vec(3, 4), .user = 9});
    run_ticks(world, 1);
    assert_true(script.calls == 1 && script.last_seen.tick == 4 && script.last_seen.user == 9);
    assert_vec_near(script.last_seen.position, 1, 2, 0);
    assert_vec_near(script.last_seen.velocity, 3, 4, 0);
    assert_vec_near(shot_info(world, shot).velocity, 240, 9, 1e-5);
    const ta_vec2 invalid[] = {{NAN, 0}, {0, INFINITY}, {2e9f, 0}};
    for (int i = 0; i < COUNT_OF(invalid); i++) {
        script.answer = invalid[i];
        run_ticks(world, 1);
        assert_vec_near(shot_info(world, shot).velocity, 240, 8 - i, 1e-5);
    }
    ta_world_destroy(world);
}

MODEL_TEST(steering_lifts_a_resting_shot_and_leaves_a_stuck_one) {
    for (ta_response response = TA_STOP; response <= TA_BOUNCE; response++) {
        steering_script script = {.answer = {0, -100}};
        ta_world *world = scripted_world(model, response, &script);
        add_shape(world, floor_plane());
        ta_shot_id shot = launch(world, vec(0, 5), vec(0, 0), 0);
        run_ticks(world, 30);
        assert_near(shot_info(world, shot).position.y, 0, 0.01);
        script.answer = vec(0, 120);
        run_ticks(world, 30);
        assert_near(shot_info(world, shot).position.y, response == TA_STOP ? 0 : 30, 0.3);
        ta_world_destroy(world);
    }
}

TEST(shots_in_flight_follow_a_kind_that_gains_steering) {
    steering_script script = {.answer = {0, 1e5f}};
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    add_shape(world, ta_circle(vec(0, 500), 5));
    launch(world, vec(0, 0), vec(0, 0), 0);
    run_ticks(world, 50);
    ta_kind_def kind = ta_kind_defaults();
    kind.steer = follow_script;
    kind.steer_context = &script;
    assert_ok(ta_set_kind(world, 0, &kind));
    assert_int_equal(run_ticks(world, 1).count, 1);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preview_equals_the_flight_in_any_scene),
        model_tests(a_preview_follows_a_shot_that_bounces_rests_and_rides),
        cmocka_unit_test(a_radius_of_minus_zero_is_previewed_as_it_is_flown),
        cmocka_unit_test(a_preview_counts_what_it_has_no_room_for),
        cmocka_unit_test(a_preview_needs_no_room_in_the_pool),
        model_tests(a_homing_shot_catches_its_target_as_previewed),
        model_tests(steering_sets_the_velocity_that_a_tick_starts_with),
        model_tests(steering_lifts_a_resting_shot_and_leaves_a_stuck_one),
        cmocka_unit_test(shots_in_flight_follow_a_kind_that_gains_steering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
