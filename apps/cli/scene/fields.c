#include "cli/scene/fields.h"

#include "cli/io/words.h"
#include "cli/job_limits.h"
#include "cli/models.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char *describe(const json_t *value) {
    switch (json_typeof(value)) {
    case JSON_OBJECT: return "an object";
    case JSON_ARRAY: return "a list";
    case JSON_STRING: return "text in quotes";
    case JSON_TRUE: return "true";
    case JSON_FALSE: return "false";
    case JSON_NULL: return "null";
    default: return "a number";
    }
}

static void prepend_step(phrase *path, const char *key, int index) {
    char subscript[16] = "";
    if (index >= 0) snprintf(subscript, sizeof subscript, "[%d]", index);
    phrase rest = *path;
    snprintf(path->text, sizeof path->text, "%.80s%s%s%.400s", key, subscript,
             rest.text[0] ? "." : "", rest.text);
}

void field_fault(field_reader *fields, const char *key, const char *format, ...) {
    if (fields->failed) return;
    fields->failed = true;
    phrase path = {""};
    if (key) prepend_step(&path, key, -1);
    for (const field_reader *step = fields; step->parent; step = step->parent)
        prepend_step(&path, step->key, step->index);

    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    complain("%s: %s%s%s", fields->source, path.text, path.text[0] ? ": " : "", cause);
}

static field_reader opened(field_reader reader) {
    if (!reader.object || json_is_object(reader.object)) return reader;
    field_fault(&reader, NULL, "expected an object in { }, found %s", describe(reader.object));
    return reader;
}

field_reader fields_of_scene(const char *source, json_t *object) {
    return opened((field_reader){.source = source, .index = -1, .object = object});
}

field_reader fields_within(const field_reader *parent, const char *key, int index, json_t *object) {
    return opened((field_reader){.source = parent->source,
                                 .parent = parent,
                                 .key = key,
                                 .index = index,
                                 .object = object,
                                 .failed = parent->failed});
}

static void refuse_unknown_key(field_reader *fields) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(fields->object, key, value) {
        int match = find_word(fields->known, key);
        if (match < 0)
            field_fault(fields, key, "unknown key; expected %s", list_words(fields->known).text);
        else if (strcmp(key, fields->known[match]) != 0)
            field_fault(fields, key, "unknown key; write it in lower case, as \"%s\"",
                        fields->known[match]);
        if (fields->failed) return;
    }
}

bool fields_done(field_reader *fields) {
    if (!fields->failed && fields->found < json_object_size(fields->object))
        refuse_unknown_key(fields);
    if (fields->missing) field_fault(fields, NULL, "the key \"%s\" is missing", fields->missing);
    return !fields->failed;
}

bool fields_accepted(field_reader *fields, ta_status status) {
    static const struct {
        ta_status status;
        const char *key;
    } BLAME[] = {
        {TA_ERROR_BOUNDS, "bounds"},       {TA_ERROR_BOX, "min"},
        {TA_ERROR_CONCAVE, "points"},      {TA_ERROR_DRAG, "drag"},
        {TA_ERROR_FRICTION, "friction"},   {TA_ERROR_GRAVITY, "gravity"},
        {TA_ERROR_LIFETIME, "lifetime"},   {TA_ERROR_NORMAL, "normal"},
        {TA_ERROR_PATH, "path"},           {TA_ERROR_POLYGON_POINTS, "points"},
        {TA_ERROR_RADIUS, "radius"},       {TA_ERROR_RESTITUTION, "restitution"},
        {TA_ERROR_RETENTION, "retention"}, {TA_ERROR_TWO_MOTIONS, "path"},
        {TA_ERROR_WIND, "air_velocity"},   {TA_ERROR_WIND, "wind"},
    };
    if (status == TA_OK) return true;
    const char *key = NULL;
    for (size_t i = 0; i < sizeof BLAME / sizeof *BLAME; i++)
        if (BLAME[i].status == status && json_object_get(fields->object, BLAME[i].key))
            key = BLAME[i].key;
    field_fault(fields, key, "%s", ta_status_message(status));
    return false;
}

json_t *field_value(field_reader *fields, const char *key, key_presence presence) {
    if (fields->failed) return NULL;
    if (fields->known_count < MAX_KEYS) fields->known[fields->known_count++] = key;
    /* Most keys are optional and absent, and need no search once all present ones are found. */
    bool any_left = fields->found < json_object_size(fields->object);
    json_t *value = any_left ? json_object_get(fields->object, key) : NULL;
    if (value) fields->found++;
    if (!value && presence == REQUIRED && !fields->missing) fields->missing = key;
    return value;
}

static json_t *field_of_type(field_reader *fields, const char *key, key_presence presence,
                             json_type type, const char *expected) {
    json_t *value = field_value(fields, key, presence);
    if (!value || json_typeof(value) == type) return value;
    field_fault(fields, key, "expected %s, found %s", expected, describe(value));
    return NULL;
}

json_t *field_list(field_reader *fields, const char *key, key_presence presence) {
    return field_of_type(fields, key, presence, JSON_ARRAY, "a list in [ ]");
}

