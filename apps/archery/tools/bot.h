/* A player for tests and for checking levels. It has only a person's means: it looks at previews of
 * round-numbered aims, waits, and shoots. It holds out for a perfect arrow that leaves room for
 * error. */
#ifndef ARCHERY_BOT_H
#define ARCHERY_BOT_H

#include "archery/core/game.h"

enum { BOT_MOST_SHOTS = 32 };

/* How far a shot can be out, each alone, and still be perfect: from one limit to the other. */
typedef struct leeway {
    float degrees, percent, seconds;
} leeway;

/* All that is needed to repeat a shot. */
typedef struct shot_input {
    int64_t tick;
    aim aim;
} shot_input;

typedef struct bot_record {
    shot_input inputs[BOT_MOST_SHOTS];
    int count;
} bot_record;

/* Plays a started game to its end. Returns false if some round offers no perfect arrow. */
bool bot_play(game *play, bot_record *record);
/* Repeats a record's first `count` shots in a started game, and ticks on until `tick`. */
void bot_repeat(game *play, const bot_record *record, int count, int64_t tick);
/* The leeway of one of a record's shots. It looks 3°, 3% and half a second each way. */
leeway bot_leeway(const rules *kind, int level, uint32_t seed, const bot_record *record, int shot);

#endif
