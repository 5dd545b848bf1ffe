/* A batch is a block of shots of one kind on its way through a vector kernel. The kernel flies
 * every shot freely for a tick, and flags the few that may have met something, to be flown again
 * with care. Only the free flight decides any result; the flagging merely has to miss nothing. */
#ifndef TA_FLIGHT_BATCH_H
#define TA_FLIGHT_BATCH_H

#include "collide/grid.h"
#include "flight/law.h"

enum {
    BLOCK_SHOTS = 512,
    BLOCK_WORDS = BLOCK_SHOTS / 64,
    GROUP_SHOTS = 16,
    BLOCK_GROUPS = BLOCK_SHOTS / GROUP_SHOTS
};

/* As many shots as the widest vector holds. Keeping their fields together makes one stream. */
typedef struct shot_group {
    float x[GROUP_SHOTS], y[GROUP_SHOTS], vx[GROUP_SHOTS], vy[GROUP_SHOTS];
} shot_group;

typedef struct shot_motion {
    ta_vec2 position, velocity;
} shot_motion;

static inline shot_motion get_motion(const shot_group *groups, int lane) {
    const shot_group *group = &groups[(unsigned)lane / GROUP_SHOTS];
    unsigned i = (unsigned)lane % GROUP_SHOTS;
    return (shot_motion){{group->x[i], group->y[i]}, {group->vx[i], group->vy[i]}};
}

static inline void set_motion(shot_group *groups, int lane, shot_motion motion) {
    shot_group *group = &groups[(unsigned)lane / GROUP_SHOTS];
    unsigned i = (unsigned)lane % GROUP_SHOTS;
    group->x[i] = motion.position.x;
    group->y[i] = motion.position.y;
    group->vx[i] = motion.velocity.x;
    group->vy[i] = motion.velocity.y;
}

typedef struct batch {
    const flight_law *law;
    const grid *cells;
    ta_box_shape bounds;
    uint32_t mask;
    shot_group *groups;
    const float *radii;           /* null if all are points */
    uint64_t flying[BLOCK_WORDS]; /* the lanes to fly */
    uint64_t held[BLOCK_WORDS];   /* lanes to leave as they are; all others may be overwritten */

    /* Results, for the flying lanes. */
    _Alignas(64) shot_motion before[BLOCK_SHOTS];
    uint64_t outside[BLOCK_WORDS];   /* ended beyond the bounds */
    uint64_t unsure[BLOCK_WORDS];    /* might have met any collider */
    uint64_t suspected[BLOCK_WORDS]; /* unless unsure, can have met only its suspect */
    int32_t suspects[BLOCK_SHOTS];
    int overreaching; /* how many were unsure because they outran the grid's pad */
} batch;

#endif
