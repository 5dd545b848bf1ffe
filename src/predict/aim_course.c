#include "math/lanes/scalar.h"

#include "flight/models.h"
#include "math/float_mode.h"
#include "predict/aim_course.h"

ta_aim_def ta_aim_defaults(void) { return (ta_aim_def){.max_seconds = 30, .max_speed = 100000}; }

ta_status ta_course_start(aim_course *run, const ta_world *world, const ta_aim_def *def) {
    if (!world || !def) return TA_ERROR_NULL;
    if (!rounds_to_nearest()) return TA_ERROR_FLOAT_MODE;
    const world_state *state = &world->state;
    const ta_target *target = &def->target;
    loose_shot shot;
    TRY(ta_prepare_shot(state, &def->shot, &shot));
    *run = (aim_course){.world = world,
                        .def = def,
                        .kind = &state->kinds.items[shot.kind].def,
                        .law = state->kinds.items[shot.kind].law,
                        .body = find_collider(&state->colliders, target->collider),
                        .tick_hz = state->rules.tick_hz,
                        .steps_left = MOST_STEPS};
    if (target->collider.serial && !run->body) return TA_ERROR_STALE_COLLIDER;
    if (!is_position(target->position)) return TA_ERROR_POSITION;
    if (!is_velocity(target->velocity)) return TA_ERROR_VELOCITY;
    if (!is_radius(target->radius)) return TA_ERROR_RADIUS;
    if (!is_speed(def->max_speed)) return TA_ERROR_SPEED;
    run->horizon =
        least(def->max_seconds * run->tick_hz, (double)(shot.last_tick - state->tick) + 1);
    if (!(def->max_seconds >= FLT_MIN && run->horizon <= TA_MAX_AIM_TICKS)) return TA_ERROR_TIME;

    run->up = unit(scale(widen(tidy2(state->rules.weather.gravity)), -1));
    vec level = scale(turn_left(run->up), run->up.y > 0 ? -1 : 1);
    vec to_target = sub(ta_target_at(run, 0), widen(shot.now.position));
    run->ahead = scale(level, dot(to_target, level) < 0 ? -1 : 1);
    run->distance = length(to_target);
    return TA_OK;
}

static double terminal_speed(const flight_law *law) {
    return sqrt(length(widen(law->pull)) / law->drag);
}

aim_course ta_draft_of(const aim_course *run, double speed, double *drift) {
    const flight_law *law = &run->law;
    double airspeed = speed + length(sub(widen(run->def->shot.velocity), widen(law->air)));
    if (law->drag > 0) airspeed = most(airspeed, terminal_speed(law));
    double rate = law->drag * airspeed;
    float tick_hz = (float)most(1.5 * rate / STIFFNESS_LIMIT, 16);
    aim_course draft = *run;
    *drift = 0;
    /* An arcade flight depends on its tick, but a ballistic one converges as its square. */
    if (law->model == TA_ARCADE || run->kind->steer || 2 * tick_hz > run->tick_hz) return draft;
    draft.tick_hz = tick_hz;
    draft.law = ta_flight_law(run->kind, &run->world->state.rules.weather, tick_hz);
    *drift = (rate / tick_hz) * (rate / tick_hz) * airspeed / tick_hz / 8;
    return draft;
}

static vec place_at(const aim_course *run, int tick) {
    const world_state *state = &run->world->state;
    return motion_place(&state->colliders, &run->body->moves, state->tick + tick, state->rules.dt);
}

vec ta_target_at(const aim_course *run, double time) {
    vec position = widen(tidy2(run->def->target.position));
    if (!run->body)
        return add_scaled(position, widen(tidy2(run->def->target.velocity)), time / run->tick_hz);
    time *= run->world->state.rules.tick_hz / run->tick_hz;
    int tick = (int)time;
    vec place = place_at(run, tick);
    return add_scaled(add(position, place), sub(place_at(run, tick + 1), place), time - tick);
}

/* Roughly how far from the muzzle a hit at this time has been. */
static double extent_at(const aim_course *run, double time) {
    double seconds = time / run->tick_hz;
    return run->distance + sum_of_parts(widen(run->law.pull)) * seconds * seconds / 8;
}

double ta_rounding_at(const aim_course *run, double time) {
    double size = most(largest_part(widen(run->def->shot.position)) + extent_at(run, time),
                       largest_part(ta_target_at(run, time)));
    return 0x1p-26 * size * (time + 16);
}

double ta_slack_at(const aim_course *run, double time) {
    return least(most(0x1p-16 * extent_at(run, time), ta_rounding_at(run, time)),
                 AIM_TOLERANCE / 2);
}

free_shot ta_free_launch(const aim_course *run, launch aim) {
    const ta_shot_def *shot = &run->def->shot;
    vec velocity = add(widen(shot->velocity), widen(ta_polar(aim.speed, aim.angle)));
    return (free_shot){{tidy2(shot->position), tidy2(narrow(velocity))}, 0};
}

static vec_lanes as_lanes(ta_vec2 v) { return (vec_lanes){v.x, v.y}; }
static ta_vec2 from_lanes(vec_lanes v) { return (ta_vec2){v.x, v.y}; }

static ta_vec2 steered_velocity(const aim_course *run, const free_shot *shot) {
    const ta_kind_def *def = run->kind;
    if (!def->steer) return shot->now.velocity;
    ta_vec2 velocity =
        def->steer(def->steer_context, run->world,
                   &(ta_steering){run->world->state.tick + shot->tick, run->def->shot.user,
                                  shot->now.position, shot->now.velocity});
    return is_velocity(velocity) ? tidy2(velocity) : shot->now.velocity;
}

