#include "cli/commands/shared_options.h"

#include "cli/job_limits.h"
#include "cli/models.h"
#include "cli/plot/plot_file.h"

#include <math.h>
#include <stdio.h>

static const char *check_plot_name(const char *path) {
    return has_plot_ending(path) ? NULL : "the name must end in .png, .svg or .pdf";
}

output_options output_defaults(void) {
    static const char *const FORMATS[] = {"table", "csv", "json", NULL};
    return (output_options){
        .format = {"format", "F", "How to print the result; default table", OPTION_CHOICE,
                   .choices = FORMATS},
        .plot = {"plot", "FILE", "Also draw a picture: FILE.png, .svg or .pdf", OPTION_TEXT,
                 .check = check_plot_name},
    };
}

model_options model_defaults(void) {
    const double most = TA_MAX_ACCELERATION;
    ta_world_def def = ta_world_defaults();
    return (model_options){
        .model = {"model", "M", "The flight model; default arcade", OPTION_CHOICE,
                  .choices = model_names()},
        .gravity = {"gravity", "G", "Downward, px/s^2; default 780, or 200 if ballistic",
                    OPTION_NUMBER, .min = -most, .max = most},
        .tick_hz = {"tick-hz", "N", "Ticks per second; default 120", OPTION_NUMBER, 1, MAX_TICK_HZ,
                    .number = def.tick_hz},
        .wind = {"wind", "W", "Arcade: acceleration along +x, px/s^2; default 0", OPTION_NUMBER,
                 .min = -most, .max = most},
        .retention = {"retention", "R", "Arcade: speed left after a second; default 0.995",
                      OPTION_NUMBER, 0, 1, .above_min = true, .number = def.kind.retention},
        .drag = {"drag", "C", "Ballistic: quadratic drag, per px; default 0", OPTION_NUMBER,
                 .max = TA_MAX_DRAG},
        .air_velocity = {"air-velocity", "U", "Ballistic: the air's, along +x, px/s; default 0",
                         OPTION_NUMBER, .min = -most, .max = most},
    };
}

static float gravity_of(const model_options *options) {
    return options->gravity.given ? (float)options->gravity.number
                                  : default_gravity((ta_model)options->model.choice);
}

static bool belongs(const option_spec *option, ta_model its_model, ta_model chosen) {
    return !option->given || its_model == chosen ||
           FAIL("--%s is an option of --model %s, and the model is %s", option->name,
                model_names()[its_model], model_names()[chosen]);
}

exit_status create_model_world(const model_options *options, ta_world **world) {
    ta_model model = (ta_model)options->model.choice;
    if (!belongs(&options->wind, TA_ARCADE, model) ||
        !belongs(&options->retention, TA_ARCADE, model) ||
        !belongs(&options->drag, TA_BALLISTIC, model) ||
        !belongs(&options->air_velocity, TA_BALLISTIC, model))
        return EXIT_USAGE;
    ta_world_def def = ta_world_defaults();
    def.tick_hz = (float)options->tick_hz.number;
    def.weather.gravity.y = -gravity_of(options);
    def.weather.wind.x = (float)options->wind.number;
    def.weather.air_velocity.x = (float)options->air_velocity.number;
    def.kind.model = model;
    def.kind.retention = (float)options->retention.number;
    def.kind.drag = (float)options->drag.number;
    return succeeded(ta_world_create(&def, world), "create the world") ? EXIT_DONE : EXIT_FAILED;
}

phrase describe_model(const model_options *options) {
    bool arcade = options->model.choice == TA_ARCADE;
    phrase words;
    snprintf(words.text, sizeof words.text,
             arcade ? "Arcade model at %g Hz: gravity %g%s, wind %g, retention %g"
                    : "Ballistic model at %g Hz: gravity %g%s, drag %g, air velocity %g",
             options->tick_hz.number, gravity_of(options),
             gravity_of(options) < 0 ? " (it pulls up)" : "",
             arcade ? options->wind.number : options->drag.number,
             arcade ? options->retention.number : options->air_velocity.number);
    return words;
}

void host_defaults(host_options *options) {
    *options = (host_options){
        .backend = {"backend", "B", "The instructions that fly shots; default auto", OPTION_CHOICE,
                    .choices = options->backend_names},
        .threads = {"threads", "N", "Threads to fly shots on; default 1", OPTION_INTEGER, 1,
                    POOL_MAX_THREADS, .number = 1},
    };
    for (int i = 0; i < TA_BACKEND_COUNT; i++)
        options->backend_names[i] = ta_backend_name((ta_backend)i);
}

static phrase available_backends(void) {
    const char *names[TA_BACKEND_COUNT + 1] = {0};
    for (int i = 0, count = 0; i < TA_BACKEND_COUNT; i++)
        if (ta_backend_available((ta_backend)i)) names[count++] = ta_backend_name((ta_backend)i);
    return list_words(names);
}

bool prepare_host(const host_options *options, ta_world_def *def, thread_pool **pool) {
    *pool = NULL;
    def->backend = (ta_backend)options->backend.choice;
    if (!ta_backend_available(def->backend))
        return FAIL("--backend \"%s\": not available on this processor; choose %s",
                    options->backend.text, available_backends().text);
    int threads = (int)options->threads.number;
    if (threads == 1) return true;
    *pool = thread_pool_create(threads);
    if (!*pool) return FAIL("--threads: the system would not start %d threads", threads);
    def->tasks = thread_pool_tasks(*pool);
    return true;
}

option_spec speed_option(const char *help) {
    return (option_spec){"speed", "S", help, OPTION_NUMBER, .max = TA_MAX_SPEED};
}

option_spec angle_option(const char *help) {
    return (option_spec){"angle", "A", help, OPTION_NUMBER, .min = -1e6, .max = 1e6};
}

option_spec seconds_option(const char *help, double seconds) {
    return (option_spec){"seconds",        "T", help, OPTION_NUMBER, .max = MAX_SECONDS,
                         .number = seconds};
}

bool ticks_within_limit(const option_spec *seconds, double tick_hz, int limit, int *ticks) {
    double count = round(seconds->number * tick_hz);
    if (count > limit)
        return FAIL("--seconds: %g s at %g Hz is %.0f ticks, past the limit of %d", seconds->number,
                    tick_hz, count, limit);
    *ticks = (int)count;
    return true;
}
