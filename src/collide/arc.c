#include "collide/arc.h"

double ta_fall_time(quadratic height, double from, double to, double depth) {
    /* A quadratic falls over one stretch at most. */
    if (height.curve > 0) to = least(to, -height.rate / (2 * height.curve));
    if (height.curve < 0) from = most(from, -height.rate / (2 * height.curve));
    if (from > to || (height.curve == 0 && height.rate >= 0)) return NEVER;
    if (quadratic_at(height, to) >= -depth) return NEVER;
    if (quadratic_at(height, from) <= 0) return from;
    if (height.curve == 0) return clamp(-height.value / height.rate, from, to);

    double root = sqrt(most(height.rate * height.rate - 4 * height.curve * height.value, 0));
    double time = height.rate < 0 ? 2 * height.value / (root - height.rate)
                                  : (height.rate + root) / (-2 * height.curve);
    return clamp(time, from, to);
}

/* Half the squared distance from the origin, and its first two derivatives. */
static void half_square(const arc *path, double time, double derivatives[3]) {
    vec at = arc_at(path, time);
    vec velocity = arc_velocity_at(path, time);
    derivatives[0] = dot(at, at) / 2;
    derivatives[1] = dot(at, velocity);
    derivatives[2] = dot(velocity, velocity) + dot(at, path->bend);
}

static double derivative_at(const arc *path, int order, double time) {
    double derivatives[3];
    half_square(path, time, derivatives);
    return derivatives[order];
}

/* When a derivative that is monotonic on [low, high] equals `level`: Newton inside a bracket. */
static double solve(const arc *path, int order, double level, double low, double high) {
    bool starts_above = derivative_at(path, order, low) > level;
    double close_enough = (high - low) * 0x1p-40;
    double time = (low + high) / 2;
    for (int round = 0; round < 64; round++) {
        double derivatives[3];
        half_square(path, time, derivatives);
        double error = derivatives[order] - level;
        if ((error > 0) == starts_above)
            low = time;
        else
            high = time;
        double next = derivatives[order + 1] != 0 ? time - error / derivatives[order + 1] : NEVER;
        if (next < low || next > high) next = (low + high) / 2;
        if (fabs(next - time) <= close_enough) return next;
        time = next;
    }
    return time;
}

/* Lists the times, ending with the arc's end, between which its distance from the origin only
 * rises or only falls. */
static int turning_times(const arc *path, double from, double times[4]) {
    double derivatives[3];
    half_square(path, 0, derivatives);
    quadratic second = {derivatives[2], 3 * dot(path->velocity, path->bend),
                        1.5 * dot(path->bend, path->bend)};
    double ends[3] = {path->duration, path->duration, path->duration};
    double discriminant = second.rate * second.rate - 4 * second.curve * second.value;
    if (discriminant > 0 && second.curve > 0) {
        ends[0] = (-second.rate - sqrt(discriminant)) / (2 * second.curve);
        ends[1] = (-second.rate + sqrt(discriminant)) / (2 * second.curve);
    }
    int count = 0;
    for (int i = 0; i < 3; i++) {
        double to = least(ends[i], path->duration);
        if (to <= from) continue;
        if ((derivative_at(path, 1, from) > 0) != (derivative_at(path, 1, to) > 0))
            times[count++] = solve(path, 1, 0, from, to);
        from = to;
    }
    times[count++] = path->duration;
    return count;
}

double ta_circle_fall_time(const arc *path, vec center, double radius, double side, double from,
                           double depth) {
    arc local = arc_seen_from(path, center, (vec){0, 0});
    if (side > 0 && is_zero(local.bend))
        return line_meets_circle(local.start, local.velocity, radius, from, local.duration, depth);
    if (!chord_is_near(local.start, sub(arc_at(&local, local.duration), local.start),
                       radius + arc_bulge(&local, local.duration)))
        return NEVER;

    double level = radius * radius / 2;
    double deep = (radius - side * depth) * (radius - side * depth) / 2;
    double times[4];
    int count = turning_times(&local, from, times);
    for (int i = 0; i < count; i++) {
        double first = side * derivative_at(&local, 0, from);
        double last = side * derivative_at(&local, 0, times[i]);
        if (last < first && last < side * deep)
            return first <= side * level ? from : solve(&local, 0, level, from, times[i]);
        from = times[i];
    }
    return NEVER;
}
