#include "lab/trajectory.h"

#include <math.h>

enum { LEG_TICKS = 8, TICKS_PER_FLIGHT = 512, FASTEST_TICK_HZ = 65536, SEARCH_STEPS = 40 };

/* The most that drag may change the air speed in a tick, as a share of it. The error of the
 * flight goes as the square of this. */
static const float drag_per_tick = 0.005f;
/* After this many times terminal speed / g, any flight is a steady fall to six digits. */
static const float settling_time = 15;

static ta_vec2 air_relative(const launch_conditions *launch, ta_vec2 velocity) {
    return vec(velocity.x - launch->wind, velocity.y);
}

/* The share of its air speed that drag takes in a second. */
static float drag_rate(const launch_conditions *launch, ta_vec2 velocity) {
    return launch->drag * ta_length(air_relative(launch, velocity));
}

ta_vec2 drag_acceleration(const launch_conditions *launch, ta_vec2 velocity) {
    return vec_scale(air_relative(launch, velocity), -drag_rate(launch, velocity));
}

ta_vec2 total_acceleration(const launch_conditions *launch, ta_vec2 velocity) {
    return vec_add(drag_acceleration(launch, velocity), vec(0, -launch->gravity));
}

float terminal_speed(const launch_conditions *launch) {
    return launch->drag > 0 ? sqrtf(launch->gravity / launch->drag) : INFINITY;
}

static float terminal_drag_rate(const launch_conditions *launch) {
    return sqrtf(launch->gravity * launch->drag);
}

static bool has_settled(const launch_conditions *launch, float seconds) {
    return seconds * terminal_drag_rate(launch) >= settling_time;
}

static bool outpaces_every_tick(const launch_conditions *launch, ta_vec2 velocity) {
    return drag_rate(launch, velocity) > 1.5f * drag_per_tick * FASTEST_TICK_HZ;
}

static bool can_land(const launch_conditions *launch) {
    return launch->gravity > 0 || launch->velocity.y < 0;
}

/* How long the flight would last in a vacuum, as far as it is followed. */
static float expected_seconds(const launch_conditions *launch) {
    if (!can_land(launch)) return TRAJECTORY_GLIMPSE;
    float up = launch->velocity.y, down = sqrtf(up * up + 2 * launch->gravity * launch->height);
    if (up <= 0 && launch->height == 0) return 0;
    float seconds = up > 0 ? (up + down) / launch->gravity : 2 * launch->height / (down - up);
    return smaller(seconds, TRAJECTORY_LONGEST);
}

/* A power of two, so that times are exact and the rate seldom changes. */
static float choose_tick_hz(const launch_conditions *launch, const instant *now) {
    float wanted = TICKS_PER_FLIGHT / larger(expected_seconds(launch), now->seconds);
    if (!has_settled(launch, now->seconds)) {
        float rate = larger(drag_rate(launch, now->velocity), terminal_drag_rate(launch));
        wanted = larger(wanted, rate / drag_per_tick);
    }
    float tick_hz = 1;
    while (tick_hz < wanted && tick_hz < FASTEST_TICK_HZ) tick_hz *= 2;
    return tick_hz;
}

/* A flight under way, summed in double precision. */
typedef struct flier {
    ta_world *world;
    double seconds, x, y, vx, vy;
} flier;

static ta_status use_tick(flier *state, const launch_conditions *launch, float tick_hz) {
    if (state->world && ta_tick_hz(state->world) == tick_hz) return TA_OK;
    ta_world_destroy(state->world);
    ta_world_def def = ta_world_defaults();
    def.tick_hz = tick_hz;
    def.kind.model = TA_BALLISTIC;
    def.kind.drag = launch->drag;
    return ta_world_create(&def, &state->world);
}

/* The engine flies each leg from rest at its origin, as seen by someone who coasts alongside. Its
 * floats then hold only the leg's changes, and rounding does not build up. */