/* The position after a share of the shot's next tick, on the legs that ta_step() flies. For a whole
 * tick, `*velocity` is that at the end. */
static vec fly_share(aim_course *run, const free_shot *shot, double share, ta_vec2 *velocity) {
    const flight_law *law = &run->law;
    double dt = 1 / run->tick_hz;
    vec position = widen(shot->now.position);
    *velocity = steered_velocity(run, shot);
    free_step step = model_step(law->model, law, as_lanes(*velocity));
    if (!step.stiff) {
        *velocity = from_lanes(step.velocity);
        vec chord = add_scaled(position, widen(from_lanes(step.travel)), share);
        return add_scaled(chord, widen(from_lanes(step.bend)), share * (share - 1) * dt * dt / 2);
    }
    for (double time = 0, end = share * dt; time < end && spend(run, 2);) {
        vec start = widen(*velocity);
        double seconds = least(end - time, ta_law_longest_step(law, start));
        step = ballistic_step(law, as_lanes(*velocity), (float)seconds);
        position = arc_at(&(arc){position, start, widen(from_lanes(step.bend)), seconds}, seconds);
        *velocity = from_lanes(step.velocity);
        time = seconds < end - time ? time + seconds : end;
    }
    return position;
}

/* Flies while ticks are plain, without the conversions that would double their time. */
static void coast(const flight_law *law, free_shot *shot, int tick) {
    vec_lanes position = as_lanes(shot->now.position);
    vec_lanes velocity = as_lanes(shot->now.velocity);
    int flown = shot->tick;
    for (; flown < tick; flown++) {
        free_step step = model_step(law->model, law, velocity);
        if (step.stiff) break;
        position = pair_add(position, step.travel);
        velocity = step.velocity;
    }
    *shot = (free_shot){{from_lanes(position), from_lanes(velocity)}, flown};
}

vec ta_fly_to(aim_course *run, free_shot *shot, double time) {
    int tick = (int)time;
    ta_vec2 velocity;
    if (!spend(run, tick - shot->tick + 1)) return widen(shot->now.position);
    while (shot->tick < tick) {
        if (!run->kind->steer) coast(&run->law, shot, tick);
        if (shot->tick == tick) break;
        ta_vec2 position = narrow(fly_share(run, shot, 1, &velocity));
        *shot = (free_shot){{position, velocity}, shot->tick + 1};
    }
    return time > tick ? fly_share(run, shot, time - tick, &velocity) : widen(shot->now.position);
}

/* Returns a bit for each shot that the kernel could not fly. */
static uint32_t fly_side_by_side(aim_course *run, fan *shots, int ticks) {
    shots->tick += ticks;
    if (!spend(run, ticks) || ticks == 0) return 0;
    return run->kind->steer ? UINT32_MAX : run->world->kernels->fly_fan(&run->law, shots, ticks);
}

void ta_fly_fan_to(aim_course *run, fan *shots, double time, vec positions[FAN_SHOTS]) {
    const fan before = *shots;
    int tick = (int)time;
    double share = time - tick;
    uint32_t alone = fly_side_by_side(run, shots, tick - shots->tick);
    fan next = *shots;
    alone |= fly_side_by_side(run, &next, share > 0);
    /* A ballistic tick is the parabola that joins its ends and leaves at the shot's velocity. */
    double tangent = run->law.model == TA_BALLISTIC ? share * (1 - share) : 0;
    for (int i = 0; i < FAN_SHOTS; i++) {
        shot_motion now = get_motion(shots->groups, i);
        vec chord = sub(widen(get_motion(next.groups, i).position), widen(now.position));
        positions[i] = add_scaled(add_scaled(widen(now.position), chord, share - tangent),
                                  widen(now.velocity), tangent * run->law.dt);
    }
    for (; alone; alone &= alone - 1) {
        int lane = lowest_bit(alone);
        free_shot shot = {get_motion(before.groups, lane), before.tick};
        positions[lane] = ta_fly_to(run, &shot, time);
        set_motion(shots->groups, lane, shot.now);
    }
}

/* The least speed along the pull that a shot will ever have again; negative if it is rising. */
static double slowest_fall(const flight_law *law, vec velocity, vec down) {
    double pull = length(widen(law->pull));
    vec airflow = sub(velocity, widen(law->air));
    double fall = dot(airflow, down);
    if (fall < 0) return -INFINITY;
    if (law->keep < 1) fall = least(fall, pull * law->dt * law->keep / (1.0 - law->keep));
    if (law->drag > 0)
        fall = least(fall, pull / (law->drag * most(length(airflow), terminal_speed(law))));
    return fall + dot(widen(law->air), down);
}

bool ta_is_gone(const aim_course *run, const free_shot *shot, double margin) {
    const flight_law *law = &run->law;
    if (run->kind->steer || is_zero(widen(law->pull))) return false;
    vec down = unit(widen(law->pull));
    vec target = ta_target_at(run, shot->tick);
    if (dot(sub(widen(shot->now.position), target), down) <= margin) return false;
    double chase =
        run->body ? ta_top_speed(run->body) : dot(widen(run->def->target.velocity), down);
    return slowest_fall(law, widen(shot->now.velocity), down) >= chase;
}
