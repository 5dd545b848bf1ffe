/* The Experiment, as web/site/lab/experiment/model.ts calls it. A page has one of them. */
#include "draw/shapes.h"
#include "lab/experiment_draw.h"
#include "lab/readings.h"
#include "web/export.h"
#include "web/html_canvas.h"

#include <math.h>

enum { PLAYBACK_HZ = 10000 };

static experiment lab;
static experiment_setup draft;
static ta_clock frame_clock;
static camera view;

/* Object -1 is the throw in a vacuum. */
static const trajectory *flight_of(int object) {
    return object < 0 ? &lab.vacuum : &lab.flights[object];
}

/* The first three give null past the last. The other two point to floats. */
WEB_EXPORT(const parameter *, experiment_parameter)(int index) {
    return index < SETUP_VALUES ? &setup_parameters[index] : NULL;
}
WEB_EXPORT(const char *, experiment_object_name)(int index) { return everyday_objects[index].name; }
WEB_EXPORT(const char *, experiment_place_name)(int index) { return places[index].name; }
WEB_EXPORT(const float *, experiment_object)(int index) { return &everyday_objects[index].mass; }
WEB_EXPORT(const float *, experiment_place)(int index) { return &places[index].gravity; }

/* Resets the draft set-up, and returns its values for the page to read and then write. */
WEB_EXPORT(float *, experiment_draft)(void) {
    draft = setup_defaults();
    frame_clock = ta_clock_start(PLAYBACK_HZ);
    return draft.values;
}
WEB_EXPORT(const char *, experiment_problem)(void) { return setup_problem(&draft); }
WEB_EXPORT(ta_status, experiment_set)(void) { return experiment_set(&lab, &draft); }

WEB_EXPORT(int, experiment_launch)(void) {
    experiment_launch(&lab);
    return lab.runs;
}
WEB_EXPORT(void, experiment_forget_runs)(void) { experiment_forget_runs(&lab); }
WEB_EXPORT(bool, experiment_launched)(void) { return lab.launched; }

/* How much of a frame's time is to be played. */
WEB_EXPORT(double, experiment_spend)(double seconds) {
    return (double)ta_clock_advance(&frame_clock, seconds) / PLAYBACK_HZ;
}

WEB_EXPORT(float, experiment_seconds)(void) { return experiment_seconds(&lab); }
WEB_EXPORT(double, experiment_dot_seconds)(void) { return experiment_dot_seconds(&lab); }
WEB_EXPORT(int, experiment_end)(int object) { return flight_of(object)->end; }
WEB_EXPORT(float, experiment_apex_seconds)(int object) { return lab.flights[object].apex.seconds; }
WEB_EXPORT(float, experiment_slowest_tick)(int object) {
    return lab.flights[object].slowest_tick_hz;
}
WEB_EXPORT(float, experiment_fastest_tick)(int object) {
    return lab.flights[object].fastest_tick_hz;
}

WEB_EXPORT(float, experiment_reading)(int object, float seconds, quantity what) {
    instant when = trajectory_at(flight_of(object), seconds);
    return reading(flight_of(object), &when, what);
}

WEB_EXPORT(const char *, experiment_reading_text)(int object, float seconds, quantity what) {
    instant when = trajectory_at(flight_of(object), seconds);
    return web_reply(reading_label(flight_of(object), &when, what));
}

/* Null where there is none. */
WEB_EXPORT(const char *, experiment_terminal_text)(int object) {
    float speed = terminal_speed(&lab.flights[object].launch);
    return isinf(speed) ? NULL : web_reply(label_of(speed, decimals_for(speed, 4), ""));
}

/* Null for a hit. */
WEB_EXPORT(const char *, experiment_miss_text)(int object) {
    float miss = experiment_miss(&lab, object);
    return miss == 0 ? NULL : web_reply(experiment_miss_label(&lab, object));
}

WEB_EXPORT(void, experiment_draw)(unsigned shown, float seconds, bool keep_view) {
    canvas surface = html_canvas();
    experiment_look look = {shown, seconds};
    if (!keep_view) view = experiment_camera(&surface, canvas_area(&surface), &lab, &look);
    experiment_draw(&surface, html_theme(), &view, &lab, &look);
}

/* For paper and reports, so always light. */
WEB_EXPORT(void, experiment_draw_plot)(unsigned shown, float seconds) {
    canvas surface = html_canvas();
    experiment_draw_plot(&surface, &light_theme, &lab, &(experiment_look){shown, seconds});
}

/* Three floats: the place that a pixel of the last drawing shows, and the pixels to a metre. */
WEB_EXPORT(const float *, experiment_place_at)(float x, float y) {
    static float found[3];
    ta_vec2 point = camera_to_world(&view, vec(x, y));
    found[0] = point.x;
    found[1] = point.y;
    found[2] = camera_scale(&view).x;
    return found;
}

/* The angle from the launcher towards a place. */
WEB_EXPORT(float, experiment_angle_to)(float x, float y) {
    return ta_angle_of(vec(larger(x, 0), y - lab.setup.values[SETUP_HEIGHT]));
}

WEB_EXPORT(const char *, experiment_name)(int object) {
    return setup_object_name(&lab.setup, object);
}
