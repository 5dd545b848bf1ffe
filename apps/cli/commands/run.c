/* truearc run: flies a scene file and reports its events. */
#include "cli/commands/commands.h"
#include "cli/commands/shared_options.h"
#include "cli/plot/scene_plot.h"
#include "cli/scene/outcome.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char HELP[] =
    "Usage: truearc run SCENE [OPTIONS]\n\n"
    "Flies the shots in a JSON scene file (- for stdin), and lists every event in time\n"
    "order and each shot's final state. docs/scenes.md has the format. A small scene:\n\n"
    "  {\"seconds\": 2,\n"
    "   \"colliders\": [{\"name\": \"apple\", \"type\": \"circle\", \"center\": [500, 40], "
    "\"radius\": 8}],\n"
    "   \"shots\": [{\"name\": \"a\", \"position\": [0, 0], \"velocity\": [700, 335]}]}\n\n"
    "--frame-hz, --preview, --backend and --threads change no result.\n";

enum { LIST_EVENTS, LIST_SHOTS, LIST_NONE };
static const char *const LISTS[] = {"events", "shots", "none", NULL};

typedef struct run_options {
    option_spec scene, frame_hz, preview, list;
    host_options host;
    output_options output;
} run_options;

typedef struct run_report {
    const loaded_scene *scene;
    const run_outcome *outcome;
    made_name *shot_room, *collider_room;
} run_report;

static const table_column EVENT_COLUMNS[] = {
    {"time", "Time (s)", COLUMN_SECONDS, .places = 5},
    {"type", "Event", .type = COLUMN_TEXT},
    {"shot", "Shot", .type = COLUMN_TEXT},
    {"collider", "Collider", .type = COLUMN_TEXT},
    {"position", "", COLUMN_VECTOR, .places = 2},
    {"normal", "Normal ", COLUMN_VECTOR, .places = 3},
    {"velocity", "v", COLUMN_VECTOR, .places = 2},
    {"point", .type = COLUMN_VECTOR},
    {"tick", .type = COLUMN_INTEGER},
    {"fraction", .type = COLUMN_FLOAT},
    {"tile", "Tile ", COLUMN_VECTOR, .optional = true},
    {"inside", "Inside", COLUMN_FLAG, .optional = true},
};

static void read_event(const void *source, int row, table_cell *cells) {
    const run_report *report = source;
    const loaded_scene *scene = report->scene;
    const logged_event *event = &report->outcome->events[row];
    cells[0] = cell_number((event->tick + (double)event->fraction) / ta_tick_hz(scene->world));
    cells[1] = cell_text(ta_event_name((ta_event_type)event->type));
    cells[2] = cell_text(shot_name(scene, event->shot, report->shot_room));
    if (event->collider >= 0)
        cells[3] = cell_text(collider_name(scene, event->collider, report->collider_room));
    cells[4] = cell_vector(event->position);
    cells[5] = cell_vector(event->normal);
    cells[6] = cell_vector(event->velocity);
    cells[7] = cell_vector(event->point);
    cells[8] = cell_number(event->tick);
    cells[9] = cell_number(event->fraction);
    if (event->tile.column >= 0)
        cells[10] = cell_vector((ta_vec2){(float)event->tile.column, (float)event->tile.row});
    cells[11] = cell_flag(event->inside);
}

static const table_column SHOT_COLUMNS[] = {
    {"name", "Shot", .type = COLUMN_TEXT},
    {"state", "State", .type = COLUMN_TEXT},
    {"position", "", COLUMN_VECTOR, .places = 2},
    {"velocity", "v", COLUMN_VECTOR, .places = 2},
};

static void read_shot(const void *source, int row, table_cell *cells) {
    static const char *const STATES[] = {[TA_FLYING] = "flying",
                                         [TA_RESTING] = "resting",
                                         [TA_STUCK] = "stuck",
                                         [TA_ENDED] = "ended"};
    const run_report *report = source;
    const final_shot *shot = &report->outcome->shots[row];
    cells[0] = cell_text(shot_name(report->scene, row, report->shot_room));
    cells[1] = cell_text(STATES[shot->state]);
    cells[2] = cell_vector(shot->position);
    cells[3] = cell_vector(shot->velocity);
}

