/* Resting on surfaces that move, change or go away. */
#include <math.h>

#include "support/stage.h"

#define G 600.0

typedef struct rider {
    ta_world *world;
    ta_collider_id platform;
    ta_shot_id ball;
} rider;

/* A ball of radius 4, at rest on top of a still platform at y = 0. */
static rider ball_on_platform(ta_model model, double friction) {
    rider scene = {.world = plain_world(model, G, TA_BOUNCE)};
    scene.platform = add_surface(scene.world, ta_box(vec(-200, -10), vec(200, 0)), 0, friction);
    scene.ball = launch(scene.world, vec(0, 6), vec(0, 0), 4);
    assert_int_equal(run_seconds(scene.world, 1).count, 1);
    assert_int_equal(shot_info(scene.world, scene.ball).state, TA_RESTING);
    return scene;
}

static ta_vec2 place_on_platform(const rider *scene) {
    ta_vec2 ball = shot_info(scene->world, scene->ball).position;
    ta_vec2 platform = collider_info(scene->world, scene->platform).position;
    return vec(ball.x - platform.x, ball.y - platform.y);
}

static void assert_falls_freely(rider *scene) {
    assert_int_equal(run_ticks(scene->world, 12).count, 0);
    assert_int_equal(shot_info(scene->world, scene->ball).state, TA_FLYING);
    assert_vec_near(shot_info(scene->world, scene->ball).velocity, 0, -G / 10, 0.01);
    ta_world_destroy(scene->world);
}

MODEL_TEST(friction_brings_a_ball_up_to_its_platforms_speed) {
    rider scene = ball_on_platform(model, 0.5);
    assert_ok(ta_set_collider_velocity(scene.world, scene.platform, vec(150, 0)));
    assert_int_equal(run_seconds(scene.world, 1).count, 0);
    ta_vec2 slipped_to = place_on_platform(&scene);
    assert_vec_near(slipped_to, -150.0 * 150 / (2 * 0.5 * G), 4, 150 * DT);
    assert_int_equal(run_seconds(scene.world, 10).count, 0);
    assert_vec_near(place_on_platform(&scene), slipped_to.x, 4, 0.05);
    assert_vec_near(shot_info(scene.world, scene.ball).velocity, 150, 0, 0.05);
    ta_world_destroy(scene.world);
}

MODEL_TEST(a_slippery_platform_slides_out_from_under_a_ball) {
    rider scene = ball_on_platform(model, 0);
    assert_ok(ta_set_collider_velocity(scene.world, scene.platform, vec(400, 0)));
    assert_int_equal(run_seconds(scene.world, 1).count, 0);
    assert_vec_near(shot_info(scene.world, scene.ball).velocity, 0, -G / 2, G * DT);
    ta_world_destroy(scene.world);
}

MODEL_TEST(a_ball_rides_a_lift_up_and_down_in_silence) {
    const ta_vec2 velocities[] = {{0, 37.3f}, {0, -37.3f}, {61.7f, 500}, {-3, -200}};
    for (int i = 0; i < COUNT_OF(velocities); i++) {
        rider scene = ball_on_platform(model, 1);
        assert_ok(ta_set_collider_velocity(scene.world, scene.platform, velocities[i]));
        assert_in_range(run_seconds(scene.world, 2).count, 0, 1);
        double x = place_on_platform(&scene).x;
        assert_int_equal(run_seconds(scene.world, 20).count, 0);
        assert_int_equal(shot_info(scene.world, scene.ball).state, TA_RESTING);
        assert_near(place_on_platform(&scene).y, 4, 0.02);
        assert_near(place_on_platform(&scene).x, x, 0.2);
        ta_world_destroy(scene.world);
    }
}

