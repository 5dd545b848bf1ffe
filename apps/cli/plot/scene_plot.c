#include "cli/plot/scene_plot.h"

#include "cli/io/complain.h"
#include "cli/plot/chart.h"
#include "cli/plot/plot_file.h"
#include "cli/plot/solids.h"
#include "cli/plot/track.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_TRACKS = 300,
    MOST_TRACED_TICKS = 3000000, /* over all tracks */
    MOST_POINTS = 40000,         /* likewise */
    MOST_COLLIDERS = 20000,
    MOST_NAMED_COLLIDERS = 16
};
static const color SOLID = 0xa9b1bcff, SOLID_AT_START = 0xe3e6eaff, SENSOR = 0x94dbbdff;

typedef struct scene_plot {
    const loaded_scene *scene;
    const char *title;
    shot_track *tracks;
    int track_count;
} scene_plot;

/* Spreads `count` picks evenly over `total`. */
static int pick(int index, int count, int total) { return (int)((int64_t)index * total / count); }

static bool named_tracks(const scene_plot *plot) { return plot->scene->shot_count <= THEME_SERIES; }

static pen track_pen(const scene_plot *plot, int index) {
    if (named_tracks(plot)) return solid_pen(theme_distinct(&light_theme, index), 2);
    return solid_pen(color_faded(theme_distinct(&light_theme, 0), 0.55F), 1);
}

static ta_vec2 offset_at(const loaded_scene *scene, const scene_collider *collider, int tick) {
    ta_vec2 offset = {0, 0};
    if (collider->moves) ta_collider_position_at(scene->world, collider->id, tick, &offset);
    return offset;
}

/* The view holds the flights, and those colliders that would not dwarf them. */
static void frame(chart *page, const scene_plot *plot) {
    const loaded_scene *scene = plot->scene;
    if (plot->track_count > 0)
        page->world = (rect){plot->tracks[0].end, plot->tracks[0].end};
    else if (scene->collider_count > 0)
        page->world = shape_bounds(&scene->colliders[0].shape, vec(0, 0));
    for (int i = 0; i < plot->track_count; i++) {
        chart_include(page, plot->tracks[i].points, plot->tracks[i].point_count);
        chart_include(page, &plot->tracks[i].end, 1);
    }
    float size = larger(rect_width(page->world), rect_height(page->world));
    float reach = plot->track_count > 0 && size > 0 ? size : TA_MAX_COORDINATE;
    rect nearby = rect_grown(page->world, reach, reach);
    for (int i = 0; i < 2 * scene->collider_count; i++) {
        const scene_collider *collider = &scene->colliders[i / 2];
        rect box = shape_bounds(&collider->shape, offset_at(scene, collider, i % 2 * scene->ticks));
        if (rect_contains(nearby, box.min) && rect_contains(nearby, box.max))
            chart_include(page, (ta_vec2[]){box.min, box.max}, 2);
    }
}

static void explain(chart *page, const scene_plot *plot) {
    const loaded_scene *scene = plot->scene;
    bool hits = false, solids = false, sensors = false, movers = false;
    for (int i = 0; i < plot->track_count; i++) {
        hits |= plot->tracks[i].hit_count > 0;
        if (named_tracks(plot))
            chart_explain(page, short_label(shot_name(scene, i, &(made_name){""})).text,
                          track_pen(plot, i));
    }
    if (!named_tracks(plot)) chart_explain(page, "Shots", track_pen(plot, 0));
    if (named_tracks(plot) && plot->track_count > 0)
        chart_explain(page, "Launch", solid_pen(light_theme.launch, 0));
    if (hits) chart_explain(page, "Hit", solid_pen(light_theme.ink, 0));
    for (int i = 0; i < scene->collider_count; i++) {
        solids |= !scene->colliders[i].sensor;
        sensors |= scene->colliders[i].sensor;
        movers |= scene->colliders[i].moves;
    }
    if (solids) chart_explain(page, "Collider", solid_pen(SOLID, 8));
    if (sensors) chart_explain(page, "Sensor", solid_pen(SENSOR, 8));
    if (movers) chart_explain(page, "Where it started", solid_pen(SOLID_AT_START, 8));
}

static void add_sample_note(label *caption, int drawn, int total, const char *things) {
    if (drawn >= total) return;
    char note[64];
    snprintf(note, sizeof note, "; %d of %d %s drawn", drawn, total, things);
    label_add(caption, note);
}

static label caption_of(const scene_plot *plot) {
    const loaded_scene *scene = plot->scene;
    double tick_hz = ta_tick_hz(scene->world);
    char length[64];
    snprintf(length, sizeof length, "After %g s at %g Hz", scene->ticks / tick_hz, tick_hz);
    label caption = {0};
    label_add(&caption, length);
    add_sample_note(&caption, plot->track_count, scene->shot_count, "shots");
    add_sample_note(&caption, MOST_COLLIDERS, scene->collider_count, "colliders");
    bool cut = false;
    for (int i = 0; i < plot->track_count; i++) cut |= plot->tracks[i].cut;
    if (cut) {
        label_add(&caption, "; paths stop after ");
        label_add(&caption, label_of(TRACK_EVENTS, 0, " events").text);
    }
    return caption;
}

