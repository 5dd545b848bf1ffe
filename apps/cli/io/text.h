/* Writes a user's UTF-8 text so that it stays text in a terminal, a spreadsheet and JSON. */
#ifndef CLI_IO_TEXT_H
#define CLI_IO_TEXT_H

#include <stdio.h>

/* Writes the text as it is, faster than fputs for the short pieces that make up a table. */
void put_raw(FILE *stream, const char *text);

/* Writes control characters and invalid bytes as escapes, and returns the columns taken on a
 * terminal. With a null stream it only measures. */
int put_visible(FILE *stream, const char *text);

/* Quotes the field if need be, and puts an apostrophe before what would be taken for a formula. */
void put_csv_text(FILE *stream, const char *text);

void put_json_text(FILE *stream, const char *text);

#endif
