#include "truearc.h"

#include "measure.h"

#include <stdlib.h>

static ta_kind_def kind_def(const bench_scene *scene, int index) {
    ta_kind_def kind = ta_kind_defaults();
    kind.gravity_scale = scene->kinds[index].gravity_scale;
    kind.retention = scene->kinds[index].retention;
    if (scene->work.ballistic) kind.model = TA_BALLISTIC, kind.drag = BALLISTIC_DRAG;
    if (scene->work.response != RESPONSE_STOP) kind.response = TA_BOUNCE;
    if (scene->work.response == RESPONSE_SLIDE) kind.restitution = 0;
    return kind;
}

static ta_collider_id add_circle(ta_world *world, circle c) {
    ta_collider_def def = ta_collider_defaults(ta_circle((ta_vec2){0, 0}, c.radius));
    def.position = (ta_vec2){c.x, c.y};
    def.velocity = (ta_vec2){c.vx, c.vy};
    ta_collider_id id;
    require(ta_add_collider(world, &def, &id));
    return id;
}

static void add_shape(ta_world *world, ta_shape shape, ta_collider_id *id) {
    ta_collider_def def = ta_collider_defaults(shape);
    require(ta_add_collider(world, &def, id));
}

ta_world *scene_world(const bench_scene *scene, ta_world_def def, ta_collider_id *circle_ids,
                      ta_collider_id *map_id) {
    const workload *work = &scene->work;
    def.tick_hz = TICK_HZ;
    def.weather = (ta_weather){.gravity = {0, -GRAVITY}, .wind = {WIND, 0}};
    def.bounds = (ta_box_shape){{0, 0}, {work->field, work->field}};
    def.kind = kind_def(scene, 0);
    ta_world *world;
    require(ta_world_create(&def, &world));
    for (int i = 1; i < work->kinds; i++) {
        ta_kind_def kind = kind_def(scene, i);
        ta_kind number;
        require(ta_add_kind(world, &kind, &number));
    }
    for (int i = 0; i < work->circles; i++) {
        ta_collider_id id = add_circle(world, scene->circles[i]);
        if (circle_ids) circle_ids[i] = id;
    }
    if (scene->tiles) {
        int side = scene->tile_side;
        add_shape(world, ta_tiles((ta_vec2){0, 0}, TILE_SIZE, side, side, scene->tiles), map_id);
    } else {
        for (const box *b = scene->boxes; b < scene->boxes + scene->box_count; b++)
            add_shape(world, ta_box((ta_vec2){b->left, b->bottom}, (ta_vec2){b->right, b->top}),
                      NULL);
    }
    return world;
}

static inline void aim_shot(ta_shot_def *def, const bench_scene *scene, int shot, int tick) {
    launch from = next_launch(scene->launches, shot, tick);
    int kinds = scene->work.kinds;
    def->position = (ta_vec2){from.x, from.y};
    def->velocity = (ta_vec2){from.vx, from.vy};
    def->kind = kinds > 1 ? shot % kinds : 0;
    def->user = shot;
}

ta_shot_def scene_shot(const bench_scene *scene, int shot, int tick) {
    ta_shot_def def = {0};
    aim_shot(&def, scene, shot, tick);
    return def;
}

static void *open_flight(const bench_scene *scene, const void *setup) {
    const workload *work = &scene->work;
    truearc_flight *flight = allocate(1, sizeof *flight);
    flight->scene = scene;
    flight->circles = scene_copy_circles(scene);
    flight->circle_ids = allocate(work->circles, sizeof(ta_collider_id));
    flight->circle_positions = allocate(work->circles, sizeof(ta_vec2));
    flight->relaunches = allocate(work->shots, sizeof(ta_shot_def));
    flight->world = scene_world(scene, *(const ta_world_def *)setup, flight->circle_ids, NULL);
    for (int i = 0; i < work->shots; i++) flight->relaunches[i] = scene_shot(scene, i, -1);
    require(ta_launch_many(flight->world, flight->relaunches, work->shots, NULL));
    return flight;
}

static void drive_circles(truearc_flight *flight) {
    const workload *work = &flight->scene->work;
    for (int i = 0; i < work->circles; i++) {
        move_circle(&flight->circles[i], work->field);
        flight->circle_positions[i] = (ta_vec2){flight->circles[i].x, flight->circles[i].y};
    }
    require(ta_move_colliders(flight->world, flight->circle_ids, flight->circle_positions,
                              work->circles));
}

static void turn_circles(truearc_flight *flight) {
    const workload *work = &flight->scene->work;
    for (int i = 0; i < work->circles; i++) {
        circle *c = &flight->circles[i];
        if (move_circle(c, work->field))
            require(ta_set_collider_velocity(flight->world, flight->circle_ids[i],
                                             (ta_vec2){c->vx, c->vy}));
    }
}

static void replace_circles(truearc_flight *flight, int tick) {
    for (int i = 0; i < flight->scene->work.churn; i++) {
        circle replacement;
        int index = replaced_circle(flight->scene, tick, i, &replacement);
        require(ta_remove_collider(flight->world, flight->circle_ids[index]));
        flight->circle_ids[index] = add_circle(flight->world, replacement);
    }
}

static int tick_flight(void *context, int tick) {
    truearc_flight *flight = context;
    const bench_scene *scene = flight->scene;
    replace_circles(flight, tick);
    if (scene->work.motion == MOTION_DRIVEN) drive_circles(flight);
    ta_events events = ta_tick(flight->world);
    require(events.status);
    if (scene->work.motion == MOTION_STEADY) turn_circles(flight);

    int hits = 0, ended = 0;
    for (const ta_event *event = events.items; event < events.items + events.count; event++) {
        hits += event->type == TA_EVENT_HIT && !event->inside;
        if (event->state == TA_ENDED)
            aim_shot(&flight->relaunches[ended++], scene, (int)event->shot_user, tick);
    }
    require(ta_launch_many(flight->world, flight->relaunches, ended, NULL));
    return hits;
}

static void close_flight(void *context) {
    truearc_flight *flight = context;
    ta_world_destroy(flight->world);
    free(flight->circles);
    free(flight->circle_ids);
    free(flight->circle_positions);
    free(flight->relaunches);
    free(flight);
}

const contender truearc = {open_flight, tick_flight, close_flight};
