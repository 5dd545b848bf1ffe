/** @file
 * The frame clock turns uneven frames into whole ticks. It only counts: the host runs each tick,
 * and applies its rules and input between them, so a game plays the same at any frame rate.
 */
#ifndef TRUEARC_CLOCK_H
#define TRUEARC_CLOCK_H

#include <truearc/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A frame clock. Start from ta_clock_start(). */
typedef struct ta_clock {
    double tick_hz;
    double longest_frame; /**< A frame counts for at most this many seconds. Default 0.05. */
    double owed;          /**< The part of a tick that has passed and is not yet run. */
    double lost_seconds;  /**< All the time that the clamp has dropped. */
    bool paused;          /**< While set, frames count for nothing and nothing is lost. */
} ta_clock;

/** A clock at time zero. */
TA_API ta_clock ta_clock_start(float tick_hz);
/** Spends a frame's time, and returns how many ticks are due. A time that is negative or not
 * finite counts as none. */
TA_API int ta_clock_advance(ta_clock *clock, double frame_seconds);
/** How far to blend from the last tick's start to its end when drawing, from 0 to 1. */
TA_API float ta_clock_alpha(const ta_clock *clock);

#ifdef __cplusplus
}
#endif

#endif
