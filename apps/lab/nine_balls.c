#include "lab/nine_balls.h"

#include <math.h>
#include <stdlib.h>

const parameter nine_parameters[NINE_PARAMETERS] = {
    [NINE_GRAVITY] = {"gravity", 50, 600},
    [NINE_SPEED] = {"speed", 100, 600},
    [NINE_DRAG] = {"drag", 0, 0.005f},
    [NINE_BOUNCINESS] = {"bounciness", 0, 1},
};

const nine_preset nine_presets[NINE_PRESETS] = {
    {"vacuum", {.gravity = 200, .speed = 320, .drag = 0, .bounciness = 0.65f}},
    {"air", {.gravity = 200, .speed = 320, .drag = 0.0015f, .bounciness = 0.65f}},
    {"high-gravity", {.gravity = 500, .speed = 320, .drag = 0, .bounciness = 0.65f}},
};

static const float angles[NINE_BALLS] = {10, 20, 30, 40, 45, 50, 60, 70, 80};

/* The real balls meet the floor. Previews of a first flight meet a catcher in its place. */
enum { FLOOR = 1, WALLS = 2, CATCHER = 4 };
enum { BALL, FIRST_FLIGHT, OPEN_FLIGHT, KINDS };
static const uint32_t kind_masks[KINDS] = {FLOOR | WALLS, CATCHER | WALLS, CATCHER};

static ta_status check_settings(const nine_settings *settings) {
    const parameter *limits = nine_parameters;
    if (!parameter_allows(&limits[NINE_GRAVITY], settings->gravity)) return TA_ERROR_GRAVITY;
    if (!parameter_allows(&limits[NINE_SPEED], settings->speed)) return TA_ERROR_SPEED;
    if (!parameter_allows(&limits[NINE_DRAG], settings->drag)) return TA_ERROR_DRAG;
    bool bounces = parameter_allows(&limits[NINE_BOUNCINESS], settings->bounciness);
    return bounces ? TA_OK : TA_ERROR_RESTITUTION;
}

static ta_status add_surfaces(ta_world *world, float bounciness) {
    const struct {
        ta_vec2 point, normal;
        uint32_t layer;
    } surfaces[] = {
        {{0, -NINE_RADIUS}, {0, 1}, FLOOR},
        {{0, -NINE_RADIUS}, {0, 1}, CATCHER},
        {{0, 0}, {1, 0}, WALLS},
        {{NINE_WIDTH, 0}, {-1, 0}, WALLS},
    };
    ta_status status = TA_OK;
    for (size_t i = 0; i < sizeof surfaces / sizeof *surfaces && status == TA_OK; i++) {
        ta_collider_def def = ta_collider_defaults(ta_plane(surfaces[i].point, surfaces[i].normal));
        def.layers = surfaces[i].layer;
        def.user = surfaces[i].layer;
        if (def.layers == FLOOR) def.restitution = bounciness;
        if (def.layers == CATCHER) def.response = TA_STOP;
        status = ta_add_collider(world, &def, NULL);
    }
    return status;
}

static ta_status create_world(nine_lab *lab) {
    ta_world_def def = ta_world_defaults();
    def.tick_hz = NINE_TICK_HZ;
    def.weather.gravity = vec(0, -lab->settings.gravity);
    def.kind.model = TA_BALLISTIC;
    def.kind.drag = lab->settings.drag;
    def.kind.response = TA_BOUNCE;
    def.kind.mask = kind_masks[BALL];
    ta_status status = ta_world_create(&def, &lab->world);
    for (ta_kind kind = BALL + 1, added; kind < KINDS && status == TA_OK; kind++) {
        def.kind.mask = kind_masks[kind];
        status = ta_add_kind(lab->world, &def.kind, &added);
    }
    return status == TA_OK ? add_surfaces(lab->world, lab->settings.bounciness) : status;
}

static ta_shot_def shot_at(const nine_lab *lab, float angle, ta_kind kind) {
    return (ta_shot_def){.position = {NINE_LAUNCH_X, NINE_LAUNCH_Y},
                         .velocity = ta_polar(lab->settings.speed, angle),
                         .radius = NINE_RADIUS,
                         .kind = kind};
}

static float vacuum_range(const nine_settings *settings, float angle) {
    ta_vec2 velocity = ta_polar(settings->speed, angle);
    float landing_speed = sqrtf(velocity.y * velocity.y + 2 * settings->gravity * NINE_LAUNCH_Y);
    return velocity.x * (velocity.y + landing_speed) / settings->gravity;
}

