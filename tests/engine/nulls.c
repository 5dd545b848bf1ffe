/* The library never brings its host down: a null pointer is an error, or gives an empty answer. */
#include "support/stage.h"

static void assert_all_null_errors(const ta_status *statuses, int count) {
    for (int i = 0; i < count; i++)
        assert_that(statuses[i] == TA_ERROR_NULL, "call %d gave \"%s\"", i,
                    ta_status_message(statuses[i]));
}

TEST(a_null_world) {
    ta_kind_def kind = ta_kind_defaults();
    ta_collider_def collider = ta_collider_defaults(floor_plane());
    ta_collider_id id = {0, 1};
    ta_shot_id shot = {0, 1};
    ta_vec2 point = {0, 0};
    ta_tile tile = {0, 0};
    ta_found found;
    ta_checkpoint *checkpoint;
    uint8_t byte = 0;
    int count;
    const ta_status statuses[] = {
        ta_tick(NULL).status,
        ta_set_weather(NULL, &(ta_weather){0}),
        ta_add_kind(NULL, &kind, &(ta_kind){0}),
        ta_get_kind(NULL, 0, &kind),
        ta_set_kind(NULL, 0, &kind),
        ta_launch(NULL, &(ta_shot_def){0}, NULL),
        ta_launch_many(NULL, &(ta_shot_def){0}, 1, NULL),
        ta_remove_shot(NULL, shot),
        ta_set_shot_velocity(NULL, shot, point),
        ta_get_shot(NULL, shot, &(ta_shot_info){0}),
        ta_preview(NULL, &(ta_shot_def){0}, NULL, 1, NULL, 0).status,
        ta_add_collider(NULL, &collider, NULL),
        ta_remove_collider(NULL, id),
        ta_get_collider(NULL, id, &(ta_collider_info){0}),
        ta_collider_position_at(NULL, id, 0, &point),
        ta_teleport_collider(NULL, id, point),
        ta_set_collider_velocity(NULL, id, point),
        ta_set_collider_path(NULL, id, &(ta_path){&point, 1, 1}),
        ta_move_colliders(NULL, &id, &point, 1),
        ta_set_tile(NULL, id, tile, 1),
        ta_get_tile(NULL, id, tile, &byte),
        ta_query_circle(NULL, point, 1, 1, &found, 1, &count),
        ta_query_tiles(NULL, id, point, 1, &tile, 1, &count),
        ta_query_nearest(NULL, point, 1, 1, &found),
        ta_query_ray(NULL, point, point, 1, 1, &found),
        ta_checkpoint_create(NULL, &checkpoint),
        ta_snapshot_write(NULL, &byte, 1),
        ta_snapshot_read(NULL, &byte, 1),
    };
    assert_all_null_errors(statuses, COUNT_OF(statuses));
    assert_int_equal(ta_current_tick(NULL), 0);
    assert_near(ta_tick_hz(NULL), 0, 0);
    assert_vec_near(ta_get_weather(NULL).gravity, 0, 0, 0);
    assert_int_equal(ta_world_backend(NULL), TA_BACKEND_AUTO);
    assert_int_equal(ta_shot_count(NULL), 0);
    assert_int_equal(ta_collider_count(NULL), 0);
    assert_int_equal(ta_list_colliders(NULL, &id, 1), 0);
    assert_int_equal(ta_read_shots(NULL, 1, &(ta_shot_arrays){.capacity = 1}), 0);
    assert_int_equal(ta_world_hash(NULL), 0);
    assert_int_equal(ta_snapshot_size(NULL), 0);
    ta_world_destroy(NULL);
}

TEST(other_null_arguments) {
    ta_world_def def = ta_world_defaults();
    ta_world *world = create_world(&def);
    ta_shape shape = ta_tiles(vec(0, 0), 1, 1, 1, &(uint8_t){1});
    ta_collider_id id = add_shape(world, shape);
    ta_shot_id shot = launch(world, vec(0, 0), vec(0, 0), 0);
    ta_vec2 point = {0, 0};
    ta_checkpoint *checkpoint;
    assert_ok(ta_checkpoint_create(world, &checkpoint));
    int count;
    const ta_status statuses[] = {
        ta_world_create(&def, NULL),
        ta_set_weather(world, NULL),
        ta_add_kind(world, NULL, &(ta_kind){0}),
        ta_get_kind(world, 0, NULL),
        ta_set_kind(world, 0, NULL),
        ta_get_shot(world, shot, NULL),
        ta_add_collider(world, NULL, NULL),
        ta_get_collider(world, id, NULL),
        ta_collider_position_at(world, id, 0, NULL),
        ta_set_collider_path(world, id, NULL),
        ta_move_colliders(world, NULL, &point, 1),
        ta_move_colliders(world, &id, NULL, 1),
        ta_get_tile(world, id, (ta_tile){0, 0}, NULL),
        ta_query_circle(world, point, 1, 1, NULL, 0, NULL),
        ta_query_circle(world, point, 1, 1, NULL, 1, &count),
        ta_query_tiles(world, id, point, 1, NULL, 0, NULL),
        ta_query_tiles(world, id, point, 1, NULL, 1, &count),
        ta_query_nearest(world, point, 1, 1, NULL),
        ta_query_ray(world, point, point, 1, 1, NULL),
        ta_sweep(NULL, &(ta_sweep_def){0}, &(ta_contact){0}),
        ta_sweep(&shape, NULL, &(ta_contact){0}),
        ta_sweep(&shape, &(ta_sweep_def){0}, NULL),
        ta_distance(NULL, point, &(ta_proximity){0}),
        ta_distance(&shape, point, NULL),
        ta_checkpoint_create(world, NULL),
        ta_checkpoint_save(NULL, world),
        ta_checkpoint_save(checkpoint, NULL),
        ta_checkpoint_restore(NULL, world),
        ta_checkpoint_restore(checkpoint, NULL),
        ta_snapshot_write(world, NULL, 1 << 20),
        ta_snapshot_read(world, NULL, 100),
    };
    assert_all_null_errors(statuses, COUNT_OF(statuses));
    assert_int_equal(ta_read_shots(world, 1, NULL), 0);
    assert_int_equal(ta_clock_advance(NULL, 1), 0);
    assert_near(ta_clock_alpha(NULL), 0.5, 0.5);
    ta_checkpoint_destroy(checkpoint);
    ta_checkpoint_destroy(NULL);
    ta_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_world),
        cmocka_unit_test(other_null_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
