/* A fan is a fixed number of trial shots that fly side by side with nothing in their way. */
#ifndef TA_FLIGHT_FAN_H
#define TA_FLIGHT_FAN_H

#include "flight/batch.h"

enum { FAN_SHOTS = 32 };

typedef struct fan {
    shot_group groups[FAN_SHOTS / GROUP_SHOTS];
    int tick; /* flown since the launch */
} fan;

#endif
