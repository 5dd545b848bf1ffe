/* Snapshots as bytes, and worlds worth saving. */
#ifndef TESTS_SUPPORT_SAVED_H
#define TESTS_SUPPORT_SAVED_H

#include "support/editor.h"

typedef struct snapshot {
    uint8_t *bytes; /* From malloc. */
    size_t size;
} snapshot;

snapshot take_snapshot(const ta_world *world);
/* Rewrites the checksum to suit the bytes, so that a change reaches the checks behind it. */
void seal_snapshot(snapshot sealed);

/* Each fails the test unless the copy is exact. */
void copy_by_snapshot(const ta_world *from, ta_world *to);
void copy_by_checkpoint(const ta_world *from, ta_world *to);

/* Its shots fly, rest, stick, pierce and sit in sensors, and edits wait for the next tick. */
world_editor lived_in_world(int seed, int colliders, int shots);

/* Reads bytes that may be anything. Fails the test unless they are refused with the world left as
 * it was, or give a world that runs soundly and can be saved again. Returns the status of the read.
 */
ta_status read_untrusted(snapshot untrusted);

#endif
