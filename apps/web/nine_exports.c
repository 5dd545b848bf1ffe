/* The nine-ball experiment, as web/site/lab/nine.ts calls it. A page has one of them. */
#include "lab/nine_draw.h"
#include "web/export.h"
#include "web/html_canvas.h"

static nine_lab *lab;
static ta_clock frame_clock;
static float alpha;

/* Null past the last. */
WEB_EXPORT(const parameter *, nine_parameter)(int index) {
    return index < NINE_PARAMETERS ? &nine_parameters[index] : NULL;
}

/* Its four settings, as floats. */
WEB_EXPORT(const nine_settings *, nine_preset)(int index) { return &nine_presets[index].settings; }

WEB_EXPORT(ta_status, nine_start)(float gravity, float speed, float drag, float bounciness) {
    nine_lab *started;
    ta_status status = nine_create(&(nine_settings){gravity, speed, drag, bounciness}, &started);
    if (status != TA_OK) return status;
    nine_destroy(lab);
    lab = started;
    frame_clock = ta_clock_start(NINE_TICK_HZ);
    alpha = 1;
    return TA_OK;
}

/* Spends a frame's time. A `rate` below 1 is slow motion. */
WEB_EXPORT(ta_status, nine_advance)(double seconds, double rate) {
    frame_clock.tick_hz = NINE_TICK_HZ * rate;
    ta_status status = TA_OK;
    for (int due = ta_clock_advance(&frame_clock, seconds); due > 0 && status == TA_OK; due--) {
        status = nine_step(lab);
    }
    alpha = ta_clock_alpha(&frame_clock);
    return status;
}

WEB_EXPORT(ta_status, nine_step)(void) {
    alpha = 1;
    return nine_step(lab);
}

WEB_EXPORT(double, nine_steps)(void) { return (double)lab->steps; }
WEB_EXPORT(double, nine_seconds)(void) { return (double)lab->steps / NINE_TICK_HZ; }
WEB_EXPORT(int, nine_farthest)(void) { return lab->farthest; }
WEB_EXPORT(float, nine_best_angle)(void) { return lab->curve.best.x; }
WEB_EXPORT(float, nine_best_range)(void) { return lab->curve.best.y; }
/* It opens with five floats. */
WEB_EXPORT(const nine_flight *, nine_flight)(int ball) { return &lab->balls[ball].flight; }
WEB_EXPORT(bool, nine_wall_first)(int ball) { return lab->balls[ball].flight.wall_first; }
WEB_EXPORT(int, nine_bounces)(int ball) { return lab->balls[ball].bounces; }

WEB_EXPORT(void, nine_draw_scene)(bool labels, bool whole_paths) {
    canvas surface = html_canvas();
    nine_draw_scene(&surface, html_theme(), canvas_area(&surface), lab,
                    &(nine_look){.labels = labels, .whole_paths = whole_paths, .alpha = alpha});
}

WEB_EXPORT(void, nine_draw_curve)(void) {
    canvas surface = html_canvas();
    nine_draw_curve(&surface, html_theme(), canvas_area(&surface), lab);
}
