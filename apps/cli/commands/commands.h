/* The commands. Each takes the arguments from its own name on. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/io/complain.h"

exit_status shot_command(int argc, char **argv);
exit_status lab_command(int argc, char **argv);
exit_status aim_command(int argc, char **argv);
exit_status run_command(int argc, char **argv);
exit_status volley_command(int argc, char **argv);

#endif
