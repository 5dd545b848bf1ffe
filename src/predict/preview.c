#include "predict/rehearsal.h"

ta_preview_result ta_preview(const ta_world *world, const ta_shot_def *shot, ta_vec2 *points,
                             int ticks, ta_event *events, int event_capacity) {
    if (!world || !shot) return (ta_preview_result){.status = TA_ERROR_NULL};
    if (ticks < 0 || event_capacity < 0) return (ta_preview_result){.status = TA_ERROR_COUNT};
    rehearsal trial;
    ta_preview_result result = {.status = ta_rehearsal_start(&trial, world, shot)};
    if (result.status != TA_OK) return result;

    const flight *self = &trial.self;
    while (result.point_count < ticks && self->state != TA_ENDED) {
        result.point_count += ta_rehearse(&trial, ticks - result.point_count,
                                          points ? points + result.point_count : NULL);
        if (self->out_of_memory) {
            result.status = TA_ERROR_NO_MEMORY;
            break;
        }
        for (int i = 0; i < trial.events.count && result.event_count < INT32_MAX;
             i++, result.event_count++)
            if (events && result.event_count < event_capacity)
                events[result.event_count] = trial.events.items[i];
    }
    result.shot = (ta_shot_info){self->shot.now.position,
                                 self->shot.now.velocity,
                                 self->shot.radius,
                                 self->shot.kind,
                                 self->state,
                                 self->shot.user};
    ta_rehearsal_end(&trial);
    return result;
}
