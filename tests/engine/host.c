/* The host's own level, through the sweep hook, beside the same level made of colliders. */
#include <math.h>

#include "support/foresight.h"
#include "support/random_scene.h"
#include "support/stage.h"

/* A level that the host keeps. Each surface's user value is its index plus one. */
typedef struct host_level {
    ta_collider_def surfaces[8];
    int count;
} host_level;

static bool is_pierced(const ta_host_sweep *sweep, uint64_t user) {
    for (int i = 0; i < sweep->pierced_count; i++)
        if (sweep->pierced[i] == user) return true;
    return false;
}

static ta_vec2 seen_from(const ta_collider_def *surface, ta_vec2 point, double tick) {
    return vec(point.x - surface->velocity.x * tick * DT,
               point.y - surface->velocity.y * tick * DT);
}

static bool sweep_level(void *context, const ta_host_sweep *sweep, ta_host_hit *hit) {
    const host_level *level = context;
    bool found = false;
    for (int i = 0; i < level->count; i++) {
        const ta_collider_def *surface = &level->surfaces[i];
        if (!(surface->layers & sweep->mask) || is_pierced(sweep, surface->user)) continue;
        ta_vec2 from = seen_from(surface, sweep->from, (double)sweep->tick + sweep->from_fraction);
        ta_vec2 to = seen_from(surface, sweep->to, (double)sweep->tick + sweep->to_fraction);
        ta_sweep_def line = {from, vec(to.x - from.x, to.y - from.y), .seconds = 1,
                             .radius = sweep->radius};
        ta_contact contact;
        assert_ok(ta_sweep(&surface->shape, &line, &contact));
        if (!contact.hit || (found && contact.seconds >= hit->fraction)) continue;
        *hit = (ta_host_hit){contact.seconds,      contact.normal,    surface->velocity,
                             surface->restitution, surface->friction, surface->response,
                             surface->user};
        found = true;
    }
    return found;
}

static ta_collider_def *add_to_level(host_level *level, ta_shape shape) {
    ta_collider_def *surface = &level->surfaces[level->count++];
    *surface = ta_collider_defaults(shape);
    surface->user = level->count;
    return surface;
}

static ta_world *hosted_world(ta_world_def def, host_level *level) {
    def.host = (ta_host){sweep_level, level};
    return create_world(&def);
}

static ta_world *built_in_world(ta_world_def def, const host_level *level) {
    ta_world *world = create_world(&def);
    for (int i = 0; i < level->count; i++) add_collider(world, &level->surfaces[i]);
    return world;
}

/* The hook sees straight pieces, so a ballistic contact is as good as a tick's bulge allows. */
static void assert_plays_like_colliders(ta_world_def def, host_level *level, ta_shot_def shot,
                                        int events) {
    ta_world *hosted = hosted_world(def, level), *built_in = built_in_world(def, level);
    ta_shot_id id = launch_def(hosted, &shot);
    launch_def(built_in, &shot);
    event_log actual = run_seconds(hosted, 3), expected = run_seconds(built_in, 3);
    assert_int_equal(expected.count, events);
    assert_int_equal(actual.count, events);
    for (int i = 0; i < events; i++) {
        const ta_event *event = &actual.items[i], *model = &expected.items[i];
        assert_true(event->host && event->collider.serial == 0);
        assert_int_equal(event->collider_user, model->collider_user);
        assert_int_equal(event->state, model->state);
        assert_near(event_time(hosted, event), event_time(built_in, model), 2e-3);
        assert_vec_near(event->point, model->point.x, model->point.y, 0.25);
        assert_vec_near(event->normal, model->normal.x, model->normal.y, 0.01);
    }
    if (shot_exists(built_in, id)) {
        ta_shot_info end = shot_info(built_in, id);
        assert_vec_near(shot_info(hosted, id).position, end.position.x, end.position.y, 0.5);
        assert_int_equal(shot_info(hosted, id).state, end.state);
    }
    assert_preview_is_flight(hosted, &shot, 360);
    ta_world_destroy(hosted);
    ta_world_destroy(built_in);
}

MODEL_TEST(the_hosts_surfaces_stop_a_shot) {
    for (int sticks = 0; sticks < 2; sticks++) {
        host_level level = {0};
        add_to_level(&level, ta_circle(vec(200, -80), 30));
        ta_world_def def = plain_def(model, 600, TA_STOP);
        def.kind.sticks = sticks;
        assert_plays_like_colliders(def, &level, (ta_shot_def){.velocity = {400, 0}, 2}, 1);
    }
}

