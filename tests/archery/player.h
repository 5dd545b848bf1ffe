/* What the archery tests share: a session on a screen that only checks what is drawn, and a plain
 * double-precision arrow, written from the model's four steps, to compare the games with. */
#ifndef TESTS_ARCHERY_PLAYER_H
#define TESTS_ARCHERY_PLAYER_H

#include "archery/games/games.h"
#include "archery/session.h"
#include "support/check.h"

enum { RANGE, BALLOONS, TRICKS, DUEL };
enum { NOVICE, RANGER, MASTER, FRIEND };

/* Fails the test if anything is drawn at a place or size that is not finite. */
typedef struct test_screen {
    canvas surface;
    rect windows[4]; /* of the close-ups in the last frame */
    int window_count;
    char texts[1024];  /* of the last frame, each between bars */
    ta_vec2 last_text; /* where the last of them is centred */
    rect clip;
    int cut_numbers; /* ever drawn across the edge of the clip */
} test_screen;

typedef struct player {
    session session;
    test_screen screen;
    game *game;
    archer *archer; /* the first */
    double now;
} player;

/* Starts a level on a desktop screen, and shows its first frame. */
player *player_start(int game_index, int level, uint32_t seed);
void player_free(player *self);
void player_frame(player *self, double seconds);
/* Runs frames of 1/60 s. */
void player_wait(player *self, double seconds);
int trick_level_named(const char *id);

/* Shoots, and ticks until the arrow has landed. */
void shoot_and_land(game *play, aim drawn);
void wait_for_turn(game *play);

typedef struct plain_arrow {
    double x, y, vx, vy, wind;
} plain_arrow;

plain_arrow plain_launch(aim drawn, double wind);
void plain_tick(plain_arrow *arrow);
/* The x at which it comes down through a height, and when. */
double plain_reach(plain_arrow arrow, double height, double *ticks);

#endif
