/* How much the command line takes on. docs/command-line.md states these to users. */
#ifndef CLI_JOB_LIMITS_H
#define CLI_JOB_LIMITS_H

#define MAX_SCENE_MIB 128
#define MAX_SCENE_DEPTH 16
#define MAX_SCENE_VALUES 12000000
#define MAX_LIST_ITEMS 1000000
#define MAX_NAME_BYTES 1000

#define MAX_SECONDS 100000
#define MAX_TICKS 10000000
#define MAX_AIM_TICKS 4000000
#define MAX_TICK_HZ 100000
/* Ticks times the shots and moving colliders. */
#define MAX_WORK 1e11
#define MAX_EVENTS 5000000

#endif
