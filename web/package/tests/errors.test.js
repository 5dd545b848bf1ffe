import assert from "node:assert/strict";
import test from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import {
  Clock,
  circle,
  plainWorld,
  polygon,
  pow,
  TruearcError,
  tiles,
  World,
  xy,
} from "./support.js";

const ball = circle(xy(0, 0), 1);
const map = { origin: xy(0, 0), size: 8, columns: 2, rows: 1, cells: [0, 1] };

test("the engine's refusals are thrown with their cause, and change nothing", () => {
  const world = plainWorld({ maxShots: 2 });
  const gone = world.launch({});
  world.removeShot(gone);
  const dented = polygon([xy(0, 0), xy(9, 0), xy(2, 2), xy(0, 9)]);
  const before = world.hash();
  for (const [code, message, call] of [
    ["POSITION", /position must be finite/, () => world.launch({ position: xy(NaN, 0) })],
    ["RADIUS", /radius/, () => world.launchMany({ count: 2, radii: [1, -1] })],
    ["SHOTS_FULL", /full/, () => world.launchMany({ count: 3 })],
    ["NO_MEMORY", /memory/, () => world.launchMany({ count: 2 ** 30 })],
    ["STALE_SHOT", /stale/, () => world.getShot(gone)],
    ["STALE_COLLIDER", /null/, () => world.removeCollider(null)],
    ["KIND", /no such kind/, () => world.setKind(5, {})],
    ["CONCAVE", /concave/, () => world.addCollider(dented)],
    ["SNAPSHOT_DAMAGED", /damaged/, () => world.restore(world.snapshot().slice(0, -1))],
    ["TICK_RATE", /tick rate/, () => new World({ tickHz: 0 })],
  ]) {
    assert.throws(call, { name: "TruearcError", code: `TA_ERROR_${code}`, message });
    assert.throws(call, TruearcError);
  }
  assert.equal(world.hash(), before);
});

test("a value of the wrong type or name is refused, not guessed at", () => {
  const world = plainWorld();
  const before = world.hash();
  for (const [message, call] of [
    [/a shot has no field named speed/, () => world.launch({ speed: 300 })],
    [/a world has no field named gravty/, () => new World({ gravty: xy(0, 9) })],
    [/a world has no field named weather/, () => new World({ weather: { wind: xy(1, 0) } })],
    [/gravity must be an object with numbers x and y, not 780/, () => new World({ gravity: 780 })],
    [/position.x must be a number, not undefined/, () => world.launch({ position: [1, 2] })],
    [/gravity.x must be a number, not undefined/, () => new World({ gravity: { y: 780 } })],
    [/radius must be a number, not "3"/, () => world.launch({ radius: "3" })],
    [/user must be a whole number from 0/, () => world.launch({ user: -1 })],
    [/each user must be a whole number/, () => world.launchMany({ count: 1, users: [0.5] })],
    [
      /positions.length must be at least 4, not 2/,
      () => world.launchMany({ count: 2, positions: [1, 2] }),
    ],
    [/ids.length must be at least 2/, () => world.launchMany({ count: 2 }, new BigUint64Array(1))],
    [/model must be one of arcade, ballistic, not "real"/, () => world.addKind({ model: "real" })],
    [/a shape has no radius/, () => world.addCollider(circle(xy(0, 0)))],
    [/a shape.type must be one of circle/, () => world.addCollider({ shape: ball })],
    [
      /cells.length must be columns \* rows, 4, not 2/,
      () => world.addCollider(tiles({ ...map, rows: 2 })),
    ],
    [
      /each cell must be a whole number from 0 to 255, not -1/,
      () => world.addCollider(tiles({ ...map, cells: [-1, 0] })),
    ],
    [/path has no speed/, () => world.addCollider(ball, { path: { points: [xy(0, 0)] } })],
    [/a shot must be a handle, not 1/, () => world.removeShot(1)],
    [/ticks must be a whole number/, () => world.preview({}, 2.5)],
    [/a column must be one of positions/, () => world.readShots(["position"])],
    [/a saved state must be a checkpoint or bytes/, () => world.restore("text")],
    [/tickHz must be a number above 0/, () => new Clock(0)],
  ]) {
    assert.throws(call, { name: "TypeError", message });
  }
  assert.equal(world.hash(), before);
});

test("everything about a disposed world throws, even when another takes its memory", () => {
  const world = plainWorld();
  const collider = world.addCollider(ball);
  const shot = world.launch({});
  const events = world.tick();
  const checkpoint = world.save();
  world.dispose();
  world.dispose();
  const successor = plainWorld();
  const before = successor.hash();
  const point = xy(0, 0);
  const given = {
    readShots: [["positions"]],
    launchMany: [{ count: 1 }],
    restore: [checkpoint],
    save: [],
    addCollider: [ball],
    colliderPositionAt: [collider, 0],
    setTile: [collider, { column: 0, row: 0 }, 1],
    removeShot: [shot],
  };
  const members = Object.getOwnPropertyNames(World.prototype);
  for (const name of members.filter(
    (member) => !["constructor", "dispose", "events"].includes(member),
  )) {
    const fallback = name.startsWith("aim") ? [{ target: {} }, 1] : [point, 1, 1];
    const args = given[name] ?? (name === "addKind" ? [] : fallback);
    assert.throws(() => world[name](...args), /the world has been disposed/, name);
  }
  assert.throws(() => [...events], /disposed/);
  assert.throws(() => events.points, /disposed/);
  assert.equal(successor.hash(), before);
  checkpoint.dispose();
  checkpoint.dispose();
  assert.throws(() => successor.restore(checkpoint), /the checkpoint has been disposed/);
});

test("events that a later tick has replaced cannot be read", () => {
  const world = plainWorld();
  world.launch({ lifetime: 0.01 });
  const events = world.tick();
  world.tick();
  assert.throws(() => [...events], /before the next tick/);
});

test("worlds that are never disposed give their memory back", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const fill = () => {
    const world = plainWorld({ sweep: () => void world });
    world.launchMany({ count: 200_000 });
    world.save();
  };
  for (let i = 0; i < 30; i++) {
    fill();
    collect();
    await new Promise(setImmediate);
  }
  assert.ok(process.memoryUsage().external < 150e6, "30 such worlds would hold 500 MB");
});

test("a number that is left out or mistyped is named, and never read as NaN or 0", () => {
  const world = new World();
  const origin = xy(0, 0);
  const collider = world.addCollider(ball);
  for (const [call, message] of [
    [() => new Clock().advance(), /seconds must be a number/],
    [() => world.blendedColliderPosition(collider), /alpha must be a number/],
    [() => world.queryCircle(origin), /radius must be a number/],
    [() => world.queryRay(origin, origin, "2"), /radius must be a number/],
    [() => world.queryNearest(origin, null), /reach must be a number/],
    [() => pow(2), /exponent must be a number/],
  ]) {
    assert.throws(call, { name: "TypeError", message });
  }
});
