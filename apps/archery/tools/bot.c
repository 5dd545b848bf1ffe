#include "archery/tools/bot.h"

enum {
    GRID = 2 * AIM_STEPS,
    FLATTEST = 20 * AIM_STEPS,
    ENOUGH = 2, /* degrees and percent of leeway */
    PLENTY = 4,
    GLANCE_TICKS = TICK_HZ / 4,
    PATIENCE = 9 * TICK_HZ, /* longer than any lap */
    MOST_TICKS_OUT = TICK_HZ / 2,
    STEP = 2, /* by which leeway is measured */
    MOST_STEPS_OUT = 3 * AIM_STEPS / STEP
};

static bool is_prize(const game *play, int index) {
    const field *place = &play->field;
    return index != NO_THING && !place->things[index].gone &&
           (flight_is_goal(place, play->archers[play->turn].stance, index) ||
            place->things[index].def.kind == THING_STAR);
}

/* A perfect arrow takes every goal and star, and strikes a board in the gold. */
static bool is_perfect(const game *play, aim trial) {
    const field *place = &play->field;
    if (!bow_allows(trial)) return false;
    flight path;
    flight_foresee(&path, place, play->archers[play->turn].stance, trial, WHOLE_FLIGHT);
    bool taken[FIELD_MOST_THINGS] = {false};
    for (int i = 0; i < path.event_count; i++) {
        int index = field_thing_of(&path.events[i]);
        if (!is_prize(play, index)) continue;
        const thing_def *def = &place->things[index].def;
        float off_center = ta_length(vec_sub(path.events[i].point, def->at));
        taken[index] = def->kind != THING_BOARD || off_center < ta_length(def->half) / BOARD_RINGS;
    }
    for (int i = 0; i < place->thing_count; i++)
        if (is_prize(play, i) && !taken[i]) return false;
    return true;
}

/* How far an aim can move in one direction and stay perfect. */
static float room_towards(const game *play, aim from, aim step) {
    int steps = 0;
    while (steps < MOST_STEPS_OUT) {
        from = (aim){from.angle + step.angle, from.power + step.power};
        if (!is_perfect(play, from)) break;
        steps++;
    }
    return (float)(steps * STEP) / AIM_STEPS;
}

static leeway aim_leeway(const game *play, aim from) {
    return (leeway){
        room_towards(play, from, (aim){STEP, 0}) + room_towards(play, from, (aim){-STEP, 0}),
        room_towards(play, from, (aim){0, STEP}) + room_towards(play, from, (aim){0, -STEP}), 0};
}

/* The perfect aim with the most leeway now, and that leeway, or -1 if there is none. */
static float find_best(const game *play, aim *best) {
    float most = -1;
    for (aim trial = {FLATTEST, 0}; trial.angle <= AIM_MOST_ANGLE; trial.angle += GRID) {
        for (trial.power = 0; trial.power <= AIM_FULL_POWER; trial.power += GRID) {
            if (!is_perfect(play, trial)) continue;
            leeway room = aim_leeway(play, trial);
            if (smaller(room.degrees, room.percent) <= most) continue;
            most = smaller(room.degrees, room.percent);
            *best = trial;
            if (most >= PLENTY) return most;
        }
    }
    return most;
}

/* Waits for a good chance, and after a lap settles for any. */
static bool choose(game *play, aim *chosen) {
    if (!field_has_motion(&play->field)) return find_best(play, chosen) >= 0;
    for (int waited = 0; waited < 2 * PATIENCE; waited += GLANCE_TICKS) {
        for (int i = 0; i < GLANCE_TICKS; i++) game_tick(play);
        if (find_best(play, chosen) >= (waited < PATIENCE ? ENOUGH : 0)) return true;
    }
    return false;
}

bool bot_play(game *play, bot_record *record) {
    record->count = 0;
    while (play->phase != PHASE_OVER && play->field.status == TA_OK) {
        game_tick(play);
        if (!game_takes_input(play)) continue;
        aim chosen = {0, 0};
        if (record->count == BOT_MOST_SHOTS || !choose(play, &chosen)) return false;
        record->inputs[record->count++] = (shot_input){play->tick, chosen};
        game_shoot(play, chosen);
    }
    return play->phase == PHASE_OVER;
}

static void tick_until(game *play, int64_t tick) {
    while (play->tick < tick && play->field.status == TA_OK) game_tick(play);
}

void bot_repeat(game *play, const bot_record *record, int count, int64_t tick) {
    for (int i = 0; i < count; i++) {
        tick_until(play, record->inputs[i].tick);
        game_shoot(play, record->inputs[i].aim);
    }
    tick_until(play, tick);
}

leeway bot_leeway(const rules *kind, int level, uint32_t seed, const bot_record *record, int shot) {
    shot_input input = record->inputs[shot];
    leeway room = {0, 0, 0};
    game play = {0};
    game_start(&play, kind, level, seed);
    bot_repeat(&play, record, shot, input.tick - MOST_TICKS_OUT);
    int run = 0;
    for (; play.tick <= input.tick + MOST_TICKS_OUT; game_tick(&play)) {
        bool perfect = game_takes_input(&play) && is_perfect(&play, input.aim);
        if (play.tick == input.tick) room = aim_leeway(&play, input.aim);
        if (play.field.status != TA_OK || (!perfect && play.tick > input.tick)) break;
        run = perfect ? run + 1 : 0;
    }
    room.seconds = (float)run / TICK_HZ;
    game_free(&play);
    return room;
}
