/* Coming to rest, and sliding on still surfaces: floors, slopes, grooves, domes, seams, ledges. */
#include <math.h>

#include "support/stage.h"

#define G 600.0

/* Shots lose all their normal speed, so the surfaces need no materials. */
static ta_world *sliding_world(ta_model model, double friction) {
    ta_world_def def = plain_def(model, G, TA_BOUNCE);
    def.kind.restitution = 0;
    def.kind.friction = (float)friction;
    return create_world(&def);
}

/* The arcade model runs half a tick ahead of the parabola. */
static double travel_from_rest(ta_model model, double acceleration, double seconds) {
    return acceleration * seconds * (seconds + (model == TA_ARCADE ? DT : 0)) / 2;
}

static void assert_stays_put(ta_world *world, ta_shot_id shot) {
    ta_shot_info before = shot_info(world, shot);
    assert_int_equal(before.state, TA_RESTING);
    assert_int_equal(run_seconds(world, 10).count, 0);
    assert_vec_near(shot_info(world, shot).position, before.position.x, before.position.y, 1e-3);
    assert_vec_near(shot_info(world, shot).velocity, 0, 0, 1e-3);
}

TEST(the_hit_whose_rebound_is_below_one_tick_of_gravity_is_the_last) {
    ta_world *world = plain_world(TA_BALLISTIC, G, TA_BOUNCE);
    add_surface(world, floor_plane(), 0.5, 0);
    ta_shot_id shot = launch(world, vec(0, 78), vec(100, 0), 3);
    event_log log = run_seconds(world, 3);
    /* It lands at 300 px/s, and the sixth rebound, 4.7 px/s, is the first below 5. */
    assert_int_equal(log.count, 6);
    for (int i = 0; i < 6; i++) {
        assert_near(log.items[i].velocity.y, -300 * pow(0.5, i), 0.02);
        assert_int_equal(log.items[i].state, i == 5 ? TA_RESTING : TA_FLYING);
    }
    assert_vec_near(shot_info(world, shot).position, 300, 3, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(a_ball_of_any_bounciness_below_one_settles) {
    for (int percent = 0; percent < 100; percent += 7) {
        ta_world *world = plain_world(model, G, TA_BOUNCE);
        add_surface(world, floor_plane(), percent / 100.0, 0);
        ta_shot_id shot = launch(world, vec(0, 20), vec(0, 0), percent % 2);
        run_seconds(world, 30);
        assert_stays_put(world, shot);
        assert_near(shot_info(world, shot).position.y, percent % 2, 0.01);
        ta_world_destroy(world);
    }
}

MODEL_TEST(nothing_rests_on_a_ceiling_or_an_upright_wall) {
    ta_world *world = sliding_world(model, 0);
    add_shape(world, ta_plane(vec(0, 10), vec(0, -1)));
    add_shape(world, ta_plane(vec(10, 0), vec(-1, 0)));
    ta_shot_id shot = launch(world, vec(0, 0), vec(100, 400), 1);
    event_log log = run_seconds(world, 1);
    assert_int_equal(log.count, 2);
    assert_true(log.items[0].state == TA_FLYING && log.items[1].state == TA_FLYING);
    assert_near(shot_info(world, shot).velocity.y, -G * (1 - event_time(world, log.items)), G * DT);
    ta_world_destroy(world);
}

MODEL_TEST(friction_stops_a_slide_and_does_not_reverse_it) {
    ta_world *world = sliding_world(model, 0.25);
    add_shape(world, floor_plane());
    ta_shot_id shot = launch(world, vec(0, 2), vec(-300, 0), 2);
    assert_int_equal(run_seconds(world, 1).count, 1);
    assert_vec_near(shot_info(world, shot).velocity, -150, 0, 0.25 * G * DT);
    run_seconds(world, 1.1);
    assert_vec_near(shot_info(world, shot).position, -300, 2, model == TA_ARCADE ? 300 * DT : 0.01);
    assert_stays_put(world, shot);
    ta_world_destroy(world);
}

MODEL_TEST(a_slope_holds_a_ball_only_within_the_angle_of_friction) {
    const double frictions[] = {0, 0.25, 0.7, 0.76, 5};
    for (int i = 0; i < COUNT_OF(frictions); i++) {
        ta_world *world = sliding_world(model, frictions[i]);
        add_shape(world, ta_plane(vec(0, 0), vec(0.6, 0.8)));
        ta_shot_id shot = launch(world, vec(3, 4), vec(0, 0), 5);
        assert_int_equal(run_seconds(world, 2).count, 1);
        double acceleration = fmax(0, G * (0.6 - frictions[i] * 0.8));
        double travel = travel_from_rest(model, acceleration, 2);
        ta_shot_info info = shot_info(world, shot);
        assert_vec_near(info.velocity, 1.6 * acceleration, -1.2 * acceleration, 0.05);
        assert_vec_near(info.position, 3 + 0.8 * travel, 4 - 0.6 * travel, 0.05);
        ta_world_destroy(world);
    }
}

TEST(wind_and_drag_act_on_a_resting_shot) {
    for (ta_model model = TA_ARCADE; model <= TA_BALLISTIC; model++) {
        ta_world_def def = plain_def(model, G, TA_BOUNCE);
        def.weather.wind = vec(-40, 0);
        def.kind.drag = 0.01f;
        ta_world *world = create_world(&def);
        add_surface(world, floor_plane(), 0, 0);
        ta_shot_id shot = launch(world, vec(0, 0), vec(100, 0), 0);
        assert_int_equal(run_seconds(world, 1).count, 1);
        assert_vec_near(shot_info(world, shot).velocity, model == TA_ARCADE ? 60 : 50, 0, 0.02);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_ball_settles_at_the_bottom_of_any_groove) {
    const double slopes[] = {5, 20, 44, 45, 46, 60, 80, 88};
    for (int i = 0; i < COUNT_OF(slopes) * 8; i++) {
        double slope = slopes[i / 8], radius = i % 2 ? 4 : 0;
        ta_world *world = plain_world(model, G, TA_BOUNCE);
        for (int side = -1; side <= 1; side += 2) {
            ta_vec2 along = ta_polar(2000, (float)(90 + side * (90 - slope)));
            ta_vec2 normal = ta_direction((float)(90 - side * slope));
            ta_shape wall =
                i % 4 < 2 ? ta_plane(vec(0, 0), normal) : ta_segment(vec(0, 0), along, 0);
            add_surface(world, wall, i % 8 < 4 ? 0 : 0.6, 0.02);
        }
        double bottom = radius / cos(slope * PI / 180);
        ta_shot_id shot = launch(world, vec(0.5, bottom + 30), vec(0, 0), radius);
        event_log log = run_seconds(world, 20);
        assert_that(log.count == log.count_of[TA_EVENT_HIT] && log.count < 300,
                    "case %d gave %d events, %d of them hits", i, log.count,
                    log.count_of[TA_EVENT_HIT]);
        assert_vec_near(shot_info(world, shot).position, 0, bottom, 0.05);
        assert_stays_put(world, shot);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_ball_settles_between_two_round_things) {
    for (int corners = 0; corners < 2; corners++) {
        ta_world *world = sliding_world(model, 0);
        add_shape(world, corners ? ta_box(vec(-50, -9), vec(-6, 0)) : ta_circle(vec(-12, -8), 10));
        add_shape(world, corners ? ta_box(vec(6, -9), vec(50, 0)) : ta_circle(vec(12, -8), 10));
        ta_shot_id shot = launch(world, vec(2, 15), vec(0, 0), 10);
        assert_in_range(run_seconds(world, 5).count, 2, 30);
        assert_vec_near(shot_info(world, shot).position, 0, 8, 0.02);
        assert_stays_put(world, shot);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_ball_leaves_a_dome_at_two_thirds_of_its_height) {
    ta_world *world = sliding_world(model, 0);
    add_shape(world, ta_circle(vec(0, 0), 295));
    ta_shot_id shot = launch(world, vec(0, 300), vec(5, 0), 5);
    assert_int_equal(run_ticks(world, 1).count, 1);
    while (shot_info(world, shot).state == TA_RESTING && ta_current_tick(world) < 2000) {
        assert_near(ta_length(shot_info(world, shot).position), 300, 0.05);
        assert_int_equal(run_ticks(world, 1).count, 0);
    }
    ta_shot_info info = shot_info(world, shot);
    assert_near(info.position.y, 200, 5);
    assert_near(ta_length(info.velocity), sqrt(2 * G * (300 - info.position.y)), G * DT);
    assert_int_equal(run_seconds(world, 2).count, 0);
    ta_world_destroy(world);
}

MODEL_TEST(friction_holds_a_ball_near_the_top_of_a_dome) {
    ta_world *world = sliding_world(model, 0.5);
    add_shape(world, ta_circle(vec(0, 0), 50));
    ta_shot_id shot = launch(world, vec(10, 60), vec(0, 0), 2);
    assert_int_equal(run_seconds(world, 1).count, 1);
    assert_stays_put(world, shot);
    ta_world_destroy(world);
}

TEST(a_slide_off_a_ledge_falls_from_the_very_edge) {
    const uint8_t cells[] = {1, 1};
    const ta_vec2 corners[] = {{-99, 0}, {101, 0}, {0, -50}};
    const ta_shape ledges[] = {ta_box(vec(-99, -9), vec(101, 0)), ta_polygon(corners, 3),
                               ta_segment(vec(101, 0), vec(-99, 0), 0),
                               ta_tiles(vec(-99, -100), 100, 2, 1, cells)};
    for (int i = 0; i < 2 * COUNT_OF(ledges); i++) {
        ta_world *world = sliding_world(TA_BALLISTIC, 0);
        add_shape(world, ledges[i / 2]);
        double radius = i % 2 ? 3 : 0, fall = 1 - 101.0 / 250;
        ta_shot_id shot = launch(world, vec(0, radius), vec(250, 0), radius);
        assert_int_equal(run_seconds(world, 1).count, 1);
        assert_int_equal(shot_info(world, shot).state, TA_FLYING);
        assert_vec_near(shot_info(world, shot).position, 250, radius - G * fall * fall / 2, 0.02);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_slow_ball_rolls_round_a_ledge_without_cutting_it) {
    ta_world *world = sliding_world(model, 0);
    add_shape(world, ta_box(vec(-100, -500), vec(0, 0)));
    ta_shot_id shot = launch(world, vec(-5, 20), vec(10, 0), 20);
    int events = 0;
    for (int tick = 0; tick < 200; tick++) {
        events += run_ticks(world, 1).count;
        ta_vec2 at = shot_info(world, shot).position;
        assert_true(ta_length(vec(fmax(at.x, 0), fmax(at.y, 0))) > 19.95);
    }
    assert_int_equal(events, 1);
    assert_true(shot_info(world, shot).position.y < -20);
    ta_world_destroy(world);
}

/* A piece of level floor, in the frame of a slope whose direction is `along`. */
static ta_shape floor_piece(int sort, ta_vec2 along, double from, double to, ta_vec2 *corners) {
    static const uint8_t SOLID = 1;
    corners[0] = vec(along.x * from, along.y * from);
    corners[1] = vec(along.x * to, along.y * to);
    corners[2] = vec(corners[1].x, corners[1].y - 16);
    corners[3] = vec(corners[0].x, corners[0].y - 16);
    if (sort == 0) return ta_segment(corners[0], corners[1], 0);
    if (sort == 1) return ta_polygon(corners, 4);
    if (sort == 2) return ta_box(corners[3], corners[1]);
    return ta_tiles(corners[3], 16, 1, 1, &SOLID);
}

MODEL_TEST(a_slide_crosses_level_neighbours_without_catching) {
    const double speeds[] = {16, -240, 333, -3000};
    for (int i = 0; i < 5 * 4 * 2; i++) {
        ta_world *world = sliding_world(model, 0);
        for (int piece = -200; piece < 200; piece++) {
            ta_vec2 corners[4];
            int sort = i % 5 < 4 ? i % 5 : (piece + 200) % 4;
            add_shape(world, floor_piece(sort, vec(1, 0), 16 * piece, 16 * piece + 16, corners));
        }
        double speed = speeds[i / 5 % 4], radius = i < 20 ? 0 : 5;
        ta_shot_id shot = launch(world, vec(8, radius), vec(speed, 0), radius);
        assert_that(run_seconds(world, 1).count == 1, "case %d caught", i);
        assert_vec_near(shot_info(world, shot).position, 8 + speed, radius, 0.02);
        assert_vec_near(shot_info(world, shot).velocity, speed, 0, 0.01);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_slide_crosses_the_seams_of_a_slope) {
    for (int i = 0; i < 40; i++) {
        ta_world *world = sliding_world(model, 0);
        float slope = 3.0f + 1.7f * (float)i;
        ta_vec2 along = ta_direction(-slope), up = ta_direction(90 - slope);
        for (int piece = -1; piece < 30; piece++) {
            ta_vec2 corners[4];
            add_shape(world, floor_piece(i % 2, along, 13.7 * piece, 13.7 * (piece + 1), corners));
        }
        double radius = i % 4 < 2 ? 0 : 5;
        ta_shot_id shot =
            launch(world, vec(up.x * radius, up.y * radius + 0.01), vec(0, 0), radius);
        assert_that(run_seconds(world, 1).count == 1, "case %d caught", i);
        double speed = -G * along.y;
        assert_vec_near(shot_info(world, shot).velocity, speed * along.x, speed * along.y, 0.1);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_slide_takes_on_the_friction_of_each_floor) {
    ta_world *world = sliding_world(model, 0);
    add_shape(world, ta_box(vec(-10, -10), vec(100, 0)));
    add_surface(world, ta_box(vec(100, -10), vec(900, 0)), 1, 0.5);
    ta_shot_id shot = launch(world, vec(0, 2), vec(300, 0), 2);
    run_seconds(world, 2);
    assert_vec_near(shot_info(world, shot).position, 250, 2, 300 * DT);
    ta_world_destroy(world);
}

MODEL_TEST(a_slide_bounces_between_walls_and_stays_on_the_floor) {
    ta_world *world = plain_world(model, G, TA_BOUNCE);
    add_surface(world, floor_plane(), 0, 0);
    add_shape(world, ta_plane(vec(106, 0), vec(-1, 0)));
    add_shape(world, ta_box(vec(-20, 0), vec(-6, 50)));
    ta_shot_id shot = launch(world, vec(50, 6), vec(100, 0), 6);
    event_log log = run_seconds(world, 20);
    assert_int_equal(log.count, 21);
    assert_int_equal(log.last.state, TA_RESTING);
    assert_vec_near(shot_info(world, shot).position, 50, 6, 0.05);
    ta_world_destroy(world);
}

MODEL_TEST(a_slide_meets_sensors_and_targets) {
    ta_world *world = sliding_world(model, 0);
    add_shape(world, floor_plane());
    add_sensor(world, ta_box(vec(20, 0), vec(30, 10)));
    add_responder(world, ta_circle(vec(50, 2), 2), TA_PIERCE);
    add_responder(world, ta_box(vec(80, 0), vec(90, 10)), TA_STOP);
    launch(world, vec(0, 2), vec(100, 0), 2);
    event_log log = run_seconds(world, 1);
    const double places[] = {0, 18, 32, 46, 78};
    assert_int_equal(log.count, COUNT_OF(places));
    for (int i = 0; i < log.count; i++) {
        assert_vec_near(log.items[i].position, places[i], 2, 0.01);
        assert_int_equal(log.items[i].state, i == 4 ? TA_ENDED : TA_RESTING);
    }
    ta_world_destroy(world);
}

MODEL_TEST(a_slide_onto_a_sticky_floor_stops_there) {
    ta_world *world = sliding_world(model, 0);
    add_shape(world, ta_box(vec(-10, -10), vec(50, 0)));
    add_responder(world, ta_box(vec(50, -10), vec(900, 0)), TA_STOP);
    launch(world, vec(0, 2), vec(100, 0), 2);
    event_log log = run_seconds(world, 1);
    assert_int_equal(log.last.state, TA_ENDED);
    assert_vec_near(log.last.position, 50, 2, 0.1);
    ta_world_destroy(world);
}

MODEL_TEST(a_ball_slides_down_a_corridor_exactly_its_width) {
    for (int i = 0; i < 48; i++) {
        float angle = -7.5f * (float)(i / 2 % 24);
        ta_vec2 along = ta_direction(angle), side = ta_direction(angle + 90);
        ta_world *world = plain_world(model, G, TA_BOUNCE);
        add_surface(world, ta_plane(vec(-5 * side.x, -5 * side.y), side), i % 2, 0);
        add_surface(world, ta_plane(vec(5 * side.x, 5 * side.y), vec(-side.x, -side.y)), i % 2, 0);
        ta_shot_id shot = launch(world, vec(0, 0), ta_polar(100, angle), 5);
        event_log log = run_seconds(world, 1);
        assert_that(log.count <= 2 && shot_exists(world, shot), "case %d: %d events", i, log.count);
        double speed = 100 - G * along.y;
        assert_vec_near(shot_info(world, shot).velocity, speed * along.x, speed * along.y, 0.1);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_ball_blown_into_a_corner_goes_quiet) {
    ta_world *world = plain_world(model, G, TA_BOUNCE);
    set_gravity(world, vec(100, -G));
    add_surface(world, floor_plane(), 0.5, 0);
    add_surface(world, ta_plane(vec(50, 0), vec(-1, 0)), 0.5, 0);
    ta_shot_id shot = launch(world, vec(0, 20), vec(0, 0), 3);
    assert_in_range(run_seconds(world, 10).count, 2, 40);
    assert_vec_near(shot_info(world, shot).position, 47, 3, 0.01);
    assert_stays_put(world, shot);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hit_whose_rebound_is_below_one_tick_of_gravity_is_the_last),
        model_tests(a_ball_of_any_bounciness_below_one_settles),
        model_tests(nothing_rests_on_a_ceiling_or_an_upright_wall),
        model_tests(friction_stops_a_slide_and_does_not_reverse_it),
        model_tests(a_slope_holds_a_ball_only_within_the_angle_of_friction),
        cmocka_unit_test(wind_and_drag_act_on_a_resting_shot),
        model_tests(a_ball_settles_at_the_bottom_of_any_groove),
        model_tests(a_ball_settles_between_two_round_things),
        model_tests(a_ball_leaves_a_dome_at_two_thirds_of_its_height),
        model_tests(friction_holds_a_ball_near_the_top_of_a_dome),
        cmocka_unit_test(a_slide_off_a_ledge_falls_from_the_very_edge),
        model_tests(a_slow_ball_rolls_round_a_ledge_without_cutting_it),
        model_tests(a_slide_crosses_level_neighbours_without_catching),
        model_tests(a_slide_crosses_the_seams_of_a_slope),
        model_tests(a_slide_takes_on_the_friction_of_each_floor),
        model_tests(a_slide_bounces_between_walls_and_stays_on_the_floor),
        model_tests(a_slide_meets_sensors_and_targets),
        model_tests(a_slide_onto_a_sticky_floor_stops_there),
        model_tests(a_ball_slides_down_a_corridor_exactly_its_width),
        model_tests(a_ball_blown_into_a_corner_goes_quiet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
