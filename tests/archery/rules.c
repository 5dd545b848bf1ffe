/* The rules of the four games. */
#include "archery/core/describe.h"
#include "player.h"

#include <math.h>
#include <string.h>

/* Where a plain arrow crosses the first board's line, as a distance up it from the centre. The
 * board is centred on (400, 80) and leans at 72 degrees. */
static double plain_mark(aim drawn) {
    double across = cos(72 * acos(-1) / 180), up = sin(72 * acos(-1) / 180);
    plain_arrow arrow = plain_launch(drawn, 0), before;
    double gap = 1, gap_before;
    do {
        before = arrow;
        gap_before = gap;
        plain_tick(&arrow);
        gap = (400 - arrow.x) * up + (arrow.y - 80) * across;
    } while (gap > 0);
    double share = gap_before / (gap_before - gap);
    return (before.x + (arrow.x - before.x) * share - 400) * across +
           (before.y + (arrow.y - before.y) * share - 80) * up;
}

TEST(the_range_scores_the_ring_that_holds_the_mark) {
    game play = {0};
    int seen[11] = {0};
    for (aim drawn = {250, 200}; drawn.power < 700; drawn.power += 7) {
        game_start(&play, &range_rules, 0, 0);
        shoot_and_land(&play, drawn);
        double mark = plain_mark(drawn);
        if (fabs(mark) > 55) {
            assert_int_equal(play.score, 0);
            continue;
        }
        int points = 10 - 2 * (int)(fabs(mark) / 11);
        seen[points]++;
        assert_int_equal(play.score, points == 10 ? 30 : points);

        for (int i = 0; i < 100; i++) game_tick(&play);
        ta_shot_info stuck;
        assert_ok(ta_get_shot(play.field.world, play.field.stuck[0].shot, &stuck));
        assert_vec_near(stuck.position, 400 + mark * 0.309017, 80 + mark * 0.951057, 0.01);
    }
    for (int points = 2; points <= 10; points += 2) assert_true(seen[points] > 0);
    game_free(&play);
}

TEST(the_range_moves_back_and_ends_with_the_apple) {
    game play = {0};
    game_start(&play, &range_rules, 0, 0);
    float distance = 0;
    for (int round = 0; round < 6; round++) {
        const thing_def *goal = &play.field.things[0].def;
        assert_int_equal(goal->kind, round < 5 ? THING_BOARD : THING_APPLE);
        assert_true(round == 5 || goal->at.x > distance);
        distance = goal->at.x;
        for (int arrow = 0; arrow < 3; arrow++) shoot_and_land(&play, (aim){0, 0});
        assert_false(game_shoot(&play, (aim){0, 0}));
        wait_for_turn(&play);
    }
    assert_int_equal(play.phase, PHASE_OVER);
    assert_int_equal(play.stars, 0);
    game_free(&play);
}

TEST(each_balloon_on_one_arrow_is_worth_more) {
    game play = {0};
    game_start(&play, &balloon_rules, 0, 0);
    shoot_and_land(&play, (aim){440, 540});
    assert_int_equal(field_count(&play.field, THING_BALLOON), 0);
    assert_int_equal(play.score, 10 + 20 + 30 + 3 * 20);

    game_start(&play, &balloon_rules, 0, 0);
    shoot_and_land(&play, (aim){360, 1000});
    assert_int_equal(field_count(&play.field, THING_BALLOON), 2);
    assert_int_equal(play.score, 10);
    game_free(&play);
}

TEST(trick_stars_count_only_on_the_arrow_that_hits) {
    game play = {0};
    game_start(&play, &trick_rules, trick_level_named("over-the-wall"), 0);
    shoot_and_land(&play, (aim){500, 600});
    assert_int_equal(play.stars_struck, 1);
    assert_true(game_takes_input(&play));
    assert_int_equal(field_count(&play.field, THING_STAR), 2);

    shoot_and_land(&play, (aim){700, 650});
    wait_for_turn(&play);
    assert_int_equal(play.phase, PHASE_OVER);
    assert_int_equal(play.stars, 1);
    assert_int_equal(play.score, 100 + 90);
    game_free(&play);
}

TEST(an_arrow_sticks_at_its_angle_and_rides_its_target) {
    game play = {0};
    game_start(&play, &trick_rules, trick_level_named("lead-it"), 0);
    while (play.tick < 150) game_tick(&play);
    aim drawn = {340, 880};
    shoot_and_land(&play, drawn);
    assert_int_equal(play.goals_struck, 1);

    plain_arrow plain = plain_launch(drawn, 60);
    for (int i = 0; i < play.archers[0].trail.ticks; i++) plain_tick(&plain);
    double speed = hypot(plain.vx, plain.vy);
    const stuck_arrow *stuck = &play.field.stuck[0];
    assert_vec_near(stuck->heading, plain.vx / speed, plain.vy / speed, 1e-4);

    float lowest = INFINITY, highest = -INFINITY;
    for (int i = 0; i < 6 * TICK_HZ; i++) {
        game_tick(&play);
        ta_shot_info arrow;
        assert_ok(ta_get_shot(play.field.world, stuck->shot, &arrow));
        ta_vec2 center = field_place(&play.field, stuck->thing, play.tick, 0);
        assert_near(ta_length(vec_sub(arrow.position, center)), 34, 0.01);
        lowest = smaller(lowest, arrow.position.y);
        highest = larger(highest, arrow.position.y);
    }
    assert_near(highest - lowest, 300, 2);
    game_free(&play);
}

