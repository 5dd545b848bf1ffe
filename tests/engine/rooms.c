/* Long runs in closed rooms of random shape: nothing gets out, sinks in, gains energy or chatters.
 */
#include <math.h>

#include "support/editor.h"
#include "support/exact.h"
#include "support/room.h"
#include "support/stage.h"

#define TOLERANCE 0.05

enum { SHOTS = 12 };

typedef struct room_trial {
    int seed;
    random_source random;
    closed_room room;
    ta_shot_id shots[SHOTS];
    int shot_count;
} room_trial;

static room_trial the_trial;

static room_trial *start_trial(int seed, const ta_world_def *def, ta_vec2 center) {
    room_trial *trial = &the_trial;
    trial->seed = seed;
    trial->random = random_seeded(seed);
    trial->shot_count = 0;
    build_room(&trial->room, create_world(def), &trial->random, seed % ROOM_TYPES, center);
    for (int i = seed / ROOM_TYPES % 4; i > 0; i--) add_obstacle(&trial->room, &trial->random, 0);
    return trial;
}

/* Each shot gets a kind that bounces, and loses some energy when it does. */
static void launch_dull_shots(room_trial *trial, float least_friction) {
    for (; trial->shot_count < SHOTS; trial->shot_count++) {
        ta_kind_def kind;
        assert_ok(ta_get_kind(trial->room.world, 0, &kind));
        kind.restitution = fmaxf(0, random_float(&trial->random, -0.3, 0.8));
        kind.friction = fmaxf(least_friction, random_float(&trial->random, -0.5, 0.8));
        ta_shot_def shot = shot_in_room(&trial->room, &trial->random, 1000);
        shot.kind = add_kind(trial->room.world, &kind);
        trial->shots[trial->shot_count] = launch_def(trial->room.world, &shot);
    }
}

static void assert_all_in_room(const room_trial *trial, double tolerance) {
    for (int i = 0; i < trial->shot_count; i++) {
        if (!shot_exists(trial->room.world, trial->shots[i])) continue;
        ta_shot_info shot = shot_info(trial->room.world, trial->shots[i]);
        double clearance = room_clearance(&trial->room, shot.position, shot.radius);
        assert_that(clearance >= -tolerance, "seed %d, tick %d: shot %d is %g into a wall",
                    trial->seed, (int)ta_current_tick(trial->room.world), i + 1, -clearance);
    }
}

/* Runs on, and fails at any event but a plain hit or the cap, which a fine crease can reach. Counts
 * the events. */
static int run_trial(const room_trial *trial, int ticks) {
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        ta_events events = ta_tick(trial->room.world);
        assert_sound_events(events);
        for (const ta_event *event = events.items;
             event != NULL && event < events.items + events.count; event++) {
            if (event->type == TA_EVENT_HIT ? !event->inside : event->type == TA_EVENT_CONTACT_CAP)
                continue;
            print_event("unexpected", event);
            fail_msg("seed %d", trial->seed);
        }
        count += events.count;
    }
    return count;
}

static void assert_quiet(const room_trial *trial) {
    event_log log = run_seconds(trial->room.world, 1);
    assert_that(log.count == 0, "seed %d: shot %u never goes quiet", trial->seed,
                log.last.shot.serial);
}

/* Per unit mass, and 0 at the room's lowest. What the arcade model keeps is the energy of the
 * parabola through its points, whose velocity is half a tick of gravity further on. */
static double energy_of(const room_trial *trial, ta_model model, int index) {
    ta_shot_info shot = shot_info(trial->room.world, trial->shots[index]);
    exact_vec gravity = exact(ta_get_weather(trial->room.world).gravity);
    double lead = model == TA_ARCADE && shot.state == TA_FLYING ? DT / 2 : 0;
    exact_vec velocity = exact_add(exact(shot.velocity), lead, gravity);
    return exact_dot(velocity, velocity) / 2 - exact_dot(gravity, exact(shot.position)) +
           400 * exact_length(gravity);
}

TEST(elastic_shots_stay_in_and_keep_their_energy_for_a_million_ticks) {
    for (int seed = 5; seed < 5 + ROOM_TYPES; seed++) {
        ta_world_def def = plain_def(TA_ARCADE, seed % 3 ? 600 : 0, TA_BOUNCE);
        room_trial *trial = start_trial(seed, &def, vec(0, 0));
        def.kind.model = TA_BALLISTIC;
        add_kind(trial->room.world, &def.kind);
        double energies[2];
        for (ta_model model = TA_ARCADE; model <= TA_BALLISTIC; model++) {
            ta_shot_def shot = shot_in_room(&trial->room, &trial->random, 0);
            shot.velocity = random_vector(&trial->random, 500, 900);
            shot.kind = model;
            /* In a gap of exactly its own width a shot loses speed, by design. */
            shot.radius *= 0.9f;
            trial->shots[trial->shot_count++] = launch_def(trial->room.world, &shot);
            energies[model] = energy_of(trial, model, (int)model);
        }
        for (int spell = 0; spell < 1000; spell++) {
            run_trial(trial, 1000);
            assert_all_in_room(trial, TOLERANCE);
        }
        for (ta_model model = TA_ARCADE; model <= TA_BALLISTIC; model++) {
            double kept = energy_of(trial, model, (int)model) / energies[model];
            assert_that(fabs(kept - 1) < 0.01, "seed %d: shot %d has %g of its energy", seed,
                        (int)model + 1, kept);
        }
        ta_world_destroy(trial->room.world);
    }
}

