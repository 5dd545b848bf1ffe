/* A libFuzzer target: any bytes are either refused as a scene, or make one whose first ticks give
 * the same finite outcome when flown as when previewed. */
#include "cli/scene/outcome.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TICKS = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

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
    if (scene_read(&scene, "input", (const char *)bytes, size, &host)) check_scene(&scene);
    scene_free(&scene);
    return 0;
}
