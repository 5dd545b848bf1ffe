#include "cli/scene/outcome.h"

#include "cli/io/complain.h"
#include "cli/io/hash.h"
#include "cli/io/progress.h"
#include "cli/job_limits.h"

#include <stdlib.h>

static bool make_room(run_outcome *outcome, int more) {
    if (more > MAX_EVENTS - outcome->event_count)
        return FAIL("the run has more than the limit of %d events; lower \"seconds\", or split "
                    "the shots between scenes",
                    MAX_EVENTS);
    int needed = outcome->event_count + more;
    if (needed <= outcome->event_capacity) return true;
    int capacity = needed < MAX_EVENTS / 2 ? 2 * needed : MAX_EVENTS;
    logged_event *grown = realloc(outcome->events, (size_t)capacity * sizeof *grown);
    if (!grown) return succeeded(TA_ERROR_NO_MEMORY, "keep the events");
    outcome->events = grown;
    outcome->event_capacity = capacity;
    return true;
}

static bool log_events(run_outcome *outcome, const ta_event *events, int count) {
    if (!make_room(outcome, count)) return false;
    for (int i = 0; i < count; i++) {
        const ta_event *event = &events[i];
        outcome->events[outcome->event_count] = (logged_event){
            .tick = (int)event->tick,
            .fraction = event->fraction,
            .shot = (int)event->shot_user,
            .collider = event->collider.serial ? (int)event->collider_user : -1,
            .order = outcome->event_count,
            .type = (uint8_t)event->type,
            .inside = event->inside,
            .position = event->position,
            .point = event->point,
            .normal = event->normal,
            .velocity = event->velocity,
            .tile = event->tile,
        };
        outcome->event_count++;
        /* The world forgets a shot that has ended, so its last event is its final state. */
        if (event->state == TA_ENDED)
            outcome->shots[event->shot_user] =
                (final_shot){event->position, event->velocity, TA_ENDED};
    }
    return true;
}

static int compare_events(const void *first, const void *second) {
    const logged_event *a = first, *b = second;
    if (a->tick != b->tick) return a->tick - b->tick;
    if (a->fraction != b->fraction) return a->fraction < b->fraction ? -1 : 1;
    return a->shot != b->shot ? a->shot - b->shot : a->order - b->order;
}

static void sort_events_from(run_outcome *outcome, int first) {
    int count = outcome->event_count - first;
    if (count > 1)
        qsort(outcome->events + first, (size_t)count, sizeof(logged_event), compare_events);
}

static uint64_t hash_vector(uint64_t hash, ta_vec2 vector) {
    return hash_float(hash_float(hash, vector.x), vector.y);
}

static uint64_t hash_outcome(const run_outcome *outcome, int shot_count) {
    uint64_t hash = HASH_START;
    for (int i = 0; i < outcome->event_count; i++) {
        const logged_event *event = &outcome->events[i];
        const int words[] = {event->tick,   event->shot,        event->collider, event->type,
                             event->inside, event->tile.column, event->tile.row};
        for (size_t word = 0; word < sizeof words / sizeof *words; word++)
            hash = hash_word(hash, (uint32_t)words[word]);
        hash = hash_float(hash, event->fraction);
        hash = hash_vector(hash_vector(hash, event->position), event->point);
        hash = hash_vector(hash_vector(hash, event->normal), event->velocity);
    }
    for (int i = 0; i < shot_count; i++) {
        const final_shot *shot = &outcome->shots[i];
        hash = hash_vector(hash_vector(hash, shot->position), shot->velocity);
        hash = hash_word(hash, shot->state);
    }
    return hash;
}

static bool start(run_outcome *outcome, const loaded_scene *scene, const char *activity) {
    *outcome = (run_outcome){.shots = calloc((size_t)scene->shot_count + 1, sizeof(final_shot))};
    progress_start(activity);
    return outcome->shots || succeeded(TA_ERROR_NO_MEMORY, "start the run");
}

static bool finish(run_outcome *outcome, const loaded_scene *scene) {
    outcome->hash = hash_outcome(outcome, scene->shot_count);
    progress_erase();
    return true;
}

static bool run_ticks(run_outcome *outcome, loaded_scene *scene, double frame_hz) {
    ta_clock clock = ta_clock_start(ta_tick_hz(scene->world));
    for (int tick = 0; tick < scene->ticks;) {
        int due = frame_hz > 0 ? ta_clock_advance(&clock, 1 / frame_hz) : 1;
        for (; due > 0 && tick < scene->ticks; due--, tick++) {
            ta_events events = ta_tick(scene->world);
            int first = outcome->event_count;
            if (!succeeded(events.status, "finish the run")) return false;
            if (!log_events(outcome, events.items, events.count)) return false;
            sort_events_from(outcome, first);
            progress_update((double)(tick + 1) / scene->ticks);
        }
    }
    return true;
}

bool fly_scene(run_outcome *outcome, loaded_scene *scene, double frame_hz) {
    if (!start(outcome, scene, "Flying")) return false;
    ta_shot_id *ids = calloc((size_t)scene->shot_count + 1, sizeof *ids);
    if (!ids) return succeeded(TA_ERROR_NO_MEMORY, "launch the shots");
    ta_status launched = ta_launch_many(scene->world, scene->shots, scene->shot_count, ids);
    bool flown = succeeded(launched, "launch the shots") && run_ticks(outcome, scene, frame_hz);
    for (int i = 0; flown && i < scene->shot_count; i++) {
        ta_shot_info shot;
        if (ta_get_shot(scene->world, ids[i], &shot) == TA_OK)
            outcome->shots[i] = (final_shot){shot.position, shot.velocity, shot.state};
    }
    free(ids);
    return flown && finish(outcome, scene);
}

typedef struct event_buffer {
    ta_event *items;
    int capacity;
} event_buffer;

static bool resize_buffer(event_buffer *buffer, int capacity) {
    free(buffer->items);
    *buffer = (event_buffer){calloc((size_t)capacity, sizeof(ta_event)), capacity};
    return buffer->items || succeeded(TA_ERROR_NO_MEMORY, "keep the events");
}

static bool preview_shot(run_outcome *outcome, const loaded_scene *scene, int index,
                         event_buffer *buffer) {
    ta_preview_result result;
    for (;;) {
        result = ta_preview(scene->world, &scene->shots[index], NULL, scene->ticks, buffer->items,
                            buffer->capacity);
        if (!succeeded(result.status, "preview a shot")) return false;
        if (result.event_count <= buffer->capacity) break;
        if (!make_room(outcome, result.event_count)) return false;
        /* Some to spare, so that the next shot need not be previewed twice as well. */
        if (!resize_buffer(buffer, result.event_count + result.event_count / 4)) return false;
    }
    outcome->shots[index] =
        (final_shot){result.shot.position, result.shot.velocity, result.shot.state};
    return log_events(outcome, buffer->items, result.event_count);
}

bool preview_scene(run_outcome *outcome, const loaded_scene *scene) {
    event_buffer buffer = {0};
    bool sound = start(outcome, scene, "Previewing") && resize_buffer(&buffer, 1024);
    for (int i = 0; sound && i < scene->shot_count; i++) {
        sound = preview_shot(outcome, scene, i, &buffer);
        progress_update((double)(i + 1) / scene->shot_count);
    }
    free(buffer.items);
    if (sound) sort_events_from(outcome, 0);
    return sound && finish(outcome, scene);
}

void outcome_free(run_outcome *outcome) {
    free(outcome->events);
    free(outcome->shots);
    *outcome = (run_outcome){0};
}
