#include "lab/experiment_draw.h"

#include "draw/axes.h"
#include "lab/experiment_vectors.h"
#include "lab/readings.h"

#include <math.h>

/* The view takes in a thing only if that makes it at most this many times larger. */
static const float most_zoom_out = 3;
/* In pixels: the depth of the ground, and the gap between two objects that fall in one line. */
static const float ground_depth = 14, lane_width = 110;

typedef struct scene {
    canvas *surface;
    const theme *colors;
    camera view;
    const experiment *lab;
    const experiment_look *look;
    notes *sheet;
} scene;

static bool has_target(const experiment *lab) { return lab->setup.values[SETUP_TARGET] != 0; }

static bool is_revealed(const experiment *lab, const experiment_look *look) {
    return lab->launched || (look->shown & SHOW_PREVIEW);
}

static bool shows_vacuum(const experiment *lab, const experiment_look *look) {
    bool differs =
        lab->flights[0].launch.drag + lab->flights[lab->object_count - 1].launch.drag > 0;
    return differs && (look->shown & SHOW_VACUUM) && is_revealed(lab, look);
}

static bool needs_lanes(const experiment *lab) {
    return lab->object_count == 2 &&
           rect_width(lab->flights[0].extent) + rect_width(lab->flights[1].extent) == 0;
}

static rect joined(rect a, rect b) { return rect_including(rect_including(a, b.min), b.max); }

static float size_of(rect area) { return larger(rect_width(area), 2 * rect_height(area)); }

static rect joined_if_near(rect view, rect flights, rect other) {
    bool near = size_of(joined(flights, other)) <= most_zoom_out * size_of(flights);
    return near ? joined(view, other) : view;
}

static rect target_extent(const experiment *lab) {
    ta_vec2 center = experiment_target(lab);
    float radius = lab->setup.values[SETUP_TARGET_RADIUS];
    return rect_of(center.x - radius, 0, center.x + radius, center.y + radius);
}

static rect world_to_show(const experiment *lab, const experiment_look *look) {
    rect flights = joined(lab->flights[0].extent, lab->flights[lab->object_count - 1].extent);
    if (!is_revealed(lab, look)) {
        /* A fitted view would give the answer away. */
        flights = rect_of(0, 0, 10, lab->setup.values[SETUP_HEIGHT]);
        if (has_target(lab)) flights = joined(flights, target_extent(lab));
        if (lab->kept_count > 0) flights = joined(flights, lab->kept[lab->kept_count - 1].extent);
    }
    if (size_of(flights) < 1e-4f) flights.max.x = 1;
    rect world = flights;
    if (has_target(lab)) world = joined_if_near(world, flights, target_extent(lab));
    if (shows_vacuum(lab, look)) world = joined_if_near(world, flights, lab->vacuum.extent);
    for (int i = 0; i < lab->kept_count; i++) {
        world = joined_if_near(world, flights, lab->kept[i].extent);
    }
    return world;
}

typedef struct legend {
    int count;
    legend_entry entries[EXPERIMENT_OBJECTS + 3];
    label names[EXPERIMENT_OBJECTS], dots;
} legend;

static void fill_legend(legend *key, const theme *colors, const experiment *lab,
                        const experiment_look *look) {
    key->count = 0;
    for (int object = 0; object < lab->object_count; object++) {
        const char *letter = object == 0 ? "A: " : "B: ";
        key->names[object] = label_format("%s%s", lab->object_count > 1 ? letter : "",
                                          setup_object_name(&lab->setup, object));
        key->entries[key->count++] = (legend_entry){
            key->names[object].text, solid_pen(theme_distinct(colors, object), 2.5f)};
    }
    if (shows_vacuum(lab, look)) {
        key->entries[key->count++] = (legend_entry){"in a vacuum", {colors->axis, 1.5f, 4.5f}};
    }
    if ((look->shown & SHOW_DOTS) && is_revealed(lab, look)) {
        double seconds = experiment_dot_seconds(lab);
        key->dots = label_format("every %.*f s", seconds < 0.5 ? 1 : 0, seconds);
        key->entries[key->count++] = (legend_entry){key->dots.text, {.ink = colors->axis}};
    }
    if (needs_lanes(lab)) {
        key->entries[key->count++] = (legend_entry){"(drawn apart: both are at x = 0)", {0}};
    }
}

static axes axis_names(float width) {
    return width >= 500 ? (axes){.x_title = "x (m)", .y_title = "y (m)"}
                        : (axes){.x_title = "x and y in metres"};
}

