/* Every back end, with its index and every trick that skips work, against the plain loop over all
 * colliders, while a host edits the world at random. */
#include "support/saved.h"
#include "support/stage.h"

typedef void prepare_fn(world_editor *editor);

static ta_world_def def_for(const workload *load, int seed) {
    const float rates[] = {120, 30, 120, 60, 8, 120, 500};
    ta_world_def def = ta_world_defaults();
    def.tick_hz = rates[seed % COUNT_OF(rates)];
    if (seed % 2) {
        ta_vec2 center = load->style.center;
        double reach = 1.2 * load->style.reach;
        def.bounds = (ta_box_shape){vec(center.x - reach, center.y - reach),
                                    vec(center.x + reach, center.y + reach)};
    }
    return def;
}

static int run_side_by_side(const workload *load, prepare_fn *prepare, int seed, int ticks) {
    world_editor editors[TA_BACKEND_COUNT];
    int count = 0, events = 0;
    ta_world_def def = def_for(load, seed);
    for (def.backend = TA_BACKEND_REFERENCE; def.backend < TA_BACKEND_COUNT; def.backend++) {
        if (!ta_backend_available(def.backend)) continue;
        editors[count] = start_editor(&def, load, random_seeded(seed));
        if (prepare) prepare(&editors[count]);
        count++;
    }
    for (int tick = 0; tick < ticks; tick++) {
        ta_events expected = edit_and_tick(&editors[0], load->edits_per_tick);
        assert_ok(expected.status);
        assert_sound_events(expected);
        events += expected.count;
        for (int i = 1; i < count; i++)
            assert_that(same_events(edit_and_tick(&editors[i], load->edits_per_tick), expected),
                        "seed %d: %s differs", seed,
                        ta_backend_name(ta_world_backend(editors[i].world)));
        /* A checkpoint carries what one back end has foreseen over to another. */
        if (tick == ticks / 2 && seed % 3 == 2)
            copy_by_checkpoint(editors[count - 1].world, editors[1].world);
    }
    uint64_t hash = ta_world_hash(editors[0].world);
    for (int i = 0; i < count; i++) {
        assert_that(ta_world_hash(editors[i].world) == hash, "seed %d: hash %d differs", seed, i);
        ta_world_destroy(editors[i].world);
    }
    return events;
}

static void assert_back_ends_agree(workload load, int seeds, int ticks) {
    int events = 0;
    for (int seed = 0; seed < seeds; seed++) events += run_side_by_side(&load, NULL, seed, ticks);
    assert_true(events > 10 * seeds);
}

TEST(back_ends_have_names_and_auto_picks_a_real_one) {
    const char *names[] = {"auto", "reference", "scalar", "sse2", "avx2", "avx512", "neon", "wasm"};
    for (ta_backend backend = TA_BACKEND_AUTO; backend < TA_BACKEND_COUNT; backend++) {
        assert_string_equal(ta_backend_name(backend), names[backend]);
        ta_world_def def = ta_world_defaults();
        def.backend = backend;
        ta_world *world;
        bool available = backend <= TA_BACKEND_SCALAR || ta_backend_available(backend);
        assert_status(ta_world_create(&def, &world), available ? TA_OK : TA_ERROR_BACKEND);
        if (backend == TA_BACKEND_AUTO)
            assert_true(ta_world_backend(world) >= TA_BACKEND_SCALAR);
        else if (available)
            assert_int_equal(ta_world_backend(world), backend);
        ta_world_destroy(world);
    }
    assert_false(ta_backend_available(TA_BACKEND_COUNT));
    assert_non_null(ta_backend_name(TA_BACKEND_COUNT));
}

TEST(the_faintest_drift_is_the_same_on_every_back_end) {
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        ta_world_def def = ta_world_defaults();
        def.backend = i ? TA_BACKEND_AUTO : TA_BACKEND_REFERENCE;
        def.weather = (ta_weather){.air_velocity = {1e-8f, 0}};
        def.kind.model = TA_BALLISTIC;
        def.kind.drag = 1e-8f;
        ta_world *world;
        assert_ok(ta_world_create(&def, &world));
        ta_shot_id shot = launch(world, vec(0, 0), vec(0, 0), 0);
        for (int tick = 0; tick < 3; tick++) assert_ok(ta_tick(world).status);
        assert_true(shot_info(world, shot).position.x > 0);
        hashes[i] = ta_world_hash(world);
        ta_world_destroy(world);
    }
    assert_true(hashes[0] == hashes[1]);
}

