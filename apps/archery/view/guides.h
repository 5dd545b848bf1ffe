/* What is drawn over the scene to help the player: the preview, the last arrow and why it missed,
 * and pictures of the aim, the drag and the wind. These keep their size as the camera moves. */
#ifndef ARCHERY_GUIDES_H
#define ARCHERY_GUIDES_H

#include "archery/core/game.h"
#include "archery/pull.h"
#include "archery/view/brush.h"

void guides_preview(const brush *b, const field *place, const flight *path);
/* The first `ticks` of an arrow's path. */
void guides_trail(const brush *b, const flight *path, int ticks);
void guides_miss(const brush *b, const field *place, const miss *why);
/* A fan that opens with the angle and grows with the draw, with a mark at the last aim. */
void guides_dial(const brush *b, const archer *shooter);
void guides_pull(const brush *b, const pull *drag, const archer *shooter);
/* Acts out a drag, within HINT_SIZE pixels of its top left corner. */
#define HINT_SIZE vec(210, 140)
void guides_hint(const brush *b, ta_vec2 corner);
void guides_wind(const brush *b, ta_vec2 center);

#endif
