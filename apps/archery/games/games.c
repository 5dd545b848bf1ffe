#include "archery/games/games.h"

const rules *const archery_games[GAME_COUNT] = {&range_rules, &balloon_rules, &trick_rules,
                                                &duel_rules};
