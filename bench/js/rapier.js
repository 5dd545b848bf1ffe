// Rapier: ray casts for the volleys, and bodies with continuous collision for the tests of accuracy.

import RAPIER from "@dimforge/rapier2d-compat";
import { copyCircles, moveCircle, nextLaunch } from "./scene.js";

await RAPIER.init();

/** Casts through the raw interface with two reused vectors, which spares each ray two allocations. */
function rayCaster(world) {
  const origin = RAPIER.VectorOps.intoRaw({ x: 0, y: 0 });
  const step = RAPIER.VectorOps.intoRaw({ x: 0, y: 0 });
  const { broadPhase, narrowPhase, bodies, colliders } = world;
  return (x, y, dx, dy) => {
    origin.x = x;
    origin.y = y;
    step.x = dx;
    step.y = dy;
    const hit = broadPhase.raw.castRay(
      narrowPhase.raw,
      bodies.raw,
      colliders.raw,
      origin,
      step,
      1,
      true,
      0,
    );
    if (!hit) return false;
    const startedInside = hit.timeOfImpact() === 0;
    hit.free();
    return !startedInside;
  };
}

export function open(scene) {
  const { field, launches, wind, gravity } = scene;
  const dt = 1 / scene.tickHz;
  const keep = scene.retention ** dt;
  const world = new RAPIER.World({ x: 0, y: 0 });
  const circles = copyCircles(scene);
  const colliders = circles.map(({ x, y, radius }) =>
    world.createCollider(RAPIER.ColliderDesc.ball(radius).setTranslation(x, y)),
  );
  world.step(); // Only a step brings the index up to date.
  const cast = rayCaster(world);
  const shots = new Float32Array(4 * scene.shots);

  function relaunch(shot, tick) {
    const from = nextLaunch(shot, tick);
    for (let i = 0; i < 4; i++) shots[4 * shot + i] = launches[from + i];
  }

  function tick(number) {
    if (scene.moving) {
      circles.forEach((circle, i) => {
        moveCircle(circle, dt, field);
        colliders[i].setTranslation(circle);
      });
      world.step();
    }
    let hits = 0;
    for (let i = 0; i < shots.length; i += 4) {
      shots[i + 2] = (shots[i + 2] + wind * dt) * keep;
      shots[i + 3] = (shots[i + 3] - gravity * dt) * keep;
      const hit = cast(shots[i], shots[i + 1], shots[i + 2] * dt, shots[i + 3] * dt);
      shots[i] += shots[i + 2] * dt;
      shots[i + 1] += shots[i + 3] * dt;
      if (hit) hits++;
      if (hit || shots[i] < 0 || shots[i] > field || shots[i + 1] < 0 || shots[i + 1] > field) {
        relaunch(i / 4, number);
      }
    }
    return hits;
  }

  for (let shot = 0; shot < scene.shots; shot++) relaunch(shot, -1);
  return { tick, close: () => world.free() };
}

const elastic = (collider) => collider.setRestitution(1).setFriction(0);

function bodyWorld({ tickHz, pixelsPerMetre }, gravity) {
  const metres = 1 / pixelsPerMetre;
  const world = new RAPIER.World({ x: 0, y: -gravity * metres });
  world.timestep = 1 / tickHz;
  function addBall(kind, { x, y, radius, vx, vy }) {
    const body = world.createRigidBody(
      kind
        .setTranslation(x * metres, y * metres)
        .setLinvel(vx * metres, vy * metres)
        .setCcdEnabled(true),
    );
    const ball = elastic(RAPIER.ColliderDesc.ball(radius * metres));
    world.createCollider(ball.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS), body);
    return body;
  }
  return { world, addBall };
}

/** A collision event counts as a hit, and so does any change in the shot's velocity. */
export function shotsMissed(tests) {
  const queue = new RAPIER.EventQueue(false);
  return tests.crossings.filter(([shot, target]) => {
    const { world, addBall } = bodyWorld(tests, 0);
    addBall(RAPIER.RigidBodyDesc.kinematicVelocityBased(), target);
    const body = addBall(RAPIER.RigidBodyDesc.dynamic(), shot);
    const before = body.linvel();
    for (let tick = 0; tick < tests.crossingTicks; tick++) world.step(queue);
    let hit = body.linvel().x !== before.x || body.linvel().y !== before.y;
    queue.drainCollisionEvents(() => {
      hit = true;
    });
    world.free();
    return !hit;
  }).length;
}

export function heightAfterBounces(tests) {
  const { height, radius, bounces, ticks } = tests.drop;
  const { world, addBall } = bodyWorld(tests, tests.gravity);
  world.createCollider(elastic(RAPIER.ColliderDesc.cuboid(2, 1).setTranslation(0, -1)));
  const dropped = { x: 0, y: height + radius, radius, vx: 0, vy: 0 };
  const body = addBall(RAPIER.RigidBodyDesc.dynamic(), dropped);
  let highest = 0;
  for (let tick = 0, count = 0, vy = 0; count <= bounces && tick < ticks; tick++) {
    world.step();
    if (vy < 0 && body.linvel().y > 0) count++;
    vy = body.linvel().y;
    const above = body.translation().y * tests.pixelsPerMetre - radius;
    if (count === bounces) highest = Math.max(highest, above);
  }
  world.free();
  return highest;
}
