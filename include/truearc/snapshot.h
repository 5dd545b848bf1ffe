/** @file
 * Saving a world: checkpoints in memory for rollback, portable snapshots, and the state hash.
 * All three cover the tick, weather, bounds, kinds, colliders and shots. A world keeps its own
 * allocator, back end, task hooks and sweep hook through a restore.
 */
#ifndef TRUEARC_SNAPSHOT_H
#define TRUEARC_SNAPSHOT_H

#include <truearc/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A world's state, held in memory. Reusing one does not allocate once it has grown to fit. */
typedef struct ta_checkpoint ta_checkpoint;

/** Creates an empty checkpoint that uses the world's allocator. It may outlive the world. */
TA_API ta_status ta_checkpoint_create(const ta_world *world, ta_checkpoint **checkpoint);
/** Frees a checkpoint. Null is allowed. */
TA_API void ta_checkpoint_destroy(ta_checkpoint *checkpoint);
/** Copies the world's state into a checkpoint. */
TA_API ta_status ta_checkpoint_save(ta_checkpoint *checkpoint, const ta_world *world);
/** Puts a saved state into a world. From there handles, events and hashes repeat exactly. */
TA_API ta_status ta_checkpoint_restore(const ta_checkpoint *checkpoint, ta_world *world);

/** A hash of all that decides the world's future. It is the same on every platform. */
TA_API uint64_t ta_world_hash(const ta_world *world);

/** The number of bytes that ta_snapshot_write() needs now. */
TA_API size_t ta_snapshot_size(const ta_world *world);
/** Writes the state as ta_snapshot_size() versioned, checksummed bytes, the same on every platform.
 */
TA_API ta_status ta_snapshot_write(const ta_world *world, void *bytes, size_t capacity);
/** Replaces the world's state with a snapshot's. Functions cannot be saved, so a steered kind takes
 * the hook of the kind with its number in this world. */
TA_API ta_status ta_snapshot_read(ta_world *world, const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
