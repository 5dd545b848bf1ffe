#include "archery/session.h"

#include "archery/games/games.h"

static archer *current_archer(session *self) { return &self->game.archers[self->game.turn]; }

static bool takes_input(const session *self) {
    return game_takes_input(&self->game) && !self->clock.paused;
}

bool archery_start(session *self, int game_index, int level, uint32_t seed) {
    if (game_index < 0 || game_index >= GAME_COUNT) return false;
    const rules *kind = archery_games[game_index];
    if (level < 0 || level >= kind->level_count) return false;

    archery_cancel(self);
    archer *first = &self->game.archers[0];
    bool retry = self->game.rules == kind && self->game.level == level && first->has_shot &&
                 self->game.round == 0;
    aim last_aim = first->last_aim;
    game_start(&self->game, kind, level, seed);
    if (retry) {
        first->aim = first->last_aim = last_aim;
        first->has_shot = true;
    }
    self->clock = ta_clock_start(TICK_HZ);
    self->shown = false;
    view_start(&self->view, game_index);
    return true;
}

void archery_free(session *self) { game_free(&self->game); }

static void follow_pull(session *self) {
    if (!self->pull.active || !takes_input(self)) return;
    archer *shooter = current_archer(self);
    const aim *last = shooter->has_shot ? &shooter->last_aim : NULL;
    shooter->aim = pull_is_drawn(&self->pull) ? pull_aim(&self->pull, shooter->stance.facing, last)
                                              : self->aim_before_pull;
}

static void shoot_shown(session *self) {
    self->pull.active = self->wants_to_shoot = self->shown = false;
    game_shoot(&self->game, self->shown_aim);
}

static void shoot_if_shown(session *self) {
    if (!takes_input(self)) self->wants_to_shoot = false;
    if (self->wants_to_shoot && self->shown && same_aim(self->shown_aim, current_archer(self)->aim))
        shoot_shown(self);
}

void archery_advance(session *self, double seconds) {
    if (self->clock.paused) return;
    shoot_if_shown(self);
    for (int due = ta_clock_advance(&self->clock, seconds); due > 0; due--) {
        bool waiting = !takes_input(self);
        game_tick(&self->game);
        if (waiting) self->aim_before_pull = current_archer(self)->aim;
        self->shown = false;
    }
    float passed = seconds > 0 ? smaller((float)seconds, (float)self->clock.longest_frame) : 0;
    pull_wait(&self->pull, passed);
    follow_pull(self);
    view_advance(&self->view, &self->game, passed);
}

void archery_draw(session *self, canvas *surface) {
    const game *play = &self->game;
    if (play->field.status != TA_OK) return;
    const archer *shooter = current_archer(self);
    self->shown = game_takes_input(play);
    self->shown_drawn = pull_is_drawn(&self->pull);
    self->shown_aim = shooter->aim;
    if (self->shown)
        flight_foresee(&self->preview, &play->field, shooter->stance, shooter->aim,
                       play->preview_ticks);
    view_draw(&self->view, surface,
              &(moment){play, ta_clock_alpha(&self->clock), self->shown ? &self->preview : NULL,
                        &self->pull});
}

void archery_pause(session *self, bool paused) {
    archery_cancel(self);
    self->clock.paused = paused;
}

void archery_press(session *self, ta_vec2 at, double seconds, bool finger) {
    archery_cancel(self);
    if (self->clock.paused) return;
    self->pull = pull_start(at, seconds, finger, view_full_draw(&self->view));
    self->aim_before_pull = current_archer(self)->aim;
    self->shown_drawn = false;
}

void archery_move(session *self, ta_vec2 to, double seconds) {
    pull_move(&self->pull, to, seconds);
    follow_pull(self);
}

void archery_release(session *self) {
    if (self->pull.active && takes_input(self) && self->shown && self->shown_drawn)
        shoot_shown(self);
    else
        archery_cancel(self);
}

void archery_cancel(session *self) {
    if (self->pull.active && takes_input(self)) current_archer(self)->aim = self->aim_before_pull;
    self->pull.active = self->wants_to_shoot = false;
}

void archery_set_aim(session *self, float degrees, float percent) {
    archer *shooter = current_archer(self);
    if (shooter->computer || self->clock.paused) return;
    self->pull.active = false;
    shooter->aim = bow_aim(degrees, percent);
}

void archery_shoot(session *self) {
    self->wants_to_shoot = true;
    shoot_if_shown(self);
}