MODEL_TEST(a_lift_that_stops_dead_throws_its_ball_up) {
    rider scene = ball_on_platform(model, 0);
    assert_ok(ta_set_collider_velocity(scene.world, scene.platform, vec(0, 300)));
    run_seconds(scene.world, 1);
    assert_ok(ta_set_collider_velocity(scene.world, scene.platform, vec(0, 0)));
    assert_int_equal(run_seconds(scene.world, 0.5).count, 0);
    assert_vec_near(place_on_platform(&scene), 0, 4 + 300.0 * 300 / (2 * G), 300 * DT);
    ta_world_destroy(scene.world);
}

MODEL_TEST(a_ball_stays_on_a_platform_that_follows_a_path) {
    rider scene = ball_on_platform(model, 1);
    const ta_vec2 route[] = {{0, 0}, {80, 30}, {80, -45}, {-13, -20}};
    assert_ok(ta_set_collider_path(scene.world, scene.platform, &(ta_path){route, 4, 60}));
    int events = 0;
    for (int tick = 0; tick < 2400; tick++) {
        events += run_ticks(scene.world, 1).count;
        assert_near(place_on_platform(&scene).y, 4 + 5, 5.02);
    }
    /* It turns 17 corners, and each may cost a hit in the two ticks that it spans. */
    assert_in_range(events, 0, 34);
    ta_world_destroy(scene.world);
}

MODEL_TEST(a_ball_rides_a_platform_that_the_host_moves_smoothly) {
    rider scene = ball_on_platform(model, 1);
    int events = 0;
    for (int tick = 1; tick <= 1200; tick++) {
        double swing = 1 - cos(2 * tick * DT);
        ta_vec2 goal = vec(30 * swing, 50 * swing);
        assert_ok(ta_move_colliders(scene.world, &scene.platform, &goal, 1));
        events += run_ticks(scene.world, 1).count;
        assert_vec_near(place_on_platform(&scene), 0, 4, 0.5);
    }
    assert_int_equal(events, 0);
    ta_world_destroy(scene.world);
}

MODEL_TEST(a_ball_rests_in_a_moving_groove) {
    ta_world *world = plain_world(model, G, TA_BOUNCE);
    for (int side = -1; side <= 1; side += 2) {
        ta_collider_id wall =
            add_surface(world, ta_segment(vec(0, 0), vec(side * 80, 60), 0), 0.3, 0.1);
        assert_ok(ta_set_collider_velocity(world, wall, vec(41.3, 17.9)));
    }
    ta_shot_id ball = launch(world, vec(10, 40), vec(41.3, 17.9), 4);
    run_seconds(world, 5);
    assert_int_equal(run_seconds(world, 15).count, 0);
    assert_vec_near(shot_info(world, ball).position, 826, 358 + 5, 0.05);
    ta_world_destroy(world);
}

MODEL_TEST(a_plough_pushes_a_ball_along_a_rough_floor_in_silence) {
    rider scene = ball_on_platform(model, 0.5);
    ta_collider_id plough = add_surface(scene.world, ta_box(vec(-30, 0), vec(-10, 20)), 0, 0);
    assert_ok(ta_set_collider_velocity(scene.world, plough, vec(30, 0)));
    event_log log = run_seconds(scene.world, 5);
    assert_in_range(log.count, 1, 3);
    assert_vec_near(shot_info(scene.world, scene.ball).position, 144, 4, 0.05);
    ta_world_destroy(scene.world);
}

MODEL_TEST(a_ball_falls_when_its_platform_is_removed) {
    rider scene = ball_on_platform(model, 1);
    assert_ok(ta_remove_collider(scene.world, scene.platform));
    add_shape(scene.world, ta_box(vec(900, -10), vec(990, 0)));
    assert_falls_freely(&scene);
}

MODEL_TEST(a_ball_falls_when_its_platform_is_teleported_away) {
    const ta_vec2 places[] = {{1000, 0}, {0, -50}, {0, 50}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        rider scene = ball_on_platform(model, 1);
        assert_ok(ta_teleport_collider(scene.world, scene.platform, places[i]));
        assert_falls_freely(&scene);
    }
}