camera experiment_camera(canvas *surface, rect area, const experiment *lab,
                         const experiment_look *look) {
    axes names = axis_names(surface->width);
    rect plot = axes_plot_area(area, &names);
    legend key;
    fill_legend(&key, &light_theme, lab, look);
    plot.min.y += legend_height(surface, rect_width(plot), key.entries, key.count);

    /* Leave room for the launcher, labels and arrows, then widen the view to the whole plot. */
    float side = smaller(rect_width(plot) * 0.08f, 44);
    rect inner =
        rect_of(plot.min.x + side, plot.min.y + 30, plot.max.x - side, plot.max.y - ground_depth);
    rect world = world_to_show(lab, look);
    bool upright = rect_width(world) < rect_height(world) / 4;
    camera fitted = camera_fit(world, inner, vec(upright ? 0.25f : 0, 0));
    return (camera){{camera_to_world(&fitted, vec(plot.min.x, plot.max.y)),
                     camera_to_world(&fitted, vec(plot.max.x, plot.min.y))},
                    plot};
}

static ta_vec2 on_screen(const scene *stage, ta_vec2 point) {
    return camera_to_screen(&stage->view, point);
}

static void add_note(const scene *stage, ta_vec2 at, const char *text, color ink, note_rule rule) {
    notes_add(stage->sheet, at, text,
              (font){ink, 12, ALIGN_CENTER, .halo = stage->colors->background}, rule);
}

static bool has_been_hit(const scene *stage) {
    const experiment *lab = stage->lab;
    for (int object = 0; object < lab->object_count; object++) {
        bool arrived = stage->look->seconds >= lab->nearest[object].seconds;
        if (arrived && experiment_miss(lab, object) == 0) return true;
    }
    return false;
}

static void draw_target(const scene *stage) {
    const theme *colors = stage->colors;
    ta_vec2 center = on_screen(stage, experiment_target(stage->lab));
    float scale = camera_scale(&stage->view).x;
    float radius = larger(stage->lab->setup.values[SETUP_TARGET_RADIUS] * scale, 4);
    rect plot = stage->view.screen;
    if (!rect_contains(rect_grown(plot, radius, radius), center)) {
        const char *way = center.x < plot.min.x ? "← target" : "target →";
        add_note(stage, vec(center.x, center.y - 12), center.y < plot.min.y ? "target ↑" : way,
                 colors->muted_ink, NOTE_MOVES);
        return;
    }
    bool hit = has_been_hit(stage);
    color rings[] = {colors->series[6], hit ? colors->launch : colors->background};
    for (int i = 0; i < 3; i++) {
        stage->surface->fill_circle(stage->surface, center, radius * (float)(3 - i) / 3,
                                    rings[i % 2]);
    }
    if (hit)
        add_note(stage, vec(center.x + radius + 20, center.y - radius), "Hit!", colors->ink,
                 NOTE_MOVES);
}

static void draw_ground(const scene *stage) {
    rect plot = stage->view.screen;
    ta_vec2 foot = on_screen(stage, vec(0, 0));
    ta_vec2 top = on_screen(stage, vec(0, stage->lab->setup.values[SETUP_HEIGHT]));
    color solid = stage->colors->solid;
    draw_rect(stage->surface, rect_of(top.x - 16, top.y + 3, top.x - 4, foot.y + 3), solid);
    draw_rect(stage->surface, rect_of(plot.min.x, foot.y, plot.max.x, plot.max.y), solid);
}

static void draw_launcher(const scene *stage) {
    const float *values = stage->lab->setup.values;
    const theme *colors = stage->colors;
    ta_vec2 mouth = on_screen(stage, vec(0, values[SETUP_HEIGHT]));
    if (values[SETUP_SPEED] > 0) {
        draw_line(stage->surface, mouth, vec_sub(mouth, ta_polar(15, -values[SETUP_ANGLE])),
                  solid_pen(colors->muted_ink, 9));
    }
    draw_marker(stage->surface, mouth, 7, colors->launch, colors->launch_rim);
}

static void draw_wind(const scene *stage) {
    const launch_conditions *launch = &stage->lab->flights[0].launch;
    if (launch->wind == 0 || launch->drag == 0) return;
    ta_vec2 at = vec(stage->view.screen.max.x - 56, stage->view.screen.min.y + 14);
    ta_vec2 half = vec(copysignf(10 + 4 * sqrtf(fabsf(launch->wind)), launch->wind), 0);
    draw_arrow(stage->surface, vec_sub(at, half), vec_add(at, half),
               solid_pen(stage->colors->axis, 2));
    add_note(stage, vec(at.x, at.y + 15), "wind", stage->colors->muted_ink, NOTE_MOVES);
}

