/* Trick shots: one target to a level, and as many arrows as it takes. The hit earns a star, and so
 * does each of the two stars that the same arrow collects on its way. */
#include "archery/games/games.h"
#include "archery/games/trick_levels.h"

enum { STAR_POINTS = 100, FIRST_ARROW_POINTS = 100, RETRY_COST = 10 };

static level_name level(int index) { return trick_levels[index].name; }

static void begin(game *self) {
    const trick_level *chosen = &trick_levels[self->level];
    game_lay_round(self, &(round_def){chosen->things, chosen->thing_count, chosen->wind,
                                      chosen->preview_ticks, ENDLESS_ARROWS});
    game_say(self, chosen->advice);
}

static void on_strike(game *self, const strike *touch) {
    if (!touch->goal) return;
    int promptness = FIRST_ARROW_POINTS - RETRY_COST * (self->shots - 1);
    game_award(self, STAR_POINTS * (1 + self->stars_struck) + (promptness > 0 ? promptness : 0),
               touch->point);
}

static void finish(game *self) { game_finish(self, 1 + self->stars_struck); }

static void on_land(game *self) {
    static const char *const verdicts[MOST_STARS] = {
        "A hit! Now try to collect both stars on the way.", "A hit, with one star still out there.",
        "A hit, with both stars. Perfect!"};
    if (self->goals_struck == 0) {
        field_restock(&self->field);
        return;
    }
    game_say(self, verdicts[self->stars_struck]);
    game_wait(self, TICK_HZ * 2 / 3, finish);
}

const rules trick_rules = {
    .id = "tricks",
    .title = "Trick shots",
    .blurb = "Hit the target, and collect both stars with the same arrow.",
    .level_count = TRICK_LEVEL_COUNT,
    .level = level,
    .begin = begin,
    .strike = on_strike,
    .land = on_land,
};
