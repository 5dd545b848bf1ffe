/* Reading all shots at once, for drawing. */
#include "math/lanes/baseline.h"

#include "flight/models.h"
#include "world/world.h"

static const flight_law *last_flown_law(const world_state *state, ta_kind number) {
    const kind *rules = &state->kinds.items[number];
    return rules->changed_at == state->tick ? &rules->flown_law : &rules->law;
}

static inline vec_lanes positions_in(const shot_group *group, int i) {
    return pair_load(group->x, group->y, i);
}

/* Where the shots of a group were a tick ago. */
ALWAYS_INLINE void find_starts(const block *shots, const flight_law *law, int first,
                               shot_group *starts) {
    const shot_group *group = &shots->groups[first / GROUP_SHOTS];
    for (int i = 0; i < GROUP_SHOTS; i += LANES) {
        vec_lanes start =
            step_back(law, positions_in(group, i), pair_load(group->vx, group->vy, i));
        pair_store(starts->x, starts->y, i, start);
    }
    const block_head *head = &shots->head;
    int word = first / 64;
    uint64_t unusual = head->alive[word] & (head->traced[word] | head->watched[word]);
    for (unusual = (uint16_t)(unusual >> first % 64); unusual;) {
        int i = take_bit(&unusual);
        ta_vec2 start = shots->records[first + i].came_from;
        if (!has_bit(head->traced, first + i)) {
            if (ta_block_state(shots, first + i) == TA_FLYING) continue;
            start = get_motion(group, i).position; /* parked */
        }
        starts->x[i] = start.x;
        starts->y[i] = start.y;
    }
}

ta_vec2 ta_came_from(const world_state *state, int slot) {
    const block_entry *entry = &state->shots.blocks.items[slot / BLOCK_SHOTS];
    int i = slot % GROUP_SHOTS;
    shot_group starts;
    find_starts(entry->shots, last_flown_law(state, entry->kind), lane_of(slot) - i, &starts);
    return (ta_vec2){starts.x[i], starts.y[i]};
}

static void read_positions(const block *shots, const flight_law *shared, float alpha,
                           ta_vec2 *positions, int count) {
    const flight_law law = *shared; /* a copy that no store can alias stays in registers */
    for (int first = 0, at = 0; at < count; first += GROUP_SHOTS) {
        uint64_t alive = (uint16_t)(shots->head.alive[first / 64] >> first % 64);
        if (!alive) continue;
        const shot_group *drawn = &shots->groups[first / GROUP_SHOTS];
        shot_group blend;
        if (alpha < 1) {
            find_starts(shots, &law, first, &blend);
            for (int i = 0; i < GROUP_SHOTS; i += LANES) {
                vec_lanes from = positions_in(&blend, i);
                vec_lanes place = pair_add(
                    from, pair_scale(pair_sub(positions_in(drawn, i), from), lane_all(alpha)));
                pair_store(blend.x, blend.y, i, place);
            }
            drawn = &blend;
        }
        if (alive == UINT16_MAX && count - at >= GROUP_SHOTS) {
            for (int i = 0; i < GROUP_SHOTS; i++)
                positions[at++] = (ta_vec2){drawn->x[i], drawn->y[i]};
            continue;
        }
        while (alive && at < count) {
            int i = take_bit(&alive);
            positions[at++] = (ta_vec2){drawn->x[i], drawn->y[i]};
        }
    }
}

/* Fills the arrays from index `at` with one block's shots, and returns how many. */
static int read_block(const world_state *state, int number, float alpha, const ta_shot_arrays *out,
                      int at) {
    const block_entry *entry = &state->shots.blocks.items[number];
    const block *shots = entry->shots;
    int count = entry->count < out->capacity - at ? entry->count : out->capacity - at;
    if (out->positions)
        read_positions(shots, last_flown_law(state, entry->kind), alpha, out->positions + at,
                       count);
    if (!out->velocities && !out->radii && !out->ids && !out->users && !out->kinds && !out->states)
        return count;

    int32_t taken[BLOCK_SHOTS + 8];
    list_bits(shots->head.alive, BLOCK_WORDS, taken);
    for (int i = 0; out->velocities && i < count; i++)
        out->velocities[at + i] = get_motion(shots->groups, taken[i]).velocity;
    for (int i = 0; out->radii && i < count; i++) out->radii[at + i] = radius_in(shots, taken[i]);
    for (int i = 0; out->ids && i < count; i++)
        out->ids[at + i] = (ta_shot_id){(uint32_t)(number * BLOCK_SHOTS + taken[i]),
                                        shots->records[taken[i]].serial};
    for (int i = 0; out->users && i < count; i++)
        out->users[at + i] = shots->records[taken[i]].user;
    for (int i = 0; out->kinds && i < count; i++) out->kinds[at + i] = entry->kind;
    for (int i = 0; out->states && i < count; i++)
        out->states[at + i] = ta_block_state(shots, taken[i]);
    return count;
}

int ta_read_shots(const ta_world *world, float alpha, const ta_shot_arrays *arrays) {
    if (!world || !arrays) return 0;
    const ta_shot_arrays out = *arrays;
    const shot_pool *pool = &world->state.shots;
    int count = 0;
    for (int number = 0; number < pool->blocks.count && count < out.capacity; number++)
        if (pool->blocks.items[number].count)
            count += read_block(&world->state, number, alpha < 0 ? 0 : alpha, &out, count);
    return count;
}
