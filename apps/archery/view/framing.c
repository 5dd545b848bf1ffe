#include "archery/view/framing.h"

static const float most_scale = 1.6f, follow_scale = 0.62f;
static const float least_height = 280, side_room = 95, head_room = 30, farthest_overshoot = 260;
enum { LINGER_TICKS = 2 * TICK_HZ / 3 };

rect framing_stage(const game *play) {
    rect stage = rect_of(-side_room, 0, side_room, least_height);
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
    rect stage = framing_stage(scene->game), wanted = stage;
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
        bool small = rect_width(screen) < follow_scale * rect_width(framing_stage(scene->game));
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