MODEL_TEST(the_hosts_surfaces_bounce_a_shot) {
    host_level level = {0};
    ta_collider_def *floor = add_to_level(&level, floor_plane());
    floor->restitution = 0.9f;
    floor->friction = 0.02f;
    add_to_level(&level, ta_box(vec(150, -9), vec(160, 500)))->velocity = vec(-20, 0);
    ta_shot_def shot = {vec(0, 100), vec(200, 0), .radius = 3};
    assert_plays_like_colliders(plain_def(model, 600, TA_BOUNCE), &level, shot, 4);
}

MODEL_TEST(a_shot_rests_and_slides_on_the_hosts_surfaces) {
    const ta_shape floors[] = {floor_plane(), ta_plane(vec(0, 0), vec(0.28, 0.96)),
                               ta_box(vec(-50, -9), vec(2000, 0))};
    for (int i = 0; i < 4 * COUNT_OF(floors); i++) {
        host_level level = {0};
        ta_collider_def *floor = add_to_level(&level, floors[i / 4]);
        floor->restitution = 0;
        floor->friction = i % 2 ? 0.4f : 0;
        if (i % 4 >= 2) floor->velocity = vec(15, 25);
        ta_shot_def shot = {vec(0, 20), vec(200, 0), .radius = 3};
        assert_plays_like_colliders(plain_def(model, 600, TA_BOUNCE), &level, shot, 1);
    }
}

MODEL_TEST(a_slide_falls_off_the_end_of_a_host_surface) {
    host_level level = {0};
    add_to_level(&level, ta_box(vec(-50, -9), vec(100, 0)))->restitution = 0;
    ta_world *world = hosted_world(plain_def(model, 600, TA_BOUNCE), &level);
    ta_shot_id shot = launch(world, vec(0, 3), vec(200, 0), 2);
    assert_int_equal(run_seconds(world, 1).count, 1);
    assert_vec_near(shot_info(world, shot).velocity, 200, -300, 2 * 600 * DT);
    ta_world_destroy(world);
}

MODEL_TEST(a_shot_settles_in_a_groove_of_the_hosts) {
    for (int both = 0; both < 2; both++) {
        host_level level = {0};
        ta_shape right = ta_plane(vec(0, 0), vec(-0.6, 0.8));
        add_to_level(&level, ta_plane(vec(0, 0), vec(0.6, 0.8)));
        if (both) add_to_level(&level, right);
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        def.kind.restitution = 0.3f;
        ta_world *world = hosted_world(def, &level);
        if (!both) add_shape(world, right);
        ta_shot_id shot = launch(world, vec(20, 50), vec(0, 0), 4);
        run_seconds(world, 5);
        assert_int_equal(run_seconds(world, 5).count, 0);
        assert_vec_near(shot_info(world, shot).position, 0, 5, 0.1);
        ta_world_destroy(world);
    }
}

MODEL_TEST(the_hosts_surfaces_are_pierced_once_and_obey_masks_and_overrides) {
    host_level level = {0};
    for (int i = 1; i <= 6; i++) add_to_level(&level, ta_circle(vec(10 * i, 0), 8));
    level.surfaces[1].layers = 2;
    level.surfaces[5].response = TA_STOP;
    ta_world_def def = plain_def(model, 0, TA_PIERCE);
    def.kind.mask = 1;
    assert_plays_like_colliders(def, &level, (ta_shot_def){.velocity = {100, 0}}, 5);
    assert_plays_like_colliders(def, &level, (ta_shot_def){.velocity = {30000, 0}}, 5);
    def.kind.pierce_limit = 2;
    assert_plays_like_colliders(def, &level, (ta_shot_def){.velocity = {900, 0}}, 3);
}

MODEL_TEST(the_hosts_level_and_the_colliders_merge_by_earliest_contact) {
    host_level level = {0};
    ta_world *world = hosted_world(plain_def(model, 0, TA_PIERCE), &level);
    for (int i = 1; i <= 3; i++) {
        add_to_level(&level, ta_circle(vec(20 * i, 0), 1));
        add_shape(world, ta_circle(vec(20 * i + 10, 0), 1));
    }
    launch(world, vec(0, 0), vec(12000, 0), 0);
    event_log log = run_ticks(world, 1);
    assert_int_equal(log.count, 6);
    for (int i = 0; i < 6; i++) {
        assert_int_equal(log.items[i].host, i % 2 == 0);
        assert_vec_near(log.items[i].position, 19 + 10 * i, 0, 0.01);
    }
    ta_world_destroy(world);
}

