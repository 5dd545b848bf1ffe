/* truearc aim: the launches that hit a target, or the one that flies farthest. */
#include "cli/commands/commands.h"
#include "cli/commands/shared_options.h"
#include "cli/job_limits.h"
#include "cli/plot/chart.h"
#include "cli/plot/plot_file.h"
#include "cli/plot/track.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char HELP[] =
    "Usage: truearc aim --target X,Y (--speed S | --angle A | --least-speed) [OPTIONS]\n"
    "       truearc aim --farthest --speed S [OPTIONS]\n\n"
    "Finds every launch from (0, H) that hits a target, earliest first. There is no floor.\n"
    "Speed and angle are relative to the shooter. If there is none, the exit status is 1.\n\n"
    "Example: truearc aim --target 500,0 --speed 800 --wind -200\n";

typedef struct aim_options {
    option_spec target, speed, angle, least_speed, farthest, height, target_velocity,
        shooter_velocity, seconds;
    model_options model;
    output_options output;
} aim_options;

typedef struct aim_job {
    const aim_options *options;
    ta_aim_def def;
    ta_aim_result result;
    /* The solutions or, with none, the launch that comes closest. */
    const ta_aim_solution *launches;
    int launch_count;
    shot_track *tracks; /* with --plot, one for each launch */
} aim_job;

static bool apart(const option_spec *first, const option_spec *second) {
    return !first->given || !second->given ||
           FAIL("--%s and --%s cannot go together; see truearc aim --help", first->name,
                second->name);
}

static bool asks_one_question(const aim_options *options) {
    if (!apart(&options->speed, &options->angle) ||
        !apart(&options->speed, &options->least_speed) ||
        !apart(&options->angle, &options->least_speed) ||
        !apart(&options->farthest, &options->target) ||
        !apart(&options->farthest, &options->target_velocity))
        return false;
    if (options->farthest.given) return options->speed.given || FAIL("--farthest needs --speed");
    if (!options->target.given) return FAIL("aim needs --target X,Y or --farthest");
    return options->speed.given || options->angle.given || options->least_speed.given ||
           FAIL("--target needs --speed, --angle or --least-speed");
}

static ta_status solve(aim_job *aiming, const ta_world *world) {
    const aim_options *options = aiming->options;
    ta_aim_def *def = &aiming->def;
    *def = ta_aim_defaults();
    def->shot.position = vec(0, (float)options->height.number);
    def->shot.velocity = options->shooter_velocity.vector;
    def->target.position = options->target.vector;
    def->target.velocity = options->target_velocity.vector;
    def->max_seconds = (float)options->seconds.number;
    float speed = (float)options->speed.number, angle = (float)options->angle.number;
    if (options->farthest.given) return ta_aim_farthest(world, def, speed, &aiming->result);
    if (options->speed.given) return ta_aim_angles(world, def, speed, &aiming->result);
    if (options->angle.given) return ta_aim_speeds(world, def, angle, &aiming->result);
    return ta_aim_least_speed(world, def, &aiming->result);
}

static bool reaches(const aim_job *aiming) { return aiming->result.count > 0; }

static phrase describe_question(const aim_options *options) {
    phrase words;
    ta_vec2 target = options->target.vector;
    if (options->farthest.given)
        snprintf(words.text, sizeof words.text, "The farthest shot at %g px/s from (0, %g)",
                 options->speed.number, options->height.number);
    else
        snprintf(words.text, sizeof words.text, "Aiming from (0, %g) at a %starget at (%g, %g)",
                 options->height.number, options->target_velocity.given ? "moving " : "", target.x,
                 target.y);
    return words;
}

static ta_vec2 target_at(const aim_job *aiming, float seconds) {
    const ta_target *target = &aiming->def.target;
    if (aiming->options->farthest.given) return vec(aiming->result.range, 0);
    return vec_add(target->position, vec_scale(target->velocity, seconds));
}

static pen launch_pen(const aim_job *aiming, int index) {
    return (pen){theme_distinct(&light_theme, index), 2.5F, reaches(aiming) ? 0 : 6};
}

static void explain(chart *page, const aim_job *aiming) {
    for (int i = 0; i < aiming->launch_count; i++) {
        const ta_aim_solution *launch = &aiming->launches[i];
        char name[128];
        snprintf(name, sizeof name, "%s%.2f° at %.1f px/s, %.3f s",
                 reaches(aiming) ? "" : "Unreachable; closest: ", launch->angle, launch->speed,
                 launch->seconds);
        chart_explain(page, name, launch_pen(aiming, i));
        chart_include(page, aiming->tracks[i].points, aiming->tracks[i].point_count);
        chart_include(page, (ta_vec2[]){target_at(aiming, 0), target_at(aiming, launch->seconds)},
                      2);
    }
    chart_explain(page, "Launch", solid_pen(light_theme.launch, 0));
    chart_explain(page, aiming->options->farthest.given ? "Landing" : "Target",
                  solid_pen(light_theme.ink, 0));
}

