/* From pointer and keys to the arrow: what is shown is what is shot, on any screen at any rate. */
#include "archery/tools/bot.h"
#include "player.h"
#include "support/random.h"

#include <math.h>

static const ta_vec2 origin = {600, 200};

static void move_to(player *me, float dx, float dy) {
    archery_move(&me->session, vec(origin.x + dx, origin.y + dy), me->now);
}

/* One quick pull, held until it has settled. */
static void pull_back(player *me, float dx, float dy, bool finger) {
    archery_press(&me->session, origin, me->now, finger);
    player_frame(me, 1.0 / 60);
    move_to(me, dx, dy);
    player_wait(me, 0.3);
}

static double frame_length(random_source *random, int style) {
    static const double rates[] = {30, 60, 144};
    if (style < 3) return 1 / rates[style];
    return random_chance(random, 0.02) ? 0.9 : random_float(random, 0.001, 0.04);
}

static void expect_same_path(const flight *shown, const flight *flown) {
    assert_true(shown->launch_tick == flown->launch_tick && shown->ticks <= flown->ticks);
    for (int i = 0; i <= shown->ticks; i++)
        assert_true(same_vec(shown->points[i], flown->points[i]));
    assert_true(shown->event_count <= flown->event_count);
    for (int i = 0; i < shown->event_count; i++) {
        ta_event flew = flown->events[i];
        flew.shot = (ta_shot_id){0}; /* a preview has no handle */
        if (same_event(&shown->events[i], &flew)) continue;
        print_event("shown", &shown->events[i]);
        print_event("flown", &flew);
        fail();
    }
}

/* Drags at random and checks each arrow, then repeats the inputs with no frames or screen. */
static void play_at_random(int game_index, int level, int style) {
    random_source random = random_seeded(1000 * game_index + 10 * level + style);
    player *me = player_start(game_index, level, 5);
    me->screen.surface.width = random_float(&random, 300, 2000);
    bot_record record = {0};
    while (record.count < 3 && me->game->phase != PHASE_OVER) {
        player_frame(me, frame_length(&random, style));
        if (!game_takes_input(me->game) || !random_chance(&random, 0.2)) continue;
        archer *shooter = &me->game->archers[me->game->turn];
        archery_press(&me->session, origin, me->now, false);
        move_to(me, random_float(&random, 30, 160) * (float)-shooter->stance.facing,
                random_float(&random, 10, 160));
        player_frame(me, frame_length(&random, style));
        flight shown = me->session.preview;
        record.inputs[record.count++] = (shot_input){me->game->tick, shooter->aim};

        move_to(me, -25, 99); /* never shown */
        archery_release(&me->session);
        while (me->game->phase == PHASE_FLYING) player_frame(me, frame_length(&random, style));
        expect_same_path(&shown, &shooter->trail);
    }

    game again = {0};
    game_start(&again, archery_games[game_index], level, 5);
    bot_repeat(&again, &record, record.count, me->game->tick);
    assert_int_equal(again.score, me->game->score);
    assert_int_equal(ta_world_hash(again.field.world), ta_world_hash(me->game->field.world));
    game_free(&again);
    player_free(me);
}

TEST(the_arrow_is_the_preview_last_shown_at_any_frame_rate) {
    for (int i = 0; i < GAME_COUNT; i++)
        for (int level = 0; level < archery_games[i]->level_count; level++)
            for (int style = 0; style < 4; style++)
                if (i != TRICKS || level % 4 == style) play_at_random(i, level, style);
}

TEST(a_pull_sets_angle_by_its_direction_and_power_by_its_length) {
    player *me = player_start(RANGE, 0, 0);
    pull_back(me, -90, 90, false);
    assert_int_equal(me->archer->aim.angle, 450);
    assert_near(me->archer->aim.power, 1000 * (hypot(90, 90) - 18) / (0.4 * 548), 0.5);
    pull_back(me, -500, 0, false);
    assert_true(same_aim(me->archer->aim, (aim){0, 1000}));
    pull_back(me, 90, -80, false);
    assert_true(bow_allows(me->archer->aim));
    player_free(me);
}

/* The change of power when the pointer goes 20 px farther, a pixel at a time. */
static int power_gained(double pixels_a_second, bool finger) {
    player *me = player_start(RANGE, 0, 0);
    pull_back(me, -100, 0, finger);
    int before = me->archer->aim.power;
    for (int step = 1; step <= 20; step++) {
        player_frame(me, 1 / pixels_a_second);
        move_to(me, (float)(-100 - step), 0);
    }
    player_wait(me, 0.2);
    int gained = me->archer->aim.power - before;
    player_free(me);
    return gained;
}

TEST(a_slow_drag_adjusts_finely) {
    for (int finger = 0; finger < 2; finger++) {
        int slow = power_gained(20, finger), quick = power_gained(1000, finger);
        assert_in_range(slow, 5, 20); /* at most a step for each pixel */
        assert_true(quick > 3 * slow);
    }
}

