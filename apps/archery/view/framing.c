#include "archery/view/framing.h"

#include <math.h>

static const float most_scale = 1.6f, follow_scale = 0.62f;
static const float least_height = 280, side_room = 95, head_room = 30, farthest_overshoot = 260;
enum { LINGER_TICKS = 2 * TICK_HZ / 3 };
enum { LENS_GAP = 10, LENS_LEAST = 72, LENS_MOST = 136, LEAST_PIXELS = 13 };

/* The archers and things, and the room that they need. */
static rect stage_of(const game *play) {
    rect stage = rect_of(-side_room, 0, side_room, 0);
    for (int i = 0; i < play->field.thing_count; i++) {
        const thing_def *def = &play->field.things[i].def;
        bool flagged = def->kind == THING_BOARD || def->kind == THING_POST;
        rect room = rect_grown(thing_bounds(def), flagged ? side_room + 15 : 40, head_room);
        stage = rect_including(rect_including(stage, room.min), room.max);
    }
    stage.min.y = 0;
    return stage;
}

static float apex_of(const flight *path) {
    float apex = 0;
    for (int i = 0; i <= path->ticks; i++) apex = larger(apex, path->points[i].y);
    return apex;
}

/* The stage, widened a little for a high preview or a long miss. */
static rect resting_view(const shooting *scene) {
    const archer *shooter = &scene->game->archers[scene->game->turn];
    rect stage = rect_including(stage_of(scene->game), vec(0, least_height)), wanted = stage;
    if (scene->calm) return stage;
    if (scene->preview)
        wanted.max.y = clamp(apex_of(scene->preview) + head_room, stage.max.y, 1.5f * stage.max.y);
    if (shooter->miss.missed && !shooter->miss.bounced && scene->game->phase != PHASE_FLYING) {
        float x = shooter->miss.report.measured_at.x;
        wanted.min.x = clamp(x - 40, stage.min.x - farthest_overshoot, stage.min.x);
        wanted.max.x = clamp(x + 40, stage.max.x, stage.max.x + farthest_overshoot);
    }
    return wanted;
}

static bool watches_arrow(const shooting *scene) {
    const game *play = scene->game;
    if (scene->calm || play->archers[play->turn].trail.ticks == 0) return false;
    if (play->phase == PHASE_FLYING) return true;
    const flight *trail = &play->archers[play->turn].trail;
    int64_t since = ta_current_tick(play->field.world) - trail->launch_tick - trail->ticks;
    return since < LINGER_TICKS && !scene->pulling;
}

static float per_pixel_to_fit(rect wanted, rect screen) {
    return larger(
        larger(rect_width(wanted) / rect_width(screen), wanted.max.y / rect_height(screen)),
        1 / most_scale);
}

static framing best_view(const shooting *scene) {
    rect wanted = resting_view(scene), screen = scene->screen;
    if (watches_arrow(scene)) {
        const flight *trail = &scene->game->archers[scene->game->turn].trail;
        ta_vec2 arrow = trail->points[trail->ticks];
        /* The camera eases, so it heads for where the arrow is going. */
        ta_vec2 ahead = arrow;
        if (scene->game->phase == PHASE_FLYING)
            ahead = vec_lerp(trail->points[trail->ticks - 1], arrow, TICK_HZ / 4.0f);
        float top = larger(ahead.y, arrow.y) + 2 * head_room;
        bool small = rect_width(screen) < follow_scale * rect_width(stage_of(scene->game));
        wanted = rect_including(wanted, vec(ahead.x - 1.5f * side_room, top));
        wanted = rect_including(wanted, vec(ahead.x + 1.5f * side_room, top));
        if (small) {
            float reach = rect_width(screen) / follow_scale / 2;
            float x = clamp(ahead.x, wanted.min.x + reach, wanted.max.x - reach);
            wanted = rect_of(x - reach, 0, x + reach, top);
        }
    }
    return (framing){true, rect_center(wanted).x, per_pixel_to_fit(wanted, screen), 0};
}

camera framing_update(framing *self, const shooting *scene) {
    framing best = best_view(scene);
    float share = self->placed && !scene->calm ? 1 - ta_pow(0.01f, self->owed) : 1;
    *self = (framing){true, lerp(self->center, best.center, share),
                      lerp(self->per_pixel, best.per_pixel, share), 0};
    float reach = rect_width(scene->screen) * self->per_pixel / 2;
    return (camera){rect_of(self->center - reach, 0, self->center + reach,
                            rect_height(scene->screen) * self->per_pixel),
                    scene->screen};
}

/* The one thing to hit, if it is too small to see at this scale; otherwise NO_THING. */
static int tiny_goal(const game *play, float scale) {
    int found = NO_THING;
    for (int i = 0; i < play->field.thing_count; i++) {
        if (!flight_is_goal(&play->field, play->archers[play->turn].stance, i)) continue;
        if (found != NO_THING) return NO_THING;
        found = i;
    }
    if (found == NO_THING) return NO_THING;
    /* A board or a shield has a face, which must be seen too. */
    const thing_def *def = &play->field.things[found].def;
    float detail = def->radius;
    if (def->kind == THING_BOARD) detail = 0.44f * ta_length(def->half);
    if (def->kind == THING_SHIELD) detail *= 0.7f;
    return detail * scale < LEAST_PIXELS ? found : NO_THING;
}

lenses framing_lenses(const game *play, rect screen) {
    rect stage = stage_of(play);
    float scale = 1 / per_pixel_to_fit(stage, screen);
    float height = smaller(rect_height(screen) - stage.max.y * scale, LENS_MOST);
    float width = smaller((rect_width(screen) - 3 * LENS_GAP) / 2, 1.3f * height);
    if (smaller(width, height) < LENS_LEAST) return (lenses){.goal = NO_THING};

    float top = screen.min.y + 2, bottom = screen.min.y + height;
    rect left = rect_of(LENS_GAP, top, LENS_GAP + width, bottom);
    rect right = rect_of(screen.max.x - left.max.x, top, screen.max.x - LENS_GAP, bottom);
    bool rightwards = play->archers[play->turn].stance.facing > 0;
    return (lenses){tiny_goal(play, scale), scale < 0.45f, rightwards ? right : left,
                    rightwards ? left : right};
}

static float covered(const camera *view, rect bounds, rect pixels) {
    ta_vec2 corner = camera_to_screen(view, bounds.min);
    return rect_overlap(rect_including((rect){corner, corner}, camera_to_screen(view, bounds.max)),
                        pixels);
}

ta_vec2 framing_clear_place(const game *play, const camera *view, ta_vec2 size) {
    /* As shares of the room that is left, best first. */
    static const ta_vec2 places[] = {{0.5f, 0.15f}, {0.5f, 0},  {0.25f, 0.1f},
                                     {0.75f, 0.1f}, {0.05f, 0}, {0.95f, 0}};
    rect sky = view->screen;
    ta_vec2 best = sky.min;
    float least = INFINITY;
    for (int i = 0; i < LENGTH_OF(places); i++) {
        ta_vec2 corner = vec(lerp(sky.min.x, sky.max.x - size.x, places[i].x),
                             lerp(sky.min.y, sky.max.y - size.y, places[i].y));
        rect pixels = {corner, vec_add(corner, size)};
        float area = covered(view, rect_of(-side_room, 0, side_room, 2 * BOW_HEIGHT), pixels);
        for (int j = 0; j < play->field.thing_count; j++)
            area += covered(view, thing_bounds(&play->field.things[j].def), pixels);
        if (area >= least) continue;
        least = area;
        best = corner;
    }
    return best;
}
