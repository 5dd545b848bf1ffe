/* A libFuzzer target: any bytes are either refused as a scene, or make one whose first ticks give
 * the same finite outcome when flown as when previewed. */
#include "cli/scene/outcome.h"

#include <ctype.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TICKS = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

/* Most changes of bytes break the JSON, so every other change swaps a number for an awkward one. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    static const char *const NUMBERS[] = {"0",   "1",    "-1",   "0.5",   "7",     "30",
                                          "100", "-100", "1e3",  "16384", "1e6",   "-1e6",
                                          "1e9", "-1e9", "1e-3", "1e-7",  "1e-20", "1e-42"};
    if (seed % 2 || size == 0) return LLVMFuzzerMutate(bytes, size, capacity);
    const char *number = NUMBERS[seed / 2 % (sizeof NUMBERS / sizeof *NUMBERS)];
    size_t start = seed / 64 % size, length = strlen(number);
    while (start < size && !isdigit(bytes[start])) start++;
    size_t end = start;
    while (start > 0 && strchr("0123456789.e-", bytes[start - 1])) start--;
    while (end < size && strchr("0123456789.e-", bytes[end])) end++;
    if (size - (end - start) + length > capacity) return size;
    memmove(bytes + start + length, bytes + end, size - end);
    for (size_t i = 0; i < length; i++) bytes[start + i] = (uint8_t)number[i];
    return size - (end - start) + length;
}

/* A scene is parsed in pieces, which must never let through what is not JSON as a whole. */
static void check_whole(const uint8_t *bytes, size_t size) {
    size_t mark = bytes[0] == 0xef ? 3 : 0;
    json_t *whole =
        json_loadb((const char *)bytes + mark, size - mark, JSON_DECODE_INT_AS_REAL, NULL);
    if (!whole) abort();
    json_decref(whole);
}

static bool is_finite(ta_vec2 vector) { return isfinite(vector.x) && isfinite(vector.y); }

static void check_scene(loaded_scene *scene) {
    if (scene->ticks > MOST_TICKS) scene->ticks = MOST_TICKS;
    run_outcome previewed = {0}, flown = {0};
    if (!preview_scene(&previewed, scene) || !fly_scene(&flown, scene, 0)) abort();
    if (previewed.hash != flown.hash) abort();
    for (int i = 0; i < scene->shot_count; i++)
        if (!is_finite(flown.shots[i].position) || !is_finite(flown.shots[i].velocity)) abort();
    for (int i = 0; i < flown.event_count; i++) {
        const logged_event *event = &flown.events[i];
        if (!is_finite(event->position) || !is_finite(event->point) || !is_finite(event->normal) ||
            !is_finite(event->velocity) || !(event->fraction >= 0 && event->fraction <= 1))
            abort();
    }
    outcome_free(&previewed);
    outcome_free(&flown);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    ta_world_def host = ta_world_defaults();
    loaded_scene scene;
    if (scene_read(&scene, "input", (const char *)bytes, size, &host)) {
        check_whole(bytes, size);
        check_scene(&scene);
    }
    scene_free(&scene);
    return 0;
}
