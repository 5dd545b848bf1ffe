/* A canvas that remembers its texts and lines, and fails the test on a number that is not finite.
 */
#ifndef TESTS_LAB_RECORDER_H
#define TESTS_LAB_RECORDER_H

#include "draw/geometry.h"
#include "draw/label.h"

#include "draw/canvas.h"

enum { RECORDED_TEXTS = 256 };

typedef struct recorder {
    canvas surface;
    int strokes, stroked_points, text_count;
    rect stroked; /* holds every stroked point, and the origin */
    label texts[RECORDED_TEXTS];
    ta_vec2 text_places[RECORDED_TEXTS];
    font text_faces[RECORDED_TEXTS];
} recorder;

/* Empties the one recorder, and returns it. */
recorder *start_recording(float width, float height);

/* Where a text was first drawn, or null. */
const ta_vec2 *find_text(const recorder *seen, const char *text);

#endif
