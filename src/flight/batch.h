/* A batch is a block of shots of one kind on its way through the vector kernels. Each shot has an
 * alarm, set for the first tick in which it might meet something. Sifting looks ahead for the shots
 * whose alarm rings, and either sets it again or flags them to be flown with care. Flying then
 * moves every shot freely. Only flying decides any result; sifting merely has to miss nothing. */
#ifndef TA_FLIGHT_BATCH_H
#define TA_FLIGHT_BATCH_H

#include "flight/outlook.h"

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

/* A lane's x; its other fields follow at steps of GROUP_SHOTS. */
static inline size_t x_offset(int lane) {
    return (unsigned)lane + 3 * (size_t)((unsigned)lane & ~(GROUP_SHOTS - 1u));
}

static inline shot_motion get_motion(const shot_group *groups, int lane) {
    const float *x = (const float *)groups + x_offset(lane);
    return (shot_motion){{x[0], x[GROUP_SHOTS]},
                         {x[2 * (size_t)GROUP_SHOTS], x[3 * (size_t)GROUP_SHOTS]}};
}

static inline void set_motion(shot_group *groups, int lane, shot_motion motion) {
    float *x = (float *)groups + x_offset(lane);
    x[0] = motion.position.x;
    x[GROUP_SHOTS] = motion.position.y;
    x[2 * (size_t)GROUP_SHOTS] = motion.velocity.x;
    x[3 * (size_t)GROUP_SHOTS] = motion.velocity.y;
}

/* Marks the alarm of a resting shot that has a clear glide until it rings. */
enum { GLIDING = 0 };

typedef struct alarm_table {
    uint8_t ticks[BLOCK_SHOTS]; /* the low byte */
    uint8_t looks[BLOCK_SHOTS]; /* how many ticks to look ahead then, or GLIDING */
} alarm_table;

typedef struct flagged_shot {
    shot_motion before;
    int16_t lane;
    int16_t look;    /* as its alarm had it */
    int32_t suspect; /* the slot of the only collider that it can meet, or a stand-in */
} flagged_shot;

typedef struct batch {
    const flight_law *law;
    const outlook *view;
    const grid *cells;
    uint32_t mask;
    uint8_t tick; /* the low byte */
    bool wake_all;
    shot_group *groups;
    const void *coming; /* the groups that will be flown next, to fetch meanwhile */
    alarm_table *alarms;
    const float *radii;           /* null if all are points */
    uint64_t flying[BLOCK_WORDS]; /* the lanes to fly */
    uint64_t held[BLOCK_WORDS];   /* lanes to leave as they are; all others may be overwritten */

    flagged_shot flagged[BLOCK_SHOTS]; /* in lane order */
    int flagged_count;
    int overreaching; /* how many were flagged because they outran the grid's pad */
} batch;

#endif
