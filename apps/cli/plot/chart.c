#include "cli/plot/chart.h"

#include "cli/io/text.h"

#include <string.h>

enum { MARGIN = 24, LEGEND_TOP = 76, MOST_LETTERS = 32 };

void chart_explain(chart *page, const char *name, pen line) {
    if (page->entry_count == MAX_LEGEND_ENTRIES) return;
    label_add(&page->names[page->entry_count], name);
    page->lines[page->entry_count++] = line;
}

void chart_include(chart *page, const ta_vec2 *points, int count) {
    for (int i = 0; i < count; i++) page->world = rect_including(page->world, points[i]);
}

/* Returns where it ends. */
static float draw_heading(canvas *surface, const chart *page) {
    draw_text(surface, vec(MARGIN, 30), page->title,
              (font){.ink = light_theme.ink, .size = 20, .bold = true});
    draw_text(surface, vec(MARGIN, 57), page->caption,
              (font){.ink = light_theme.muted_ink, .size = 13});
    legend_entry entries[MAX_LEGEND_ENTRIES];
    for (int i = 0; i < page->entry_count; i++)
        entries[i] = (legend_entry){page->names[i].text, page->lines[i]};
    rect area = rect_of(MARGIN, LEGEND_TOP, surface->width - MARGIN, surface->height);
    draw_legend(surface, &light_theme, area, entries, page->entry_count);
    return LEGEND_TOP + legend_height(surface, rect_width(area), entries, page->entry_count);
}

camera draw_chart(canvas *surface, const chart *page) {
    draw_rect(surface, canvas_area(surface), light_theme.background);
    float top = draw_heading(surface, page) + 6;
    axes names = {.x_title = "x (px)", .y_title = "y (px)"};
    rect area = rect_of(MARGIN, top, surface->width - MARGIN, surface->height - MARGIN / 2.0F);
    float margin = 0.05F * larger(rect_width(page->world), rect_height(page->world));
    if (margin < 1e-6F) margin = 1;
    camera view = camera_fit(rect_grown(page->world, margin, margin), axes_plot_area(area, &names),
                             vec(0.5F, page->ground ? 0 : 0.5F));
    draw_axes(surface, &light_theme, &view, &names);
    draw_clip(surface, view.screen);
    return view;
}

void draw_note(canvas *surface, const camera *view, ta_vec2 pixel, const char *note) {
    font face = {
        .ink = light_theme.ink, .size = 12, .align = ALIGN_CENTER, .halo = light_theme.background};
    rect room = rect_grown(view->screen, -surface->text_width(surface, note, &face) / 2 - 4, -10);
    draw_text(surface,
              vec(clamp(pixel.x, room.min.x, room.max.x), clamp(pixel.y, room.min.y, room.max.y)),
              note, face);
}

void draw_place(canvas *surface, const camera *view, ta_vec2 point, color ink, const char *note) {
    ta_vec2 pixel = camera_to_screen(view, point);
    draw_marker(surface, pixel, 4.5F, ink, light_theme.background);
    if (note) draw_note(surface, view, vec(pixel.x, pixel.y - 16), note);
}

label short_label(const char *text) {
    char shown[4 * MOST_LETTERS + 8] = "";
    FILE *stream = fmemopen(shown, sizeof shown - 1, "w");
    if (stream) {
        put_visible(stream, text);
        fclose(stream);
    }
    size_t end = 0;
    for (int letters = 0; shown[end]; end++) {
        bool starts_letter = (shown[end] & 0xc0) != 0x80;
        if (starts_letter && ++letters > MOST_LETTERS) break;
    }
    bool cut = shown[end] != '\0';
    shown[end] = '\0';
    label name = {0};
    label_add(&name, shown);
    if (cut) label_add(&name, "…");
    return name;
}
