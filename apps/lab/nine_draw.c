#include "lab/nine_draw.h"

#include "draw/axes.h"
#include "draw/label.h"

static const float wall_thickness = 5; /* pixels of the canvas */

/* What every part of the scene is drawn with. Its camera measures x from the left wall. */
typedef struct scene {
    canvas *surface;
    const theme *colors;
    camera view;
    float ball_radius;
} scene;

static label angle_label(const nine_ball *ball) { return label_of(ball->flight.angle, 0, "°"); }

static void draw_box(const scene *stage, const axes *names) {
    /* The ruler starts under the launch point, so that it reads the table's ranges. */
    camera ruler = stage->view;
    ruler.world.min.x -= NINE_LAUNCH_X;
    ruler.world.max.x -= NINE_LAUNCH_X;
    draw_axes(stage->surface, stage->colors, &ruler, names);

    rect plot = stage->view.screen;
    ta_vec2 left = camera_to_screen(&stage->view, vec(0, -NINE_RADIUS));
    ta_vec2 right = camera_to_screen(&stage->view, vec(NINE_WIDTH, -NINE_RADIUS));
    color solid = stage->colors->solid;
    draw_rect(stage->surface, rect_of(plot.min.x, plot.min.y, left.x, plot.max.y), solid);
    draw_rect(stage->surface, rect_of(right.x, plot.min.y, plot.max.x, plot.max.y), solid);
    draw_rect(stage->surface, rect_of(plot.min.x, left.y, plot.max.x, plot.max.y), solid);
}

/* The part already flown stays as a thin line, and what is to come is dotted. */
static void draw_first_flight(const scene *stage, const nine_ball *ball, color ink, int64_t steps) {
    bool landed = steps >= ball->path_count - 1;
    int flown = landed ? ball->path_count : (int)steps;
    draw_path(stage->surface, &stage->view, ball->path, flown,
              solid_pen(color_faded(ink, 0.7f), 1.5f));
    ta_vec2 landing = camera_to_screen(&stage->view, ball->path[ball->path_count - 1]);
    if (landed) {
        draw_pointer(stage->surface, landing, vec(0, -1), 9, ink);
        return;
    }
    for (int i = ball->path_count - 1; i > flown; i -= 6) {
        ta_vec2 dot = camera_to_screen(&stage->view, ball->path[i]);
        if (dot.y < stage->view.screen.min.y) continue;
        stage->surface->fill_circle(stage->surface, dot, 1.1f, color_faded(ink, 0.6f));
    }
}

/* The way from the launch point to where a first flight is `distance` pixels from it. */
static bool find_on_path(const scene *stage, const nine_ball *ball, float distance, ta_vec2 *way) {
    float reach = distance / camera_scale(&stage->view).x;
    for (int i = 1; i < ball->path_count; i++) {
        *way = vec_sub(ball->path[i], ball->path[0]);
        if (ta_length(*way) >= reach) return true;
    }
    return false;
}

/* Labels lie on their arcs or, if any arc is too small for that, along the launch directions. 45°
 * sits further out, clear of its neighbours. */
static void draw_labels(const scene *stage, const nine_lab *lab, ta_vec2 origin) {
    bool cramped = rect_width(stage->view.screen) < 500;
    float distances[NINE_BALLS];
    ta_vec2 ways[NINE_BALLS];
    bool on_arcs = true;
    for (int i = 0; i < NINE_BALLS; i++) {
        distances[i] = (cramped ? 62.0f : 92.0f) + (lab->balls[i].flight.angle == 45 ? 26 : 0);
        on_arcs = on_arcs && find_on_path(stage, &lab->balls[i], distances[i], &ways[i]);
    }
    for (int i = 0; i < NINE_BALLS; i++) {
        float angle = on_arcs ? ta_angle_of(ways[i]) : lab->balls[i].flight.angle;
        font face = {.ink = color_mixed(stage->colors->series[i], stage->colors->ink, 0.25f),
                     .size = cramped ? 10 : 12,
                     .align = ALIGN_CENTER,
                     .bold = true,
                     .degrees = -angle,
                     .halo = stage->colors->background};
        draw_text(stage->surface, vec_add(origin, ta_polar(distances[i], -angle)),
                  angle_label(&lab->balls[i]).text, face);
    }
}

static void draw_ball(const scene *stage, const nine_ball *ball, color ink, ta_vec2 position) {
    ta_vec2 at = camera_to_screen(&stage->view, position);
    float top = stage->view.screen.min.y;
    if (at.y >= top) {
        draw_marker(stage->surface, at, stage->ball_radius, ink, stage->colors->background);
        return;
    }
    draw_pointer(stage->surface, vec(at.x, top), vec(0, -1), 11, ink);
    font face = {.ink = stage->colors->ink,
                 .size = 11,
                 .align = ALIGN_CENTER,
                 .bold = true,
                 .halo = stage->colors->background};
    draw_text(stage->surface, vec(at.x, top + 20), angle_label(ball).text, face);
    face.bold = false;
    draw_text(stage->surface, vec(at.x, top + 33), label_of(position.y, 0, "").text, face);
}

