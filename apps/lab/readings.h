/* The numbers that the Experiment shows of a flight, each rounded to the digits that hold. */
#ifndef LAB_READINGS_H
#define LAB_READINGS_H

#include "draw/label.h"
#include "lab/trajectory.h"

typedef enum quantity {
    QUANTITY_TIME,
    QUANTITY_X,
    QUANTITY_Y,
    QUANTITY_VX,
    QUANTITY_VY,
    QUANTITY_SPEED,
    QUANTITY_KINETIC,
    QUANTITY_POTENTIAL, /* above the ground */
    QUANTITY_ENERGY,    /* their sum */
    QUANTITIES
} quantity;

float reading(const trajectory *flight, const instant *when, quantity what);

/* The decimal places that leave `digits` significant ones in `largest`: negative from 10^digits
 * up, and 0 for zero. */
int decimals_for(float largest, int digits);

/* One number of places serves a quantity for the whole flight, since errors are in proportion to
 * its largest value. */
int reading_decimals(const trajectory *flight, quantity what);

/* From a million up it has an exponent, as in "4.500e8". */
label reading_label(const trajectory *flight, const instant *when, quantity what);

#endif
