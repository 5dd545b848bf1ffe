import assert from "node:assert/strict";
import test from "node:test";
import {
  angleOf,
  box,
  Clock,
  circle,
  direction,
  distance,
  lengthOf,
  near,
  plainWorld,
  plane,
  polar,
  polygon,
  pow,
  referenceTable,
  run,
  segment,
  slotOf,
  sweep,
  tiles,
  World,
  xy,
} from "./support.js";

const rightwards = { position: xy(0, 0), velocity: xy(1000, 0) };
const strip = { origin: xy(45, -5), size: 10, columns: 3, rows: 1, cells: [0, 7, 1] };

test("the 27 reference flights land where they should", () => {
  const rows = referenceTable("landings.csv");
  assert.equal(rows.length, 27);
  for (const row of rows) {
    const kind = { model: "ballistic", drag: row.preset === "air" ? 0.0015 : 0 };
    const gravity = xy(0, row.preset === "high-gravity" ? -500 : -200);
    const world = new World({ gravity, kind });
    world.addCollider(plane(xy(0, 0), xy(0, 1)));
    const shot = { position: xy(0, 16), velocity: polar(320, +row.angle) };
    const [landing] = world.preview(shot, 1000).events;
    near(landing.point.x, +row.range, 0.02);
    near((landing.tick + landing.fraction) / world.tickHz, +row.time, 2e-4);
  }
});

test("a hit reports every field", () => {
  const world = plainWorld();
  const kind = world.addKind({ retention: 1, sticks: true });
  const map = world.addCollider(tiles(strip), { user: 2 ** 53 - 1, layers: 1 << 31 });
  const shot = world.launch({ ...rightwards, radius: 2.5, kind, user: 2 ** 40 + 1 });
  assert.deepEqual(run(world, 10), [
    {
      type: "hit",
      state: "stuck",
      tick: 5,
      fraction: 0.25,
      inside: false,
      host: false,
      shot,
      collider: map,
      kind,
      layers: 2 ** 31,
      shotUser: 2 ** 40 + 1,
      colliderUser: 2 ** 53 - 1,
      position: xy(52.5, 0),
      point: xy(55, 0),
      normal: xy(-1, 0),
      velocity: xy(1000, 0),
      tile: { column: 1, row: 0 },
    },
  ]);
  assert.deepEqual(world.getShot(shot), {
    position: xy(52.5, 0),
    velocity: xy(0, 0),
    radius: 2.5,
    kind,
    state: "stuck",
    user: 2 ** 40 + 1,
  });
  assert.equal(world.currentTick, 10);
});

test("every shape stops a shot at its surface, in a world and without one", () => {
  const shapes = [
    circle(xy(60, 0), 5),
    segment(xy(57, -9), xy(57, 9), 2),
    box(xy(55, -9), xy(70, 9)),
    polygon([xy(55, -9), xy(70, 0), xy(55, 9)]),
    plane(xy(55, 3), xy(-4, 0)),
    tiles({ ...strip, cells: Uint8Array.of(0, 1, 0) }),
  ];
  for (const shape of shapes) {
    const world = plainWorld();
    world.addCollider(shape);
    world.launch(rightwards);
    near(run(world, 10)[0], { point: xy(55, 0), normal: xy(-1, 0) });
    near(sweep(shape, { ...rightwards, seconds: 1 }), { seconds: 0.055, point: xy(55, 0) });
    assert.equal(sweep(shape, { ...rightwards, seconds: 0.05 }), null);
    near(distance(shape, xy(5, 0)), { distance: 50, point: xy(55, 0) });
  }
});

