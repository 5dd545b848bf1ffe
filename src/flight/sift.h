/* Sifting looks ahead for woken shots. It sets each one's alarm anew, in the list, and flags those
 * that may meet something in this very tick. It decides no result, and merely has to miss nothing.
 */
#ifndef TA_FLIGHT_SIFT_H
#define TA_FLIGHT_SIFT_H

#include "flight/batch.h"
#include "flight/outlook.h"

typedef struct sieve {
    outlook view;
    const grid *cells;
    uint32_t mask;
    int64_t tick;

    /* For each woken shot. */
    _Alignas(64) int32_t alarms[WOKEN_ROOM];
    int32_t suspects[WOKEN_ROOM]; /* see suspect_of */

    int32_t flagged[WOKEN_ROOM]; /* places in the woken list, in order */
    int flagged_count;
    int overreaching; /* a running count of the steps that outran the grid's pad */
} sieve;

/* The slot of the only collider that a flagged shot can meet, or a stand-in. */
static inline int32_t suspect_of(const sieve *sifted, int i) {
    return slot_of_tag((uint32_t)sifted->suspects[i]);
}

#endif