/* The palest go first, so that they hide nothing. */
static void draw_colliders(canvas *surface, const camera *view, const loaded_scene *scene) {
    const color layers[] = {SOLID_AT_START, SENSOR, SOLID};
    int count = scene->collider_count < MOST_COLLIDERS ? scene->collider_count : MOST_COLLIDERS;
    for (int layer = 0; layer < 3; layer++) {
        for (int i = 0; i < count; i++) {
            const scene_collider *collider =
                &scene->colliders[pick(i, count, scene->collider_count)];
            bool at_start = layers[layer] == SOLID_AT_START;
            if (at_start ? !collider->moves : collider->sensor != (layers[layer] == SENSOR))
                continue;
            draw_shape(surface, view, &collider->shape,
                       offset_at(scene, collider, at_start ? 0 : scene->ticks), layers[layer]);
        }
    }
}

/* Just behind the part of the surface that is nearest to a point. */
static ta_vec2 behind_surface(const camera *view, const ta_shape *shape, ta_vec2 offset,
                              ta_vec2 point) {
    ta_proximity surface = {0};
    ta_distance(shape, vec_sub(point, offset), &surface);
    ta_vec2 depth = vec_scale(surface.normal, 16 / camera_scale(view).x);
    return vec_sub(vec_add(surface.point, offset), depth);
}

static ta_vec2 name_place(const camera *view, const ta_shape *shape, ta_vec2 offset) {
    if (shape->type == TA_PLANE)
        return behind_surface(view, shape, offset, rect_center(view->world));
    rect box = shape_bounds(shape, offset);
    float pixel = 1 / camera_scale(view).y;
    ta_vec2 center = rect_center(box);
    /* A name would hide a small thing, so it goes underneath. */
    if (rect_height(box) < 48 * pixel) return vec(center.x, box.min.y - 14 * pixel);
    return shape->type == TA_TILES ? behind_surface(view, shape, offset, center) : center;
}

static void name_colliders(canvas *surface, const camera *view, const loaded_scene *scene) {
    if (scene->collider_count > MOST_NAMED_COLLIDERS) return;
    for (int i = 0; i < scene->collider_count; i++) {
        const scene_collider *collider = &scene->colliders[i];
        ta_vec2 place =
            name_place(view, &collider->shape, offset_at(scene, collider, scene->ticks));
        if (collider->name && rect_contains(view->world, place))
            draw_note(surface, view, camera_to_screen(view, place),
                      short_label(collider->name).text);
    }
}

static void draw_tracks(canvas *surface, const camera *view, const scene_plot *plot) {
    bool named = named_tracks(plot);
    for (int i = 0; i < plot->track_count; i++)
        draw_path(surface, view, plot->tracks[i].points, plot->tracks[i].point_count,
                  track_pen(plot, i));
    for (int i = 0; i < plot->track_count; i++) {
        const shot_track *track = &plot->tracks[i];
        if (named) {
            draw_place(surface, view, track->points[0], light_theme.launch, NULL);
            /* A stuck shot is carried on from where it hit. */
            ta_vec2 carried[] = {track->points[track->point_count - 1], track->end};
            if (!track->cut)
                draw_path(surface, view, carried, 2, (pen){track_pen(plot, i).ink, 1, 4});
            float radius = plot->scene->shots[i].radius * camera_scale(view).x;
            draw_ring(surface, camera_to_screen(view, track->end), clamp(radius, 6, 2000),
                      track_pen(plot, i));
        }
        for (int hit = 0; hit < track->hit_count; hit++)
            surface->fill_circle(surface, camera_to_screen(view, track->hits[hit]),
                                 named ? 3.0F : 1.75F, light_theme.ink);
    }
}

static void draw_scene(canvas *surface, const void *subject) {
    const scene_plot *plot = subject;
    label title = short_label(plot->title), caption = caption_of(plot);
    if (named_tracks(plot) && plot->track_count > 0)
        label_add(&caption, "; a ring marks where each shot ends up");
    chart page = {.title = title.text, .caption = caption.text};
    frame(&page, plot);
    explain(&page, plot);
    camera view = draw_chart(surface, &page);
    draw_colliders(surface, &view, plot->scene);
    draw_tracks(surface, &view, plot);
    name_colliders(surface, &view, plot->scene);
}

/* Many long paths make a blot, and take seconds to draw. */
static void thin_tracks(scene_plot *plot) {
    int points = 0;
    for (int i = 0; i < plot->track_count; i++) points += plot->tracks[i].point_count;
    if (points <= MOST_POINTS) return;
    int kept = plot->track_count * MOST_POINTS / points;
    for (int i = 1; i < kept; i++) plot->tracks[i] = plot->tracks[pick(i, kept, plot->track_count)];
    plot->track_count = kept;
}

bool save_scene_plot(const char *path, const loaded_scene *scene, const char *title) {
    int count = scene->shot_count;
    if (count > THEME_SERIES) {
        int affordable = MOST_TRACED_TICKS / (scene->ticks + 1);
        count = (int)smaller((float)count, clamp((float)affordable, 1, MOST_TRACKS));
    }
    scene_plot plot = {scene, title, calloc((size_t)count + 1, sizeof(shot_track)), count};
    if (!plot.tracks) return succeeded(TA_ERROR_NO_MEMORY, "draw the plot");
    bool sound = true;
    for (int i = 0; sound && i < count; i++)
        sound = trace_track(&plot.tracks[i], scene->world,
                            &scene->shots[pick(i, count, scene->shot_count)], scene->ticks);
    thin_tracks(&plot);
    sound = sound && save_plot(path, draw_scene, &plot);
    free(plot.tracks);
    return sound;
}
