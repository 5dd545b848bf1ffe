#include "archery/core/describe.h"

#include <math.h>

label describe_heading(const game *play) {
    const char *title = play->rules->level(play->level).title;
    if (play->round_count == 1) return label_format("%s", title);
    return label_format("%s %d of %d", title, play->round + 1, play->round_count);
}

label describe_tally(const game *play) {
    const archer *archers = play->archers;
    if (play->archer_count > 1)
        return label_format("%s %d – %d Red", archers[0].name, archers[0].hits, archers[1].hits);
    if (play->arrows == ENDLESS_ARROWS)
        return label_format("Level %d · arrow %d", play->level + 1,
                            play->shots + (play->phase == PHASE_AIMING));
    return label_format("%d %s · %d points", play->arrows, play->arrows == 1 ? "arrow" : "arrows",
                        play->score);
}

static label describe_first_goal(const field *place, stance from) {
    for (int i = 0; i < place->thing_count; i++) {
        const thing_def *def = &place->things[i].def;
        if (!flight_is_goal(place, from, i) || place->things[i].gone) continue;
        return label_format("%s %s is %.0f away and %.0f up. ",
                            def->sway.seconds > 0 ? "A moving" : "The", thing_name(def->kind),
                            fabsf(def->at.x - from.x), def->at.y);
    }
    return (label){0};
}

label describe_scene(const game *play) {
    float wind = play->field.wind;
    label text = describe_first_goal(&play->field, play->archers[play->turn].stance);
    label_add(&text,
              wind == 0 ? "No wind." : label_format("Wind %s.", describe_wind(wind).text).text);
    return text;
}

label describe_wind(float wind) {
    const char *way = wind > 0 ? " right" : " left";
    return label_of(fabsf(wind), 0, wind == 0 ? "" : way);
}
