/* Tile maps: one collider, with no inner faces and no way through a shared corner. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/random.h"
#include "support/stage.h"

/* Adds a map of 16 px tiles at the origin from rows of '#' and '.', top row first. */
static ta_collider_id add_map(ta_world *world, int columns, const char *picture) {
    uint8_t cells[256];
    int rows = (int)strlen(picture) / columns;
    for (int i = 0; i < rows * columns; i++)
        cells[(rows - 1 - i / columns) * columns + i % columns] = picture[i] == '#';
    return add_shape(world, ta_tiles(vec(0, 0), 16, columns, rows, cells));
}

MODEL_TEST(a_hit_names_its_tile) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_map(world, 5,
            "..#.."
            "#...#"
            "...#.");
    const struct {
        ta_vec2 from, velocity, hit;
        ta_tile tile;
    } cases[] = {{{40, 24}, {900, 0}, {63, 24}, {4, 1}},
                 {{40, 24}, {-900, 0}, {17, 24}, {0, 1}},
                 {{40, 24}, {0, 900}, {40, 31}, {2, 2}},
                 {{56, 99}, {0, -9000}, {56, 17}, {3, 0}},
                 {{-99, 8}, {90000, 0}, {47, 8}, {3, 0}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        launch(world, cases[i].from, cases[i].velocity, 1);
        event_log log = run_ticks(world, 10);
        assert_int_equal(log.count, 1);
        assert_vec_near(log.last.position, cases[i].hit.x, cases[i].hit.y, 0.01);
        assert_int_equal(log.last.tile.column, cases[i].tile.column);
        assert_int_equal(log.last.tile.row, cases[i].tile.row);
    }
    ta_world_destroy(world);
}

MODEL_TEST(a_landing_on_a_seam_has_the_floors_normal) {
    for (int i = 0; i < 340; i++) {
        ta_world *world = plain_world(model, 0, TA_BOUNCE);
        add_map(world, 8, "################");
        double radius = i % 2 ? 3 : 0;
        ta_vec2 from = ta_polar(20, 5 + 0.5f * (float)i);
        launch(world, vec(64 + from.x, 32 + radius + from.y), vec(-32 * from.x, -32 * from.y),
               radius);
        event_log log = run_ticks(world, 10);
        assert_int_equal(log.count, 1);
        assert_vec_near(log.last.normal, 0, 1, 0);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_weightless_shot_skims_a_row_of_tiles) {
    for (int radius = 0; radius < 2; radius++) {
        ta_world *world = plain_world(model, 0, TA_STOP);
        add_map(world, 8, "########");
        launch(world, vec(1, 16 + radius), vec(300, 0), radius);
        launch(world, vec(127, -radius), vec(-300, 0), radius);
        assert_int_equal(run_seconds(world, 1).count, 0);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_point_cannot_slip_along_the_line_between_two_solid_tiles) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_map(world, 2, "####");
    for (int side = 0; side < 4; side++) {
        ta_vec2 from = ta_polar(50, 90.0f * (float)side);
        launch(world, vec(16 + from.x, 16 + from.y), vec(-10 * from.x, -10 * from.y), 0);
        event_log log = run_seconds(world, 1);
        assert_int_equal(log.count, 1);
        assert_vec_near(log.last.normal, from.x / 50, from.y / 50, 0);
    }
    ta_world_destroy(world);
}

MODEL_TEST(tiles_that_share_only_a_corner_are_sealed) {
    random_source random = random_seeded(1);
    ta_world *world = plain_world(model, 0, TA_BOUNCE);
    add_map(world, 3,
            ".#."
            "#.#"
            ".#.");
    for (int i = 0; i < 4000; i++) {
        ta_vec2 from = i < 400 ? vec(24, 24) : random_point(&random, vec(24, 24), 7.9);
        ta_vec2 corner = vec(i % 2 ? 16 : 32, i % 4 < 2 ? 16 : 32);
        double rate = i % 8 < 4 ? 15 << (i / 8 % 6) : random_magnitude(&random, 5, 500);
        ta_shot_id shot =
            launch(world, from, vec(rate * (corner.x - from.x), rate * (corner.y - from.y)), 0);
        run_ticks(world, 30);
        ta_vec2 at = shot_info(world, shot).position;
        assert_that(fabsf(at.x - 24) < 8.01f && fabsf(at.y - 24) < 8.01f, "shot %d got out", i);
        assert_ok(ta_remove_shot(world, shot));
    }
    ta_world_destroy(world);
}

TEST(a_map_is_pierced_once) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_PIERCE);
    add_map(world, 7, "##.#..#");
    launch(world, vec(-10, 8), vec(300, 0), 1);
    assert_int_equal(run_seconds(world, 1).count, 1);
    ta_world_destroy(world);
}

