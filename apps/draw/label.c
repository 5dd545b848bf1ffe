#include "draw/label.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MOST_DECIMALS = 12 };

static bool continues_character(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

void label_add(label *to, const char *utf8) {
    size_t room = sizeof to->text - 1 - (size_t)to->length, length = strlen(utf8);
    if (length > room) {
        length = room;
        while (length > 0 && continues_character(utf8[length])) length--;
    }
    for (size_t i = 0; i < length; i++) to->text[to->length++] = utf8[i];
    to->text[to->length] = '\0';
}

void label_add_number(label *to, double value, int decimals) {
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
    label text = {0};
    label_add_number(&text, value, decimals);
    label_add(&text, suffix);
    return text;
}
