/* Shots inside a Chipmunk2D space, with no second copy of the level: one sweep hook serves aim,
 * preview and flight. A cannon finds the flat shot blocked by a wall, lobs one over it, and knocks
 * a crate along the ground. */
#include "check.h"

#include <chipmunk/chipmunk.h>

/* Chipmunk's user data holds each shape's number, which events then carry. */
enum { GROUND, WALL, CRATE, SHAPES };
static const char *const names[SHAPES] = {"the ground", "the wall", "the crate"};
static int numbers[SHAPES] = {GROUND, WALL, CRATE};

static cpVect to_cp(ta_vec2 v) { return cpv(v.x, v.y); }
static ta_vec2 from_cp(cpVect v) { return (ta_vec2){(float)v.x, (float)v.y}; }

typedef struct {
    const ta_host_sweep *sweep;
    ta_host_hit *hit;
    bool found;
} Search;

static void keep_if_earliest(cpShape *shape, void *data) {
    Search *search = data;
    cpVect from = to_cp(search->sweep->from);
    cpVect to = to_cp(search->sweep->to);
    cpSegmentQueryInfo info;
    if (!cpShapeSegmentQuery(shape, from, to, search->sweep->radius, &info)) return;
    if (cpvdot(cpvsub(to, from), info.normal) >= 0) return; /* Leaving, as after a bounce. */
    if (search->found && info.alpha >= search->hit->fraction) return;

    search->found = true;
    search->hit->fraction = (float)info.alpha;
    search->hit->normal = from_cp(info.normal);
    search->hit->user = *(const int *)cpShapeGetUserData(shape);
}

/* A box query, because Chipmunk's segment query leaves the radius out when it picks shapes. */
static bool sweep_space(void *space, const ta_host_sweep *sweep, ta_host_hit *hit) {
    Search search = {sweep, hit, false};
    cpBB reach = cpBBMerge(cpBBNewForCircle(to_cp(sweep->from), sweep->radius),
                           cpBBNewForCircle(to_cp(sweep->to), sweep->radius));
    cpSpaceBBQuery(space, reach, CP_SHAPE_FILTER_ALL, keep_if_earliest, &search);
    return search.found;
}

/* Aims at a disc, says what is in the way of each arc, and returns the first clear shot. */
static ta_shot_def aim_at(const ta_world *world, ta_vec2 center, float radius) {
    ta_aim_def aim = ta_aim_defaults();
    aim.shot = (ta_shot_def){.position = {0, 20}, .radius = 4, .lifetime = 5};
    aim.target = (ta_target){.position = center, .radius = radius};
    ta_aim_result result;
    check(ta_aim_angles(world, &aim, 750, &result));
    for (int i = 0; i < result.count; i++) {
        const ta_aim_solution *arc = &result.solutions[i];
        printf("%.1f degrees: %s is in the way\n", arc->angle,
               arc->blocked ? names[arc->blocker.collider_user] : "nothing");
    }
    if (result.outcome != TA_AIM_OK) exit(EXIT_FAILURE);
    aim.shot.velocity = result.solutions[result.best].velocity;
    return aim.shot;
}

int main(void) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -780));
    cpBody *level = cpSpaceGetStaticBody(space);
    cpBody *crate = cpSpaceAddBody(space, cpBodyNew(2, cpMomentForBox(2, 40, 40)));
    cpBodySetPosition(crate, cpv(600, 20));
    cpShape *shapes[SHAPES] = {
        [GROUND] = cpBoxShapeNew2(level, cpBBNew(-100, -50, 2000, 0), 0),
        [WALL] = cpBoxShapeNew2(level, cpBBNew(280, 0, 320, 160), 0),
        [CRATE] = cpBoxShapeNew(crate, 40, 40, 0),
    };
    for (int i = 0; i < SHAPES; i++) {
        cpShapeSetUserData(shapes[i], &numbers[i]);
        cpShapeSetFriction(cpSpaceAddShape(space, shapes[i]), 0.4);
    }

    ta_world_def def = ta_world_defaults();
    def.host = (ta_host){sweep_space, space};
    ta_world *world;
    check(ta_world_create(&def, &world));
    /* Previews and aims see the space as it stands, so let the crate settle first. */
    for (int tick = 0; tick < 60; tick++) cpSpaceStep(space, 1.0 / def.tick_hz);

    ta_shot_def ball = aim_at(world, from_cp(cpBodyGetPosition(crate)), 30);
    ta_preview_result preview = ta_preview(world, &ball, NULL, 600, NULL, 0);
    check(preview.status);
    printf("preview ends at (%.1f, %.1f)\n", preview.shot.position.x, preview.shot.position.y);

    check(ta_launch(world, &ball, NULL));
    for (int tick = 0; tick < 600; tick++) {
        ta_events events = ta_tick(world);
        for (int i = 0; i < events.count; i++) {
            const ta_event *hit = &events.items[i];
            if (hit->type != TA_EVENT_HIT) continue;
            printf("hit %s at (%.1f, %.1f)\n", names[hit->collider_user], hit->position.x,
                   hit->position.y);
            const cpFloat ball_mass = 1;
            cpBodyApplyImpulseAtWorldPoint(cpShapeGetBody(shapes[hit->collider_user]),
                                           cpvmult(to_cp(hit->velocity), ball_mass),
                                           to_cp(hit->point));
        }
        cpSpaceStep(space, 1.0 / def.tick_hz);
    }
    printf("the crate slid %.0f px\n", cpBodyGetPosition(crate).x - 600);

    ta_world_destroy(world);
    cpSpaceFree(space);
    for (int i = 0; i < SHAPES; i++) cpShapeFree(shapes[i]);
    cpBodyFree(crate);
}
