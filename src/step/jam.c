/* A shot that touches several surfaces at once: it may be wedged, squeezed out or crushed. */
#include "step/transit.h"

/* Normals closer than this to opposite, about a quarter of a degree, leave no way out between. */
static const double FACING = -0.99999;

/* Contacts at one instant after which a shot that loses speed is taken to have lost all it will. */
enum { DEAD_RUN = 4, LOSSY_RUN = 32 };

static bool is_same(const surface *a, const surface *b) {
    return a->body == b->body &&
           (a->body ? a->part.id == b->part.id : dot(a->normal, b->normal) > -FACING);
}

static void put_first(jam *touching, const surface *on, bool held) {
    int at = 0;
    while (at < touching->count && !is_same(&touching->members[at], on)) at++;
    if (at == JAM_ROOM)
        at--;
    else if (at == touching->count)
        touching->count++;
    for (; at > 0; at--) {
        touching->members[at] = touching->members[at - 1];
        touching->held[at] = touching->held[at - 1];
    }
    touching->members[0] = *on;
    touching->held[0] = held;
}

/* A member is touched for as long as the shot is within a few skins of it. */
static void drop_parted(const transit *trip, jam *touching) {
    int kept = 0;
    for (int i = 0; i < touching->count; i++) {
        surface *member = &touching->members[i];
        vec position = sub(trip->position, frame_at(member->moving, trip->time));
        member->normal = feature_normal(&member->part, position);
        if (fabs(feature_gap(&member->part, position, member->normal)) > trip->disc.skin ||
            !is_over(&member->part, position, 2 * trip->disc.skin))
            continue;
        touching->held[kept] = touching->held[i];
        touching->members[kept++] = *member;
    }
    touching->count = kept;
}

void ta_join_jam(transit *trip, const surface *on, double speed) {
    jam *touching = &trip->touching;
    bool same_instant =
        trip->contacts > 0 && (trip->time - touching->time) * speed <= trip->disc.skin;
    touching->run = same_instant ? touching->run + 1 : 1;
    touching->time = trip->time;
    drop_parted(trip, touching);
    for (int i = 0; i < trip->support_count; i++) put_first(touching, &trip->supports[i], true);
    put_first(touching, on, false);
}

void ta_linger_on(transit *trip, const surface *support) {
    put_first(&trip->touching, support, true);
}

bool ta_jam_is_slot(const transit *trip) {
    const jam *touching = &trip->touching;
    for (int i = 1; i < touching->count; i++)
        if (dot(touching->members[0].normal, touching->members[i].normal) <= FACING) return true;
    return false;
}

static bool closes_on_any(const jam *touching, vec velocity) {
    for (int i = 0; i < touching->count; i++)
        if (parting_speed(&touching->members[i], velocity) <
            -speed_noise(velocity, &touching->members[i]))
            return true;
    return false;
}

/* The velocity that runs along one member, if `b` is `a`, or stays on both. False if they close on
 * each other face to face, which would take an absurd speed to escape. */
static bool run_along(const surface *a, const surface *b, vec *velocity) {
    if (a == b) {
        *velocity = add_scaled(*velocity, a->normal, -parting_speed(a, *velocity));
        return true;
    }
    *velocity = ta_wedged_velocity(a, b, *velocity);
    return dot(a->normal, b->normal) > FACING ||
           parting_speed(a, b->moving.velocity) >= -speed_noise(b->moving.velocity, a);
}

bool ta_find_way_out(const jam *touching, vec *velocity, int pressed[2]) {
    pressed[0] = pressed[1] = -1;
    vec wanted = *velocity;
    if (!closes_on_any(touching, wanted)) return true;
    double least_change = INFINITY;
    for (int i = 0; i < touching->count; i++) {
        for (int j = i; j < touching->count; j++) {
            vec way = wanted;
            if (!run_along(&touching->members[i], &touching->members[j], &way) ||
                closes_on_any(touching, way))
                continue;
            double change = length(sub(way, wanted));
            if (change >= least_change) continue;
            least_change = change;
            *velocity = way;
            pressed[0] = i;
            pressed[1] = j;
        }
    }
    return pressed[0] >= 0;
}

static bool has_way_out(const jam *touching) {
    vec way = touching->members[0].moving.velocity;
    int pressed[2];
    return touching->count == 1 || ta_find_way_out(touching, &way, pressed);
}

/* Whether the shot, as it leaves `on`, is caught between that and another surface that holds it. */
static bool is_caught(const transit *trip, const surface *on, bool dead, const surface *other) {
    vec pull = acceleration_of(trip, trip->velocity);
    double parting = parting_speed(other, trip->velocity);
    if (parting < 0 && -parting <= resting_speed(trip, length(pull))) {
        /* Each surface turns it straight back into the other. */
        vec turned = add_scaled(trip->velocity, other->normal, -parting);
        if (parting_speed(on, turned) < -speed_noise(trip->velocity, on)) return true;
    }
    /* Or it is all but still in a groove, and would only slide back. */
    vec slide = without_part_along(pull, on->normal);
    return dead && dot(slide, other->normal) < 0 &&
           length(sub(ta_wedged_velocity(on, other, trip->velocity), trip->velocity)) <=
               4 * resting_speed(trip, length(slide));
}

/* Whether more contacts at this instant could only bring the shot's speed down to what fits. */
static bool is_collapsing(const transit *trip) {
    const jam *touching = &trip->touching;
    int held = 0;
    bool lossy = trip->rules->def.restitution < 1;
    for (int i = 0; i < touching->count; i++) {
        held += touching->held[i];
        lossy = lossy || touching->members[i].restitution < 1;
    }
    return (touching->held[0] && held > 1 && touching->run > 1) ||
           (lossy && touching->run >= (held ? DEAD_RUN : LOSSY_RUN));
}

static void rest_on(transit *trip, int first, int second) {
    trip->supports[0] = trip->touching.members[second];
    trip->supports[1] = trip->touching.members[first];
    trip->support_count = first == second ? 1 : 2;
}

bool ta_leave_jam(transit *trip, bool dead) {
    jam *touching = &trip->touching;
    const surface *on = &touching->members[0];
    touching->held[0] = dead;
    if (!has_way_out(touching)) return false;
    for (int i = 1; i < touching->count; i++) {
        if (!touching->held[i] || !is_caught(trip, on, dead, &touching->members[i])) continue;
        trip->velocity = ta_wedged_velocity(on, &touching->members[i], trip->velocity);
        rest_on(trip, 0, i);
        return true;
    }
    int pressed[2];
    if (is_collapsing(trip) && ta_find_way_out(touching, &trip->velocity, pressed) &&
        pressed[0] >= 0)
        rest_on(trip, pressed[0], pressed[1]);
    else if (dead)
        rest_on(trip, 0, 0);
    return true;
}
