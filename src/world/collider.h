/* The colliders of a world, and where each is at any tick. */
#ifndef TA_WORLD_COLLIDER_H
#define TA_WORLD_COLLIDER_H

#include "base/memory.h"
#include "collide/solid.h"
#include <truearc/collider.h>

typedef enum motion_type {
    MOTION_NONE,
    MOTION_STEADY, /* `toward` is a velocity */
    MOTION_PATH,
    MOTION_STEP /* reaches `toward` one tick after the anchor, and stays */
} motion_type;

typedef struct path_point {
    ta_vec2 offset;
    double distance; /* round the loop to the next point */
} path_point;

/* A place is a pure function of this and the tick. It is anchored anew only when the host acts. */
typedef struct motion {
    motion_type type;
    ta_vec2 toward;
    vec anchor;
    int64_t anchor_tick;
    double path_start; /* the distance round the path at the anchor */
    float path_speed;
    int path_count;
    int path_at; /* in the store */
} motion;

/* What a contact needs comes first. */
typedef struct collider {
    uint32_t serial; /* 0 in an empty slot */
    uint32_t layers;
    uint64_t user;
    vec place, velocity; /* at the start of, and over, the coming tick */
    uint8_t response;
    bool sensor;
    int data_at; /* the solid's corners or tiles, in the store */
    solid_form form;
    float restitution, friction;
    box extent;
    double reach; /* from the extent's centre */
    motion moves;
} collider;

typedef struct collider_set {
    ARRAY(collider) slots;
    ARRAY(uint64_t) taken; /* a bit for each slot */
    /* Corners, tiles and paths, found by offset so that the whole set can be copied. */
    ARRAY(uint64_t) store;
    int live_words; /* of the store */
    int count;
    int first_vacant; /* no slot below this is empty */
    uint32_t last_serial;
} collider_set;

static inline solid solid_of(const collider_set *set, const collider *body) {
    return (solid){&body->form, set->store.items + body->data_at};
}

static inline const path_point *path_of(const collider_set *set, const motion *moves) {
    return (const path_point *)(set->store.items + moves->path_at);
}

/* Null for a null or stale handle. */
static inline collider *find_collider(const collider_set *set, ta_collider_id id) {
    bool live = id.serial && id.slot < (uint32_t)set->slots.count &&
                set->slots.items[id.slot].serial == id.serial;
    return live ? &set->slots.items[id.slot] : NULL;
}

static inline int slot_of(const collider_set *set, const collider *body) {
    return (int)(body - set->slots.items);
}

static inline ta_collider_id id_of(const collider_set *set, const collider *body) {
    return (ta_collider_id){(uint32_t)slot_of(set, body), body->serial};
}

/* Orders colliders by age, and tells them apart even when serials have wrapped and repeat. */
static inline uint64_t seniority(ta_collider_id id) { return (uint64_t)id.serial << 32 | id.slot; }

static inline bool same_collider(ta_collider_id a, ta_collider_id b) {
    return seniority(a) == seniority(b);
}

/* Checks a definition and puts it in an empty slot, with its motion anchored at `tick`. */
ta_status ta_colliders_insert(collider_set *set, const ta_allocator *allocator, ta_collider_id id,
                              const ta_collider_def *def, int64_t tick);
void ta_colliders_erase(collider_set *set, collider *body);
int ta_colliders_vacancy(collider_set *set);
/* Gives a collider a motion, with the path that it needs if it is MOTION_PATH. */
ta_status ta_colliders_set_motion(collider_set *set, const ta_allocator *allocator, collider *body,
                                  motion moves, const ta_path *path);
bool ta_colliders_reserve_for(collider_set *set, const ta_allocator *allocator,
                              const collider_set *other);
void ta_colliders_copy(collider_set *set, const collider_set *other);
void ta_colliders_free(collider_set *set, const ta_allocator *allocator);

/* How far round its loop a path's collider is at a tick. */
double ta_path_distance(const collider_set *set, const motion *moves, int64_t tick, double dt);
vec ta_path_offset(const collider_set *set, const motion *moves, int64_t tick, double dt);
double ta_top_speed(const collider *body);

static inline double seconds_since_anchor(const motion *moves, int64_t tick, double dt) {
    return tick > moves->anchor_tick ? (double)(tick - moves->anchor_tick) * dt : 0;
}

static inline vec motion_place(const collider_set *set, const motion *moves, int64_t tick,
                               double dt) {
    /* A collider left to drift stops here, far outside any world's bounds. */
    const box farthest = box_grow(box_at((vec){0, 0}), 4.0 * TA_MAX_COORDINATE);
    if (moves->type == MOTION_STEADY)
        return box_nearest(farthest, add_scaled(moves->anchor, widen(moves->toward),
                                                seconds_since_anchor(moves, tick, dt)));
    if (moves->type == MOTION_PATH) return add(moves->anchor, ta_path_offset(set, moves, tick, dt));
    return moves->type == MOTION_STEP && tick > moves->anchor_tick ? widen(moves->toward)
                                                                   : moves->anchor;
}

#endif
