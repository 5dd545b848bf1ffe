/* Fuzzes sequences of API calls, some with extreme or invalid arguments. Each call goes to a world
 * on a fast back end and to one on the reference, and the two must agree. */
#include <math.h>

#include "support/foresight.h"
#include "support/heap.h"
#include "support/saved.h"
#include "support/stage.h"

enum { MOST_CALLS = 200, MOST_SHOTS = 100 };

typedef struct twins {
    world_editor fast, plain;
} twins;

/* Whatever the fast world's editor has drawn, the other carries on from the same place. */
static void keep_in_step(twins *both) { both->plain.random = both->fast.random; }

static void edit(twins *both) {
    uint64_t hash = ta_world_hash(both->fast.world);
    ta_status status = edit_at_random(&both->fast);
    assert_status(edit_at_random(&both->plain), status);
    if (status != TA_OK) assert_true(ta_world_hash(both->fast.world) == hash);
}

static void tick(twins *both) {
    for (int left = random_int(&both->fast.random, 1, 4); left > 0; left--) {
        ta_events events = ta_tick(both->fast.world);
        assert_ok(events.status);
        assert_sound_events(events);
        assert_true(same_events(events, ta_tick(both->plain.world)));
    }
}

static void preview(twins *both) {
    ta_shot_def shot = editor_shot(&both->fast);
    if (ta_launch(both->plain.world, &shot, NULL) != TA_OK) return;
    assert_preview_is_flight(both->fast.world, &shot, random_int(&both->fast.random, 0, 8));
    while (ta_current_tick(both->plain.world) < ta_current_tick(both->fast.world))
        ta_tick(both->plain.world);
}

static void assert_same_found(const ta_found *fast, const ta_found *plain) {
    assert_true(same_collider(fast->collider, plain->collider));
    assert_true(same_float(fast->distance, plain->distance) && same_vec(fast->point, plain->point));
    assert_true(fast->collider.serial == 0 || isfinite(fast->distance + ta_length(fast->point)));
}

static void query(twins *both) {
    ta_vec2 from = editor_point(&both->fast), to = editor_point(&both->fast);
    float radius = wild_number(&both->fast, random_magnitude(&both->fast.random, 0.01, 500));
    ta_found found[2][4] = {0};
    int counts[2] = {0};
    for (int i = 0; i < 2; i++) {
        const ta_world *world = i ? both->plain.world : both->fast.world;
        ta_query_nearest(world, from, radius, TA_ALL_LAYERS, &found[i][0]);
        ta_query_ray(world, from, to, radius, TA_ALL_LAYERS, &found[i][1]);
        ta_query_circle(world, from, radius, TA_ALL_LAYERS, &found[i][2], 2, &counts[i]);
    }
    assert_int_equal(counts[0], counts[1]);
    for (int i = 0; i < 4; i++) assert_same_found(&found[0][i], &found[1][i]);
    ta_query_tiles(both->fast.world, editor_collider(&both->fast), from, radius, &found[0][0].tile,
                   1, counts);
}

static void assert_same_aim(const ta_aim_result *fast, const ta_aim_result *plain) {
    assert_true(fast->outcome == plain->outcome && fast->best == plain->best);
    assert_int_equal(fast->count, plain->count);
    for (int i = 0; i < fast->count; i++) {
        const ta_aim_solution *solution = &fast->solutions[i];
        assert_true(same_vec(solution->velocity, plain->solutions[i].velocity));
        assert_true(isfinite(solution->seconds + solution->angle + solution->speed));
    }
}

