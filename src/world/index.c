#include "world/world.h"

enum { COLLIDER_SAMPLES = 31, SHOT_SAMPLES = 64, CALM_TICKS = 64 };

/* Alarms allow for movers this much faster than any seen, so that a small change wakes nobody. */
static const double SPEED_HEADROOM = 1.1;

bool ta_index_reserve(ta_world *world, int count) {
    collider_index *index = &world->index;
    if (!ta_grid_reserve(&index->cells, count) ||
        !array_reserve(&world->allocator, &index->movers, count) ||
        !array_reserve(&world->allocator, &index->mover_places, count))
        return false;
    while (index->mover_places.count < count)
        index->mover_places.items[index->mover_places.count++] = -1;
    return true;
}

void ta_index_free(ta_world *world) {
    ta_grid_free(&world->index.cells);
    array_free(&world->allocator, &world->index.movers);
    array_free(&world->allocator, &world->index.mover_places);
}

static inline void set_moving(collider_index *index, int slot, bool moving) {
    int32_t *place = &index->mover_places.items[slot];
    if (moving && *place < 0) {
        *place = index->movers.count++;
        index->movers.items[*place] = slot;
    } else if (!moving && *place >= 0) {
        int32_t last = index->movers.items[--index->movers.count];
        index->movers.items[*place] = last;
        index->mover_places.items[last] = *place;
        *place = -1;
    }
}

/* Works out a collider's course over the coming tick. */
ALWAYS_INLINE occupant locate(world_state *state, collider *body) {
    vec next = motion_place(&state->colliders, &body->moves, state->tick + 1, state->rules.dt);
    body->place = motion_place(&state->colliders, &body->moves, state->tick, state->rules.dt);
    body->velocity = scale(sub(next, body->place), state->rules.tick_hz);
    return (occupant){solid_of(&state->colliders, body),
                      &body->extent,
                      body->reach,
                      body->place,
                      next,
                      body->layers};
}

static void place(ta_world *world, int slot) {
    collider *body = &world->state.colliders.slots.items[slot];
    occupant who = locate(&world->state, body);
    grid_place(&world->index.cells, slot, &who);
    set_moving(&world->index, slot, body->moves.type != MOTION_NONE);

    double speed2 = dot(body->velocity, body->velocity);
    alarm_terms *terms = &world->state.alarms;
    world->index.fastest2 = most(world->index.fastest2, speed2);
    if (speed2 > (double)terms->mover_speed * terms->mover_speed)
        *terms = (alarm_terms){terms->epoch + 1, (float)(SPEED_HEADROOM * sqrt(speed2) + 0x1p-32)};
}

void ta_index_update(ta_world *world, int slot) {
    world->edits++;
    if (world->state.colliders.count > 2 * world->index.built_count)
        ta_index_rebuild(world);
    else
        place(world, slot);
}

void ta_index_remove(ta_world *world, int slot) {
    world->edits++;
    ta_grid_remove(&world->index.cells, slot);
    set_moving(&world->index, slot, false);
}

void ta_index_mark_stale(ta_world *world, int slot) {
    bound_of(&world->index.cells, slot)->tag = 0;
}

void ta_index_mend(ta_world *world) {
    const collider_set *set = &world->state.colliders;
    world->edits++;
    if (set->count > 2 * world->index.built_count) {
        ta_index_rebuild(world);
        return;
    }
    for (int slot = 0; slot < set->slots.count; slot++) {
        const collider *body = &set->slots.items[slot];
        if (body->serial &&
            (body->moves.type != MOTION_NONE || !bound_of(&world->index.cells, slot)->tag))
            place(world, slot);
    }
}

static double median(double *values, int count) {
    for (int i = 1; i < count; i++) {
        double value = values[i];
        int j = i;
        for (; j > 0 && values[j - 1] > value; j--) values[j] = values[j - 1];
        values[j] = value;
    }
    return count ? values[count / 2] : 0;
}

static bool is_bounded(const collider *body) {
    return body->serial && body->form.type != FORM_PLANE;
}
static vec center_of(const collider *body) { return add(body->place, box_center(body->extent)); }

/* Medians over a sample, so that one giant or one far-off collider does not sway them. */
static void measure_colliders(collider_index *index, const collider_set *set) {
    vec centers[COLLIDER_SAMPLES];
    double sizes[COLLIDER_SAMPLES];
    double gaps[COLLIDER_SAMPLES];
    int count = 0;
    int seen = 0;
    for (int slot = 0; slot < set->slots.count && count < COLLIDER_SAMPLES; slot++) {
        const collider *body = &set->slots.items[slot];
        if (!is_bounded(body) || (int64_t)seen++ * COLLIDER_SAMPLES < (int64_t)count * set->count)
            continue;
        vec size = box_size(body->extent);
        centers[count] = center_of(body);
        /* The grid follows a long, thin collider's shape, so its length counts for less. */
        sizes[count] = most(least(size.x, size.y), largest_part(size) / 8);
        gaps[count++] = INFINITY;
    }
    for (int slot = 0; slot < set->slots.count; slot++) {
        if (!is_bounded(&set->slots.items[slot])) continue;
        vec center = center_of(&set->slots.items[slot]);
        for (int i = 0; i < count; i++) {
            double gap = largest_part(sub(center, centers[i]));
            gaps[i] = least(gaps[i], gap > 0 ? gap : INFINITY);
        }
    }
    index->typical_size = median(sizes, count);
    index->spacing =
        2.4 * median(gaps, count); /* of a square lattice as dense as a random scatter */
    if (isinf(index->spacing)) index->spacing = 16 * index->typical_size;
}

