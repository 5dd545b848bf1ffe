/* A game as a person plays it: frames, input and the picture. The page calls these and nothing
 * else, and tests drive them with no browser.
 *
 * The game ticks only inside archery_advance(), so between two frames it stays at the tick that
 * the last preview assumed. That is how a release launches the very shot that was shown. */
#ifndef ARCHERY_SESSION_H
#define ARCHERY_SESSION_H

#include "archery/view/view.h"

/* Start from all zeros. */
typedef struct session {
    game game;
    ta_clock clock;
    view view;

    pull pull;
    aim aim_before_pull;
    bool wants_to_shoot; /* once the present aim has been shown */

    flight preview;
    bool shown;       /* a preview has been drawn since the last tick */
    bool shown_drawn; /* and its aim came from the pull */
    aim shown_aim;
} session;

/* Starts a level of one of `archery_games`. Returns false, changing nothing, if there is none.
 * Starting the same level again keeps the aim, for another try. */
bool archery_start(session *self, int game_index, int level, uint32_t seed);
void archery_free(session *self);
/* Spends a frame's time. */
void archery_advance(session *self, double seconds);
void archery_draw(session *self, canvas *surface);
void archery_pause(session *self, bool paused);

/* Pointer times are seconds on any steady clock. */
void archery_press(session *self, ta_vec2 at, double seconds, bool finger);
void archery_move(session *self, ta_vec2 to, double seconds);
void archery_release(session *self);
void archery_cancel(session *self);

/* For keys and buttons. */
void archery_set_aim(session *self, float degrees, float percent);
void archery_shoot(session *self);

#endif