TEST(a_few_shots_and_colliders) {
    assert_back_ends_agree((workload){game_style(), 3, 5, 9, 0.3}, 10, 200);
}

TEST(a_busy_game) { assert_back_ends_agree((workload){game_style(), 8, 80, 150, 1}, 3, 80); }

TEST(long_quiet_spells_between_edits) {
    scene_style style = game_style();
    style.reach = 3000;
    assert_back_ends_agree((workload){style, 3, 30, 100, 0.02}, 3, 400);
}

TEST(thousands_of_shots) {
    assert_back_ends_agree((workload){game_style(), 4, 16, 5000, 1}, 2, 25);
}

TEST(thousands_of_colliders) {
    scene_style style = game_style();
    style.reach = 2000;
    style.largest = 15;
    assert_back_ends_agree((workload){style, 4, 3000, 30, 0.2}, 2, 30);
}

TEST(nothing_moves_but_the_shots) {
    scene_style style = game_style();
    style.moving_share = 0;
    style.largest = 20;
    style.shot_radius = 0;
    assert_back_ends_agree((workload){style, 1, 200, 300, 0}, 2, 50);
}

TEST(everything_moves_and_some_of_it_fast) {
    scene_style style = game_style();
    style.moving_share = 1;
    style.largest = 20;
    assert_back_ends_agree((workload){style, 4, 150, 100, 0.1}, 3, 100);
    style.collider_speed = 30000;
    assert_back_ends_agree((workload){style, 4, 60, 60, 0.5}, 4, 60);
}

TEST(giants_among_specks) {
    scene_style style = game_style();
    style.smallest = 0.05f;
    style.largest = 2000;
    assert_back_ends_agree((workload){style, 6, 60, 60, 0.5}, 6, 60);
}

TEST(a_huge_sparse_world) {
    scene_style style = game_style();
    style.reach = 3e6f;
    style.smallest = 20;
    assert_back_ends_agree((workload){style, 4, 100, 100, 0.5}, 4, 80);
}

TEST(a_cluster_far_from_the_origin) {
    scene_style style = game_style();
    style.center = vec(-1e6, 4e5);
    style.smallest = 20;
    assert_back_ends_agree((workload){style, 4, 60, 100, 0.5}, 4, 80);
}

TEST(a_world_measured_in_metres) {
    scene_style style = {{0, 0}, 5, 0.02f, 0.8f, 0.3f, 3, 30, 0.1f};
    assert_back_ends_agree((workload){style, 4, 60, 100, 0.5}, 4, 40);
}

TEST(steps_longer_than_the_scene) {
    scene_style style = game_style();
    style.shot_speed = 500000;
    assert_back_ends_agree((workload){style, 6, 100, 60, 1}, 6, 30);
}

/* With only small things about, a search that skipped a cell would lose what is in it. */
static void scatter_discs(world_editor *editor) {
    random_source *random = &editor->random;
    for (int i = 0; i < 500; i++)
        add_surface(
            editor->world,
            ta_circle(random_vector(random, 0, editor->style.reach), random_float(random, 1, 4)), 1,
            0);
}

TEST(steps_that_cross_several_cells) {
    int events = 0;
    for (int seed = 0; seed < 8; seed++) {
        workload load = {game_style(), 4, 0, 600, 0};
        load.style.reach = 2000;
        load.style.shot_speed = 10000.0f * (float)(1 + seed);
        load.style.shot_radius = 5;
        events += run_side_by_side(&load, scatter_discs, seed, 6);
    }
    assert_true(events > 500);
}

TEST(shots_larger_than_the_colliders) {
    scene_style style = game_style();
    style.reach = 1500;
    style.largest = 8;
    style.shot_radius = 300;
    assert_back_ends_agree((workload){style, 6, 100, 60, 0.5}, 4, 80);
}

TEST(heavy_churn_from_an_empty_world) {
    assert_back_ends_agree((workload){game_style(), 1, 0, 2, 25}, 3, 60);
}