test("the preview is the shot, with more events than the first guess has room for", () => {
  const world = new World({ wind: xy(90, 0), kind: { response: "bounce" } });
  world.addCollider(plane(xy(-20, 0), xy(1, 0)));
  world.addCollider(plane(xy(20, 0), xy(-1, 0)), { velocity: xy(1, 0) });
  const shot = { velocity: polar(3000, 20), radius: 2 };
  const { points, events, shot: last } = world.preview(shot, 240);
  assert.ok(events.length > 100);
  const id = world.launch(shot);
  const flown = [];
  for (let tick = 0; tick < 240; tick++) {
    flown.push(...world.tick());
    assert.deepEqual(world.getShot(id).position, xy(points[2 * tick], points[2 * tick + 1]));
  }
  assert.deepEqual(
    flown.map((event) => ({ ...event, shot: null })),
    events,
  );
  assert.deepEqual(world.getShot(id), last);
});

test("shots end by lifetime and bounds, skip their owner, and can be steered and removed", () => {
  const world = plainWorld({ bounds: { min: xy(-95, -95), max: xy(95, 95) } });
  const owner = world.addCollider(circle(xy(0, 0), 5));
  const [brief, turned, removed] = [0.03, 0, 0].map((lifetime) =>
    world.launch({ ...rightwards, lifetime, owner }),
  );
  assert.deepEqual([brief, turned, removed].map(slotOf), [0, 1, 2]);
  world.setShotVelocity(turned, xy(0, -1000));
  world.removeShot(removed);
  assert.deepEqual(
    [world.shotCount, world.hasShot(brief), world.hasShot(removed)],
    [2, true, false],
  );
  assert.deepEqual(
    run(world, 20).map(({ type, shot, collider, position }) => [type, shot, collider, position]),
    [
      ["expired", brief, null, xy(30, 0)],
      ["out_of_bounds", turned, null, xy(0, -95)],
    ],
  );
});

test("kinds and weather change only in the parts that are given", () => {
  const world = new World({ wind: xy(5, 0), tickHz: 60 });
  world.setWeather({ airVelocity: xy(1, 2) });
  assert.deepEqual(world.getWeather(), {
    gravity: xy(0, -780),
    wind: xy(5, 0),
    airVelocity: xy(1, 2),
  });
  const rules = {
    model: "ballistic",
    retention: 0.5,
    drag: 0.25,
    gravityScale: 2,
    windScale: 3,
    response: "pierce",
    sticks: true,
    restitution: 0.75,
    friction: 4,
    pierceLimit: 5,
    mask: 6,
    steer: null,
  };
  const kind = world.addKind(rules);
  world.setKind(kind, { mask: ~1, pierceLimit: Infinity });
  assert.deepEqual(world.getKind(kind), { ...rules, mask: 2 ** 32 - 2, pierceLimit: Infinity });
  assert.deepEqual([world.tickHz, world.backend], [60, "wasm"]);
});

test("colliders move in every way", () => {
  const world = plainWorld();
  const ball = circle(xy(0, 0), 1);
  const square = { points: [xy(0, 0), xy(10, 0), xy(10, 10), xy(0, 10)], speed: 100 };
  const steady = world.addCollider(ball, { position: xy(1, 2), velocity: xy(100, 0), user: 9 });
  const looping = world.addCollider(ball, { path: square });
  near(world.colliderPositionAt(looping, 15), xy(10, 5));
  run(world, 4);
  assert.deepEqual(world.getCollider(steady), {
    position: xy(5, 2),
    velocity: xy(100, 0),
    user: 9,
    layers: 1,
  });
  near(world.blendedColliderPosition(steady, 0.25), xy(4.25, 2));
  world.teleportCollider(steady, xy(50, 50));
  world.setColliderPath(steady, square);
  world.setColliderVelocity(looping, xy(0, -100));
  near(world.colliderPositionAt(steady, 16), xy(60, 52));
  near(world.colliderPositionAt(looping, 16), xy(4, -12));
  world.moveColliders(BigUint64Array.of(looping, steady), Float32Array.of(1, 2, 3, 4));
  run(world, 2);
  assert.deepEqual(
    world.listColliders().map((id) => world.getCollider(id).position),
    [xy(3, 4), xy(1, 2)],
  );
  world.removeCollider(steady);
  assert.deepEqual(
    [world.colliderCount, world.hasCollider(steady), world.hasCollider(looping)],
    [1, false, true],
  );
});

