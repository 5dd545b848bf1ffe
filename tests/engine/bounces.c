/* Bouncing: restitution, friction, moving surfaces, corners, the contact cap and crushing. */
#include <math.h>

#include "support/stage.h"

typedef struct materials {
    double shot_restitution, surface_restitution, shot_friction, surface_friction;
} materials;

/* With no gravity, the velocity after one bounce off a floor that moves. */
static ta_vec2 rebound(ta_model model, materials of, ta_vec2 velocity, ta_vec2 floor_velocity) {
    ta_world_def def = plain_def(model, 0, TA_BOUNCE);
    def.kind.restitution = (float)of.shot_restitution;
    def.kind.friction = (float)of.shot_friction;
    ta_world *world = create_world(&def);
    ta_collider_id floor =
        add_surface(world, floor_plane(), of.surface_restitution, of.surface_friction);
    assert_ok(ta_set_collider_velocity(world, floor, floor_velocity));
    ta_shot_id shot = launch(world, vec(0, 13), velocity, 2);
    assert_int_equal(run_seconds(world, 1).count, 1);
    ta_vec2 result = shot_info(world, shot).velocity;
    ta_world_destroy(world);
    return result;
}

MODEL_TEST(restitutions_multiply) {
    ta_vec2 in = vec(300, -200), still = vec(0, 0);
    assert_vec_near(rebound(model, (materials){1, 1, 0, 0}, in, still), 300, 200, 1e-3);
    assert_vec_near(rebound(model, (materials){0.5, 0.8, 0, 0}, in, still), 300, 80, 1e-3);
    assert_vec_near(rebound(model, (materials){1, 0, 0, 0}, in, still), 300, 0, 1e-3);
}

MODEL_TEST(the_larger_friction_applies_and_never_reverses) {
    ta_vec2 in = vec(-300, -200), still = vec(0, 0);
    assert_vec_near(rebound(model, (materials){1, 0.5, 0.1, 0.4}, in, still), -180, 100, 1e-3);
    assert_vec_near(rebound(model, (materials){1, 0.5, 0.4, 0.1}, in, still), -180, 100, 1e-3);
    assert_vec_near(rebound(model, (materials){1, 1, 1000, 0}, in, still), 0, 200, 1e-3);
}

MODEL_TEST(a_bounce_is_relative_to_the_surface) {
    ta_vec2 in = vec(300, -200);
    assert_vec_near(rebound(model, (materials){1, 0.5, 0, 0}, in, vec(50, 100)), 300, 250, 0.01);
    assert_vec_near(rebound(model, (materials){1, 1, 0, 9}, in, vec(-50, -100)), -50, 0, 0.01);
    assert_vec_near(rebound(model, (materials){1, 1, 0, 0}, vec(0, 0), vec(0, 90)), 0, 180, 0.01);
}

TEST(an_arcade_rebound_allows_for_the_fraction_of_the_tick) {
    const double restitutions[] = {1, 0.6};
    for (int i = 0; i < 18; i++) {
        double e = restitutions[i % 2], fraction = 0.05 * (i + 1);
        ta_world *world = plain_world(TA_ARCADE, 1200, TA_BOUNCE);
        add_surface(world, floor_plane(), e, 0);
        ta_shot_id shot = launch(world, vec(0, fraction), vec(60, -110), 0);
        event_log log = run_ticks(world, 1);
        assert_near(log.last.fraction, fraction, 1e-5);
        double k = 10 * (fraction - 0.5);
        double out = e * (120 + k) + k;
        assert_vec_near(shot_info(world, shot).velocity, 60, out, 1e-3);
        assert_vec_near(shot_info(world, shot).position, 0.5, out * (1 - fraction) * DT, 1e-3);
        ta_world_destroy(world);
    }
}

TEST(a_ballistic_bounce_flies_the_rest_of_the_tick_on_a_parabola) {
    ta_world_def def = plain_def(TA_BALLISTIC, 200, TA_BOUNCE);
    def.tick_hz = 1;
    ta_world *world = create_world(&def);
    add_shape(world, floor_plane());
    ta_shot_id shot = launch(world, vec(0, 69), vec(10, -200), 0);
    assert_near(run_ticks(world, 1).last.fraction, 0.3, 1e-5);
    assert_vec_near(shot_info(world, shot).position, 10, 133, 1e-3);
    assert_vec_near(shot_info(world, shot).velocity, 10, 120, 1e-3);
    ta_world_destroy(world);
}