/* Small worlds are cheap, so each can have its own sizes, speeds and rate of edits. */
static workload random_workload(random_source *random) {
    workload load = {.style.reach = random_magnitude(random, 100, 5000)};
    load.style.largest = load.style.reach * random_magnitude(random, 0.01, 0.3);
    load.style.smallest = load.style.largest * random_magnitude(random, 0.05, 1);
    load.style.moving_share = random_chance(random, 0.5) ? 0 : random_float(random, 0, 1);
    load.style.collider_speed = random_magnitude(random, 10, 5000);
    load.style.shot_speed = random_magnitude(random, 10, 5000);
    load.style.shot_radius = random_chance(random, 0.5) ? 0 : random_magnitude(random, 1, 50);
    load.kinds = random_int(random, 1, 3);
    load.colliders = (int)random_magnitude(random, 1, 50);
    load.shots = (int)random_magnitude(random, 4, 40);
    load.edits_per_tick = random_magnitude(random, 0.02, 0.3);
    return load;
}

/* Shots that hang about are still there for the next edit. */
static void weaken_gravity(world_editor *editor) {
    set_gravity(editor->world,
                random_vector(&editor->random, 0, random_magnitude(&editor->random, 1, 1000)));
}

TEST(small_worlds_of_every_sort) {
    int events = 0;
    for (int seed = 0; seed < 150; seed++) {
        random_source random = random_seeded(seed + 1000);
        workload load = random_workload(&random);
        events += run_side_by_side(&load, weaken_gravity, seed, 150);
    }
    assert_true(events > 1500);
}

/* A floor through the middle of the scene, which the editor may change too, and shots on it. */
static void add_sliders(world_editor *editor) {
    random_source *random = &editor->random;
    float reach = editor->style.reach;
    const uint8_t cells[] = {1, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1};
    const ta_shape floors[] = {floor_plane(), ta_box(vec(-reach, -9), vec(reach, 0)),
                               ta_segment(vec(-reach, 0), vec(reach, -reach / 8), 0),
                               ta_tiles(vec(-reach, -reach / 4), reach / 4, 8, 2, cells)};
    ta_shape floor = floors[random_int(random, 0, COUNT_OF(floors) - 1)];
    editor->colliders[0] = add_surface(editor->world, floor, 0, 0);
    set_gravity(editor->world, vec(0, -780));
    ta_kind_def kind = random_kind(random);
    kind.response = TA_BOUNCE;
    kind.gravity_scale = 1;
    kind.friction *= 0.1f;
    assert_ok(ta_set_kind(editor->world, 0, &kind));
    for (int i = 0; i < 12; i++) {
        ta_shot_def shot = random_shot(random, &editor->style, 1);
        shot.position.y = shot.radius + 1;
        shot.velocity.y = 0;
        editor->shots[i] = launch_def(editor->world, &shot);
    }
}

TEST(shots_that_slide_among_other_things) {
    int events = 0;
    for (int seed = 0; seed < 100; seed++) {
        random_source random = random_seeded(seed + 2000);
        workload load = random_workload(&random);
        load.shots = 0;
        load.style.shot_speed = load.style.reach;
        events += run_side_by_side(&load, add_sliders, seed, 200);
    }
    assert_true(events > 1500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(back_ends_have_names_and_auto_picks_a_real_one),
        cmocka_unit_test(the_faintest_drift_is_the_same_on_every_back_end),
        cmocka_unit_test(a_few_shots_and_colliders),
        cmocka_unit_test(a_busy_game),
        cmocka_unit_test(long_quiet_spells_between_edits),
        cmocka_unit_test(thousands_of_shots),
        cmocka_unit_test(thousands_of_colliders),
        cmocka_unit_test(nothing_moves_but_the_shots),
        cmocka_unit_test(everything_moves_and_some_of_it_fast),
        cmocka_unit_test(giants_among_specks),
        cmocka_unit_test(a_huge_sparse_world),
        cmocka_unit_test(a_cluster_far_from_the_origin),
        cmocka_unit_test(a_world_measured_in_metres),
        cmocka_unit_test(steps_longer_than_the_scene),
        cmocka_unit_test(steps_that_cross_several_cells),
        cmocka_unit_test(shots_larger_than_the_colliders),
        cmocka_unit_test(heavy_churn_from_an_empty_world),
        cmocka_unit_test(small_worlds_of_every_sort),
        cmocka_unit_test(shots_that_slide_among_other_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
