/* Sliding: the legs of a shot that rests on something. */
#include "step/transit.h"

static double speed_along(const transit *trip, const surface *on) {
    double speed = dot(sub(trip->velocity, on->moving.velocity), turn_left(on->normal));
    return fabs(speed) <= speed_noise(trip->velocity, on) ? 0 : speed;
}

static vec velocity_along(const surface *on, vec normal, double speed) {
    return add_scaled(on->moving.velocity, turn_left(normal), speed);
}

static double curvature_of(const surface *on) {
    return is_vertex(on->part.id) ? 1 / on->part.level : 0;
}

typedef struct slide_forces {
    double drive;    /* along the surface */
    double pressure; /* into it, less what going round its curve takes */
} slide_forces;

static slide_forces forces_at(const transit *trip, const surface *on, vec normal, double speed) {
    vec pull = acceleration_of(trip, velocity_along(on, normal, speed));
    return (slide_forces){dot(pull, turn_left(normal)),
                          -dot(pull, normal) - speed * speed * curvature_of(on)};
}

static double toward_zero(double value, double amount) {
    return value > 0 ? most(value - amount, 0) : least(value + amount, 0);
}

static double grip_of(const transit *trip, const surface *on, slide_forces forces) {
    return friction_on(trip, on) * most(forces.pressure, 0);
}

/* Friction opposes the slide, or from rest, the drive. */
static double net_drive(const transit *trip, const surface *on, slide_forces forces, double speed) {
    double grip = grip_of(trip, on, forces);
    if (speed == 0) return toward_zero(forces.drive, grip);
    return speed > 0 ? forces.drive - grip : forces.drive + grip;
}

void ta_kick_along_support(transit *trip) {
    if (trip->support_count == 2) return;
    const surface *on = &trip->supports[0];
    double speed = speed_along(trip, on);
    slide_forces forces = forces_at(trip, on, on->normal, speed);
    trip->velocity = velocity_along(
        on, on->normal,
        toward_zero(speed + forces.drive * trip->dt, grip_of(trip, on, forces) * trip->dt));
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

/* Shortens a leg round a curve until a parabola follows it to well within the skin. */
static double time_on_curve(const transit *trip, double curvature, double speed, double drive,
                            double duration) {
    for (;; duration /= 2) {
        double boost = fabs(drive) * duration * duration;
        double distance = fabs(speed) * duration + boost;
        double turn = distance * curvature;
        if (turn <= 0.05 &&
            turn * (0.15 * boost + distance * turn * turn / 16) <= trip->disc.skin / 8)
            return duration;
    }
}

static bool plan_on_one(const transit *trip, leg *next) {
    const surface *on = &trip->supports[0];
    double curvature = curvature_of(on);
    double speed = speed_along(trip, on);
    slide_forces forces = forces_at(trip, on, on->normal, speed);
    if (forces.pressure < 0 && curvature > 0) return false;

    bool arcade = trip->rules->law.model == TA_ARCADE; /* has had the whole tick's change already */
    double drive = net_drive(trip, on, forces, speed);
    next->pull = scale(turn_left(on->normal), drive);
    double duration =
        least(next->path.duration, ta_law_longest_step(&trip->rules->law, trip->velocity));
    if (arcade) drive = 0;
    if (curvature > 0) duration = time_on_curve(trip, curvature, speed, drive, duration);
    if (drive != 0 && (curvature > 0 || trip->rules->law.drag > 0)) {
        vec midway =
            unit(add_scaled(on->normal, turn_left(on->normal), curvature * speed * duration / 2));
        drive =
            net_drive(trip, on, forces_at(trip, on, midway, speed + drive * duration / 2), speed);
    }
    double end_speed = speed + drive * duration;
    if (end_speed * speed < 0 && friction_on(trip, on) > 0) {
        duration = -speed / drive;
        end_speed = 0;
    }

    next->path = (arc){trip->position, velocity_along(on, on->normal, speed),
                       scale(turn_left(on->normal), drive), duration};
    vec end_normal = on->normal;
    if (curvature > 0 && duration > 0) { /* bend the leg so that it ends on the circle */
        double sine = curvature * (speed + end_speed) / 2 * duration;
        double cosine = sqrt(1 - sine * sine);
        double drop = sine * sine / (1 + cosine) / curvature;
        next->path.bend = add_scaled(next->path.bend, on->normal, -2 * drop / duration / duration);
        end_normal = add_scaled(scale(on->normal, cosine), turn_left(on->normal), sine);
    }
    next->end_velocity = velocity_along(on, end_normal, end_speed);
    return true;
}

bool ta_plan_slide(transit *trip, leg *next) {
    next->path = (arc){
        .start = trip->position, .velocity = trip->velocity, .duration = trip->dt - trip->time};
    next->ending_support = -1;
    if (trip->support_count == 2) {
        plan_wedged(trip, next);
    } else if (!plan_on_one(trip, next)) {
        trip->support_count = 0;
        trip->self->state = TA_FLYING;
        return false;
    }
    stop_at_face_ends(trip, next);
    trip->slid = true;
    return true;
}
