#include "lab/readings.h"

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
    int decimals = digits;
    for (double bound = 1; largest >= bound && decimals > -20; decimals--) bound *= 10;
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
    return decimals_for(largest_reading(flight, what), flight->digits);
}

label reading_label(const trajectory *flight, const instant *when, quantity what) {
    return label_of(reading(flight, when, what), reading_decimals(flight, what), "");
}
