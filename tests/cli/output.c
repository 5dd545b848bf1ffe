/* Pictures, progress, and output that cannot be written. */
#include "cli/shell.h"

#include <cairo.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHOT "truearc shot --speed 800 --angle 45"
#define EVERY_FEATURE "'" SOURCE_DIR "/tests/cli/seeds/every-feature.json'"

/* The share of a PNG's pixels that have exactly this colour. */
static double share_of(const char *path, uint32_t rgb) {
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    const unsigned char *bytes = cairo_image_surface_get_data(image);
    int pixels = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
    int matching = 0;
    for (int i = 0; i < pixels; i++) {
        uint32_t pixel = 0;
        memcpy(&pixel, bytes + sizeof pixel * (size_t)i, sizeof pixel);
        matching += (pixel & 0xffffff) == rgb;
    }
    cairo_surface_destroy(image);
    return (double)matching / pixels;
}

TEST(every_command_draws_in_every_format) {
    static const char *const COMMANDS[] = {
        SHOT, "truearc lab", "truearc aim --target 500,0 --speed 800",
        ("truearc run " EVERY_FEATURE), "truearc volley --shots 50 --seconds 0.01"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        shell_ok("%s --plot a.svg && tail -1 a.svg | grep -q '</svg>'", COMMANDS[i]);
        shell_ok("%s --plot a.PDF && tail -1 a.PDF | grep -q '%%EOF'", COMMANDS[i]);
        shell_ok("%s --plot a.png", COMMANDS[i]);
        double white = share_of("a.png", 0xffffff);
        assert_that(white > 0.3 && white < 0.98, "%s: %g is white", COMMANDS[i], white);
    }
}

TEST(a_floor_of_any_size_is_drawn_alike) {
    static const char *const FLOORS[] = {
        "'type': 'plane', 'point': [0, 0], 'normal': [0, 1]",
        "'type': 'box', 'min': [-1e9, -1e9], 'max': [1e9, 0]",
        "'type': 'circle', 'center': [0, -4e6], 'radius': 4e6",
        "'type': 'segment', 'a': [-1e8, -1e4], 'b': [1e8, -1e4], 'radius': 1e4",
        "'type': 'tiles', 'origin': [-1e7, -1e7], 'size': 1e7, 'rows': ['##']",
    };
    for (int i = 0; i < COUNT_OF(FLOORS); i++) {
        write_scene("{'seconds': 1, 'model': {'gravity': [0, 0]}, 'colliders': [{%s}], "
                    "'shots': [{'position': [-50, 0], 'velocity': [100, 0], 'mask': 0}]}",
                    FLOORS[i]);
        shell_ok("truearc run scene.json --plot floor.png");
        /* The shot skims the floor through the middle of the axes, which fill 72% of the page. */
        assert_near(share_of("floor.png", 0xa9b1bc), 0.36, 0.01);
    }
}

TEST(a_plot_changes_no_result) {
    shell_ok("truearc run " EVERY_FEATURE " >plain; "
             "truearc run " EVERY_FEATURE " --plot a.svg | cmp plain");
}

TEST(a_closed_pipe_and_a_full_disk_are_reported) {
    const shell_result *ran = shell("{ " SHOT " --path --tick-hz 1e4; echo exit $? >&2; } | true");
    assert_string_equal(ran->err, "truearc: cannot write the output: Broken pipe\nexit 1\n");
    assert_refused(1, "No space left", SHOT " >/dev/full");
    assert_refused(1, "No space left", SHOT " --path --tick-hz 1e4 --format json >/dev/full");
    assert_refused(1, "No space left", "truearc lab --help >/dev/full");
}

TEST(an_unwritable_plot_is_reported) {
    assert_refused(1, "--plot: cannot write no/a.png: No such file", SHOT " --plot no/a.png");
    assert_refused(1, "Is a directory", "mkdir folder.png; " SHOT " --plot folder.png");
}

TEST(a_failed_plot_leaves_the_old_one_and_nothing_else) {
    shell_ok("mkdir kept; echo good >kept/a.png");
    assert_refused(1, "cannot write kept/a.png", "ulimit -f 4; " SHOT " --plot kept/a.png");
    assert_string_equal(shell_ok("ls -A kept; cat kept/a.png"), "a.png\ngood\n");
}

TEST(a_new_plot_keeps_the_old_ones_link_and_permissions) {
    shell_ok("echo old >real.svg; chmod 640 real.svg; ln -s real.svg link.svg");
    shell_ok(SHOT " --plot link.svg && test -L link.svg && grep -q '</svg>' real.svg");
    assert_string_equal(shell_ok("ls -l real.svg | cut -c1-10"), "-rw-r-----\n");
}

TEST(progress_shows_on_a_terminal_and_is_erased) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    /* Held open, so that what was written outlasts the command. */
    int screen = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    shell_ok("truearc volley --shots 10 --seconds 0.6 2>%s; printf end >%s", ptsname(terminal),
             ptsname(terminal));
    char shown[4096] = "";
    for (size_t used = 0; !strstr(shown, "end"); used = strlen(shown))
        assert_true(read(terminal, shown + used, sizeof shown - 1 - used) > 0);
    assert_contains(shown, "\rFlying [#");
    assert_contains(shown, "  \rend");
    close(screen);
    close(terminal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_draws_in_every_format),
        cmocka_unit_test(a_floor_of_any_size_is_drawn_alike),
        cmocka_unit_test(a_plot_changes_no_result),
        cmocka_unit_test(a_closed_pipe_and_a_full_disk_are_reported),
        cmocka_unit_test(an_unwritable_plot_is_reported),
        cmocka_unit_test(a_failed_plot_leaves_the_old_one_and_nothing_else),
        cmocka_unit_test(a_new_plot_keeps_the_old_ones_link_and_permissions),
        cmocka_unit_test(progress_shows_on_a_terminal_and_is_erased),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
