/* Range: three arrows at a ringed target, which moves back each round, and last an apple on a post.
 * The rings score 10, 8, 6, 4 and 2. A 10 ends the round, and each arrow saved counts as another.
 */
#include "archery/games/games.h"

enum { ARROWS = 3, GOLD = 10, APPLE_POINTS = 20, POST_HEIGHT = 96, APPLE_RADIUS = 14 };
static const float board_radius = 55, board_height = 80, board_lean = 72;
static const int star_scores[MOST_STARS] = {50, 100, 150};

static const struct range_round {
    float distance, wind;
    int preview_ticks;
    const char *advice;
} rounds[] = {
    {400, 0, WHOLE_FLIGHT, "Drag back from anywhere, then let go. The arrow follows the dots."},
    {600, -90, WHOLE_FLIGHT, "A headwind. The dots allow for it."},
    {800, 120, 100, "A tailwind, and the dots now stop short. Picture the rest."},
    {1000, -140, 85, "Into the wind. A miss will tell you what to change."},
    {1200, 70, 70, "The longest shot."},
    {900, -60, 70, "Last, the apple."},
};

static level_name level(int index) {
    (void)index;
    return (level_name){"range", "Range"};
}

static bool is_apple_round(const game *self) { return self->round == LENGTH_OF(rounds) - 1; }

static void lay_round(game *self) {
    const struct range_round *round = &rounds[self->round];
    float x = round->distance;
    const thing_def board[] = {
        {THING_BOARD, {x, board_height}, .half = ta_polar(board_radius, board_lean)}};
    const thing_def apple[] = {
        {THING_APPLE, {x, POST_HEIGHT + APPLE_RADIUS}, .radius = APPLE_RADIUS},
        {THING_POST, {x, POST_HEIGHT / 2.0f}, .half = {6, POST_HEIGHT / 2.0f}}};
    bool last = is_apple_round(self);
    self->round_count = LENGTH_OF(rounds);
    game_lay_round(self, &(round_def){last ? apple : board, last ? 2 : 1, round->wind,
                                      round->preview_ticks, ARROWS});
    game_say(self, round->advice);
}

static void next_round(game *self) {
    if (is_apple_round(self)) {
        game_finish_by_score(self, star_scores);
        return;
    }
    self->round++;
    lay_round(self);
}

static void win_round(game *self, const strike *touch, int points, const char *cheer) {
    int bonus = self->arrows * GOLD;
    label saved = bonus > 0 ? label_format(", and %d for arrows saved", bonus) : (label){0};
    game_say(self, label_format("%s %d points%s.", cheer, points, saved.text).text);
    game_award(self, points + bonus, touch->point);
    self->arrows = 0;
}

static void score_board(game *self, const strike *touch) {
    static const char *const colors[BOARD_RINGS] = {"Gold!", "Red", "Blue", "Black", "White"};
    float off_center = ta_length(vec_sub(touch->point, touch->center));
    int ring = (int)smaller(off_center / board_radius * BOARD_RINGS, BOARD_RINGS - 1);
    if (ring == 0) {
        win_round(self, touch, GOLD, colors[0]);
        return;
    }
    int points = GOLD - 2 * ring;
    const char *side = touch->point.y > touch->center.y ? "above" : "below";
    game_say(self, label_format("%s: %d points, %.0f %s the centre.", colors[ring], points,
                                off_center, side)
                       .text);
    game_award(self, points, touch->point);
}

static void on_strike(game *self, const strike *touch) {
    if (touch->kind == THING_BOARD) score_board(self, touch);
    if (touch->kind == THING_APPLE) win_round(self, touch, APPLE_POINTS, "Through the apple!");
}

static void on_land(game *self) {
    if (self->arrows == 0) game_wait(self, game_reading_time(self), next_round);
}

const rules range_rules = {
    .id = "range",
    .title = "Range",
    .blurb = "Five targets in the wind, then an apple.",
    .level_count = 1,
    .level = level,
    .begin = lay_round,
    .strike = on_strike,
    .land = on_land,
};
