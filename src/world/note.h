/* A note is something that a shot remembers about one surface. Most shots have none. A note
 * that it is stuck or resting comes first in its list. */
#ifndef TA_WORLD_NOTE_H
#define TA_WORLD_NOTE_H

#include "base/memory.h"
#include "collide/feature.h"

typedef enum note_type {
    NOTE_PIERCED,
    NOTE_TALLY,     /* `user` counts pierced colliders that have since been removed */
    NOTE_COARSE,    /* the last tick had a far thicker skin, `vector.x`, than this one will */
    NOTE_WITHIN,    /* a sensor that it is in, or a solid that it ignores until clear of it */
    NOTE_RESTING,   /* `vector` is the normal */
    NOTE_JUST_LEFT, /* it slid off in the last tick; `vector` is the normal */
    NOTE_STUCK,     /* `vector` is its offset from the collider's place */
    NOTE_TYPES
} note_type;

typedef struct note {
    note_type type;
    feature_id part;
    ta_collider_id collider; /* null for one of the host's surfaces */
    uint64_t user;           /* the surface's */
    ta_vec2 vector;
    bool sensor;
} note;

typedef ARRAY(note) note_list;

/* Only pierce memory can wait until the shot is near a collider. */
static inline bool notes_need_watching(const note_list *notes) {
    for (int i = 0; i < notes->count; i++)
        if (notes->items[i].type > NOTE_TALLY) return true;
    return false;
}

static inline ta_shot_state state_from_note(note_type type) {
    return type == NOTE_STUCK ? TA_STUCK : type == NOTE_RESTING ? TA_RESTING : TA_FLYING;
}

#endif
