/* The archery page's way into its one session. web/site/archery/engine.ts is the other side. */
#include "archery/core/describe.h"
#include "archery/games/games.h"
#include "archery/session.h"
#include "web/export.h"
#include "web/html_canvas.h"

static session play;

WEB_EXPORT(int, archery_game_count)(void) { return GAME_COUNT; }
WEB_EXPORT(const char *, archery_game_id)(int index) { return archery_games[index]->id; }
WEB_EXPORT(const char *, archery_game_title)(int index) { return archery_games[index]->title; }
WEB_EXPORT(const char *, archery_game_blurb)(int index) { return archery_games[index]->blurb; }
WEB_EXPORT(int, archery_level_count)(int index) { return archery_games[index]->level_count; }

WEB_EXPORT(const char *, archery_level_id)(int index, int level) {
    return archery_games[index]->level(level).id;
}

WEB_EXPORT(const char *, archery_level_title)(int index, int level) {
    return archery_games[index]->level(level).title;
}

WEB_EXPORT(void, archery_start)(int index, int level, uint32_t seed, bool hint) {
    archery_start(&play, index, level, seed);
    play.view.hint = hint;
}

WEB_EXPORT(ta_status, archery_advance)(double seconds, bool reduced_motion) {
    play.view.calm = reduced_motion;
    archery_advance(&play, seconds);
    return play.game.field.status;
}

WEB_EXPORT(void, archery_draw)(void) {
    canvas surface = html_canvas();
    archery_draw(&play, &surface);
}

WEB_EXPORT(void, archery_pause)(bool paused) { archery_pause(&play, paused); }

WEB_EXPORT(void, archery_press)(float x, float y, double seconds, bool finger) {
    archery_press(&play, vec(x, y), seconds, finger);
}

WEB_EXPORT(void, archery_move)(float x, float y, double seconds) {
    archery_move(&play, vec(x, y), seconds);
}

WEB_EXPORT(void, archery_release)(void) { archery_release(&play); }
WEB_EXPORT(void, archery_cancel)(void) { archery_cancel(&play); }
WEB_EXPORT(void, archery_shoot)(void) { archery_shoot(&play); }

WEB_EXPORT(void, archery_set_aim)(float degrees, float percent) {
    archery_set_aim(&play, degrees, percent);
}

/* In the order of STATUS_FIELDS. */
WEB_EXPORT(const double *, archery_status)(void) {
    static struct { double angle, power, ready, over, score, stars, shots, messages, cues; } status;
    const game *now = &play.game;
    status.angle = (double)now->archers[now->turn].aim.angle / AIM_STEPS;
    status.power = (double)now->archers[now->turn].aim.power / AIM_STEPS;
    status.ready = game_takes_input(now);
    status.over = now->phase == PHASE_OVER;
    status.score = now->score;
    status.stars = now->stars;
    status.shots = now->shots;
    status.messages = now->message_count;
    status.cues = now->cue_count;
    return &status.angle;
}

WEB_EXPORT(int, archery_cue_kind)(int index) { return play.game.cues[index % GAME_CUES].kind; }
WEB_EXPORT(int, archery_cue_value)(int index) { return play.game.cues[index % GAME_CUES].value; }
WEB_EXPORT(const char *, archery_message)(void) { return play.game.message.text; }
WEB_EXPORT(const char *, archery_heading)(void) { return web_reply(describe_heading(&play.game)); }
WEB_EXPORT(const char *, archery_tally)(void) { return web_reply(describe_tally(&play.game)); }
WEB_EXPORT(const char *, archery_scene)(void) { return web_reply(describe_scene(&play.game)); }
