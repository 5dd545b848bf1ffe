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

/* How many ticks a shot looks ahead: fewer near a collider, where a long look's margin would be too
 * coarse. */
enum { LONGEST_LOOK = 48, SHORT_LOOK = 3 };

/* An alarm is a byte: the low bits of its tick, over two bits for what is to be done then. */
typedef enum errand { LOOK_FAR, LOOK_NEAR, END_GLIDE } errand;
enum { ERRANDS = 4, ERRAND_BITS = ERRANDS - 1 };

static inline uint8_t alarm_at(int64_t tick, errand task) {
    return (uint8_t)(tick * ERRANDS + task);
}

/* Shots whose alarm rings, as they were before the tick, in the order of their slots. It gathers
 * several blocks' worth, so that the work on them is done in full vectors and long loops. */
enum { ENOUGH_WOKEN = 160, WOKEN_ROOM = ENOUGH_WOKEN + BLOCK_SHOTS + GROUP_SHOTS };

typedef struct woken {
    _Alignas(64) float x[WOKEN_ROOM];
    float y[WOKEN_ROOM], vx[WOKEN_ROOM], vy[WOKEN_ROOM];
    float radius[WOKEN_ROOM];
    int32_t alarm[WOKEN_ROOM], slot[WOKEN_ROOM];
    int count;
} woken;

static inline shot_motion woken_motion(const woken *list, int i) {
    return (shot_motion){{list->x[i], list->y[i]}, {list->vx[i], list->vy[i]}};
}

typedef struct batch {
    const flight_law *law;
    int first_slot;
    int64_t tick;
    bool wake_all;
    shot_group *groups;
    const void *coming; /* the groups that will be flown next, to fetch meanwhile */
    const uint8_t *alarms;
    const float *radii;           /* null if all are points */
    uint64_t flying[BLOCK_WORDS]; /* the lanes to fly */
    uint64_t held[BLOCK_WORDS];   /* lanes to leave as they are; all others may be overwritten */
} batch;

#endif
