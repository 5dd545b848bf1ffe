/* truearc volley: keeps a field full of shots in flight for a few seconds, and gives the rate. */
#include "cli/commands/commands.h"
#include "cli/commands/shared_options.h"
#include "cli/io/progress.h"
#include "cli/job_limits.h"
#include "cli/plot/scene_plot.h"
#include "draw/geometry.h"

#include <stdio.h>
#include <stdlib.h>

static const char HELP[] =
    "Usage: truearc volley [OPTIONS]\n\n"
    "Flies a volley among circles in a 4096 px field, as fast as this machine can, and\n"
    "gives the rate. A shot that hits or leaves the field is replaced at once.\n\n"
    "Example: truearc volley --shots 1e6 --threads 2\n";

enum { FIELD = 4096, PLOTTED_TICKS = 60 };

typedef struct volley_options {
    option_spec shots, circles, seconds, seed;
    host_options host;
    output_options output;
} volley_options;

typedef struct volley_run {
    loaded_scene scene; /* its shots are launched first, and then again in turn as replacements */
    int threads;
    int64_t ticks, hits;
    double seconds;
} volley_run;

static float uniform(uint64_t *state, float low, float high) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return lerp(low, high, (float)(*state >> 40) / (1 << 24));
}

static ta_vec2 anywhere(uint64_t *state) {
    float x = uniform(state, 0, FIELD);
    return vec(x, uniform(state, 0, FIELD));
}

static ta_status fill_field(loaded_scene *scene, const volley_options *options, ta_world_def *def) {
    def->weather.wind.x = 120;
    def->bounds = (ta_box_shape){{0, 0}, {FIELD, FIELD}};
    int shots = (int)options->shots.number, circles = (int)options->circles.number;
    scene->colliders = calloc((size_t)circles + 1, sizeof *scene->colliders);
    scene->shots = calloc((size_t)shots, sizeof *scene->shots);
    scene->shot_names = calloc((size_t)shots, sizeof *scene->shot_names);
    if (!scene->colliders || !scene->shots || !scene->shot_names) return TA_ERROR_NO_MEMORY;
    scene->shot_count = shots;
    scene->collider_count = circles;
    scene->ticks = PLOTTED_TICKS;

    uint64_t state = (uint64_t)options->seed.number;
    ta_status status = ta_world_create(def, &scene->world);
    for (int i = 0; status == TA_OK && i < circles; i++) {
        ta_vec2 center = anywhere(&state);
        scene->colliders[i].shape = ta_circle(center, uniform(&state, 4, 20));
        ta_collider_def circle = ta_collider_defaults(scene->colliders[i].shape);
        status = ta_add_collider(scene->world, &circle, &scene->colliders[i].id);
    }
    for (int i = 0; i < shots; i++) {
        scene->shots[i].position = anywhere(&state);
        float speed = uniform(&state, 340, 1150);
        scene->shots[i].velocity = ta_polar(speed, uniform(&state, 0, 360));
    }
    return status;
}

static ta_status replace_shots(const loaded_scene *scene, int count, int *next) {
    if (*next + count > scene->shot_count) *next = 0;
    *next += count;
    return ta_launch_many(scene->world, scene->shots + *next - count, count, NULL);
}

static ta_status fly(volley_run *volley, double seconds) {
    const loaded_scene *scene = &volley->scene;
    int next = 0;
    ta_status status = replace_shots(scene, scene->shot_count, &next);
    progress_start("Flying");
    for (double start = monotonic_seconds(); status == TA_OK && volley->seconds < seconds;) {
        ta_events events = ta_tick(scene->world);
        for (int i = 0; i < events.count; i++) volley->hits += events.items[i].type == TA_EVENT_HIT;
        status = events.status == TA_OK ? replace_shots(scene, events.count, &next) : events.status;
        volley->ticks++;
        volley->seconds = monotonic_seconds() - start;
        progress_update(smaller((float)(volley->seconds / seconds), 1));
    }
    progress_erase();
    return status;
}

static const table_column COLUMNS[] = {
    {"shots", .type = COLUMN_INTEGER},   {"circles", .type = COLUMN_INTEGER},
    {"backend", .type = COLUMN_TEXT},    {"threads", .type = COLUMN_INTEGER},
    {"ticks", .type = COLUMN_INTEGER},   {"hits", .type = COLUMN_INTEGER},
    {"seconds", .type = COLUMN_SECONDS}, {"ns_per_shot_tick", .type = COLUMN_FLOAT},
};

