/* Set-ups of the Experiment for property tests. */
#ifndef TESTS_LAB_RANDOM_SETUP_H
#define TESTS_LAB_RANDOM_SETUP_H

#include "lab/experiment_setup.h"

/* Any set-up that can be flown, with a taste for limits, zeros and tiny values. */
experiment_setup random_setup(int seed);

#endif
