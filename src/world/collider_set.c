#include "base/bits.h"
#include "base/check.h"
#include "world/collider.h"
#include <string.h>

static int words_for(size_t bytes) { return (int)((bytes + 7) / 8); }
static int data_words(const collider *body) { return words_for(form_data_size(&body->form)); }
static int path_words(int points) { return words_for((size_t)points * sizeof(path_point)); }

static int move_words(collider_set *to, const collider_set *from, int at, int words) {
    int moved_to = to->store.count;
    if (words > 0)
        ta_copy_items(to->store.items + moved_to, from->store.items + at, words, sizeof(uint64_t));
    to->store.count += words;
    return moved_to;
}

/* A full store is replaced by one without its dead words, with room to make that rare. */
static bool make_store_room(collider_set *set, const ta_allocator *allocator, int words) {
    if ((int64_t)set->store.count + words < set->store.capacity) return true;
    collider_set packed = {0};
    if (!array_reserve(allocator, &packed.store,
                       2 * (int64_t)set->live_words + words + set->slots.count + 1))
        return false;
    for (collider *body = set->slots.items;
         body != NULL && body < set->slots.items + set->slots.count; body++) {
        if (!body->serial) continue;
        body->data_at = move_words(&packed, set, body->data_at, data_words(body));
        body->moves.path_at =
            move_words(&packed, set, body->moves.path_at, path_words(body->moves.path_count));
    }
    array_free(allocator, &set->store);
    set->store = packed.store;
    return true;
}

static int claim_words(collider_set *set, int words) {
    set->store.count += words;
    set->live_words += words;
    return set->store.count - words;
}

static ta_status check_path(const ta_path *path) {
    if (path->count < 1 || path->count > TA_MAX_PATH_POINTS ||
        !in_range(path->speed, 0, TA_MAX_SPEED))
        return TA_ERROR_PATH;
    if (!path->points) return TA_ERROR_NULL;
    for (int i = 0; i < path->count; i++)
        if (!is_position(path->points[i])) return TA_ERROR_PATH;
    return TA_OK;
}

static void store_path(collider_set *set, motion *moves, const ta_path *path) {
    moves->path_at = claim_words(set, path_words(path->count));
    moves->path_count = path->count;
    moves->path_speed = tidy(path->speed);
    path_point point = {{0, 0}, 0};
    for (int i = 0; i < path->count; i++) {
        point.offset = tidy2(path->points[i]);
        point.distance +=
            length(sub(widen(tidy2(path->points[(i + 1) % path->count])), widen(point.offset)));
        memcpy(set->store.items + moves->path_at + path_words(i), &point, sizeof point);
    }
}

ta_status ta_colliders_set_motion(collider_set *set, const ta_allocator *allocator, collider *body,
                                  motion moves, const ta_path *path) {
    if (moves.type == MOTION_PATH) {
        TRY(check_path(path));
        if (!make_store_room(set, allocator, path_words(path->count))) return TA_ERROR_NO_MEMORY;
        store_path(set, &moves, path);
    }
    set->live_words -= path_words(body->moves.path_count);
    body->moves = moves;
    return TA_OK;
}

static ta_status check_def(const ta_collider_def *def) {
    if (!is_position(def->position)) return TA_ERROR_POSITION;
    if (!is_velocity(def->velocity)) return TA_ERROR_VELOCITY;
    if (def->path.count != 0) {
        TRY(check_path(&def->path));
        if (!is_zero(widen(tidy2(def->velocity)))) return TA_ERROR_TWO_MOTIONS;
    }
    if ((unsigned)def->response > TA_PIERCE) return TA_ERROR_RESPONSE;
    return check_material(def->restitution, def->friction);
}

static bool reserve_slots(collider_set *set, const ta_allocator *allocator, int count) {
    return array_reserve(allocator, &set->slots, count) &&
           array_reserve(allocator, &set->taken, count / 64 + 1);
}

static void measure(collider *body, const solid *shape) {
    if (body->form.type == FORM_PLANE) return;
    body->extent = ta_solid_bounds(shape);
    body->reach =
        body->form.type == FORM_DISC ? body->form.radius : length(box_size(body->extent)) / 2;
}

ta_status ta_colliders_insert(collider_set *set, const ta_allocator *allocator, ta_collider_id id,
                              const ta_collider_def *def, int64_t tick) {
    solid_storage shape;
    TRY(ta_solid_prepare(&def->shape, &shape));
    TRY(check_def(def));
    collider body = {.serial = id.serial,
                     .layers = def->layers,
                     .user = def->user,
                     .response = (uint8_t)def->response,
                     .sensor = def->sensor,
                     .form = shape.form,
                     .restitution = tidy(def->restitution),
                     .friction = tidy(def->friction),
                     .moves = {.toward = tidy2(def->velocity),
                               .anchor = widen(tidy2(def->position)),
                               .anchor_tick = tick}};
    int slot = (int)id.slot;
    if (!reserve_slots(set, allocator, slot + 1) ||
        !make_store_room(set, allocator, data_words(&body) + path_words(def->path.count)))
        return TA_ERROR_NO_MEMORY;

    measure(&body, &shape.solid);
    body.data_at = claim_words(set, data_words(&body));
    if (body.form.count)
        memcpy(set->store.items + body.data_at, shape.solid.data, form_data_size(&body.form));
    if (!is_zero(widen(body.moves.toward))) body.moves.type = MOTION_STEADY;
    if (def->path.count) {
        body.moves.type = MOTION_PATH;
        store_path(set, &body.moves, &def->path);
    }
    while (set->slots.count <= slot) set->slots.items[set->slots.count++] = (collider){0};
    while (set->taken.count <= slot / 64) set->taken.items[set->taken.count++] = 0;
    set->slots.items[slot] = body;
    set_bit(set->taken.items, slot);
    set->count++;
    return TA_OK;
}

void ta_colliders_erase(collider_set *set, collider *body) {
    int slot = slot_of(set, body);
    set->live_words -= data_words(body) + path_words(body->moves.path_count);
    *body = (collider){0};
    clear_bit(set->taken.items, slot);
    if (slot < set->first_vacant) set->first_vacant = slot;
    set->count--;
}

/* Always the lowest, so that the next handle follows from the saved state alone. */
int ta_colliders_vacancy(collider_set *set) {
    int word = set->first_vacant / 64;
    while (word < set->taken.count && set->taken.items[word] == UINT64_MAX) word++;
    set->first_vacant =
        word * 64 + (word < set->taken.count ? lowest_bit(~set->taken.items[word]) : 0);
    return set->first_vacant;
}

bool ta_colliders_reserve_for(collider_set *set, const ta_allocator *allocator,
                              const collider_set *other) {
    return reserve_slots(set, allocator, other->slots.count) &&
           array_reserve(allocator, &set->store, other->store.count + 1);
}

void ta_colliders_copy(collider_set *set, const collider_set *other) {
    array_copy(&set->slots, &other->slots);
    array_copy(&set->taken, &other->taken);
    array_copy(&set->store, &other->store);
    set->live_words = other->live_words;
    set->count = other->count;
    set->first_vacant = other->first_vacant;
    set->last_serial = other->last_serial;
}

void ta_colliders_free(collider_set *set, const ta_allocator *allocator) {
    array_free(allocator, &set->slots);
    array_free(allocator, &set->taken);
    array_free(allocator, &set->store);
}
