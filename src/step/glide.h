/* Gliding is the common case of resting: a whole tick on one flat, still face with nothing near.
 * It gives the same bits as ta_step, from the same pieces, without the search. */
#ifndef TA_STEP_GLIDE_H
#define TA_STEP_GLIDE_H

#include "step/scene.h"

enum { GLIDE_TICKS = 16 };

/* Whether a shot that keeps to its face can meet nothing for GLIDE_TICKS. */
bool ta_glide_is_clear(scene *view, const kind *rules, const note *ground, shot_motion now,
                       float radius);

/* Flies a tick that is known to be clear. False, with nothing changed, if it is not a plain glide.
 */
bool ta_glide(const scene *view, const kind *rules, const note *ground, shot_motion *now,
              float radius);

#endif