const char *field_name(field_reader *fields, const char *key) {
    json_t *value = field_of_type(fields, key, OPTIONAL, JSON_STRING, "a name in quotes");
    if (json_string_length(value) <= MAX_NAME_BYTES) return json_string_value(value);
    field_fault(fields, key, "longer than the limit of %d bytes", MAX_NAME_BYTES);
    return NULL;
}

char *field_own_name(field_reader *fields) {
    const char *name = field_name(fields, "name");
    char *copy = name ? strdup(name) : NULL;
    if (name && !copy) fields_accepted(fields, TA_ERROR_NO_MEMORY);
    return copy;
}

bool field_number(field_reader *fields, const char *key, key_presence presence, double min,
                  double max, double *value) {
    json_t *number = field_of_type(fields, key, presence, JSON_REAL, "a number");
    if (!number) return false;
    double found = json_real_value(number);
    if (found >= min && found <= max)
        *value = found;
    else
        field_fault(fields, key, "must be from %.10g to %.10g, and is %.10g", min, max, found);
    return !fields->failed;
}

bool field_float(field_reader *fields, const char *key, key_presence presence, float *value) {
    double number = 0;
    if (!field_number(fields, key, presence, -TA_MAX_COORDINATE, TA_MAX_COORDINATE, &number))
        return false;
    *value = (float)number;
    return true;
}

bool field_whole(field_reader *fields, const char *key, uint32_t max, uint32_t *value) {
    double number = 0;
    if (!field_number(fields, key, OPTIONAL, 0, max, &number)) return false;
    if (number == floor(number))
        *value = (uint32_t)number;
    else
        field_fault(fields, key, "expected a whole number, found %.10g", number);
    return !fields->failed;
}

/* Returns null, or what is wrong with the pair. */
static const char *read_pair(const json_t *pair, ta_vec2 *vector) {
    if (json_array_size(pair) > 2)
        return "expected two numbers, [x, y], and found more; decimals take a point, not a comma";
    const json_t *first = json_array_get(pair, 0), *second = json_array_get(pair, 1);
    if (!json_is_real(first) || !json_is_real(second))
        return "expected two numbers, [x, y], without quotes";
    double x = json_real_value(first), y = json_real_value(second);
    if (fabs(x) > TA_MAX_COORDINATE || fabs(y) > TA_MAX_COORDINATE)
        return "x and y must be within 1e9";
    *vector = (ta_vec2){(float)x, (float)y};
    return NULL;
}

bool field_vector(field_reader *fields, const char *key, key_presence presence, ta_vec2 *value) {
    json_t *pair = field_value(fields, key, presence);
    if (!pair) return false;
    const char *fault = read_pair(pair, value);
    if (fault) field_fault(fields, key, "%s", fault);
    return !fault;
}

ta_vec2 *field_points(field_reader *fields, const char *key, int *count) {
    json_t *list = field_list(fields, key, REQUIRED);
    if (!list) return NULL;
    *count = (int)json_array_size(list);
    ta_vec2 *points = *count > 0 ? calloc((size_t)*count, sizeof *points) : NULL;
    if (!points) {
        field_fault(fields, key, "%s", *count > 0 ? "out of memory" : "the list is empty");
        return NULL;
    }
    for (int i = 0; i < *count; i++) {
        const char *fault = read_pair(json_array_get(list, (size_t)i), &points[i]);
        if (!fault) continue;
        phrase item = {""};
        prepend_step(&item, key, i);
        field_fault(fields, item.text, "%s", fault);
        free(points);
        return NULL;
    }
    return points;
}

bool field_flag(field_reader *fields, const char *key, bool *value) {
    json_t *flag = field_value(fields, key, OPTIONAL);
    if (!flag) return false;
    if (json_is_boolean(flag))
        *value = json_is_true(flag);
    else
        field_fault(fields, key, "expected true or false, found %s", describe(flag));
    return !fields->failed;
}

int field_choice(field_reader *fields, const char *key, const char *const *choices, int fallback) {
    json_t *word = field_of_type(fields, key, OPTIONAL, JSON_STRING, "a word in quotes");
    if (!word) return fallback;
    int choice = find_word(choices, json_string_value(word));
    if (choice >= 0) return choice;
    field_fault(fields, key, "expected %s, found \"%.80s\"", list_words(choices).text,
                json_string_value(word));
    return fallback;
}

bool field_response(field_reader *fields, const char *key, ta_response *value) {
    static const char *const WORDS[] = {"stop", "bounce", "pierce", NULL};
    static const ta_response RESPONSES[] = {TA_STOP, TA_BOUNCE, TA_PIERCE};
    int choice = field_choice(fields, key, WORDS, -1);
    if (choice >= 0) *value = RESPONSES[choice];
    return choice >= 0;
}

void field_model(field_reader *fields, const char *key, ta_kind_def *kind) {
    kind->model = (ta_model)field_choice(fields, key, model_names(), (int)kind->model);
    if (kind->model == TA_ARCADE)
        field_float(fields, "retention", OPTIONAL, &kind->retention);
    else
        field_float(fields, "drag", OPTIONAL, &kind->drag);
}
