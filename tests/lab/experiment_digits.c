/* The digits that the Experiment shows hold: over random set-ups, each reading is within half a
 * unit of its last place of a double-precision Runge-Kutta flight that shares no code with the
 * engine. */
#include "lab/readings.h"
#include "random_setup.h"
#include "support/check.h"

#include <math.h>

enum { SEEDS = 2000, CHECKS_PER_FLIGHT = 24 };

typedef struct state {
    double x, y, vx, vy;
} state;

static state moved(state from, state rate, double seconds) {
    return (state){from.x + rate.x * seconds, from.y + rate.y * seconds,
                   from.vx + rate.vx * seconds, from.vy + rate.vy * seconds};
}

static double braking(const launch_conditions *launch, state now) {
    return launch->drag * hypot(now.vx - launch->wind, now.vy);
}

static state rate_of(const launch_conditions *launch, state now) {
    double brake = braking(launch, now);
    return (state){now.vx, now.vy, -brake * (now.vx - launch->wind),
                   -brake * now.vy - launch->gravity};
}

static state advance(const launch_conditions *launch, state now, double seconds) {
    double terminal_braking = sqrt((double)launch->gravity * launch->drag);
    for (double left = seconds; left > 0;) {
        double h =
            fmin(fmin(left, seconds / 8), 0.02 / fmax(braking(launch, now), terminal_braking));
        state a = rate_of(launch, now), b = rate_of(launch, moved(now, a, h / 2));
        state c = rate_of(launch, moved(now, b, h / 2)), d = rate_of(launch, moved(now, c, h));
        now = moved(moved(moved(moved(now, a, h / 6), b, h / 3), c, h / 3), d, h / 6);
        left -= h;
    }
    return now;
}

static void check(int seed, const trajectory *flight, const instant *when, quantity what,
                  double expected) {
    double actual = reading(flight, when, what);
    double tolerance = 0.5 * pow(10, -reading_decimals(flight, what));
    assert_that(fabs(actual - expected) <= tolerance,
                "seed %d: quantity %d at %g s is %.8g, not within %g of %.8g", seed, what,
                when->seconds, actual, tolerance, expected);
}

static void check_instant(int seed, const trajectory *flight, const instant *when, state truth) {
    double speed = hypot(truth.vx, truth.vy), mass = flight->launch.mass;
    double kinetic = mass * speed * speed / 2, potential = mass * flight->launch.gravity * truth.y;
    double expected[] = {when->seconds, truth.x, truth.y,   truth.vx,           truth.vy,
                         speed,         kinetic, potential, kinetic + potential};
    for (int what = 0; what < QUANTITIES; what++) check(seed, flight, when, what, expected[what]);
}

static void check_flight(int seed, const trajectory *flight) {
    const launch_conditions *launch = &flight->launch;
    const state start = {0, launch->height, launch->velocity.x, launch->velocity.y};
    state truth = start;
    double seconds = 0;
    for (int i = 1; i <= CHECKS_PER_FLIGHT; i++) {
        /* Crowded at the start, where drag acts fastest. */
        float share = (float)pow((double)i / CHECKS_PER_FLIGHT, 4);
        instant when = trajectory_at(flight, flight->last.seconds * share);
        truth = advance(launch, truth, when.seconds - seconds);
        seconds = when.seconds;
        check_instant(seed, flight, &when, truth);
    }
    if (flight->end == TRAJECTORY_LANDS && seconds > 0) {
        double late = truth.y / truth.vy;
        check(seed, flight, &flight->last, QUANTITY_TIME, seconds - late);
        check(seed, flight, &flight->last, QUANTITY_X, truth.x - truth.vx * late);
    }
    if (flight->apex.seconds > 0 && flight->apex.seconds < seconds) {
        state top = advance(launch, start, flight->apex.seconds);
        check(seed, flight, &flight->apex, QUANTITY_Y,
              top.y + top.vy * top.vy / (2 * launch->gravity));
    }
}

TEST(every_digit_shown_holds) {
    static trajectory flight;
    for (int seed = 1; seed <= SEEDS; seed++) {
        experiment_setup setup = random_setup(seed);
        launch_conditions launch = setup_conditions(&setup, 0);
        ta_status status = trajectory_fly(&flight, &launch);
        assert_that(status == TA_OK, "seed %d: %s", seed, ta_status_message(status));
        check_flight(seed, &flight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_digit_shown_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
