/* The field of one round: an engine world, the things in it, and the arrows stuck in them. */
#ifndef ARCHERY_FIELD_H
#define ARCHERY_FIELD_H

#include "archery/core/thing.h"

enum { TICK_HZ = 120, FIELD_MOST_THINGS = 24, FIELD_MOST_STUCK = 8, NO_THING = -1 };

typedef struct thing {
    thing_def def;
    ta_collider_id collider;
    bool gone;
} thing;

typedef struct stuck_arrow {
    ta_shot_id shot;
    ta_vec2 heading; /* the unit vector along which it struck */
    int thing;
    int64_t tick; /* when it struck */
    int owner;    /* which archer shot it */
} stuck_arrow;

/* All zeros is a field that has not been laid. A collider's `user` is its thing's index. */
typedef struct field {
    ta_world *world;
    ta_status status; /* the first error; nothing more is done after one */
    thing things[FIELD_MOST_THINGS];
    int thing_count;
    stuck_arrow stuck[FIELD_MOST_STUCK]; /* oldest first */
    int stuck_count;
    float wind;
} field;

/* Replaces whatever was there with the ground and these things, at tick 0. */
void field_lay(field *self, const thing_def *things, int count, float wind);
void field_free(field *self);
/* Keeps the first error, and tells whether there has been none. */
bool field_check(field *self, ta_status status);

void field_set_wind(field *self, float wind);
void field_remove(field *self, int index);
/* Puts back each thing that is gone. */
void field_restock(field *self);
/* Remembers an arrow that has stuck. When there are too many, the oldest is pulled out. */
void field_keep_arrow(field *self, const ta_event *impact, int owner);

/* Where a thing is at the start of a tick, or part of the way through it. */
ta_vec2 field_place(const field *self, int index, int64_t tick, float fraction);
/* The thing that an event is about, or NO_THING. */
int field_thing_of(const ta_event *event);
/* How many things of a kind are still there. */
int field_count(const field *self, thing_kind kind);
bool field_has_motion(const field *self);

#endif