static ta_status fly_leg(flier *state, const launch_conditions *launch, int ticks) {
    ta_weather weather = {.gravity = {0, -launch->gravity},
                          .air_velocity = {(float)(launch->wind - state->vx), (float)-state->vy}};
    ta_status status = ta_set_weather(state->world, &weather);
    if (status != TA_OK) return status;
    ta_preview_result leg = ta_preview(state->world, &(ta_shot_def){0}, NULL, ticks, NULL, 0);
    double seconds = (double)ticks / ta_tick_hz(state->world);
    state->seconds += seconds;
    state->x += state->vx * seconds + leg.shot.position.x;
    state->y += state->vy * seconds + leg.shot.position.y;
    state->vx += leg.shot.velocity.x;
    state->vy += leg.shot.velocity.y;
    return leg.status;
}

static void record(trajectory *flight, instant now) {
    flight->seconds[flight->count] = now.seconds;
    flight->positions[flight->count] = now.position;
    flight->velocities[flight->count++] = now.velocity;
    flight->last = now;
}

/* Flies whole legs until one ends below the ground or after `until`. */
static ta_status fly_legs(trajectory *flight, float until) {
    const launch_conditions *launch = &flight->launch;
    flier state = {.y = launch->height, .vx = launch->velocity.x, .vy = launch->velocity.y};
    flight->count = 0;
    record(flight, (instant){0, {0, launch->height}, launch->velocity});
    flight->slowest_tick_hz = flight->fastest_tick_hz = choose_tick_hz(launch, &flight->last);
    ta_status status = TA_OK;
    while (status == TA_OK && state.y >= 0 && state.seconds < until) {
        float tick_hz = choose_tick_hz(launch, &flight->last);
        flight->slowest_tick_hz = smaller(flight->slowest_tick_hz, tick_hz);
        flight->fastest_tick_hz = larger(flight->fastest_tick_hz, tick_hz);
        int ticks = outpaces_every_tick(launch, flight->last.velocity) ? 1 : LEG_TICKS;
        status = use_tick(&state, launch, tick_hz);
        if (status == TA_OK) status = fly_leg(&state, launch, ticks);
        record(flight, (instant){(float)state.seconds,
                                 {(float)state.x, (float)state.y},
                                 {(float)state.vx, (float)state.vy}});
        if (flight->count == TRAJECTORY_SAMPLES) status = TA_ERROR_BUFFER;
    }
    ta_world_destroy(state.world);
    return status;
}

/* A test of an instant against a point or a velocity. */
typedef bool condition(const instant *when, ta_vec2 subject);

static bool is_above(const instant *when, ta_vec2 point) { return when->position.y > point.y; }

static bool rises_faster_than(const instant *when, ta_vec2 velocity) {
    return when->velocity.y > velocity.y;
}

static bool nears(const instant *when, ta_vec2 point) {
    return vec_dot(vec_sub(point, when->position), when->velocity) > 0;
}

/* The last instant between two times at which a condition holds, or else the first. */
static instant last_when(const trajectory *flight, condition *holds, ta_vec2 subject, float from,
                         float to) {
    for (int i = 0; i < SEARCH_STEPS; i++) {
        instant middle = trajectory_at(flight, (from + to) / 2);
        if (holds(&middle, subject)) {
            from = middle.seconds;
        } else {
            to = middle.seconds;
        }
    }
    return trajectory_at(flight, from);
}

/* Cuts the last leg at the ground or at `until`. A collider would do for the ground, but its skin
 * of a few float steps would put the slowest landings late by more than the digits shown. */
static void finish(trajectory *flight, float until) {
    instant end = trajectory_at(flight, until);
    float leg_start = flight->seconds[flight->count - 2];
    flight->end = can_land(&flight->launch) ? TRAJECTORY_STILL_FLYING : TRAJECTORY_NEVER_LANDS;
    if (end.position.y < 0) {
        end = last_when(flight, is_above, vec(0, 0), leg_start, end.seconds);
        end.position.y = 0;
        flight->end = TRAJECTORY_LANDS;
    }
    flight->count -= end.seconds > leg_start ? 1 : 2;
    record(flight, end);
}

