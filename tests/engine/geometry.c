/* The pure sweep and distance functions, against worked examples and the exact model. */
#include <math.h>

#include "support/exact.h"
#include "support/random_scene.h"
#include "support/stage.h"

#define TOLERANCE 0.005

static ta_contact sweep(ta_shape shape, ta_sweep_def def) {
    ta_contact contact;
    assert_ok(ta_sweep(&shape, &def, &contact));
    return contact;
}

static ta_proximity nearest(ta_shape shape, ta_vec2 point) {
    ta_proximity proximity;
    assert_ok(ta_distance(&shape, point, &proximity));
    return proximity;
}

TEST(a_sweep_gives_the_time_and_place_of_contact) {
    ta_shape crate = ta_box(vec(-50, -50), vec(0, 0));
    ta_sweep_def drop = {vec(3, 104), .acceleration = vec(0, -200), .seconds = 2, .radius = 5};
    ta_contact contact = sweep(crate, drop);
    assert_true(contact.hit && !contact.inside);
    assert_near(contact.seconds, 1, 1e-5);
    assert_vec_near(contact.position, 3, 4, 1e-3);
    assert_vec_near(contact.point, 0, 0, 1e-3);
    assert_vec_near(contact.normal, 0.6, 0.8, 1e-4);
    assert_int_equal(contact.tile.row, -1);
    drop.seconds = 0.999f;
    assert_false(sweep(crate, drop).hit);
}

TEST(a_sweep_of_no_length_finds_only_an_overlap) {
    ta_shape disc = ta_circle(vec(0, 0), 5);
    assert_false(sweep(disc, (ta_sweep_def){vec(7, 0), vec(-9, 0), .radius = 1}).hit);
    ta_contact contact = sweep(disc, (ta_sweep_def){vec(7, 0), .radius = 3});
    assert_true(contact.hit && contact.inside);
    assert_vec_near(contact.normal, 1, 0, 0);
}

TEST(a_parabola_that_leaves_a_surface_can_come_back_to_it) {
    const ta_shape shapes[] = {floor_plane(), ta_circle(vec(0, -30), 30),
                               ta_segment(vec(-9, 0), vec(9, 0), 0),
                               ta_box(vec(-9, -9), vec(9, 0))};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        ta_contact contact =
            sweep(shapes[i], (ta_sweep_def){vec(0, 1), vec(0, 100), vec(0, -200), 5, 1});
        assert_true(contact.hit);
        assert_near(contact.seconds, 1, 1e-5);
    }
}

TEST(a_map_with_no_solid_tile_is_infinitely_far) {
    const uint8_t cells[4] = {0};
    ta_shape map = ta_tiles(vec(0, 0), 8, 2, 2, cells);
    assert_true(nearest(map, vec(4, 4)).distance == INFINITY);
    assert_false(sweep(map, (ta_sweep_def){vec(-4, 4), vec(99, 0), .seconds = 1, .radius = 3}).hit);
}

TEST(the_very_middle_of_a_shape_still_has_a_normal) {
    const ta_shape shapes[] = {ta_circle(vec(1, 2), 5),
                               ta_circle(vec(1, 2), 0),
                               ta_segment(vec(0, 0), vec(2, 4), 0),
                               ta_segment(vec(1, 2), vec(1, 2), 3),
                               ta_box(vec(0, 1), vec(2, 3)),
                               ta_box(vec(1, 2), vec(1, 2))};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        ta_proximity found = nearest(shapes[i], vec(1, 2));
        assert_near(found.distance, exact_distance(&shapes[i], (exact_vec){1, 2}), 1e-6);
        assert_near(ta_length(found.normal), 1, 1e-6);
    }
}

TEST(repeated_points_and_points_along_an_edge_are_dropped) {
    const ta_vec2 points[] = {{5, 0}, {10, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 4}, {0, 0}, {5, 0}};
    ta_proximity found = nearest(ta_polygon(points, COUNT_OF(points)), vec(5, 1));
    assert_near(found.distance, -1, 1e-6);
    assert_vec_near(found.normal, 0, -1, 1e-6);
}

TEST(a_rounded_point_along_a_slanted_edge_is_not_a_dent) {
    random_source random = random_seeded(1);
    for (int i = 0; i < 2000; i++) {
        shape_storage storage;
        ta_vec2 center = random_point(&random, vec(0, 0), 2000);
        ta_shape plain = random_shape(&random, TA_POLYGON, center, 50, &storage);
        int count = plain.polygon.count;
        ta_vec2 points[2 * MOST_RANDOM_CORNERS], *next = points;
        for (int corner = 0; corner < count; corner++) {
            ta_vec2 a = storage.corners[corner], b = storage.corners[(corner + 1) % count];
            *next++ = a;
            *next++ = vec(0.3 * a.x + 0.7 * b.x, 0.3 * a.y + 0.7 * b.y);
        }
        assert_near(nearest(ta_polygon(points, 2 * count), center).distance,
                    exact_distance(&plain, exact(center)), TOLERANCE);
    }
}