static bool is_listed(const run_options *options, int list) {
    return !options->list.given || options->list.choice == list;
}

static void print_section(const result_table *rows) {
    if (rows->row_count == 0) return;
    print_aligned(rows);
    putchar('\n');
}

static const char *plural(int count) { return count == 1 ? "" : "s"; }

static bool print_report(const run_options *options, const loaded_scene *scene,
                         const run_outcome *outcome) {
    run_report report = {scene, outcome, &(made_name){""}, &(made_name){""}};
    result_table events = {EVENT_COLUMNS, COUNT_OF(EVENT_COLUMNS), outcome->event_count, read_event,
                           &report};
    result_table shots = {SHOT_COLUMNS, COUNT_OF(SHOT_COLUMNS), scene->shot_count, read_shot,
                          &report};
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, outcome->hash);
    switch ((output_format)options->output.format.choice) {
    case FORMAT_TABLE:
        if (is_listed(options, LIST_EVENTS)) print_section(&events);
        if (is_listed(options, LIST_SHOTS)) print_section(&shots);
        printf("%d event%s and %d shot%s after %g s (%d tick%s); hash %s\n", events.row_count,
               plural(events.row_count), shots.row_count, plural(shots.row_count),
               scene->ticks / (double)ta_tick_hz(scene->world), scene->ticks, plural(scene->ticks),
               hash);
        break;
    case FORMAT_CSV:
        if (options->list.choice != LIST_NONE)
            print_csv(options->list.choice == LIST_SHOTS ? &shots : &events);
        break;
    case FORMAT_JSON:
        json_open();
        if (is_listed(options, LIST_EVENTS)) print_json_rows(&events, "events");
        if (is_listed(options, LIST_SHOTS)) print_json_rows(&shots, "shots");
        print_json_text("hash", hash);
        json_close();
    }
    return finish_output();
}

static const char *title_of(const char *path) {
    const char *slash = strrchr(path, '/');
    if (slash) return slash + 1;
    return strcmp(path, "-") == 0 ? "Scene" : path;
}

static bool run_scene(const run_options *options) {
    ta_world_def host = ta_world_defaults();
    thread_pool *pool = NULL;
    loaded_scene scene = {0};
    run_outcome outcome = {0};
    const char *path = options->scene.text, *plot = options->output.plot.text;
    bool done = prepare_host(&options->host, &host, &pool) && scene_load(&scene, path, &host) &&
                (!plot || save_scene_plot(plot, &scene, title_of(path))) &&
                (options->preview.given ? preview_scene(&outcome, &scene)
                                        : fly_scene(&outcome, &scene, options->frame_hz.number)) &&
                print_report(options, &scene, &outcome);
    outcome_free(&outcome);
    scene_free(&scene);
    thread_pool_destroy(pool);
    return done;
}

exit_status run_command(int argc, char **argv) {
    run_options options = {
        .scene = {"a scene file, or - for stdin", .type = OPTION_TEXT},
        .frame_hz = {"frame-hz", "N", "Run the ticks through a frame clock at this rate",
                     OPTION_NUMBER, .min = 0.01, .max = 10000},
        .preview = {"preview", .help = "Report what each shot's preview predicts; fly nothing"},
        .list = {"list", "L", "List only these; default both, and in CSV the events", OPTION_CHOICE,
                 .choices = LISTS},
        .output = output_defaults(),
    };
    host_defaults(&options.host);
    option_spec *const all[] = {&options.list,
                                &options.frame_hz,
                                &options.preview,
                                HOST_OPTIONS(options.host),
                                OUTPUT_OPTIONS(options.output),
                                NULL};
    exit_status status = EXIT_DONE;
    if (!parse_options(&(command_line){"run", HELP, all, &options.scene}, argc, argv, &status))
        return status;
    return run_scene(&options) ? EXIT_DONE : EXIT_FAILED;
}
