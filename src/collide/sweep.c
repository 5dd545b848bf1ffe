#include "collide/sweep.h"
#include "collide/tiles.h"

static feature hull_feature(const solid *body, feature_id id, probe disc) {
    const corner *at = (const corner *)body->data + id / 2;
    double radius = body->form->radius;
    double level = is_vertex(id) ? vertex_level(disc, radius) : face_level(disc, radius);
    return (feature){id, widen(at->point), at->normal, at->length,
                     body->form->type == FORM_PLANE ? disc.radius : level};
}

static feature disc_feature(const solid *body, probe disc) {
    return (feature){1, widen(body->form->origin), {0, 0}, 0, face_level(disc, body->form->radius)};
}

/* Of a hull or a plane. */
static feature_id count_features(const solid_form *form) {
    return form->type == FORM_PLANE ? 1 : 2 * (feature_id)form->count;
}

bool ta_solid_feature(const solid *body, feature_id id, probe disc, feature *part) {
    const solid_form *form = body->form;
    if (form->type == FORM_TILES) return ta_tiles_feature(body, id, disc, part);
    if (form->type == FORM_DISC ? id != 1 : id >= count_features(form)) return false;
    *part = form->type == FORM_DISC ? disc_feature(body, disc) : hull_feature(body, id, disc);
    return true;
}

/* The face that a point is highest over, and that height. */
static int highest_face(const solid *body, vec position, double *height) {
    const corner *corners = body->data;
    int highest = 0;
    *height = -INFINITY;
    for (int i = 0; i < body->form->count; i++) {
        double over = dot(sub(position, widen(corners[i].point)), corners[i].normal);
        if (over > *height) {
            *height = over;
            highest = i;
        }
    }
    return highest;
}

static feature_id nearest_on_hull(const solid *body, vec position) {
    const corner *corners = body->data;
    int count = body->form->count;
    double height;
    int face = highest_face(body, position, &height);
    if (height < 0 && count > 2) return 2 * (feature_id)face;
    double along = dot(sub(position, widen(corners[face].point)), turn_left(corners[face].normal));
    if (along < 0) return 2 * (feature_id)face + 1;
    if (along > corners[face].length) return 2 * (feature_id)((face + 1) % count) + 1;
    return 2 * (feature_id)face;
}

proximity ta_solid_proximity(const solid *body, vec position, probe disc, double reach) {
    form_type type = body->form->type;
    if (type == FORM_TILES) return ta_tiles_proximity(body, position, disc, reach);
    feature part = {0};
    ta_solid_feature(body, type == FORM_HULL ? nearest_on_hull(body, position) : type == FORM_DISC,
                     disc, &part);
    vec normal = feature_normal(&part, position);
    return (proximity){feature_gap(&part, position, normal), normal, part.id};
}

double ta_solid_clearance(const solid *body, vec position, double enough) {
    const solid_form *form = body->form;
    if (form->type == FORM_TILES) return ta_tiles_clearance(body, position, enough);
    if (form->type == FORM_DISC) return length(sub(position, widen(form->origin))) - form->radius;
    double height;
    highest_face(body, position, &height);
    return height - form->radius;
}

double ta_solid_clear_time(const solid *body, const arc *line, double margin, double first_piece) {
    if (body->form->type == FORM_TILES) return ta_tiles_clear_time(body, line, margin, first_piece);
    const corner *corners = body->data;
    double enters = 0;
    double leaves = line->duration;
    for (int i = 0; i < body->form->count && enters <= leaves; i++) {
        quadratic height = height_over(arc_along(line, widen(corners[i].point), corners[i].normal),
                                       body->form->radius + margin, 1);
        if (height.value > 0 && height.rate >= 0) return NEVER;
        if (height.value > 0)
            enters = most(enters, height.value / -height.rate);
        else if (height.rate > 0)
            leaves = least(leaves, height.value / -height.rate);
    }
    return enters <= leaves ? enters : NEVER;
}

bool ta_plainly_misses(const solid *body, const arc *path, probe disc) {
    const solid_form *form = body->form;
    if (form->type == FORM_DISC) {
        double reach = face_level(disc, form->radius) + disc.skin + arc_bulge(path, path->duration);
        return !chord_is_near(sub(path->start, widen(form->origin)),
                              sub(arc_at(path, path->duration), path->start), reach);
    }
    double level = (form->type == FORM_PLANE ? disc.radius : face_level(disc, form->radius)) -
                   GRAZE * disc.skin / 2;
    if (form->type == FORM_TILES)
        return ta_tiles_are_few_and_empty(body, box_grow(arc_bounds(path), level));
    const corner *corners = body->data;
    for (int i = 0; i < form->count; i++) {
        quadratic height = arc_along(path, widen(corners[i].point), corners[i].normal);
        double sag = most(height.curve, 0) * path->duration * path->duration / 4;
        if (least(height.value, quadratic_at(height, path->duration)) - sag > level) return true;
    }
    return false;
}