static void draw_aiming(canvas *surface, const void *subject) {
    const aim_job *aiming = subject;
    phrase title = describe_question(aiming->options);
    phrase model = describe_model(&aiming->options->model);
    ta_vec2 start = aiming->def.shot.position;
    chart page = {.title = title.text, .caption = model.text, .world = {start, start}};
    explain(&page, aiming);
    pen course = {light_theme.axis, 1.5F, 4};
    bool moving = aiming->options->target_velocity.given;
    if (moving) chart_explain(&page, "The target's course", course);

    camera view = draw_chart(surface, &page);
    if (moving && aiming->launch_count > 0) {
        float last = aiming->launches[aiming->launch_count - 1].seconds;
        draw_path(surface, &view, (ta_vec2[]){target_at(aiming, 0), target_at(aiming, last)}, 2,
                  course);
        draw_place(surface, &view, target_at(aiming, 0), course.ink, "at launch");
    }
    for (int i = 0; i < aiming->launch_count; i++)
        draw_path(surface, &view, aiming->tracks[i].points, aiming->tracks[i].point_count,
                  launch_pen(aiming, i));
    for (int i = 0; i < aiming->launch_count; i++)
        draw_place(surface, &view, target_at(aiming, aiming->launches[i].seconds), light_theme.ink,
                   NULL);
    if (aiming->options->farthest.given && reaches(aiming))
        draw_note(surface, &view,
                  vec_add(camera_to_screen(&view, target_at(aiming, 0)), vec(0, 18)),
                  label_of(aiming->result.range, 1, " px").text);
    draw_place(surface, &view, start, light_theme.launch, NULL);
}

static bool plot_aiming(aim_job *aiming, const ta_world *world, const char *path) {
    aiming->tracks = calloc(TA_MAX_AIM_SOLUTIONS, sizeof(shot_track));
    if (!aiming->tracks) return succeeded(TA_ERROR_NO_MEMORY, "draw the plot");
    for (int i = 0; i < aiming->launch_count; i++) {
        const ta_aim_solution *launch = &aiming->launches[i];
        shot_track *track = &aiming->tracks[i];
        ta_shot_def shot = aiming->def.shot;
        shot.velocity = launch->velocity;
        if (!trace_track(track, world, &shot, (int)ceilf(launch->seconds * ta_tick_hz(world))))
            return false;
        /* The last tick runs on past the target. */
        if (reaches(aiming))
            track->points[track->point_count - 1] = target_at(aiming, launch->seconds);
    }
    return save_plot(path, draw_aiming, aiming);
}

enum { STATUS, ANGLE, SPEED, TIME, VELOCITY, DISTANCE, COLUMN_COUNT };

static const char *status_of(const aim_job *aiming) {
    return reaches(aiming) ? "ok" : "unreachable";
}

static void read_launch(const void *source, int row, table_cell *cells) {
    const aim_job *aiming = source;
    const ta_aim_solution *launch = &aiming->launches[row];
    cells[ANGLE] = cell_number(launch->angle);
    cells[SPEED] = cell_number(launch->speed);
    cells[TIME] = cell_number(launch->seconds);
    cells[VELOCITY] = cell_vector(launch->velocity);
    if (!reaches(aiming))
        cells[DISTANCE] = cell_number(aiming->result.closest_distance);
    else if (aiming->options->farthest.given)
        cells[DISTANCE] = cell_number(aiming->result.range);
}

/* With no solution, CSV has a row with the status alone. */
static void read_csv_row(const void *source, int row, table_cell *cells) {
    cells[STATUS] = cell_text(status_of(source));
    if (reaches(source)) read_launch(source, row, cells);
}

