#include "player.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_points(const ta_vec2 *points, int count, float size) {
    assert_true(count >= 0 && isfinite(size));
    for (int i = 0; i < count; i++) assert_true(isfinite(points[i].x) && isfinite(points[i].y));
}

static void fill(canvas *self, const ta_vec2 *points, int count, const paint *ink) {
    (void)self;
    check_points(points, count, ink->from.y + ink->to.y);
}

static void stroke(canvas *self, const ta_vec2 *points, int count, bool closed, const pen *line) {
    (void)self, (void)closed;
    check_points(points, count, line->width);
}

static void fill_circle(canvas *self, ta_vec2 center, float radius, color ink) {
    (void)self, (void)ink;
    check_points(&center, 1, radius);
}

static void stroke_circle(canvas *self, ta_vec2 center, float radius, const pen *line) {
    fill_circle(self, center, radius, line->ink);
}

static void text(canvas *self, ta_vec2 at, const char *utf8, const font *face) {
    test_screen *screen = (test_screen *)self;
    size_t used = strlen(screen->texts);
    check_points(&at, 1, face->size);
    snprintf(screen->texts + used, sizeof screen->texts - used, "|%s|", utf8);
    screen->last_text = at;
    rect area = rect_around(at, 0.3f * face->size * (float)strlen(utf8), 1);
    float seen = rect_overlap(area, screen->clip) / rect_overlap(area, area);
    screen->cut_numbers += isdigit((unsigned char)utf8[0]) && seen > 0 && seen < 0.99f;
}

static void clip(canvas *self, ta_vec2 min, ta_vec2 max) {
    test_screen *screen = (test_screen *)self;
    screen->clip = (rect){min, max};
    if (max.x - min.x < self->width) screen->windows[screen->window_count++] = (rect){min, max};
}

player *player_start(int game_index, int level, uint32_t seed) {
    player *self = calloc(1, sizeof *self);
    if (!self) abort();
    self->screen.surface =
        (canvas){1366, 548, fill, stroke, fill_circle, stroke_circle, text, NULL, clip};
    self->game = &self->session.game;
    self->archer = &self->game->archers[0];
    assert_true(archery_start(&self->session, game_index, level, seed));
    player_frame(self, 0);
    return self;
}

void player_free(player *self) {
    archery_free(&self->session);
    free(self);
}

void player_frame(player *self, double seconds) {
    self->now += seconds;
    self->screen.window_count = 0;
    self->screen.texts[0] = 0;
    self->screen.clip = canvas_area(&self->screen.surface);
    archery_advance(&self->session, seconds);
    archery_draw(&self->session, &self->screen.surface);
    assert_ok(self->game->field.status);
}

void player_wait(player *self, double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++) player_frame(self, 1.0 / 60);
}

int trick_level_named(const char *id) {
    for (int level = 0; level < trick_rules.level_count; level++)
        if (strcmp(trick_rules.level(level).id, id) == 0) return level;
    check_failed(__FILE__, __LINE__, "there is no level %s", id);
}

static void tick(game *play) {
    game_tick(play);
    assert_ok(play->field.status);
}

void shoot_and_land(game *play, aim drawn) {
    assert_true(game_shoot(play, drawn));
    while (play->phase == PHASE_FLYING) tick(play);
}

void wait_for_turn(game *play) {
    while (!game_takes_input(play) && play->phase != PHASE_OVER) tick(play);
}

plain_arrow plain_launch(aim drawn, double wind) {
    double speed = 340 + 0.81 * drawn.power, radians = drawn.angle * acos(-1) / 1800;
    return (plain_arrow){0, 62, speed * cos(radians), speed * sin(radians), wind};
}

void plain_tick(plain_arrow *arrow) {
    double kept = pow(0.995, 1.0 / 120);
    arrow->vx = (arrow->vx + arrow->wind / 120) * kept;
    arrow->vy = (arrow->vy - 780.0 / 120) * kept;
    arrow->x += arrow->vx / 120;
    arrow->y += arrow->vy / 120;
}

double plain_reach(plain_arrow arrow, double height, double *ticks) {
    int flown = 0;
    for (; arrow.vy >= 0 || arrow.y > height; flown++) plain_tick(&arrow);
    double past = (arrow.y - height) / (arrow.vy / 120);
    *ticks = flown - past;
    return arrow.x - past * arrow.vx / 120;
}
