/* What a solid contact does to a shot. */
#include "base/check.h"
#include "step/transit.h"

static void move_to(transit *trip, const arc *path, const contact *met) {
    trip->position = arc_at(path, met->time);
    trip->velocity = arc_velocity_at(path, met->time);
    trip->time += met->time;
}

void ta_stop(transit *trip, const arc *path, const contact *met) {
    trip->self->state = trip->rules->def.sticks ? TA_STUCK : TA_ENDED;
    ta_report_contact(trip, TA_EVENT_HIT, path, met);
    move_to(trip, path, met);
    trip->support_count = 0;
    if (trip->self->state == TA_ENDED) return;
    ta_forget_ground(trip);
    note stuck = ta_note_about(trip, NOTE_STUCK, &met->on);
    stuck.vector = tidy2(narrow(
        met->on.body ? sub(trip->position, frame_at(met->on.moving, trip->time)) : trip->position));
    ta_add_note(trip, stuck);
}

/* The speed away from the surface after a hit at `speed` into it. */
static double rebound(const transit *trip, const leg *flown, const surface *on, double speed) {
    double restitution = trip->rules->def.restitution * on->restitution;
    if (trip->rules->law.model != TA_ARCADE) return restitution * speed;
    /* An arcade velocity is the true arc's at mid-tick, so reflect the true arc's at this time. */
    double lag = -dot(flown->pull, on->normal) * (trip->time - trip->dt / 2);
    return most(restitution * (speed + lag) + lag, 0);
}

/* The acceleration into a surface of a shot that moves along it. */
static double pressure_on(const transit *trip, const leg *flown, const surface *on) {
    vec along = add(without_part_along(sub(trip->velocity, on->moving.velocity), on->normal),
                    on->moving.velocity);
    double pressure = -dot(acceleration_of(trip, along), on->normal);
    return trip->support_count ? most(pressure, -dot(flown->pull, on->normal)) : pressure;
}

static void leave_at(transit *trip, const surface *on, double speed_in, double speed_out) {
    vec along = without_part_along(sub(trip->velocity, on->moving.velocity), on->normal);
    double grip = friction_on(trip, on) * (speed_in + speed_out);
    if (grip > 0) along = scale(along, 1 - grip / most(length(along), grip));
    trip->velocity = add(add_scaled(along, on->normal, speed_out), on->moving.velocity);
}

/* An arcade slide has had the whole tick's pull along its old slope, and owes the rest to the new.
 */
static void change_slope(transit *trip, const surface *on) {
    if (trip->rules->law.model != TA_ARCADE || !trip->slid || trip->touching.count != 2 ||
        !trip->touching.held[1])
        return;
    vec old = trip->touching.members[1].normal;
    if (dot(old, on->normal) < 0.5) return;
    double pressure = -dot(widen(trip->rules->law.pull), old);
    trip->velocity = add_scaled(trip->velocity, without_part_along(old, on->normal),
                                pressure * (trip->time - trip->dt / 2));
}

static void bounce(transit *trip, const leg *flown, const contact *met, double speed) {
    const surface *on = &met->on;
    move_to(trip, &flown->path, met);
    double speed_out = rebound(trip, flown, on, speed);
    double pressure = pressure_on(trip, flown, on);
    double slow = pressure > 0 ? resting_speed(trip, pressure) : 0;
    ta_join_jam(trip, on, speed);
    if (speed_out < slow || ta_jam_is_slot(trip)) speed_out = 0;
    /* Sliding from one piece of a floor to the next is not a hit. */
    bool silent = speed_out == 0 && speed <= slow && trip->grounded &&
                  dot(on->normal, trip->ground_normal) > 0.9;

    vec incoming = trip->velocity;
    leave_at(trip, on, speed, speed_out);
    if (speed_out == 0) change_slope(trip, on);
    bool crushed = !ta_leave_jam(trip, speed_out == 0);
    if (crushed)
        trip->velocity = incoming;
    else
        ta_settle(trip);
    trip->contacts++;
    if (!silent) ta_report_contact(trip, TA_EVENT_HIT, &flown->path, met);
    if (crushed) ta_end_shot(trip, TA_EVENT_CRUSHED);
}

/* Rounding has let the shot sink a little, with no real motion into the surface. */
static void lift(transit *trip, const arc *path, const contact *met) {
    move_to(trip, path, met);
    double sinking = least(parting_speed(&met->on, trip->velocity), 0);
    trip->position =
        add_scaled(trip->position, met->on.normal, most(met->on.part.level - met->height, 0));
    trip->velocity = add_scaled(trip->velocity, met->on.normal, -sinking);
    trip->lifts++;
}

void ta_meet(transit *trip, const leg *flown, const contact *met) {
    const arc *path = &flown->path;
    vec velocity = arc_velocity_at(path, met->time);
    double speed = -parting_speed(&met->on, velocity);
    bool real = speed > speed_noise(velocity, &met->on) || is_closing(path->bend, met->on.normal) ||
                is_vertex(met->on.part.id);
    if (!met->inside && (met->grazing || !real)) {
        lift(trip, path, met);
    } else if (met->on.response == TA_STOP) {
        ta_stop(trip, path, met);
    } else if (met->inside) {
        ta_report_contact(trip, TA_EVENT_HIT, path, met);
        ta_add_note(trip, ta_note_about(trip, NOTE_WITHIN, &met->on));
        move_to(trip, path, met);
    } else {
        bounce(trip, flown, met, most(speed, 0));
    }
}
