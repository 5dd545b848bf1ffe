/* The public sweeps, which need no world. */
#include "base/check.h"
#include "collide/sweep.h"

static ta_status check_sweep(const ta_sweep_def *def) {
    if (!is_position(def->position)) return TA_ERROR_POSITION;
    if (!is_velocity(def->velocity)) return TA_ERROR_VELOCITY;
    if (!within(def->acceleration, TA_MAX_ACCELERATION)) return TA_ERROR_ACCELERATION;
    if (!in_range(def->seconds, 0, 1e6f)) return TA_ERROR_TIME;
    return is_radius(def->radius) ? TA_OK : TA_ERROR_RADIUS;
}

ta_status ta_sweep(const ta_shape *shape, const ta_sweep_def *def, ta_contact *contact) {
    if (!shape || !def || !contact) return TA_ERROR_NULL;
    solid_storage storage;
    TRY(ta_solid_prepare(shape, &storage));
    TRY(check_sweep(def));

    arc path = {widen(tidy2(def->position)), widen(tidy2(def->velocity)),
                widen(tidy2(def->acceleration)), tidy(def->seconds)};
    probe disc = {tidy(def->radius), cast_skin(&path)};
    sweep search = sweep_of(&storage.solid, path, disc, 0, NEVER);
    meeting met = ta_sweep_in(&search);
    if (met.time == NEVER) {
        *contact = (ta_contact){.tile = {-1, -1}};
        return TA_OK;
    }
    vec position = arc_at(&path, met.time);
    *contact = (ta_contact){true,
                            met.inside,
                            (float)met.time,
                            narrow(position),
                            narrow(surface_point(&storage.solid, &met, position)),
                            narrow(met.normal),
                            ta_feature_tile(&storage.form, met.part.id)};
    return TA_OK;
}

ta_status ta_distance(const ta_shape *shape, ta_vec2 point, ta_proximity *nearest) {
    if (!shape || !nearest) return TA_ERROR_NULL;
    solid_storage storage;
    TRY(ta_solid_prepare(shape, &storage));
    if (!is_position(point)) return TA_ERROR_POSITION;

    vec position = widen(tidy2(point));
    proximity near = ta_solid_proximity(&storage.solid, position, (probe){0, 0}, INFINITY);
    vec surface = isinf(near.gap) ? position : add_scaled(position, near.normal, -near.gap);
    *nearest = (ta_proximity){(float)near.gap, narrow(surface), narrow(near.normal),
                              ta_feature_tile(&storage.form, near.id)};
    return TA_OK;
}