/* How far nearly all shots reach from the midpoint of their step. */
static double measure_shots(const world_state *state) {
    const shot_pool *pool = &state->shots;
    int gap = pool->count / SHOT_SAMPLES;
    double longest = 0;
    double total = 0;
    int count = 0;
    for (int slot = 0; count < 2 * SHOT_SAMPLES && (slot = ta_pool_next(pool, slot)) >= 0;
         slot += 1 + gap) {
        const block *shots = pool->blocks.items[slot / BLOCK_SHOTS].shots;
        int lane = slot % BLOCK_SHOTS;
        double reach =
            length(widen(get_motion(shots->groups, lane).velocity)) * state->rules.dt / 2 +
            radius_in(shots, lane);
        longest = most(longest, reach);
        total += reach;
        count++;
    }
    return count ? 1.2 * least(longest, 4 * total / count) : 0;
}

/* The pad at which a cell of its size lists the colliders within so many spacings. */
static double pad_reaching(const collider_index *index, double spacings) {
    return (spacings * index->spacing - index->typical_size / 2) / 1.56;
}

static bool mostly_moves(const collider_index *index, int colliders) {
    return 2 * index->movers.count > colliders;
}

/* Wider pads let shots sleep longer, but fill the buckets and list movers in more of them. */
static double pad_for(const collider_index *index, int colliders) {
    double roomy = pad_reaching(index, mostly_moves(index, colliders) ? 0.55 : 0.85);
    bool few = colliders < 32; /* so few that it matters little if they share every bucket */
    if (index->shot_reach == 0) return most(roomy, few ? 64 : least(index->typical_size / 2, 8));
    /* Very long steps do better to walk cell by cell and stop at their first contact. */
    double longest_useful = most(2 * index->spacing, 16 * index->typical_size);
    if (!few && index->shot_reach > longest_useful && longest_useful > 0)
        return most(index->typical_size, pad_reaching(index, 1));
    return clamp(roomy, index->shot_reach, LONGEST_LOOK * index->shot_reach);
}

/* Finer cells offer fewer colliders, but movers leave them sooner. */
static double cell_for(const collider_index *index, int colliders, double pad) {
    double wanted = most(most(0.75 * index->typical_size, index->spacing / 4),
                         pad * (mostly_moves(index, colliders) ? 1.3 : 0.85));

    double cell = 0x1p-10;
    while (cell * 1.414 < wanted && cell < 0x1p32) cell *= 2;
    return cell;
}

void ta_index_rebuild(ta_world *world) {
    collider_index *index = &world->index;
    collider_set *set = &world->state.colliders;
    for (int slot = 0; slot < index->mover_places.count; slot++) {
        bool live = slot < set->slots.count && set->slots.items[slot].serial;
        if (live)
            locate(&world->state, &set->slots.items[slot]);
        else
            bound_of(&index->cells, slot)->tag = 0;
        set_moving(index, slot, live && set->slots.items[slot].moves.type != MOTION_NONE);
    }
    measure_colliders(index, set);
    double pad = pad_for(index, set->count);
    ta_grid_reset(&index->cells, cell_for(index, set->count, pad), pad);
    index->built_count = set->count;
    for (int slot = 0; slot < set->slots.count; slot++) {
        if (!set->slots.items[slot].serial) continue;
        occupant who = locate(&world->state, &set->slots.items[slot]);
        ta_grid_plan(&index->cells, &who);
    }
    for (int slot = 0; slot < set->slots.count; slot++)
        if (set->slots.items[slot].serial) place(world, slot);
}

/* A rebuild costs about as much as flying a few hundred shot-ticks for each collider, so it is
 * considered only when several times that has been flown. */
static bool rebuild_would_pay(ta_world *world) {
    collider_index *index = &world->index;
    int count = world->state.colliders.count;
    if (index->cells.broken || index->cells.listings > 256 * (int64_t)count + 4096) return true;
    if (index->flown + 128 * index->overreached < 1024 * (int64_t)(count + 16)) return false;

    bool outrun = index->overreached * 200 > index->flown;
    index->flown = index->overreached = 0;
    index->shot_reach = measure_shots(&world->state);
    double pad = pad_for(index, count);
    return (outrun && pad > 1.05 * index->cells.pad) || pad < 0.6 * index->cells.pad ||
           count > index->built_count + index->built_count / 4 || count < index->built_count / 2;
}

void ta_index_advance(ta_world *world, int overreached) {
    collider_index *index = &world->index;
    /* A steady mover's speed is the same in between. */
    const bool notes_speeds = world->state.tick % CALM_TICKS == 0;
    for (int i = index->movers.count - 1; i >= 0; i--) {
        int slot = index->movers.items[i];
        collider *body = &world->state.colliders.slots.items[slot];
        if (body->moves.type == MOTION_STEADY && !notes_speeds) {
            occupant who = locate(&world->state, body);
            grid_place(&index->cells, slot, &who);
            continue;
        }
        if (body->moves.type != MOTION_STEP) {
            place(world, slot);
            continue;
        }
        /* Its listing still covers it, and it stays among the movers, as it will likely step again.
         */
        body->place = widen(body->moves.toward);
        body->velocity = (vec){0, 0};
        body->moves = (motion){.anchor = body->place, .anchor_tick = world->state.tick};
    }
    if (notes_speeds) {
        alarm_terms *terms = &world->state.alarms;
        if (index->fastest2 < 0.5 * terms->mover_speed * terms->mover_speed)
            terms->mover_speed = (float)(SPEED_HEADROOM * sqrt(index->fastest2));
        index->fastest2 = 0;
    }
    index->flown += world->state.shots.count;
    index->overreached += overreached;
    if (rebuild_would_pay(world)) ta_index_rebuild(world);
}
