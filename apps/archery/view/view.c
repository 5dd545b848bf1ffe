#include "archery/view/view.h"

#include "archery/view/figure.h"
#include "archery/view/guides.h"
#include "archery/view/props.h"
#include "archery/view/scenery.h"

/* The page lays its bar over the top of the canvas, and its message over the turf. */
enum { BAR_HEIGHT = 52, WIND_ROW = 38, NARROW = 700, TURF = 76, NARROW_TURF = 92 };
/* Heights. A flag in the field flies clear over the archer and the board. */
enum { FIELD_FLAG = 160, HILL_FLAG = 80 };

void view_start(view *self, int game_index) {
    self->light = scenery_daylight(game_index);
    self->cues_seen = 0;
    self->framing = (framing){0};
}

void view_advance(view *self, const game *play, float seconds) {
    for (; self->cues_seen < play->cue_count; self->cues_seen++)
        fx_cue(&self->fx, &play->field, &play->cues[self->cues_seen % GAME_CUES]);
    fx_advance(&self->fx, seconds);
    self->framing.owed += seconds;
    if (self->calm) return;
    self->seconds += seconds;
    self->drift += seconds * play->field.wind;
}

float view_full_draw(const view *self) {
    return clamp(0.4f * smaller(self->size.x, self->size.y), 120, 220);
}

static color team_color(int archer_index) { return props_color(THING_SHIELD, archer_index); }

static ta_vec2 place_now(const moment *now, int index) {
    const field *place = &now->game->field;
    return field_place(place, index, ta_current_tick(place->world) - 1, now->alpha);
}

static float seconds_since(const moment *now, int64_t field_tick) {
    return ((float)(ta_current_tick(now->game->field.world) - field_tick) + now->alpha) / TICK_HZ;
}

static void draw_archer(const brush *b, const moment *now, int index) {
    const game *play = now->game;
    const archer *who = &play->archers[index];
    bool nocked = play->phase == PHASE_AIMING;
    figure_archer(b, &(pose){
                         .stance = who->stance,
                         .aim = nocked ? who->aim : who->last_aim,
                         .tunic = team_color(index),
                         .armed = index == play->turn,
                         .nocked = nocked,
                         .since_release = seconds_since(now, who->trail.launch_tick),
                         .quiver = play->arrows == ENDLESS_ARROWS ? 3 : play->arrows - nocked,
                     });
}

static void draw_things(const view *self, const brush *b, const moment *now) {
    const field *place = &now->game->field;
    int own_shield = now->game->archers[now->game->turn].stance.shield;
    rect seen = brush_seen(b);
    for (int i = 0; i < place->thing_count; i++) props_route(b, &place->things[i].def);
    for (int i = 0; i < place->thing_count; i++) {
        const thing_def *def = &place->things[i].def;
        rect room = rect_grown(thing_bounds(def), 60, 0);
        if (place->things[i].gone || room.max.x < seen.min.x || room.min.x > seen.max.x) continue;
        props_draw(b, def, i, place_now(now, i), self->calm ? 0 : self->fx.glows[i]);
        /* The archer steps out in front of it, and must stand out from it. */
        if (i == own_shield) brush_disc(b, def->at, def->radius, color_faded(CREAM, 0.7f));
    }
}

static void draw_stuck_arrows(const brush *b, const moment *now) {
    const field *place = &now->game->field;
    for (int i = 0; i < place->stuck_count; i++) {
        const stuck_arrow *stuck = &place->stuck[i];
        ta_shot_info arrow;
        if (ta_get_shot(place->world, stuck->shot, &arrow) != TA_OK) continue;
        float age = seconds_since(now, stuck->tick);
        float quiver = b->calm ? 0 : larger(1 - 2 * age, 0) * brush_wave(9 * age);
        figure_arrow(b, vec_along(arrow.position, arrow.velocity, (now->alpha - 1) / TICK_HZ),
                     vec_along(stuck->heading, vec_left(stuck->heading), 0.13f * quiver),
                     stuck->owner == 0 ? WHITE : GOLD, true);
    }
}

static void draw_flying_arrow(const brush *b, const moment *now) {
    const archer *shooter = &now->game->archers[now->game->turn];
    const flight *trail = &shooter->trail;
    ta_vec2 tip = trail->points[0];
    float degrees = bow_world_angle(shooter->last_aim, shooter->stance.facing);
    if (trail->ticks > 0) {
        ta_vec2 from = trail->points[trail->ticks - 1], to = trail->points[trail->ticks];
        tip = vec_lerp(from, to, now->alpha);
        degrees = ta_angle_of(vec_sub(to, from));
    }
    /* Flight starts at the shoulder. Until it is out of the bow, the arrow is drawn on the bow. */
    float in_bow = ARROW_LENGTH - 10 - ta_length(vec_sub(tip, trail->points[0]));
    if (trail->ticks < TICK_HZ / 4 && in_bow > 0) tip = vec_add(tip, ta_polar(in_bow, degrees));
    figure_arrow(b, tip, ta_direction(degrees), now->game->turn == 0 ? WHITE : GOLD, false);
}