static double nanoseconds_each(const volley_run *volley) {
    return 1e9 * volley->seconds / (double)volley->ticks / volley->scene.shot_count;
}

static const char *backend_of(const volley_run *volley) {
    return ta_backend_name(ta_world_backend(volley->scene.world));
}

static void read_result(const void *source, int row, table_cell *cells) {
    (void)row;
    const volley_run *volley = source;
    cells[0] = cell_number(volley->scene.shot_count);
    cells[1] = cell_number(volley->scene.collider_count);
    cells[2] = cell_text(backend_of(volley));
    cells[3] = cell_number(volley->threads);
    cells[4] = cell_number((double)volley->ticks);
    cells[5] = cell_number((double)volley->hits);
    cells[6] = cell_number(volley->seconds);
    cells[7] = cell_number(nanoseconds_each(volley));
}

static void print_for_people(const volley_run *volley) {
    double ticks = (double)volley->ticks, tick_hz = ta_tick_hz(volley->scene.world);
    printf("A volley of %d shots among %d circles, on %s with %d thread%s\n\n",
           volley->scene.shot_count, volley->scene.collider_count, backend_of(volley),
           volley->threads, volley->threads == 1 ? "" : "s");
    printf("Flown      %.0f ticks and %.0f hits in %.2f s\n", ticks, (double)volley->hits,
           volley->seconds);
    printf("Rate       %.0f million shot-ticks per second, or %.2f ns each\n",
           1e3 / nanoseconds_each(volley), nanoseconds_each(volley));
    printf("Each tick  %.3f ms, which is %.1f times as fast as real time at %g Hz\n",
           1e3 * volley->seconds / ticks, ticks / tick_hz / volley->seconds, tick_hz);
}

static bool print_volley(const volley_run *volley, output_format format) {
    result_table result = {COLUMNS, COUNT_OF(COLUMNS), 1, read_result, volley};
    switch (format) {
    case FORMAT_TABLE: print_for_people(volley); break;
    case FORMAT_CSV: print_csv(&result); break;
    case FORMAT_JSON:
        json_open();
        print_json_members(&result);
        json_close();
    }
    return finish_output();
}

static bool run_volley(const volley_options *options) {
    ta_world_def def = ta_world_defaults();
    thread_pool *pool = NULL;
    volley_run volley = {.threads = (int)options->host.threads.number};
    const char *plot = options->output.plot.text;
    bool done = prepare_host(&options->host, &def, &pool) &&
                succeeded(fill_field(&volley.scene, options, &def), "set up the volley") &&
                (!plot || save_scene_plot(plot, &volley.scene, "The start of a volley")) &&
                succeeded(fly(&volley, options->seconds.number), "fly the volley") &&
                print_volley(&volley, (output_format)options->output.format.choice);
    scene_free(&volley.scene);
    thread_pool_destroy(pool);
    return done;
}

exit_status volley_command(int argc, char **argv) {
    volley_options options = {
        .shots = {"shots", "N", "Shots in flight; default 100000", OPTION_INTEGER, 1, TA_MAX_SHOTS,
                  .number = 100000},
        .circles = {"circles", "N", "Circles to hit; default 1000", OPTION_INTEGER, 0,
                    MAX_LIST_ITEMS, .number = 1000},
        .seconds = seconds_option("How long to keep going, by the clock; default 3", 3),
        .seed = {"seed", "N", "Lays out the field; default 1", OPTION_INTEGER, 0, UINT32_MAX,
                 .number = 1},
        .output = output_defaults(),
    };
    options.seconds.above_min = true;
    host_defaults(&options.host);
    option_spec *const all[] = {&options.shots,
                                &options.circles,
                                &options.seconds,
                                &options.seed,
                                HOST_OPTIONS(options.host),
                                OUTPUT_OPTIONS(options.output),
                                NULL};
    exit_status status = EXIT_DONE;
    if (!parse_options(&(command_line){"volley", HELP, all, NULL}, argc, argv, &status))
        return status;
    return run_volley(&options) ? EXIT_DONE : EXIT_FAILED;
}
