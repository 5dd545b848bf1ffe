/* The host's own world. Its hook sweeps straight pieces in its own arithmetic; each answer becomes
 * a plane that stands a little off the surface, which the true arc is then swept against. */
#include "base/check.h"
#include "step/transit.h"

enum { MOST_PIECES = 16 };
static const double LARGEST_BULGE = 0.01;

static double stand_off(const transit *trip) { return most(TOUCH * trip->disc.skin, 0x1p-13); }

static bool is_sound(const ta_host_hit *hit) {
    return in_range(hit->fraction, 0, 1) && within(hit->normal, FLT_MAX) &&
           is_velocity(hit->velocity) && check_material(hit->restitution, hit->friction) == TA_OK &&
           (unsigned)hit->response <= TA_PIERCE;
}

/* Asks about one piece, whose times are into the tick. The plane passes through the shot's centre
 * at the contact, and `*share` says how far along that is. */
static bool ask(transit *trip, vec from, vec to, double from_time, double to_time, surface *on,
                double *share) {
    const ta_world *world = trip->view->world;
    const note_list *notes = trip->self->notes;
    uint64_t storage[32];
    ARRAY(uint64_t) pierced = BORROW(storage);
    if (!array_reserve(&world->allocator, &pierced, notes->count)) {
        trip->self->out_of_memory = true;
        return false;
    }
    for (int i = 0; i < notes->count; i++)
        if (notes->items[i].type == NOTE_PIERCED && !notes->items[i].collider.serial)
            pierced.items[pierced.count++] = notes->items[i].user;

    ta_host_sweep piece = {trip->view->tick,
                           (float)least(from_time / trip->dt, 1),
                           (float)least(to_time / trip->dt, 1),
                           narrow(from),
                           narrow(to),
                           trip->self->shot.radius,
                           trip->rules->def.mask,
                           trip->self->shot.user,
                           pierced.items,
                           pierced.count};
    ta_host_hit hit = {.restitution = 1};
    bool found = world->host.sweep(world->host.context, &piece, &hit) && is_sound(&hit);
    for (int i = 0; i < pierced.count; i++) found = found && hit.user != pierced.items[i];
    array_free(&world->allocator, &pierced);
    if (!found) return false;

    *share = tidy(hit.fraction);
    vec velocity = widen(tidy2(hit.velocity));
    vec normal = unit(is_zero(widen(tidy2(hit.normal))) ? sub(from, to) : widen(tidy2(hit.normal)));
    vec center = add_scaled(widen(piece.from), sub(widen(piece.to), widen(piece.from)), *share);
    double time = from_time + (to_time - from_time) * *share;
    *on = (surface){NULL,
                    hit.user,
                    {scale(velocity, -time), velocity},
                    {0, center, normal, INFINITY, stand_off(trip)},
                    normal,
                    tidy(hit.restitution),
                    tidy(hit.friction),
                    hit.response != TA_RESPONSE_OF_SHOT ? hit.response : trip->rules->def.response};
    return true;
}

/* The first surface that the piece of the arc between two times closes on. */
static void sweep_piece(transit *trip, const arc *path, double from, double to, contact *met) {
    double start = from;
    static const double skips[] = {0x1p-8, 0x1p-4, 1};
    for (int attempt = 0; attempt < 3; attempt++) {
        vec tail = arc_at(path, start);
        vec head = arc_at(path, to);
        double share;
        if (!ask(trip, tail, head, trip->time + start, trip->time + to, &met->on, &share)) return;
        vec travel = add_scaled(sub(head, tail), met->on.moving.velocity, start - to);
        if (!is_closing(travel, met->on.normal)) {
            if (share == 0 || is_zero(travel)) { /* it is leaving that surface: look past it */
                start = from + (to - from) * skips[attempt];
                continue;
            }
            met->on.normal = met->on.part.normal = unit(scale(travel, -1));
        }
        arc local =
            arc_seen_from(path, frame_at(met->on.moving, trip->time), met->on.moving.velocity);
        quadratic height = height_over(arc_along(&local, met->on.part.origin, met->on.normal),
                                       met->on.part.level, 1);
        met->time = least(ta_fall_time(height, from, to, 0), start + (to - start) * share);
        met->height = met->on.part.level + quadratic_at(height, met->time);
        return;
    }
}

void ta_find_host_contact(transit *trip, const arc *path, double from, contact *met) {
    *met = (contact){.time = NEVER};
    double span = path->duration - from;
    int pieces = 1 + (int)least(sqrt(arc_bulge(path, span) / LARGEST_BULGE), MOST_PIECES - 1);
    for (int i = 0; i < pieces && met->time == NEVER; i++)
        sweep_piece(trip, path, from + span * i / pieces, from + span * (i + 1) / pieces, met);
}

bool ta_find_host_ground(transit *trip, vec normal, surface *ground) {
    if (!trip->view->world->host.sweep) return false;
    double fall =
        most(-dot(acceleration_of(trip, trip->velocity), normal), 0) * trip->dt * trip->dt / 2;
    vec above = add_scaled(trip->position, normal, stand_off(trip));
    vec below = add_scaled(trip->position, normal, -3 * stand_off(trip) - fall);
    double share;
    if (!ask(trip, above, below, trip->time, trip->time, ground, &share)) return false;
    /* A host's answers can be rough, so they move only a shot that slides and is clearly off. */
    double height = feature_height(&ground->part, trip->position, ground->normal);
    bool still = sum_of_parts(sub(trip->velocity, ground->moving.velocity)) <=
                 speed_noise(trip->velocity, ground);
    if (still || share == 0 || fabs(height - ground->part.level) < ground->part.level / 2)
        ground->part.level = height;
    return ground->response == TA_BOUNCE && dot(ground->normal, normal) > 0;
}
