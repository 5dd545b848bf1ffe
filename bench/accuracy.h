/* Two tests of accuracy, for Truearc's shots and for rigid bodies with continuous collision on. */
#ifndef BENCH_ACCURACY_H
#define BENCH_ACCURACY_H

#include "scene.h"

#define CROSSINGS 10000
#define CROSSING_TICKS 12
#define DROP_HEIGHT 256.0f
#define DROP_RADIUS 6.0f
#define DROP_BOUNCES 100
#define DROP_TICKS 1000000 /* Long enough for any ball that is still bouncing. */
/* The rigid-body engines are tuned for objects about a metre across. */
#define PIXELS_PER_METRE 32.0f

/* With no gravity, a shot and a target whose paths do meet within CROSSING_TICKS. */
typedef struct crossing {
    circle shot, target;
} crossing;

void write_accuracy_json(long seed, FILE *file);

/* Follows a dropped ball from tick to tick, to find how high it rises after its last bounce. */
typedef struct drop {
    int ticks, bounces;
    float vy, height;
} drop;

/* Takes the ball's height above where it would rest. Returns false when the answer is known. */
static inline bool follow_drop(drop *ball, float height, float vy) {
    ball->bounces += ball->vy < 0 && vy > 0;
    ball->vy = vy;
    if (ball->bounces == DROP_BOUNCES && height > ball->height) ball->height = height;
    return ball->bounces <= DROP_BOUNCES && ++ball->ticks < DROP_TICKS;
}

bool box2d_hits(crossing trial);
float box2d_height_after_bounces(void);

#endif
