/* Where shots are kept: blocks that each hold one kind. A shot keeps its slot for life, and a
 * launch takes the lowest free slot of its kind, so handles follow from the saved state alone. */
#ifndef TA_WORLD_POOL_H
#define TA_WORLD_POOL_H

#include "base/bits.h"
#include "flight/batch.h"
#include "world/note.h"

typedef struct shot_record {
    uint64_t user;
    uint32_t serial;
    int32_t notes;     /* its first stored note, from 1; 0 for none */
    ta_vec2 came_from; /* where its last tick began, if it is `traced` */
} shot_record;

typedef struct stored_note {
    note content;
    int32_t next;
} stored_note;

/* Each mask has a bit for each lane. */
typedef struct block_head {
    uint64_t alive[BLOCK_WORDS];
    uint64_t watched[BLOCK_WORDS]; /* has notes that must be seen to each tick */
    uint64_t parked[BLOCK_WORDS]; /* watched, but nothing can change it until the world is edited */
    uint64_t traced[BLOCK_WORDS]; /* its last tick was not one free step */
    uint64_t mortal[BLOCK_WORDS];
    uint64_t parked_at_edit;
    uint32_t alarms_epoch; /* the world's, when the alarms were set */

    int32_t spare_note;
    bool has_radii; /* until then `radii` is not kept */
} block_head;

typedef struct block {
    shot_group groups[BLOCK_GROUPS];
    uint8_t alarms[BLOCK_SHOTS];
    uint8_t last_tick_bytes[BLOCK_SHOTS]; /* the lowest of `last_ticks`, which is quicker to scan */
    block_head head;
    ARRAY(stored_note) notes;
    shot_record records[BLOCK_SHOTS];
    float radii[BLOCK_SHOTS];
    uint32_t last_ticks[BLOCK_SHOTS]; /* the low bits, for mortal shots */

    void *allocation;
} block;

typedef struct block_entry {
    block *shots;
    ta_kind kind; /* an empty block is free for any kind */
    int count;
} block_entry;

typedef struct shot_pool {
    ARRAY(block_entry) blocks;
    int count;
    int first_empty; /* no block below this is empty */
    uint32_t last_serial;
} shot_pool;

/* The `last_tick` of a shot with no lifetime. */
#define IMMORTAL INT64_MAX

/* A shot taken out of its block, or one that is only rehearsed. */
typedef struct loose_shot {
    shot_motion now;
    float radius;
    ta_kind kind;
    ta_shot_id id;
    uint64_t user;
    int64_t last_tick;
} loose_shot;

static inline int lane_of(int slot) { return (int)((unsigned)slot % BLOCK_SHOTS); }

static inline float radius_in(const block *shots, int lane) {
    return shots->head.has_radii ? shots->radii[lane] : 0;
}

static inline loose_shot pool_read(const shot_pool *pool, int slot, int64_t tick) {
    const block_entry *entry = &pool->blocks.items[(unsigned)slot / BLOCK_SHOTS];
    const block *shots = entry->shots;
    int lane = lane_of(slot);
    const shot_record *record = &shots->records[lane];
    int64_t last_tick = has_bit(shots->head.mortal, lane)
                            ? tick + (uint32_t)(shots->last_ticks[lane] - (uint32_t)tick)
                            : IMMORTAL;
    return (loose_shot){get_motion(shots->groups, lane),  radius_in(shots, lane), entry->kind,
                        {(uint32_t)slot, record->serial}, record->user,           last_tick};
}

void ta_block_keep_radii(block *shots);

static inline void set_last_tick(block *shots, int lane, int64_t tick) {
    set_bit(shots->head.mortal, lane);
    shots->last_ticks[lane] = (uint32_t)tick;
    shots->last_tick_bytes[lane] = (uint8_t)tick;
}

static inline void mark_start(block *shots, int lane, ta_vec2 came_from) {
    shots->records[lane].came_from = came_from;
    set_bit(shots->head.traced, lane);
}

/* What a shot rests on, if that is its only note; or null. */
static inline const note *block_sole_ground(const block *shots, int lane) {
    int32_t first = shots->records[lane].notes;
    const stored_note *stored = first ? &shots->notes.items[first - 1] : NULL;
    return stored && !stored->next && stored->content.type == NOTE_RESTING ? &stored->content
                                                                           : NULL;
}

/* Puts a shot in an empty lane. The caller counts it in the pool. */
static inline void block_insert(block_entry *entry, int lane, const loose_shot *shot,
                                int64_t tick) {
    block *shots = entry->shots;
    shots->alarms[lane] = alarm_at(tick, LOOK_FAR);
    set_motion(shots->groups, lane, shot->now);
    shots->records[lane] = (shot_record){shot->user, shot->id.serial, 0, shot->now.position};
    if (shots->head.has_radii || shot->radius > 0) {
        if (!shots->head.has_radii) ta_block_keep_radii(shots);
        shots->radii[lane] = shot->radius;
    }
    if (shot->last_tick != IMMORTAL) set_last_tick(shots, lane, shot->last_tick);
    set_bit(shots->head.alive, lane);
    set_bit(shots->head.traced, lane);
    entry->count++;
}

void ta_block_drop_first_note(block *shots, int lane);
void ta_block_drop_notes(block *shots, int lane);

/* The caller takes it off the pool's count. */
static inline void block_erase(block_entry *entry, int lane) {
    block *shots = entry->shots;
    if (shots->records[lane].notes || has_bit(shots->head.watched, lane))
        ta_block_drop_notes(shots, lane);
    clear_bit(shots->head.alive, lane);
    clear_bit(shots->head.mortal, lane);
    entry->count--;
}

/* Both are false if memory ran out, and then change nothing. */
bool ta_block_read_notes(const block *shots, int lane, const ta_allocator *allocator,
                         note_list *notes);
bool ta_block_write_notes(block *shots, int lane, const ta_allocator *allocator,
                          const note_list *notes);
ta_shot_state ta_block_state(const block *shots, int lane);

/* The slot of the first shot at or after `slot`, or -1. */
int ta_pool_next(const shot_pool *pool, int slot);

/* Adds empty blocks until there are `count`. */
bool ta_pool_grow(shot_pool *pool, const ta_allocator *allocator, int count);
bool ta_pool_reserve_for(shot_pool *pool, const ta_allocator *allocator, const shot_pool *other);
void ta_pool_copy(shot_pool *pool, const shot_pool *other);
void ta_pool_free(shot_pool *pool, const ta_allocator *allocator);

#endif