static void measure(trajectory *flight) {
    flight->apex = flight->last.velocity.y > 0
                       ? flight->last
                       : last_when(flight, rises_faster_than, vec(0, 0), 0, flight->last.seconds);
    flight->extent = rect_including(rect_of(0, 0, 0, 0), flight->apex.position);
    bool sudden = outpaces_every_tick(&flight->launch, flight->launch.velocity);
    bool long_drift = flight->launch.drag > 0 && flight->last.seconds > 300;
    flight->digits = sudden || long_drift ? 3 : 4;
    flight->top_speed = 0;
    for (int i = 0; i < flight->count; i++) {
        flight->extent = rect_including(flight->extent, flight->positions[i]);
        flight->top_speed = larger(flight->top_speed, ta_length(flight->velocities[i]));
    }
}

ta_status trajectory_fly(trajectory *flight, const launch_conditions *launch) {
    flight->launch = *launch;
    float until = can_land(launch) ? TRAJECTORY_LONGEST : TRAJECTORY_GLIMPSE;
    ta_status status = fly_legs(flight, until);
    if (status != TA_OK) return status;
    finish(flight, until);
    measure(flight);
    return TA_OK;
}

int trajectory_index(const trajectory *flight, float seconds) {
    int low = 0, high = flight->count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (flight->seconds[middle] <= seconds) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The cubic that joins two values and has the given slopes, over a span of time. */
static ta_vec2 hermite(const ta_vec2 values[2], const ta_vec2 slopes[2], float span, float share) {
    ta_vec2 change = vec_sub(values[1], values[0]);
    ta_vec2 bulge = vec_lerp(vec_sub(vec_scale(slopes[0], span), change),
                             vec_sub(change, vec_scale(slopes[1], span)), share);
    return vec_add(vec_lerp(values[0], values[1], share), vec_scale(bulge, share * (1 - share)));
}

instant trajectory_at(const trajectory *flight, float seconds) {
    seconds = larger(seconds, 0);
    if (!(seconds < flight->last.seconds)) return flight->last;
    int index = trajectory_index(flight, seconds);
    const ta_vec2 *velocities = &flight->velocities[index];
    float span = flight->seconds[index + 1] - flight->seconds[index];
    float share = (seconds - flight->seconds[index]) / span;
    ta_vec2 accelerations[] = {total_acceleration(&flight->launch, velocities[0]),
                               total_acceleration(&flight->launch, velocities[1])};
    /* In the long legs of a steady fall, the acceleration is only rounding, and must not be used.
     */
    bool steady = has_settled(&flight->launch, flight->seconds[index]);
    return (instant){seconds, hermite(&flight->positions[index], velocities, span, share),
                     steady ? vec_lerp(velocities[0], velocities[1], share)
                            : hermite(velocities, accelerations, span, share)};
}

static float distance_to_chord(ta_vec2 point, ta_vec2 from, ta_vec2 to) {
    ta_vec2 along = vec_sub(to, from), offset = vec_sub(point, from);
    float squared = vec_dot(along, along);
    float share = squared > 0 ? clamp(vec_dot(offset, along) / squared, 0, 1) : 0;
    return ta_length(vec_sub(offset, vec_scale(along, share)));
}

instant trajectory_nearest(const trajectory *flight, ta_vec2 point) {
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i + 1 < flight->count; i++) {
        float distance = distance_to_chord(point, flight->positions[i], flight->positions[i + 1]);
        if (distance < least) nearest = i;
        least = smaller(least, distance);
    }
    float closing = flight->seconds[nearest > 0 ? nearest - 1 : 0];
    float leaving =
        nearest + 2 < flight->count ? flight->seconds[nearest + 2] : flight->last.seconds;
    return last_when(flight, nears, point, closing, leaving);
}
