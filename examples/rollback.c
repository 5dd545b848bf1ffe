/* Rollback netcode. Two gunners fire at a drone. The other player's input arrives late, so the game
 * runs on a guess; when the guess proves wrong, it restores a checkpoint and replays. It ends in
 * exactly the state of a game with no delay. */
#include "check.h"

#include <inttypes.h>

enum { TICKS = 1200, DELAY = 8, HISTORY = DELAY + 1, LOCAL = 0, REMOTE = 1 };

/* All that a game keeps outside the world must be saved and restored with it. */
typedef struct {
    int hits[2];
} Score;

typedef struct {
    ta_world *world;
    Score score;
} Game;

/* Stands in for the gamepads: whether a player holds the trigger in a tick. */
static bool trigger(int player, int tick) { return tick / (50 + 23 * player) % 2 == 0; }

static Game start_game(void) {
    Game game = {0};
    ta_world_def def = ta_world_defaults();
    check(ta_world_create(&def, &game.world));

    const ta_vec2 patrol[] = {{-200, 0}, {200, 0}};
    ta_collider_def drone = ta_collider_defaults(ta_circle((ta_vec2){0, 200}, 20));
    drone.path = (ta_path){patrol, 2, 150};
    check(ta_add_collider(game.world, &drone, NULL));
    return game;
}

static void play_tick(Game *game, bool local_fires, bool remote_fires) {
    const ta_shot_def bullets[2] = {
        {.position = {-400, 0}, .velocity = ta_polar(800, 42), .lifetime = 2, .user = LOCAL},
        {.position = {400, 0}, .velocity = ta_polar(800, 138), .lifetime = 2, .user = REMOTE},
    };
    if (local_fires) check(ta_launch(game->world, &bullets[LOCAL], NULL));
    if (remote_fires) check(ta_launch(game->world, &bullets[REMOTE], NULL));

    ta_events events = ta_tick(game->world);
    check(events.status);
    for (int i = 0; i < events.count; i++)
        if (events.items[i].type == TA_EVENT_HIT) game->score.hits[events.items[i].shot_user]++;
}

/* The start of each recent tick, and the remote input that it was played with. */
typedef struct {
    ta_checkpoint *world;
    Score score;
    bool remote_fires;
} SavedTick;

static int play_with_delay(Game *game) {
    SavedTick history[HISTORY] = {0};
    for (int i = 0; i < HISTORY; i++) check(ta_checkpoint_create(game->world, &history[i].world));

    int rollbacks = 0;
    bool remote_fires = false; /* The guess: they still do what they last did. */
    for (int now = 0; now < TICKS + DELAY; now++) {
        int heard = now - DELAY; /* The remote input for this tick has just come. */
        if (heard >= 0) {
            const SavedTick *then = &history[heard % HISTORY];
            remote_fires = trigger(REMOTE, heard);
            if (remote_fires != then->remote_fires) {
                check(ta_checkpoint_restore(then->world, game->world));
                game->score = then->score;
                rollbacks++;
            }
        }
        for (int tick = (int)ta_current_tick(game->world); tick <= now && tick < TICKS; tick++) {
            SavedTick *saved = &history[tick % HISTORY];
            check(ta_checkpoint_save(saved->world, game->world));
            saved->score = game->score;
            saved->remote_fires = remote_fires;
            play_tick(game, trigger(LOCAL, tick), remote_fires);
        }
    }
    for (int i = 0; i < HISTORY; i++) ta_checkpoint_destroy(history[i].world);
    return rollbacks;
}

static void show(const char *name, const Game *game) {
    printf("%-9s %d hits to %d, hash %016" PRIx64 "\n", name, game->score.hits[LOCAL],
           game->score.hits[REMOTE], ta_world_hash(game->world));
}

int main(void) {
    Game direct = start_game();
    for (int tick = 0; tick < TICKS; tick++)
        play_tick(&direct, trigger(LOCAL, tick), trigger(REMOTE, tick));
    show("no delay:", &direct);

    Game delayed = start_game();
    int rollbacks = play_with_delay(&delayed);
    show("delayed:", &delayed);

    bool in_sync = ta_world_hash(direct.world) == ta_world_hash(delayed.world);
    printf("%s after %d rollbacks\n", in_sync ? "in sync" : "OUT OF SYNC", rollbacks);
    ta_world_destroy(direct.world);
    ta_world_destroy(delayed.world);
    return in_sync ? EXIT_SUCCESS : EXIT_FAILURE;
}