TEST(a_sensor_map_is_entered_once_for_each_run_of_tiles) {
    const uint8_t cells[] = {1, 2, 0, 255, 0, 0, 1};
    const double places[] = {-1, 33, 47, 65, 95, 113};
    const double speeds[] = {300, 30000};
    for (int s = 0; s < COUNT_OF(speeds); s++) {
        ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
        add_sensor(world, ta_tiles(vec(0, 0), 16, 7, 1, cells));
        launch(world, vec(-10, 8), vec(speeds[s], 0), 1);
        event_log log = run_seconds(world, 1);
        assert_int_equal(log.count, 6);
        for (int i = 0; i < 6; i++) {
            assert_int_equal(log.items[i].type, i % 2 ? TA_EVENT_EXIT : TA_EVENT_ENTER);
            assert_near(log.items[i].position.x, places[i], 0.01);
        }
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_changed_tile_counts_from_the_next_tick) {
    ta_world *world = plain_world(model, 0, TA_STOP);
    ta_collider_id map = add_map(world, 8, "..#.....");
    launch(world, vec(0.5, 8), vec(120, 0), 0);
    assert_int_equal(run_ticks(world, 31).count, 0);
    assert_ok(ta_set_tile(world, map, (ta_tile){2, 0}, 0));
    assert_int_equal(run_ticks(world, 64).count, 0);
    assert_ok(ta_set_tile(world, map, (ta_tile){6, 0}, 200));
    assert_int_equal(run_ticks(world, 1).last.tile.column, 6);
    uint8_t value;
    assert_ok(ta_get_tile(world, map, (ta_tile){6, 0}, &value));
    assert_int_equal(value, 200);
    ta_world_destroy(world);
}

MODEL_TEST(clearing_a_tile_drops_what_rests_on_it_and_dislodges_what_is_stuck_in_it) {
    ta_world_def def = plain_def(model, 600, TA_STOP);
    def.kind.sticks = true;
    ta_world *world = create_world(&def);
    ta_kind_def dead = plain_def(model, 0, TA_BOUNCE).kind;
    dead.restitution = 0;
    ta_kind grenade = add_kind(world, &dead);
    ta_collider_id map = add_map(world, 4, "####");
    ta_shot_id shots[4];
    for (int i = 0; i < 4; i++)
        shots[i] = launch_def(
            world, &(ta_shot_def){vec(8 + 16 * i, 30), .radius = 2, .kind = i < 2 ? 0 : grenade});
    run_seconds(world, 1);
    assert_ok(ta_set_tile(world, map, (ta_tile){1, 0}, 0));
    assert_ok(ta_set_tile(world, map, (ta_tile){2, 0}, 0));
    event_log log = run_seconds(world, 1);
    assert_int_equal(log.count, 1);
    assert_true(log.last.type == TA_EVENT_DISLODGED && same_shot(log.last.shot, shots[1]));
    assert_int_equal(shot_info(world, shots[0]).state, TA_STUCK);
    assert_near(shot_info(world, shots[2]).velocity.y, -600, 0.01);
    assert_int_equal(shot_info(world, shots[3]).state, TA_RESTING);
    ta_world_destroy(world);
}

MODEL_TEST(a_slide_bounces_between_the_walls_of_its_own_map) {
    for (int radius = 0; radius <= 8; radius += 4) {
        ta_world *world = plain_world(model, 600, TA_BOUNCE);
        add_map(world, 6,
                "#..###"
                "#....#"
                "######");
        double span = 64 - 2 * radius;
        ta_shot_id shot = launch(world, vec(48, 16 + radius), vec(span, 0), radius);
        event_log log = run_seconds(world, 10);
        assert_int_equal(log.count, 11);
        assert_vec_near(shot_info(world, shot).position, 48, 16 + radius, 0.05);
        ta_world_destroy(world);
    }
}

MODEL_TEST(a_ball_falls_down_a_shaft_exactly_its_width) {
    ta_world *world = plain_world(model, 600, TA_BOUNCE);
    add_map(world, 3, "#.##.##.##.##.#");
    ta_shot_id shot = launch(world, vec(24, 100), vec(0, 0), 8);
    assert_int_equal(run_seconds(world, 1).count, 0);
    assert_vec_near(shot_info(world, shot).velocity, 0, -600, 0.01);
    ta_world_destroy(world);
}

MODEL_TEST(a_long_step_finds_the_one_solid_tile_of_a_large_map) {
    enum { SIDE = 2048 };
    uint8_t *cells = calloc(SIDE, SIDE);
    assert_non_null(cells);
    cells[2000 * SIDE + 2000] = 1;
    ta_world *world = plain_world(model, 0, TA_STOP);
    add_shape(world, ta_tiles(vec(0, 0), 4, SIDE, SIDE, cells));
    free(cells);
    launch(world, vec(0, 2), vec(1e6, 1e6), 0.5);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 1);
    assert_vec_near(log.last.position, 7999.5, 8001.5, 0.01);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(a_hit_names_its_tile),
        model_tests(a_landing_on_a_seam_has_the_floors_normal),
        model_tests(a_weightless_shot_skims_a_row_of_tiles),
        model_tests(a_point_cannot_slip_along_the_line_between_two_solid_tiles),
        model_tests(tiles_that_share_only_a_corner_are_sealed),
        cmocka_unit_test(a_map_is_pierced_once),
        cmocka_unit_test(a_sensor_map_is_entered_once_for_each_run_of_tiles),
        model_tests(a_changed_tile_counts_from_the_next_tick),
        model_tests(clearing_a_tile_drops_what_rests_on_it_and_dislodges_what_is_stuck_in_it),
        model_tests(a_slide_bounces_between_the_walls_of_its_own_map),
        model_tests(a_ball_falls_down_a_shaft_exactly_its_width),
        model_tests(a_long_step_finds_the_one_solid_tile_of_a_large_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