static void draw_kept_paths(const scene *stage) {
    const experiment *lab = stage->lab;
    for (int i = lab->kept_count - 1; i >= 0; i--) { /* where numbers crowd, the latest shows */
        const kept_path *path = &lab->kept[i];
        if (lab->launched && path->run == lab->runs) continue;
        color ink = color_faded(theme_distinct(stage->colors, path->object), 0.4f);
        draw_path(stage->surface, &stage->view, path->points, path->count, solid_pen(ink, 1.5f));
        ta_vec2 at = on_screen(stage, path->points[path->count * 3 / 4]);
        if (rect_contains(stage->view.screen, at)) {
            add_note(stage, at, label_of(path->run, 0, "").text, stage->colors->muted_ink,
                     NOTE_YIELDS);
        }
    }
}

static void draw_dots(const scene *stage, const trajectory *flight, color ink, float until) {
    double interval = experiment_dot_seconds(stage->lab);
    float span =
        (rect_width(flight->extent) + rect_height(flight->extent)) * camera_scale(&stage->view).x;
    float spacing = span * (float)interval / larger(flight->last.seconds, (float)interval);
    float radius = clamp(0.3f * spacing, 1.3f, 2.7f);
    ta_vec2 last = {-INFINITY, 0};
    for (int i = 1; i * interval <= until; i++) {
        float seconds = (float)(i * interval);
        ta_vec2 at = on_screen(stage, trajectory_at(flight, seconds).position);
        bool tenth = i % 10 == 0;
        if (!tenth && ta_length(vec_sub(at, last)) < 2.5f) continue; /* hidden by the last */
        stage->surface->fill_circle(stage->surface, at, tenth ? radius + 1.5f : radius,
                                    seconds <= stage->look->seconds ? ink
                                                                    : color_faded(ink, 0.55f));
        last = at;
    }
}

static void draw_apex(const scene *stage, int object) {
    const trajectory *flight = &stage->lab->flights[object];
    const trajectory *other = &stage->lab->flights[stage->lab->object_count - 1 - object];
    ta_vec2 at = on_screen(stage, flight->apex.position);
    /* The label goes under the arc where another path is above it, if there is room. */
    bool lower = flight->apex.position.y < other->apex.position.y;
    bool covered = lower || (flight == other && shows_vacuum(stage->lab, stage->look));
    float room = smaller(flight->apex.position.y, rect_width(flight->extent) / 5);
    bool below = covered && room * camera_scale(&stage->view).y > 36;
    float side = below ? 1 : -1;
    draw_pointer(stage->surface, vec(at.x, at.y + 4 * side), vec(0, -side), 8,
                 theme_distinct(stage->colors, object));

    label text = label_format("apex %s m", reading_label(flight, &flight->apex, QUANTITY_Y).text);
    add_note(stage, vec(at.x, at.y + 21 * side), text.text, stage->colors->ink, NOTE_YIELDS);
}

static void draw_flight(const scene *stage, int object) {
    const trajectory *flight = &stage->lab->flights[object];
    const experiment_look *look = stage->look;
    color ink = theme_distinct(stage->colors, object);
    instant now = trajectory_at(flight, look->seconds);
    float until = (look->shown & SHOW_PREVIEW) ? flight->last.seconds : now.seconds;
    if (until > now.seconds) {
        draw_path(stage->surface, &stage->view, flight->positions, flight->count,
                  solid_pen(color_faded(ink, 0.45f), 1.25f));
    }
    int flown = trajectory_index(flight, now.seconds);
    pen line = solid_pen(ink, 2);
    draw_path(stage->surface, &stage->view, flight->positions, flown + 1, line);
    draw_path(stage->surface, &stage->view, (ta_vec2[]){flight->positions[flown], now.position}, 2,
              line);
    if (look->shown & SHOW_DOTS) draw_dots(stage, flight, ink, until);

    float apex_seconds = flight->apex.seconds;
    if (apex_seconds > 0 && apex_seconds < flight->last.seconds && apex_seconds <= until) {
        draw_apex(stage, object);
    }
}

