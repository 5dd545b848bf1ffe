#include "support/stage.h"

#include <math.h>

ta_world_def plain_def(ta_model model, double gravity, ta_response response) {
    ta_world_def def = ta_world_defaults();
    def.weather.gravity = vec(0, 0 - gravity);
    def.kind.model = model;
    def.kind.retention = 1;
    def.kind.response = response;
    return def;
}

ta_world *create_world(const ta_world_def *def) {
    ta_world *world = NULL;
    assert_ok(ta_world_create(def, &world));
    return world;
}

ta_world *plain_world(ta_model model, double gravity, ta_response response) {
    ta_world_def def = plain_def(model, gravity, response);
    return create_world(&def);
}

ta_shape floor_plane(void) { return ta_plane(vec(0, 0), vec(0, 1)); }

ta_collider_id add_collider(ta_world *world, const ta_collider_def *def) {
    ta_collider_id id;
    assert_ok(ta_add_collider(world, def, &id));
    return id;
}

ta_collider_id add_shape(ta_world *world, ta_shape shape) {
    return add_surface(world, shape, 1, 0);
}

ta_collider_id add_surface(ta_world *world, ta_shape shape, double restitution, double friction) {
    ta_collider_def def = ta_collider_defaults(shape);
    def.restitution = (float)restitution;
    def.friction = (float)friction;
    return add_collider(world, &def);
}

ta_collider_id add_mover(ta_world *world, ta_shape shape, ta_vec2 velocity) {
    ta_collider_def def = ta_collider_defaults(shape);
    def.velocity = velocity;
    return add_collider(world, &def);
}

ta_collider_id add_responder(ta_world *world, ta_shape shape, ta_response response) {
    ta_collider_def def = ta_collider_defaults(shape);
    def.response = response;
    return add_collider(world, &def);
}

ta_collider_id add_sensor(ta_world *world, ta_shape shape) {
    ta_collider_def def = ta_collider_defaults(shape);
    def.sensor = true;
    return add_collider(world, &def);
}

ta_collider_info collider_info(const ta_world *world, ta_collider_id id) {
    ta_collider_info info;
    assert_ok(ta_get_collider(world, id, &info));
    return info;
}

ta_kind add_kind(ta_world *world, const ta_kind_def *def) {
    ta_kind kind;
    assert_ok(ta_add_kind(world, def, &kind));
    return kind;
}

void set_gravity(ta_world *world, ta_vec2 gravity) {
    ta_weather weather = ta_get_weather(world);
    weather.gravity = gravity;
    assert_ok(ta_set_weather(world, &weather));
}

ta_shot_id launch_def(ta_world *world, const ta_shot_def *def) {
    ta_shot_id id;
    assert_ok(ta_launch(world, def, &id));
    return id;
}

ta_shot_id launch(ta_world *world, ta_vec2 position, ta_vec2 velocity, double radius) {
    ta_shot_def def = {.position = position, .velocity = velocity, .radius = (float)radius};
    return launch_def(world, &def);
}

ta_shot_info shot_info(const ta_world *world, ta_shot_id id) {
    ta_shot_info info;
    assert_ok(ta_get_shot(world, id, &info));
    return info;
}

bool shot_exists(const ta_world *world, ta_shot_id id) {
    ta_shot_info info;
    return ta_get_shot(world, id, &info) == TA_OK;
}

event_log run_ticks(ta_world *world, int ticks) {
    event_log log = {0};
    for (int tick = 0; tick < ticks; tick++) {
        ta_events events = ta_tick(world);
        assert_ok(events.status);
        for (int i = 0; i < events.count; i++) {
            log.last = events.items[i];
            if (log.count < LOG_CAPACITY) log.items[log.count] = log.last;
            log.count++;
            log.count_of[log.last.type]++;
        }
    }
    return log;
}

event_log run_seconds(ta_world *world, double seconds) {
    return run_ticks(world, (int)lround(seconds * ta_tick_hz(world)));
}

double event_time(const ta_world *world, const ta_event *event) {
    return ((double)event->tick + event->fraction) / ta_tick_hz(world);
}
