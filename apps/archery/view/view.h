/* The whole picture: the field through the camera, close-ups of what is too small to see, and the
 * guides on top. It reads the game and never changes it. */
#ifndef ARCHERY_VIEW_H
#define ARCHERY_VIEW_H

#include "archery/pull.h"
#include "archery/view/framing.h"
#include "archery/view/fx.h"

typedef struct view {
    bool calm; /* reduced motion; the page sets it */
    bool hint; /* act out a drag until the first shot; the page sets it */
    const daylight *light;
    ta_vec2 size; /* of the canvas, when last drawn */
    float seconds, drift;
    int cues_seen;
    framing framing;
    fx fx;
} view;

/* One instant of play. */
typedef struct moment {
    const game *game;
    float alpha;           /* how far through the last tick to draw */
    const flight *preview; /* null unless a person is aiming */
    const pull *pull;
} moment;

void view_start(view *self, int game_index);
void view_advance(view *self, const game *play, float seconds);
void view_draw(view *self, canvas *surface, const moment *now);
/* How many pixels of drag make a full draw. */
float view_full_draw(const view *self);

#endif
