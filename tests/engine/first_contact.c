/* Whole flights against an independent model in double precision: both flight models, every
 * shape, still and moving. */
#include <math.h>

#include "support/exact.h"
#include "support/random_scene.h"
#include "support/stage.h"

#define TOLERANCE 0.02

enum { SEEDS = 1500, TICKS = 60 };

typedef struct flight_trial {
    ta_world_def world;
    ta_collider_def collider;
    shape_storage storage;
    ta_shot_def shot;
} flight_trial;

static exact_vec ballistic_acceleration(const ta_world_def *def, exact_vec velocity) {
    exact_vec through_air = exact_add(velocity, -1, exact(def->weather.air_velocity));
    return exact_add(exact(def->weather.gravity), -def->kind.drag * exact_length(through_air),
                     through_air);
}

/* Returns the path within one tick, and moves the position and velocity on to its end. */
static exact_arc exact_tick(const ta_world_def *def, exact_vec *position, exact_vec *velocity) {
    double dt = 1.0 / def->tick_hz;
    exact_arc arc = {.position = *position, .seconds = dt};
    if (def->kind.model == TA_ARCADE) {
        exact_vec pull = exact_add(exact(def->weather.gravity), 1, exact(def->weather.wind));
        double kept = pow(def->kind.retention, dt);
        arc.velocity = *velocity =
            exact_add((exact_vec){0, 0}, kept, exact_add(*velocity, dt, pull));
    } else {
        arc.velocity = *velocity;
        arc.acceleration = ballistic_acceleration(def, *velocity);
        exact_vec at_end = ballistic_acceleration(def, exact_add(*velocity, dt, arc.acceleration));
        *velocity = exact_add(*velocity, dt / 2, exact_add(arc.acceleration, 1, at_end));
    }
    *position = arc_position(&arc, dt);
    return arc;
}

static exact_vec exact_place(const ta_collider_def *def, double seconds) {
    exact_vec place = exact_add(exact(def->position), seconds, exact(def->velocity));
    if (def->path.count == 0) return place;
    double left = def->path.speed * seconds;
    for (int i = 0;; i++) {
        exact_vec from = exact(def->path.points[i % def->path.count]);
        exact_vec leg = exact_add(exact(def->path.points[(i + 1) % def->path.count]), -1, from);
        double length = exact_length(leg);
        if (left < length) return exact_add(place, 1, exact_add(from, left / length, leg));
        left -= length;
    }
}

static ta_world_def random_world(random_source *random, ta_model model) {
    const float rates[] = {20, 60, 120, 144};
    ta_world_def def = plain_def(model, 0, TA_STOP);
    def.tick_hz = rates[random_int(random, 0, COUNT_OF(rates) - 1)];
    def.weather = random_weather(random);
    def.kind.retention = random_float(random, 0.5, 1);
    /* Mild enough that no tick is subdivided. */
    if (random_chance(random, 0.7)) def.kind.drag = random_float(random, 0, 1e-5 * def.tick_hz);
    return def;
}

/* The collider is put about where the shot will be part of the way through its flight. */
static void set_up_trial(flight_trial *trial, random_source *random, ta_model model,
                         ta_shape_type type) {
    scene_style style = game_style();
    trial->world = random_world(random, model);
    trial->shot = random_shot(random, &style, 1);
    trial->shot.lifetime = 0;
    float size = random_magnitude(random, 1, 60);
    ta_collider_def *collider = &trial->collider;
    *collider = ta_collider_defaults(random_shape(random, type, vec(0, 0), size, &trial->storage));
    int motion = random_int(random, 0, 2);
    if (motion == 1) collider->velocity = random_vector(random, 0, 600);
    if (motion == 2) {
        for (int i = 0; i < 3; i++) trial->storage.path[i] = random_vector(random, 10, 100);
        collider->path = (ta_path){trial->storage.path, 3, random_float(random, 0, 600)};
    }
    int meeting = random_int(random, 1, TICKS / 2);
    exact_vec position = exact(trial->shot.position), velocity = exact(trial->shot.velocity);
    for (int tick = 0; tick < meeting; tick++) exact_tick(&trial->world, &position, &velocity);
    exact_vec place =
        exact_add(position, -1, exact_place(collider, meeting / (double)trial->world.tick_hz));
    collider->position = random_point(random, vec(place.x, place.y), size);
}

