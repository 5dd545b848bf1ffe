#include "digest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void require(ta_status status) {
    if (status == TA_OK) return;
    printf("refused: %s\n", ta_status_message(status));
    exit(2);
}

void digest_int(struct digest *digest, uint64_t value) {
    uint64_t mixed = (digest->value ^ value) * 0x9e3779b97f4a7c15u + 1;
    digest->value = mixed ^ mixed >> 29;
}

void digest_float(struct digest *digest, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    digest_int(digest, bits);
}

void digest_vec(struct digest *digest, ta_vec2 value) {
    digest_float(digest, value.x);
    digest_float(digest, value.y);
}

#define DIGEST_ALL(digest, type, fold, ...)                                                      \
    do {                                                                                         \
        const type values[] = {__VA_ARGS__};                                                     \
        for (size_t at = 0; at < sizeof values / sizeof *values; at++) fold(digest, values[at]); \
    } while (0)
#define INTS(digest, ...) DIGEST_ALL(digest, uint64_t, digest_int, __VA_ARGS__)
#define FLOATS(digest, ...) DIGEST_ALL(digest, float, digest_float, __VA_ARGS__)
#define VECTORS(digest, ...) DIGEST_ALL(digest, ta_vec2, digest_vec, __VA_ARGS__)

void digest_event(struct digest *digest, const ta_event *event) {
    digest->event_types |= 1u << event->type;
    INTS(digest, event->type, event->state, event->tick, event->inside, event->host,
         event->shot.slot, event->shot.serial, event->collider.slot, event->collider.serial,
         event->shot_user, event->collider_user, event->tile.column, event->tile.row, event->kind,
         event->layers);
    digest_float(digest, event->fraction);
    VECTORS(digest, event->position, event->point, event->normal, event->velocity);
}

void digest_found(struct digest *digest, const ta_found *found) {
    digest_int(digest, found->collider.serial);
    if (found->collider.serial == 0) return;
    INTS(digest, found->user, found->tile.column, found->tile.row);
    digest_float(digest, found->distance);
    VECTORS(digest, found->point, found->normal);
}

static void digest_solution(struct digest *digest, const ta_aim_solution *solution) {
    FLOATS(digest, solution->angle, solution->speed, solution->seconds, solution->distance);
    digest_vec(digest, solution->velocity);
    if (solution->blocked) digest_event(digest, &solution->blocker);
}

void digest_aim(struct digest *digest, const ta_aim_result *result) {
    INTS(digest, result->outcome, result->count, result->best);
    for (int i = 0; i < result->count; i++) digest_solution(digest, &result->solutions[i]);
    if (result->outcome != TA_AIM_UNREACHABLE) return;
    digest_solution(digest, &result->closest);
    digest_float(digest, result->closest_distance);
}

void digest_miss(struct digest *digest, const ta_miss_report *report) {
    digest_int(digest, report->verdict);
    FLOATS(digest, report->amount, report->closest_distance, report->closest_seconds);
    VECTORS(digest, report->measured_at, report->measured_from, report->closest_position,
            report->wind_shift);
    if (report->blocked) digest_event(digest, &report->blocker);
    if (report->angle_fixes) FLOATS(digest, report->angle_change, report->angle_change_to_center);
    if (report->speed_fixes) FLOATS(digest, report->speed_change, report->speed_change_to_center);
}

void digest_ticks(struct digest *digest, ta_world *world, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ta_events events = ta_tick(world);
        require(events.status);
        for (int i = 0; i < events.count; i++) digest_event(digest, &events.items[i]);
    }
    digest_int(digest, ta_world_hash(world));
}
