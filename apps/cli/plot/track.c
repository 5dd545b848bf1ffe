#include "cli/plot/track.h"

#include "cli/io/complain.h"

#include <stdlib.h>

static void merge(shot_track *track, const ta_preview_result *flown, const ta_vec2 *points,
                  const ta_event *events, int64_t first_tick) {
    track->cut = flown->event_count > TRACK_EVENTS;
    int event_count = track->cut ? TRACK_EVENTS : flown->event_count;
    const ta_event *last = event_count > 0 ? &events[event_count - 1] : NULL;
    bool ends_at_event = last && (track->cut || last->state == TA_STUCK || last->state == TA_ENDED);
    int ticks = ends_at_event ? (int)(last->tick - first_tick) + 1 : flown->point_count;
    int stride = ticks / TRACK_STEPS + 1;

    for (int tick = 0, next = 0; tick < ticks; tick++) {
        for (; next < event_count && events[next].tick - first_tick == tick; next++) {
            track->points[track->point_count++] = events[next].position;
            if (events[next].type == TA_EVENT_HIT)
                track->hits[track->hit_count++] = events[next].position;
        }
        if (tick == ticks - 1 ? !ends_at_event : tick % stride == 0)
            track->points[track->point_count++] = points[tick];
    }
}

bool trace_track(shot_track *track, const ta_world *world, const ta_shot_def *shot, int ticks) {
    ta_vec2 *points = malloc(((size_t)ticks + 1) * sizeof *points);
    ta_event *events = malloc(TRACK_EVENTS * sizeof *events);
    ta_preview_result flown = {.status = TA_ERROR_NO_MEMORY};
    if (points && events) flown = ta_preview(world, shot, points, ticks, events, TRACK_EVENTS);
    if (points && events && flown.status == TA_OK) {
        track->points[0] = shot->position;
        track->point_count = 1;
        track->hit_count = 0;
        track->end = flown.shot.position;
        merge(track, &flown, points, events, ta_current_tick(world));
    }
    free(points);
    free(events);
    return succeeded(flown.status, "draw the plot");
}
