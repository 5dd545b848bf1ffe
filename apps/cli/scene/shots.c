#include "cli/scene/lists.h"

#include <stdlib.h>
#include <string.h>

enum { SHARED_NAME = -1 };
static const double MAX_SCALE = 1000;

/* A kind's values with no padding between them, so that memcmp orders kinds. */
typedef struct kind_key {
    unsigned char bytes[sizeof(float[6]) + sizeof(uint32_t[5])];
} kind_key;

typedef struct known_kind {
    kind_key key;
    ta_kind kind;
} known_kind;

typedef struct shot_reader {
    loaded_scene *scene;
    ta_kind_def scene_kind;
    json_t *collider_indexes; /* by name; made when a shot first has an owner */
    int kind_count;
    known_kind kinds[TA_MAX_KINDS]; /* sorted by key */
} shot_reader;

static kind_key key_of(const ta_kind_def *def) {
    float reals[6] = {def->retention,  def->drag,        def->gravity_scale,
                      def->wind_scale, def->restitution, def->friction};
    uint32_t words[5] = {def->model, def->response, def->sticks, (uint32_t)def->pierce_limit,
                         def->mask};
    kind_key key;
    memcpy(key.bytes, reals, sizeof reals);
    memcpy(key.bytes + sizeof reals, words, sizeof words);
    return key;
}

/* Shots that give the same values share a kind. */
static bool find_or_add_kind(shot_reader *reader, field_reader *keys, const ta_kind_def *def,
                             ta_kind *kind) {
    kind_key key = key_of(def);
    int low = 0;
    for (int high = reader->kind_count; low < high;) {
        int middle = (low + high) / 2;
        int order = memcmp(key.bytes, reader->kinds[middle].key.bytes, sizeof key.bytes);
        if (order == 0) {
            *kind = reader->kinds[middle].kind;
            return true;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    ta_status status = reader->kind_count > 0 ? ta_add_kind(reader->scene->world, def, kind)
                                              : ta_set_kind(reader->scene->world, *kind, def);
    if (status == TA_ERROR_KINDS_FULL)
        field_fault(keys, NULL,
                    "past the limit of %d kinds; shots are of one kind if they differ only in "
                    "name, position, velocity, radius, lifetime and owner",
                    TA_MAX_KINDS);
    if (!fields_accepted(keys, status)) return false;
    memmove(&reader->kinds[low + 1], &reader->kinds[low],
            (size_t)(reader->kind_count++ - low) * sizeof(known_kind));
    reader->kinds[low] = (known_kind){key, *kind};
    return true;
}

static void read_scale(field_reader *keys, const char *key, float *scale) {
    double value = 0;
    if (field_number(keys, key, OPTIONAL, -MAX_SCALE, MAX_SCALE, &value)) *scale = (float)value;
}

static void read_kind(field_reader *keys, ta_kind_def *def) {
    field_response(keys, "on_hit", &def->response);
    field_whole(keys, "mask", UINT32_MAX, &def->mask);
    field_flag(keys, "sticks", &def->sticks);
    field_float(keys, "restitution", OPTIONAL, &def->restitution);
    field_float(keys, "friction", OPTIONAL, &def->friction);
    uint32_t limit = 0;
    if (field_whole(keys, "pierce_limit", INT32_MAX, &limit)) def->pierce_limit = (int)limit;
    read_scale(keys, "gravity_scale", &def->gravity_scale);
    read_scale(keys, "wind_scale", &def->wind_scale);
    field_model(keys, "model", def);
}

static json_t *index_colliders(const loaded_scene *scene) {
    json_t *indexes = json_object();
    for (int i = 0; indexes && i < scene->collider_count; i++) {
        const char *name = scene->colliders[i].name;
        if (!name) continue;
        int index = json_object_get(indexes, name) ? SHARED_NAME : i;
        if (json_object_set_new(indexes, name, json_integer(index)) == 0) continue;
        json_decref(indexes);
        return NULL;
    }
    return indexes;
}

static void read_owner(shot_reader *reader, field_reader *keys, ta_collider_id *owner) {
    const char *name = field_name(keys, "owner");
    if (!name) return;
    if (!reader->collider_indexes) reader->collider_indexes = index_colliders(reader->scene);
    const json_t *index = json_object_get(reader->collider_indexes, name);
    if (!reader->collider_indexes)
        fields_accepted(keys, TA_ERROR_NO_MEMORY);
    else if (!index)
        field_fault(keys, "owner", "no collider is named \"%s\"; it must match exactly", name);
    else if (json_integer_value(index) == SHARED_NAME)
        field_fault(keys, "owner", "more than one collider is named \"%s\"", name);
    else
        *owner = reader->scene->colliders[json_integer_value(index)].id;
}

static bool read_shot(shot_reader *reader, field_reader *keys) {
    loaded_scene *scene = reader->scene;
    ta_shot_def *shot = &scene->shots[keys->index];
    shot->user = (uint64_t)keys->index;
    scene->shot_names[keys->index] = field_own_name(keys);
    field_vector(keys, "position", REQUIRED, &shot->position);
    field_vector(keys, "velocity", REQUIRED, &shot->velocity);
    field_float(keys, "radius", OPTIONAL, &shot->radius);
    field_float(keys, "lifetime", OPTIONAL, &shot->lifetime);
    read_owner(reader, keys, &shot->owner);
    ta_kind_def kind = reader->scene_kind;
    read_kind(keys, &kind);
    /* A preview of no ticks has the engine check the shot, while its key can still be named. */
    return fields_done(keys) && find_or_add_kind(reader, keys, &kind, &shot->kind) &&
           fields_accepted(keys, ta_preview(scene->world, shot, NULL, 0, NULL, 0).status);
}

bool read_shots(loaded_scene *scene, field_reader *top, const scene_document *document,
                unparsed_list list) {
    size_t count = (size_t)list.count;
    scene->shots = calloc(count + 1, sizeof *scene->shots);
    scene->shot_names = calloc(count + 1, sizeof *scene->shot_names);
    shot_reader *reader = calloc(1, sizeof *reader);
    if (!scene->shots || !scene->shot_names || !reader) {
        free(reader);
        return fields_accepted(top, TA_ERROR_NO_MEMORY);
    }
    scene->shot_count = list.count;
    reader->scene = scene;
    bool sound = fields_accepted(top, ta_get_kind(scene->world, 0, &reader->scene_kind));
    for (int i = 0; sound && i < scene->shot_count; i++) {
        json_t *item = take_item(document, &list);
        field_reader keys = fields_within(top, "shots", i, item);
        sound = item && read_shot(reader, &keys);
        json_decref(item);
    }
    json_decref(reader->collider_indexes);
    free(reader);
    return sound;
}
