#include "recorder.h"

#include "support/check.h"

#include <math.h>
#include <string.h>

static recorder record;

static void check_points(const canvas *self, const ta_vec2 *points, int count) {
    assert_ptr_equal(self, &record.surface);
    for (int i = 0; i < count; i++) assert_true(isfinite(points[i].x) && isfinite(points[i].y));
}

static void fill(canvas *self, const ta_vec2 *points, int count, const paint *ink) {
    check_points(self, points, count);
    check_points(self, (ta_vec2[]){ink->from, ink->to}, 2);
}

static void stroke(canvas *self, const ta_vec2 *points, int count, bool closed, const pen *line) {
    check_points(self, points, count);
    assert_true(count >= (closed ? 3 : 2) && line->width > 0);
    record.strokes++;
    record.stroked_points += count;
    for (int i = 0; i < count; i++) record.stroked = rect_including(record.stroked, points[i]);
}

static void fill_circle(canvas *self, ta_vec2 center, float radius, color ink) {
    (void)ink;
    check_points(self, (ta_vec2[]){center, {radius, 0}}, 2);
}

static void stroke_circle(canvas *self, ta_vec2 center, float radius, const pen *line) {
    fill_circle(self, center, radius, line->ink);
}

static void text(canvas *self, ta_vec2 at, const char *utf8, const font *face) {
    check_points(self, (ta_vec2[]){at, {face->degrees, 0}}, 2);
    assert_null(strchr(utf8, '?'));
    assert_true(record.text_count < RECORDED_TEXTS);
    record.text_places[record.text_count] = at;
    record.text_faces[record.text_count] = *face;
    label_add(&record.texts[record.text_count++], utf8);
}

static float text_width(canvas *self, const char *utf8, const font *face) {
    (void)self;
    return (float)strlen(utf8) * face->size / 2;
}

static void clip(canvas *self, ta_vec2 min, ta_vec2 max) {
    check_points(self, (ta_vec2[]){min, max}, 2);
}

recorder *start_recording(float width, float height) {
    record = (recorder){.surface = {width, height, fill, stroke, fill_circle, stroke_circle, text,
                                    text_width, clip}};
    return &record;
}

const ta_vec2 *find_text(const recorder *seen, const char *text_sought) {
    for (int i = 0; i < seen->text_count; i++) {
        if (strcmp(seen->texts[i].text, text_sought) == 0) return &seen->text_places[i];
    }
    return NULL;
}
