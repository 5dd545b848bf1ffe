#include "support/editor.h"

#include <math.h>

#include "support/stage.h"

enum { MOST_IN_VOLLEY = 64, MOST_MOVED = 8 };

float wild_number(world_editor *editor, float usual) {
    static const float EXTREMES[] = {0,    -0.0f, 1,    -1,    1e-42f, 1e-20f, 1e-4f,    100, 1000,
                                     1e6f, -1e6f, 1e9f, -1e9f, 2e9f,   3e38f,  INFINITY, NAN};
    random_source *random = &editor->random;
    if (editor->wild_share == 0 || !random_chance(random, editor->wild_share)) return usual;
    /* Round numbers make things meet exactly. */
    if (random_chance(random, 0.6)) return 16 * roundf(usual / 16);
    return EXTREMES[random_int(random, 0, COUNT_OF(EXTREMES) - 1)];
}

static void make_wild(world_editor *editor, float *number) {
    *number = wild_number(editor, *number);
}

static ta_vec2 wild_vec(world_editor *editor, ta_vec2 usual) {
    make_wild(editor, &usual.x);
    make_wild(editor, &usual.y);
    return usual;
}

static void make_shape_wild(world_editor *editor, ta_shape *shape, shape_storage *storage) {
    switch (shape->type) {
    case TA_CIRCLE: make_wild(editor, &shape->circle.radius); break;
    case TA_SEGMENT:
        shape->segment.a = wild_vec(editor, shape->segment.a);
        shape->segment.b = wild_vec(editor, shape->segment.b);
        make_wild(editor, &shape->segment.radius);
        break;
    case TA_BOX:
        shape->box.min = wild_vec(editor, shape->box.min);
        shape->box.max = wild_vec(editor, shape->box.max);
        break;
    case TA_POLYGON:
        for (int i = 0; i < shape->polygon.count; i++)
            storage->corners[i] = wild_vec(editor, storage->corners[i]);
        break;
    case TA_PLANE: shape->plane.normal = wild_vec(editor, shape->plane.normal); break;
    case TA_TILES:
        shape->tiles.origin = wild_vec(editor, shape->tiles.origin);
        make_wild(editor, &shape->tiles.size);
        break;
    }
}

static int any_handle(world_editor *editor) {
    return random_int(&editor->random, 0, REMEMBERED_HANDLES - 1);
}

/* Prefers one that is still there. */
ta_collider_id editor_collider(world_editor *editor) {
    int first = any_handle(editor);
    for (int i = 0; i < REMEMBERED_HANDLES / 2; i++) {
        ta_collider_id id = editor->colliders[(first + i) % REMEMBERED_HANDLES];
        ta_collider_info info;
        if (ta_get_collider(editor->world, id, &info) == TA_OK) return id;
    }
    return editor->colliders[first];
}

ta_vec2 editor_point(world_editor *editor) {
    return wild_vec(editor,
                    random_point(&editor->random, editor->style.center, editor->style.reach));
}

static ta_vec2 editor_velocity(world_editor *editor, float top_speed) {
    return wild_vec(editor, random_vector(&editor->random, 0, top_speed));
}

/* Some shots start at or near a collider, so that even a sparse world sees contacts. */
ta_shot_def editor_shot(world_editor *editor) {
    random_source *random = &editor->random;
    ta_shot_def shot = random_shot(random, &editor->style, editor->kind_count);
    ta_collider_id near = editor_collider(editor);
    ta_collider_info info;
    if (random_chance(random, 0.3) && ta_get_collider(editor->world, near, &info) == TA_OK) {
        float back = random_float(random, 0, 0.2);
        shot.position =
            vec(info.position.x - back * shot.velocity.x, info.position.y - back * shot.velocity.y);
        if (random_chance(random, 0.2)) shot.owner = near;
    }
    shot.position = wild_vec(editor, shot.position);
    shot.velocity = wild_vec(editor, shot.velocity);
    make_wild(editor, &shot.radius);
    make_wild(editor, &shot.lifetime);
    return shot;
}

static ta_status launch_one(world_editor *editor) {
    ta_shot_def shot = editor_shot(editor);
    return ta_launch(editor->world, &shot, &editor->shots[any_handle(editor)]);
}

static ta_status launch_volley(world_editor *editor) {
    ta_shot_def shots[MOST_IN_VOLLEY];
    int count = random_int(&editor->random, 0, editor->largest_volley);
    for (int i = 0; i < count; i++) shots[i] = editor_shot(editor);
    return ta_launch_many(editor->world, shots, count, NULL);
}

static ta_status remove_shot(world_editor *editor) {
    return ta_remove_shot(editor->world, editor->shots[any_handle(editor)]);
}

static ta_status kick_shot(world_editor *editor) {
    ta_vec2 velocity = editor_velocity(editor, editor->style.shot_speed);
    return ta_set_shot_velocity(editor->world, editor->shots[any_handle(editor)], velocity);
}

static ta_status add_random_collider(world_editor *editor) {
    shape_storage storage;
    ta_collider_def def = random_collider(&editor->random, &editor->style, &storage);
    make_shape_wild(editor, &def.shape, &storage);
    def.position = wild_vec(editor, def.position);
    make_wild(editor, &def.friction);
    return ta_add_collider(editor->world, &def, &editor->colliders[any_handle(editor)]);
}

static ta_status remove_collider(world_editor *editor) {
    return ta_remove_collider(editor->world, editor_collider(editor));
}

static ta_status teleport_collider(world_editor *editor) {
    ta_vec2 position = editor_point(editor);
    return ta_teleport_collider(editor->world, editor_collider(editor), position);
}

