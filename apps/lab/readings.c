#include "lab/readings.h"

enum { LEAST_EXPONENT_SHOWN = 6 };

float reading(const trajectory *flight, const instant *when, quantity what) {
    float mass = flight->launch.mass;
    float kinetic = mass * vec_dot(when->velocity, when->velocity) / 2;
    float potential = mass * flight->launch.gravity * when->position.y;
    switch (what) {
    case QUANTITY_TIME: return when->seconds;
    case QUANTITY_X: return when->position.x;
    case QUANTITY_Y: return when->position.y;
    case QUANTITY_VX: return when->velocity.x;
    case QUANTITY_VY: return when->velocity.y;
    case QUANTITY_SPEED: return ta_length(when->velocity);
    case QUANTITY_KINETIC: return kinetic;
    case QUANTITY_POTENTIAL: return potential;
    default: return kinetic + potential;
    }
}

int decimals_for(float largest, int digits) {
    if (!(largest > 1e-9f && largest < 1e30f)) return 0;
    int decimals = digits + 9;
    for (double bound = 1e-9; largest >= bound; decimals--) bound *= 10;
    return decimals;
}

static float largest_reading(const trajectory *flight, quantity what) {
    float mass = flight->launch.mass, speed = flight->top_speed;
    switch (what) {
    case QUANTITY_TIME: return flight->last.seconds;
    case QUANTITY_X: return larger(flight->extent.max.x, -flight->extent.min.x);
    case QUANTITY_Y: return flight->extent.max.y;
    case QUANTITY_VX:
    case QUANTITY_VY:
    case QUANTITY_SPEED: return speed;
    default: return mass * larger(speed * speed / 2, flight->launch.gravity * flight->extent.max.y);
    }
}

int reading_decimals(const trajectory *flight, quantity what) {
    /* However small the flight, a tenth of a unit sets the finest scale; for energy, per kg. */
    float least = what >= QUANTITY_KINETIC ? larger(0.1f * flight->launch.mass, 0.001f) : 0.1f;
    float largest = largest_reading(flight, what);
    return largest > 0 ? decimals_for(larger(largest, least), flight->digits) : 0;
}

label reading_label(const trajectory *flight, const instant *when, quantity what) {
    double value = reading(flight, when, what);
    int decimals = reading_decimals(flight, what), exponent = flight->digits - 1 - decimals;
    if (exponent < LEAST_EXPONENT_SHOWN) return label_of(value, decimals, "");
    for (int i = 0; i < exponent; i++) value /= 10;
    return label_format("%.*fe%d", flight->digits - 1, value, exponent);
}
