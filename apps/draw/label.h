/* Short texts for drawing, built without printf, whose float code would add a tenth to the site's
 * download. Start from `label text = {0};`. What does not fit is cut between characters. */
#ifndef DRAW_LABEL_H
#define DRAW_LABEL_H

#ifdef __GNUC__
#define LABEL_FORMAT(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define LABEL_FORMAT(index)
#endif

typedef struct label {
    int length;
    char text[160];
} label;

void label_add(label *to, const char *utf8);
/* A number and what follows it, such as "45°". It is rounded to `decimals` places (at most 12; -1
 * rounds to tens), with a true minus sign and never "-0". */
label label_of(double value, int decimals, const char *suffix);
/* Knows %s, %d, %%, %.*f, and %.0f to %.9f. Numbers are written as by `label_of`. */
LABEL_FORMAT(1) label label_format(const char *format, ...);

#endif