void nine_draw_scene(canvas *surface, const theme *colors, rect area, const nine_lab *lab,
                     const nine_look *look) {
    bool roomy = rect_width(area) >= 500;
    axes names = {.x_title = "distance from the launch point (px)",
                  .y_title = roomy ? "height (px)" : NULL};
    rect plot = axes_plot_area(area, &names);
    float scale = larger(rect_width(plot) - 2 * wall_thickness, 1) / NINE_WIDTH;
    if (look->fit_height) {
        float highest = lab->balls[NINE_BALLS - 1].flight.apex_height + 2 * NINE_RADIUS;
        scale = smaller(scale, larger(rect_height(plot) - 2 * wall_thickness, 1) / highest);
        float spare = rect_width(plot) - NINE_WIDTH * scale - 2 * wall_thickness;
        plot = rect_grown(plot, -spare / 2, 0);
    }
    float margin = wall_thickness / scale, bottom = -NINE_RADIUS - margin;
    rect world = rect_of(-margin, bottom, NINE_WIDTH + margin, bottom + rect_height(plot) / scale);
    scene stage = {surface, colors, {world, plot}, larger(NINE_RADIUS * scale, 3.5f)};
    draw_box(&stage, &names);

    ta_vec2 positions[NINE_BALLS];
    draw_clip(surface, plot);
    for (int i = 0; i < NINE_BALLS; i++) {
        const nine_ball *ball = &lab->balls[i];
        color ink = colors->series[i];
        positions[i] = vec_lerp(ball->last_position, ball->position, look->alpha);
        draw_first_flight(&stage, ball, ink, look->whole_paths ? INT32_MAX : lab->steps);
        draw_trail(surface, &stage.view, &ball->wake, positions[i], solid_pen(ink, 3.5f));
    }
    draw_unclip(surface);

    ta_vec2 origin = camera_to_screen(&stage.view, vec(NINE_LAUNCH_X, NINE_LAUNCH_Y));
    if (look->labels) draw_labels(&stage, lab, origin);
    for (int i = 0; i < NINE_BALLS; i++) {
        draw_ball(&stage, &lab->balls[i], colors->series[i], positions[i]);
    }
    draw_marker(surface, origin, stage.ball_radius + 1, colors->launch, colors->launch_rim);
}

void nine_draw_curve(canvas *surface, const theme *colors, rect area, const nine_lab *lab) {
    const nine_curve *curve = &lab->curve;
    axes names = {"launch angle (°)", "range (px)", .step = {15, 0}};
    /* The vacuum curve may run off the top, sooner than flatten the real one. */
    float highest = smaller(curve->vacuum_points[NINE_CURVE_POINTS / 2].y, 1.6f * curve->best.y);
    camera view = {rect_of(0, 0, 90, highest * 1.28f), axes_plot_area(area, &names)};
    draw_axes(surface, colors, &view, &names);

    font face = {
        .ink = colors->muted_ink, .size = 11, .align = ALIGN_RIGHT, .halo = colors->background};
    if (lab->settings.drag > 0) {
        draw_clip(surface, view.screen);
        draw_path(surface, &view, curve->vacuum_points, NINE_CURVE_POINTS,
                  (pen){colors->axis, 1.25f, 4});
        draw_unclip(surface);
        draw_text(surface, vec(view.screen.max.x, view.screen.min.y + 5), "- - vacuum", face);
    }
    draw_path(surface, &view, curve->points, NINE_CURVE_POINTS, solid_pen(colors->muted_ink, 1.5f));

    ta_vec2 best = camera_to_screen(&view, curve->best);
    float top = view.screen.min.y;
    draw_line(surface, vec(best.x, view.screen.max.y), vec(best.x, top + 14),
              solid_pen(colors->ink, 1));
    label text = label_format("best %.1f°", curve->best.x);
    face = (font){colors->ink, 12, ALIGN_CENTER, .bold = true, .halo = colors->background};
    draw_text(surface, vec(best.x, top + 5), text.text, face);

    for (int i = 0; i < NINE_BALLS; i++) {
        const nine_flight *flight = &lab->balls[i].flight;
        draw_marker(surface, camera_to_screen(&view, vec(flight->angle, flight->range)), 4,
                    colors->series[i], colors->background);
    }
}

static label describe(const nine_lab *lab) {
    const nine_settings *settings = &lab->settings;
    return label_format("g %.0f px/s² · speed %.0f px/s · drag %.*f per px · bounciness %.2f · "
                        "balls shown after %.2f s",
                        settings->gravity, settings->speed, settings->drag > 0 ? 5 : 0,
                        settings->drag, settings->bounciness, (double)lab->steps / NINE_TICK_HZ);
}

void nine_draw_plot(canvas *surface, const theme *colors, const nine_lab *lab) {
    draw_rect(surface, canvas_area(surface), colors->background);
    rect page = rect_grown(canvas_area(surface), -20, -16);
    draw_text(surface, vec_add(page.min, vec(0, 12)), "Nine balls, one speed",
              (font){.ink = colors->ink, .size = 20, .bold = true});
    draw_text(surface, vec_add(page.min, vec(0, 37)), describe(lab).text,
              (font){.ink = colors->muted_ink, .size = 13});

    label names[NINE_BALLS];
    legend_entry entries[NINE_BALLS];
    for (int i = 0; i < NINE_BALLS; i++) {
        names[i] =
            label_format("%.0f°: %.1f px", lab->balls[i].flight.angle, lab->balls[i].flight.range);
        entries[i] = (legend_entry){names[i].text, solid_pen(colors->series[i], 3)};
    }
    page.min.y += 52;
    draw_legend(surface, colors, page, entries, NINE_BALLS);
    page.min.y += legend_height(surface, rect_width(page), entries, NINE_BALLS) + 6;

    float split = lerp(page.min.y, page.max.y, 0.66f);
    nine_draw_scene(
        surface, colors, rect_of(page.min.x, page.min.y, page.max.x, split), lab,
        &(nine_look){.labels = true, .whole_paths = true, .fit_height = true, .alpha = 1});
    nine_draw_curve(surface, colors, rect_of(page.min.x, split + 10, page.max.x, page.max.y), lab);
}
