/* truearc lab: the nine-ball experiment. */
#include "cli/commands/commands.h"
#include "cli/commands/shared_options.h"
#include "cli/io/decimal.h"
#include "cli/io/progress.h"
#include "cli/job_limits.h"
#include "cli/plot/plot_file.h"
#include "lab/nine_draw.h"

#include <stdio.h>
#include <stdlib.h>

static const char HELP[] =
    "Usage: truearc lab [--preset P] [OPTIONS]\n\n"
    "Launches nine balls at one speed and nine angles, between two walls. Gives the range,\n"
    "time and apex of each first flight, and each ball's state at the end.\n\n"
    "Example: truearc lab --preset air --plot air.png\n";

static const table_column COLUMNS[] = {
    {"angle", "Angle", COLUMN_FLOAT, .places = 0},
    {"range", "Range", COLUMN_FLOAT, .places = 2},
    {"time", "Time", COLUMN_FLOAT, .places = 4},
    {"apex_height", "Apex", COLUMN_FLOAT, .places = 2},
    {"vacuum_range", "In vacuum", COLUMN_FLOAT, .places = 2},
    {"bounces", "Bounces", COLUMN_INTEGER, .places = 0},
    {"position", "", COLUMN_VECTOR, .places = 1},
    {"velocity", "v", COLUMN_VECTOR, .places = 1},
    {"wall_first", .type = COLUMN_FLAG, .optional = true},
    {NULL, "Note", .type = COLUMN_TEXT},
};

static void read_ball(const void *source, int row, table_cell *cells) {
    static const char *const NOTES[2][2] = {{NULL, "wall first"},
                                            {"farthest", "farthest; wall first"}};
    const nine_lab *lab = source;
    const nine_ball *ball = &lab->balls[row];
    cells[0] = cell_number(ball->flight.angle);
    cells[1] = cell_number(ball->flight.range);
    cells[2] = cell_number(ball->flight.seconds);
    cells[3] = cell_number(ball->flight.apex_height);
    cells[4] = cell_number(ball->flight.vacuum_range);
    cells[5] = cell_number(ball->bounces);
    cells[6] = cell_vector(ball->position);
    cells[7] = cell_vector(ball->velocity);
    cells[8] = cell_flag(ball->flight.wall_first);
    cells[9] = cell_text(NOTES[row == lab->farthest][ball->flight.wall_first]);
}

static void print_for_people(const nine_lab *lab, const result_table *balls) {
    const nine_settings *settings = &lab->settings;
    printf("Nine balls at %g px/s: gravity %g px/s^2, drag %g per px, bounciness %g\n\n",
           settings->speed, settings->gravity, settings->drag, settings->bounciness);
    print_aligned(balls);
    printf("\nRange, time and apex are of the first flight, as on an open floor, in px and s.\n"
           "Bounces, position and velocity are after %g s, between walls at x = 0 and %d.\n"
           "The best angle of all is %.1f°, with a range of %.2f px.\n",
           (double)lab->steps / NINE_TICK_HZ, NINE_WIDTH, lab->curve.best.x, lab->curve.best.y);
}

static bool print_lab(const nine_lab *lab, output_format format) {
    result_table balls = {COLUMNS, COUNT_OF(COLUMNS), NINE_BALLS, read_ball, lab};
    switch (format) {
    case FORMAT_TABLE: print_for_people(lab, &balls); break;
    case FORMAT_CSV: print_csv(&balls); break;
    case FORMAT_JSON:
        json_open();
        print_json_rows(&balls, "balls");
        print_json_float("best_angle", lab->curve.best.x);
        print_json_float("best_range", lab->curve.best.y);
        json_close();
    }
    return finish_output();
}

static void draw_lab(canvas *surface, const void *lab) {
    nine_draw_plot(surface, &light_theme, lab);
}

static bool experiment(const nine_settings *settings, int ticks, const output_options *output) {
    nine_lab *lab = NULL;
    ta_status status = nine_create(settings, &lab);
    progress_start("Flying");
    for (int tick = 1; status == TA_OK && tick <= ticks; tick++) {
        status = nine_step(lab);
        progress_update((double)tick / ticks);
    }
    progress_erase();
    bool done = succeeded(status, "run the experiment") &&
                (!output->plot.given || save_plot(output->plot.text, draw_lab, lab)) &&
                print_lab(lab, (output_format)output->format.choice);
    nine_destroy(lab);
    return done;
}

/* A float limit such as 0.005 is not the double that a user's "0.005" reads as. */
static double as_typed(float limit) { return strtod(decimal_exact(limit).text, NULL); }

static option_spec setting_option(int index, const char *placeholder, const char *help) {
    const parameter *limits = &nine_parameters[index];
    return (option_spec){limits->name,
                         placeholder,
                         help,
                         OPTION_NUMBER,
                         .min = as_typed(limits->least),
                         .max = as_typed(limits->most)};
}

static void override(float *setting, const option_spec *option) {
    if (option->given) *setting = (float)option->number;
}

exit_status lab_command(int argc, char **argv) {
    const char *preset_names[NINE_PRESETS + 1] = {0};
    for (int i = 0; i < NINE_PRESETS; i++) preset_names[i] = nine_presets[i].name;
    option_spec preset = {"preset", "P", "The settings to start from; default vacuum",
                          OPTION_CHOICE, .choices = preset_names};
    option_spec gravity = setting_option(NINE_GRAVITY, "G", "50 to 600 px/s^2; default 200");
    option_spec speed = setting_option(NINE_SPEED, "S", "100 to 600 px/s; default 320");
    option_spec drag = setting_option(NINE_DRAG, "C", "0 to 0.005 per px; default 0");
    option_spec bounciness = setting_option(NINE_BOUNCINESS, "B", "0 to 1; default 0.65");
    option_spec seconds = seconds_option("How long the balls bounce; default 10", 10);
    output_options output = output_defaults();
    option_spec *const all[] = {
        &preset, &gravity, &speed, &drag, &bounciness, &seconds, OUTPUT_OPTIONS(output), NULL};
    exit_status status = EXIT_DONE;
    if (!parse_options(&(command_line){"lab", HELP, all, NULL}, argc, argv, &status)) return status;

    nine_settings settings = nine_presets[preset.choice].settings;
    override(&settings.gravity, &gravity);
    override(&settings.speed, &speed);
    override(&settings.drag, &drag);
    override(&settings.bounciness, &bounciness);
    int ticks = 0;
    bool done = ticks_within_limit(&seconds, NINE_TICK_HZ, MAX_TICKS, &ticks) &&
                experiment(&settings, ticks, &output);
    return done ? EXIT_DONE : EXIT_FAILED;
}
