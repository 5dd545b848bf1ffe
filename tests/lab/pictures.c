/* What the labs' pictures must show. */
#include "draw/shapes.h"
#include "lab/experiment_draw.h"
#include "lab/nine_draw.h"
#include "random_setup.h"
#include "recorder.h"
#include "support/check.h"

enum { SHOW_ALL = 2 * SHOW_PREVIEW - 1 };

static experiment lab;

static const recorder *draw_nine(nine_settings settings, int steps, bool labels) {
    nine_lab *balls;
    assert_ok(nine_create(&settings, &balls));
    for (int i = 0; i < steps; i++) assert_ok(nine_step(balls));
    recorder *seen = start_recording(950, 400);
    nine_draw_scene(&seen->surface, &light_theme, canvas_area(&seen->surface), balls,
                    &(nine_look){.labels = labels, .alpha = 1});
    nine_destroy(balls);
    return seen;
}

TEST(the_switch_shows_and_hides_angle_labels) {
    assert_non_null(find_text(draw_nine(nine_presets[0].settings, 100, true), "45°"));
    assert_null(find_text(draw_nine(nine_presets[0].settings, 100, false), "45°"));
}

TEST(a_ball_above_the_view_is_marked_at_its_edge_with_its_height) {
    const recorder *seen = draw_nine((nine_settings){200, 600, 0, 1}, 240, false);
    assert_true(find_text(seen, "80°")->y < 40);
    assert_non_null(find_text(seen, "798")); /* 16 + 2 * 600 sin 80° - 400 */
    assert_null(find_text(seen, "10°"));
}

TEST(a_still_picture_has_room_for_the_highest_ball) {
    nine_lab *balls;
    assert_ok(nine_create(&(nine_settings){200, 600, 0, 1}, &balls));
    for (int i = 0; i < 355; i++) assert_ok(nine_step(balls));
    recorder *seen = start_recording(1200, 800);
    nine_draw_plot(&seen->surface, &light_theme, balls);
    nine_destroy(balls);
    assert_non_null(find_text(seen, "800"));
    assert_null(find_text(seen, "889")); /* its height, were it marked at the edge */
}

static const recorder *draw_experiment(float width, float height, experiment_look look,
                                       camera *view) {
    recorder *seen = start_recording(width, height);
    *view = experiment_camera(&seen->surface, canvas_area(&seen->surface), &lab, &look);
    experiment_draw(&seen->surface, &dark_theme, view, &lab, &look);
    return seen;
}

TEST(the_view_fits_any_flight) {
    for (int seed = 1; seed <= 400; seed++) {
        experiment_setup setup = random_setup(seed);
        assert_ok(experiment_set(&lab, &setup));
        if (seed % 2) experiment_launch(&lab);
        camera view;
        experiment_look look = {SHOW_ALL, experiment_seconds(&lab) * (float)(seed % 5) / 4};
        draw_experiment(seed % 3 ? 740 : 340, 280, look, &view);
        assert_near(camera_scale(&view).x / camera_scale(&view).y, 1, 0.001);
        for (int object = 0; object < lab.object_count; object++) {
            const trajectory *flight = &lab.flights[object];
            for (int i = 0; i < flight->count; i++) {
                assert_that(rect_contains(view.world, flight->positions[i]), "seed %d", seed);
            }
        }
    }
}

TEST(with_the_preview_off_nothing_gives_the_flight_away) {
    experiment_forget_runs(&lab);
    experiment_setup setup = setup_defaults();
    experiment_look look = {SHOW_ALL & ~SHOW_PREVIEW, 0};
    camera views[2];
    for (int i = 0; i < 2; i++) {
        setup.values[SETUP_SPEED] = i ? 100 : 10;
        assert_ok(experiment_set(&lab, &setup));
        assert_null(find_text(draw_experiment(740, 300, look, &views[i]), "in a vacuum"));
    }
    assert_memory_equal(&views[0], &views[1], sizeof(camera));
}

TEST(the_apex_the_dots_and_the_weight_are_labelled) {
    experiment_setup setup = setup_defaults();
    setup.values[SETUP_AIR] = 0;
    assert_ok(experiment_set(&lab, &setup));
    camera view;
    const recorder *seen = draw_experiment(740, 300, (experiment_look){SHOW_ALL, 1}, &view);
    assert_non_null(find_text(seen, "apex 17.93 m")); /* 2 + 25² / (4 * 9.81) */
    assert_non_null(find_text(seen, "every 0.1 s"));
    assert_non_null(find_text(seen, "weight 1.4 N"));
}

static rect text_area(const recorder *seen, int index) {
    float size = seen->text_faces[index].size;
    return rect_around(seen->text_places[index], (float)seen->texts[index].length * size / 4,
                       size / 2);
}

/* Texts over the plot are those with a halo. */
static void expect_clear_labels(const recorder *seen, rect plot) {
    for (int i = 0; i < seen->text_count; i++) {
        if (!seen->text_faces[i].halo) continue;
        rect area = text_area(seen, i);
        assert_that(rect_contains(plot, area.min) && rect_contains(plot, area.max),
                    "\"%s\" leaves the plot", seen->texts[i].text);
        for (int j = 0; j < i; j++)
            assert_that(!seen->text_faces[j].halo || rect_overlap(area, text_area(seen, j)) == 0,
                        "\"%s\" covers \"%s\"", seen->texts[i].text, seen->texts[j].text);
    }
}

TEST(the_labels_of_two_objects_never_cover_one_another) {
    experiment_setup setup = setup_defaults();
    setup.values[SETUP_SECOND] = 1;
    assert_ok(experiment_set(&lab, &setup));
    for (int i = 0; i < 60; i++) {
        camera view;
        experiment_look look = {SHOW_ALL, 0.05f * (float)i};
        const recorder *seen = draw_experiment(i % 2 ? 740 : 340, 260, look, &view);
        expect_clear_labels(seen, view.screen);
        assert_non_null(find_text(seen, "weight 1.4 N"));
        assert_non_null(find_text(seen, "weight 0.57 N"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_switch_shows_and_hides_angle_labels),
        cmocka_unit_test(a_ball_above_the_view_is_marked_at_its_edge_with_its_height),
        cmocka_unit_test(a_still_picture_has_room_for_the_highest_ball),
        cmocka_unit_test(the_view_fits_any_flight),
        cmocka_unit_test(with_the_preview_off_nothing_gives_the_flight_away),
        cmocka_unit_test(the_apex_the_dots_and_the_weight_are_labelled),
        cmocka_unit_test(the_labels_of_two_objects_never_cover_one_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