MODEL_TEST(ten_thousand_elastic_bounces_keep_their_height) {
    ta_world *world = plain_world(model, 780, TA_BOUNCE);
    add_shape(world, floor_plane());
    ta_shot_id shot = launch(world, vec(0, 100), vec(0, 0), 0);
    for (int bounces = 0; bounces < 10000;) bounces += run_ticks(world, 1000).count;
    double highest = 0;
    for (int tick = 0; tick < 130; tick++) {
        run_ticks(world, 1);
        highest = fmax(highest, shot_info(world, shot).position.y);
    }
    assert_near(highest, 100, 0.1);
    ta_world_destroy(world);
}

MODEL_TEST(a_shot_into_an_inner_corner_comes_straight_back) {
    const uint8_t cells[] = {0, 1, 1, 0};
    for (int i = 0; i < 8; i++) {
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        double radius = i % 2 ? 2 : 0;
        if (i / 2 == 0) {
            add_shape(world, ta_segment(vec(100, 0), vec(100, 100), 0));
            add_shape(world, ta_segment(vec(0, 100), vec(100, 100), 0));
        } else if (i / 2 == 1) {
            add_shape(world, ta_box(vec(100, 0), vec(200, 100)));
            add_shape(world, ta_box(vec(0, 100), vec(100, 200)));
        } else if (i / 2 == 2) {
            add_shape(world, ta_plane(vec(100, 0), vec(-1, 0)));
            add_shape(world, ta_plane(vec(0, 100), vec(0, -1)));
        } else {
            add_shape(world, ta_tiles(vec(0, 0), 100, 2, 2, cells));
        }
        ta_shot_id shot = launch(world, vec(85, 85), vec(1200, 1200), radius);
        assert_int_equal(run_ticks(world, 6).count, 2);
        assert_vec_near(shot_info(world, shot).position, 55 - 2 * radius, 55 - 2 * radius, 0.01);
        assert_vec_near(shot_info(world, shot).velocity, -1200, -1200, 0.01);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_bounce_on_the_seam_of_level_neighbours_is_one_plain_bounce) {
    for (int i = 0; i < 200; i++) {
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        double radius = i % 2 ? 3 : 0, seam = (i % 7 - 3) * 1e-6;
        ta_shape left = ta_box(vec(-100, -10), vec(seam, 0));
        ta_shape right = ta_box(vec(seam, -10), vec(100, 0));
        add_shape(world, i % 4 < 2 ? left : right);
        add_shape(world, i % 4 < 2 ? right : left);
        ta_vec2 from = ta_polar(20, 5 + 0.85f * (float)i);
        ta_shot_id shot =
            launch(world, vec(from.x, from.y + radius), vec(-32 * from.x, -32 * from.y), radius);
        assert_that(run_ticks(world, 10).count == 1, "case %d", i);
        assert_vec_near(shot_info(world, shot).velocity, -32 * from.x, 32 * from.y, 0.05);
        ta_world_destroy(world);
    }
}

static ta_world *corridor_world(ta_model model, double width) {
    ta_world *world = plain_world(model, 0, TA_BOUNCE);
    add_shape(world, floor_plane());
    add_shape(world, ta_plane(vec(0, width), vec(0, -1)));
    return world;
}

MODEL_TEST(a_hundred_bounces_fit_in_a_tick) {
    ta_world *world = corridor_world(model, 1);
    ta_shot_id shot = launch(world, vec(0, 0.5), vec(120, 100.25 * 120), 0);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 100);
    assert_int_equal(log.count_of[TA_EVENT_HIT], 100);
    assert_vec_near(shot_info(world, shot).position, 1, 0.75, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(past_the_cap_a_shot_waits_at_its_last_contact) {
    ta_world *world = corridor_world(model, 1);
    ta_shot_id shot = launch(world, vec(0, 0.5), vec(120, 1000 * 120), 0);
    for (int tick = 0; tick < 3; tick++) {
        event_log log = run_ticks(world, 1);
        assert_int_equal(log.count, TA_MAX_CONTACTS + 1);
        assert_int_equal(log.last.type, TA_EVENT_CONTACT_CAP);
        ta_vec2 last_hit = log.items[TA_MAX_CONTACTS - 1].position;
        assert_vec_near(shot_info(world, shot).position, last_hit.x, last_hit.y, 1e-3);
        assert_near(ta_length(shot_info(world, shot).velocity), hypot(120, 120000), 1);
    }
    ta_world_destroy(world);
}

static ta_shape jaw(int sort, double x, double outward) {
    if (sort == 0) return ta_plane(vec(x, 0), vec(-outward, 0));
    if (sort == 1) return ta_segment(vec(x, -500), vec(x, 500), 0);
    if (sort == 2) return ta_circle(vec(x + 30 * outward, 0), 30);
    return ta_box(vec(fmin(x, x + outward), -500), vec(fmax(x, x + outward), 500));
}

MODEL_TEST(a_shot_between_closing_jaws_is_crushed_as_they_meet_it) {
    const double restitutions[] = {0, 0.5, 1};
    const double speeds[] = {7, 100, 30000};
    for (int i = 0; i < 4 * 3 * 3 * 2; i++) {
        int sort = i % 4;
        double speed = speeds[i / 12 % 3], radius = i < 36 ? 3 : 0;
        ta_world_def def = plain_def(model, 0, TA_BOUNCE);
        def.kind.restitution = (float)restitutions[i / 4 % 3];
        ta_world *world = create_world(&def);
        add_shape(world, jaw(sort, 0, -1));
        add_mover(world, jaw(sort, 20, 1), vec(-speed, 0));
        launch(world, vec(10, 0), vec(0, 0), radius);
        event_log log = run_seconds(world, 4);
        assert_that(log.last.type == TA_EVENT_CRUSHED, "case %d was not crushed", i);
        assert_int_equal(log.last.state, TA_ENDED);
        double closed = (20 - 2 * radius) / speed;
        assert_that(fabs(event_time(world, &log.last) - closed) <= DT,
                    "case %d was crushed at %g s, not %g", i, event_time(world, &log.last), closed);
        assert_near(log.last.position.x, 10, 10.01 - radius);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_press_crushes_a_resting_ball_only_if_it_comes_low_enough) {
    const double lowest[] = {10.1, 9.5};
    for (int crushes = 0; crushes < 2; crushes++) {
        ta_world *world = plain_world(model, 780, TA_BOUNCE);
        add_surface(world, floor_plane(), 0, 0.5);
        ta_collider_def press = ta_collider_defaults(ta_box(vec(-50, 60), vec(50, 90)));
        const ta_vec2 stroke[] = {{0, 0}, vec(0, lowest[crushes] - 60)};
        press.path = (ta_path){stroke, 2, 40};
        add_collider(world, &press);
        launch(world, vec(0, 6), vec(0, 0), 5);
        assert_int_equal(run_seconds(world, 5).count_of[TA_EVENT_CRUSHED], crushes);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_slanted_press_squeezes_a_slippery_ball_out) {
    ta_world *world = plain_world(model, 780, TA_BOUNCE);
    add_surface(world, floor_plane(), 0, 0);
    ta_collider_id press = add_surface(world, ta_plane(vec(0, 20), vec(0.6, -0.8)), 0, 0);
    assert_ok(ta_set_collider_velocity(world, press, vec(0, -30)));
    ta_shot_id shot = launch(world, vec(0, 5), vec(0, 0), 5);
    event_log log = run_seconds(world, 2);
    assert_int_equal(log.count, log.count_of[TA_EVENT_HIT]);
    assert_vec_near(shot_info(world, shot).velocity, 40, 0, 0.5);
    ta_world_destroy(world);
}

MODEL_TEST(a_mover_that_only_passes_by_crushes_nothing) {
    ta_world *world = plain_world(model, 780, TA_BOUNCE);
    add_surface(world, floor_plane(), 0, 0);
    add_mover(world, ta_box(vec(-100, 10), vec(-50, 30)), vec(100, 0));
    ta_shot_id shot = launch(world, vec(0, 5), vec(0, 0), 5);
    assert_int_equal(run_seconds(world, 2).count, 1);
    assert_vec_near(shot_info(world, shot).position, 0, 5, 0.01);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(restitutions_multiply),
        model_tests(the_larger_friction_applies_and_never_reverses),
        model_tests(a_bounce_is_relative_to_the_surface),
        cmocka_unit_test(an_arcade_rebound_allows_for_the_fraction_of_the_tick),
        cmocka_unit_test(a_ballistic_bounce_flies_the_rest_of_the_tick_on_a_parabola),
        model_tests(ten_thousand_elastic_bounces_keep_their_height),
        model_tests(a_shot_into_an_inner_corner_comes_straight_back),
        model_tests(a_bounce_on_the_seam_of_level_neighbours_is_one_plain_bounce),
        model_tests(a_hundred_bounces_fit_in_a_tick),
        model_tests(past_the_cap_a_shot_waits_at_its_last_contact),
        model_tests(a_shot_between_closing_jaws_is_crushed_as_they_meet_it),
        model_tests(a_press_crushes_a_resting_ball_only_if_it_comes_low_enough),
        model_tests(a_slanted_press_squeezes_a_slippery_ball_out),
        model_tests(a_mover_that_only_passes_by_crushes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
