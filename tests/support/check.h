/* cmocka, and assertions on numbers, vectors, statuses and events that print what they saw. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <truearc/truearc.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Opens a cmocka test that has no use for cmocka's state. */
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

/* Fails with a printf message. Property tests use it to name their seed. */
#define assert_that(condition, ...) \
    ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, __VA_ARGS__))

#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_vec_near(actual, x, y, tolerance) \
    check_vec_near(actual, x, y, tolerance, #actual, __FILE__, __LINE__)
#define assert_status(call, expected) check_status(call, expected, #call, __FILE__, __LINE__)
#define assert_ok(call) assert_status(call, TA_OK)

_Noreturn void check_failed(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line);
void check_vec_near(ta_vec2 actual, double x, double y, double tolerance, const char *text,
                    const char *file, int line);
void check_status(ta_status actual, ta_status expected, const char *text, const char *file,
                  int line);

/* These compare bits, so 0 differs from -0. */
bool same_float(float a, float b);
bool same_vec(ta_vec2 a, ta_vec2 b);
bool same_event(const ta_event *a, const ta_event *b);
bool same_shot_info(const ta_shot_info *a, const ta_shot_info *b);

bool same_shot(ta_shot_id a, ta_shot_id b);
bool same_collider(ta_collider_id a, ta_collider_id b);

/* Prints an event on one line, to explain a failure. */
void print_event(const char *label, const ta_event *event);

#endif
