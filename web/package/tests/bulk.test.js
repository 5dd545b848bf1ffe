import assert from "node:assert/strict";
import test from "node:test";
import { circle, EventType, plainWorld, plane, run, ShotState, xy } from "./support.js";

test("a volley equals the same shots launched one by one", () => {
  const [bulk, single] = [plainWorld(), plainWorld()];
  for (const world of [bulk, single]) world.addKind({ gravityScale: 2 });
  const count = 1001;
  const each = (length, value) => Array.from({ length }, (_, i) => value(i));
  const volley = {
    count,
    positions: Float32Array.from(each(2 * count + 6, (i) => i)),
    velocities: each(2 * count, (i) => -i),
    radii: each(count, (i) => i / 4),
    lifetimes: each(count, (i) => i),
    kinds: Uint8Array.from(each(count, (i) => i % 2)),
    users: each(count, (i) => i * 2 ** 30),
  };
  const ids = new BigUint64Array(count);
  bulk.launchMany(volley, ids);
  const singleIds = each(count, (i) =>
    single.launch({
      position: xy(2 * i, 2 * i + 1),
      velocity: xy(-2 * i, -2 * i - 1),
      radius: i / 4,
      lifetime: i,
      kind: i % 2,
      user: i * 2 ** 30,
    }),
  );
  assert.deepEqual([...ids], singleIds);
  assert.equal(bulk.hash(), single.hash());
});

test("shared values fill a volley, and shots are read back by column", () => {
  const world = plainWorld();
  const kind = world.addKind({ retention: 1 });
  const ids = new BigUint64Array(3);
  const velocities = [100, 0, 0, 200, -400, 0];
  world.launchMany({ count: 0 });
  world.launchMany({ count: 3, position: xy(5, 5), radius: 2, kind, user: 8, velocities }, ids);
  world.tick();
  const names = ["positions", "velocities", "radii", "ids", "users", "kinds", "states"];
  assert.deepEqual(world.readShots(names, 0.5), {
    count: 3,
    positions: Float32Array.of(5.5, 5, 5, 6, 3, 5),
    velocities: Float32Array.from(velocities),
    radii: Float32Array.of(2, 2, 2),
    ids,
    users: Float64Array.of(8, 8, 8),
    kinds: Uint32Array.of(kind, kind, kind),
    states: new Uint8Array(3).fill(ShotState.flying),
  });
  world.removeShot(ids[0]);
  assert.deepEqual(world.readShots(["positions"]), {
    count: 2,
    positions: Float32Array.of(5, 7, 1, 5),
  });
});

test("the events' typed arrays hold what their objects do", () => {
  const world = plainWorld();
  const kind = world.addKind({ response: "bounce" });
  world.addCollider(plane(xy(5, 0), xy(-1, 0)), { user: 2 ** 35, layers: 6 });
  world.addCollider(circle(xy(0, 50), 3), { sensor: true });
  for (let i = 0; i < 100; i++) {
    world.launch({
      position: xy(0, i),
      velocity: xy(20 * i, 1),
      radius: 1,
      kind: i % 2 ? kind : 0,
      user: i,
      lifetime: 0.01,
    });
  }
  const events = world.tick();
  const objects = [...events];
  assert.deepEqual(
    new Set(objects.map(({ type }) => type)),
    new Set(["hit", "enter", "exit", "expired"]),
  );
  const vector = (name) => (event) => [event[name].x, event[name].y];
  const columns = {
    types: (event) => EventType[event.type],
    states: (event) => ShotState[event.state],
    inside: (event) => +event.inside,
    fractions: (event) => event.fraction,
    shots: (event) => event.shot,
    colliders: (event) => event.collider ?? 0n,
    kinds: (event) => event.kind,
    layers: (event) => event.layers,
    shotUsers: (event) => event.shotUser,
    colliderUsers: (event) => event.colliderUser,
    positions: vector("position"),
    points: vector("point"),
    normals: vector("normal"),
    velocities: vector("velocity"),
  };
  for (const [name, of] of Object.entries(columns)) {
    assert.deepEqual([...events[name]], objects.flatMap(of), name);
  }
  assert.deepEqual(
    [events.at(3), events.at(-1), events.at(events.count)],
    [objects[3], objects.at(-1), undefined],
  );
});

test("what was read survives the growth of the engine's memory", () => {
  const world = plainWorld();
  world.addCollider(plane(xy(5, 0), xy(-1, 0)));
  world.launch({ velocity: xy(1000, 0) });
  world.launch({ velocity: xy(0, 1000) });
  const events = world.tick();
  const { points } = events;
  const { positions } = world.readShots(["positions"]);
  const preview = world.preview({ velocity: xy(-100, 0) }, 2);
  for (const event of events) {
    world.launchMany({ count: 500_000, position: event.point, velocity: xy(-100, 0) });
  }
  assert.deepEqual([...points, ...positions, ...preview.points], [5, 0, 0, 10, -1, 0, -2, 0]);
  assert.deepEqual(events.at(0).point, xy(5, 0));
  assert.deepEqual(run(world, 1), []);
  assert.deepEqual([...world.readShots(["positions"]).positions.slice(-2)], [4, 0]);
});
