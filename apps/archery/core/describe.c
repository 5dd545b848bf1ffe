#include "archery/core/describe.h"

#include <math.h>

static void add(label *to, const char *before, double number) {
    label_add(to, before);
    label_add_number(to, number, 0);
}

label describe_heading(const game *play) {
    label text = {0};
    label_add(&text, play->rules->level(play->level).title);
    if (play->round_count > 1) {
        add(&text, " ", play->round + 1);
        add(&text, " of ", play->round_count);
    }
    return text;
}

label describe_tally(const game *play) {
    label text = {0};
    if (play->archer_count > 1) {
        add(&text, "Green ", play->archers[0].hits);
        add(&text, " – ", play->archers[1].hits);
        label_add(&text, " Red");
    } else if (play->arrows == ENDLESS_ARROWS) {
        add(&text, "Level ", play->level + 1);
        add(&text, " · arrow ", play->shots + (play->phase == PHASE_AIMING));
    } else {
        add(&text, "", play->arrows);
        add(&text, play->arrows == 1 ? " arrow · " : " arrows · ", play->score);
        label_add(&text, " points");
    }
    return text;
}

label describe_scene(const game *play) {
    const field *place = &play->field;
    stance from = play->archers[play->turn].stance;
    label text = {0};
    for (int i = 0; i < place->thing_count; i++) {
        const thing_def *def = &place->things[i].def;
        if (!flight_is_goal(place, from, i) || place->things[i].gone) continue;
        label_add(&text, def->sway.seconds > 0 ? "A moving " : "The ");
        label_add(&text, thing_name(def->kind));
        add(&text, " is ", fabsf(def->at.x - from.x));
        add(&text, " away and ", def->at.y);
        label_add(&text, " up. ");
        break;
    }
    label_add(&text, place->wind == 0 ? "No wind" : "Wind ");
    if (place->wind != 0) describe_wind(&text, place->wind);
    label_add(&text, ".");
    return text;
}

void describe_wind(label *to, float wind) {
    label_add_number(to, fabsf(wind), 0);
    if (wind != 0) label_add(to, wind > 0 ? " right" : " left");
}