void ta_sweep_feature(sweep *search, const feature *part) {
    if (part->id == search->skipped[0] || part->id == search->skipped[1]) return;
    feature tried = *part;
    /* On the way out a vertex stands proud of its faces, or a shot could skim off over it unseen.
     */
    if (search->side < 0 && is_vertex(part->id) && search->body->form->type != FORM_DISC)
        tried.level += (0.5 + GRAZE) * search->disc.skin;
    double time =
        ta_feature_crossing(&tried, &search->path, search->side, search->from, search->disc.skin);
    if (time == NEVER || (search->later_only && time <= search->from) ||
        !comes_before(time, part->id, &search->first))
        return;
    if (search->side < 0) { /* leaving one feature's level may still be within another's */
        double skin = search->disc.skin;
        proximity near =
            ta_solid_proximity(search->body, arc_at(&search->path, time), search->disc, skin);
        if (near.gap < -skin || is_closing(arc_velocity_at(&search->path, time), near.normal))
            return;
    }
    search->first = (crossing){time, *part};
}

static meeting no_meeting(void) {
    return (meeting){NEVER, false, false, {0, 0}, 0, {NO_FEATURE, {0, 0}, {0, 0}, 0, 0}};
}

static meeting first_crossing(sweep *search) {
    const solid *body = search->body;
    if (body->form->type == FORM_TILES) {
        ta_tiles_sweep(search);
    } else if (body->form->type == FORM_DISC) {
        feature rim = disc_feature(body, search->disc);
        ta_sweep_feature(search, &rim);
    } else {
        for (feature_id id = 0; id < count_features(body->form); id++) {
            feature part = hull_feature(body, id, search->disc);
            ta_sweep_feature(search, &part);
        }
    }
    const crossing *first = &search->first;
    if (first->part.id == NO_FEATURE) return no_meeting();
    vec position = arc_at(&search->path, first->time);
    vec normal = feature_normal(&first->part, position);
    return (meeting){
        first->time, false, false, normal, feature_height(&first->part, position, normal),
        first->part};
}

/* A meeting at the sweep's start, with the feature that is nearest there. */
static meeting meet_at_start(const sweep *search, proximity near) {
    meeting met = {.time = search->from, .normal = near.normal};
    ta_solid_feature(search->body, near.id, search->disc, &met.part);
    met.height = met.part.level + near.gap;
    return met;
}

/* A point that lies right on a wire is on the side that it is heading for, or else pressed from. */
static proximity choose_side(const sweep *search, proximity near) {
    const solid_form *form = search->body->form;
    bool on_wire = form->type == FORM_HULL && form->count == 2 && !is_vertex(near.id) &&
                   near.gap <= -face_level(search->disc, form->radius);
    if (!on_wire || near.gap < -TOUCH * search->disc.skin) return near;
    vec heading = sub(search->path.velocity, search->kick);
    double lean = dot(heading, near.normal);
    if (fabs(lean) <= 0x1p-20 * sum_of_parts(search->path.velocity))
        lean = -dot(add(search->path.bend, search->kick), near.normal);
    return lean >= 0 ? near : (proximity){near.gap, scale(near.normal, -1), near.id ^ 2};
}

meeting ta_sweep_in(sweep *search) {
    double skin = search->disc.skin;
    vec start = arc_at(&search->path, search->from);
    double touching = search->disc.radius + skin;
    if (!search->later_only && ta_solid_clearance(search->body, start, touching) < touching) {
        double touch = TOUCH * skin + search->forgiven;
        proximity near =
            choose_side(search, ta_solid_proximity(search->body, start, search->disc, 2 * touch));
        if (near.gap < -touch) {
            meeting met = meet_at_start(
                search, ta_solid_proximity(search->body, start, search->disc, INFINITY));
            met.inside = true;
            return met;
        }
        bool closing = is_closing(arc_velocity_at(&search->path, search->from), near.normal);
        if (near.gap < -GRAZE * skin && (closing || search->lifts)) {
            meeting met = meet_at_start(search, near);
            met.grazing = !closing;
            return met;
        }
    }
    return first_crossing(search);
}

meeting ta_sweep_out(sweep *search) {
    search->side = -1;
    if (search->later_only) return first_crossing(search);
    double skin = search->disc.skin;
    vec start = arc_at(&search->path, search->from);
    proximity near = ta_solid_proximity(search->body, start, search->disc, 2 * TOUCH * skin);
    if (isinf(near.gap) && near.gap > 0)
        return (meeting){.time = search->from, .part = {.id = NO_FEATURE}};
    if (near.gap > GRAZE * skin) return meet_at_start(search, near);
    return first_crossing(search);
}

ta_tile ta_feature_tile(const solid_form *form, feature_id id) {
    if (form->type != FORM_TILES || id == NO_FEATURE) return (ta_tile){-1, -1};
    int tile = (int)(id / FEATURES_PER_TILE);
    return (ta_tile){tile % form->columns, tile / form->columns};
}
