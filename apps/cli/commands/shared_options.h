/* Groups of options that more than one command takes. */
#ifndef CLI_COMMANDS_SHARED_OPTIONS_H
#define CLI_COMMANDS_SHARED_OPTIONS_H

#include "cli/io/options.h"
#include "cli/io/table.h"
#include "cli/io/words.h"
#include "pool/pool.h"

/* Where results go. `format.choice` is an output_format. */
typedef struct output_options {
    option_spec format, plot;
} output_options;
#define OUTPUT_OPTIONS(group) &(group).format, &(group).plot

output_options output_defaults(void);

/* The flight model and its weather. */
typedef struct model_options {
    option_spec model, gravity, tick_hz, wind, retention, drag, air_velocity;
} model_options;
#define MODEL_OPTIONS(group)                                                               \
    &(group).model, &(group).gravity, &(group).tick_hz, &(group).wind, &(group).retention, \
        &(group).drag, &(group).air_velocity

model_options model_defaults(void);
/* Complains on a fault, such as an option of the other model. */
exit_status create_model_world(const model_options *options, ta_world **world);
/* "Arcade model at 120 Hz: gravity 780, wind 0, retention 0.995" */
phrase describe_model(const model_options *options);

/* How the engine runs, which changes no result. */
typedef struct host_options {
    option_spec backend, threads;
    const char *backend_names[TA_BACKEND_COUNT + 1];
} host_options;
#define HOST_OPTIONS(group) &(group).backend, &(group).threads

void host_defaults(host_options *options);
/* Sets the back end and task hooks, or complains. The caller destroys `*pool`, which may be null.
 */
bool prepare_host(const host_options *options, ta_world_def *def, thread_pool **pool);

option_spec speed_option(const char *help);
option_spec angle_option(const char *help);
option_spec seconds_option(const char *help, double seconds);
/* The ticks in a `seconds` option. Complains and returns false if they are past the limit. */
bool ticks_within_limit(const option_spec *seconds, double tick_hz, int limit, int *ticks);

#endif
