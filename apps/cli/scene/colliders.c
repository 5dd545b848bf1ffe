#include "cli/io/words.h"
#include "cli/scene/lists.h"

#include <stdlib.h>
#include <string.h>

/* In the order of ta_shape_type. */
static const char *const TYPES[] = {"circle", "segment", "box", "polygon", "plane", "tiles", NULL};

static bool check_row(field_reader *keys, const json_t *row, size_t index, size_t columns) {
    char key[32];
    snprintf(key, sizeof key, "rows[%zu]", index);
    const char *text = json_string_value(row);
    if (!text)
        field_fault(keys, key, "expected a row in quotes, such as \"..##\"");
    else if (text[strspn(text, "#.")] != '\0')
        field_fault(keys, key, "character %zu is neither # (solid) nor . (empty)",
                    strspn(text, "#.") + 1);
    else if (strlen(text) != columns)
        field_fault(keys, key, "has %zu tiles, and the first row has %zu", strlen(text), columns);
    return !keys->failed;
}

static uint8_t *read_cells(field_reader *keys, ta_tiles_shape *map) {
    json_t *list = field_list(keys, "rows", REQUIRED);
    if (!list) return NULL;
    size_t rows = json_array_size(list), columns = json_string_length(json_array_get(list, 0));
    for (size_t row = 0; row < rows; row++)
        if (!check_row(keys, json_array_get(list, row), row, columns)) return NULL;
    if (rows == 0 || columns == 0) {
        field_fault(keys, "rows", "a map needs at least one tile");
        return NULL;
    }
    uint8_t *cells = calloc(rows, columns);
    if (!cells) {
        field_fault(keys, "rows", "out of memory");
        return NULL;
    }
    for (size_t row = 0; row < rows; row++) {
        /* The file shows the map as a picture, top first; the engine counts up from the origin. */
        const char *text = json_string_value(json_array_get(list, rows - 1 - row));
        for (size_t column = 0; column < columns; column++)
            cells[row * columns + column] = text[column] == '#';
    }
    map->rows = (int)rows;
    map->columns = (int)columns;
    return cells;
}

static void read_shape(field_reader *keys, scene_collider *collider) {
    int type = field_choice(keys, "type", TYPES, -1);
    if (type < 0) {
        field_fault(keys, NULL, "the key \"type\" is missing, in lower case; it is one of %s",
                    list_words(TYPES).text);
        return;
    }
    ta_shape *shape = &collider->shape;
    shape->type = (ta_shape_type)type;
    switch (shape->type) {
    case TA_CIRCLE:
        field_vector(keys, "center", REQUIRED, &shape->circle.center);
        field_float(keys, "radius", REQUIRED, &shape->circle.radius);
        break;
    case TA_SEGMENT:
        field_vector(keys, "a", REQUIRED, &shape->segment.a);
        field_vector(keys, "b", REQUIRED, &shape->segment.b);
        field_float(keys, "radius", OPTIONAL, &shape->segment.radius);
        break;
    case TA_BOX:
        field_vector(keys, "min", REQUIRED, &shape->box.min);
        field_vector(keys, "max", REQUIRED, &shape->box.max);
        break;
    case TA_POLYGON:
        shape->polygon.points = collider->shape_data =
            field_points(keys, "points", &shape->polygon.count);
        break;
    case TA_PLANE:
        field_vector(keys, "point", REQUIRED, &shape->plane.point);
        field_vector(keys, "normal", REQUIRED, &shape->plane.normal);
        break;
    case TA_TILES:
        field_vector(keys, "origin", REQUIRED, &shape->tiles.origin);
        field_float(keys, "size", REQUIRED, &shape->tiles.size);
        shape->tiles.cells = collider->shape_data = read_cells(keys, &shape->tiles);
        break;
    }
}

/* Returns the path's points, for the caller to free. */
static ta_vec2 *read_path(field_reader *keys, ta_path *path) {
    json_t *object = field_value(keys, "path", OPTIONAL);
    if (!object) return NULL;
    field_reader path_keys = fields_within(keys, "path", -1, object);
    ta_vec2 *points = field_points(&path_keys, "points", &path->count);
    path->points = points;
    field_float(&path_keys, "speed", REQUIRED, &path->speed);
    keys->failed = !fields_done(&path_keys);
    return points;
}

static bool read_collider(ta_world *world, field_reader *keys, scene_collider *collider) {
    read_shape(keys, collider);
    collider->name = field_own_name(keys);
    ta_collider_def def = ta_collider_defaults(collider->shape);
    def.user = (uint64_t)keys->index;
    field_vector(keys, "velocity", OPTIONAL, &def.velocity);
    ta_vec2 *path_points = read_path(keys, &def.path);
    field_float(keys, "restitution", OPTIONAL, &def.restitution);
    field_float(keys, "friction", OPTIONAL, &def.friction);
    field_flag(keys, "sensor", &def.sensor);
    field_whole(keys, "layers", UINT32_MAX, &def.layers);
    field_response(keys, "on_hit", &def.response);
    collider->sensor = def.sensor;
    collider->moves = def.path.count > 0 || def.velocity.x != 0 || def.velocity.y != 0;

    bool added =
        fields_done(keys) && fields_accepted(keys, ta_add_collider(world, &def, &collider->id));
    free(path_points);
    return added;
}

bool read_colliders(loaded_scene *scene, field_reader *top, const scene_document *document,
                    unparsed_list list) {
    scene->colliders = calloc((size_t)list.count + 1, sizeof *scene->colliders);
    if (!scene->colliders) return fields_accepted(top, TA_ERROR_NO_MEMORY);
    scene->collider_count = list.count;
    bool sound = true;
    for (int i = 0; sound && i < list.count; i++) {
        json_t *item = take_item(document, &list);
        field_reader keys = fields_within(top, "colliders", i, item);
        sound = item && read_collider(scene->world, &keys, &scene->colliders[i]);
        json_decref(item);
    }
    return sound;
}
