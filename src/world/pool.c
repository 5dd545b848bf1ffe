#include "world/pool.h"
#include <string.h>

enum { CACHE_LINE = 64 };

void ta_block_keep_radii(block *shots) {
    memset(shots->radii, 0, sizeof shots->radii);
    shots->head.has_radii = true;
}

void ta_block_drop_first_note(block *shots, int lane) {
    int32_t dropped = shots->records[lane].notes;
    shots->records[lane].notes = shots->notes.items[dropped - 1].next;
    shots->notes.items[dropped - 1].next = shots->head.spare_note;
    shots->head.spare_note = dropped;
}

void ta_block_drop_notes(block *shots, int lane) {
    while (shots->records[lane].notes) ta_block_drop_first_note(shots, lane);
    clear_bit(shots->head.watched, lane);
    clear_bit(shots->head.parked, lane);
}

bool ta_block_read_notes(const block *shots, int lane, const ta_allocator *allocator,
                         note_list *notes) {
    notes->count = 0;
    for (int32_t at = shots->records[lane].notes; at; at = shots->notes.items[at - 1].next) {
        if (!array_make_room(allocator, notes)) return false;
        notes->items[notes->count++] = shots->notes.items[at - 1].content;
    }
    return true;
}

bool ta_block_write_notes(block *shots, int lane, const ta_allocator *allocator,
                          const note_list *notes) {
    if (!array_reserve(allocator, &shots->notes, (int64_t)shots->notes.count + notes->count))
        return false;
    ta_block_drop_notes(shots, lane);
    for (int i = notes->count - 1; i >= 0; i--) {
        int32_t at = shots->head.spare_note;
        if (at)
            shots->head.spare_note = shots->notes.items[at - 1].next;
        else
            at = ++shots->notes.count;
        shots->notes.items[at - 1] = (stored_note){notes->items[i], shots->records[lane].notes};
        shots->records[lane].notes = at;
    }
    if (notes_need_watching(notes)) set_bit(shots->head.watched, lane);
    return true;
}

ta_shot_state ta_block_state(const block *shots, int lane) {
    int32_t first = has_bit(shots->head.watched, lane) ? shots->records[lane].notes : 0;
    return first ? state_from_note(shots->notes.items[first - 1].content.type) : TA_FLYING;
}

int ta_pool_next(const shot_pool *pool, int slot) {
    for (; slot / BLOCK_SHOTS < pool->blocks.count; slot = (slot | 63) + 1) {
        uint64_t rest =
            pool->blocks.items[slot / BLOCK_SHOTS].shots->head.alive[slot % BLOCK_SHOTS / 64] >>
            slot % 64;
        if (rest) return slot + lowest_bit(rest);
    }
    return -1;
}

static void empty_block(block_entry *entry) {
    entry->count = 0;
    entry->shots->head = (block_head){0};
    entry->shots->notes.count = 0;
}

bool ta_pool_grow(shot_pool *pool, const ta_allocator *allocator, int count) {
    if (!array_reserve(allocator, &pool->blocks, count)) return false;
    while (pool->blocks.count < count) {
        char *memory = ta_allocate(allocator, sizeof(block) + CACHE_LINE);
        if (!memory) return false;
        block *shots = (block *)(memory + (0 - (uintptr_t)memory) % CACHE_LINE);
        memset(shots, 0, offsetof(block, records)); /* kernels fly empty lanes too */
        shots->allocation = memory;
        block_entry *entry = &pool->blocks.items[pool->blocks.count++];
        *entry = (block_entry){.shots = shots};
        empty_block(entry);
    }
    return true;
}

bool ta_pool_reserve_for(shot_pool *pool, const ta_allocator *allocator, const shot_pool *other) {
    if (!ta_pool_grow(pool, allocator, other->blocks.count)) return false;
    for (int i = 0; i < other->blocks.count; i++)
        if (!array_reserve(allocator, &pool->blocks.items[i].shots->notes,
                           other->blocks.items[i].shots->notes.count))
            return false;
    return true;
}

/* Copies only as far as the last word of lanes that has a shot. */
static void copy_block(block *to, const block *from) {
    int lanes = BLOCK_SHOTS;
    while (!from->head.alive[lanes / 64 - 1]) lanes -= 64;
    to->head = from->head;
    memcpy(to->alarms, from->alarms, sizeof to->alarms);
    memset(to->head.parked, 0, sizeof to->head.parked);
    array_copy(&to->notes, &from->notes);
    ta_copy_items(to->groups, from->groups, lanes / GROUP_SHOTS, sizeof *to->groups);
    ta_copy_items(to->records, from->records, lanes, sizeof *to->records);
    if (from->head.has_radii) memcpy(to->radii, from->radii, sizeof to->radii);
    if (is_empty_set(from->head.mortal, BLOCK_WORDS)) return;
    ta_copy_items(to->last_ticks, from->last_ticks, lanes, sizeof *to->last_ticks);
    ta_copy_items(to->last_tick_bytes, from->last_tick_bytes, lanes, 1);
}

void ta_pool_copy(shot_pool *pool, const shot_pool *other) {
    for (int i = 0; i < pool->blocks.count; i++) {
        block_entry *entry = &pool->blocks.items[i];
        if (i >= other->blocks.count || other->blocks.items[i].count == 0) {
            empty_block(entry);
            continue;
        }
        entry->kind = other->blocks.items[i].kind;
        entry->count = other->blocks.items[i].count;
        copy_block(entry->shots, other->blocks.items[i].shots);
    }
    pool->count = other->count;
    pool->first_empty = other->first_empty;
    pool->last_serial = other->last_serial;
}

void ta_pool_free(shot_pool *pool, const ta_allocator *allocator) {
    for (int i = 0; i < pool->blocks.count; i++) {
        block *shots = pool->blocks.items[i].shots;
        array_free(allocator, &shots->notes);
        ta_release(allocator, shots->allocation, sizeof(block) + CACHE_LINE);
    }
    array_free(allocator, &pool->blocks);
}
