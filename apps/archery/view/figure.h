/* The archer, the bow and the arrow. */
#ifndef ARCHERY_FIGURE_H
#define ARCHERY_FIGURE_H

#include "archery/core/flight.h"
#include "archery/view/brush.h"

enum { ARROW_LENGTH = 52 };

typedef struct pose {
    stance stance;
    aim aim;
    color tunic;
    bool armed;          /* holds a bow; if not, is ducking behind a shield */
    bool nocked;         /* has an arrow on the string */
    float since_release; /* seconds */
    int quiver;          /* arrows to show in it */
} pose;

void figure_archer(const brush *b, const pose *how);
/* A `buried` arrow has its head out of sight, and a mark where it went in. */
void figure_arrow(const brush *b, ta_vec2 tip, ta_vec2 heading, color feathers, bool buried);

#endif
