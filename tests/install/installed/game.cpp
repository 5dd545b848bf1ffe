// Calls into the library from C++, which fails to link if a header lacks its C linkage.
#include <cstdio>
#include <truearc/truearc.h>

int main() {
    ta_world_def def = ta_world_defaults();
    ta_world *world = nullptr;
    if (ta_world_create(&def, &world) != TA_OK) return 1;
    ta_collider_def apple = ta_collider_defaults(ta_circle({500, 40}, 8));
    ta_collider_id id{};
    ta_add_collider(world, &apple, &id);

    ta_aim_def aim = ta_aim_defaults();
    ta_found found{};
    ta_query_nearest(world, {0, 0}, 1000, TA_ALL_LAYERS, &found);
    aim.target.position = {500, 40};
    aim.target.collider = found.collider;
    ta_aim_result result{};
    ta_aim_angles(world, &aim, 800, &result);
    aim.shot.velocity = result.solutions[0].velocity;
    ta_launch(world, &aim.shot, nullptr);

    ta_clock clock = ta_clock_start(def.tick_hz);
    while (ta_current_tick(world) < 240) {
        for (int due = ta_clock_advance(&clock, 0.02); due > 0; due--) {
            ta_events events = ta_tick(world);
            if (events.count > 0) std::printf("%s at last\n", ta_event_name(events.items->type));
        }
    }
    bool saves = ta_snapshot_size(world) > 0;
    ta_world_destroy(world);
    return saves ? 0 : 1;
}
