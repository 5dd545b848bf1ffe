// Box2D's rigid bodies in the tests of accuracy: bullets, in metres, with no friction, no damping
// and no threshold on restitution.
#include <box2d/box2d.h>

extern "C" {
#include "accuracy.h"
}

namespace {

constexpr float METRES = 1 / PIXELS_PER_METRE;

void give_shape(b2Body *body, const b2Shape &shape) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0;
    body->CreateFixture(&fixture);
}

b2Body *add_ball(b2World &world, circle c, b2BodyType type) {
    b2BodyDef def;
    def.type = type;
    def.bullet = true;
    def.position.Set(c.x * METRES, c.y * METRES);
    def.linearVelocity.Set(c.vx * METRES, c.vy * METRES);
    b2Body *body = world.CreateBody(&def);
    b2CircleShape shape;
    shape.m_radius = c.radius * METRES;
    give_shape(body, shape);
    return body;
}

void step(b2World &world) { world.Step(DT, 8, 3); }

struct ContactFlag : b2ContactListener {
    bool touched = false;
    void BeginContact(b2Contact *) override { touched = true; }
};

} // namespace

bool box2d_hits(crossing trial) {
    ContactFlag flag;
    b2World world({0, 0});
    world.SetContactListener(&flag);
    add_ball(world, trial.target, b2_kinematicBody);
    add_ball(world, trial.shot, b2_dynamicBody);
    for (int tick = 0; tick < CROSSING_TICKS; tick++) step(world);
    return flag.touched;
}

float box2d_height_after_bounces() {
    b2World world({0, -GRAVITY * METRES});
    b2BodyDef ground;
    b2PolygonShape slab;
    slab.SetAsBox(2, 1, {0, -1}, 0);
    give_shape(world.CreateBody(&ground), slab);
    b2Body *body =
        add_ball(world, {0, DROP_HEIGHT + DROP_RADIUS, DROP_RADIUS, 0, 0}, b2_dynamicBody);
    drop ball = {};
    do step(world);
    while (follow_drop(&ball, body->GetPosition().y / METRES - DROP_RADIUS,
                       body->GetLinearVelocity().y));
    return ball.height;
}