static exact_arc seen_from_collider(const flight_trial *trial, exact_arc arc, int tick) {
    exact_vec start = exact_place(&trial->collider, tick * arc.seconds);
    exact_vec step = exact_add(exact_place(&trial->collider, (tick + 1) * arc.seconds), -1, start);
    arc.position = exact_add(arc.position, -1, start);
    arc.velocity = exact_add(arc.velocity, -1 / arc.seconds, step);
    return arc;
}

static void check_hit(const flight_trial *trial, const ta_event *hit, const exact_arc *arc,
                      const exact_arc *relative) {
    double seconds = hit->fraction * arc->seconds;
    exact_vec center = arc_position(arc, seconds);
    assert_vec_near(hit->position, center.x, center.y, TOLERANCE);
    exact_vec point = exact_add(center, -trial->shot.radius, exact(hit->normal));
    assert_vec_near(hit->point, point.x, point.y, TOLERANCE);
    exact_vec local =
        exact_add(arc_position(relative, seconds), -trial->shot.radius, exact(hit->normal));
    assert_near(exact_distance(&trial->collider.shape, local), 0, TOLERANCE);
    exact_vec velocity = exact_add(arc->velocity, seconds, arc->acceleration);
    /* With drag, the parabola's end velocity and Verlet's differ in the second order. */
    assert_vec_near(hit->velocity, velocity.x, velocity.y, 0.05 + 1e-3 * exact_length(velocity));
    exact_vec closing = exact_add(relative->velocity, seconds, relative->acceleration);
    assert_true(exact_dot(closing, exact(hit->normal)) < 0.01);
}

/* Returns whether the shot hit from outside. */
static bool run_trial(const flight_trial *trial, ta_world *world, int seed) {
    exact_vec position = exact(trial->shot.position), velocity = exact(trial->shot.velocity);
    for (int tick = 0; tick < TICKS; tick++) {
        exact_arc arc = exact_tick(&trial->world, &position, &velocity);
        exact_arc relative = seen_from_collider(trial, arc, tick);
        contact_window window =
            exact_contact(&trial->collider.shape, &relative, trial->shot.radius, TOLERANCE);
        ta_events events = ta_tick(world);
        double seconds = events.count > 0 ? events.items->fraction * arc.seconds : INFINITY;
        assert_that(seconds >= window.earliest && seconds <= window.latest,
                    "seed %d, tick %d: contact at %.9g s, not from %.9g to %.9g", seed, tick,
                    seconds, window.earliest, window.latest);
        if (events.count == 0) continue;
        if (!events.items->inside) check_hit(trial, events.items, &arc, &relative);
        return !events.items->inside;
    }
    return false;
}

MODEL_TEST(first_contacts_agree_with_the_exact_model) {
    for (ta_shape_type type = TA_CIRCLE; type <= TA_TILES; type++) {
        int hits = 0;
        for (int seed = (int)type * SEEDS; seed < ((int)type + 1) * SEEDS; seed++) {
            random_source random = random_seeded(seed);
            flight_trial trial;
            set_up_trial(&trial, &random, model, type);
            ta_world *world = create_world(&trial.world);
            add_collider(world, &trial.collider);
            launch_def(world, &trial.shot);
            hits += run_trial(&trial, world, seed);
            ta_world_destroy(world);
        }
        assert_in_range(hits, SEEDS / 4, SEEDS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(first_contacts_agree_with_the_exact_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
