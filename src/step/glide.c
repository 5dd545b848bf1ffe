#include "math/lanes/scalar.h"

#include "flight/models.h"
#include "step/glide.h"
#include "step/slide.h"

/* Null unless the shot's ground is a face of a still collider. */
static const collider *still_ground(const scene *view, const kind *rules, const note *ground) {
    const collider *body = find_collider(scene_colliders(view), ground->collider);
    if (!body || body->moves.type != MOTION_NONE || is_vertex(ground->part)) return NULL;
    return can_rest_on(rules, body) ? body : NULL;
}

typedef struct runway {
    const collider_set *set;
    const collider *ground;
    uint32_t mask;
    double drift; /* how far any other collider can go meanwhile, still now or not */
    arc lines[2]; /* where the shot would be seated with the thinnest and the thickest skin */
    probe discs[2];
    bool clear;
} runway;

static void check_collider(void *context, int slot) {
    runway *self = context;
    const collider *body = &self->set->slots.items[slot];
    solid shape = solid_of(self->set, body);
    if (!(body->layers & self->mask)) return;
    for (int i = 0; i < 2 && self->clear; i++) {
        arc local = arc_seen_from(&self->lines[i], body->place, (vec){0, 0});
        probe disc = self->discs[i];
        if (body != self->ground) disc.radius += self->drift;
        self->clear = ta_plainly_misses(&shape, &local, disc);
    }
}

bool ta_glide_is_clear(scene *view, const kind *rules, const note *ground, shot_motion now,
                       float radius) {
    const world_state *state = &view->world->state;
    const collider *body = still_ground(view, rules, ground);
    double seconds = (GLIDE_TICKS + 1) * state->rules.dt;
    double top_speed = length(widen(now.velocity)) + 2 * sum_of_parts(widen(rules->law.air)) +
                       sum_of_parts(widen(rules->law.pull)) * seconds;
    double distance = top_speed * seconds;
    vec position = widen(now.position);
    if (!body) return false;

    runway self = {.set = scene_colliders(view),
                   .ground = body,
                   .mask = rules->def.mask,
                   .drift = state->alarms.mover_speed * seconds,
                   .clear = true};
    solid shape = solid_of(self.set, body);
    double size = largest_part(position);
    for (int i = 0; i < 2; i++) {
        self.discs[i] =
            (probe){radius, skin_at((vec){i ? size + 2 * distance : most(size - distance, 0), 0},
                                    (vec){0, 0})};
        feature face;
        if (!ta_solid_feature(&shape, ground->part, self.discs[i], &face)) return false;
        vec seat = add_scaled(position, face.normal,
                              -feature_gap(&face, sub(position, body->place), face.normal));
        vec run = scale(turn_left(face.normal), distance + TOUCH * self.discs[i].skin);
        self.lines[i] = (arc){sub(seat, run), scale(run, 2), {0, 0}, 1};
    }
    double reach = radius + self.drift + 2 * TOUCH * self.discs[1].skin;
    ta_scene_walk(view, &(walk){&self.lines[1], reach, 0, &(double){NEVER}, self.mask,
                                check_collider, &self});
    return self.clear;
}

bool ta_glide(const scene *view, const kind *rules, const note *ground, shot_motion *now,
              float radius) {
    const collider *body = still_ground(view, rules, ground);
    const flight_law *law = &rules->law;
    free_step step = model_step(law->model, law, (vec_lanes){now->velocity.x, now->velocity.y});
    if (!body || step.stiff) return false;

    transit trip;
    trip.rules = rules;
    trip.dt = view->world->state.rules.dt;
    trip.position = widen(now->position);
    trip.velocity = widen(now->velocity);
    trip.disc = (probe){radius, skin_at(trip.position, (vec){step.travel.x, step.travel.y})};
    surface *on = &trip.supports[0];
    solid shape = solid_of(scene_colliders(view), body);
    if (!ta_solid_feature(&shape, ground->part, trip.disc, &on->part)) return false;
    on->moving = (frame){body->place, {0, 0}};
    on->normal = (vec){on->part.normal.x, on->part.normal.y}; /* a whole copy stalls */
    on->friction = body->friction;

    double gap = feature_gap(&on->part, sub(trip.position, body->place), on->normal);
    double speed = parting_speed(on, trip.velocity);
    if (fabs(gap) > TOUCH * trip.disc.skin || fabs(speed) > speed_noise(trip.velocity, on) ||
        dot(acceleration_of(&trip, trip.velocity), on->normal) >= 0)
        return false;
    trip.velocity = add_scaled(trip.velocity, on->normal, -speed);
    trip.position = add_scaled(trip.position, on->normal, -gap);
    if (law->model == TA_ARCADE) kick_along(&trip, on);

    leg next;
    next.path.duration = trip.dt;
    if (!plan_along(&trip, on, 0, &next)) return false;
    arc local = arc_seen_from(&next.path, body->place, (vec){0, 0});
    if (next.path.duration < trip.dt || !stays_over(&on->part, &local)) return false;
    *now = (shot_motion){narrow(arc_at(&next.path, trip.dt)), tidy2(narrow(next.end_velocity))};
    return true;
}
