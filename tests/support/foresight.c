#include "support/foresight.h"

#include "support/stage.h"

enum { MOST_EVENTS = 512 };

/* Checks one tick's events of a shot, and returns how many have now been seen. */
static int match_events(ta_events events, ta_shot_id id, const ta_event *foreseen, int seen,
                        ta_vec2 *position) {
    for (int i = 0; i < events.count; i++) {
        ta_event event = events.items[i];
        if (!same_shot(event.shot, id)) continue;
        event.shot = (ta_shot_id){0, 0};
        if (seen < MOST_EVENTS && !same_event(&event, &foreseen[seen])) {
            print_event("preview", &foreseen[seen]);
            print_event("flight", &event);
            fail_msg("event %d of the preview differs", seen);
        }
        *position = event.position;
        seen++;
    }
    return seen;
}

int assert_preview_is_flight(ta_world *world, const ta_shot_def *shot, int ticks) {
    ta_vec2 points[MOST_PREVIEW_TICKS];
    ta_event foreseen[MOST_EVENTS] = {0};
    uint64_t hash = ta_world_hash(world);
    ta_preview_result preview = ta_preview(world, shot, points, ticks, foreseen, MOST_EVENTS);
    assert_ok(preview.status);
    assert_true(ta_world_hash(world) == hash);

    ta_shot_id id = launch_def(world, shot);
    ta_shot_info info = shot_info(world, id);
    int seen = 0, flown = 0;
    for (; flown < ticks && info.state != TA_ENDED; flown++) {
        seen = match_events(ta_tick(world), id, foreseen, seen, &info.position);
        if (shot_exists(world, id))
            info = shot_info(world, id);
        else
            info.state = TA_ENDED;
        assert_in_range(flown, 0, preview.point_count - 1);
        assert_that(same_vec(points[flown], info.position),
                    "point %d is (%.9g, %.9g), not (%.9g, %.9g)", flown, points[flown].x,
                    points[flown].y, info.position.x, info.position.y);
    }
    assert_int_equal(preview.point_count, flown);
    assert_int_equal(preview.event_count, seen);
    if (info.state == TA_ENDED) info.velocity = preview.shot.velocity;
    assert_true(same_shot_info(&preview.shot, &info));
    return seen;
}
