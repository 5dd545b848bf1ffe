#include "archery/view/guides.h"

#include "archery/view/props.h"

#include <math.h>

static font caption(color ink, float size) {
    return (font){ink, size, ALIGN_CENTER, true, .halo = color_faded(WHITE, 0.9f)};
}

static void draw_cross(canvas *surface, ta_vec2 at, float reach, pen line) {
    draw_line(surface, vec_along(at, vec(1, 1), -reach), vec_along(at, vec(1, 1), reach), line);
    draw_line(surface, vec_along(at, vec(1, -1), -reach), vec_along(at, vec(1, -1), reach), line);
}

static void draw_touches(const brush *b, const field *place, const flight *path) {
    for (int i = 0; i < path->event_count; i++) {
        const ta_event *event = &path->events[i];
        int index = field_thing_of(event);
        if (index == NO_THING) continue;
        const thing_def *def = &place->things[index].def;
        ta_vec2 then = field_place(place, index, event->tick, event->fraction);
        if (def->sway.seconds > 0 || def->kind == THING_STAR) props_ghost(b, def, then, INK);
        if (event->state == TA_FLYING) continue;
        ta_vec2 end = brush_pixel(b, event->point);
        draw_ring(b->surface, end, 5.5f, solid_pen(WHITE, 4.5f));
        draw_ring(b->surface, end, 5.5f, solid_pen(INK, 2));
    }
}

void guides_preview(const brush *b, const field *place, const flight *path) {
    bool whole = path->event_count > 0 && path->events[path->event_count - 1].state != TA_FLYING;
    int stride = b->scale < 0.6f ? 6 : 4;
    float radius = b->scale < 0.6f ? 1.9f : 2.7f;
    for (int tick = stride; tick < path->ticks; tick += stride) {
        if (tick < 24 && ta_length(vec_sub(path->points[tick], path->points[0])) < 64) continue;
        float opacity = whole ? 1 : clamp((float)(path->ticks - tick) / 24, 0.25f, 1);
        brush_disc(b, path->points[tick], radius / b->scale, color_faded(INK, opacity));
    }
    draw_touches(b, place, path);
}

void guides_trail(const brush *b, const flight *path, int ticks) {
    draw_path(b->surface, &b->camera, path->points, ticks + 1,
              solid_pen(color_faded(WHITE, 0.85f), b->scale < 0.6f ? 1.5f : 2));
}

/* A dimension line between two pixels, with a bar across each end. */
static void draw_measure(canvas *surface, ta_vec2 from, ta_vec2 to, ta_vec2 bar) {
    const pen pens[] = {solid_pen(WHITE, 4.5f), solid_pen(ALARM, 2)};
    ta_vec2 points[] = {vec_add(from, bar), vec_sub(from, bar), from, to,
                        vec_add(to, bar),   vec_sub(to, bar)};
    for (int i = 0; i < 2; i++) surface->stroke(surface, points, 6, false, &pens[i]);
}

static void draw_amount(const brush *b, const ta_miss_report *report) {
    ta_vec2 at = brush_pixel(b, report->measured_at), from = brush_pixel(b, report->measured_from);
    float amount = larger(report->amount, 1);
    pen dashes = {color_faded(ALARM, 0.7f), 1, 3};
    if (report->verdict == TA_VERDICT_SHORT || report->verdict == TA_VERDICT_LONG) {
        /* On the ground, where the marks can be counted. */
        float ground = brush_pixel(b, vec(0, 0)).y;
        draw_line(b->surface, at, vec(at.x, ground), dashes);
        draw_line(b->surface, from, vec(from.x, ground), dashes);
        draw_measure(b->surface, vec(at.x, ground), vec(from.x, ground), vec(0, 5));
        /* Over a short span the number would hide the target. */
        float x =
            fabsf(at.x - from.x) < 60 ? at.x + copysignf(16, at.x - from.x) : (at.x + from.x) / 2;
        brush_number(b, vec(x, ground - 14), amount, caption(ALARM, 14));
    } else if (report->verdict == TA_VERDICT_HIGH || report->verdict == TA_VERDICT_LOW) {
        draw_measure(b->surface, at, vec(at.x, from.y), vec(5, 0));
        brush_number(b, vec(at.x + 20, at.y), amount, caption(ALARM, 14));
    }
}

void guides_miss(const brush *b, const field *place, const miss *why) {
    if (!why->missed) return;
    const thing_def *goal = &place->things[why->goal].def;
    if (goal->sway.seconds > 0) props_ghost(b, goal, why->goal_at_closest, ALARM);
    ta_vec2 closest = brush_pixel(b, why->report.closest_position);
    draw_line(b->surface, closest, brush_pixel(b, why->goal_at_closest), (pen){ALARM, 1.5f, 4});
    draw_marker(b->surface, closest, 3, ALARM, WHITE);
    if (why->bounced) return;
    bool grounded = why->report.blocker.point.y < 1;
    if (why->report.blocked && !grounded)
        draw_cross(b->surface, brush_pixel(b, why->report.blocker.point), 5,
                   solid_pen(ALARM, 2.5f));
    draw_amount(b, &why->report);
}

static ta_vec2 dial_place(const brush *b, const archer *shooter, aim at) {
    float size = larger(1, 0.45f / b->scale);
    return vec_add(vec(shooter->stance.x, BOW_HEIGHT),
                   ta_polar(lerp(50, 125, aim_percent(at) / 100) * size,
                            bow_world_angle(at, shooter->stance.facing)));
}

