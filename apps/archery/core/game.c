#include "archery/core/game.h"

static const aim opening_aim = {30 * AIM_STEPS, 10 * AIM_STEPS};

static void add_cue(game *self, cue_kind kind, ta_vec2 at, int index, int value) {
    self->cues[self->cue_count++ % GAME_CUES] = (cue){kind, at, index, value};
}

static void enter(game *self, phase next) {
    self->phase = next;
    self->phase_tick = self->tick;
}

void game_start(game *self, const rules *kind, int level, uint32_t seed) {
    game_free(self);
    self->rules = kind;
    self->level = level;
    self->random = seed;
    self->round_count = self->archer_count = 1;
    for (int i = 0; i < 2; i++) {
        self->archers[i].stance = (stance){0, 1, NO_THING};
        self->archers[i].aim = opening_aim;
    }
    kind->begin(self);
}

void game_free(game *self) {
    field_free(&self->field);
    *self = (game){0};
}

bool game_takes_input(const game *self) {
    return self->phase == PHASE_AIMING && !self->archers[self->turn].computer &&
           self->field.status == TA_OK;
}

bool game_shoot(game *self, aim drawn) {
    if (self->phase != PHASE_AIMING || self->field.status != TA_OK || !bow_allows(drawn))
        return false;
    archer *shooter = &self->archers[self->turn];
    flight *trail = &shooter->trail;

    /* The preview is the shot, so the miss can be explained now and told when the arrow lands. */
    flight_foresee(trail, &self->field, shooter->stance, drawn, WHOLE_FLIGHT);
    miss_explain(&shooter->miss, &(attempt){&self->field, shooter->stance, drawn}, trail);
    trail->ticks = trail->event_count = 0;

    ta_shot_def shot = flight_shot(&self->field, shooter->stance, drawn);
    if (!field_check(&self->field, ta_launch(self->field.world, &shot, &self->arrow))) return false;
    shooter->aim = shooter->last_aim = drawn;
    shooter->has_shot = true;
    if (self->arrows != ENDLESS_ARROWS) self->arrows--;
    self->shots++;
    self->shots_in_round++;
    self->goals_struck = self->stars_struck = 0;
    add_cue(self, CUE_RELEASE, shot.position, NO_THING, drawn.power / AIM_STEPS);
    enter(self, PHASE_FLYING);
    return true;
}

static cue_kind cue_of(const strike *touch) {
    if (touch->kind == THING_STAR) return CUE_STAR;
    if (touch->kind == THING_BUMPER) return CUE_BOUNCE;
    if (thing_is_fragile(touch->kind)) return CUE_POP;
    return touch->goal ? CUE_HIT : CUE_THUD;
}

static void touch_thing(game *self, const ta_event *event, int index) {
    field *place = &self->field;
    if (place->things[index].gone) return;
    strike touch = {
        .kind = place->things[index].def.kind,
        .goal = flight_is_goal(place, self->archers[self->turn].stance, index),
        .point = event->point,
        .center = field_place(place, index, event->tick, event->fraction),
    };
    bool fragile = thing_is_fragile(touch.kind);
    self->goals_struck += touch.goal;
    self->stars_struck += touch.kind == THING_STAR;
    add_cue(self, cue_of(&touch), fragile ? touch.center : touch.point, index,
            self->goals_struck + self->stars_struck);
    if (fragile) field_remove(place, index);
    self->rules->strike(self, &touch);
}

static void land(game *self, const ta_event *last) {
    if (last && last->state == TA_STUCK)
        field_keep_arrow(&self->field, last, self->turn);
    else if (!last || last->state != TA_ENDED)
        ta_remove_shot(self->field.world, self->arrow); /* it may have ended later in the tick */

    const miss *why = &self->archers[self->turn].miss;
    if (why->missed) game_say(self, why->sentence.text);
    enter(self, PHASE_AIMING);
    self->rules->land(self);
}

static void follow_arrow(game *self, ta_events events) {
    flight *trail = &self->archers[self->turn].trail;
    ta_vec2 *point = &trail->points[++trail->ticks];
    for (int i = 0; i < events.count; i++) {
        const ta_event *event = &events.items[i];
        if (event->shot.serial != self->arrow.serial) continue;
        if (trail->event_count < FLIGHT_MOST_EVENTS) trail->events[trail->event_count++] = *event;
        int index = field_thing_of(event);
        if (index != NO_THING) touch_thing(self, event, index);
        if (event->state == TA_FLYING) continue;
        *point = event->position;
        land(self, event);
        return;
    }
    ta_shot_info arrow;
    if (!field_check(&self->field, ta_get_shot(self->field.world, self->arrow, &arrow))) return;
    *point = arrow.position;
    if (trail->ticks == WHOLE_FLIGHT) land(self, NULL);
}

void game_tick(game *self) {
    if (self->field.status != TA_OK) return;
    ta_events events = ta_tick(self->field.world);
    if (!field_check(&self->field, events.status)) return;
    self->tick++;

    if (self->phase == PHASE_FLYING) {
        follow_arrow(self, events);
    } else if (self->phase == PHASE_WAITING && self->tick - self->phase_tick >= self->wait_ticks) {
        enter(self, PHASE_AIMING);
        self->after_wait(self);
    } else if (self->phase == PHASE_AIMING && self->rules->tick) {
        self->rules->tick(self);
    }
}

void game_lay_round(game *self, const round_def *round) {
    field_lay(&self->field, round->things, round->thing_count, round->wind);
    self->preview_ticks = round->preview_ticks;
    self->arrows = round->arrows;
    self->shots_in_round = 0;
    for (int i = 0; i < 2; i++) {
        self->archers[i].trail.ticks = self->archers[i].trail.event_count = 0;
        self->archers[i].miss.missed = false;
    }
    add_cue(self, CUE_ROUND, vec(0, 0), NO_THING, self->round);
}

void game_say(game *self, const char *text) {
    self->message = label_format("%s", text);
    self->message_count++;
}

void game_award(game *self, int points, ta_vec2 at) {
    self->score += points;
    add_cue(self, CUE_POINTS, at, NO_THING, points);
}

void game_wait(game *self, int ticks, game_step *next) {
    self->wait_ticks = ticks;
    self->after_wait = next;
    enter(self, PHASE_WAITING);
}

int game_reading_time(const game *self) {
    return self->archers[self->turn].miss.missed ? 2 * GAME_PAUSE : GAME_PAUSE;
}

void game_finish(game *self, int stars) {
    self->stars = stars;
    add_cue(self, stars > 0 ? CUE_WIN : CUE_LOSS, vec(0, 0), NO_THING, stars);
    enter(self, PHASE_OVER);
}

void game_finish_by_score(game *self, const int scores[MOST_STARS]) {
    int stars = 0;
    while (stars < MOST_STARS && self->score >= scores[stars]) stars++;
    game_say(self, label_format("You scored %d.", self->score).text);
    if (stars < MOST_STARS)
        label_add(&self->message, label_format(" The next star is at %d.", scores[stars]).text);
    game_finish(self, stars);
}

int game_random(game *self, int low, int high) {
    /* A counter through an integer hash, so that neighbouring seeds give unrelated games. */
    uint32_t bits = self->random += 0x9e3779b9u;
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
    return low + (int)((bits >> 8) % (uint32_t)(high - low + 1));
}
