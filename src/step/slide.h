/* Motion along one surface: its forces, friction and curve. */
#ifndef TA_STEP_SLIDE_H
#define TA_STEP_SLIDE_H

#include "step/transit.h"

static inline double speed_along(const transit *trip, const surface *on) {
    double speed = dot(sub(trip->velocity, on->moving.velocity), turn_left(on->normal));
    return fabs(speed) <= speed_noise(trip->velocity, on) ? 0 : speed;
}

static inline vec velocity_along(const surface *on, vec normal, double speed) {
    return add_scaled(on->moving.velocity, turn_left(normal), speed);
}

static inline double curvature_of(const surface *on) {
    return is_vertex(on->part.id) ? 1 / on->part.level : 0;
}

typedef struct slide_forces {
    double drive;    /* along the surface */
    double pressure; /* into it, less what going round its curve takes */
} slide_forces;

static inline slide_forces forces_at(const transit *trip, const surface *on, vec normal,
                                     double speed) {
    vec pull = acceleration_of(trip, velocity_along(on, normal, speed));
    return (slide_forces){dot(pull, turn_left(normal)),
                          -dot(pull, normal) - speed * speed * curvature_of(on)};
}

static inline double toward_zero(double value, double amount) {
    return value > 0 ? most(value - amount, 0) : least(value + amount, 0);
}

static inline double grip_of(const transit *trip, const surface *on, slide_forces forces) {
    return friction_on(trip, on) * most(forces.pressure, 0);
}

/* Friction opposes the slide, or from rest, the drive. */
static inline double net_drive(const transit *trip, const surface *on, slide_forces forces,
                               double speed) {
    double grip = grip_of(trip, on, forces);
    if (speed == 0) return toward_zero(forces.drive, grip);
    return speed > 0 ? forces.drive - grip : forces.drive + grip;
}

/* An arcade tick's whole change of velocity. */
ALWAYS_INLINE void kick_along(transit *trip, const surface *on) {
    double speed = speed_along(trip, on);
    slide_forces forces = forces_at(trip, on, on->normal, speed);
    trip->velocity = velocity_along(
        on, on->normal,
        toward_zero(speed + forces.drive * trip->dt, grip_of(trip, on, forces) * trip->dt));
}

/* Shortens a leg round a curve until a parabola follows it to well within the skin. */
static inline double time_on_curve(const transit *trip, double curvature, double speed,
                                   double drive, double duration) {
    while (true) {
        double boost = fabs(drive) * duration * duration;
        double distance = fabs(speed) * duration + boost;
        double turn = distance * curvature;
        if (turn <= 0.05 &&
            turn * (0.15 * boost + distance * turn * turn / 16) <= trip->disc.skin / 8)
            return duration;
        duration /= 2;
    }
}

/* Plans a leg no longer than `next` is already. False if the shot flies off the curve instead. */
ALWAYS_INLINE bool plan_along(const transit *trip, const surface *on, double curvature, leg *next) {
    double speed = speed_along(trip, on);
    slide_forces forces = forces_at(trip, on, on->normal, speed);
    if (forces.pressure < 0 && curvature > 0) return false;

    bool arcade = trip->rules->law.model == TA_ARCADE; /* has had the whole tick's change already */
    double drive = net_drive(trip, on, forces, speed);
    next->pull = scale(turn_left(on->normal), drive);
    double duration = least(
        next->path.duration,
        trip->rules->law.drag > 0 ? ta_law_longest_step(&trip->rules->law, trip->velocity) : NEVER);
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

#endif