test("a collider's options override the shot's response", () => {
  const world = plainWorld();
  world.addCollider(box(xy(12, -5), xy(14, 5)), { sensor: true });
  world.addCollider(plane(xy(35, 0), xy(-1, 0)), { response: "bounce", restitution: 0.5 });
  const shot = world.launch(rightwards);
  assert.deepEqual(
    run(world, 5).map(({ type }) => type),
    ["enter", "exit", "hit"],
  );
  near(world.getShot(shot).velocity, xy(-500, 0));
});

test("queries find all that there is, by mask", () => {
  const world = plainWorld();
  const row = Array.from({ length: 200 }, (_, i) =>
    world.addCollider(circle(xy(10 * i + 10, 0), 1), { user: i, layers: i % 2 ? 2 : 1 }),
  );
  assert.deepEqual(
    world.queryCircle(xy(0, 0), 1500).map(({ collider }) => collider),
    row.slice(0, 150),
  );
  assert.deepEqual(
    world.queryCircle(xy(0, 0), 45, 2).map(({ user }) => user),
    [1, 3],
  );
  const first = {
    collider: row[0],
    user: 0,
    distance: 9,
    point: xy(9, 0),
    normal: xy(-1, 0),
    tile: null,
  };
  assert.deepEqual(world.queryNearest(xy(0, 0)), first);
  assert.equal(world.queryNearest(xy(0, 0), 15, 2), null);
  near(world.queryRay(xy(0, 0), xy(50, 0), 2, 2), { user: 1, distance: 17 });
  assert.equal(world.queryRay(xy(0, 5), xy(50, 5)), null);
});

test("tiles are read, changed and found", () => {
  const world = plainWorld();
  const map = world.addCollider(tiles(strip));
  assert.equal(world.getTile(map, { column: 1, row: 0 }), 7);
  world.setTile(map, { column: 1, row: 0 }, 0);
  assert.deepEqual(world.queryTiles(map, xy(60, 0), 50), [{ column: 2, row: 0 }]);
});

test("the portable maths agrees with JavaScript's", () => {
  near(direction(30), xy(Math.sqrt(3) / 2, 0.5), 1e-7);
  near(polar(10, 90), xy(0, 10), 0);
  near([angleOf(xy(-1, 1)), lengthOf(xy(3, 4)), pow(2, 0.5)], [135, 5, Math.SQRT2], 1e-5);
});

test("the clock spends frames in whole ticks, clamps a stall, and pauses", () => {
  const clock = new Clock(100);
  assert.equal(clock.advance(0.025), 2);
  near(clock.alpha, 0.5);
  assert.equal(clock.advance(0.9), 5);
  near(clock.lostSeconds, 0.85);
  clock.paused = true;
  assert.equal(clock.advance(0.04), 0);
  Object.assign(clock, { paused: false, longestFrame: 1 });
  assert.equal(clock.advance(0.9), 90);
});

test("shots are listed as objects, blended, and the typed arrays are left alone", () => {
  const world = new World({ gravity: { x: 0, y: 0 }, tickHz: 10, kind: { retention: 1 } });
  assert.deepEqual(world.listShots(), []);
  const id = world.launch({ velocity: { x: 100, y: -20 }, radius: 3, user: 7 });
  world.tick();
  const { positions } = world.readShots(["positions"]);
  const [position, velocity] = [
    { x: 5, y: -1 },
    { x: 100, y: -20 },
  ];
  assert.deepEqual(world.listShots(0.5), [
    { id, position, velocity, radius: 3, kind: 0, state: "flying", user: 7 },
  ]);
  assert.deepEqual([...positions], [10, -2]);
});
