/* The world as the engine sees it: the state that decides its future, and the caches around it. */
#ifndef TA_WORLD_WORLD_H
#define TA_WORLD_WORLD_H

#include "flight/backend.h"
#include "world/collider.h"
#include "world/index.h"
#include "world/pool.h"
#include <truearc/truearc.h>

typedef struct kind {
    ta_kind_def def;
    flight_law law;
    flight_law flown_law; /* as it was in the tick before `changed_at`, for drawing that tick */
    int64_t changed_at;
    int first_open; /* no block of this kind below this has room */
} kind;

typedef struct world_rules {
    float tick_hz;
    double dt;
    ta_weather weather;
    ta_box_shape bounds;
    int max_shots, max_colliders;
} world_rules;

/* What the shots' alarms were set on trust of. It is a cache, but a checkpoint keeps it with them.
 */
typedef struct alarm_terms {
    uint32_t epoch;    /* rises with any change that could bring a contact forward */
    float mover_speed; /* no collider is faster */
} alarm_terms;

/* All that a checkpoint or snapshot holds. */
typedef struct world_state {
    int64_t tick;
    world_rules rules;
    ARRAY(kind) kinds;
    collider_set colliders;
    shot_pool shots;
    alarm_terms alarms;
} world_state;

typedef ARRAY(ta_event) event_list;

/* What one task of a tick writes to. */
typedef struct task_output {
    event_list events;
    note_list notes;
    int overreaching;
    bool out_of_memory;
    char apart[64]; /* keeps two threads off one cache line */
} task_output;

enum { MOST_TASKS = 64 };

struct ta_world {
    world_state state;
    collider_index index;
    uint64_t edits; /* rises with anything that could disturb a shot at rest */
    ta_backend backend;
    const kernels *kernels;
    ta_allocator allocator;
    ta_tasks tasks;
    ta_host host;
    task_output outputs[MOST_TASKS]; /* the first also collects the tick's events */
    int ungathered_tasks;            /* above 0 while events wait for memory to be delivered in */
};

/* Checks the settings of a definition and starts a state with them, with no kinds yet. */
ta_status ta_state_start(world_state *state, const ta_world_def *def);
ta_status ta_state_add_kind(world_state *state, const ta_allocator *allocator,
                            const ta_kind_def *def);
void ta_state_free(world_state *state, const ta_allocator *allocator);

/* Checks a definition, and gives the shot that it would launch now, less its handle. */
ta_status ta_prepare_shot(const world_state *state, const ta_shot_def *def, loose_shot *shot);
/* Where a shot was a tick ago, for drawing. */
ta_vec2 ta_came_from(const world_state *state, int slot);
/* The note that lets a shot leave its owner. */
note ta_owner_note(const collider_set *set, ta_collider_id owner);

static inline bool is_within_bounds(const world_state *state, ta_vec2 point) {
    const ta_box_shape *bounds = &state->rules.bounds;
    return (point.x >= bounds->min.x) & (point.x <= bounds->max.x) & (point.y >= bounds->min.y) &
           (point.y <= bounds->max.y);
}

static inline double share_between(double from, double to, double low, double high) {
    if (from < low || from > high) return 0;
    return to < low || to > high ? (clamp(to, low, high) - from) / (to - from) : 1;
}

/* How much of a straight line lies before its first point outside the bounds. */
static inline double share_in_bounds(const ta_box_shape *bounds, vec from, vec to) {
    return least(share_between(from.x, to.x, bounds->min.x, bounds->max.x),
                 share_between(from.y, to.y, bounds->min.y, bounds->max.y));
}

/* Serials skip zero, which marks a null handle, when they wrap. */
static inline uint32_t serial_after(uint32_t serial) { return serial + 1 + (serial == UINT32_MAX); }

/* Call after a block has lost a shot, so that launches look there again. */
static inline void note_room(world_state *state, int number) {
    const block_entry *entry = &state->shots.blocks.items[number];
    int *first =
        entry->count ? &state->kinds.items[entry->kind].first_open : &state->shots.first_empty;
    if (entry->count < BLOCK_SHOTS && number < *first) *first = number;
}

#endif