TEST(lifting_a_finger_does_not_shift_the_aim) {
    player *me = player_start(RANGE, 0, 0);
    pull_back(me, -90, 60, true);
    aim held = me->archer->aim;
    for (int roll = 1; roll <= 3; roll++) {
        move_to(me, (float)(-90 + 2 * roll), (float)(60 + roll));
        player_frame(me, 1.0 / 60);
    }
    archery_release(&me->session);
    assert_int_equal(me->game->shots, 1);
    assert_true(same_aim(me->archer->last_aim, held));
    player_free(me);
}

TEST(a_drag_can_be_cancelled) {
    player *me = player_start(RANGE, 0, 0);
    aim before = me->archer->aim;
    pull_back(me, -90, 60, false);
    move_to(me, -5, 5);
    player_frame(me, 0.01);
    archery_release(&me->session);
    assert_true(same_aim(me->archer->aim, before));

    pull_back(me, -90, 60, false);
    archery_cancel(&me->session);
    archery_release(&me->session);
    assert_true(same_aim(me->archer->aim, before));

    archery_press(&me->session, origin, me->now, true); /* a tap */
    archery_release(&me->session);
    player_wait(me, 0.1);
    assert_int_equal(me->game->shots, 0);
    player_free(me);
}

TEST(a_pull_catches_at_the_last_aim) {
    player *me = player_start(RANGE, 0, 0);
    pull_back(me, -60, 60, false);
    archery_release(&me->session);
    player_wait(me, 3);
    pull_back(me, -81, 80, false);
    assert_int_equal(me->archer->aim.angle, 450);
    assert_true(me->archer->aim.power > me->archer->last_aim.power + 100);
    player_free(me);
}

TEST(a_key_shoots_only_what_has_been_shown) {
    player *me = player_start(RANGE, 0, 0);
    archery_set_aim(&me->session, 41.26f, 250);
    archery_shoot(&me->session);
    assert_int_equal(me->game->shots, 0);
    player_frame(me, 1.0 / 60);
    int64_t shown_at = me->session.preview.launch_tick;
    player_frame(me, 1.0 / 60);
    assert_true(same_aim(me->archer->last_aim, (aim){413, 1000}));
    assert_int_equal(me->archer->trail.launch_tick, shown_at);

    archery_shoot(&me->session); /* during the flight: not kept for later */
    player_wait(me, 4);
    assert_int_equal(me->game->shots, 1);
    archery_set_aim(&me->session, NAN, -INFINITY);
    assert_true(same_aim(me->archer->aim, (aim){0, 0}));
    player_free(me);
}

TEST(nothing_happens_while_paused) {
    player *me = player_start(BALLOONS, 0, 0);
    player_wait(me, 0.5);
    archery_pause(&me->session, true);
    int64_t tick = me->game->tick;
    pull_back(me, -90, 60, false);
    archery_release(&me->session);
    archery_shoot(&me->session);
    player_wait(me, 1);
    assert_true(me->game->tick == tick && me->game->shots == 0);
    archery_pause(&me->session, false);
    player_wait(me, 0.5);
    assert_true(me->game->tick > tick && me->game->shots == 0);
    player_free(me);
}

TEST(the_player_cannot_touch_the_computers_bow) {
    player *me = player_start(DUEL, NOVICE, 0);
    archery_shoot(&me->session);
    while (me->game->turn == 0) player_frame(me, 0.05);
    aim before = me->game->archers[1].aim;
    archery_set_aim(&me->session, 80, 80);
    assert_true(same_aim(me->game->archers[1].aim, before));
    archery_shoot(&me->session);
    pull_back(me, 90, 60, false);
    archery_release(&me->session);
    assert_int_equal(me->game->shots, 1);
    player_free(me);
}

TEST(a_retry_is_instant_and_keeps_the_aim) {
    player *me = player_start(TRICKS, 0, 0);
    game_shoot(me->game, (aim){612, 345});
    player_wait(me, 0.2);
    archery_start(&me->session, TRICKS, 0, 0);
    assert_true(game_takes_input(me->game));
    assert_true(same_aim(me->archer->aim, (aim){612, 345}));
    player_free(me);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arrow_is_the_preview_last_shown_at_any_frame_rate),
        cmocka_unit_test(a_pull_sets_angle_by_its_direction_and_power_by_its_length),
        cmocka_unit_test(a_slow_drag_adjusts_finely),
        cmocka_unit_test(lifting_a_finger_does_not_shift_the_aim),
        cmocka_unit_test(a_drag_can_be_cancelled),
        cmocka_unit_test(a_pull_catches_at_the_last_aim),
        cmocka_unit_test(a_key_shoots_only_what_has_been_shown),
        cmocka_unit_test(nothing_happens_while_paused),
        cmocka_unit_test(the_player_cannot_touch_the_computers_bow),
        cmocka_unit_test(a_retry_is_instant_and_keeps_the_aim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
