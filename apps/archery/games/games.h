/* The games, in the order of the menu. Each is a file of rules beside this one. */
#ifndef ARCHERY_GAMES_H
#define ARCHERY_GAMES_H

#include "archery/core/game.h"

extern const rules range_rules, balloon_rules, trick_rules, duel_rules;

enum { GAME_COUNT = 4 };
extern const rules *const archery_games[GAME_COUNT];

#endif
