// The JavaScript benchmarks. They fly the scenes that the native program lays out, by its method.

import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import * as grid from "./grid.js";
import * as rapier from "./rapier.js";
import * as truearc from "./truearc.js";

const VOLLEYS = ["volley-small", "volley", "volley-dense", "volley-moving"];
const WARM_UP_MS = 2000;
// Rapier flies only about this many shot-ticks from a scene's start, as the native libraries do.
const LIBRARY_SHOT_TICKS = 250_000;
// js-grid works in doubles, so over many relaunches its shots drift apart from the others'.
const CHECKED_TICKS = 600;

const { values: options, positionals: workloads } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(
    ["contenders", "seed", "rounds", "times", "facts"].map((name) => [name, { type: "string" }]),
  ),
});
const wantsWorkload = (name) => workloads.length === 0 || workloads.includes(name);
const wantsContender = (name) => options.contenders?.split(",").includes(name) ?? true;

const built = (name) => fileURLToPath(new URL(`../../build/${name}`, import.meta.url));

function loadScene(name) {
  const program = built("bin/truearc-bench");
  const args = ["--scene", name, "--seed", options.seed ?? "1"];
  return JSON.parse(execFileSync(program, args, { maxBuffer: 2 ** 26 }));
}

function record(file, name, contender, value, suffix = "") {
  console.log(
    `${name.padEnd(26)} ${contender.padEnd(18)} ${value.toFixed(2).padStart(12)}${suffix}`,
  );
  if (file) appendFileSync(file, `${name},${contender},${value.toFixed(3)}\n`);
}

function cpuNs() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

/** Returns nanoseconds per shot per tick, and keeps the running total of hits after each tick. */
function timeFlight(entrant, scene) {
  const flight = entrant.open(scene);
  const { hits } = entrant;
  hits[0] = flight.tick(0);
  const start = cpuNs();
  for (let tick = 1; tick < hits.length; tick++) hits[tick] = hits[tick - 1] + flight.tick(tick);
  const elapsed = cpuNs() - start;
  flight.close();
  return elapsed / (hits.length - 1) / scene.shots;
}

function checkHits(name, [first, ...others], tolerance) {
  for (const { contender, hits } of others) {
    const last = Math.min(hits.length, CHECKED_TICKS) - 1;
    const [found, expected] = [hits[last], first.hits[last]];
    if (!(Math.abs(found - expected) <= 1 + tolerance * expected)) {
      throw new Error(`${name}: ${first.contender} has ${expected} hits, ${contender} ${found}`);
    }
  }
}

function race(name) {
  const scene = loadScene(name);
  scene.launches = Float32Array.from(scene.launches);
  const affordable = Math.min(scene.ticks, 2 + Math.floor(LIBRARY_SHOT_TICKS / scene.shots));
  const entrants = [
    { contender: "truearc-js", open: truearc.open, hits: new Int32Array(scene.ticks) },
    { contender: "js-grid", open: grid.open, hits: new Int32Array(scene.ticks) },
    { contender: "rapier", open: rapier.open, hits: new Int32Array(affordable) },
  ].filter(({ contender }) => wantsContender(contender));

  for (const entrant of entrants) {
    const end = performance.now() + WARM_UP_MS;
    while (performance.now() < end) timeFlight(entrant, scene);
  }
  const rounds = Array.from({ length: Number(options.rounds ?? 5) }, () =>
    entrants.map((entrant) => timeFlight(entrant, scene)),
  );
  const medians = entrants.map(
    (_, i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[rounds.length >> 1],
  );
  entrants.forEach(({ contender }, i) => {
    const ratio = i === 0 ? "" : ` ${(medians[i] / medians[0]).toFixed(2).padStart(9)}x`;
    record(options.times, name, contender, medians[i], ` ns${ratio}`);
  });
  checkHits(name, entrants, scene.tolerance);
}

if (options.facts) {
  const processor = `${cpus().length} cores of ${cpus()[0].model.replaceAll(",", "").trim()}`;
  appendFileSync(
    options.facts,
    `processor,truearc,${processor}\nnode,truearc,${process.version}\n`,
  );
}

for (const name of VOLLEYS.filter(wantsWorkload)) race(name);

if (wantsWorkload("accuracy") && wantsContender("rapier")) {
  const tests = loadScene("accuracy");
  record(options.facts, "shots-missed", "rapier", rapier.shotsMissed(tests));
  record(options.facts, "bounce-height", "rapier", rapier.heightAfterBounces(tests));
}

if (wantsWorkload("download")) {
  const files = {
    "truearc-wasm": built("wasm/bin/engine.wasm"),
    "truearc-js": built("npm/truearc.js"),
    "rapier-wasm": new URL(
      "node_modules/@dimforge/rapier2d-compat/dist/rapier_wasm2d_bg.wasm",
      import.meta.url,
    ),
  };
  for (const [name, file] of Object.entries(files)) {
    record(
      options.facts,
      "gzipped-kb",
      name,
      gzipSync(readFileSync(file), { level: 9 }).length / 1000,
    );
  }
}
