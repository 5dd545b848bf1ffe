#include "archery/core/thing.h"

#include <math.h>

static const float bumper_restitution = 0.95f;

bool thing_is_goal(thing_kind kind) {
    return kind == THING_BOARD || kind == THING_DISC || kind == THING_SHIELD ||
           kind == THING_APPLE || kind == THING_BALLOON;
}

bool thing_is_fragile(thing_kind kind) {
    return kind == THING_APPLE || kind == THING_BALLOON || kind == THING_STAR;
}

const char *thing_name(thing_kind kind) {
    static const char *const names[] = {
        [THING_GROUND] = "ground",   [THING_HILL] = "hill",     [THING_WALL] = "wall",
        [THING_POST] = "post",       [THING_BUMPER] = "bumper", [THING_BOARD] = "target",
        [THING_DISC] = "target",     [THING_SHIELD] = "shield", [THING_APPLE] = "apple",
        [THING_BALLOON] = "balloon", [THING_STAR] = "star"};
    return names[kind];
}

rect thing_bounds(const thing_def *def) {
    return rect_around(def->at, fabsf(def->half.x) + def->radius + fabsf(def->sway.reach.x),
                       fabsf(def->half.y) + def->radius + fabsf(def->sway.reach.y));
}

void thing_hill_outline(const thing_def *def, ta_vec2 points[HILL_POINTS]) {
    for (int i = 0; i < HILL_POINTS; i++) {
        float across = 1 - 2.0f * i / (HILL_POINTS - 1);
        points[i] = vec(def->half.x * across, def->half.y * (1 - across * across));
    }
}

void thing_route(const thing_def *def, ta_vec2 points[SWAY_POINTS]) {
    for (int i = 0; i < SWAY_POINTS; i++) {
        ta_vec2 round = ta_direction(def->sway.start + 360.0f * i / SWAY_POINTS);
        points[i] = vec_add(def->at, vec(round.x * def->sway.reach.x, round.y * def->sway.reach.y));
    }
}

static ta_shape shape_of(const thing_def *def, ta_vec2 outline[HILL_POINTS]) {
    ta_vec2 origin = {0, 0}, back = vec_scale(def->half, -1);
    switch (def->kind) {
    case THING_GROUND: return ta_plane(origin, vec(0, 1));
    case THING_HILL: thing_hill_outline(def, outline); return ta_polygon(outline, HILL_POINTS);
    case THING_WALL:
    case THING_POST: return ta_box(back, def->half);
    case THING_BUMPER:
    case THING_BOARD: return ta_segment(back, def->half, def->radius);
    default: return ta_circle(origin, def->radius);
    }
}

static void set_in_motion(ta_collider_def *collider, const thing_def *def,
                          ta_vec2 route[SWAY_POINTS]) {
    thing_route(def, route);
    collider->position = route[0];
    float length = 0;
    for (int i = 0; i < SWAY_POINTS; i++) route[i] = vec_sub(route[i], collider->position);
    for (int i = 0; i < SWAY_POINTS; i++)
        length += ta_length(vec_sub(route[(i + 1) % SWAY_POINTS], route[i]));
    collider->path = (ta_path){route, SWAY_POINTS, length / def->sway.seconds};
}

ta_status thing_add(const thing_def *def, ta_world *world, uint64_t user, ta_collider_id *id) {
    ta_vec2 outline[HILL_POINTS], route[SWAY_POINTS];
    ta_collider_def collider = ta_collider_defaults(shape_of(def, outline));
    collider.position = def->at;
    collider.user = user;
    if (def->sway.seconds > 0) set_in_motion(&collider, def, route);

    if (thing_is_fragile(def->kind)) {
        collider.response = TA_PIERCE;
    } else if (def->kind == THING_BUMPER) {
        collider.response = TA_BOUNCE;
        collider.restitution = bumper_restitution;
    }
    return ta_add_collider(world, &collider, id);
}
