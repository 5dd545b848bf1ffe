/* Previews an arrow, launches it, and sees it hit the apple just where the preview said. */
#include <stdio.h>
#include <truearc/truearc.h>

int main(void) {
    ta_world_def def = ta_world_defaults(); /* pixels, y up, 120 ticks a second */
    ta_world *world;
    if (ta_world_create(&def, &world) != TA_OK) return 1;

    ta_collider_def apple = ta_collider_defaults(ta_circle((ta_vec2){500, 40}, 8));
    ta_add_collider(world, &apple, NULL);

    ta_shot_def arrow = {.velocity = {700, 335}, .lifetime = 2};
    ta_vec2 dots[240]; /* draw these */
    ta_preview_result preview = ta_preview(world, &arrow, dots, 240, NULL, 0);
    printf("preview ends at (%f, %f)\n", preview.shot.position.x, preview.shot.position.y);

    ta_launch(world, &arrow, NULL);
    ta_clock clock = ta_clock_start(def.tick_hz);
    while (ta_shot_count(world) > 0) { /* once a frame, at any frame rate */
        for (int due = ta_clock_advance(&clock, 1.0 / 60); due > 0; due--) {
            ta_events events = ta_tick(world);
            for (int i = 0; i < events.count; i++) {
                const ta_event *event = &events.items[i];
                printf("%s at (%f, %f)\n", ta_event_name(event->type), event->position.x,
                       event->position.y);
            }
        }
    }
    ta_world_destroy(world);
}