MODEL_TEST(a_ball_falls_when_its_platform_drops_faster_than_it_can) {
    rider scene = ball_on_platform(model, 1);
    assert_ok(ta_set_collider_velocity(scene.world, scene.platform, vec(0, -100)));
    assert_falls_freely(&scene);
}

MODEL_TEST(a_ball_falls_when_its_kind_no_longer_meets_the_platform) {
    rider scene = ball_on_platform(model, 1);
    ta_kind_def kind = plain_def(model, G, TA_BOUNCE).kind;
    kind.mask = 2;
    assert_ok(ta_set_kind(scene.world, 0, &kind));
    assert_falls_freely(&scene);
}

MODEL_TEST(a_ball_lifts_off_when_gravity_turns_over) {
    rider scene = ball_on_platform(model, 1);
    set_gravity(scene.world, vec(0, G));
    assert_int_equal(run_ticks(scene.world, 12).count, 0);
    assert_vec_near(shot_info(scene.world, scene.ball).velocity, 0, G / 10, 0.01);
    ta_world_destroy(scene.world);
}

MODEL_TEST(a_kick_lifts_or_slides_a_resting_ball_but_never_sinks_it) {
    rider scene = ball_on_platform(model, 0);
    assert_ok(ta_set_shot_velocity(scene.world, scene.ball, vec(0, 300)));
    assert_int_equal(run_seconds(scene.world, 0.5).count, 0);
    assert_vec_near(place_on_platform(&scene), 0, 79, 300 * DT);
    assert_int_equal(run_seconds(scene.world, 1).count, 1);
    assert_ok(ta_set_shot_velocity(scene.world, scene.ball, vec(50, -90000)));
    run_seconds(scene.world, 1);
    assert_vec_near(place_on_platform(&scene), 50, 4, 0.02);
    ta_world_destroy(scene.world);
}

MODEL_TEST(a_point_that_rests_on_a_wire_keeps_its_side) {
    ta_world *world = plain_world(model, G, TA_BOUNCE);
    ta_collider_id wire = add_surface(world, ta_segment(vec(-300, -31), vec(300, 47), 0), 0, 1);
    ta_shot_id point = launch(world, vec(0, 20), vec(0, 0), 0);
    for (int i = 0; i < 40; i++) {
        run_seconds(world, 0.5);
        if (i % 2) assert_ok(ta_set_shot_velocity(world, point, vec(i - 20, -10 * i)));
        if (i % 5 == 0) assert_ok(ta_set_collider_velocity(world, wire, vec(0, i)));
    }
    run_seconds(world, 1);
    assert_int_equal(shot_info(world, point).state, TA_RESTING);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(friction_brings_a_ball_up_to_its_platforms_speed),
        model_tests(a_slippery_platform_slides_out_from_under_a_ball),
        model_tests(a_ball_rides_a_lift_up_and_down_in_silence),
        model_tests(a_lift_that_stops_dead_throws_its_ball_up),
        model_tests(a_ball_stays_on_a_platform_that_follows_a_path),
        model_tests(a_ball_rides_a_platform_that_the_host_moves_smoothly),
        model_tests(a_ball_rests_in_a_moving_groove),
        model_tests(a_plough_pushes_a_ball_along_a_rough_floor_in_silence),
        model_tests(a_ball_falls_when_its_platform_is_removed),
        model_tests(a_ball_falls_when_its_platform_is_teleported_away),
        model_tests(a_ball_falls_when_its_platform_drops_faster_than_it_can),
        model_tests(a_ball_falls_when_its_kind_no_longer_meets_the_platform),
        model_tests(a_ball_lifts_off_when_gravity_turns_over),
        model_tests(a_kick_lifts_or_slides_a_resting_ball_but_never_sinks_it),
        model_tests(a_point_that_rests_on_a_wire_keeps_its_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
