/* The levels of Trick shots. Each has one target and two stars, and teaches or combines an idea. */
#ifndef ARCHERY_TRICK_LEVELS_H
#define ARCHERY_TRICK_LEVELS_H

#include "archery/core/game.h"

typedef struct trick_level {
    level_name name;
    const char *advice;
    float wind;
    int preview_ticks;
    const thing_def *things;
    int thing_count;
} trick_level;

enum { TRICK_LEVEL_COUNT = 18 };
extern const trick_level trick_levels[TRICK_LEVEL_COUNT];

#endif
