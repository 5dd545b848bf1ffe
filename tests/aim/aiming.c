#include "aim/aiming.h"

ta_aim_def aim_at(double x, double y) {
    ta_aim_def def = ta_aim_defaults();
    def.target.position = vec(x, y);
    return def;
}

ta_world *vacuum(void) { return plain_world(TA_BALLISTIC, 200, TA_STOP); }

ta_world_def air_def(void) {
    ta_world_def def = plain_def(TA_BALLISTIC, 200, TA_STOP);
    def.kind.drag = 0.0015f;
    return def;
}

ta_aim_result angles_for(const ta_world *world, ta_aim_def def, double speed) {
    ta_aim_result result;
    assert_ok(ta_aim_angles(world, &def, (float)speed, &result));
    return result;
}

ta_aim_result speeds_for(const ta_world *world, ta_aim_def def, double angle) {
    ta_aim_result result;
    assert_ok(ta_aim_speeds(world, &def, (float)angle, &result));
    return result;
}

ta_aim_result least_speed_for(const ta_world *world, ta_aim_def def) {
    ta_aim_result result;
    assert_ok(ta_aim_least_speed(world, &def, &result));
    return result;
}

ta_aim_result farthest_for(const ta_world *world, ta_aim_def def, double speed) {
    ta_aim_result result;
    assert_ok(ta_aim_farthest(world, &def, (float)speed, &result));
    return result;
}

ta_shot_def shot_of(const ta_aim_def *def, double speed, double angle) {
    ta_shot_def shot = def->shot;
    ta_vec2 aim = ta_polar((float)speed, (float)angle);
    shot.velocity = (ta_vec2){shot.velocity.x + aim.x, shot.velocity.y + aim.y};
    return shot;
}

bool all_hit_when_launched(ta_world *world, const ta_aim_def *def, const ta_aim_result *result) {
    ta_collider_def sensor = ta_collider_defaults(ta_circle(def->target.position, 0.05f));
    sensor.sensor = true;
    sensor.velocity = def->target.velocity;
    ta_collider_id target =
        def->target.collider.serial ? def->target.collider : add_collider(world, &sensor);
    ta_shot_id shots[TA_MAX_AIM_SOLUTIONS] = {{0}};
    for (int i = 0; i < result->count; i++) {
        const ta_aim_solution *solution = &result->solutions[i];
        ta_shot_def shot = shot_of(def, solution->speed, solution->angle);
        assert_vec_near(solution->velocity, shot.velocity.x, shot.velocity.y, 0);
        shots[i] = launch_def(world, &shot);
    }

    bool inside_on_time[TA_MAX_AIM_SOLUTIONS] = {false};
    double start = (double)ta_current_tick(world) / ta_tick_hz(world);
    double last = result->count > 0 ? result->solutions[result->count - 1].seconds : 0;
    for (int tick = 0; tick <= last * ta_tick_hz(world); tick++) {
        ta_events events = ta_tick(world);
        for (int next = 0; next < events.count; next++) {
            const ta_event *event = &events.items[next];
            if (!same_collider(event->collider, target)) continue;
            int i = 0;
            while (!same_shot(shots[i], event->shot)) i++;
            double late = event_time(world, event) - start - result->solutions[i].seconds;
            if (event->type == TA_EVENT_ENTER && late < 1e-5) inside_on_time[i] = true;
            if (event->type == TA_EVENT_EXIT && late < -1e-5) inside_on_time[i] = false;
        }
    }
    bool all = true;
    for (int i = 0; i < result->count; i++) {
        all &= inside_on_time[i];
        ta_remove_shot(world, shots[i]);
    }
    if (!def->target.collider.serial) assert_ok(ta_remove_collider(world, target));
    return all;
}