/* The top of the parabola through the highest of some evenly spaced points and its neighbours. */
static ta_vec2 peak_of(const ta_vec2 *points, int count) {
    int top = 1;
    for (int i = 2; i < count - 1; i++) {
        if (points[i].y > points[top].y) top = i;
    }
    float rise = points[top].y - points[top - 1].y, fall = points[top].y - points[top + 1].y;
    float shift = (rise - fall) / (2 * (rise + fall));
    return vec(lerp(points[top].x, points[top + 1].x, shift),
               points[top].y + (rise - fall) * shift / 4);
}

static ta_status launch_ball(nine_lab *lab, int index) {
    nine_ball *ball = &lab->balls[index];
    float angle = angles[index];
    ta_shot_def shot = shot_at(lab, angle, OPEN_FLIGHT);
    ta_event landing;
    ball->path[0] = shot.position;
    ta_preview_result open =
        ta_preview(lab->world, &shot, ball->path + 1, NINE_LONGEST_FLIGHT, &landing, 1);
    if (open.status != TA_OK) return open.status;
    ball->flight = (nine_flight){
        .angle = angle,
        .range = landing.position.x - NINE_LAUNCH_X,
        .seconds = ((float)landing.tick + landing.fraction) / NINE_TICK_HZ,
        .apex_height = peak_of(ball->path, open.point_count).y,
        .vacuum_range = vacuum_range(&lab->settings, angle),
    };

    shot.kind = FIRST_FLIGHT;
    ta_preview_result boxed =
        ta_preview(lab->world, &shot, ball->path + 1, NINE_LONGEST_FLIGHT, NULL, 0);
    if (boxed.status != TA_OK) return boxed.status;
    ball->path_count = boxed.point_count + 1;
    ball->flight.wall_first = boxed.event_count > 1;

    shot.kind = BALL;
    shot.user = (uint64_t)index;
    ball->position = ball->last_position = shot.position;
    ball->velocity = shot.velocity;
    trail_add(&ball->wake, shot.position);
    return ta_launch(lab->world, &shot, &ball->id);
}

static ta_status measure_curve(nine_lab *lab) {
    nine_curve *curve = &lab->curve;
    for (int i = 0; i < NINE_CURVE_POINTS; i++) {
        float angle = (float)(i * NINE_CURVE_STEP);
        ta_shot_def shot = shot_at(lab, angle, OPEN_FLIGHT);
        ta_preview_result open = ta_preview(lab->world, &shot, NULL, NINE_LONGEST_FLIGHT, NULL, 0);
        if (open.status != TA_OK) return open.status;
        curve->points[i] = vec(angle, open.shot.position.x - NINE_LAUNCH_X);
        curve->vacuum_points[i] = vec(angle, vacuum_range(&lab->settings, angle));
    }
    curve->best = peak_of(curve->points, NINE_CURVE_POINTS);
    return TA_OK;
}

static ta_status set_up(nine_lab *lab) {
    ta_status status = create_world(lab);
    for (int i = 0; i < NINE_BALLS && status == TA_OK; i++) {
        status = launch_ball(lab, i);
        if (lab->balls[i].flight.range > lab->balls[lab->farthest].flight.range) lab->farthest = i;
    }
    return status == TA_OK ? measure_curve(lab) : status;
}

ta_status nine_create(const nine_settings *settings, nine_lab **lab) {
    *lab = NULL;
    ta_status status = check_settings(settings);
    if (status != TA_OK) return status;
    nine_lab *created = calloc(1, sizeof *created);
    if (!created) return TA_ERROR_NO_MEMORY;
    created->settings = *settings;
    status = set_up(created);
    if (status == TA_OK) {
        *lab = created;
    } else {
        nine_destroy(created);
    }
    return status;
}

void nine_destroy(nine_lab *lab) {
    if (lab) ta_world_destroy(lab->world);
    free(lab);
}

ta_status nine_step(nine_lab *lab) {
    ta_events events = ta_tick(lab->world);
    lab->steps++;
    for (int i = 0; i < events.count; i++) {
        const ta_event *event = &events.items[i];
        if (event->type != TA_EVENT_HIT) continue;
        nine_ball *ball = &lab->balls[event->shot_user];
        if (event->collider_user == FLOOR) ball->bounces++;
        if (event->collider_user == WALLS) ball->wall_hits++;
    }
    for (int i = 0; i < NINE_BALLS; i++) {
        nine_ball *ball = &lab->balls[i];
        ta_shot_info info;
        ta_status status = ta_get_shot(lab->world, ball->id, &info);
        if (status != TA_OK) return status;
        ball->last_position = ball->position;
        ball->position = info.position;
        ball->velocity = info.velocity;
        ball->sliding = info.state == TA_RESTING;
        trail_add(&ball->wake, info.position);
    }
    return events.status;
}
