/* The computer's archer. It asks the engine's solver for the true shot, gets the draw wrong by its
 * misjudgement, and takes some of that back after each miss, as the miss report tells it to. */
#ifndef ARCHERY_RIVAL_H
#define ARCHERY_RIVAL_H

#include "archery/core/game.h"

typedef struct rival_skill {
    float misjudgement; /* about how many percent of draw it is out on new ground */
    float learning;     /* the share of a miss that it corrects */
    float wobble;       /* the most percent by which its hand shakes */
} rival_skill;

/* Starts on new ground. */
void rival_size_up(game *self, archer *rival, rival_skill skill);
/* The aim for its next arrow, at the thing `goal`. */
aim rival_choose(game *self, const archer *rival, rival_skill skill, int goal);
void rival_learn(archer *rival, rival_skill skill);

#endif