static bool print_aiming(const aim_job *aiming) {
    const aim_options *options = aiming->options;
    table_column columns[COLUMN_COUNT] = {
        [STATUS] = {"status", NULL, COLUMN_TEXT, .optional = true},
        [ANGLE] = {"angle", "Angle (°)", COLUMN_FLOAT, .places = 3},
        [SPEED] = {"speed", "Speed (px/s)", COLUMN_FLOAT, .places = 2},
        [TIME] = {"time", "Time (s)", COLUMN_FLOAT, .places = 4},
        [VELOCITY] = {"velocity", "Launch v", COLUMN_VECTOR, .places = 2},
        [DISTANCE] = {"range", "Range (px)", COLUMN_FLOAT, .places = 2, .optional = true},
    };
    result_table solutions = {columns, COLUMN_COUNT, aiming->result.count, read_launch, aiming};
    result_table launches = {columns, COLUMN_COUNT, aiming->launch_count, read_launch, aiming};
    if (options->output.format.choice == FORMAT_CSV) {
        print_csv(&(result_table){columns, options->farthest.given ? COLUMN_COUNT : DISTANCE,
                                  reaches(aiming) ? solutions.row_count : 1, read_csv_row, aiming});
        return finish_output();
    }
    if (!reaches(aiming))
        columns[DISTANCE] = (table_column){"distance", "Misses by (px)", COLUMN_FLOAT, .places = 2};
    if (options->output.format.choice == FORMAT_JSON) {
        json_open();
        print_json_text("status", status_of(aiming));
        print_json_rows(&solutions, "solutions");
        if (!reaches(aiming) && launches.row_count > 0) print_json_object(&launches, "closest");
        if (reaches(aiming) && options->farthest.given)
            print_json_float("range", aiming->result.range);
        json_close();
    } else {
        printf("%s\n%s\n\n", describe_question(options).text, describe_model(&options->model).text);
        if (!reaches(aiming))
            printf("Status: unreachable%s\n",
                   launches.row_count > 0 ? ". This comes closest:" : "");
        if (launches.row_count > 0) print_aligned(&launches);
    }
    return finish_output();
}

static bool aim(const aim_options *options, const ta_world *world) {
    aim_job aiming = {.options = options};
    int ticks = 0;
    if (!ticks_within_limit(&options->seconds, ta_tick_hz(world), MAX_AIM_TICKS, &ticks) ||
        !succeeded(solve(&aiming, world), "aim"))
        return false;
    aiming.launches = reaches(&aiming) ? aiming.result.solutions : &aiming.result.closest;
    aiming.launch_count = reaches(&aiming) ? aiming.result.count : !options->farthest.given;
    const char *plot = options->output.plot.text;
    bool printed = (!plot || plot_aiming(&aiming, world, plot)) && print_aiming(&aiming);
    free(aiming.tracks);
    if (!printed || reaches(&aiming)) return printed;
    return FAIL("unreachable: no such launch %s within %g s",
                options->farthest.given ? "comes down to y = 0" : "meets the --target",
                options->seconds.number);
}

static option_spec vector_option(const char *name, const char *help) {
    return (option_spec){
        name, "X,Y", help, OPTION_VECTOR, .min = -TA_MAX_COORDINATE, .max = TA_MAX_COORDINATE};
}

exit_status aim_command(int argc, char **argv) {
    aim_options options = {
        .target = vector_option("target", "Where the target is at the launch, px"),
        .speed = speed_option("Find the angles for this speed, px/s"),
        .angle = angle_option("Find the speeds for this angle, degrees"),
        .least_speed = {"least-speed", .help = "Find the slowest launch that reaches"},
        .farthest = {"farthest", .help = "Find the angle of greatest range at y = 0"},
        .height = {"height", "H", "Launch height, px; default 0", OPTION_NUMBER,
                   .min = -TA_MAX_COORDINATE, .max = TA_MAX_COORDINATE},
        .target_velocity = vector_option("target-velocity", "Steady, px/s; default 0,0"),
        .shooter_velocity = vector_option("shooter-velocity", "Added to the shot's; default 0,0"),
        .seconds = seconds_option("The longest flight; default 30", 30),
        .model = model_defaults(),
        .output = output_defaults(),
    };
    options.speed.above_min = options.seconds.above_min = true;
    option_spec *const all[] = {&options.target,
                                &options.speed,
                                &options.angle,
                                &options.least_speed,
                                &options.farthest,
                                &options.height,
                                &options.target_velocity,
                                &options.shooter_velocity,
                                &options.seconds,
                                MODEL_OPTIONS(options.model),
                                OUTPUT_OPTIONS(options.output),
                                NULL};
    exit_status status = EXIT_DONE;
    if (!parse_options(&(command_line){"aim", HELP, all, NULL}, argc, argv, &status)) return status;
    if (!asks_one_question(&options)) return EXIT_USAGE;
    ta_world *world = NULL;
    status = create_model_world(&options.model, &world);
    if (status == EXIT_DONE && !aim(&options, world)) status = EXIT_FAILED;
    ta_world_destroy(world);
    return status;
}
