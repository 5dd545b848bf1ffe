#include "draw/label.h"

#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MOST_DECIMALS = 12 };

static bool continues_character(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

static void add_bytes(label *to, const char *utf8, size_t length) {
    size_t room = sizeof to->text - 1 - (size_t)to->length;
    if (length > room) {
        length = room;
        while (length > 0 && continues_character(utf8[length])) length--;
    }
    for (size_t i = 0; i < length; i++) to->text[to->length++] = utf8[i];
    to->text[to->length] = '\0';
}

void label_add(label *to, const char *utf8) { add_bytes(to, utf8, strlen(utf8)); }

static void add_number(label *to, double value, int decimals) {
    if (decimals > MOST_DECIMALS) decimals = MOST_DECIMALS;
    double scaled = fabs(value);
    for (int i = 0; i < decimals; i++) scaled *= 10;
    double place_value = 1;
    for (int i = decimals; i < 0; i++) place_value *= 10;
    scaled = floor(scaled / place_value + 0.5) * place_value;
    if (!(scaled < 1e19)) {
        label_add(to, "?");
        return;
    }
    uint64_t digits = (uint64_t)scaled;
    if (value < 0 && digits > 0) label_add(to, "−");

    char text[24] = {0};
    char *start = &text[sizeof text - 1];
    for (int place = 0; digits > 0 || place == 0 || place <= decimals; place++) {
        if (place == decimals && place > 0) *--start = '.';
        *--start = (char)('0' + digits % 10);
        digits /= 10;
    }
    label_add(to, start);
}

label label_of(double value, int decimals, const char *suffix) {
    return label_format("%.*f%s", decimals, value, suffix);
}

label label_format(const char *format, ...) {
    label text = {0};
    va_list values;
    va_start(values, format);
    for (const char *mark; (mark = strchr(format, '%')) != NULL;) {
        add_bytes(&text, format, (size_t)(mark - format));
        format = mark + (mark[1] == '.' ? strlen("%.0f") : strlen("%s"));
        if (mark[1] == '.') {
            int decimals = mark[2] == '*' ? va_arg(values, int) : mark[2] - '0';
            add_number(&text, va_arg(values, double), decimals);
        } else if (mark[1] == 'd') {
            add_number(&text, va_arg(values, int), 0);
        } else {
            label_add(&text, mark[1] == 's' ? va_arg(values, const char *) : "%");
        }
    }
    va_end(values);
    label_add(&text, format);
    return text;
}
