/** @file
 * Truearc: a 2D projectile engine whose preview is the shot. This is the one header to include.
 *
 * Lengths are in the caller's unit (pixels by default), times in seconds, and angles in degrees
 * from +x towards +y. A call that returns an error has changed nothing, unless it says otherwise.
 * Calls that take a const world may run on several threads at once.
 */
#ifndef TRUEARC_TRUEARC_H
#define TRUEARC_TRUEARC_H

#include <truearc/aim.h>
#include <truearc/base.h>
#include <truearc/clock.h>
#include <truearc/collider.h>
#include <truearc/query.h>
#include <truearc/shape.h>
#include <truearc/shot.h>
#include <truearc/snapshot.h>
#include <truearc/world.h>

#endif
