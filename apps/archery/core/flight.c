#include "archery/core/flight.h"

ta_shot_def flight_shot(const field *place, stance from, aim drawn) {
    ta_shot_def shot = {
        .position = {from.x, BOW_HEIGHT},
        .velocity = ta_polar(bow_speed(drawn), bow_world_angle(drawn, from.facing)),
    };
    if (from.shield != NO_THING) shot.owner = place->things[from.shield].collider;
    return shot;
}

ta_aim_def flight_problem(const field *place, stance from, int goal) {
    ta_aim_def problem = ta_aim_defaults();
    problem.shot = flight_shot(place, from, (aim){0, 0});
    problem.shot.velocity = vec(0, 0);
    problem.target.collider = place->things[goal].collider;
    problem.max_seconds = (float)WHOLE_FLIGHT / TICK_HZ;
    problem.max_speed = BOW_MOST_SPEED;
    return problem;
}

void flight_foresee(flight *path, const field *place, stance from, aim drawn, int ticks) {
    ta_shot_def shot = flight_shot(place, from, drawn);
    ta_preview_result seen =
        ta_preview(place->world, &shot, path->points + 1, ticks, path->events, FLIGHT_MOST_EVENTS);
    path->launch_tick = ta_current_tick(place->world);
    path->points[0] = shot.position;
    path->ticks = seen.point_count;
    path->event_count =
        seen.event_count < FLIGHT_MOST_EVENTS ? seen.event_count : FLIGHT_MOST_EVENTS;

    /* An arrow that comes to rest on a bumper is out of play, though the engine would slide it. */
    for (int i = 0; i < path->event_count; i++) {
        if (path->events[i].state == TA_FLYING) continue;
        path->event_count = i + 1;
        path->ticks = (int)(path->events[i].tick - path->launch_tick) + 1;
        path->points[path->ticks] = path->events[i].position;
    }
}

bool flight_is_goal(const field *place, stance from, int index) {
    return index != NO_THING && index != from.shield &&
           thing_is_goal(place->things[index].def.kind);
}

bool flight_hits_goal(const flight *path, const field *place, stance from) {
    for (int i = 0; i < path->event_count; i++)
        if (flight_is_goal(place, from, field_thing_of(&path->events[i]))) return true;
    return false;
}
