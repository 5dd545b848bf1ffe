/* Sliding: the legs of a shot that rests on something. */
#include "step/slide.h"

void ta_kick_along_support(transit *trip) {
    if (trip->support_count == 1) kick_along(trip, &trip->supports[0]);
}

static void stop_at_face_ends(const transit *trip, leg *next) {
    for (int i = 0; i < trip->support_count; i++) {
        const surface *on = &trip->supports[i];
        if (is_vertex(on->part.id)) continue;
        arc local =
            arc_seen_from(&next->path, frame_at(on->moving, trip->time), on->moving.velocity);
        double time = ta_face_end_time(&on->part, &local, trip->disc.skin);
        if (time == NEVER) continue;
        next->path.duration = time;
        next->end_velocity = arc_velocity_at(&next->path, time);
        next->ending_support = i;
    }
}

/* Wedged, a shot moves only as its supports do: in legs so short that round ones are as good as
 * flat. */
static void plan_wedged(const transit *trip, leg *next) {
    next->pull = (vec){0, 0};
    next->end_velocity = trip->velocity;
    for (int i = 0; i < 2; i++) {
        const surface *on = &trip->supports[i];
        double speed = fabs(speed_along(trip, on));
        if (speed > 0 && is_vertex(on->part.id))
            next->path.duration =
                least(next->path.duration, sqrt(on->part.level * trip->disc.skin / 4) / speed);
    }
}

bool ta_plan_slide(transit *trip, leg *next) {
    next->path = (arc){
        .start = trip->position, .velocity = trip->velocity, .duration = trip->dt - trip->time};
    next->ending_support = -1;
    if (trip->support_count == 2) {
        plan_wedged(trip, next);
    } else if (!plan_along(trip, &trip->supports[0], curvature_of(&trip->supports[0]), next)) {
        trip->support_count = 0;
        trip->self->state = TA_FLYING;
        return false;
    }
    stop_at_face_ends(trip, next);
    trip->slid = true;
    return true;
}
