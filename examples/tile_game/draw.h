/* Draws the tile game with SDL, straight from what the world holds. */
#ifndef DRAW_H
#define DRAW_H

#include "game.h"

#include <SDL.h>

/* `alpha` is how far the frame lies between the last two ticks. */
void draw_game(SDL_Renderer *renderer, const Game *game, Weapon weapon, ta_vec2 pointer,
               float alpha);

#endif
