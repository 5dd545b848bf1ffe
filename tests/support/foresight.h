/* The engine's central promise, as one assertion. */
#ifndef TESTS_SUPPORT_FORESIGHT_H
#define TESTS_SUPPORT_FORESIGHT_H

#include <truearc/truearc.h>

enum { MOST_PREVIEW_TICKS = 600 };

/* Previews a shot, then launches it and runs the world for up to `ticks` ticks. Fails unless the
 * preview changed nothing and its points, events and last state equal the flight's bit for bit.
 * Returns the number of events. */
int assert_preview_is_flight(ta_world *world, const ta_shot_def *shot, int ticks);

#endif
