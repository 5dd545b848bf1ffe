/* The drawing helpers, and the promises of the themes. */
#include "draw/axes.h"
#include "draw/trail.h"
#include "recorder.h"
#include "support/check.h"

#include <math.h>
#include <string.h>

TEST(numbers_are_rounded_and_never_minus_zero) {
    assert_string_equal(label_of(527.529, 1, " px").text, "527.5 px");
    assert_string_equal(label_of(-0.0015, 5, "").text, "−0.00150");
    assert_string_equal(label_of(-0.004, 2, "").text, "0.00");
    assert_string_equal(label_of(9.996, 2, "").text, "10.00");
    assert_string_equal(label_of(55556, -1, "").text, "55560");
    assert_string_equal(label_of(NAN, 1, "").text, "?");
}

TEST(a_full_label_is_cut_between_characters) {
    label text = {0};
    for (int i = 0; i < 200; i++) label_add(&text, "°");
    assert_int_equal(strlen(text.text), sizeof text.text - 2);
}

TEST(steps_are_1_2_or_5_times_a_power_of_ten) {
    const double cases[][2] = {{1, 1}, {1.1, 2}, {2.1, 5}, {51, 100}, {0.03, 0.05}, {1.5e6, 2e6}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_near(round_step(cases[i][0]), cases[i][1], 1e-9);
    }
}

TEST(a_camera_fits_at_one_scale_with_y_up) {
    camera view = camera_fit(rect_of(0, 0, 10, 10), rect_of(100, 0, 500, 200), vec(0.5f, 0));
    assert_vec_near(camera_to_screen(&view, vec(0, 0)), 200, 200, 1e-3);
    assert_vec_near(camera_to_screen(&view, vec(10, 10)), 400, 0, 1e-3);
    assert_vec_near(camera_to_world(&view, vec(300, 150)), 5, 2.5, 1e-5);
}

TEST(axes_number_their_lines_where_the_camera_puts_them) {
    recorder *seen = start_recording(400, 300);
    camera view = {rect_of(-0.5f, 0, 0.5f, 40000), rect_of(50, 10, 350, 210)};
    draw_axes(&seen->surface, &light_theme, &view, &(axes){.x_title = "x"});
    assert_near(find_text(seen, "−0.2")->x, 140, 1e-3);
    assert_near(find_text(seen, "30k")->y, 60, 1e-3);
}

TEST(a_path_is_thinned_and_cut_near_the_screen) {
    static ta_vec2 points[100001];
    for (int i = 0; i < COUNT_OF(points); i++) points[i] = vec((float)i / 10, 50);
    points[COUNT_OF(points) - 1] = vec(-1e6f, 50);
    recorder *seen = start_recording(300, 100);
    camera view = {rect_of(0, 0, 300, 100), rect_of(0, 0, 300, 100)};
    draw_path(&seen->surface, &view, points, COUNT_OF(points), solid_pen(0xff, 2));
    assert_int_equal(seen->strokes, 2);
    assert_int_equal(seen->stroked_points, 4);
    assert_near(seen->stroked.min.x, -10, 0.1);
    assert_near(seen->stroked.max.x, 310, 0.1);
}

TEST(a_thinned_curve_keeps_its_shape) {
    ta_vec2 points[2001];
    for (int i = 0; i < COUNT_OF(points); i++) points[i] = ta_polar(100, (float)i * 0.18f);
    recorder *seen = start_recording(300, 300);
    camera view = {rect_of(-150, -150, 150, 150), rect_of(-150, -150, 150, 150)};
    draw_path(&seen->surface, &view, points, COUNT_OF(points), solid_pen(0xff, 2));
    assert_in_range(seen->stroked_points, 50, 80);
    assert_vec_near(seen->stroked.min, -100, -100, 0.15);
    assert_vec_near(seen->stroked.max, 100, 100, 0.15);
}

TEST(a_trail_forgets_its_oldest_points) {
    trail wake = {0};
    for (int i = 0; i < 200; i++) trail_add(&wake, vec((float)(i - 200), 0));
    recorder *seen = start_recording(300, 100);
    camera view = {rect_of(-300, 0, 300, 100), rect_of(-300, 0, 300, 100)};
    draw_trail(&seen->surface, &view, &wake, vec(5, 0), solid_pen(0xff, 2));
    assert_near(seen->stroked.min.x, -TRAIL_POINTS, 1e-3);
    assert_near(seen->stroked.max.x, 5, 1e-3);
}

