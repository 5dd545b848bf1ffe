/* truearc shot: one flight, down to the floor at y = 0. */
#include "cli/commands/commands.h"
#include "cli/commands/shared_options.h"
#include "cli/io/decimal.h"
#include "cli/job_limits.h"
#include "cli/plot/chart.h"
#include "cli/plot/plot_file.h"
#include "cli/plot/solids.h"
#include "cli/plot/track.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char HELP[] =
    "Usage: truearc shot --speed S --angle A [--height H] [OPTIONS]\n\n"
    "Flies one shot from (0, H) down to y = 0, and gives its range, time, apex height\n"
    "and impact velocity. y is up, and angles are degrees from +x.\n\n"
    "Example: truearc shot --speed 800 --angle 45 --wind 150 --plot shot.png\n";

typedef struct shot_options {
    option_spec speed, angle, height, path, seconds;
    model_options model;
    output_options output;
} shot_options;

typedef struct sample {
    ta_vec2 position, velocity;
} sample;

typedef struct shot_flight {
    const shot_options *options;
    ta_vec2 apex;
    ta_event landing;
    double tick_hz, seconds;
    sample *path; /* with --path: the launch, each tick, and the landing */
    int path_count;
    shot_track track; /* with --plot */
} shot_flight;

static bool add_sample(shot_flight *flight, sample next) {
    if (!flight->options->path.given) return true;
    int count = flight->path_count;
    bool full = (count & (count - 1)) == 0; /* the room doubles at each power of two */
    if (full) {
        sample *grown = realloc(flight->path, (2 * (size_t)count + 1) * sizeof *grown);
        if (!grown) return succeeded(TA_ERROR_NO_MEMORY, "keep the path");
        flight->path = grown;
    }
    flight->path[flight->path_count++] = next;
    return true;
}

/* An arcade path peaks at the end of a tick, and a ballistic one within it. */
static void watch_apex(shot_flight *flight, sample from, sample to, float gravity) {
    ta_vec2 top = to.position;
    bool turns = from.velocity.y > 0 && to.velocity.y < 0 && gravity > 0;
    if (turns && flight->options->model.model.choice == TA_BALLISTIC) {
        float since = -to.velocity.y / gravity;
        top = vec_sub(top, vec(to.velocity.x * since, to.velocity.y * since / 2));
    }
    if (top.y > flight->apex.y) flight->apex = top;
}

static bool fly(shot_flight *flight, ta_world *world, const ta_shot_def *shot, int ticks) {
    ta_shot_id id;
    if (!succeeded(ta_launch(world, shot, &id), "launch the shot")) return false;
    float gravity = -ta_get_weather(world).gravity.y;
    sample now = {shot->position, shot->velocity};
    flight->apex = shot->position;
    if (!add_sample(flight, now)) return false;
    for (int tick = 0; tick < ticks; tick++) {
        ta_events events = ta_tick(world);
        if (!succeeded(events.status, "fly the shot")) return false;
        sample before = now;
        ta_shot_info info;
        if (events.count > 0)
            now = (sample){events.items[0].position, events.items[0].velocity};
        else if (ta_get_shot(world, id, &info) == TA_OK)
            now = (sample){info.position, info.velocity};
        watch_apex(flight, before, now, gravity);
        if (!add_sample(flight, now)) return false;
        if (events.count == 0) continue;
        flight->landing = events.items[0];
        flight->seconds = (tick + (double)flight->landing.fraction) / flight->tick_hz;
        return flight->landing.type == TA_EVENT_HIT ||
               FAIL("the shot never lands: it leaves the world, which ends at 1e9, after %g s",
                    flight->seconds);
    }
    return FAIL("the shot does not land within %g s: %s", ticks / flight->tick_hz,
                gravity > 0 ? "raise --seconds to follow it further"
                            : "--gravity pulls down only when it is above 0");
}

static phrase describe_shot(const shot_options *options) {
    phrase words;
    snprintf(words.text, sizeof words.text, "A shot at %g px/s and %g°, from a height of %g px",
             options->speed.number, options->angle.number, options->height.number);
    return words;
}

static ta_shape floor_shape(void) { return ta_plane(vec(0, 0), vec(0, 1)); }

static void draw_flight(canvas *surface, const void *subject) {
    const shot_flight *flight = subject;
    const shot_track *track = &flight->track;
    phrase title = describe_shot(flight->options), model = describe_model(&flight->options->model);
    chart page = {.title = title.text, .caption = model.text, .ground = true};
    pen line = solid_pen(theme_distinct(&light_theme, 0), 2.5F);
    color apex_ink = theme_distinct(&light_theme, 2), landing_ink = theme_distinct(&light_theme, 1);
    chart_include(&page, track->points, track->point_count);
    chart_explain(&page, "Path", line);
    chart_explain(&page, "Launch", solid_pen(light_theme.launch, 0));
    chart_explain(&page, "Apex", solid_pen(apex_ink, 0));
    chart_explain(&page, "Landing", solid_pen(landing_ink, 0));

    camera view = draw_chart(surface, &page);
    ta_shape ground = floor_shape();
    draw_shape(surface, &view, &ground, vec(0, 0), light_theme.solid);
    draw_path(surface, &view, track->points, track->point_count, line);
    draw_place(surface, &view, flight->apex, apex_ink,
               label_of(flight->apex.y, 1, " px high").text);
    draw_place(surface, &view, track->points[0], light_theme.launch, NULL);
    draw_place(surface, &view, flight->landing.position, landing_ink, NULL);
    label landing = label_of(flight->landing.position.x, 1, " px after ");
    label_add(&landing, label_of(flight->seconds, 3, " s").text);
    draw_note(surface, &view,
              vec_add(camera_to_screen(&view, flight->landing.position), vec(0, 18)), landing.text);
}

