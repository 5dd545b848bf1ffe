/* Gameplay queries, against a loop over every collider in the exact model. */
#include <math.h>

#include "support/exact.h"
#include "support/random_scene.h"
#include "support/stage.h"

#define TOLERANCE 0.01

enum { MOST_COLLIDERS = 150, SEEDS = 60, QUERIES = 25 };

/* A collider's user value is its index here. */
typedef struct known_scene {
    ta_world *world;
    random_source random;
    int count;
    ta_collider_def defs[MOST_COLLIDERS];
    shape_storage storage[MOST_COLLIDERS];
    ta_collider_id ids[MOST_COLLIDERS];
} known_scene;

static void replace_collider(known_scene *scene, int index) {
    scene_style style = game_style();
    if (scene->ids[index].serial) assert_ok(ta_remove_collider(scene->world, scene->ids[index]));
    scene->defs[index] = random_collider(&scene->random, &style, &scene->storage[index]);
    scene->defs[index].user = index;
    scene->ids[index] = add_collider(scene->world, &scene->defs[index]);
}

/* Queries must see an edit at once, with or without a tick after it. */
static void stir(known_scene *scene) {
    random_source *random = &scene->random;
    replace_collider(scene, random_int(random, 0, scene->count - 1));
    ta_collider_id moved = scene->ids[random_int(random, 0, scene->count - 1)];
    ta_vec2 place = random_point(random, vec(0, 0), 500);
    if (random_chance(random, 0.5))
        assert_ok(ta_teleport_collider(scene->world, moved, place));
    else
        assert_ok(ta_move_colliders(scene->world, &moved, &place, 1));
    if (random_chance(random, 0.5)) run_ticks(scene->world, random_int(random, 1, 20));
}

static exact_vec seen_from(const known_scene *scene, uint64_t index, ta_vec2 point) {
    return exact_add(exact(point), -1,
                     exact(collider_info(scene->world, scene->ids[index]).position));
}

static double distance_to(const known_scene *scene, uint64_t index, ta_vec2 point, uint32_t mask) {
    if (!(scene->defs[index].layers & mask)) return INFINITY;
    return exact_distance(&scene->defs[index].shape, seen_from(scene, index, point));
}

static void check_found(const known_scene *scene, const ta_found *found, ta_vec2 point,
                        uint32_t mask) {
    assert_true(same_collider(found->collider, scene->ids[found->user]));
    assert_near(found->distance, distance_to(scene, found->user, point, mask), TOLERANCE);
    exact_vec surface = exact_add(exact(point), -found->distance, exact(found->normal));
    assert_vec_near(found->point, surface.x, surface.y, TOLERANCE);
}

static void for_random_queries(void (*check)(known_scene *, ta_vec2 point, uint32_t mask)) {
    static known_scene scene;
    for (int seed = 0; seed < SEEDS; seed++) {
        scene = (struct known_scene){.random = random_seeded(seed)};
        scene.world = plain_world(TA_ARCADE, 0, TA_STOP);
        scene.count = (int)random_magnitude(&scene.random, 1, MOST_COLLIDERS);
        for (int i = 0; i < scene.count; i++) replace_collider(&scene, i);
        for (int query = 0; query < QUERIES; query++) {
            ta_vec2 point = random_point(&scene.random, vec(0, 0), query % 5 ? 600 : 5000);
            check(&scene, point, query % 3 ? TA_ALL_LAYERS : 1u << query % 32);
            stir(&scene);
        }
        ta_world_destroy(scene.world);
    }
}

static void check_circle(known_scene *scene, ta_vec2 center, uint32_t mask) {
    float radius = random_magnitude(&scene->random, 0.1, 3000);
    ta_found found[MOST_COLLIDERS], first_few[3];
    int count, recount;
    assert_ok(ta_query_circle(scene->world, center, radius, mask, found, MOST_COLLIDERS, &count));
    bool listed[MOST_COLLIDERS] = {0};
    for (int i = 0; i < count; i++) {
        check_found(scene, &found[i], center, mask);
        assert_true(found[i].distance <= (i + 1 < count ? found[i + 1].distance : radius));
        assert_false(listed[found[i].user]);
        listed[found[i].user] = true;
    }
    for (int i = 0; i < scene->count; i++)
        assert_true(listed[i] || distance_to(scene, i, center, mask) > radius - TOLERANCE);
    assert_ok(ta_query_circle(scene->world, center, radius, mask, first_few, 3, &recount));
    assert_int_equal(recount, count);
    for (int i = 0; i < 3 && i < count; i++) assert_int_equal(first_few[i].user, found[i].user);
    assert_ok(ta_query_circle(scene->world, center, radius, mask, NULL, 0, &recount));
    assert_int_equal(recount, count);
}

TEST(a_blast_finds_all_within_it_nearest_first) { for_random_queries(check_circle); }

