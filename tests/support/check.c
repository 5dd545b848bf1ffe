#include "support/check.h"

#include <math.h>
#include <stdlib.h>

void check_failed(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    check_failed(file, line, "%s is %.9g, not %.9g within %g", text, actual, expected, tolerance);
}

void check_vec_near(ta_vec2 actual, double x, double y, double tolerance, const char *text,
                    const char *file, int line) {
    if (hypot(actual.x - x, actual.y - y) <= tolerance) return;
    check_failed(file, line, "%s is (%.9g, %.9g), not (%.9g, %.9g) within %g", text, actual.x,
                 actual.y, x, y, tolerance);
}

void check_status(ta_status actual, ta_status expected, const char *text, const char *file,
                  int line) {
    if (actual == expected) return;
    check_failed(file, line, "%s gave \"%s\", not \"%s\"", text, ta_status_message(actual),
                 ta_status_message(expected));
}

static uint32_t bits_of(float value) {
    union {
        float value;
        uint32_t bits;
    } both = {value};
    return both.bits;
}

bool same_float(float a, float b) { return bits_of(a) == bits_of(b); }

bool same_vec(ta_vec2 a, ta_vec2 b) { return same_float(a.x, b.x) && same_float(a.y, b.y); }

bool same_shot(ta_shot_id a, ta_shot_id b) { return a.slot == b.slot && a.serial == b.serial; }

bool same_collider(ta_collider_id a, ta_collider_id b) {
    return a.slot == b.slot && a.serial == b.serial;
}

bool same_event(const ta_event *a, const ta_event *b) {
    return a->type == b->type && a->state == b->state && a->tick == b->tick &&
           same_float(a->fraction, b->fraction) && a->inside == b->inside && a->host == b->host &&
           same_shot(a->shot, b->shot) && same_collider(a->collider, b->collider) &&
           a->shot_user == b->shot_user && a->collider_user == b->collider_user &&
           same_vec(a->position, b->position) && same_vec(a->point, b->point) &&
           same_vec(a->normal, b->normal) && same_vec(a->velocity, b->velocity) &&
           a->tile.column == b->tile.column && a->tile.row == b->tile.row && a->kind == b->kind &&
           a->layers == b->layers;
}

bool same_shot_info(const ta_shot_info *a, const ta_shot_info *b) {
    return same_vec(a->position, b->position) && same_vec(a->velocity, b->velocity) &&
           same_float(a->radius, b->radius) && a->kind == b->kind && a->state == b->state &&
           a->user == b->user;
}

void print_event(const char *label, const ta_event *event) {
    print_error("%s: %s%s, shot %u, collider %u, tick %lld + %.9g, at (%.9g, %.9g), "
                "normal (%.9g, %.9g), velocity (%.9g, %.9g), state %d\n",
                label, ta_event_name(event->type), event->inside ? " inside" : "",
                event->shot.serial, event->collider.serial, (long long)event->tick, event->fraction,
                event->position.x, event->position.y, event->normal.x, event->normal.y,
                event->velocity.x, event->velocity.y, (int)event->state);
}
