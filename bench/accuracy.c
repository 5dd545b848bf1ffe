#include "accuracy.h"

#include "benchmarks.h"

#include <math.h>
#include <stdlib.h>

/* The shot flies along x and the target along y. Their centres pass within nine tenths of the sum
 * of their radii, at any moment of a tick. */
static crossing random_crossing(void) {
    const float shot_radius = 1, target_radius = 4;
    float speed = uniform(340, 1150), target_speed = uniform(200, 600);
    float seconds = uniform(6, 7) * DT;
    float offset =
        uniform(-0.9f, 0.9f) * (shot_radius + target_radius) / hypotf(speed, target_speed);
    return (crossing){
        {offset * target_speed - speed * seconds, offset * speed, shot_radius, speed, 0},
        {0, -target_speed * seconds, target_radius, 0, target_speed}};
}

void write_accuracy_json(long seed, FILE *file) {
    srand48(seed);
    fprintf(file, "{\"tickHz\":%d,\"gravity\":%g,\"pixelsPerMetre\":%g,\"crossingTicks\":%d,\n",
            TICK_HZ, GRAVITY, PIXELS_PER_METRE, CROSSING_TICKS);
    fprintf(file,
            "\"drop\":{\"height\":%g,\"radius\":%g,\"bounces\":%d,\"ticks\":%d},\n\"crossings\":[",
            DROP_HEIGHT, DROP_RADIUS, DROP_BOUNCES, DROP_TICKS);
    for (int i = 0; i < CROSSINGS; i++) {
        crossing trial = random_crossing();
        fputs(i ? ",[" : "[", file);
        write_circles_json((circle[]){trial.shot, trial.target}, 2, file);
        fputc(']', file);
    }
    fputs("]}\n", file);
}

static ta_world *world_with(ta_vec2 gravity, ta_response response, ta_collider_def collider,
                            circle shot, ta_shot_id *id) {
    ta_world_def def = ta_world_defaults();
    def.weather.gravity = gravity;
    def.kind.retention = 1;
    def.kind.response = response;
    ta_world *world;
    require(ta_world_create(&def, &world));
    require(ta_add_collider(world, &collider, NULL));
    ta_shot_def launched = {
        .position = {shot.x, shot.y}, .velocity = {shot.vx, shot.vy}, .radius = shot.radius};
    require(ta_launch(world, &launched, id));
    return world;
}

static bool truearc_hits(crossing trial) {
    circle c = trial.target;
    ta_collider_def target = ta_collider_defaults(ta_circle((ta_vec2){c.x, c.y}, c.radius));
    target.velocity = (ta_vec2){c.vx, c.vy};
    ta_world *world = world_with((ta_vec2){0, 0}, TA_STOP, target, trial.shot, NULL);
    int events = 0;
    for (int tick = 0; tick < CROSSING_TICKS; tick++) events += ta_tick(world).count;
    ta_world_destroy(world);
    return events > 0;
}

static float truearc_height_after_bounces(void) {
    ta_shot_id id;
    ta_collider_def ground = ta_collider_defaults(ta_box((ta_vec2){-64, -64}, (ta_vec2){64, 0}));
    circle dropped = {0, DROP_HEIGHT + DROP_RADIUS, DROP_RADIUS, 0, 0};
    ta_world *world = world_with((ta_vec2){0, -GRAVITY}, TA_BOUNCE, ground, dropped, &id);
    drop ball = {0};
    ta_shot_info shot;
    do {
        require(ta_tick(world).status);
        require(ta_get_shot(world, id, &shot));
    } while (follow_drop(&ball, shot.position.y - DROP_RADIUS, shot.velocity.y));
    ta_world_destroy(world);
    return ball.height;
}

static void measure(const bench_options *options, const char *name, bool (*hits)(crossing),
                    float (*height_after_bounces)(void)) {
    if (!wants_contender(options, name)) return;
    srand48(options->seed);
    int missed = 0;
    for (int i = 0; i < CROSSINGS; i++) missed += !hits(random_crossing());
    record_fact(options, "shots-missed", name, missed);
    record_fact(options, "bounce-height", name, height_after_bounces());
}

void bench_accuracy(const bench_options *options) {
    if (!wants_workload(options, "accuracy")) return;
    measure(options, "truearc", truearc_hits, truearc_height_after_bounces);
    measure(options, "box2d", box2d_hits, box2d_height_after_bounces);
}