static void draw_fan(const brush *b, const archer *shooter, int power, color ink) {
    enum { POINTS = 20 };
    ta_vec2 points[POINTS + 1] = {[POINTS] = {shooter->stance.x, BOW_HEIGHT}};
    for (int i = 0; i < POINTS; i++)
        points[i] = dial_place(b, shooter, (aim){shooter->aim.angle * i / (POINTS - 1), power});
    brush_polygon(b, points, POINTS + 1, ink);
}

void guides_dial(const brush *b, const archer *shooter) {
    draw_fan(b, shooter, AIM_FULL_POWER, color_faded(WHITE, 0.4f));
    draw_fan(b, shooter, shooter->aim.power,
             color_faded(color_mixed(GOLD, RED, aim_percent(shooter->aim) / 130), 0.6f));
    if (!shooter->has_shot) return;
    draw_marker(b->surface, brush_pixel(b, dial_place(b, shooter, shooter->last_aim)), 3, WHITE,
                INK);
}

static void draw_string(canvas *surface, ta_vec2 origin, ta_vec2 knob, float opacity) {
    draw_line(surface, origin, knob, solid_pen(color_faded(WHITE, 0.7f * opacity), 6));
    draw_line(surface, origin, knob, solid_pen(color_faded(INK, opacity), 2));
    draw_marker(surface, knob, 6, color_faded(GOLD, opacity), color_faded(INK, opacity));
}

void guides_pull(const brush *b, const pull *drag, const archer *shooter) {
    canvas *surface = b->surface;
    int facing = shooter->stance.facing;
    bool drawn = pull_is_drawn(drag);
    draw_ring(surface, drag->origin, PULL_CANCEL_RADIUS + drag->full_length,
              solid_pen(color_faded(WHITE, 0.5f), 1.5f));
    if (shooter->has_shot) {
        ta_vec2 last = pull_place_of(drag, facing, shooter->last_aim);
        draw_ring(surface, last, 10, solid_pen(WHITE, 4));
        draw_ring(surface, last, 10, (pen){INK, 1.5f, 3});
    }
    if (drawn) draw_string(surface, drag->origin, pull_place_of(drag, facing, shooter->aim), 1);
    draw_marker(surface, drag->origin, PULL_CANCEL_RADIUS - 4, drawn ? CREAM : ALARM, WHITE);
    draw_cross(surface, drag->origin, 4, solid_pen(drawn ? INK : WHITE, 2));

    label text =
        label_format("%.1f°  %.1f%%", aim_degrees(shooter->aim), aim_percent(shooter->aim));
    float margin = drawn ? 50 : 105;
    float x = clamp(drag->origin.x, margin, surface->width - margin);
    draw_text(surface, vec(x, drag->origin.y - 34),
              drawn ? text.text : "Pull back, or let go to cancel", caption(INK, 14));
}

void guides_hint(const brush *b, ta_vec2 corner) {
    ta_vec2 from = vec_add(corner, vec(125, 38));
    float progress = b->calm ? 0.6f : b->seconds / 2.4f - floorf(b->seconds / 2.4f);
    float pulled = clamp((progress - 0.1f) / 0.45f, 0, 1);
    float opacity = clamp(smaller(progress, 1 - progress) * 10, 0, 1);
    ta_vec2 tip = vec_along(from, vec(-78, 52), pulled * pulled * (3 - 2 * pulled));
    draw_marker(b->surface, from, 4, color_faded(INK, opacity), color_faded(WHITE, opacity));
    draw_string(b->surface, from, tip, opacity);

    /* A hand, as strokes from the fingertip: the outline first, then the glove. */
    static const struct {
        ta_vec2 from, to;
        float width;
    } strokes[] = {{{0, 3}, {0, 26}, 8},
                   {{8, 17}, {8, 28}, 8},
                   {{15, 20}, {15, 30}, 8},
                   {{-10, 25}, {-1, 36}, 8},
                   {{7, 32}, {7, 35}, 22}};
    for (int i = 0; i < 10 && opacity > 0.5f; i++)
        draw_line(b->surface, vec_add(tip, strokes[i % 5].from), vec_add(tip, strokes[i % 5].to),
                  solid_pen(i < 5 ? INK : WHITE, strokes[i % 5].width + (i < 5 ? 3 : 0)));
    draw_text(b->surface, vec(from.x - 20, from.y - 24), "Drag back, then let go",
              caption(INK, 16));
}

void guides_wind(const brush *b, ta_vec2 center) {
    canvas *surface = b->surface;
    draw_line(surface, vec(center.x - 64, center.y), vec(center.x + 64, center.y),
              solid_pen(color_faded(WHITE, 0.88f), 30));
    font face = {.ink = INK, .size = 14, .align = ALIGN_CENTER, .bold = true};
    if (b->wind == 0) {
        draw_text(surface, center, "No wind", face);
        return;
    }
    label text = label_format("Wind %.0f", fabsf(b->wind));
    draw_text(surface, vec(center.x - 31, center.y), text.text, face);
    float reach = copysignf(lerp(7, 27, smaller(fabsf(b->wind) / 160, 1)), b->wind);
    draw_arrow(surface, vec(center.x + 42 - reach, center.y), vec(center.x + 42 + reach, center.y),
               solid_pen(0x1f6fb5ffu, 3));
}