static void check_nearest(known_scene *scene, ta_vec2 point, uint32_t mask) {
    float reach =
        random_chance(&scene->random, 0.5) ? INFINITY : random_float(&scene->random, 0, 99);
    double least = INFINITY;
    for (int i = 0; i < scene->count; i++) least = fmin(least, distance_to(scene, i, point, mask));
    ta_found found;
    assert_ok(ta_query_nearest(scene->world, point, reach, mask, &found));
    if (found.collider.serial == 0) {
        assert_true(least >= reach - TOLERANCE);
        return;
    }
    check_found(scene, &found, point, mask);
    assert_near(found.distance, least, TOLERANCE);
    assert_true(found.distance <= reach);
}

TEST(the_nearest_collider_is_found) { for_random_queries(check_nearest); }

static void check_ray(known_scene *scene, ta_vec2 from, uint32_t mask) {
    ta_vec2 to = random_point(&scene->random, vec(0, 0), 600);
    float radius =
        random_chance(&scene->random, 0.5) ? 0 : random_magnitude(&scene->random, 0.1, 99);
    ta_found found;
    assert_ok(ta_query_ray(scene->world, from, to, radius, mask, &found));
    exact_vec line = exact_add(exact(to), -1, exact(from));
    double share = found.collider.serial ? found.distance / exact_length(line) : INFINITY;
    for (int i = 0; i < scene->count; i++) {
        contact_window window = {INFINITY, INFINITY};
        exact_arc arc = {seen_from(scene, i, from), line, .seconds = 1};
        if (scene->defs[i].layers & mask)
            window = exact_contact(&scene->defs[i].shape, &arc, radius, TOLERANCE);
        assert_true(share <= window.latest);
        if (same_collider(found.collider, scene->ids[i])) assert_true(share >= window.earliest);
    }
    if (found.collider.serial)
        assert_near(distance_to(scene, found.user, found.point, mask), 0, TOLERANCE);
}

TEST(a_ray_finds_the_first_collider_on_its_way) { for_random_queries(check_ray); }

TEST(a_ray_of_no_length_finds_only_what_it_is_in) {
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    ta_collider_id disc = add_sensor(world, ta_circle(vec(0, 0), 5));
    ta_found found;
    assert_ok(ta_query_ray(world, vec(1, 0), vec(1, 0), 0, TA_ALL_LAYERS, &found));
    assert_true(same_collider(found.collider, disc) && found.distance == 0);
    assert_ok(ta_query_ray(world, vec(9, 0), vec(9, 0), 0, TA_ALL_LAYERS, &found));
    assert_int_equal(found.collider.serial, 0);
    ta_world_destroy(world);
}

TEST(a_short_reach_still_measures_a_point_deep_inside_a_map) {
    uint8_t cells[20 * 20];
    for (int i = 0; i < COUNT_OF(cells); i++) cells[i] = 1;
    ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
    add_shape(world, ta_tiles(vec(0, 0), 10, 20, 20, cells));
    ta_found found;
    assert_ok(ta_query_nearest(world, vec(75, 100), 1, TA_ALL_LAYERS, &found));
    assert_near(found.distance, -75, TOLERANCE);
    assert_vec_near(found.normal, -1, 0, 0);
    ta_world_destroy(world);
}

TEST(a_blast_finds_a_maps_solid_tiles_row_by_row) {
    for (int seed = 0; seed < 2000; seed++) {
        random_source random = random_seeded(seed);
        shape_storage storage;
        ta_world *world = plain_world(TA_ARCADE, 0, TA_STOP);
        ta_shape shape = random_shape(&random, TA_TILES, vec(-120, 0), 50, &storage);
        ta_collider_id map = add_mover(world, shape, vec(120 * 120, 0));
        run_ticks(world, 1);
        ta_vec2 center = random_point(&random, vec(0, 0), 80);
        float radius = random_magnitude(&random, 0.1, 300);
        ta_tile tiles[COUNT_OF(storage.cells)];
        int count, recount, listed = 0;
        assert_ok(ta_query_tiles(world, map, center, radius, tiles, COUNT_OF(tiles), &count));
        for (int i = 0; i < shape.tiles.columns * shape.tiles.rows; i++) {
            ta_tile tile = {i % shape.tiles.columns, i / shape.tiles.columns};
            ta_shape box = tile_box(&shape.tiles, tile);
            double gap = exact_distance(&box, (exact_vec){center.x - 120.0, center.y}) - radius;
            bool found = listed < count && tiles[listed].column == tile.column &&
                         tiles[listed].row == tile.row;
            assert_true(found ? storage.cells[i] && gap < TOLERANCE
                              : !storage.cells[i] || gap > -TOLERANCE);
            listed += found;
        }
        assert_int_equal(listed, count);
        assert_ok(ta_query_tiles(world, map, center, radius, &(ta_tile){0, 0}, 1, &recount));
        assert_int_equal(recount, count);
        ta_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_finds_all_within_it_nearest_first),
        cmocka_unit_test(the_nearest_collider_is_found),
        cmocka_unit_test(a_ray_finds_the_first_collider_on_its_way),
        cmocka_unit_test(a_ray_of_no_length_finds_only_what_it_is_in),
        cmocka_unit_test(a_short_reach_still_measures_a_point_deep_inside_a_map),
        cmocka_unit_test(a_blast_finds_a_maps_solid_tiles_row_by_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
