#include "archery/pull.h"

#include <string.h>

static const float slow_speed = 30, quick_speed = 170; /* pixels a second */
static const float finest_gain = 0.15f;
static const float speed_memory = 0.06f; /* seconds */
static const float catch_up_length = 80; /* pixels of quick movement that remove the lag */
static const float lift_seconds = 0.09f; /* how long a lifting finger rolls, */
static const float lift_length = 8;      /* and how far */
static const float catch_width = 0.75f;  /* degrees or percent, to each side of the last aim */

pull pull_start(ta_vec2 at, double seconds, bool finger, float full_length) {
    return (pull){.active = true,
                  .finger = finger,
                  .origin = at,
                  .pointer = at,
                  .full_length = full_length,
                  .moved_at = seconds,
                  .speed = 2 * quick_speed};
}

static void apply_oldest(pull *self) {
    self->offset = vec_add(self->offset, self->held[0].step);
    memmove(self->held, self->held + 1, --self->held_count * sizeof self->held[0]);
}

static ta_vec2 held_total(const pull *self) {
    ta_vec2 total = {0, 0};
    for (int i = 0; i < self->held_count; i++) total = vec_add(total, self->held[i].step);
    return total;
}

void pull_move(pull *self, ta_vec2 to, double seconds) {
    ta_vec2 step = vec_sub(to, self->pointer);
    float length = ta_length(step), elapsed = larger((float)(seconds - self->moved_at), 0.001f);
    if (!self->active || !(length > 0)) return;
    bool was_drawn = pull_is_drawn(self);
    ta_vec2 lag = vec_sub(vec_sub(self->pointer, self->origin), self->offset);
    self->speed = lerp(self->speed, length / elapsed, smaller(elapsed / speed_memory, 1));
    self->pointer = to;
    self->moved_at = seconds;
    if (!was_drawn) {
        self->offset = vec_sub(to, self->origin);
        self->held_count = 0;
        return;
    }

    float haste = clamp((self->speed - slow_speed) / (quick_speed - slow_speed), 0, 1);
    step = vec_scale(step, lerp(finest_gain, 1, haste));
    if (haste == 1 && length > lift_length / 2) {
        lag = vec_sub(lag, held_total(self));
        step = vec_add(step, vec_scale(lag, smaller(length / catch_up_length, 1)));
    }
    self->held[self->held_count++] = (held_move){step, 0};
    while (self->held_count > 0 && (!self->finger || self->held_count == PULL_HELD_MOVES ||
                                    ta_length(held_total(self)) > lift_length))
        apply_oldest(self);
}

void pull_wait(pull *self, float seconds) {
    for (int i = 0; i < self->held_count; i++) self->held[i].age += seconds;
    while (self->held_count > 0 && self->held[0].age > lift_seconds) apply_oldest(self);
}

bool pull_is_drawn(const pull *self) {
    return self->active && ta_length(vec_sub(self->pointer, self->origin)) > PULL_CANCEL_RADIUS;
}

/* Has a flat stretch at `mark`, and still reaches every value. */
static float catch_at(float value, float mark) {
    return value - clamp(value - mark, -catch_width, catch_width);
}

aim pull_aim(const pull *self, int facing, const aim *last) {
    float degrees = ta_angle_of(vec(-self->offset.x * (float)facing, self->offset.y));
    if (degrees < -135) degrees += 360; /* to the nearer end of the bow's range */
    float percent = 100 * (ta_length(self->offset) - PULL_CANCEL_RADIUS) / self->full_length;
    if (!last) return bow_aim(degrees, percent);
    return bow_aim(catch_at(degrees, aim_degrees(*last)), catch_at(percent, aim_percent(*last)));
}

ta_vec2 pull_place_of(const pull *self, int facing, aim wanted) {
    ta_vec2 ahead = ta_polar(PULL_CANCEL_RADIUS + self->full_length * aim_percent(wanted) / 100,
                             bow_world_angle(wanted, facing));
    return vec(self->origin.x - ahead.x, self->origin.y + ahead.y);
}
