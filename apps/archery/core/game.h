/* The core that all the games share: rounds, turns, shooting, and the arrow's flight. A game's own
 * file fills in a `rules` table and calls back into the helpers at the end of this header.
 *
 * Nothing here knows of frames or screens. A run is decided by its level, its seed, and the tick
 * and aim of each shot. */
#ifndef ARCHERY_GAME_H
#define ARCHERY_GAME_H

#include "archery/core/miss.h"

#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { ENDLESS_ARROWS = -1, MOST_STARS = 3, GAME_CUES = 32, GAME_PAUSE = 3 * TICK_HZ / 2 };

typedef struct game game;
typedef void game_step(game *self);

/* How a level is listed. Saved progress goes by the id, so never change one. */
typedef struct level_name {
    const char *id, *title;
} level_name;

/* An arrow has touched a thing. */
typedef struct strike {
    thing_kind kind;
    bool goal;
    ta_vec2 point;
    ta_vec2 center; /* of the thing, at that moment */
} strike;

typedef struct rules {
    const char *id, *title, *blurb;
    int level_count;
    level_name (*level)(int index);
    game_step *begin; /* lays the first round */
    void (*strike)(game *self, const strike *touch);
    game_step *land; /* the flight is over; unless this waits or finishes, the archer aims again */
    game_step *tick; /* optional: each tick in which an archer is aiming */
} rules;

typedef enum phase { PHASE_AIMING, PHASE_FLYING, PHASE_WAITING, PHASE_OVER } phase;

typedef struct archer {
    const char *name;
    stance stance;
    bool computer;
    aim aim;
    bool has_shot;
    aim last_aim;
    flight trail; /* of the last arrow; empty at the start of a round */
    miss miss;
    int hits;
    aim planned_aim;    /* the computer's, for its next arrow */
    float misjudgement; /* the computer's: the percent of draw by which it is wrong */
} archer;

/* Something to show and sound. Cues have no effect on play. The site knows them by number. */
typedef enum cue_kind {
    CUE_ROUND,
    CUE_RELEASE,
    CUE_THUD,
    CUE_BOUNCE,
    CUE_HIT,
    CUE_POP,
    CUE_STAR,
    CUE_POINTS,
    CUE_WIN,
    CUE_LOSS
} cue_kind;

typedef struct cue {
    cue_kind kind;
    ta_vec2 at;
    int thing;
    int value; /* points; the power of a release; or how many things this arrow has taken */
} cue;

typedef struct round_def {
    const thing_def *things;
    int thing_count;
    float wind;
    int preview_ticks;
    int arrows;
} round_def;

struct game {
    const rules *rules;
    int level;
    uint32_t random;
    int64_t tick; /* since the game began; the field counts from the start of the round */
    phase phase;
    field field;

    int round, round_count;
    int preview_ticks;
    int arrows; /* left in this round */
    archer archers[2];
    int archer_count, turn;

    ta_shot_id arrow;
    int goals_struck, stars_struck; /* by the latest arrow */
    int shots, shots_in_round;

    int64_t phase_tick; /* when the phase began */
    int wait_ticks;
    game_step *after_wait;

    int score, stars;
    label message;
    int message_count;   /* tells a repeated message from the one before */
    cue cues[GAME_CUES]; /* a ring */
    int cue_count;
};

/* `self` is all zeros, or an earlier game. If this or a tick fails, `field.status` says why. */
void game_start(game *self, const rules *kind, int level, uint32_t seed);
void game_free(game *self);
void game_tick(game *self);
/* Whether a person may aim and shoot now. */
bool game_takes_input(const game *self);
/* Launches the archer's arrow on the coming tick. Returns false if it is no time to shoot. */
bool game_shoot(game *self, aim drawn);

/* For rules. */

void game_lay_round(game *self, const round_def *round);
/* Replaces the message. */
void game_say(game *self, const char *text);
void game_award(game *self, int points, ta_vec2 at);
/* Lets the result sink in, takes the next step, and then goes back to aiming. */
void game_wait(game *self, int ticks, game_step *next);
/* How long to wait at the end of a round: longer after a miss, whose sentence must be read. */
int game_reading_time(const game *self);
void game_finish(game *self, int stars);
/* Finishes with a star for each of the scores that was reached. */
void game_finish_by_score(game *self, const int scores[MOST_STARS]);
/* From `low` to `high`, both included. Arrows never use it. */
int game_random(game *self, int low, int high);

#endif
