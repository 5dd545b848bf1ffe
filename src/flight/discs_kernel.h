/* The kernel behind discs.h. It must give the bits that ta_step would, so it calls the same
 * functions on doubles, in loops without branches that the compiler spreads over lanes. */
#ifndef TA_FLIGHT_DISCS_KERNEL_H
#define TA_FLIGHT_DISCS_KERNEL_H

#include "collide/feature.h"
#include "flight/discs.h"
#include "flight/law.h"

static void meet_discs(double dt, float tick_hz, disc_trials *trials, int count) {
    const float step = (float)dt;
    double times[DISC_TRIALS];
    double_pairs touches; /* from the disc's centre to the shot's */
    for (int i = 0; i < count; i++) {
        vec start = PAIR_AT(trials->start, i);
        ta_vec2 velocity = PAIR_AT(trials->velocity, i);
        vec origin = PAIR_AT(trials->disc_origin, i);
        probe shot = {trials->radius[i],
                      skin_at(start, widen((ta_vec2){velocity.x * step, velocity.y * step}))};
        double level = face_level(shot, trials->disc_radius[i]);
        vec seen = sub(start, (vec)PAIR_AT(trials->disc_place, i));
        vec closing = sub(widen(velocity), (vec)PAIR_AT(trials->disc_velocity, i));
        vec offset = sub(seen, origin);
        double time = line_meets_circle(offset, closing, level, 0, dt, GRAZE * shot.skin);
        times[i] = least(time, dt);
        vec touch = sub(add_scaled(seen, closing, times[i]), origin);
        SET_PAIR(touches, i, touch);
        double outside = time == NEVER ? NEVER : 0; /* the next loop adds the fraction itself */
        trials->fraction[i] = (float)(dot(offset, offset) > level * level ? outside : UNSETTLED);
    }
    for (int i = 0; i < count; i++) {
        vec touch = PAIR_AT(touches, i);
        vec normal = unit(touch);
        vec position =
            add_scaled((vec)PAIR_AT(trials->start, i), (vec)PAIR_AT(trials->velocity, i), times[i]);
        vec point = add_scaled(position, normal, -(dot(touch, normal) - trials->disc_radius[i]));
        trials->fraction[i] += tick_fraction(times[i], tick_hz);
        SET_PAIR(trials->position, i, narrow(position));
        SET_PAIR(trials->point, i, narrow(point));
        SET_PAIR(trials->normal, i, narrow(normal));
    }
}

#endif
