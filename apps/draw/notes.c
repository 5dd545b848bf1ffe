#include "draw/notes.h"

#include "draw/shapes.h"

#include <math.h>

enum { STEP = 8, MOST_STEPS = 9 }; /* a note moves by so many pixels at a time */

void notes_add(notes *sheet, ta_vec2 at, const char *utf8, font face, note_rule rule) {
    if (sheet->count < MOST_NOTES)
        sheet->items[sheet->count++] = (note){at, label_format("%s", utf8), face, rule};
}

void notes_avoid(notes *sheet, rect area) {
    if (sheet->taken_count < MOST_NOTES) sheet->taken[sheet->taken_count++] = area;
}

static bool is_clear(const notes *sheet, rect area) {
    for (int i = 0; i < sheet->taken_count; i++)
        if (rect_overlap(sheet->taken[i], area) > 0) return false;
    return true;
}

static void draw_note(notes *sheet, canvas *surface, const note *item) {
    ta_vec2 half = vec(surface->text_width(surface, item->text.text, &item->face) / 2 + 2,
                       item->face.size / 2 + 1);
    rect room = rect_grown(sheet->room, -half.x, -half.y);
    int reach = item->rule == NOTE_MOVES ? MOST_STEPS : 0;
    ta_vec2 best = item->at;
    float least = INFINITY;
    for (int row = -reach; row <= reach; row++) {
        for (int column = -reach; column <= reach; column++) {
            ta_vec2 at = vec(clamp(item->at.x + (float)(column * STEP), room.min.x, room.max.x),
                             clamp(item->at.y + (float)(row * STEP), room.min.y, room.max.y));
            ta_vec2 moved = vec_sub(at, item->at);
            float cost = vec_dot(moved, moved);
            if (cost >= least || !is_clear(sheet, rect_around(at, half.x, half.y))) continue;
            least = cost;
            best = at;
        }
    }
    if (least == INFINITY) return;
    notes_avoid(sheet, rect_around(best, half.x, half.y));
    draw_text(surface, best, item->text.text, item->face);
}

void notes_draw(notes *sheet, canvas *surface) {
    for (note_rule rule = NOTE_MOVES; rule <= NOTE_YIELDS; rule++) {
        for (int i = 0; i < sheet->count; i++)
            if (sheet->items[i].rule == rule) draw_note(sheet, surface, &sheet->items[i]);
    }
}
