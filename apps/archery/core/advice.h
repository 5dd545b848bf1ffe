/* Finds a small change of aim that turns a miss into a hit. Every answer is an aim that the bow can
 * take, and has been previewed and seen to hit. */
#ifndef ARCHERY_ADVICE_H
#define ARCHERY_ADVICE_H

#include "archery/core/flight.h"

/* A shot that is about to be launched. */
typedef struct attempt {
    const field *place;
    stance from;
    aim drawn;
} attempt;

/* Rounds the miss report's change of power or of angle. */
bool advice_from_report(const attempt *shot, const ta_miss_report *report, aim *fix);
/* The report knows only direct shots, and changes one thing at a time. These two try neighbouring
 * aims: first with one of angle and power changed, then with both. */
bool advice_by_nudging(const attempt *shot, aim *fix);
bool advice_by_searching(const attempt *shot, aim *fix);
/* Asks the engine's solver for a direct shot, at angles ever farther from this one. */
bool advice_by_solving(const attempt *shot, int goal, aim *fix);
/* The solver's direct shot at one angle, if the bow has the power and nothing is in the way. */
bool advice_power_for(const attempt *shot, int goal, int angle, aim *fix);

#endif