static void aim(twins *both) {
    world_editor *editor = &both->fast;
    ta_aim_def def = ta_aim_defaults();
    def.shot = editor_shot(editor);
    def.target.position = editor_point(editor);
    def.target.radius = wild_number(editor, 5);
    if (random_chance(&editor->random, 0.5)) def.target.collider = editor_collider(editor);
    /* Short flights keep the fuzzer quick. */
    def.max_seconds = (float)random_int(&editor->random, 0, 40) / ta_tick_hz(editor->world);
    float speed = wild_number(editor, random_magnitude(&editor->random, 1, 10000));
    float angle = wild_number(editor, random_float(&editor->random, -180, 180));
    int question = random_int(&editor->random, 0, 4);
    ta_aim_result results[2] = {0};
    ta_miss_report reports[2] = {0};
    ta_status statuses[2] = {0};
    for (int i = 0; i < 2; i++) {
        const ta_world *world = i ? both->plain.world : both->fast.world;
        switch (question) {
        case 0: statuses[i] = ta_aim_angles(world, &def, speed, &results[i]); break;
        case 1: statuses[i] = ta_aim_speeds(world, &def, angle, &results[i]); break;
        case 2: statuses[i] = ta_aim_least_speed(world, &def, &results[i]); break;
        case 3: statuses[i] = ta_aim_farthest(world, &def, speed, &results[i]); break;
        default: statuses[i] = ta_report_miss(world, &def, speed, angle, &reports[i]);
        }
    }
    assert_status(statuses[0], statuses[1]);
    if (statuses[0] != TA_OK) return;
    assert_same_aim(&results[0], &results[1]);
    assert_true(reports[0].verdict == reports[1].verdict && reports[0].amount == reports[1].amount);
}

static void draw(twins *both) {
    ta_vec2 positions[MOST_SHOTS];
    ta_shot_arrays arrays = {.capacity = MOST_SHOTS, .positions = positions};
    int count = ta_read_shots(both->fast.world, wild_number(&both->fast, 0.5f), &arrays);
    assert_int_equal(count, ta_shot_count(both->plain.world));
    for (int i = 0; i < count; i++) assert_true(isfinite(ta_length(positions[i])));
}

static void restore_checkpoint(twins *both) {
    copy_by_checkpoint(both->plain.world, both->fast.world);
}

static void restore_snapshot(twins *both) { copy_by_snapshot(both->plain.world, both->fast.world); }

static twins start_twins(random_source random, test_heap *heap) {
    const float rates[] = {120, 120, 30, 1, 100000};
    const float wild_shares[] = {0, 0.02f, 0.2f, 0.9f};
    ta_world_def def = plain_def(TA_ARCADE, 780, TA_BOUNCE);
    def.allocator = heap_allocator(heap);
    def.max_shots = MOST_SHOTS;
    def.tick_hz = rates[random_int(&random, 0, COUNT_OF(rates) - 1)];
    def.backend = random_int(&random, TA_BACKEND_SCALAR, TA_BACKEND_COUNT - 1);
    if (!ta_backend_available(def.backend)) def.backend = TA_BACKEND_AUTO;
    workload load = {game_style(), .kinds = 1};
    load.style.reach = random_magnitude(&random, 20, 2000);
    float wild_share = wild_shares[random_int(&random, 0, COUNT_OF(wild_shares) - 1)];

    twins both = {.fast = start_editor(&def, &load, random)};
    def.backend = TA_BACKEND_REFERENCE;
    both.plain = start_editor(&def, &load, random);
    both.fast.wild_share = both.plain.wild_share = wild_share;
    both.fast.largest_volley = both.plain.largest_volley = 20;
    return both;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const CALLS[])(twins *) = {edit,
                                             edit,
                                             edit,
                                             edit,
                                             edit,
                                             edit,
                                             tick,
                                             tick,
                                             tick,
                                             preview,
                                             query,
                                             aim,
                                             draw,
                                             restore_checkpoint,
                                             restore_snapshot};
    test_heap heap = {.byte_limit = (size_t)256 << 20};
    twins both = start_twins(random_from_bytes(data, size), &heap);
    for (int calls = 0; calls < MOST_CALLS && both.fast.random.bytes_left >= 2; calls++) {
        int call = random_int(&both.fast.random, 0, COUNT_OF(CALLS) - 1);
        keep_in_step(&both);
        CALLS[call](&both);
        assert_true(ta_world_hash(both.fast.world) == ta_world_hash(both.plain.world));
    }
    ta_world_destroy(both.fast.world);
    ta_world_destroy(both.plain.world);
    assert_int_equal(heap.bytes_held, 0);
    return 0;
}
