/* What is in the way of a solution, and what is not. */
#include "aim/aiming.h"

/* At 320 the low arc to (400, 0) passes x = 200 at a height of 48, and the high one at 208. */
static ta_aim_result over_the_middle(const ta_world *world) {
    ta_aim_result result = angles_for(world, aim_at(400, 0), 320);
    assert_int_equal(result.count, 2);
    return result;
}

static ta_shape wall(double height) { return ta_box(vec(195, -50), vec(205, height)); }

MODEL_TEST(a_wall_blocks_the_low_arc_and_a_roof_the_high) {
    for (ta_response response = TA_STOP; response <= TA_BOUNCE; response++) {
        ta_world *world = plain_world(model, 200, response);
        ta_collider_id low = add_shape(world, wall(100));
        ta_aim_result result = over_the_middle(world);
        assert_int_equal(result.outcome, TA_AIM_OK);
        assert_int_equal(result.best, 1);
        assert_true(result.solutions[0].blocked && !result.solutions[1].blocked);
        assert_true(same_collider(result.solutions[0].blocker.collider, low));
        assert_near(result.solutions[0].blocker.point.x, 195, 0.01);

        ta_collider_id roof = add_shape(world, ta_plane(vec(0, 150), vec(0, -1)));
        result = over_the_middle(world);
        assert_int_equal(result.outcome, TA_AIM_BLOCKED);
        assert_int_equal(result.best, -1);
        assert_true(same_collider(result.solutions[1].blocker.collider, roof));
        assert_int_equal(angles_for(world, aim_at(900, 0), 320).outcome, TA_AIM_UNREACHABLE);
        ta_world_destroy(world);
    }
}

MODEL_TEST(what_a_shot_passes_through_does_not_block) {
    ta_world_def def = plain_def(model, 200, TA_STOP);
    def.kind.mask = 1;
    def.kind.pierce_limit = 1;
    ta_world *world = create_world(&def);
    add_sensor(world, wall(300));
    add_responder(world, wall(300), TA_PIERCE);
    ta_collider_def unseen = ta_collider_defaults(wall(300));
    unseen.layers = 2;
    add_collider(world, &unseen);
    add_shape(world, ta_box(vec(400.1, -50), vec(410, 300))); /* just behind the target */
    ta_aim_def aim = aim_at(400, 0);
    aim.shot.owner = add_shape(world, ta_circle(vec(0, 0), 20));
    ta_aim_result result = angles_for(world, aim, 320);
    assert_int_equal(result.best, 0);
    assert_false(result.solutions[1].blocked);

    ta_collider_id one_too_many =
        add_responder(world, ta_box(vec(300, 0), vec(301, 300)), TA_PIERCE);
    result = angles_for(world, aim, 320);
    assert_int_equal(result.outcome, TA_AIM_BLOCKED);
    assert_true(same_collider(result.solutions[0].blocker.collider, one_too_many));
    ta_world_destroy(world);
}

MODEL_TEST(a_mover_blocks_only_where_it_will_be) {
    ta_world *world = plain_world(model, 200, TA_STOP);
    run_ticks(world, 7);
    /* It leaves the low arc's way at once, and meets the high arc 1.44 s on. */
    ta_collider_id mover = add_mover(world, ta_circle(vec(200, 48), 15), vec(0, 111));
    ta_aim_result result = over_the_middle(world);
    assert_false(result.solutions[0].blocked);
    assert_true(same_collider(result.solutions[1].blocker.collider, mover));
    launch(world, vec(0, 0), result.solutions[1].velocity, 0);
    ta_event real = run_seconds(world, 2).last;
    real.shot = result.solutions[1].blocker.shot;
    assert_true(same_event(&real, &result.solutions[1].blocker));
    ta_world_destroy(world);
}

MODEL_TEST(the_target_does_not_block_itself) {
    ta_world *world = plain_world(model, 200, TA_STOP);
    ta_collider_def crate = ta_collider_defaults(ta_circle(vec(0, 10), 10));
    crate.position = vec(400, -10);
    ta_collider_id id = add_collider(world, &crate);
    ta_aim_def def = aim_at(400, 0);
    assert_int_equal(angles_for(world, def, 320).outcome, TA_AIM_BLOCKED);
    def.target.radius = 10;
    assert_int_equal(angles_for(world, def, 320).best, 0);
    def.target = (ta_target){.position = {0, 10}, .collider = id};
    ta_aim_result result = angles_for(world, def, 320);
    assert_int_equal(result.best, 0);
    assert_near(result.solutions[1].angle, over_the_middle(world).solutions[1].angle, 1e-3);
    ta_world_destroy(world);
}

MODEL_TEST(a_point_on_the_ground_can_be_hit) {
    ta_world *world = plain_world(model, 200, TA_STOP);
    add_shape(world, floor_plane());
    for (int x = 20; x < 500; x += 7) {
        ta_aim_def def = aim_at(x, 0);
        def.shot.position.y = 2;
        ta_aim_result result = angles_for(world, def, 320);
        assert_int_equal(result.count, 2);
        assert_that(!result.solutions[0].blocked && !result.solutions[1].blocked, "at %d", x);
    }
    ta_world_destroy(world);
}

TEST(the_bounds_block_and_the_lifetime_limits) {
    ta_world_def def = plain_def(TA_BALLISTIC, 200, TA_STOP);
    def.bounds.max.y = 150;
    ta_world *world = create_world(&def);
    ta_aim_result result = over_the_middle(world);
    assert_int_equal(result.best, 0);
    assert_int_equal(result.solutions[1].blocker.type, TA_EVENT_OUT_OF_BOUNDS);
    ta_aim_def brief = aim_at(400, 0);
    brief.shot.lifetime = 2;
    assert_int_equal(angles_for(world, brief, 320).count, 1);
    ta_world_destroy(world);
}

/* A wall at x = 200, up to a height of 100. */
static bool host_wall(void *context, const ta_host_sweep *sweep, ta_host_hit *hit) {
    if (sweep->from.x >= 200 || sweep->to.x < 200 || sweep->from.y > 100 || sweep->pierced_count)
        return false;
    hit->fraction = (200 - sweep->from.x) / (sweep->to.x - sweep->from.x);
    hit->normal = vec(-1, 0);
    hit->response = *(const ta_response *)context;
    hit->user = 77;
    return true;
}

MODEL_TEST(the_hosts_world_blocks_too) {
    ta_response response = TA_BOUNCE;
    ta_world_def def = plain_def(model, 200, TA_STOP);
    def.host = (ta_host){host_wall, &response};
    ta_world *world = create_world(&def);
    ta_aim_result result = over_the_middle(world);
    assert_int_equal(result.best, 1);
    assert_true(result.solutions[0].blocker.host);
    assert_int_equal(result.solutions[0].blocker.collider_user, 77);
    response = TA_PIERCE;
    assert_int_equal(over_the_middle(world).best, 0);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        model_tests(a_wall_blocks_the_low_arc_and_a_roof_the_high),
        model_tests(what_a_shot_passes_through_does_not_block),
        model_tests(a_mover_blocks_only_where_it_will_be),
        model_tests(the_target_does_not_block_itself),
        model_tests(a_point_on_the_ground_can_be_hit),
        cmocka_unit_test(the_bounds_block_and_the_lifetime_limits),
        model_tests(the_hosts_world_blocks_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
