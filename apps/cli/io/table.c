#include "cli/io/table.h"

#include "cli/io/complain.h"
#include "cli/io/decimal.h"
#include "cli/io/text.h"

#include <errno.h>
#include <string.h>

/* One very long name should not widen every row. */
enum { WIDEST_PADDING = 40, GAP = 2 };

static void put(const char *text) { put_raw(stdout, text); }

static void read_row(const result_table *table, int row, table_cell cells[static MAX_COLUMNS]) {
    memset(cells, 0, (size_t)table->column_count * sizeof *cells);
    table->read_row(table->source, row, cells);
}

static bool has_row(const result_table *table, int row) {
    return row < table->row_count && !ferror(stdout);
}

/* The aligned table gives a vector two slots, x and y, and every other column one. */
typedef struct text_slot {
    const table_column *column;
    int index;
    bool second, used;
    int width;
    char heading[32];
} text_slot;

static const char *slot_text(const text_slot *slot, const table_cell *cells, decimal *digits) {
    const table_cell *cell = &cells[slot->index];
    if (!cell->filled) return "";
    if (slot->column->type == COLUMN_TEXT) return cell->text;
    if (slot->column->type == COLUMN_FLAG) return "yes";
    *digits = decimal_fixed(slot->second ? cell->y : cell->x, slot->column->places);
    return digits->text;
}

static int list_slots(const result_table *table, text_slot *slots) {
    int count = 0;
    for (int i = 0; i < table->column_count; i++) {
        const table_column *column = &table->columns[i];
        if (!column->heading) continue;
        bool vector = column->type == COLUMN_VECTOR;
        for (int part = 0; part < (vector ? 2 : 1); part++) {
            text_slot *next = &slots[count++];
            *next = (text_slot){.column = column, .index = i, .second = part == 1};
            snprintf(next->heading, sizeof next->heading, "%s%.*s", column->heading, vector,
                     &"xy"[part]);
            next->width = put_visible(NULL, next->heading);
        }
    }
    return count;
}

static void measure_slots(const result_table *table, text_slot *slots, int count) {
    for (int row = 0; row < table->row_count; row++) {
        table_cell cells[MAX_COLUMNS];
        read_row(table, row, cells);
        for (text_slot *slot = slots; slot < slots + count; slot++) {
            decimal digits;
            int width = put_visible(NULL, slot_text(slot, cells, &digits));
            slot->used |= cells[slot->index].filled;
            if (width > slot->width && width <= WIDEST_PADDING) slot->width = width;
        }
    }
}

/* With null `cells`, the headings. Spaces wait for the next text, so no line ends in any. */
static void print_aligned_line(const text_slot *slots, int count, const table_cell *cells) {
    int spaces = 0;
    for (const text_slot *slot = slots; slot < slots + count; slot++) {
        if (!slot->used) continue;
        decimal digits;
        const char *text = cells ? slot_text(slot, cells, &digits) : slot->heading;
        int width = put_visible(NULL, text);
        int padding = width < slot->width ? slot->width - width : 0;
        bool left = slot->column->type == COLUMN_TEXT || slot->column->type == COLUMN_FLAG;
        if (!left) spaces += padding;
        for (; *text && spaces > 0; spaces--) putchar_unlocked(' ');
        put_visible(stdout, text);
        spaces += GAP + (left ? padding : 0);
    }
    put("\n");
}

void print_aligned(const result_table *table) {
    text_slot slots[2 * MAX_COLUMNS];
    int count = list_slots(table, slots);
    measure_slots(table, slots, count);
    print_aligned_line(slots, count, NULL);
    for (int row = 0; has_row(table, row); row++) {
        table_cell cells[MAX_COLUMNS];
        read_row(table, row, cells);
        print_aligned_line(slots, count, cells);
    }
}