static void draw_flags(const brush *b, const game *play) {
    for (int i = 0; i < play->field.thing_count; i++) {
        const thing_def *def = &play->field.things[i].def;
        if (def->kind == THING_HILL && play->archer_count > 1)
            scenery_flag(b, vec(def->at.x, def->half.y - 4), HILL_FLAG);
        if (def->kind == THING_BOARD || def->kind == THING_POST)
            scenery_flag(b, vec(def->at.x + 66, 0), FIELD_FLAG);
    }
    if (play->archer_count == 1) scenery_flag(b, vec(-46, 0), FIELD_FLAG);
}

static void draw_field(const view *self, const brush *b, const moment *now, bool close_up) {
    const game *play = now->game;
    const archer *shooter = &play->archers[play->turn];
    bool flying = play->phase == PHASE_FLYING;
    scenery_backdrop(b, close_up);
    if (!close_up) draw_flags(b, play);
    if (play->phase == PHASE_AIMING) guides_dial(b, shooter);
    if (play->archer_count > 1) draw_archer(b, now, 1 - play->turn);
    draw_things(self, b, now);
    scenery_ground(b);
    guides_trail(b, &shooter->trail, shooter->trail.ticks - flying);
    draw_archer(b, now, play->turn);
    draw_stuck_arrows(b, now);
    if (flying)
        draw_flying_arrow(b, now);
    else
        guides_miss(b, &play->field, &shooter->miss);
    if (now->preview) guides_preview(b, &play->field, now->preview);
    fx_draw(&self->fx, b);
}

/* Shows what lies within `reach` of a point, in a framed window. */
static void draw_lens(const view *self, brush b, const moment *now, rect window, ta_vec2 center,
                      float reach) {
    b.window = window;
    b.camera = camera_fit(rect_around(center, reach, reach), window, vec(0.5f, 0.5f));
    b.scale = camera_scale(&b.camera).x;
    draw_clip(b.surface, window);
    draw_field(self, &b, now, true);
    draw_unclip(b.surface);
    ta_vec2 corners[] = {
        window.min, {window.max.x, window.min.y}, window.max, {window.min.x, window.max.y}};
    b.surface->stroke(b.surface, corners, 4, true, &(pen){WHITE, 4, 0});
}

static void draw_lenses(const view *self, const brush *b, const moment *now, const lenses *plan) {
    if (plan->goal == NO_THING) return;
    const thing_def *def = &now->game->field.things[plan->goal].def;
    draw_lens(self, *b, now, plan->goal_window, place_now(now, plan->goal),
              28 + 1.1f * (def->radius + ta_length(def->half)));
    stance from = now->game->archers[now->game->turn].stance;
    if (plan->shows_archer)
        draw_lens(self, *b, now, plan->archer_window,
                  vec(from.x + 26.0f * (float)from.facing, BOW_HEIGHT), 72);
}

void view_draw(view *self, canvas *surface, const moment *now) {
    const game *play = now->game;
    bool narrow = surface->width < NARROW;
    if (self->size.x != surface->width || self->size.y != surface->height)
        self->framing.placed = false;
    self->size = vec(surface->width, surface->height);

    bool upright = narrow && surface->height > surface->width;
    float top = upright ? BAR_HEIGHT + WIND_ROW : BAR_HEIGHT;
    float ground = larger(surface->height - (upright ? NARROW_TURF : TURF), top + 1);
    shooting scene = {play, now->preview, rect_of(0, top, surface->width, ground),
                      now->pull->active, self->calm};
    lenses plan = framing_lenses(play, scene.screen);
    /* On an upright screen they span the sky, so the camera keeps the arrow below them. */
    if (upright && plan.goal != NO_THING) scene.screen.min.y = plan.goal_window.max.y;
    brush b = {.surface = surface,
               .camera = framing_update(&self->framing, &scene),
               .window = canvas_area(surface),
               .light = self->light,
               .wind = play->field.wind,
               .seconds = self->seconds,
               .drift = self->drift,
               .calm = self->calm};
    b.scale = camera_scale(&b.camera).x;

    brush shaken = b;
    float shake = self->calm ? 0 : 3 * self->fx.shake * brush_wave(14 * self->seconds);
    shaken.camera.screen.min.x += shake;
    shaken.camera.screen.max.x += shake;
    draw_field(self, &shaken, now, false);
    draw_lenses(self, &b, now, &plan);
    guides_wind(&b, vec(surface->width / 2, upright ? BAR_HEIGHT + 16 : BAR_HEIGHT / 2 + 1));

    if (!now->preview) return;
    if (now->pull->active)
        guides_pull(&b, now->pull, &play->archers[play->turn]);
    else if (self->hint && play->shots == 0)
        guides_hint(&b, framing_clear_place(play, &b.camera, HINT_SIZE));
}
