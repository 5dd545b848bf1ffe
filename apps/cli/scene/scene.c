#include "cli/scene/scene.h"

#include "cli/io/decimal.h"
#include "cli/job_limits.h"
#include "cli/models.h"
#include "cli/scene/file.h"
#include "cli/scene/lists.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_version(field_reader *top) {
    uint32_t version = SCENE_VERSION;
    field_whole(top, "version", UINT32_MAX, &version);
    if (version != SCENE_VERSION)
        field_fault(top, "version", "this program reads version %d, and the scene is version %u",
                    SCENE_VERSION, (unsigned)version);
    return !top->failed;
}

static bool read_bounds(field_reader *top, json_t *object, ta_box_shape *bounds) {
    if (!object) return true;
    field_reader keys = fields_within(top, "bounds", -1, object);
    field_vector(&keys, "min", REQUIRED, &bounds->min);
    field_vector(&keys, "max", REQUIRED, &bounds->max);
    return fields_done(&keys);
}

static bool create_world(loaded_scene *scene, field_reader *top, json_t *model, ta_world_def *def) {
    field_reader keys = fields_within(top, "model", -1, model);
    def->kind.sticks = true;
    field_model(&keys, "type", &def->kind);
    def->weather.gravity = (ta_vec2){0, -default_gravity(def->kind.model)};
    field_vector(&keys, "gravity", OPTIONAL, &def->weather.gravity);
    if (def->kind.model == TA_ARCADE)
        field_vector(&keys, "wind", OPTIONAL, &def->weather.wind);
    else
        field_vector(&keys, "air_velocity", OPTIONAL, &def->weather.air_velocity);
    if (!fields_done(&keys)) return false;
    ta_status status = ta_world_create(def, &scene->world);
    return fields_accepted(status == TA_ERROR_BOUNDS ? top : &keys, status);
}

static bool count_ticks(loaded_scene *scene, field_reader *top, double seconds, double tick_hz) {
    double ticks = round(seconds * tick_hz);
    if (ticks <= MAX_TICKS)
        scene->ticks = (int)ticks;
    else
        field_fault(top, "seconds", "the run would last %.0f ticks, past the limit of %d", ticks,
                    MAX_TICKS);
    return !top->failed;
}

static bool check_work(const loaded_scene *scene, field_reader *top) {
    int moving = scene->shot_count;
    for (int i = 0; i < scene->collider_count; i++) moving += scene->colliders[i].moves;
    if ((double)moving * scene->ticks > MAX_WORK)
        field_fault(top, "seconds",
                    "%d ticks times %d shots and moving colliders is past the limit of %g",
                    scene->ticks, moving, MAX_WORK);
    return !top->failed;
}

static bool read_document(loaded_scene *scene, const scene_document *document,
                          const ta_world_def *host) {
    field_reader top = fields_of_scene(document->source, document->root);
    if (!read_version(&top)) return false;

    ta_world_def def = *host;
    double tick_hz = def.tick_hz, seconds = 0;
    field_number(&top, "tick_hz", OPTIONAL, 1, MAX_TICK_HZ, &tick_hz);
    field_number(&top, "seconds", REQUIRED, 0, MAX_SECONDS, &seconds);
    def.tick_hz = (float)tick_hz;
    json_t *model = field_value(&top, "model", OPTIONAL);
    json_t *bounds = field_value(&top, "bounds", OPTIONAL);
    json_t *colliders = field_list(&top, "colliders", OPTIONAL);
    json_t *shots = field_list(&top, "shots", OPTIONAL);
    return fields_done(&top) && count_ticks(scene, &top, seconds, tick_hz) &&
           read_bounds(&top, bounds, &def.bounds) && create_world(scene, &top, model, &def) &&
           read_colliders(scene, &top, document, items_of(document, colliders)) &&
           read_shots(scene, &top, document, items_of(document, shots)) && check_work(scene, &top);
}

bool scene_read(loaded_scene *scene, const char *source, const char *text, size_t size,
                const ta_world_def *host) {
    *scene = (loaded_scene){0};
    scene_document document;
    bool sound =
        open_document(&document, source, text, size) && read_document(scene, &document, host);
    json_decref(document.root);
    return sound;
}

bool scene_load(loaded_scene *scene, const char *path, const ta_world_def *host) {
    *scene = (loaded_scene){0};
    const char *source = strcmp(path, "-") == 0 ? "stdin" : path;
    size_t size = 0;
    char *text = read_scene_file(path, source, &size);
    bool loaded = text && scene_read(scene, source, text, size, host);
    free(text);
    return loaded;
}

void scene_free(loaded_scene *scene) {
    for (int i = 0; i < scene->collider_count; i++) {
        free(scene->colliders[i].name);
        free(scene->colliders[i].shape_data);
    }
    for (int i = 0; i < scene->shot_count; i++) free(scene->shot_names[i]);
    free(scene->colliders);
    free(scene->shots);
    free(scene->shot_names);
    ta_world_destroy(scene->world);
    *scene = (loaded_scene){0};
}

static const char *name_or_place(const char *name, const char *list, int index, made_name *room) {
    if (name) return name;
    stpcpy(stpcpy(stpcpy(room->text, list), decimal_fixed(index, 0).text), "]");
    return room->text;
}

const char *shot_name(const loaded_scene *scene, int index, made_name *room) {
    return name_or_place(scene->shot_names[index], "shots[", index, room);
}

const char *collider_name(const loaded_scene *scene, int index, made_name *room) {
    return name_or_place(scene->colliders[index].name, "colliders[", index, room);
}
