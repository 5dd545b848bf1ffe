#include "predict/aim_curve.h"

enum { DEGREE = 2 * FAN_MARGIN };

/* The polynomial through the points at -3 to 3, by its coefficients but the constant. */
static void fit(const vec *middle, vec terms[DEGREE + 1]) {
    static const double weights[DEGREE][FAN_MARGIN] = {
        {45.0 / 60, -9.0 / 60, 1.0 / 60},   {270.0 / 360, -27.0 / 360, 2.0 / 360},
        {-13.0 / 48, 8.0 / 48, -1.0 / 48},  {-39.0 / 144, 12.0 / 144, -1.0 / 144},
        {5.0 / 240, -4.0 / 240, 1.0 / 240}, {15.0 / 720, -6.0 / 720, 1.0 / 720}};
    for (int power = 1; power <= DEGREE; power++) {
        vec sum = {0, 0};
        for (int k = 1; k <= FAN_MARGIN; k++) {
            vec pair =
                add_scaled(sub(middle[k], *middle), sub(middle[-k], *middle), power % 2 ? -1 : 1);
            sum = add_scaled(sum, pair, weights[power - 1][k - 1]);
        }
        terms[power] = sum;
    }
}

static int nearest_point(const vec points[FAN_SHOTS], vec target) {
    int nearest = FAN_MARGIN;
    double least_square = INFINITY;
    for (int i = FAN_MARGIN; i <= FAN_MARGIN + FAN_CELLS; i++) {
        vec offset = sub(points[i], target);
        double square = dot(offset, offset);
        if (square < least_square) nearest = i;
        least_square = least(square, least_square);
    }
    return nearest;
}

foot ta_curve_foot(const vec points[FAN_SHOTS], vec target, bool closed) {
    int middle = nearest_point(points, target);
    int cell = middle - FAN_MARGIN;
    double low = closed || cell > 0 ? -1 : 0;
    double high = closed || cell < FAN_CELLS ? 1 : 0;
    vec terms[DEGREE + 1];
    fit(points + middle, terms);
    terms[0] = sub(points[middle], target);

    /* Newton's method, for where the curve runs square to the line from the target. */
    double at = 0;
    vec point = terms[0];
    vec tangent = terms[1];
    vec half_bend = terms[2];
    for (int step = 0; step < 8; step++) {
        double square = dot(tangent, tangent);
        double stiffness = most(square + 2 * dot(point, half_bend), square / 16);
        if (stiffness <= 0) break;
        double from = at;
        at = clamp(at - dot(point, tangent) / stiffness, low, high);
        point = terms[DEGREE];
        tangent = half_bend = (vec){0, 0};
        for (int power = DEGREE - 1; power >= 0; power--) {
            half_bend = add_scaled(tangent, half_bend, at);
            tangent = add_scaled(point, tangent, at);
            point = add_scaled(terms[power], point, at);
        }
        if (fabs(at - from) < 0x1p-11) break;
    }
    double spacing = length(tangent);
    return (foot){.cell = cell + at,
                  .distance = length(point),
                  .side = spacing > 0 ? cross(tangent, point) / spacing : length(point),
                  .error = 4 * length(terms[DEGREE]),
                  .tangent = tangent};
}
