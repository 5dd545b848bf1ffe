#include "cli/io/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24 };
static const double QUIET_SECONDS = 0.4, REDRAW_SECONDS = 0.1;

/* There is one stderr, and so one line. */
static struct {
    const char *activity;
    bool on_terminal;
    double started, next_draw;
    int drawn_width;
} line;

double monotonic_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

void progress_start(const char *activity) {
    line.activity = activity;
    line.on_terminal = isatty(STDERR_FILENO);
    line.started = monotonic_seconds();
    line.next_draw = line.started + QUIET_SECONDS;
}

void progress_update(double share) {
    if (!line.on_terminal || share <= 0) return;
    double now = monotonic_seconds();
    if (now < line.next_draw) return;
    line.next_draw = now + REDRAW_SECONDS;

    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) bar[i] = i < (int)(share * BAR_WIDTH) ? '#' : '.';
    double left = (now - line.started) * (1 - share) / share;
    line.drawn_width =
        fprintf(stderr, "\r%s [%s] %3.0f%% %6.0f s left", line.activity, bar, 100 * share, left);
    fflush(stderr);
}

void progress_erase(void) {
    if (line.drawn_width <= 0) return;
    fprintf(stderr, "\r%*s\r", line.drawn_width, "");
    fflush(stderr);
    line.drawn_width = 0;
}
