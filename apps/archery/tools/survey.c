/* archery-survey [LEVEL-ID]: has the bot play one level, or all, and prints a line of JSON for
 * each: the result, and every shot with its leeway. The browser tests repeat these shots in the
 * page. */
#include "archery/games/games.h"
#include "archery/tools/bot.h"

#include <stdio.h>
#include <string.h>

enum { SEED = 0 };

static bool survey(const rules *kind, int level) {
    game play = {0};
    bot_record record;
    game_start(&play, kind, level, SEED);
    bool won = bot_play(&play, &record) && play.stars == MOST_STARS;
    printf("{\"level\": \"%s\", \"stars\": %d, \"score\": %d, \"ticks\": %d, \"shots\": [",
           kind->level(level).id, play.stars, play.score, (int)play.tick);
    for (int i = 0; i < record.count; i++) {
        shot_input input = record.inputs[i];
        leeway room = bot_leeway(kind, level, SEED, &record, i);
        printf("%s{\"tick\": %d, \"angle\": %.1f, \"power\": %.1f, "
               "\"leeway\": {\"degrees\": %.1f, \"percent\": %.1f, \"seconds\": %.2f}}",
               i > 0 ? ", " : "", (int)input.tick, aim_degrees(input.aim), aim_percent(input.aim),
               room.degrees, room.percent, room.seconds);
    }
    puts("]}");
    game_free(&play);
    return won;
}

int main(int argc, char **argv) {
    int surveyed = 0, won = 0;
    for (int i = 0; i < GAME_COUNT && argc <= 2; i++) {
        const rules *kind = archery_games[i];
        for (int level = 0; level < kind->level_count; level++) {
            if (argc == 2 && strcmp(argv[1], kind->level(level).id) != 0) continue;
            surveyed++;
            won += survey(kind, level);
        }
    }
    if (surveyed > 0) return won == surveyed ? 0 : 1;
    fputs("usage: archery-survey [LEVEL-ID], with an id such as range or bank-shot\n", stderr);
    return 2;
}