static void draw_object(const scene *stage, int object) {
    const experiment *lab = stage->lab;
    const trajectory *flight = &lab->flights[object];
    ta_vec2 at = on_screen(stage, trajectory_at(flight, stage->look->seconds).position);
    bool landed = flight->end == TRAJECTORY_LANDS && stage->look->seconds >= flight->last.seconds;
    if (!landed) {
        rect plot = stage->view.screen;
        float longest =
            clamp(smaller(0.38f * rect_height(plot), 0.16f * rect_width(plot)), 50, 120);
        quiver from = {stage->surface, stage->colors, stage->sheet, stage->look, at};
        draw_vectors(&from, lab, object, longest);
    }
    notes_avoid(stage->sheet, rect_around(at, 8, 8));
    bool lettered = lab->object_count > 1;
    draw_marker(stage->surface, at, lettered ? 8 : 5.5f, theme_distinct(stage->colors, object),
                stage->colors->background);
    if (lettered) {
        draw_text(stage->surface, vec(at.x, at.y + 0.5f), object == 0 ? "A" : "B",
                  (font){stage->colors->background, 11, ALIGN_CENTER, .bold = true});
    }
}

/* The scene as one object sees it: the second of two that fall in one line is moved aside. */
static scene in_lane(const scene *stage, int object) {
    scene moved = *stage;
    if (object == 1 && needs_lanes(stage->lab)) {
        float shift = lane_width / camera_scale(&stage->view).x;
        moved.view.world.min.x -= shift;
        moved.view.world.max.x -= shift;
    }
    return moved;
}

void experiment_draw(canvas *surface, const theme *colors, const camera *view,
                     const experiment *lab, const experiment_look *look) {
    notes sheet = {.room = view->screen};
    scene stage = {surface, colors, *view, lab, look, &sheet};
    axes names = axis_names(surface->width);
    draw_axes(surface, colors, view, &names);
    legend key;
    fill_legend(&key, colors, lab, look);
    rect above = view->screen;
    above.min.y -= legend_height(surface, rect_width(above), key.entries, key.count) + 4;
    draw_legend(surface, colors, above, key.entries, key.count);

    draw_clip(surface, view->screen);
    draw_ground(&stage);
    draw_wind(&stage);
    if (has_target(lab)) draw_target(&stage);
    draw_kept_paths(&stage);
    if (shows_vacuum(lab, look)) {
        draw_path(surface, view, lab->vacuum.positions, lab->vacuum.count,
                  (pen){colors->axis, 1.5f, 4.5f});
    }
    scene lanes[EXPERIMENT_OBJECTS] = {in_lane(&stage, 0), in_lane(&stage, 1)};
    for (int object = 0; object < lab->object_count; object++) draw_flight(&lanes[object], object);
    draw_unclip(surface);

    draw_launcher(&stage);
    for (int object = lab->object_count - 1; object >= 0; object--)
        draw_object(&lanes[object], object);
    notes_draw(&sheet, surface);
}

/* Adds a value as it was typed, without trailing zeros. */
static void add_setting(label *text, const char *name, float value, const char *unit) {
    int decimals = 0;
    for (double scaled = fabsf(value); decimals < 8; decimals++) {
        if (fabs(scaled - floor(scaled + 0.5)) <= 1e-6 * scaled) break;
        scaled *= 10;
    }
    label_add(text, label_format("%s%.*f%s", name, decimals, value, unit).text);
}

void experiment_draw_plot(canvas *surface, const theme *colors, const experiment *lab,
                          const experiment_look *look) {
    draw_rect(surface, canvas_area(surface), colors->background);
    rect page = rect_grown(canvas_area(surface), -20, -16);
    const float *values = lab->setup.values;
    label title = {0};
    add_setting(&title, "", values[SETUP_SPEED], " m/s");
    add_setting(&title, " at ", values[SETUP_ANGLE], "°");
    add_setting(&title, " from ", values[SETUP_HEIGHT], " m");
    add_setting(&title, " · g ", values[SETUP_GRAVITY], " m/s²");
    add_setting(&title, " · air ", values[SETUP_AIR] != 0 ? values[SETUP_DENSITY] : 0, " kg/m³");
    add_setting(&title, " · wind ", values[SETUP_WIND], " m/s");
    draw_text(surface, vec(page.min.x, page.min.y + 10), title.text,
              (font){.ink = colors->ink, .size = 16, .bold = true});
    page.min.y += 30;
    camera view = experiment_camera(surface, page, lab, look);
    experiment_draw(surface, colors, &view, lab, look);
}
