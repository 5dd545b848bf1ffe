/* Short texts on a picture that keep clear of one another. They are collected while the picture is
 * drawn, and then written over it. Start from `notes sheet = {.room = ...};`. */
#ifndef DRAW_NOTES_H
#define DRAW_NOTES_H

#include "draw/canvas.h"
#include "draw/geometry.h"
#include "draw/label.h"

enum { MOST_NOTES = 40 };

typedef enum note_rule {
    NOTE_MOVES, /* takes the nearest clear place */
    NOTE_YIELDS /* is left out if its own place is taken */
} note_rule;

typedef struct note {
    ta_vec2 at;
    label text;
    font face;
    note_rule rule;
} note;

typedef struct notes {
    rect room; /* no text leaves it */
    int count, taken_count;
    note items[MOST_NOTES];
    rect taken[MOST_NOTES];
} notes;

/* The text is centred on `at`. Under each rule, an earlier note has the first choice of place. */
void notes_add(notes *sheet, ta_vec2 at, const char *utf8, font face, note_rule rule);
/* Keeps text off something that has been drawn. */
void notes_avoid(notes *sheet, rect area);
void notes_draw(notes *sheet, canvas *surface);

#endif
