/* What can be chosen in the Experiment, in SI units: its parameters and their limits, and the
 * everyday objects and the places on offer. */
#ifndef LAB_EXPERIMENT_SETUP_H
#define LAB_EXPERIMENT_SETUP_H

#include "lab/parameter.h"
#include "lab/trajectory.h"

enum { EXPERIMENT_OBJECTS = 2 };

/* Indexes of a set-up's values. A switch is on unless it is 0. */
enum {
    SETUP_ANGLE,
    SETUP_SPEED,
    SETUP_HEIGHT,
    SETUP_GRAVITY,
    SETUP_AIR, /* a switch */
    SETUP_DENSITY,
    SETUP_WIND,
    SETUP_MASS,
    SETUP_DIAMETER,
    SETUP_DRAG_COEFFICIENT,
    SETUP_SECOND, /* a switch */
    SETUP_SECOND_MASS,
    SETUP_SECOND_DIAMETER,
    SETUP_SECOND_DRAG_COEFFICIENT,
    SETUP_TARGET, /* a switch */
    SETUP_TARGET_X,
    SETUP_TARGET_Y,
    SETUP_TARGET_RADIUS,
    SETUP_VALUES
};

typedef struct experiment_setup {
    float values[SETUP_VALUES];
} experiment_setup;

extern const parameter setup_parameters[SETUP_VALUES];

typedef struct everyday_object {
    const char *name;
    float mass, diameter, drag_coefficient;
} everyday_object;

typedef struct place {
    const char *name;
    float gravity, density;
} place;

/* Each list ends with a null name. */
extern const everyday_object everyday_objects[];
extern const place places[];

/* A baseball thrown on Earth, short of a target. */
experiment_setup setup_defaults(void);

int setup_object_count(const experiment_setup *setup);

/* The everyday object that has the values of object 0 or 1, or "Custom". */
const char *setup_object_name(const experiment_setup *setup, int object);

/* How object 0 or 1 is launched. */
launch_conditions setup_conditions(const experiment_setup *setup, int object);

/* Why the set-up cannot be flown, as a sentence; null if it can. */
const char *setup_problem(const experiment_setup *setup);

#endif
