/* A shot's path for drawing, taken from its preview: a bounded number of points, which include
 * the place of each event so that a bounce keeps its corner. */
#ifndef CLI_PLOT_TRACK_H
#define CLI_PLOT_TRACK_H

#include <truearc/truearc.h>

enum { TRACK_STEPS = 2000, TRACK_EVENTS = 200 };

typedef struct shot_track {
    int point_count, hit_count;
    ta_vec2 points[TRACK_STEPS + TRACK_EVENTS + 2];
    ta_vec2 hits[TRACK_EVENTS];
    ta_vec2 end; /* after the last tick; a stuck shot may have been carried there */
    bool cut;    /* the points stop at the last event that there was room for */
} shot_track;

/* Complains and returns false on a fault. */
bool trace_track(shot_track *track, const ta_world *world, const ta_shot_def *shot, int ticks);

#endif
