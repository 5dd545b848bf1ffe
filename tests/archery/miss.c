/* Every miss is explained, the numbers are true, and the advice works. */
#include "player.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The range's second round: the board is at (600, 80), in a headwind of 90. */
static void start_in_wind(game *play) {
    game_start(play, &range_rules, 0, 0);
    for (int i = 0; i < 3; i++) shoot_and_land(play, (aim){0, 0});
    wait_for_turn(play);
}

static void expect_start(const char *sentence, const char *start) {
    assert_that(strncmp(sentence, start, strlen(start)) == 0, "\"%s\" does not start \"%s\"",
                sentence, start);
}

TEST(a_short_arrow_is_measured_along_the_ground) {
    game play = {0};
    start_in_wind(&play);
    aim drawn = {400, 400};
    shoot_and_land(&play, drawn);

    double ticks = 0, landing = plain_reach(plain_launch(drawn, -90), 0, &ticks);
    plain_arrow calm = plain_launch(drawn, 0);
    for (int i = 0; i < (int)ticks; i++) plain_tick(&calm);
    double calm_x = calm.x + (ticks - floor(ticks)) * calm.vx / 120;
    char expected[80];
    snprintf(expected, sizeof expected, "%.0f short. The wind took %.0f. Draw ", 600 - landing,
             calm_x - landing);
    expect_start(play.message.text, expected);
    assert_non_null(strstr(play.message.text, "% more."));
    game_free(&play);
}

TEST(a_high_arrow_is_measured_above_the_centre) {
    game play = {0};
    game_start(&play, &range_rules, 0, 0);
    aim drawn = {250, 950};
    shoot_and_land(&play, drawn);
    plain_arrow arrow = plain_launch(drawn, 0);
    while (arrow.x < 400) plain_tick(&arrow);
    char expected[80];
    snprintf(expected, sizeof expected, "%.0f high. Aim ",
             arrow.y - (arrow.x - 400) * arrow.vy / arrow.vx - 80);
    expect_start(play.message.text, expected);
    assert_non_null(strstr(play.message.text, "° lower."));
    game_free(&play);
}

TEST(an_arrow_that_lands_under_a_balloon_is_low) {
    game play = {0};
    game_start(&play, &balloon_rules, 0, 0);
    shoot_and_land(&play, (aim){400, 150});
    assert_non_null(strstr(play.message.text, " low. "));
    game_free(&play);
}

TEST(the_advice_for_a_high_lob_is_less_power) {
    game play = {0};
    game_start(&play, &range_rules, 0, 0);
    shoot_and_land(&play, (aim){551, 845});
    assert_non_null(strstr(play.message.text, "% less."));
    game_free(&play);
}

TEST(what_blocked_an_arrow_is_named) {
    game play = {0};
    game_start(&play, &trick_rules, trick_level_named("over-the-wall"), 0);
    shoot_and_land(&play, (aim){150, 600});
    /* The wall's face is at 320, and the target at 620. */
    expect_start(play.message.text, "The wall stopped it 300 from the target. ");
    game_free(&play);
}

TEST(a_ricochet_is_told_by_its_closest_approach) {
    game play = {0};
    game_start(&play, &trick_rules, trick_level_named("bank-shot"), 0);
    shoot_and_land(&play, (aim){440, 560});
    const flight *trail = &play.archers[0].trail;
    float closest = INFINITY;
    for (int i = 0; i <= trail->ticks; i++)
        closest = smaller(closest, ta_length(vec_sub(trail->points[i], vec(560, 34))));
    const char *start = "It bounced, and missed by ";
    expect_start(play.message.text, start);
    assert_near(strtod(play.message.text + strlen(start), NULL), closest - 34, 1);
    game_free(&play);
}

/* Reads the advice as a player would. */
static bool follow_advice(const char *sentence, aim *drawn) {
    const char *draw = strstr(sentence, "raw "), *turn = strstr(sentence, "Aim ");
    if (draw)
        drawn->power += (int)lround(strtod(draw + 4, NULL) * (strstr(draw, "% more") ? 10 : -10));
    if (turn)
        drawn->angle += (int)lround(strtod(turn + 4, NULL) * (strstr(turn, "higher") ? 10 : -10));
    return draw || turn;
}

static void start_for_turn(game *play, const rules *kind, int level, int turn) {
    game_start(play, kind, level, 11);
    if (turn == 0) return;
    shoot_and_land(play, (aim){0, 0});
    wait_for_turn(play);
}

TEST(every_miss_has_a_sentence_and_its_advice_hits) {
    game play = {0};
    random_source random = random_seeded(6);
    int misses = 0, advised = 0;
    for (int trial = 0; trial < 400; trial++) {
        const rules *kind = archery_games[trial % GAME_COUNT];
        int level = kind == &duel_rules ? FRIEND : random_int(&random, 0, kind->level_count - 1);
        int turn = kind == &duel_rules ? random_int(&random, 0, 1) : 0;
        aim drawn = {random_int(&random, 100, 800), random_int(&random, 100, 900)};
        start_for_turn(&play, kind, level, turn);
        shoot_and_land(&play, drawn);
        assert_int_equal(play.archers[turn].miss.missed, play.goals_struck == 0);
        if (play.goals_struck > 0) continue;

        label sentence = play.message;
        assert_string_equal(sentence.text, play.archers[turn].miss.sentence.text);
        assert_int_equal(sentence.text[sentence.length - 1], '.');
        misses++;
        if (!follow_advice(sentence.text, &drawn)) continue;
        advised++;
        start_for_turn(&play, kind, level, turn);
        shoot_and_land(&play, drawn);
        assert_that(play.goals_struck > 0, "trial %d: \"%s\" missed", trial, sentence.text);
    }
    assert_that(advised > misses * 9 / 10, "advice for %d of %d misses", advised, misses);
    game_free(&play);
}

TEST(an_arrow_at_the_foot_of_the_board_is_low_as_well_as_short) {
    game play = {0};
    game_start(&play, &range_rules, 0, 0);
    shoot_and_land(&play, (aim){350, 220});
    assert_string_equal(play.message.text, "8 short and 80 low. Draw 10% more.");
    game_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_arrow_is_measured_along_the_ground),
        cmocka_unit_test(a_high_arrow_is_measured_above_the_centre),
        cmocka_unit_test(an_arrow_that_lands_under_a_balloon_is_low),
        cmocka_unit_test(the_advice_for_a_high_lob_is_less_power),
        cmocka_unit_test(what_blocked_an_arrow_is_named),
        cmocka_unit_test(a_ricochet_is_told_by_its_closest_approach),
        cmocka_unit_test(every_miss_has_a_sentence_and_its_advice_hits),
        cmocka_unit_test(an_arrow_at_the_foot_of_the_board_is_low_as_well_as_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
