#include "cli/io/decimal.h"

#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PLACES = 15 };
static const double POWERS[MOST_PLACES + 1] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                               1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
/* Below this a double holds every whole number and every half. */
static const double MOST_UNITS = 4e15;

static uint64_t units_of(double size, int places) {
    return (uint64_t)llrint(size * POWERS[places]);
}

static decimal spell(bool negative, uint64_t units, int places) {
    char reversed[sizeof(decimal)];
    int length = 0;
    for (; units > 0 || length <= places; units /= 10)
        reversed[length++] = (char)('0' + units % 10);
    decimal result = {""};
    char *next = result.text;
    if (negative) *next++ = '-';
    while (length > 0) {
        if (length == places) *next++ = '.';
        *next++ = reversed[--length];
    }
    return result;
}

static decimal spell_trimmed(bool negative, uint64_t units, int places) {
    for (; places > 0 && units % 10 == 0; places--) units /= 10;
    return spell(negative, units, places);
}

static decimal spell_with_exponent(double value) {
    decimal result;
    snprintf(result.text, sizeof result.text, "%.9g", value);
    return result;
}

/* The fewest places at which a size has as many digits as `least`, a power of ten. */
static int places_to_reach(double size, double least) {
    int places = 0;
    while (places < MOST_PLACES && size * POWERS[places] < least) places++;
    return places;
}

decimal decimal_fixed(double value, int places) {
    if (!(fabs(value) * POWERS[places] < MOST_UNITS)) return spell_with_exponent(value);
    uint64_t units = units_of(fabs(value), places);
    return spell(value < 0 && units > 0, units, places);
}

decimal decimal_exact(float value) {
    if (value == 0) return signbit(value) ? (decimal){"-0.0"} : (decimal){"0"};
    float size = fabsf(value);
    if (size >= 1e-5F && size < 1e7F) {
        /* Six digits are often enough and nine always are. The division is rounded correctly,
         * so it gives what a reader of these digits will get. */
        for (int places = places_to_reach(size, 1e5); places <= MOST_PLACES; places++) {
            uint64_t units = units_of(size, places);
            if ((float)((double)units / POWERS[places]) == size)
                return spell_trimmed(value < 0, units, places);
        }
    }
    return spell_with_exponent(value);
}

decimal decimal_seconds(double value) {
    if (value == 0) return (decimal){"0"};
    if (!(value >= 1e-5 && value < 1e6)) return spell_with_exponent(value);
    int places = value >= 0.1 ? 9 : places_to_reach(value, 1e8);
    return spell_trimmed(false, units_of(value, places), places);
}

/* As in 1,150: a thousand and more in some countries, and just over one in others. */
static bool could_group_thousands(const char *number, const char *comma) {
    const char *digits = number + strspn(number, "+-");
    return comma > digits && comma - digits <= 3 && *digits != '0' &&
           strspn(comma + 1, "0123456789") == 3;
}

const char *decimal_read(const char *begin, const char *end, double *value) {
    static const char *const NOT_A_NUMBER =
        "expected a finite number such as 12, -0.5 or 1e3, with no unit";
    static const char MINUS_SIGN[] = "\xe2\x88\x92"; /* as pasted from typeset text */
    while (begin < end && isspace((unsigned char)*begin)) begin++;
    while (begin < end && isspace((unsigned char)end[-1])) end--;
    bool typeset_minus = end - begin > 3 && memcmp(begin, MINUS_SIGN, 3) == 0;
    if (typeset_minus) begin += 3;

    char number[128];
    int length = snprintf(number, sizeof number, "%s%.*s", typeset_minus ? "-" : "",
                          (int)(end - begin), begin);
    if (length == 0 || strspn(number, "0123456789+-.,eE") != (size_t)length) return NOT_A_NUMBER;
    char *comma = strchr(number, ',');
    if (comma && could_group_thousands(number, comma))
        return "the comma could mark thousands or decimals: leave it out, or write a point";
    if (comma) *comma = '.';

    char *stop = NULL;
    *value = strtod(number, &stop);
    return *stop == '\0' && isfinite(*value) ? NULL : NOT_A_NUMBER;
}
