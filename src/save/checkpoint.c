/* Rollback in memory. State is flat arrays, so saving and restoring are the same copy. */
#include "world/world.h"
#include <string.h>

struct ta_checkpoint {
    world_state state;
    ta_allocator allocator;
};

ta_status ta_checkpoint_create(const ta_world *world, ta_checkpoint **checkpoint) {
    if (!checkpoint) return TA_ERROR_NULL;
    *checkpoint = NULL;
    if (!world) return TA_ERROR_NULL;
    *checkpoint = ta_allocate(&world->allocator, sizeof **checkpoint);
    if (!*checkpoint) return TA_ERROR_NO_MEMORY;
    **checkpoint = (ta_checkpoint){.allocator = world->allocator};
    return TA_OK;
}

void ta_checkpoint_destroy(ta_checkpoint *checkpoint) {
    if (!checkpoint) return;
    ta_allocator allocator = checkpoint->allocator;
    ta_state_free(&checkpoint->state, &allocator);
    ta_release(&allocator, checkpoint, sizeof *checkpoint);
}

static bool reserve_for(world_state *state, const ta_allocator *allocator,
                        const world_state *other) {
    return array_reserve(allocator, &state->kinds, other->kinds.count) &&
           ta_colliders_reserve_for(&state->colliders, allocator, &other->colliders) &&
           ta_pool_reserve_for(&state->shots, allocator, &other->shots);
}

static void copy_all_but_colliders(world_state *state, const world_state *other) {
    state->tick = other->tick;
    state->rules = other->rules;
    state->alarms = other->alarms;
    array_copy(&state->kinds, &other->kinds);
    ta_pool_copy(&state->shots, &other->shots);
}

ta_status ta_checkpoint_save(ta_checkpoint *checkpoint, const ta_world *world) {
    if (!checkpoint || !world) return TA_ERROR_NULL;
    if (!reserve_for(&checkpoint->state, &checkpoint->allocator, &world->state))
        return TA_ERROR_NO_MEMORY;
    copy_all_but_colliders(&checkpoint->state, &world->state);
    ta_colliders_copy(&checkpoint->state.colliders, &world->state.colliders);
    return TA_OK;
}

/* Whether the grid's listing of one collider is as good for the other, wherever that now is. */
static bool same_shape(const collider_set *set, const collider *a, const collider_set *other,
                       const collider *b) {
    const solid_form *form = &a->form;
    if (form->type != b->form.type || form->count != b->form.count ||
        form->radius != b->form.radius || a->layers != b->layers)
        return false;
    if (a->extent.min.x != b->extent.min.x || a->extent.min.y != b->extent.min.y ||
        a->extent.max.x != b->extent.max.x || a->extent.max.y != b->extent.max.y)
        return false;
    return form->type == FORM_DISC || form->type == FORM_TILES ||
           memcmp(solid_of(set, a).data, solid_of(other, b).data, form_data_size(form)) == 0;
}

/* Most colliders are as they were a few ticks ago, so the grid is mended rather than rebuilt. */
static void restore_colliders(ta_world *world, const collider_set *saved) {
    collider_set *set = &world->state.colliders;
    for (int slot = 0; slot < set->slots.count; slot++) {
        const collider *now = &set->slots.items[slot];
        if (!now->serial) continue;
        const collider *then = slot < saved->slots.count ? &saved->slots.items[slot] : NULL;
        bool kept = then && then->serial && same_shape(set, now, saved, then);
        if (!kept)
            ta_index_remove(world, slot);
        else if (now->place.x != then->place.x || now->place.y != then->place.y ||
                 now->moves.type != MOTION_NONE)
            ta_index_mark_stale(world, slot);
    }
    ta_colliders_copy(set, saved);
    ta_index_mend(world);
}

ta_status ta_checkpoint_restore(const ta_checkpoint *checkpoint, ta_world *world) {
    if (!checkpoint || !world) return TA_ERROR_NULL;
    const world_state *saved = &checkpoint->state;
    if (saved->kinds.count == 0) return TA_ERROR_EMPTY_CHECKPOINT;
    if (!ta_index_reserve(world, saved->colliders.slots.count) ||
        !reserve_for(&world->state, &world->allocator, saved))
        return TA_ERROR_NO_MEMORY;
    copy_all_but_colliders(&world->state, saved);
    restore_colliders(world, &saved->colliders);
    return TA_OK;
}
