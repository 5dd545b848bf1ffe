#include "archery/games/rival.h"

enum { FLATTEST = 50, STEEPEST = 74, ANGLE_STEP = 4, CLEARANCE = 4 };

void rival_size_up(game *self, archer *rival, rival_skill skill) {
    float size = skill.misjudgement * (float)game_random(self, 80, 120) / 100;
    rival->misjudgement = game_random(self, 0, 1) ? size : -size;
}

aim rival_choose(game *self, const archer *rival, rival_skill skill, int goal) {
    float wobble = skill.wobble * (float)game_random(self, -100, 100) / 100;
    /* The flattest arc that is clear even when a little lower, so that a weak draw gets over. */
    attempt shot = {&self->field, rival->stance, rival->aim};
    aim solved = bow_aim(FLATTEST, 70), lower;
    for (int degrees = FLATTEST; degrees <= STEEPEST; degrees += ANGLE_STEP) {
        aim trial;
        if (!advice_power_for(&shot, goal, degrees * AIM_STEPS, &trial)) continue;
        solved = trial;
        if (advice_power_for(&shot, goal, (degrees - CLEARANCE) * AIM_STEPS, &lower)) break;
    }
    return bow_aim(aim_degrees(solved), aim_percent(solved) + rival->misjudgement + wobble);
}

void rival_learn(archer *rival, rival_skill skill) {
    const miss *why = &rival->miss;
    if (why->missed && why->report.speed_fixes)
        rival->misjudgement += skill.learning * bow_percent_of(why->report.speed_change_to_center);
}