TEST(old_arrows_are_pulled_out) {
    game play = {0};
    game_start(&play, &trick_rules, 0, 0);
    for (int i = 0; i < 3 * FIELD_MOST_STUCK; i++) shoot_and_land(&play, (aim){0, i});
    assert_int_equal(ta_shot_count(play.field.world), FIELD_MOST_STUCK);
    game_free(&play);
}

TEST(an_arrow_that_keeps_bouncing_is_given_up) {
    game play = {0};
    game_start(&play, &trick_rules, 0, 0);
    const thing_def things[] = {{THING_BUMPER, {0, 10}, .half = {100, 0}, .radius = 10},
                                {THING_DISC, {500, 40}, .radius = 40}};
    game_lay_round(&play, &(round_def){things, 2, 0, WHOLE_FLIGHT, ENDLESS_ARROWS});
    shoot_and_land(&play, (aim){900, 0});
    assert_int_equal(play.tick, WHOLE_FLIGHT);
    assert_int_equal(ta_shot_count(play.field.world), 0);
    assert_true(game_takes_input(&play));
    game_free(&play);
}

TEST(the_duels_wind_changes_only_between_turns) {
    game play = {0};
    game_start(&play, &duel_rules, NOVICE, 3);
    int changes = 0;
    while (play.phase != PHASE_OVER) {
        if (game_takes_input(&play) && play.tick % 50 == 0) game_shoot(&play, (aim){100, 0});
        phase before = play.phase;
        float wind = play.field.wind;
        game_tick(&play);
        assert_ok(play.field.status);
        assert_true(play.field.wind == wind || before == PHASE_WAITING);
        changes += play.field.wind != wind;
    }
    assert_true(changes > 3);
    assert_int_equal(play.stars, 0);
    assert_string_equal(play.message.text, "The novice won, 3 hits to 0.");
    game_free(&play);
}

/* How many arrows the computer takes for each hit, against a player who never hits back. */
static double arrows_per_hit(int level) {
    enum { DUELS = 12 };
    game play = {0};
    int arrows = 0;
    for (uint32_t seed = 0; seed < DUELS; seed++) {
        game_start(&play, &duel_rules, level, seed);
        for (; play.phase != PHASE_OVER; wait_for_turn(&play), arrows++) {
            assert_that(play.shots_in_round < 40, "seed %u: the computer never hits", seed);
            shoot_and_land(&play, (aim){-450, 0});
        }
    }
    game_free(&play);
    return arrows / (3.0 * DUELS);
}

TEST(the_computer_learns_from_its_misses_at_three_strengths) {
    double novice = arrows_per_hit(NOVICE), ranger = arrows_per_hit(RANGER);
    double master = arrows_per_hit(MASTER);
    assert_that(novice > ranger + 1 && ranger > master + 0.5 && master > 1.5 && novice < 8,
                "arrows for each hit: %.2f, %.2f, %.2f", novice, ranger, master);
}

TEST(friends_take_turns_and_face_each_other) {
    game play = {0};
    game_start(&play, &duel_rules, FRIEND, 1);
    shoot_and_land(&play, (aim){450, 100});
    wait_for_turn(&play);
    assert_int_equal(play.turn, 1);
    shoot_and_land(&play, (aim){450, 100});
    const flight *trail = &play.archers[1].trail;
    assert_true(trail->points[trail->ticks].x < play.archers[1].stance.x - 100);
    wait_for_turn(&play);
    assert_non_null(strstr(play.message.text, "Green's turn. Last shot (wind "));
    game_free(&play);
}

TEST(the_computers_miss_gives_the_player_no_advice) {
    game play = {0};
    game_start(&play, &duel_rules, NOVICE, 1);
    assert_string_equal(describe_tally(&play).text, "You 0 – 0 Red");
    shoot_and_land(&play, (aim){450, 100});
    while (play.turn == 0 || play.phase != PHASE_WAITING) game_tick(&play);
    assert_non_null(strstr(play.message.text, "The novice missed: "));
    assert_null(strpbrk(play.message.text, "%°"));
    game_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_range_scores_the_ring_that_holds_the_mark),
        cmocka_unit_test(the_range_moves_back_and_ends_with_the_apple),
        cmocka_unit_test(each_balloon_on_one_arrow_is_worth_more),
        cmocka_unit_test(trick_stars_count_only_on_the_arrow_that_hits),
        cmocka_unit_test(an_arrow_sticks_at_its_angle_and_rides_its_target),
        cmocka_unit_test(old_arrows_are_pulled_out),
        cmocka_unit_test(an_arrow_that_keeps_bouncing_is_given_up),
        cmocka_unit_test(the_duels_wind_changes_only_between_turns),
        cmocka_unit_test(the_computer_learns_from_its_misses_at_three_strengths),
        cmocka_unit_test(friends_take_turns_and_face_each_other),
        cmocka_unit_test(the_computers_miss_gives_the_player_no_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
