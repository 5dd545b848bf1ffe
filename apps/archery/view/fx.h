/* Splinters, shreds, rings and rising numbers. They are only for show, and never touch the game. */
#ifndef ARCHERY_FX_H
#define ARCHERY_FX_H

#include "archery/core/game.h"
#include "archery/view/brush.h"

enum { FX_PARTICLES = 128 };

typedef enum particle_kind { FX_SHRED, FX_SPARK, FX_RING, FX_APPLE_HALF, FX_POINTS } particle_kind;

typedef struct particle {
    particle_kind kind;
    ta_vec2 position, velocity;
    float age, life; /* seconds */
    float size;      /* for FX_POINTS, the number */
    color ink;
} particle;

/* All zeros is empty. */
typedef struct fx {
    particle particles[FX_PARTICLES]; /* a ring */
    int made;
    float glows[FIELD_MOST_THINGS];
    float shake;
} fx;

void fx_cue(fx *self, const field *place, const cue *what);
void fx_advance(fx *self, float seconds);
/* Under reduced motion only the numbers show, and they stay put. */
void fx_draw(const fx *self, const brush *b);

#endif
