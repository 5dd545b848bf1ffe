#include "math/vec.h"
#include <limits.h>
#include <truearc/clock.h>

ta_clock ta_clock_start(float tick_hz) {
    return (ta_clock){.tick_hz = tick_hz, .longest_frame = 0.05};
}

int ta_clock_advance(ta_clock *clock, double frame_seconds) {
    if (!clock || clock->paused || !isfinite(frame_seconds) || frame_seconds <= 0) return 0;
    double counted = least(frame_seconds, clock->longest_frame);
    double owed = clock->owed + counted * clock->tick_hz;
    if (!(owed >= 0 && owed < INT_MAX)) return 0;
    /* A frame of 1/60 s must give two ticks at 120 Hz, whichever way 1/60 was rounded. */
    int due = (int)(owed + 1e-9);
    clock->owed = most(owed - due, 0);
    clock->lost_seconds += frame_seconds - counted;
    return due;
}

float ta_clock_alpha(const ta_clock *clock) { return clock ? (float)clock->owed : 1; }
