/* Duel: two archers take turns over a hill, each at the other's shield. A hit ends the round and
 * both move to new ground; three hits win. The wind shifts after each has shot in it. */
#include "archery/core/describe.h"
#include "archery/games/games.h"
#include "archery/games/rival.h"

#include <math.h>

enum { HITS_TO_WIN = 3, HIT_POINTS = 100, MISS_COST = 15, LEAST_POINTS = 25 };
enum { SHIELD_RADIUS = 44, MOST_WIND = 140, THINKING_TICKS = 80 };

static const struct opponent {
    level_name name;
    const char *archer_name;
    int preview_ticks;
    rival_skill skill; /* all zeros for a person */
} opponents[] = {
    {{"duel-novice", "Against the novice"}, "The novice", 130, {14, 0.3f, 2}},
    {{"duel-ranger", "Against the ranger"}, "The ranger", 95, {9, 0.5f, 1.5f}},
    {{"duel-master", "Against the master"}, "The master", 65, {6, 0.85f, 0.6f}},
    {{"duel-friend", "Against a friend"}, "Red", 80, {0, 0, 0}},
};

static level_name level(int index) { return opponents[index].name; }
static rival_skill skill_of(const game *self) { return opponents[self->level].skill; }

static void begin_turn(game *self) {
    archer *next = &self->archers[self->turn];
    if (next->computer) {
        next->planned_aim =
            rival_choose(self, next, skill_of(self), self->archers[0].stance.shield);
        game_say(self, label_format("%s takes aim.", next->name).text);
        return;
    }
    game_say(self, self->archers[1].computer ? "Your turn. "
                                             : label_format("%s's turn. ", next->name).text);
    const miss *last = &next->miss;
    if (last->missed)
        label_add(&self->message, label_format("Last shot (wind %s): %s",
                                               describe_wind(last->wind).text, last->sentence.text)
                                      .text);
    else
        label_add(&self->message, "Clear the hill and hit the far shield.");
}

static void lay_ground(game *self) {
    float apart = 50.0f * game_random(self, 16, 21);
    float hill_x = apart / 2 + 20.0f * game_random(self, -2, 2);
    float hill_height = 20.0f * game_random(self, 8, 13);
    float wind = 10.0f * game_random(self, -9, 9);
    const thing_def things[] = {
        {THING_SHIELD, {0, SHIELD_RADIUS}, .radius = SHIELD_RADIUS},
        {THING_SHIELD, {apart, SHIELD_RADIUS}, .radius = SHIELD_RADIUS},
        {THING_HILL, {hill_x, 0}, .half = {apart * 0.28f, hill_height}},
    };
    self->archers[0].stance = (stance){0, 1, 0};
    self->archers[1].stance = (stance){apart, -1, 1};
    game_lay_round(self, &(round_def){things, LENGTH_OF(things), wind,
                                      opponents[self->level].preview_ticks, ENDLESS_ARROWS});
    if (self->archers[1].computer) rival_size_up(self, &self->archers[1], skill_of(self));
    begin_turn(self);
}

static void begin(game *self) {
    bool computer = skill_of(self).learning > 0;
    self->archer_count = 2;
    self->archers[0].name = computer ? "You" : "Green";
    self->archers[1].name = opponents[self->level].archer_name;
    self->archers[1].computer = computer;
    self->archers[0].aim = self->archers[1].aim = bow_aim(50, 40);
    lay_ground(self);
}

static void shift_wind(game *self) {
    float shift = 5.0f * game_random(self, 2, 6);
    if (game_random(self, 0, 1)) shift = -shift;
    if (fabsf(self->field.wind + shift) > MOST_WIND) shift = -shift;
    field_set_wind(&self->field, self->field.wind + shift);
}

static void next_turn(game *self) {
    self->turn = 1 - self->turn;
    if (self->shots_in_round % 2 == 0) shift_wind(self);
    begin_turn(self);
}

static void next_round(game *self) {
    self->turn = 1 - self->turn;
    self->round++;
    lay_ground(self);
}

static void finish(game *self) {
    const archer *winner = &self->archers[self->turn], *loser = &self->archers[1 - self->turn];
    game_say(self,
             label_format("%s won, %d hits to %d.", winner->name, winner->hits, loser->hits).text);
    /* Against the computer, each hit taken costs a star. */
    int stars = loser->computer ? MOST_STARS - loser->hits : MOST_STARS;
    game_finish(self, winner->computer ? 0 : stars);
}

static void on_strike(game *self, const strike *touch) {
    if (!touch->goal) return;
    archer *shooter = &self->archers[self->turn];
    shooter->hits++;
    game_say(self, label_format("%s hit the shield!", shooter->name).text);
    int misses = (self->shots_in_round - 1) / 2;
    int points = HIT_POINTS - MISS_COST * misses;
    if (self->archers[1].computer && !shooter->computer)
        game_award(self, points > LEAST_POINTS ? points : LEAST_POINTS, touch->point);
}

static void on_land(game *self) {
    archer *shooter = &self->archers[self->turn];
    if (self->goals_struck > 0) {
        game_wait(self, GAME_PAUSE, shooter->hits == HITS_TO_WIN ? finish : next_round);
        return;
    }
    if (shooter->computer) {
        rival_learn(shooter, skill_of(self));
        /* Without the advice, which the player would take for their own. */
        game_say(self,
                 label_format("%s missed: %s", shooter->name, shooter->miss.account.text).text);
    }
    game_wait(self, GAME_PAUSE, next_turn);
}

/* The computer brings its bow round to the aim that it chose, where the player can watch. */
static void on_tick(game *self) {
    archer *shooter = &self->archers[self->turn];
    if (!shooter->computer) return;
    float share = smaller(1.4f * (float)(self->tick - self->phase_tick) / THINKING_TICKS, 1);
    shooter->aim = bow_aim(lerp(20, aim_degrees(shooter->planned_aim), share),
                           aim_percent(shooter->planned_aim) * share);
    if (self->tick - self->phase_tick >= THINKING_TICKS) game_shoot(self, shooter->planned_aim);
}

const rules duel_rules = {
    .id = "duel",
    .title = "Duel",
    .blurb = "Over the hill, in a shifting wind. First to three hits.",
    .level_count = LENGTH_OF(opponents),
    .level = level,
    .begin = begin,
    .strike = on_strike,
    .land = on_land,
    .tick = on_tick,
};
