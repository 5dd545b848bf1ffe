/* A transit is one shot's tick while it is being worked out. The tick is flown as legs: arcs that
 * end at a contact, at the end of a face, or at the end of the tick. Private to this folder. */
#ifndef TA_STEP_TRANSIT_H
#define TA_STEP_TRANSIT_H

#include "step/step.h"

/* One feature of a collider, or a patch of the host's world, as a shot meets it. */
typedef struct surface {
    const collider *body; /* null for the host's */
    uint64_t user;
    frame moving;
    feature part; /* in that frame */
    vec normal;   /* where the shot is */
    double restitution, friction;
    ta_response response;
} surface;

typedef struct contact {
    double time; /* into the leg; NEVER for none */
    surface on;
    double height; /* these three as in a `meeting` */
    bool inside, grazing;
    bool leaving;
} contact;

typedef struct leg {
    arc path;
    vec pull; /* the acceleration in force, though an arcade path is straight */
    vec end_velocity;
    int ending_support; /* the one whose face ends with the leg, or -1 */
} leg;

enum { JAM_ROOM = 4 };

/* The surfaces that a shot touches at one instant, the latest first. */
typedef struct jam {
    surface members[JAM_ROOM];
    bool held[JAM_ROOM]; /* the shot rests on it, or did not rebound from it */
    int count;
    int run;     /* contacts at this instant */
    double time; /* of the latest */
} jam;

typedef struct transit {
    flight *self;
    scene *view;
    const kind *rules;
    double dt;
    double time; /* into the tick */
    vec position, velocity;
    vec leg_start;
    double leg_time;
    probe disc;
    double forgiven; /* as in a `sweep` */
    vec kick;        /* what an arcade tick has added to the velocity, until the first contact */

    surface supports[2];
    int support_count;
    bool slid;     /* in this tick */
    bool grounded; /* it has rested on something lately, which faced this way: */
    vec ground_normal;

    jam touching;
    int contacts;
    int lifts;
    double reported_time; /* of the last event */
} transit;

/* notes and events: report.c */

/* The index of the shot's note of a type about a collider, or -1. */
int ta_find_note(const transit *trip, note_type type, const collider *body);
note ta_note_about(const transit *trip, note_type type, const surface *on);
void ta_add_note(transit *trip, note added);
void ta_remove_note(transit *trip, int index);
/* Adds an event for the shot as it is. Null if memory ran out. */
ta_event *ta_report(transit *trip, ta_event_type type, double time, vec position, vec velocity);
/* The same for a contact on the present leg. */
ta_event *ta_report_contact(transit *trip, ta_event_type type, const arc *path, const contact *met);
void ta_end_shot(transit *trip, ta_event_type reason);

/* what a leg meets: search.c and host.c */

typedef struct findings {
    contact solid; /* the first that stops or turns the shot */
    contact pass;  /* the first that it enters, leaves or pierces */
} findings;

void ta_find_contacts(transit *trip, const leg *next, findings *found);
/* Finds the next pass after the one in `found`. A `cleared` collider, if any, becomes solid again.
 */
void ta_find_next_pass(transit *trip, const leg *next, const collider *cleared, findings *found);
void ta_set_surface(const transit *trip, const collider *body, const feature *part, vec normal,
                    surface *on);
/* The host's first surface at or after `from`. */
void ta_find_host_contact(transit *trip, const arc *path, double from, contact *met);
/* The host's surface under a shot that rested on it, if it is still there. */
bool ta_find_host_ground(transit *trip, vec normal, surface *ground);

/* what a contact does: bounce.c */

void ta_stop(transit *trip, const arc *path, const contact *met);
/* Moves the shot to a solid contact and responds to it. */
void ta_meet(transit *trip, const leg *flown, const contact *met);

/* several surfaces at once: jam.c */

/* Adds a surface that has just been hit at `speed`, and forgets those no longer touched. */
void ta_join_jam(transit *trip, const surface *on, double speed);
/* Keeps a support in mind as the shot runs off its end, in case that is the bottom of a groove. */
void ta_linger_on(transit *trip, const surface *support);
/* Whether the latest faces another, which leaves no room to rebound. */
bool ta_jam_is_slot(const transit *trip);
/* After the rebound from the latest, decides what holds the shot. False if it is crushed. */
bool ta_leave_jam(transit *trip, bool dead);
/* Changes a velocity as little as lets it close on no member. False if none does. */
bool ta_find_way_out(const jam *touching, vec *velocity, int pressed[2]);

/* resting and sliding: rest.c and slide.c */

void ta_resume_resting(transit *trip);
void ta_remember_resting(transit *trip);
void ta_forget_ground(transit *trip);
/* Lets go of supports that the shot is leaving or not pressed against, and seats it on the rest. */
void ta_settle(transit *trip);
/* Replaces a support whose face has ended with the surface that carries on, if there is one. */
void ta_hand_over(transit *trip, int index);
/* Gives a resting arcade shot its tick's change of velocity. */
void ta_kick_along_support(transit *trip);
/* False if the shot leaves its support instead. */
bool ta_plan_slide(transit *trip, leg *next);
/* The only velocity that stays on both surfaces. */
vec ta_wedged_velocity(const surface *a, const surface *b, vec velocity);

static inline vec without_part_along(vec v, vec normal) {
    return add_scaled(v, normal, -dot(v, normal));
}

static inline double parting_speed(const surface *on, vec velocity) {
    return dot(sub(velocity, on->moving.velocity), on->normal);
}

static inline vec acceleration_of(const transit *trip, vec velocity) {
    return law_acceleration(&trip->rules->law, velocity);
}

static inline double friction_on(const transit *trip, const surface *on) {
    return most(trip->rules->def.friction, on->friction);
}

/* A rebound slower than this is lost in one tick's pull, or in the rounding of the position. */
static inline double resting_speed(const transit *trip, double pull) {
    return most(pull * trip->dt, sqrt(2 * pull * trip->disc.skin));
}

/* The error in a velocity relative to a surface, from keeping the shot's as a float. */
static inline double speed_noise(vec velocity, const surface *on) {
    return 0x1p-22 * (sum_of_parts(velocity) + sum_of_parts(on->moving.velocity));
}

#endif