static const table_column SUMMARY_COLUMNS[] = {
    {"range", .type = COLUMN_FLOAT},
    {"time", .type = COLUMN_SECONDS},
    {"apex_height", .type = COLUMN_FLOAT},
    {"impact_velocity", .type = COLUMN_VECTOR},
};

static void read_summary(const void *source, int row, table_cell *cells) {
    (void)row;
    const shot_flight *flight = source;
    cells[0] = cell_number(flight->landing.position.x);
    cells[1] = cell_number(flight->seconds);
    cells[2] = cell_number(flight->apex.y);
    cells[3] = cell_vector(flight->landing.velocity);
}

static const table_column PATH_COLUMNS[] = {
    {"tick", "Tick", COLUMN_INTEGER, .places = 0},
    {"time", "Time (s)", COLUMN_SECONDS, .places = 5},
    {"position", "", COLUMN_VECTOR, .places = 3},
    {"velocity", "v", COLUMN_VECTOR, .places = 3},
};

static void read_path_row(const void *source, int row, table_cell *cells) {
    const shot_flight *flight = source;
    cells[0] = cell_number(row);
    cells[1] = cell_number(row == flight->path_count - 1 ? flight->seconds : row / flight->tick_hz);
    cells[2] = cell_vector(flight->path[row].position);
    cells[3] = cell_vector(flight->path[row].velocity);
}

static void print_for_people(const shot_flight *flight, const result_table *path) {
    ta_vec2 impact = flight->landing.velocity;
    printf("%s\n%s\n\n", describe_shot(flight->options).text,
           describe_model(&flight->options->model).text);
    if (path->row_count > 0) {
        print_aligned(path);
        putchar('\n');
    }
    printf("Range            %s px\n", decimal_fixed(flight->landing.position.x, 2).text);
    printf("Time             %s s\n", decimal_fixed(flight->seconds, 4).text);
    printf("Apex height      %s px\n", decimal_fixed(flight->apex.y, 2).text);
    printf("Impact velocity  (%s, %s) px/s, which is %s px/s at %s°\n",
           decimal_fixed(impact.x, 2).text, decimal_fixed(impact.y, 2).text,
           decimal_fixed(ta_length(impact), 2).text, decimal_fixed(ta_angle_of(impact), 2).text);
}

static bool print_flight(const shot_flight *flight) {
    result_table summary = {SUMMARY_COLUMNS, COUNT_OF(SUMMARY_COLUMNS), 1, read_summary, flight};
    result_table path = {PATH_COLUMNS, COUNT_OF(PATH_COLUMNS), flight->path_count, read_path_row,
                         flight};
    switch ((output_format)flight->options->output.format.choice) {
    case FORMAT_TABLE: print_for_people(flight, &path); break;
    case FORMAT_CSV: print_csv(path.row_count > 0 ? &path : &summary); break;
    case FORMAT_JSON:
        json_open();
        print_json_members(&summary);
        if (path.row_count > 0) print_json_rows(&path, "path");
        json_close();
    }
    return finish_output();
}

static bool shoot(shot_options *options, ta_world *world) {
    shot_flight flight = {.options = options, .tick_hz = ta_tick_hz(world)};
    if (!options->seconds.given)
        options->seconds.number = fmin(options->seconds.number, MAX_TICKS / flight.tick_hz);
    ta_shot_def shot = {
        .position = vec(0, (float)options->height.number),
        .velocity = ta_polar((float)options->speed.number, (float)options->angle.number),
    };
    ta_collider_def ground = ta_collider_defaults(floor_shape());
    const char *plot = options->output.plot.text;
    int ticks = 0;
    bool done = ticks_within_limit(&options->seconds, flight.tick_hz, MAX_TICKS, &ticks) &&
                succeeded(ta_add_collider(world, &ground, NULL), "add the floor") &&
                fly(&flight, world, &shot, ticks);
    if (done && plot)
        done = trace_track(&flight.track, world, &shot, (int)flight.landing.tick + 1) &&
               save_plot(plot, draw_flight, &flight);
    done = done && print_flight(&flight);
    free(flight.path);
    return done;
}

exit_status shot_command(int argc, char **argv) {
    shot_options options = {
        .speed = speed_option("Launch speed, px/s"),
        .angle = angle_option("Launch angle, degrees"),
        .height = {"height", "H", "Launch height, px; default 0", OPTION_NUMBER,
                   .max = TA_MAX_COORDINATE},
        .path = {"path", .help = "List every tick"},
        .seconds = seconds_option("Give up on a flight this long; default 3600", 3600),
        .model = model_defaults(),
        .output = output_defaults(),
    };
    options.speed.required = options.angle.required = true;
    option_spec *const all[] = {&options.speed,
                                &options.angle,
                                &options.height,
                                &options.path,
                                &options.seconds,
                                MODEL_OPTIONS(options.model),
                                OUTPUT_OPTIONS(options.output),
                                NULL};
    exit_status status = EXIT_DONE;
    if (!parse_options(&(command_line){"shot", HELP, all, NULL}, argc, argv, &status))
        return status;
    ta_world *world = NULL;
    status = create_model_world(&options.model, &world);
    if (status == EXIT_DONE && !shoot(&options, world)) status = EXIT_FAILED;
    ta_world_destroy(world);
    return status;
}
