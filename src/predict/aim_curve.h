/* The curve through a fan's shots at one instant, and the point on it nearest to the target. */
#ifndef TA_PREDICT_AIM_CURVE_H
#define TA_PREDICT_AIM_CURVE_H

#include "flight/fan.h"

/* The outermost shots only lend their shape to the cells between the others. */
enum { FAN_MARGIN = 3, FAN_CELLS = FAN_SHOTS - 1 - 2 * FAN_MARGIN };

typedef struct foot {
    double cell;     /* how far along the curve, from 0 to FAN_CELLS */
    double distance; /* of the target from there */
    double side;     /* the part of that across the curve, positive to its right */
    double error;    /* how far the true curve may be from this one */
    vec tangent;     /* its change over one cell */
} foot;

/* A closed curve's last cell ends where its first begins. */
foot ta_curve_foot(const vec points[FAN_SHOTS], vec target, bool closed);

#endif