MODEL_TEST(dull_shots_never_sink_in_or_gain_energy) {
    for (int seed = 0; seed < 60; seed++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        room_trial *trial = start_trial(seed, &def, vec(0, 0));
        if (seed % 4 == 3) set_gravity(trial->room.world, random_vector(&trial->random, 600, 600));
        launch_dull_shots(trial, 0);
        double least[SHOTS];
        for (int i = 0; i < SHOTS; i++) least[i] = energy_of(trial, model, i);
        for (int spell = 0; spell < 100; spell++) {
            run_trial(trial, 7);
            assert_all_in_room(trial, TOLERANCE);
            for (int i = 0; i < SHOTS; i++) {
                double energy = energy_of(trial, model, i);
                /* The arcade model's energy is uncertain by a tick's work while it slides. */
                double slack = 600 * (TOLERANCE + (model == TA_ARCADE ? sqrt(2 * energy) * DT : 0));
                assert_that(energy <= least[i] + slack, "seed %d, spell %d: shot %d gained %g",
                            seed, spell, i + 1, energy - least[i]);
                least[i] = fmin(least[i], energy);
            }
        }
        ta_world_destroy(trial->room.world);
    }
}

MODEL_TEST(rough_shots_come_to_a_full_stop) {
    for (int seed = 0; seed < 60; seed++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        room_trial *trial = start_trial(seed, &def, seed % 2 ? vec(0, 0) : vec(12288, -8192));
        launch_dull_shots(trial, 0.2f);
        int events = run_trial(trial, 2400);
        assert_that(events < 100 * SHOTS, "seed %d: %d events", seed, events);
        assert_quiet(trial);
        assert_all_in_room(trial, TOLERANCE);
        for (int i = 0; i < SHOTS; i++) {
            ta_shot_info shot = shot_info(trial->room.world, trial->shots[i]);
            assert_that(shot.state == TA_RESTING && ta_length(shot.velocity) < 1e-3,
                        "seed %d: shot %d still moves at %g", seed, i + 1,
                        ta_length(shot.velocity));
        }
        ta_world_destroy(trial->room.world);
    }
}

MODEL_TEST(shots_settle_at_any_tick_rate_in_wind_and_thick_air) {
    for (int seed = 0; seed < 40; seed++) {
        random_source random = random_seeded(seed + 1000);
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        def.tick_hz = random_magnitude(&random, 10, 240);
        def.weather.wind = def.weather.air_velocity = random_vector(&random, 0, 100);
        def.kind.drag = random_magnitude(&random, 1e-4, 0.02);
        def.kind.retention = random_float(&random, 0.2, 1);
        room_trial *trial = start_trial(seed, &def, vec(0, 0));
        launch_dull_shots(trial, 0.6f);
        for (int second = 0; second < 20; second++) {
            run_trial(trial, (int)def.tick_hz);
            assert_all_in_room(trial, TOLERANCE);
        }
        assert_quiet(trial);
        ta_world_destroy(trial->room.world);
    }
}

MODEL_TEST(the_fastest_shots_do_not_get_out) {
    for (int seed = 0; seed < 40; seed++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        room_trial *trial = start_trial(seed, &def, vec(0, 0));
        for (; trial->shot_count < 4; trial->shot_count++) {
            float speed = random_magnitude(&trial->random, 1e4, TA_MAX_SPEED / 2);
            ta_shot_def shot = shot_in_room(&trial->room, &trial->random, speed);
            trial->shots[trial->shot_count] = launch_def(trial->room.world, &shot);
        }
        run_trial(trial, 10);
        /* A step is up to four million px long, where a float's own is half of one. */
        assert_all_in_room(trial, 1);
        ta_world_destroy(trial->room.world);
    }
}

/* A float's step there is 1/16 px. */
MODEL_TEST(nothing_gets_out_at_coordinates_of_a_million) {
    for (int seed = 0; seed < 40; seed++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        room_trial *trial = start_trial(seed, &def, vec(1e6, -1e6));
        launch_dull_shots(trial, 0);
        run_trial(trial, 600);
        assert_all_in_room(trial, 1);
        ta_world_destroy(trial->room.world);
    }
}

