/* The state of a game in words, for the page's bar and for screen readers. */
#ifndef ARCHERY_DESCRIBE_H
#define ARCHERY_DESCRIBE_H

#include "archery/core/game.h"

/* "Range 2 of 6" */
label describe_heading(const game *play);
/* "3 arrows · 40 points", or in a duel "Hits 2 – 1" */
label describe_tally(const game *play);
/* "The target is 600 away and 80 up. Wind 90 left." */
label describe_scene(const game *play);
/* Such as "90 left". */
label describe_wind(float wind);

#endif