/* A filled cell that is not text, in full precision. CSV and JSON spell these alike. */
static void put_exact(column_type type, const table_cell *cell, const char *between) {
    switch (type) {
    case COLUMN_VECTOR:
        put(decimal_exact((float)cell->x).text);
        put(between);
        put(decimal_exact((float)cell->y).text);
        break;
    case COLUMN_FLOAT: put(decimal_exact((float)cell->x).text); break;
    case COLUMN_SECONDS: put(decimal_seconds(cell->x).text); break;
    case COLUMN_INTEGER: put(decimal_fixed(cell->x, 0).text); break;
    default: put("true");
    }
}

static void put_csv_heading(const table_column *column) {
    if (column->type == COLUMN_VECTOR)
        printf("%s_x,%s_y", column->key, column->key);
    else
        put(column->key);
}

static void put_csv_cell(const table_column *column, const table_cell *cell) {
    if (!cell->filled)
        put(column->type == COLUMN_VECTOR ? "," : "");
    else if (column->type == COLUMN_TEXT)
        put_csv_text(stdout, cell->text);
    else
        put_exact(column->type, cell, ",");
}

/* With null `cells`, the headings. */
static void print_csv_line(const result_table *table, const table_cell *cells) {
    const char *comma = "";
    for (int i = 0; i < table->column_count; i++) {
        const table_column *column = &table->columns[i];
        if (!column->key) continue;
        put(comma);
        comma = ",";
        if (cells)
            put_csv_cell(column, &cells[i]);
        else
            put_csv_heading(column);
    }
    put("\n");
}

void print_csv(const result_table *table) {
    print_csv_line(table, NULL);
    for (int row = 0; has_row(table, row); row++) {
        table_cell cells[MAX_COLUMNS];
        read_row(table, row, cells);
        print_csv_line(table, cells);
    }
}

static void put_json_cell(const table_column *column, const table_cell *cell) {
    if (!cell->filled) {
        put("null");
    } else if (column->type == COLUMN_TEXT) {
        put_json_text(stdout, cell->text);
    } else {
        if (column->type == COLUMN_VECTOR) put("[");
        put_exact(column->type, cell, ", ");
        if (column->type == COLUMN_VECTOR) put("]");
    }
}

static void print_json_row(const result_table *table, int row, const char *separator) {
    table_cell cells[MAX_COLUMNS];
    read_row(table, row, cells);
    const char *before = "";
    for (int i = 0; i < table->column_count; i++) {
        const table_column *column = &table->columns[i];
        if (!column->key || (column->optional && !cells[i].filled)) continue;
        put(before);
        before = separator;
        put("\"");
        put(column->key);
        put("\": ");
        put_json_cell(column, &cells[i]);
    }
}

/* What goes before the next member of the outermost object. */
static const char *json_joint;

void json_open(void) { json_joint = "{\n  "; }

void json_close(void) { put("\n}\n"); }

static void start_member(const char *key) {
    put(json_joint);
    json_joint = ",\n  ";
    if (key) printf("\"%s\": ", key);
}

void print_json_members(const result_table *table) {
    start_member(NULL);
    print_json_row(table, 0, json_joint);
}

void print_json_object(const result_table *table, const char *key) {
    start_member(key);
    put("{");
    print_json_row(table, 0, ", ");
    put("}");
}

void print_json_rows(const result_table *table, const char *key) {
    start_member(key);
    put("[");
    for (int row = 0; has_row(table, row); row++) {
        put(row > 0 ? ",\n    {" : "\n    {");
        print_json_row(table, row, ", ");
        put("}");
    }
    put(table->row_count > 0 ? "\n  ]" : "]");
}

void print_json_text(const char *key, const char *text) {
    start_member(key);
    put_json_text(stdout, text);
}

void print_json_float(const char *key, float value) {
    start_member(key);
    put(decimal_exact(value).text);
}

bool finish_output(void) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return true;
    return FAIL("cannot write the output: %s", strerror(errno));
}
