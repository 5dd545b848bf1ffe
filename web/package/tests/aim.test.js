import assert from "node:assert/strict";
import test from "node:test";
import { box, circle, near, plainWorld, referenceTable, World, xy } from "./support.js";

const vacuum = () => new World({ gravity: xy(0, -200), kind: { model: "ballistic" } });
const level = { target: { position: xy(400, 0) } };

test("angles match the reference table", () => {
  for (const row of referenceTable("arcade-aim.csv")) {
    const world = new World({ wind: xy(+row.wind, 0) });
    const target = { position: xy(+row.target_x, +row.target_y), velocity: xy(+row.target_vx, 0) };
    const { outcome, solutions } = world.aimAngles({ target }, +row.speed);
    assert.equal(outcome, row.status);
    if (outcome !== "ok") continue;
    const found = solutions.find(({ angle }) => Math.abs(angle - row.angle) < 0.01);
    near(found.seconds, +row.time);
  }
});

test("the other solvers give the vacuum's closed forms", () => {
  const world = vacuum();
  const leastSpeed = Math.sqrt(200 * 400);
  near(
    world.aimSpeeds(level, 45).best,
    { speed: leastSpeed, velocity: xy(200, 200), seconds: 2 },
    0.02,
  );
  near(world.aimLeastSpeed(level).best, { speed: leastSpeed, angle: 45 }, 0.1);
  near(world.aimFarthest(level, 300).range, 300 ** 2 / 200, 0.05);
});

test("a blocked aim names its blocker, and an unreachable one comes as near as it can", () => {
  const world = vacuum();
  const wall = world.addCollider(box(xy(100, -50), xy(110, 60)));
  const { solutions, best, closest } = world.aimAngles(level, 400);
  assert.deepEqual(
    [solutions[0].blocker.collider, best, best.blocker, closest],
    [wall, solutions[1], null, null],
  );
  assert.equal(world.aimAngles({ ...level, maxSeconds: 2 }, 400).outcome, "blocked");

  const tooHigh = world.aimAngles({ target: { position: xy(0, 500) } }, 200);
  assert.deepEqual([tooHigh.outcome, tooHigh.solutions, tooHigh.best], ["unreachable", [], null]);
  near(tooHigh.closest, { angle: 90, distance: 500 - 200 ** 2 / 400 }, 0.1);
  assert.throws(() => world.aimAngles({}, 400), /an aim needs a target/);
});

test("a miss report measures the miss and says what would fix it", () => {
  const world = plainWorld();
  const collider = world.addCollider(circle(xy(0, 0), 10), { position: xy(400, -30) });
  const report = world.reportMiss({ target: { collider } }, 500, 0);
  const degrees = (radians) => (radians * 180) / Math.PI;
  const toCenter = degrees(Math.atan2(-30, 400));
  const least = toCenter + degrees(Math.asin(10 / Math.hypot(400, 30)));
  assert.deepEqual([report.verdict, report.blocker, report.speedChange], ["high", null, null]);
  near(
    report,
    { amount: 30, closestDistance: 30, closestSeconds: 0.8, closestPosition: xy(400, 0) },
    0.01,
  );
  near(report.angleChange, { least, toCenter }, 0.02);
});
