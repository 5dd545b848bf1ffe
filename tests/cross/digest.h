/* Folds the engine's results into one number, field by field, so that padding and byte order play
 * no part and a change to any bit of any result shows. */
#ifndef CROSS_DIGEST_H
#define CROSS_DIGEST_H

#include <truearc/truearc.h>

struct digest {
    uint64_t value;
    unsigned event_types; /* A bit for each type seen, to show that the scenes reach them all. */
};

/* Ends the program with the status's message unless it is TA_OK. */
void require(ta_status status);

void digest_int(struct digest *digest, uint64_t value);
void digest_float(struct digest *digest, float value);
void digest_vec(struct digest *digest, ta_vec2 value);
void digest_event(struct digest *digest, const ta_event *event);
void digest_found(struct digest *digest, const ta_found *found);
void digest_aim(struct digest *digest, const ta_aim_result *result);
void digest_miss(struct digest *digest, const ta_miss_report *report);
/* Runs ticks, and folds in their events and the state that they leave. */
void digest_ticks(struct digest *digest, ta_world *world, int ticks);

#endif
