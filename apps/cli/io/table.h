/* Results on stdout. A command describes its columns once and gives rows on demand; this writes
 * them as an aligned table, CSV or JSON, without holding them in memory. */
#ifndef CLI_IO_TABLE_H
#define CLI_IO_TABLE_H

#include <truearc/truearc.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef enum output_format { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON } output_format;

typedef enum column_type {
    COLUMN_TEXT,
    COLUMN_FLOAT,
    COLUMN_SECONDS,
    COLUMN_INTEGER,
    COLUMN_VECTOR, /* [x, y] in JSON; key_x and key_y in CSV */
    COLUMN_FLAG
} column_type;

typedef struct table_column {
    const char *key;     /* in CSV and JSON; null to show it only to people */
    const char *heading; /* in the aligned table; null to leave it out there */
    column_type type;
    int places;    /* decimals in the aligned table */
    bool optional; /* JSON leaves out an empty cell, where otherwise it is null */
} table_column;

/* All zeros is empty. The aligned table drops a column that is empty all the way down. */
typedef struct table_cell {
    bool filled;
    const char *text;
    double x, y;
} table_cell;

static inline table_cell cell_text(const char *text) {
    return (table_cell){text != NULL, text, 0, 0};
}
static inline table_cell cell_number(double value) { return (table_cell){true, NULL, value, 0}; }
static inline table_cell cell_vector(ta_vec2 value) {
    return (table_cell){true, NULL, value.x, value.y};
}
static inline table_cell cell_flag(bool set) { return (table_cell){set, NULL, 0, 0}; }

#define MAX_COLUMNS 16

typedef struct result_table {
    const table_column *columns;
    int column_count;
    int row_count;
    /* Fills one cell per column; they arrive empty. */
    void (*read_row)(const void *source, int row, table_cell *cells);
    const void *source;
} result_table;

void print_aligned(const result_table *table);
void print_csv(const result_table *table);
/* JSON output is one object. Between these two, each call below adds members to it. */
void json_open(void);
void json_close(void);
/* A list with an object for each row. */
void print_json_rows(const result_table *table, const char *key);
/* The first row as an object. */
void print_json_object(const result_table *table, const char *key);
/* The cells of the first row. */
void print_json_members(const result_table *table);
void print_json_text(const char *key, const char *text);
void print_json_float(const char *key, float value);

/* Flushes stdout. If any of it was lost, as to a closed pipe or a full disk, complains. */
bool finish_output(void);

#endif
