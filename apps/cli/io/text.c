#include "cli/io/text.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

void put_raw(FILE *stream, const char *text) {
    for (; *text; text++) putc_unlocked(*text, stream);
}

/* These would reorder the rest of the line, other columns included. */
static bool changes_direction(wchar_t letter) {
    return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

/* Copies the character at `text`, or its escape, into `shown`. Returns the bytes used. */
static size_t show_character(const char *text, char shown[static 16], int *columns) {
    mbstate_t state = {0};
    wchar_t letter = 0;
    size_t length = mbrtowc(&letter, text, strnlen(text, 4), &state);
    if (length > 4) {
        *columns = snprintf(shown, 16, "\\x%02x", (unsigned char)*text);
        return 1;
    }
    *columns = changes_direction(letter) ? -1 : wcwidth(letter);
    if (*columns < 0)
        *columns = snprintf(shown, 16, "\\u%04x", (unsigned)letter);
    else
        snprintf(shown, 16, "%.*s", (int)length, text);
    return length;
}

int put_visible(FILE *stream, const char *text) {
    int width = 0;
    while (*text) {
        if (*text >= ' ' && *text <= '~') {
            if (stream) putc_unlocked(*text, stream);
            text++;
            width++;
            continue;
        }
        char shown[16];
        int columns = 0;
        text += show_character(text, shown, &columns);
        width += columns;
        if (stream) put_raw(stream, shown);
    }
    return width;
}

void put_csv_text(FILE *stream, const char *text) {
    char first = text[strspn(text, " \n")];
    bool formula = first != '\0' && strchr("=+-@\t\r", first);
    /* Some locales' spreadsheets split at semicolons or tabs. */
    bool quoted = formula || strpbrk(text, ",;\"\t\r\n");
    if (quoted) putc_unlocked('"', stream);
    if (formula) putc_unlocked('\'', stream);
    for (; *text; text++) {
        if (*text == '"') putc_unlocked('"', stream);
        putc_unlocked(*text, stream);
    }
    if (quoted) putc_unlocked('"', stream);
}

void put_json_text(FILE *stream, const char *text) {
    putc_unlocked('"', stream);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ') {
            fprintf(stream, "\\u%04x", (unsigned)*text);
            continue;
        }
        if (*text == '"' || *text == '\\') putc_unlocked('\\', stream);
        putc_unlocked(*text, stream);
    }
    putc_unlocked('"', stream);
}