typedef struct triple {
    double of[3];
} triple;

static triple transformed(const double matrix[9], triple in) {
    triple out = {{0}};
    for (int i = 0; i < 9; i++) out.of[i / 3] += matrix[i] * in.of[i % 3];
    return out;
}

static triple linear_rgb(color ink) {
    triple rgb;
    for (int i = 0; i < 3; i++) {
        double value = (double)((ink >> (24 - 8 * i)) & 0xff) / 255;
        rgb.of[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    return rgb;
}

static double luminance(color ink) {
    triple rgb = linear_rgb(ink);
    return 0.2126 * rgb.of[0] + 0.7152 * rgb.of[1] + 0.0722 * rgb.of[2];
}

/* Full colour vision, then Machado's models of protanopia, deuteranopia and tritanopia. */
static const double visions[4][9] = {
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.0520},
    {0.3673, 0.8606, -0.2280, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689},
    {1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039},
};

static triple oklab_as_seen(color ink, const double vision[9]) {
    static const double to_cones[] = {0.4122, 0.5363, 0.0514, 0.2119, 0.6807,
                                      0.1074, 0.0883, 0.2817, 0.6300};
    static const double to_lab[] = {0.2105, 0.7936, -0.0041, 1.9780, -2.4286,
                                    0.4506, 0.0259, 0.7828,  -0.8087};
    triple seen = transformed(vision, linear_rgb(ink));
    for (int i = 0; i < 3; i++) seen.of[i] = fmin(fmax(seen.of[i], 0), 1);
    triple cones = transformed(to_cones, seen);
    for (int i = 0; i < 3; i++) cones.of[i] = cbrt(cones.of[i]);
    return transformed(to_lab, cones);
}

/* A difference of about 0.02 in Oklab can just be noticed. */
static void check_series(const theme *colors) {
    for (int i = 0; i < THEME_SERIES; i++) {
        double ratio =
            (luminance(colors->series[i]) + 0.05) / (luminance(colors->background) + 0.05);
        assert_that(fmax(ratio, 1 / ratio) >= 3, "colour %d has too little contrast", i);
        for (int j = 0; j < i; j++) {
            for (int vision = 0; vision < COUNT_OF(visions); vision++) {
                triple a = oklab_as_seen(colors->series[i], visions[vision]);
                triple b = oklab_as_seen(colors->series[j], visions[vision]);
                double apart =
                    hypot(a.of[0] - b.of[0], hypot(a.of[1] - b.of[1], a.of[2] - b.of[2]));
                assert_that(apart >= 0.08, "%d and %d differ by %g in vision %d", i, j, apart,
                            vision);
            }
        }
    }
}

TEST(the_series_stand_out_and_differ_under_every_kind_of_colour_blindness) {
    check_series(&light_theme);
    check_series(&dark_theme);
}

TEST(a_format_takes_texts_and_numbers) {
    assert_string_equal(label_format("%s: %d%% at %.1f°, %.*f", "5%d", -7, 2.25, 3, 0.5).text,
                        "5%d: −7% at 2.3°, 0.500");
    label full = label_format("%.9f%.9f%.9f%.9f", 1e9, 1e9, 1e9, 1e9);
    assert_int_equal(label_format("%s%s and more", full.text, full.text).length, 159);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_rounded_and_never_minus_zero),
        cmocka_unit_test(a_full_label_is_cut_between_characters),
        cmocka_unit_test(steps_are_1_2_or_5_times_a_power_of_ten),
        cmocka_unit_test(a_camera_fits_at_one_scale_with_y_up),
        cmocka_unit_test(axes_number_their_lines_where_the_camera_puts_them),
        cmocka_unit_test(a_path_is_thinned_and_cut_near_the_screen),
        cmocka_unit_test(a_thinned_curve_keeps_its_shape),
        cmocka_unit_test(a_trail_forgets_its_oldest_points),
        cmocka_unit_test(the_series_stand_out_and_differ_under_every_kind_of_colour_blindness),
        cmocka_unit_test(a_format_takes_texts_and_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
