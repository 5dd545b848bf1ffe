#include "archery/core/field.h"

#include <string.h>

bool field_check(field *self, ta_status status) {
    if (self->status == TA_OK) self->status = status;
    return self->status == TA_OK;
}

static void add_thing(field *self, int index) {
    thing *added = &self->things[index];
    added->gone = !field_check(self, thing_add(&added->def, self->world, index, &added->collider));
}

void field_lay(field *self, const thing_def *things, int count, float wind) {
    field_free(self);
    if (!field_check(self, count < FIELD_MOST_THINGS ? TA_OK : TA_ERROR_COUNT)) return;

    /* The engine's defaults are the arcade model: gravity 780, retention 0.995. */
    ta_world_def def = ta_world_defaults();
    def.tick_hz = TICK_HZ;
    def.kind.sticks = true;
    def.kind.pierce_limit = TA_NO_PIERCE_LIMIT;
    if (!field_check(self, ta_world_create(&def, &self->world))) return;
    field_set_wind(self, wind);

    self->thing_count = count + 1;
    for (int i = 0; i <= count; i++) {
        self->things[i].def = i < count ? things[i] : (thing_def){.kind = THING_GROUND};
        add_thing(self, i);
    }
}

void field_free(field *self) {
    ta_world_destroy(self->world);
    *self = (field){0};
}

void field_set_wind(field *self, float wind) {
    ta_weather weather = ta_get_weather(self->world);
    weather.wind = vec(wind, 0);
    self->wind = wind;
    field_check(self, ta_set_weather(self->world, &weather));
}

void field_remove(field *self, int index) {
    self->things[index].gone = true;
    field_check(self, ta_remove_collider(self->world, self->things[index].collider));
}

void field_restock(field *self) {
    for (int i = 0; i < self->thing_count; i++)
        if (self->things[i].gone) add_thing(self, i);
}

void field_keep_arrow(field *self, const ta_event *impact, int owner) {
    if (self->stuck_count == FIELD_MOST_STUCK) {
        field_check(self, ta_remove_shot(self->world, self->stuck[0].shot));
        memmove(self->stuck, self->stuck + 1, --self->stuck_count * sizeof self->stuck[0]);
    }
    self->stuck[self->stuck_count++] =
        (stuck_arrow){impact->shot, ta_direction(ta_angle_of(impact->velocity)),
                      field_thing_of(impact), impact->tick, owner};
}

ta_vec2 field_place(const field *self, int index, int64_t tick, float fraction) {
    const thing *wanted = &self->things[index];
    ta_vec2 from = wanted->def.at, to = from;
    if (wanted->def.sway.seconds > 0 && !wanted->gone) {
        ta_collider_position_at(self->world, wanted->collider, tick, &from);
        ta_collider_position_at(self->world, wanted->collider, tick + 1, &to);
    }
    return vec_lerp(from, to, fraction);
}

int field_thing_of(const ta_event *event) {
    return event->type == TA_EVENT_HIT ? (int)event->collider_user : NO_THING;
}

int field_count(const field *self, thing_kind kind) {
    int count = 0;
    for (int i = 0; i < self->thing_count; i++)
        count += self->things[i].def.kind == kind && !self->things[i].gone;
    return count;
}

bool field_has_motion(const field *self) {
    for (int i = 0; i < self->thing_count; i++)
        if (self->things[i].def.sway.seconds > 0) return true;
    return false;
}
