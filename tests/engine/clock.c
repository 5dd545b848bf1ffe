/* The frame clock, and a whole game that plays the same through it at any frame rate. */
#include <math.h>

#include "support/random_scene.h"
#include "support/stage.h"

TEST(frames_are_spent_in_whole_ticks) {
    ta_clock clock = ta_clock_start(100);
    assert_int_equal(ta_clock_advance(&clock, 0.004), 0);
    assert_near(ta_clock_alpha(&clock), 0.4, 1e-6);
    assert_int_equal(ta_clock_advance(&clock, 0.0285), 3);
    assert_near(ta_clock_alpha(&clock), 0.25, 1e-6);
    assert_near(clock.lost_seconds, 0, 0);
}

TEST(a_steady_display_gets_the_same_ticks_each_frame) {
    const int rates[] = {20, 24, 30, 40, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        ta_clock clock = ta_clock_start(120);
        for (int frame = 0; frame < 10000; frame++)
            assert_int_equal(ta_clock_advance(&clock, 1.0 / rates[i]), 120 / rates[i]);
    }
}

TEST(an_hour_of_frames_does_not_drift) {
    ta_clock clock = ta_clock_start(120);
    int ticks = 0;
    for (int frame = 0; frame < 144 * 3600; frame++) {
        ticks += ta_clock_advance(&clock, 1.0 / 144);
        assert_near(ta_clock_alpha(&clock), 0.5, 0.5);
    }
    assert_near((double)ticks + ta_clock_alpha(&clock), 120 * 3600, 1e-3);
}

TEST(a_stall_is_clamped_and_reported) {
    ta_clock clock = ta_clock_start(120);
    assert_int_equal(ta_clock_advance(&clock, 0.9), 6);
    assert_near(clock.lost_seconds, 0.85, 1e-9);
    clock.longest_frame = 0.25;
    assert_int_equal(ta_clock_advance(&clock, 0.9), 30);
    assert_near(clock.lost_seconds, 1.5, 1e-9);
}

TEST(a_pause_resumes_where_it_stopped) {
    ta_clock clock = ta_clock_start(100);
    ta_clock_advance(&clock, 0.017);
    clock.paused = true;
    assert_int_equal(ta_clock_advance(&clock, 60), 0);
    clock.paused = false;
    assert_near(ta_clock_alpha(&clock), 0.7, 1e-6);
    assert_near(clock.lost_seconds, 0, 0);
    assert_int_equal(ta_clock_advance(&clock, 0.004), 1);
}

TEST(a_time_that_makes_no_sense_counts_as_none) {
    const double times[] = {-1, NAN, INFINITY, -INFINITY};
    ta_clock clock = ta_clock_start(100);
    ta_clock_advance(&clock, 0.005);
    for (int i = 0; i < COUNT_OF(times); i++)
        assert_int_equal(ta_clock_advance(&clock, times[i]), 0);
    assert_near(ta_clock_alpha(&clock), 0.5, 1e-6);
    assert_near(clock.lost_seconds, 0, 0);
}

TEST(a_clock_with_wild_settings_never_owes_negative_ticks) {
    const float rates[] = {0, -120, NAN, INFINITY, 1e30f};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        ta_clock clock = ta_clock_start(rates[i]);
        assert_true(ta_clock_advance(&clock, 0.016) >= 0);
        assert_near(ta_clock_alpha(&clock), 0.5, 0.5);
    }
    ta_clock unclamped = ta_clock_start(120);
    unclamped.longest_frame = INFINITY;
    assert_true(ta_clock_advance(&unclamped, 1e300) >= 0);
}

enum { GAME_TICKS = 600, GAME_KINDS = 4, GAME_COLLIDERS = 40 };

typedef struct small_game {
    ta_world *world;
    random_source random;
    int hits;
} small_game;

/* Each hit replaces what was hit and turns the wind, so one hit out of place changes the rest. */
static void play_tick(small_game *game) {
    scene_style style = game_style();
    if (ta_current_tick(game->world) % 5 == 0) {
        ta_shot_def shot = random_shot(&game->random, &style, GAME_KINDS);
        launch_def(game->world, &shot);
    }
    ta_events events = ta_tick(game->world);
    assert_ok(events.status);
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type != TA_EVENT_HIT) continue;
        if (ta_remove_collider(game->world, events.items[i].collider) != TA_OK) continue;
        shape_storage storage;
        ta_collider_def collider = random_collider(&game->random, &style, &storage);
        add_collider(game->world, &collider);
        ta_weather weather = random_weather(&game->random);
        assert_ok(ta_set_weather(game->world, &weather));
        game->hits++;
    }
}

/* A frame rate of 0 gives ragged frames with one long stall. */
static uint64_t play_game(int seed, double frame_hz) {
    small_game game = {plain_world(TA_ARCADE, 780, TA_STOP), random_seeded(seed), 0};
    scene_style style = game_style();
    build_random_scene(game.world, &game.random, &style, GAME_KINDS, GAME_COLLIDERS);
    random_source display = random_seeded(seed);
    ta_clock clock = ta_clock_start(120);
    for (int frame = 0; ta_current_tick(game.world) < GAME_TICKS; frame++) {
        double ragged = frame == 40 ? 0.9 : random_float(&display, 0.001, 0.07);
        int due = ta_clock_advance(&clock, frame_hz > 0 ? 1 / frame_hz : ragged);
        for (; due > 0 && ta_current_tick(game.world) < GAME_TICKS; due--) play_tick(&game);
        /* Drawing reads the world once a frame, and that must leave no trace. */
        ta_vec2 points[30];
        ta_shot_arrays arrays = {.capacity = COUNT_OF(points), .positions = points};
        ta_read_shots(game.world, ta_clock_alpha(&clock), &arrays);
        ta_shot_def aimed = random_shot(&display, &style, GAME_KINDS);
        assert_ok(ta_preview(game.world, &aimed, points, COUNT_OF(points), NULL, 0).status);
    }
    assert_true(game.hits > 10);
    uint64_t hash = ta_world_hash(game.world);
    ta_world_destroy(game.world);
    return hash;
}

TEST(a_game_plays_the_same_at_any_frame_rate) {
    const double rates[] = {30, 144, 0};
    for (int seed = 0; seed < 10; seed++) {
        uint64_t at_60_hz = play_game(seed, 60);
        for (int i = 0; i < COUNT_OF(rates); i++)
            assert_that(play_game(seed, rates[i]) == at_60_hz, "seed %d, %g Hz", seed, rates[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_spent_in_whole_ticks),
        cmocka_unit_test(a_steady_display_gets_the_same_ticks_each_frame),
        cmocka_unit_test(an_hour_of_frames_does_not_drift),
        cmocka_unit_test(a_stall_is_clamped_and_reported),
        cmocka_unit_test(a_pause_resumes_where_it_stopped),
        cmocka_unit_test(a_time_that_makes_no_sense_counts_as_none),
        cmocka_unit_test(a_clock_with_wild_settings_never_owes_negative_ticks),
        cmocka_unit_test(a_game_plays_the_same_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
