#include "lab/experiment_vectors.h"

#include "draw/shapes.h"
#include "lab/readings.h"

#include <math.h>

/* `arrow` is in pixels with y up. */
static void draw_vector(const quiver *from, ta_vec2 arrow, color ink, const char *name) {
    float length = ta_length(arrow);
    if (!(length >= 0.05f)) return;
    ta_vec2 tip = vec(from->at.x + arrow.x, from->at.y - arrow.y);
    if ((from->look->shown & SHOW_COMPONENTS) && fabsf(arrow.x) >= 5 && fabsf(arrow.y) >= 5) {
        ta_vec2 corners[] = {{tip.x, from->at.y}, {from->at.x, tip.y}};
        for (int i = 0; i < 2; i++) {
            draw_line(from->surface, corners[i], tip, (pen){color_faded(ink, 0.5f), 1, 3});
            draw_arrow(from->surface, from->at, corners[i], solid_pen(ink, 1.1f));
        }
    }
    draw_arrow(from->surface, from->at, tip, solid_pen(ink, 2.5f));
    notes_avoid(from->sheet, rect_around(tip, 3, 3));

    font face = {from->colors->ink, 12, ALIGN_CENTER, .bold = true,
                 .halo = from->colors->background};
    float half_width = from->surface->text_width(from->surface, name, &face) / 2;
    /* The label of even a tiny arrow must clear the object. */
    float reach = larger(length, 8);
    ta_vec2 beyond = vec(from->at.x + arrow.x / length * (reach + half_width + 6),
                         from->at.y - arrow.y / length * (reach + 11));
    notes_add(from->sheet, beyond, name, face, NOTE_MOVES);
}

/* Each object's forces have their own scale, so the labels give their sizes. */
static void draw_force(const quiver *from, ta_vec2 force, float pixels_per_newton,
                       const char *name) {
    float newtons = ta_length(force);
    label text = label_format("%s %.*f N", name, decimals_for(newtons, 2), newtons);
    draw_vector(from, vec_scale(force, pixels_per_newton), from->colors->series[7], text.text);
}

void draw_vectors(const quiver *from, const experiment *lab, int object, float longest) {
    const trajectory *flight = &lab->flights[object];
    const launch_conditions *launch = &flight->launch;
    const theme *colors = from->colors;
    const experiment_look *look = from->look;
    ta_vec2 velocity = trajectory_at(flight, look->seconds).velocity;
    ta_vec2 drag = drag_acceleration(launch, velocity);
    ta_vec2 acceleration = total_acceleration(launch, velocity);

    /* g keeps one length, unless drag is so great that everything must shrink to fit. */
    float largest =
        larger(1.4f * launch->gravity, larger(ta_length(drag), ta_length(acceleration)));
    float scale = largest > 0 ? longest / largest : 0;
    if (look->shown & SHOW_FORCES) {
        float mass = launch->mass;
        draw_force(from, vec(0, -launch->gravity * mass), scale / mass, "weight");
        draw_force(from, vec_scale(drag, mass), scale / mass, "drag");
    }
    if (look->shown & SHOW_ACCELERATION) {
        draw_vector(from, vec_scale(acceleration, 0.6f * scale), colors->ink, "a");
    }
    float top_speed =
        larger(lab->flights[0].top_speed, lab->flights[lab->object_count - 1].top_speed);
    if ((look->shown & SHOW_VELOCITY) && top_speed > 0) {
        draw_vector(from, vec_scale(velocity, longest / top_speed), colors->series[3], "v");
    }
}
