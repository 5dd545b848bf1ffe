#include "world/collider.h"

double ta_path_distance(const collider_set *set, const motion *moves, int64_t tick, double dt) {
    double loop = path_of(set, moves)[moves->path_count - 1].distance;
    if (loop == 0) return 0;
    double distance = moves->path_start + moves->path_speed * seconds_since_anchor(moves, tick, dt);
    return clamp(distance - floor(distance / loop) * loop, 0, loop);
}

static vec offset_at(const path_point *points, int count, double distance) {
    int low = 0;
    for (int high = count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (points[middle].distance <= distance)
            low = middle + 1;
        else
            high = middle;
    }
    double before = low > 0 ? points[low - 1].distance : 0;
    double side = points[low].distance - before;
    vec from = widen(points[low].offset);
    vec to = widen(points[low + 1 < count ? low + 1 : 0].offset);
    return side > 0 ? add_scaled(from, sub(to, from), (distance - before) / side) : from;
}

vec ta_path_offset(const collider_set *set, const motion *moves, int64_t tick, double dt) {
    return offset_at(path_of(set, moves), moves->path_count,
                     ta_path_distance(set, moves, tick, dt));
}

double ta_top_speed(const collider *body) {
    return body->moves.type == MOTION_PATH ? body->moves.path_speed : sum_of_parts(body->velocity);
}
