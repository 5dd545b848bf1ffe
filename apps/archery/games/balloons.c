/* Balloons: waves of drifting balloons, and arrows that go through them. An arrow's first balloon
 * scores 10, its second 20, and so on. Each wave lines up now and then, for those who wait. */
#include "archery/games/games.h"

enum { ARROWS = 4, POP_POINTS = 10, SAVED_ARROW_POINTS = 20 };
static const int star_scores[MOST_STARS] = {200, 450, 700};

/* At (x, y), it swings by (dx, dy) in so many seconds, from so many degrees round. */
#define BALLOON(x, y, dx, dy, seconds, start)                                     \
    {                                                                             \
        THING_BALLOON, {x, y}, .radius = 27, .sway = { {dx, dy}, seconds, start } \
    }

static const thing_def bunch[] = {
    BALLOON(300, 235, 0, 22, 4, 0),
    BALLOON(430, 250, 0, 22, 4, 120),
    BALLOON(560, 215, 0, 22, 4, 240),
};
static const thing_def seesaw[] = {
    BALLOON(260, 250, 0, 70, 6, 0),
    BALLOON(400, 295, 0, 70, 6, 180),
    BALLOON(540, 280, 0, 70, 6, 0),
    BALLOON(680, 200, 0, 70, 6, 180),
};
static const thing_def tower[] = {
    BALLOON(455, 440, 55, 0, 6, 90), BALLOON(520, 355, 55, 0, 6, 270),
    BALLOON(565, 270, 55, 0, 6, 90), BALLOON(600, 185, 55, 0, 6, 270),
    BALLOON(630, 100, 55, 0, 6, 90),
};
static const thing_def wheels[] = {
    BALLOON(330, 265, 62, 62, 8, 290), BALLOON(330, 265, 62, 62, 8, 110),
    BALLOON(630, 260, 62, 62, 8, 250), BALLOON(630, 260, 62, 62, 8, 70),
    BALLOON(480, 290, 0, 15, 4, 0),
};
static const thing_def rainbow[] = {
    BALLOON(170, 265, 0, 50, 6, 0),   BALLOON(275, 350, 0, 50, 3, 180),
    BALLOON(385, 390, 0, 50, 6, 180), BALLOON(495, 380, 0, 50, 6, 0),
    BALLOON(600, 315, 0, 50, 3, 0),   BALLOON(690, 215, 0, 50, 6, 180),
};

static const struct wave {
    round_def round;
    const char *advice;
} waves[] = {
    {{bunch, LENGTH_OF(bunch), 0, WHOLE_FLIGHT, ARROWS},
     "Arrows go through balloons, and each one more is worth more."},
    {{seesaw, LENGTH_OF(seesaw), 50, WHOLE_FLIGHT, ARROWS},
     "Dashed rings show where balloons will be when the arrow gets there."},
    {{tower, LENGTH_OF(tower), -110, WHOLE_FLIGHT, ARROWS}, "Go up high and drop through them."},
    {{wheels, LENGTH_OF(wheels), 80, 95, ARROWS}, "Fewer dots. Wait for the wheels to line up."},
    {{rainbow, LENGTH_OF(rainbow), -60, 110, ARROWS}, "One arrow can take all six."},
};

static level_name level(int index) {
    (void)index;
    return (level_name){"balloons", "Balloons"};
}

static void lay_wave(game *self) {
    self->round_count = LENGTH_OF(waves);
    game_lay_round(self, &waves[self->round].round);
    game_say(self, waves[self->round].advice);
}

static void next_wave(game *self) {
    if (self->round == LENGTH_OF(waves) - 1) {
        game_finish_by_score(self, star_scores);
        return;
    }
    self->round++;
    lay_wave(self);
}

static void on_strike(game *self, const strike *touch) {
    if (touch->goal) game_award(self, POP_POINTS * self->goals_struck, touch->center);
}

static void tell_pops(game *self) {
    int pops = self->goals_struck, points = POP_POINTS * pops * (pops + 1) / 2;
    if (pops == 1)
        game_say(self, label_format("One balloon: %d points.", points).text);
    else
        game_say(self, label_format("%d with one arrow! %d points.", pops, points).text);
}

static void on_land(game *self) {
    if (self->goals_struck > 0) tell_pops(self);
    bool cleared = field_count(&self->field, THING_BALLOON) == 0;
    if (cleared && self->arrows > 0) {
        int bonus = self->arrows * SAVED_ARROW_POINTS;
        label_add(&self->message, label_format(" All clear, and %d for arrows saved.", bonus).text);
        game_award(self, bonus, vec(0, 2 * BOW_HEIGHT));
    }
    if (cleared || self->arrows == 0) game_wait(self, game_reading_time(self), next_wave);
}

const rules balloon_rules = {
    .id = "balloons",
    .title = "Balloons",
    .blurb = "Pop several with one arrow.",
    .level_count = 1,
    .level = level,
    .begin = lay_wave,
    .strike = on_strike,
    .land = on_land,
};
