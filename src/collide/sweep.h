/* A disc against one solid, in the solid's own frame: how near it is, and when it first meets it.
 */
#ifndef TA_COLLIDE_SWEEP_H
#define TA_COLLIDE_SWEEP_H

#include "collide/feature.h"
#include "collide/solid.h"

/* The feature nearest to a disc. */
typedef struct proximity {
    double gap; /* from the disc's centre to the feature's level; negative where they overlap */
    vec normal;
    feature_id id;
} proximity;

/* A map looks no farther than `reach`, and past that gives an infinite gap of the right sign. */
proximity ta_solid_proximity(const solid *body, vec position, probe disc, double reach);

/* False if the solid has no such feature, as when its tile has been removed. */
bool ta_solid_feature(const solid *body, feature_id id, probe disc, feature *part);

/* Quickly, a distance that the solid is no nearer than. A map stops looking at `enough`. */
double ta_solid_clearance(const solid *body, vec position, double enough);

/* Quickly, a time before which a straight arc stays `margin` clear of a hull or a map, or NEVER.
 * A map is searched in pieces, of which the first lasts `first_piece`. */
double ta_solid_clear_time(const solid *body, const arc *line, double margin, double first_piece);

typedef struct sweep {
    const solid *body;
    arc path;
    probe disc;
    double from;
    double side;           /* 1 to find the way in, -1 the way out */
    feature_id skipped[2]; /* what the shot rests on */
    vec kick;              /* the part of the velocity that an arcade tick has just added */
    double forgiven;       /* depth beyond TOUCH that is still only touching */
    bool later_only;       /* nothing at `from` itself counts */
    bool lifts;            /* whether to report grazing */
    crossing first;        /* start its time at the latest that is of interest */
} sweep;

static inline sweep sweep_of(const solid *body, arc path, probe disc, double from, double until) {
    sweep search; /* set field by field, as zeroing it whole is slow */
    search.body = body;
    search.path = path;
    search.disc = disc;
    search.from = from;
    search.side = 1;
    search.skipped[0] = search.skipped[1] = search.first.part.id = NO_FEATURE;
    search.kick = (vec){0, 0};
    search.forgiven = 0;
    search.later_only = search.lifts = false;
    search.first.time = until;
    return search;
}

typedef struct meeting {
    double time; /* NEVER if they do not meet */
    bool inside;
    bool grazing; /* it starts too deep without closing, and needs only to be lifted out */
    vec normal;
    double height; /* of the disc's centre over the feature */
    feature part;
} meeting;

/* The first meeting with the solid from outside, or the overlap that the sweep starts in. */
meeting ta_sweep_in(sweep *search);

/* The way out for a disc that counts as inside. */
meeting ta_sweep_out(sweep *search);

/* Far quicker than a sweep, and true for nearly every shot that slides on a solid or passes by. */
bool ta_plainly_misses(const solid *body, const arc *path, probe disc);

/* Offers one feature to a sweep. */
void ta_sweep_feature(sweep *search, const feature *part);

/* Whether motion into a surface is more than the rounding of a velocity along it. */
static inline bool is_closing(vec velocity, vec normal) {
    return dot(velocity, normal) < -0x1p-22 * sum_of_parts(velocity);
}

/* The point of the solid's surface that a disc's centre is over. */
static inline vec surface_point(const solid *body, const meeting *met, vec position) {
    return add_scaled(position, met->normal, body->form->radius - met->height);
}

ta_tile ta_feature_tile(const solid_form *form, feature_id id);

#endif
