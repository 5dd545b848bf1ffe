/* Trigonometry and powers from + - * / and sqrt alone, so that they give the same bits everywhere.
 * Each is a short series in double precision, rounded once. */
#include "base/check.h"
#include "math/vec.h"
#include <string.h>

static const double RADIANS_PER_DEGREE = 0.017453292519943295;
static const double LN_2 = 0.6931471805599453;

static vec direction(float degrees) {
    if (!isfinite(degrees)) return (vec){NAN, NAN};
    double turn = fmod(tidy(degrees), 360); /* exact, by the C standard */
    int quarter = floor_int(turn / 90 + 0.5);
    double x = (turn - 90 * quarter) * RADIANS_PER_DEGREE;
    double cosine = 1;
    double sine = 1;
    for (int n = 12; n > 0; n -= 2) {
        cosine = 1 - cosine * (x * x / (n * (n - 1)));
        sine = 1 - sine * (x * x / (n * (n + 1)));
    }
    sine *= x;
    switch ((unsigned)quarter % 4) {
    case 0: return (vec){cosine, sine};
    case 1: return (vec){0 - sine, cosine};
    case 2: return (vec){-cosine, 0 - sine};
    default: return (vec){sine, -cosine};
    }
}

ta_vec2 ta_direction(float degrees) { return narrow(direction(degrees)); }

ta_vec2 ta_polar(float length, float degrees) {
    return tidy2(narrow(scale(direction(degrees), length)));
}

/* x + s x^3 / 3 + x^5 / 5 + s x^7 / 7...: atan for a sign s of -1, atanh for 1. |x| < 0.2. */
static double odd_series(double x, double sign) {
    double sum = 0;
    for (int n = 17; n > 0; n -= 2) sum = 1.0 / n + sign * x * x * sum;
    return x * sum;
}

float ta_angle_of(ta_vec2 vector) {
    vector = without_denormals(vector);
    vec v = {fabsf(vector.x), fabsf(vector.y)};
    if (is_zero(v)) return 0;
    bool steep = v.y > v.x;
    double slope = steep ? v.x / v.y : v.y / v.x;
    for (int halving = 0; halving < 2; halving++) slope /= 1 + sqrt(1 + slope * slope);
    double degrees = 4 * odd_series(slope, -1) / RADIANS_PER_DEGREE;
    if (steep) degrees = 90 - degrees;
    if (vector.x < 0) degrees = 180 - degrees;
    float angle = to_float(degrees);
    return vector.y < 0 && angle < 180 ? -angle : angle;
}

float ta_length(ta_vec2 vector) { return (float)length(widen(without_denormals(vector))); }

static double two_to_the(int exponent) {
    uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

static double logarithm(double value) {
    uint64_t bits;
    double raised = value * 1.4142135623730951; /* centres the mantissa on 1 */
    memcpy(&bits, &raised, sizeof bits);
    int exponent = (int)(bits >> 52) - 1023;
    double mantissa = value * two_to_the(-exponent);
    return exponent * LN_2 + 2 * odd_series((mantissa - 1) / (mantissa + 1), 1);
}

/* Reads a denormal by its bits, which a host that flushes them cannot change. */
static double exactly(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits < 1u << 23 ? bits * 0x1p-149 : value;
}

float ta_pow(float base, float exponent) {
    double exact_base = exactly(base);
    if (!(exact_base > 0) || isinf(base) || isnan(exponent)) return NAN;
    if (base == 1) return 1;
    double power = logarithm(exact_base) * exponent;
    if (power < -87.3) return 0;
    if (power > 90) return INFINITY;
    int twos = floor_int(power / LN_2 + 0.5);
    double rest = power - twos * LN_2;
    double sum = 1;
    for (int n = 12; n > 0; n--) sum = 1 + sum * rest / n;
    return (float)(sum * two_to_the(twos));
}
