/* A line of progress on stderr, shown only on a terminal and only once a job has proved slow. */
#ifndef CLI_IO_PROGRESS_H
#define CLI_IO_PROGRESS_H

#include <stdint.h>

/* Seconds on a clock that only goes forward. */
double monotonic_seconds(void);

/* `activity` is a word such as "Flying", and must outlive the job. */
void progress_start(const char *activity);
/* `share` is from 0 to 1. Cheap enough to call on every tick. */
void progress_update(double share);
void progress_erase(void);

#endif
