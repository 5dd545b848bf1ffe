/* Every level can be won with three stars, by inputs that a person could find and make. */
#include "archery/games/trick_levels.h"
#include "archery/tools/bot.h"
#include "player.h"

#include <string.h>

static void win(const rules *kind, int level) {
    const char *id = kind->level(level).id;
    game play = {0};
    bot_record record;
    game_start(&play, kind, level, 7);
    assert_that(bot_play(&play, &record), "%s: round %d has no perfect arrow", id, play.round + 1);
    assert_that(play.stars == 3, "%s: %d stars", id, play.stars);
    game_free(&play);

    /* Three presses of a nudge button, and about a person's error in timing a release. */
    for (int i = 0; i < record.count; i++) {
        leeway room = bot_leeway(kind, level, 7, &record, i);
        assert_that(room.degrees >= 1.5f && room.percent >= 1.5f && room.seconds >= 0.25f,
                    "%s: arrow %d has only %.1f degrees, %.1f%% and %.2f s of leeway", id, i + 1,
                    room.degrees, room.percent, room.seconds);
    }
}

TEST(every_level_is_won_with_three_stars_and_room_for_error) {
    for (int i = 0; i < GAME_COUNT; i++)
        for (int level = 0; level < archery_games[i]->level_count; level++)
            win(archery_games[i], level);
}

TEST(level_ids_are_unique) {
    const char *ids[64];
    int count = 0;
    for (int i = 0; i < GAME_COUNT; i++)
        for (int level = 0; level < archery_games[i]->level_count; level++)
            ids[count++] = archery_games[i]->level(level).id;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) assert_string_not_equal(ids[i], ids[j]);
}

TEST(each_trick_level_has_one_target_and_two_stars) {
    assert_true(trick_rules.level_count >= 15);
    game play = {0};
    for (int level = 0; level < trick_rules.level_count; level++) {
        game_start(&play, &trick_rules, level, 0);
        assert_int_equal(field_count(&play.field, THING_DISC), 1);
        assert_int_equal(field_count(&play.field, THING_STAR), 2);
    }
    game_free(&play);
}

TEST(the_first_shot_is_windless_with_the_whole_preview) {
    player *me = player_start(0, 0, 0);
    const flight *preview = &me->session.preview;
    assert_true(me->game->field.wind == 0);
    assert_int_equal(preview->events[preview->event_count - 1].state, TA_STUCK);
    player_free(me);
}

TEST(later_levels_show_less_of_the_preview) {
    player *me = player_start(TRICKS, TRICK_LEVEL_COUNT - 2, 0);
    archery_set_aim(&me->session, 70, 60);
    player_frame(me, 0);
    assert_int_equal(me->session.preview.ticks, trick_levels[TRICK_LEVEL_COUNT - 2].preview_ticks);
    assert_int_equal(me->session.preview.event_count, 0);
    player_free(me);
}

TEST(a_level_that_does_not_exist_is_refused) {
    player *me = player_start(BALLOONS, 0, 0);
    assert_false(archery_start(&me->session, GAME_COUNT, 0, 0));
    assert_false(archery_start(&me->session, -1, 0, 0));
    assert_false(archery_start(&me->session, TRICKS, TRICK_LEVEL_COUNT, 0));
    assert_ptr_equal(me->game->rules, &balloon_rules);
    player_free(me);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_won_with_three_stars_and_room_for_error),
        cmocka_unit_test(level_ids_are_unique),
        cmocka_unit_test(each_trick_level_has_one_target_and_two_stars),
        cmocka_unit_test(the_first_shot_is_windless_with_the_whole_preview),
        cmocka_unit_test(later_levels_show_less_of_the_preview),
        cmocka_unit_test(a_level_that_does_not_exist_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