static ta_status push_collider(world_editor *editor) {
    float top_speed = random_chance(&editor->random, 0.3) ? 0 : editor->style.collider_speed;
    ta_vec2 velocity = editor_velocity(editor, top_speed);
    return ta_set_collider_velocity(editor->world, editor_collider(editor), velocity);
}

static ta_status route_collider(world_editor *editor) {
    shape_storage storage;
    ta_path path = random_path(&editor->random, &editor->style, &storage);
    for (int i = 0; i < path.count; i++) storage.path[i] = wild_vec(editor, storage.path[i]);
    make_wild(editor, &path.speed);
    return ta_set_collider_path(editor->world, editor_collider(editor), &path);
}

static ta_status move_colliders(world_editor *editor) {
    ta_collider_id ids[MOST_MOVED];
    ta_vec2 goals[MOST_MOVED];
    int count = random_int(&editor->random, 1, MOST_MOVED);
    for (int i = 0; i < count; i++) {
        ta_collider_info info;
        ids[i] = editor_collider(editor);
        bool nudge = ta_get_collider(editor->world, ids[i], &info) == TA_OK &&
                     random_chance(&editor->random, 0.9);
        goals[i] = nudge ? random_point(&editor->random, info.position, editor->style.smallest)
                         : editor_point(editor);
    }
    return ta_move_colliders(editor->world, ids, goals, count);
}

static ta_status change_tile(world_editor *editor) {
    ta_tile tile = {.column = random_int(&editor->random, 0, MOST_RANDOM_TILES / 2)};
    tile.row = random_int(&editor->random, 0, MOST_RANDOM_TILES / 2);
    uint8_t value = random_chance(&editor->random, 0.5);
    ta_status status = TA_ERROR_SHAPE;
    for (int tries = 0; tries < 10 && status == TA_ERROR_SHAPE; tries++)
        status = ta_set_tile(editor->world, editor_collider(editor), tile, value);
    return status;
}

static ta_status change_weather(world_editor *editor) {
    ta_weather weather = random_weather(&editor->random);
    weather.gravity = wild_vec(editor, weather.gravity);
    weather.wind = wild_vec(editor, weather.wind);
    weather.air_velocity = wild_vec(editor, weather.air_velocity);
    return ta_set_weather(editor->world, &weather);
}

static ta_kind_def editor_kind(world_editor *editor) {
    ta_kind_def kind = random_kind(&editor->random);
    make_wild(editor, &kind.retention);
    make_wild(editor, &kind.drag);
    make_wild(editor, &kind.gravity_scale);
    make_wild(editor, &kind.wind_scale);
    make_wild(editor, &kind.friction);
    return kind;
}

static ta_status change_kind(world_editor *editor) {
    ta_kind_def def = editor_kind(editor);
    return ta_set_kind(editor->world, random_int(&editor->random, 0, editor->kind_count - 1), &def);
}

static ta_status add_random_kind(world_editor *editor) {
    ta_kind_def def = editor_kind(editor);
    ta_kind kind;
    ta_status status = ta_add_kind(editor->world, &def, &kind);
    editor->kind_count += status == TA_OK;
    return status;
}

ta_status edit_at_random(world_editor *editor) {
    static ta_status (*const EDITS[])(world_editor *) = {
        launch_one,    launch_one,          launch_one,          launch_volley,   remove_shot,
        kick_shot,     add_random_collider, add_random_collider, remove_collider, teleport_collider,
        push_collider, route_collider,      move_colliders,      change_tile,     change_weather,
        change_kind,   add_random_kind};
    return EDITS[random_int(&editor->random, 0, COUNT_OF(EDITS) - 1)](editor);
}

ta_events edit_and_tick(world_editor *editor, double edits) {
    for (int left = (int)(edits + random_unit(&editor->random)); left > 0; left--)
        edit_at_random(editor);
    return ta_tick(editor->world);
}

world_editor start_editor(const ta_world_def *def, const workload *load, random_source random) {
    world_editor editor = {create_world(def), random, load->style, load->kinds};
    editor.largest_volley = load->shots < MOST_IN_VOLLEY ? load->shots : MOST_IN_VOLLEY;
    build_random_scene(editor.world, &editor.random, &load->style, load->kinds, 0);
    for (int i = 0; i < load->colliders; i++) assert_ok(add_random_collider(&editor));
    for (int i = 0; i < load->shots; i++) assert_ok(launch_one(&editor));
    return editor;
}

bool same_events(ta_events a, ta_events b) {
    for (int i = 0; i < a.count || i < b.count; i++) {
        if (i < a.count && i < b.count && same_event(&a.items[i], &b.items[i])) continue;
        if (i < a.count) print_event("one", &a.items[i]);
        if (i < b.count) print_event("other", &b.items[i]);
        return false;
    }
    return a.status == b.status;
}

static bool is_finite(ta_vec2 vector) { return isfinite(vector.x) && isfinite(vector.y); }

static bool is_well_formed(const ta_event *event) {
    float normal = ta_length(event->normal);
    return is_finite(event->position) && is_finite(event->point) && is_finite(event->velocity) &&
           event->fraction >= 0 && event->fraction <= 1 &&
           (fabsf(normal - 1) < 1e-5f || (normal == 0 && event->type != TA_EVENT_HIT));
}

static bool may_follow(const ta_event *before, const ta_event *event) {
    if (!same_shot(before->shot, event->shot)) return before->shot.slot < event->shot.slot;
    return before->fraction <= event->fraction && before->state != TA_ENDED;
}

void assert_sound_events(ta_events events) {
    for (int i = 0; i < events.count; i++) {
        const ta_event *event = &events.items[i];
        if (is_well_formed(event) && (i == 0 || may_follow(event - 1, event))) continue;
        if (i > 0) print_event("before", event - 1);
        print_event("event", event);
        fail_msg("%s", "an event is malformed or out of order");
    }
}