TEST(the_largest_polygon_is_nearly_a_circle) {
    ta_vec2 points[TA_MAX_POLYGON_POINTS];
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = ta_polar(100, 360.0f * (float)i / COUNT_OF(points));
    ta_shape polygon = ta_polygon(points, COUNT_OF(points));
    for (int degrees = 0; degrees < 360; degrees += 7) {
        ta_sweep_def inward = {ta_polar(200, (float)degrees), ta_polar(-100, (float)degrees),
                               .seconds = 3};
        assert_near(sweep(polygon, inward).seconds, 1, 1e-4);
    }
}

/* The point is on the surface, and `distance` along the normal from it is `from`. The tile holds
 * the point or, from inside, `from`. */
static bool is_nearest_point(const ta_shape *shape, ta_vec2 from, ta_proximity found) {
    exact_vec reached = exact_add(exact(found.point), found.distance, exact(found.normal));
    ta_shape part = shape->type == TA_TILES ? tile_box(&shape->tiles, found.tile) : *shape;
    return fabs(exact_distance(shape, exact(from)) - found.distance) <= TOLERANCE &&
           fabs(exact_distance(shape, exact(found.point))) <= TOLERANCE &&
           exact_distance(&part, exact(found.distance < 0 ? from : found.point)) <= TOLERANCE &&
           exact_length(exact_add(reached, -1, exact(from))) <= TOLERANCE &&
           fabsf(ta_length(found.normal) - 1) < 1e-5f;
}

TEST(distances_agree_with_the_exact_model) {
    for (int seed = 0; seed < 30000; seed++) {
        random_source random = random_seeded(seed);
        shape_storage storage;
        ta_vec2 center = random_point(&random, vec(0, 0), 2000);
        float size = random_magnitude(&random, 1, 300);
        ta_shape shape = random_shape(&random, seed % 6, center, size, &storage);
        ta_vec2 point = random_point(&random, center, size * random_magnitude(&random, 0.3, 10));
        ta_proximity found = nearest(shape, point);
        if (isinf(exact_distance(&shape, exact(point)))) continue;
        assert_that(is_nearest_point(&shape, point, found), "seed %d: distance %g, not %g", seed,
                    found.distance, exact_distance(&shape, exact(point)));
    }
}

static ta_sweep_def random_sweep(random_source *random, ta_vec2 center, float size) {
    ta_sweep_def def = {.seconds = random_magnitude(random, 0.001, 10)};
    def.position = random_point(random, center, size * random_magnitude(random, 1, 8));
    if (random_chance(random, 0.6)) def.radius = size * random_magnitude(random, 0.01, 2);
    float arrival = def.seconds * random_float(random, 0.1, 1.3);
    float bend = random_chance(random, 0.7) ? size * random_magnitude(random, 0.001, 20) : 0;
    def.acceleration =
        random_vector(random, 0, fminf(bend / (arrival * arrival), TA_MAX_ACCELERATION));
    ta_vec2 goal = random_point(random, center, size + def.radius);
    def.velocity = vec((goal.x - def.position.x) / arrival - def.acceleration.x * arrival / 2,
                       (goal.y - def.position.y) / arrival - def.acceleration.y * arrival / 2);
    return def;
}

TEST(sweeps_agree_with_the_exact_model) {
    int hits = 0;
    for (int seed = 0; seed < 30000; seed++) {
        random_source random = random_seeded(seed);
        shape_storage storage;
        ta_vec2 center = random_point(&random, vec(0, 0), 1000);
        float size = random_magnitude(&random, 1, 100);
        ta_shape shape = random_shape(&random, seed % 6, center, size, &storage);
        ta_sweep_def def = random_sweep(&random, center, size);
        exact_arc arc = {exact(def.position), exact(def.velocity), exact(def.acceleration),
                         def.seconds};
        contact_window window = exact_contact(&shape, &arc, def.radius, TOLERANCE);
        ta_contact contact = sweep(shape, def);
        double seconds = contact.hit ? contact.seconds : INFINITY;
        assert_that(seconds >= window.earliest && seconds <= window.latest,
                    "seed %d: contact at %.9g s, not from %.9g to %.9g", seed, seconds,
                    window.earliest, window.latest);
        if (!contact.hit || contact.inside) continue;
        exact_vec on_arc = arc_position(&arc, seconds);
        ta_proximity touch = {def.radius, contact.point, contact.normal, contact.tile};
        assert_vec_near(contact.position, on_arc.x, on_arc.y, TOLERANCE);
        assert_that(is_nearest_point(&shape, contact.position, touch), "seed %d: no touch", seed);
        hits++;
    }
    assert_true(hits > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_gives_the_time_and_place_of_contact),
        cmocka_unit_test(a_sweep_of_no_length_finds_only_an_overlap),
        cmocka_unit_test(a_parabola_that_leaves_a_surface_can_come_back_to_it),
        cmocka_unit_test(a_map_with_no_solid_tile_is_infinitely_far),
        cmocka_unit_test(the_very_middle_of_a_shape_still_has_a_normal),
        cmocka_unit_test(repeated_points_and_points_along_an_edge_are_dropped),
        cmocka_unit_test(a_rounded_point_along_a_slanted_edge_is_not_a_dent),
        cmocka_unit_test(the_largest_polygon_is_nearly_a_circle),
        cmocka_unit_test(distances_agree_with_the_exact_model),
        cmocka_unit_test(sweeps_agree_with_the_exact_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
