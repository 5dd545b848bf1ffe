/* A batch is a block of shots of one kind on its way through the vector kernels. Each shot has an
 * alarm, set for the first tick in which it might meet something. Those whose alarm rings are
 * copied out to be sifted (sift.h), and then every shot is flown freely. */
#ifndef TA_FLIGHT_BATCH_H
#define TA_FLIGHT_BATCH_H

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

/* How far a shot looks ahead when its alarm rings. */
enum {
    LONGEST_LOOK = 48, /* ticks */
    SHORT_LOOK = 3,    /* near a collider, where a long look's margin would be too coarse */
    GLIDING = 0,       /* marks a resting shot that has a clear glide until then */
};

typedef struct alarm_table {
    uint8_t ticks[BLOCK_SHOTS]; /* the low byte */
    uint8_t looks[BLOCK_SHOTS];
} alarm_table;

/* Shots whose alarm rings, as they were before the tick, in the order of their slots. It gathers
 * several blocks' worth, so that the work on them is done in full vectors and long loops. */
enum { ENOUGH_WOKEN = 160, WOKEN_ROOM = ENOUGH_WOKEN + BLOCK_SHOTS + GROUP_SHOTS };

typedef struct woken {
    _Alignas(64) float x[WOKEN_ROOM];
    float y[WOKEN_ROOM], vx[WOKEN_ROOM], vy[WOKEN_ROOM];
    float radius[WOKEN_ROOM], look[WOKEN_ROOM];
    int32_t slot[WOKEN_ROOM];
    int count;
} woken;

static inline shot_motion woken_motion(const woken *list, int i) {
    return (shot_motion){{list->x[i], list->y[i]}, {list->vx[i], list->vy[i]}};
}

typedef struct batch {
    const flight_law *law;
    int first_slot;
    uint8_t tick; /* the low byte */
    bool wake_all;
    shot_group *groups;
    const void *coming; /* the groups that will be flown next, to fetch meanwhile */
    const alarm_table *alarms;
    const float *radii;           /* null if all are points */
    uint64_t flying[BLOCK_WORDS]; /* the lanes to fly */
    uint64_t held[BLOCK_WORDS];   /* lanes to leave as they are; all others may be overwritten */
} batch;

#endif