/* Half of the sensors lie exactly on solids, where shots rest on their very edge. */
MODEL_TEST(entries_and_exits_say_where_each_shot_is) {
    enum { SENSORS = 8 };
    for (int seed = 0; seed < 30; seed++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        room_trial *trial = start_trial(seed, &def, vec(0, 0));
        ta_world *world = trial->room.world;
        launch_dull_shots(trial, 0.2f);
        shape_storage storage[SENSORS];
        ta_shape shapes[SENSORS];
        ta_collider_id ids[SENSORS];
        for (int i = 0; i < SENSORS; i++) {
            ta_vec2 center = random_point(&trial->random, vec(0, 0), 200);
            shapes[i] =
                i % 2 ? trial->room.shapes[random_int(&trial->random, 0, trial->room.count - 1)]
                      : random_shape(&trial->random, (seed + i / 2) % 6, center, 150, &storage[i]);
            ids[i] = add_sensor(world, shapes[i]);
            if (i % 4 == 0) assert_ok(ta_set_collider_velocity(world, ids[i], vec(31, -47)));
        }
        bool within[SHOTS][SENSORS] = {0};

        for (int tick = 0; tick < 600; tick++) {
            ta_events events = ta_tick(world);
            for (int i = 0; i < events.count; i++) {
                const ta_event *event = &events.items[i];
                if (event->type != TA_EVENT_ENTER && event->type != TA_EVENT_EXIT) continue;
                bool *state =
                    &within[event->shot.serial - 1][event->collider.serial - ids[0].serial];
                assert_that(*state == (event->type == TA_EVENT_EXIT), "seed %d: unpaired", seed);
                *state = !*state;
            }
            for (int i = 0; tick % 20 == 0 && i < SHOTS * SENSORS; i++) {
                ta_shot_info shot = shot_info(world, trial->shots[i / SENSORS]);
                exact_vec place = exact(collider_info(world, ids[i % SENSORS]).position);
                double gap = exact_distance(&shapes[i % SENSORS],
                                            exact_add(exact(shot.position), -1, place)) -
                             shot.radius;
                assert_that(within[i / SENSORS][i % SENSORS] ? gap < TOLERANCE : gap > -TOLERANCE,
                            "seed %d, tick %d: shot %d is %g from sensor %d", seed, tick,
                            i / SENSORS + 1, gap, i % SENSORS);
            }
        }
        for (int i = 0; i < SENSORS; i++)
            assert_ok(ta_set_collider_velocity(world, ids[i], vec(0, 0)));
        run_seconds(world, 20);
        assert_quiet(trial);

        ta_world_destroy(world);
    }
}

/* A crush takes two colliders. They have moved on a little by the end of the tick. */
static void assert_between_two(const room_trial *trial, const ta_event *crush, double reach) {
    int near = 0;
    for (int i = 0; i < trial->room.count; i++)
        near += distance_to_solid(&trial->room, i, crush->position) < reach;
    assert_that(near >= 2, "seed %d: shot %u was crushed in the open", trial->seed,
                crush->shot.serial);
}

MODEL_TEST(movers_push_or_crush_but_never_pass_through) {
    for (int seed = 0; seed < 40; seed++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        room_trial *trial = start_trial(seed, &def, vec(0, 0));
        float speed = random_magnitude(&trial->random, 10, 300);
        for (int i = 0; i < 6; i++) add_obstacle(&trial->room, &trial->random, speed);
        launch_dull_shots(trial, 0);
        float radii[SHOTS];
        ta_read_shots(trial->room.world, 1, &(ta_shot_arrays){.capacity = SHOTS, .radii = radii});
        for (int tick = 0; tick < 900; tick++) {
            event_log log = run_ticks(trial->room.world, 1);
            for (int i = 0; i < log.count && i < LOG_CAPACITY; i++) {
                const ta_event *event = &log.items[i];
                assert_that(!event->inside, "seed %d, tick %d: shot %u is inside", seed, tick,
                            event->shot.serial);
                if (event->type == TA_EVENT_CRUSHED)
                    assert_between_two(trial, event,
                                       radii[event->shot.serial - 1] + speed * DT + TOLERANCE);
            }
            if (tick % 10 == 0) assert_all_in_room(trial, TOLERANCE);
        }
        ta_world_destroy(trial->room.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elastic_shots_stay_in_and_keep_their_energy_for_a_million_ticks),
        model_tests(dull_shots_never_sink_in_or_gain_energy),
        model_tests(rough_shots_come_to_a_full_stop),
        model_tests(shots_settle_at_any_tick_rate_in_wind_and_thick_air),
        model_tests(the_fastest_shots_do_not_get_out),
        model_tests(nothing_gets_out_at_coordinates_of_a_million),
        model_tests(entries_and_exits_say_where_each_shot_is),
        model_tests(movers_push_or_crush_but_never_pass_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
