// What the package's tests share. They run against the built package, as a user gets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { World } from "../../../build/npm/truearc.js";

export * from "../../../build/npm/truearc.js";

export const path = (fromRoot) => fileURLToPath(new URL(`../../../${fromRoot}`, import.meta.url));
export const xy = (x, y) => ({ x, y });

/** No gravity and no drag, and 100 ticks a second, so that answers can be worked out by hand. */
export function plainWorld({ kind, ...options } = {}) {
  return new World({ tickHz: 100, gravity: xy(0, 0), kind: { retention: 1, ...kind }, ...options });
}

export function run(world, ticks) {
  return Array.from({ length: ticks }, () => [...world.tick()]).flat();
}

export function near(actual, expected, tolerance = 1e-3) {
  if (typeof expected === "object") {
    for (const key of Object.keys(expected)) near(actual[key], expected[key], tolerance);
  } else {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
  }
}

export function referenceTable(name) {
  const [header, ...rows] = readFileSync(path(`tests/reference/${name}`), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(header.map((column, i) => [column, row[i]])));
}
