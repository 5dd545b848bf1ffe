/* The camera and the close-ups. The test screen also checks that all that is drawn is finite. */
#include "player.h"

#include <math.h>
#include <string.h>

static player *on_phone(int game_index, int level) {
    player *me = player_start(game_index, level, 0);
    me->screen.surface.width = 360;
    me->screen.surface.height = 540;
    player_frame(me, 0);
    return me;
}

/* How far a point is from the middle of the screen, where 1 is the edge. */
static float off_center(const player *me, float x) {
    const framing *seen = &me->session.view.framing;
    return fabsf(x - seen->center) / seen->per_pixel / (me->screen.surface.width / 2);
}

TEST(a_phone_shows_the_archers_and_every_thing) {
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int level = 0; level < archery_games[i]->level_count; level++) {
            player *me = on_phone(i, level);
            assert_true(off_center(me, -20) < 1);
            for (int j = 0; j < me->game->field.thing_count; j++) {
                rect room = thing_bounds(&me->game->field.things[j].def);
                assert_true(off_center(me, room.min.x) < 1 && off_center(me, room.max.x) < 1);
                assert_true(room.max.y / me->session.view.framing.per_pixel < 360);
            }
            player_free(me);
        }
    }
}

TEST(the_camera_follows_the_arrow_and_comes_back) {
    static const aim shots[] = {{450, 1000}, {150, 1000}, {850, 1000}, {1350, 1000}};
    for (int i = 0; i < COUNT_OF(shots); i++) {
        player *me = on_phone(DUEL, FRIEND);
        float resting = me->session.view.framing.per_pixel, closest = resting;
        game_shoot(me->game, shots[i]);
        const flight *trail = &me->archer->trail;
        while (me->game->phase == PHASE_FLYING) {
            player_frame(me, 1.0 / 60);
            ta_vec2 arrow = trail->points[trail->ticks];
            float per_pixel = me->session.view.framing.per_pixel;
            assert_that(off_center(me, arrow.x) < 1 && arrow.y / per_pixel < 448,
                        "shot %d is out of sight at (%g, %g)", i, arrow.x, arrow.y);
            closest = smaller(closest, per_pixel);
        }
        assert_true(closest < 0.85f * resting);
        player_wait(me, 4);
        assert_near(me->session.view.framing.per_pixel, resting, 0.01);
        player_free(me);
    }
}

TEST(the_camera_stays_still_under_reduced_motion) {
    player *me = on_phone(RANGE, 0);
    me->session.view.calm = true;
    player_frame(me, 0);
    framing before = me->session.view.framing;
    game_shoot(me->game, (aim){450, 1000});
    for (int frame = 0; frame < 240; frame++) {
        player_frame(me, 1.0 / 60);
        assert_true(me->session.view.framing.center == before.center);
        assert_true(me->session.view.framing.per_pixel == before.per_pixel);
    }
    assert_true(me->session.view.seconds == 0);
    player_free(me);
}

TEST(a_far_target_is_magnified_on_a_phone) {
    player *me = on_phone(RANGE, 0);
    assert_int_equal(me->screen.window_count, 0);
    while (me->game->round < 5) {
        shoot_and_land(me->game, (aim){0, 0});
        wait_for_turn(me->game);
        player_frame(me, 0);
        assert_true(me->game->round < 2 || me->screen.window_count > 0);
    }
    assert_true(rect_height(me->screen.windows[0]) > 100);
    assert_non_null(strstr(me->screen.texts, "|Wind 60|"));
    player_free(me);
}

TEST(any_screen_can_be_drawn_on) {
    static const ta_vec2 sizes[] = {{1, 1}, {40, 900}, {640, 300}, {3000, 90}, {5000, 3000}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        player *me = player_start(i % GAME_COUNT, 0, 0);
        me->screen.surface.width = sizes[i].x;
        me->screen.surface.height = sizes[i].y;
        game_shoot(me->game, (aim){800, 900});
        player_wait(me, 4);
        assert_non_null(strstr(me->screen.texts, "ind"));
        player_free(me);
    }
}

TEST(no_distance_is_cut_by_the_edge_of_the_screen_or_of_a_close_up) {
    player *me = on_phone(DUEL, FRIEND);
    game_shoot(me->game, (aim){550, 620});
    player_wait(me, 4);
    assert_non_null(strstr(me->screen.texts, "|400|"));
    assert_int_equal(me->screen.cut_numbers, 0);
    player_free(me);
}

/* The hint's words are the last text of a frame. */
static void expect_hint_in_the_clear(player *me) {
    me->session.view.hint = true;
    player_frame(me, 0);
    assert_non_null(strstr(me->screen.texts, "|Drag back, then let go|"));
    rect words = rect_around(me->screen.last_text, 100, 10);
    for (int i = 0; i < me->screen.window_count; i++)
        assert_true(rect_overlap(words, me->screen.windows[i]) == 0);

    const framing *seen = &me->session.view.framing;
    const canvas *surface = &me->screen.surface;
    float ground = surface->height - (surface->width < 700 ? 92.0f : 76.0f);
    ta_vec2 at = vec(seen->center + (me->screen.last_text.x - surface->width / 2) * seen->per_pixel,
                     (ground - me->screen.last_text.y) * seen->per_pixel);
    words = rect_around(at, 100 * seen->per_pixel, 10 * seen->per_pixel);
    for (int i = 0; i < me->game->field.thing_count; i++)
        assert_true(rect_overlap(words, thing_bounds(&me->game->field.things[i].def)) == 0);
    player_free(me);
}

TEST(the_hint_covers_nothing_in_the_first_level_of_any_game) {
    for (int i = 0; i < GAME_COUNT; i++) {
        expect_hint_in_the_clear(player_start(i, 0, 0));
        expect_hint_in_the_clear(on_phone(i, 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phone_shows_the_archers_and_every_thing),
        cmocka_unit_test(the_camera_follows_the_arrow_and_comes_back),
        cmocka_unit_test(the_camera_stays_still_under_reduced_motion),
        cmocka_unit_test(a_far_target_is_magnified_on_a_phone),
        cmocka_unit_test(any_screen_can_be_drawn_on),
        cmocka_unit_test(no_distance_is_cut_by_the_edge_of_the_screen_or_of_a_close_up),
        cmocka_unit_test(the_hint_covers_nothing_in_the_first_level_of_any_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
