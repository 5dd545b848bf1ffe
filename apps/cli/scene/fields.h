/* Reads the keys of one JSON object in a scene.
 *
 * A reader that is asked for a key notes it as known, and leaves the value alone if the key is
 * absent. It complains of its first fault and then does nothing, so that a caller can list its
 * keys with no check between them and ask fields_done() at the end. */
#ifndef CLI_SCENE_FIELDS_H
#define CLI_SCENE_FIELDS_H

#include "cli/io/complain.h"

#include <jansson.h>

#define MAX_KEYS 24

typedef struct field_reader {
    const char *source;
    const struct field_reader *parent;
    const char *key; /* in the parent */
    int index;       /* in the list under that key, or -1 */
    json_t *object;
    bool failed;
    const char *missing; /* reported last, since the cause is often a misspelt key */
    size_t found;
    int known_count;
    const char *known[MAX_KEYS + 1];
} field_reader;

typedef enum key_presence { OPTIONAL, REQUIRED } key_presence;

/* A null `object`, as for an absent key, reads as an empty one. */
field_reader fields_of_scene(const char *source, json_t *object);
field_reader fields_within(const field_reader *parent, const char *key, int index, json_t *object);
/* True if all is well, with no key missing or unknown. */
bool fields_done(field_reader *fields);

/* Complains about a key, or with a null key about the whole object. */
void field_fault(field_reader *fields, const char *key, const char *format, ...) PRINTF_LIKE(3);
/* True for TA_OK. Otherwise complains about the key that the engine's status refers to. */
bool fields_accepted(field_reader *fields, ta_status status);

/* These return null if the key is absent or wrong. */
json_t *field_value(field_reader *fields, const char *key, key_presence presence);
json_t *field_list(field_reader *fields, const char *key, key_presence presence);
const char *field_name(field_reader *fields, const char *key);
/* A copy of "name", which the caller frees. */
char *field_own_name(field_reader *fields);
/* A list of [x, y], in memory that the caller frees. */
ta_vec2 *field_points(field_reader *fields, const char *key, int *count);

/* These return whether they stored a value. Floats and vectors are within TA_MAX_COORDINATE. */
bool field_number(field_reader *fields, const char *key, key_presence presence, double min,
                  double max, double *value);
bool field_float(field_reader *fields, const char *key, key_presence presence, float *value);
bool field_whole(field_reader *fields, const char *key, uint32_t max, uint32_t *value);
bool field_vector(field_reader *fields, const char *key, key_presence presence, ta_vec2 *value);
bool field_flag(field_reader *fields, const char *key, bool *value);
bool field_response(field_reader *fields, const char *key, ta_response *value);

/* The index of the key's word in `choices`, which ends with null; or `fallback`. */
int field_choice(field_reader *fields, const char *key, const char *const *choices, int fallback);
/* The model named under `key`, and its retention or drag. */
void field_model(field_reader *fields, const char *key, ta_kind_def *kind);

#endif
