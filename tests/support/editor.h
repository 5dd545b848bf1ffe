/* A host that changes a world at random. Two editors with one seed make the same calls, so worlds
 * that ought to agree can be run side by side. A copy of an editor repeats what the original did.
 */
#ifndef TESTS_SUPPORT_EDITOR_H
#define TESTS_SUPPORT_EDITOR_H

#include "support/random_scene.h"

enum { REMEMBERED_HANDLES = 64 };

typedef struct world_editor {
    ta_world *world;
    random_source random;
    scene_style style;
    int kind_count;
    int largest_volley;
    /* How often a number is swapped for an extreme or invalid one. */
    float wild_share;
    /* Some of these go stale, and are used all the same. */
    ta_shot_id shots[REMEMBERED_HANDLES];
    ta_collider_id colliders[REMEMBERED_HANDLES];
} world_editor;

/* What a world starts with, and how busy its host is. */
typedef struct workload {
    scene_style style;
    int kinds, colliders, shots;
    double edits_per_tick;
} workload;

/* Creates a world and fills it. Destroy `world` when done. */
world_editor start_editor(const ta_world_def *def, const workload *load, random_source random);

/* Makes one call that changes the world, and returns its status. */
ta_status edit_at_random(world_editor *editor);
/* Makes `edits` changes on average, then runs a tick. */
ta_events edit_and_tick(world_editor *editor, double edits);

/* These are as wild as the editor is. */
float wild_number(world_editor *editor, float usual);
ta_vec2 editor_point(world_editor *editor);
ta_shot_def editor_shot(world_editor *editor);
ta_collider_id editor_collider(world_editor *editor);

/* Whether two ticks gave the same events, bit for bit. Prints the first that differs. */
bool same_events(ta_events a, ta_events b);
/* Fails unless the events are finite, well formed and in their promised order. */
void assert_sound_events(ta_events events);

#endif
