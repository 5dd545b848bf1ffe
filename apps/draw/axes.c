#include "draw/axes.h"

#include "draw/label.h"

#include <math.h>

enum { MOST_GRID_LINES = 200 };
static const float text_size = 12, title_room = 17, legend_row = 20, swatch_width = 18;

double round_step(double least) {
    if (!(least > 1e-30 && least < 1e30)) return 1;
    double power = 1;
    while (power < least) power *= 10;
    while (power / 10 >= least) power /= 10;
    if (power / 5 >= least) return power / 5;
    return power / 2 >= least ? power / 2 : power;
}

rect axes_plot_area(rect area, const axes *names) {
    return rect_of(area.min.x + 38 + (names->y_title ? title_room : 0), area.min.y + 8,
                   area.max.x - 14, area.max.y - 22 - (names->x_title ? title_room : 0));
}

/* The multiples of a step that lie in a span. */
typedef struct grid_lines {
    double step, first;
    int count;
} grid_lines;

static grid_lines lines_between(float low, float high, double step) {
    double first = ceil(low / step - 1e-4), count = floor(high / step + 1e-4) - first + 1;
    return (grid_lines){step, first, count > 0 && count <= MOST_GRID_LINES ? (int)count : 0};
}

static double line_value(grid_lines lines, int index) { return (lines.first + index) * lines.step; }

/* Large steps are written as 20k or 5M, to fit the margin. */
static label line_label(grid_lines lines, int index) {
    static const char *const suffixes[] = {"", "k", "M", "G"};
    double value = line_value(lines, index), step = lines.step;
    int thousands = 0, decimals = 0;
    for (; thousands < 3 && step >= 2000; thousands++) {
        value /= 1000;
        step /= 1000;
    }
    for (; step < 0.99; decimals++) step *= 10;
    return value == 0 ? label_of(0, 0, "") : label_of(value, decimals, suffixes[thousands]);
}

/* Keeps lines at least 56 pixels apart across and 30 upwards, and cells square where they can be.
 */
static ta_vec2 grid_step(const camera *view, ta_vec2 wanted) {
    ta_vec2 scale = camera_scale(view);
    ta_vec2 step = vec((float)round_step(56 / scale.x), (float)round_step(30 / scale.y));
    bool one_scale = fabsf(scale.x - scale.y) < 0.01f * scale.x;
    if (one_scale && rect_height(view->world) > 2 * step.x) step.y = step.x;
    return vec(wanted.x > 0 ? wanted.x : step.x, wanted.y > 0 ? wanted.y : step.y);
}

void draw_axes(canvas *surface, const theme *colors, const camera *view, const axes *names) {
    rect plot = view->screen;
    ta_vec2 step = grid_step(view, names->step);
    pen grid = solid_pen(colors->grid, 1), axis = solid_pen(colors->axis, 1);
    font face = {.ink = colors->muted_ink, .size = text_size, .align = ALIGN_CENTER};

    grid_lines columns = lines_between(view->world.min.x, view->world.max.x, step.x);
    for (int i = 0; i < columns.count; i++) {
        float x = camera_to_screen(view, vec((float)line_value(columns, i), 0)).x;
        draw_line(surface, vec(x, plot.min.y), vec(x, plot.max.y), grid);
        draw_text(surface, vec(x, plot.max.y + 13), line_label(columns, i).text, face);
    }
    face.align = ALIGN_RIGHT;
    grid_lines rows = lines_between(view->world.min.y, view->world.max.y, step.y);
    for (int i = 0; i < rows.count; i++) {
        float y = camera_to_screen(view, vec(0, (float)line_value(rows, i))).y;
        draw_line(surface, vec(plot.min.x, y), vec(plot.max.x, y), grid);
        draw_text(surface, vec(plot.min.x - 7, y), line_label(rows, i).text, face);
    }
    ta_vec2 corner[] = {plot.min, {plot.min.x, plot.max.y}, plot.max};
    surface->stroke(surface, corner, 3, false, &axis);

    face.align = ALIGN_CENTER;
    ta_vec2 middle = rect_center(plot);
    if (names->x_title) draw_text(surface, vec(middle.x, plot.max.y + 30), names->x_title, face);
    face.degrees = -90;
    if (names->y_title) draw_text(surface, vec(plot.min.x - 46, middle.y), names->y_title, face);
}

/* Takes the next place in rows that wrap at `width`, and moves the cursor past it. */
static ta_vec2 place_entry(canvas *surface, ta_vec2 *cursor, float width, const char *name) {
    float needed =
        swatch_width + 6 + surface->text_width(surface, name, &(font){.size = text_size});
    if (cursor->x > 0 && cursor->x + needed > width) *cursor = vec(0, cursor->y + legend_row);
    ta_vec2 place = *cursor;
    cursor->x += needed + 16;
    return place;
}

float legend_height(canvas *surface, float width, const legend_entry *entries, int count) {
    ta_vec2 cursor = {0, 0};
    for (int i = 0; i < count; i++) place_entry(surface, &cursor, width, entries[i].name);
    return count > 0 ? cursor.y + legend_row : 0;
}

void draw_legend(canvas *surface, const theme *colors, rect area, const legend_entry *entries,
                 int count) {
    ta_vec2 cursor = {0, 0}, first_row = vec(area.min.x, area.min.y + legend_row / 2);
    for (int i = 0; i < count; i++) {
        const legend_entry *entry = &entries[i];
        ta_vec2 at =
            vec_add(first_row, place_entry(surface, &cursor, rect_width(area), entry->name));
        if (entry->line.width > 0) {
            draw_line(surface, at, vec(at.x + swatch_width, at.y), entry->line);
        } else {
            surface->fill_circle(surface, vec(at.x + swatch_width - 5, at.y), 4.5f,
                                 entry->line.ink);
        }
        draw_text(surface, vec(at.x + swatch_width + 6, at.y), entry->name,
                  (font){.ink = colors->ink, .size = text_size});
    }
}
