/* The tile game's rules, with no SDL in them: a y-down level that grenades blast away, enemies that
 * walk on it, and three weapons. main.c feeds it input, and draw.c shows it. */
#ifndef GAME_H
#define GAME_H

#include <truearc/truearc.h>

enum { TILE = 24, COLUMNS = 40, ROWS = 22, WIDTH = TILE * COLUMNS, HEIGHT = TILE * ROWS };
enum { ENEMIES = 4, ENEMY_RADIUS = 11, BLAST_RADIUS = 56, PELLETS = 9, PREVIEW_TICKS = 360 };

typedef enum { GRENADE, ARROW, SHOTGUN, WEAPONS } Weapon;

typedef struct {
    ta_collider_id id; /* Stale once it is dead. */
    ta_vec2 velocity;
} Enemy;

typedef struct {
    ta_world *world;
    ta_kind kinds[WEAPONS];
    ta_collider_id map, player;
    Enemy enemies[ENEMIES];
    ta_vec2 blast; /* The last explosion, and for how many more ticks it shows. */
    int blast_ticks;
    int tiles_blasted, kills[WEAPONS];
} Game;

void game_start(Game *game);
/* Fills in the shots that a weapon would fire towards a point, and returns how many. Preview and
 * launch both take them from here. */
int game_aim(const Game *game, Weapon weapon, ta_vec2 at, ta_shot_def shots[PELLETS]);
void game_fire(Game *game, Weapon weapon, ta_vec2 at);
void game_tick(Game *game);

#endif