static double hill_height(double x) { return floor(40 + 25 * sin(floor(x) / 60)); }

/* A terrain of pixels, which the host walks through in quarter-pixel steps. */
static bool sweep_pixels(void *context, const ta_host_sweep *sweep, ta_host_hit *hit) {
    (void)context;
    double dx = sweep->to.x - sweep->from.x, dy = sweep->to.y - sweep->from.y;
    int steps = 1 + (int)(4 * hypot(dx, dy));
    for (int step = 1; step <= steps; step++) {
        double x = sweep->from.x + dx * step / steps, y = sweep->from.y + dy * step / steps;
        if (y >= hill_height(x)) continue;
        hit->fraction = (float)(step - 1) / (float)steps;
        hit->normal = vec(hill_height(x - 4) - hill_height(x + 4), 8);
        hit->restitution = 0.4f;
        hit->friction = 0.6f;
        return true;
    }
    return false;
}

MODEL_TEST(grenades_come_to_rest_on_a_pixel_terrain) {
    for (int seed = 0; seed < 100; seed++) {
        random_source random = random_seeded(seed);
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        def.host.sweep = sweep_pixels;
        ta_world *world = create_world(&def);
        ta_shot_def shot = {vec(10 * seed, 100), random_vector(&random, 0, 400)};
        assert_in_range(assert_preview_is_flight(world, &shot, MOST_PREVIEW_TICKS), 1, 100);
        ta_vec2 at;
        ta_read_shots(world, 1, &(ta_shot_arrays){.capacity = 1, .positions = &at});
        assert_near(at.y, hill_height(at.x), 2);
        assert_int_equal(run_seconds(world, 2).count, 0);
        ta_world_destroy(world);
    }
}

static bool give_answer(void *context, const ta_host_sweep *sweep, ta_host_hit *hit) {
    (void)sweep;
    *hit = *(const ta_host_hit *)context;
    return true;
}

MODEL_TEST(a_senseless_answer_neither_hangs_nor_poisons_a_shot) {
    const ta_vec2 up = {0, 1};
    ta_host_hit answers[] = {
        {0, up, .restitution = 1},
        {NAN, up},
        {-5, up},
        {5, up},
        {0.5f, {0, 0}},
        {0.5f, {NAN, 1}},
        {0.5f, {3e38f, 3e38f}},
        {0.5f, up, {INFINITY, NAN}},
        {0.5f, up, .restitution = NAN},
        {0.5f, up, .restitution = 1e30f},
        {0.5f, up, .friction = -NAN},
        {0.5f, up, .response = 99},
        {0, up, .response = TA_PIERCE},
        {0, {0, -1}, .restitution = 1},
    };
    for (int i = 0; i < COUNT_OF(answers); i++) {
        ta_world_def def = plain_def(model, 600, TA_BOUNCE);
        def.host = (ta_host){give_answer, &answers[i]};
        ta_world *world = create_world(&def);
        ta_shot_id shot = launch(world, vec(0, 0), vec(100, -100), 1);
        for (int tick = 0; tick < 10 && shot_exists(world, shot); tick++) {
            assert_vec_near(shot_info(world, shot).position, 0, 0, 100);
            assert_vec_near(shot_info(world, shot).velocity, 0, 0, 1000);
            run_ticks(world, 1);
        }
        ta_world_destroy(world);
    }
}

TEST(queries_do_not_see_the_hosts_level) {
    host_level level = {0};
    add_to_level(&level, floor_plane());
    ta_world *world = hosted_world(plain_def(TA_ARCADE, 0, TA_STOP), &level);
    ta_found found;
    assert_ok(ta_query_ray(world, vec(0, 9), vec(0, -9), 0, TA_ALL_LAYERS, &found));
    assert_true(found.collider.serial == 0 && found.user == 0);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(the_hosts_surfaces_stop_a_shot),
        model_tests(the_hosts_surfaces_bounce_a_shot),
        model_tests(a_shot_rests_and_slides_on_the_hosts_surfaces),
        model_tests(a_slide_falls_off_the_end_of_a_host_surface),
        model_tests(a_shot_settles_in_a_groove_of_the_hosts),
        model_tests(the_hosts_surfaces_are_pierced_once_and_obey_masks_and_overrides),
        model_tests(the_hosts_level_and_the_colliders_merge_by_earliest_contact),
        model_tests(grenades_come_to_rest_on_a_pixel_terrain),
        model_tests(a_senseless_answer_neither_hangs_nor_poisons_a_shot),
        cmocka_unit_test(queries_do_not_see_the_hosts_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
