// The package beside the native library: the same hashes, and the same snapshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import {
  box,
  circle,
  path,
  plane,
  polar,
  polygon,
  run,
  segment,
  tiles,
  World,
  xy,
} from "./support.js";

const program = path("build/bin/native-world");
const sources = [path("web/package/tests/native_world.c"), path("build/src/libtruearc.a")];
execFileSync(process.env.CC ?? "cc", [`-I${path("include")}`, ...sources, "-lm", "-o", program]);
const stretches = execFileSync(program, { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => line.split(" "))
  .map(([hash, hex]) => ({ hash, snapshot: Buffer.from(hex, "hex") }));

/** The world of native_world.c. */
function build(backend) {
  const world = new World({ wind: xy(120, 0), airVelocity: xy(-30, 5), backend });
  const corners = [xy(100, 40), xy(160, 40), xy(130, 90)];
  [
    [plane(xy(0, 0), xy(0, 1)), { friction: 0.3 }],
    [circle(xy(-200, 0), 30), { path: { points: corners, speed: 80 } }],
    [segment(xy(300, 0), xy(320, 200), 3), { velocity: xy(-20, 0) }],
    [box(xy(-50, 150), xy(50, 180)), { sensor: true }],
    [polygon(corners)],
    [tiles({ origin: xy(-400, 0), size: 32, columns: 3, rows: 2, cells: [1, 1, 0, 1, 0, 1] })],
  ].forEach(([shape, options], i) => {
    world.addCollider(shape, { ...options, user: i * 2 ** 40 });
  });
  world.addKind({ model: "ballistic", drag: 0.0015, response: "bounce", restitution: 0.6 });
  world.addKind({ response: "pierce", pierceLimit: 1, sticks: true });
  for (let i = 0; i < 360; i++) {
    const velocity = polar(300 + i, i);
    world.launch({
      position: xy(0, 60),
      velocity,
      radius: i % 4,
      lifetime: i % 5,
      kind: i % 3,
      user: i,
    });
  }
  return world;
}

for (const backend of ["wasm", "reference"]) {
  test(`the ${backend} back end gives the native hashes and snapshots`, () => {
    const world = build(backend);
    assert.deepEqual([world.backend, stretches.length], [backend, 4]);
    for (const { hash, snapshot } of stretches) {
      run(world, 100);
      assert.equal(world.hash(), hash);
      assert.ok(snapshot.equals(world.snapshot()));
    }
  });
}

test("a native snapshot restores, and plays on as it did natively", () => {
  const { snapshot } = stretches[0];
  for (const bytes of [snapshot, Uint8Array.from(snapshot).buffer]) {
    const world = new World();
    world.restore(bytes);
    run(world, 300);
    assert.equal(world.hash(), stretches[3].hash);
  }
});

test("a rollback repeats events and handles", () => {
  const world = build();
  const checkpoint = world.save();
  run(world, 40);
  assert.equal(world.save(checkpoint), checkpoint);
  const play = () => [world.launch({}), run(world, 60), world.hash()];
  const first = play();
  world.restore(checkpoint);
  assert.deepEqual(play(), first);
});
