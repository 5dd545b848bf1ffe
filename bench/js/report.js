// Rewrites the tables in docs/performance.md, and its chart, from the last run of `make bench`.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { drawChart } from "./chart.js";

const path = (fromRoot) => new URL(`../../${fromRoot}`, import.meta.url);

/** Reads a CSV file of three columns as `{first: {second: third}}`. */
function readResults(file) {
  const results = {};
  for (const line of readFileSync(path(file), "utf8").trim().split("\n").slice(1)) {
    const [name, contender, value] = line.split(",");
    results[name] = { ...results[name], [contender]: Number.isNaN(+value) ? value : +value };
  }
  return results;
}

const times = readResults("build/bench.csv");
const facts = readResults("build/bench-facts.csv");

const VOLLEYS = ["volley-small", "volley", "volley-dense", "volley-moving"];
const NATIVE = ["truearc", "tuned-grid", "chipmunk", "box2d"];
const JAVASCRIPT = ["truearc-js", "js-grid", "rapier"];
const OPERATIONS = {
  "create-world": "Create a world and run its first tick, per collider",
  launch: "`ta_launch`",
  "launch-many": "`ta_launch_many`, per shot",
  "remove-shot": "Remove a shot",
  "remove-collider": "Remove every collider and tick, per collider",
  "move-colliders": "Move every collider and tick, per collider",
  teleport: "Teleport one collider and tick",
  "set-tile": "Change one tile and tick",
  "read-positions": "Read blended positions, per shot",
  "query-circle": "Find what lies within 100 px",
  "query-nearest": "Find the nearest collider",
  "query-ray": "Cast a ray between two random points",
  "checkpoint-save": "Save a checkpoint, per shot",
  "checkpoint-restore": "Restore a checkpoint, per shot",
  "snapshot-write": "Write a snapshot, per shot",
  "snapshot-read": "Read a snapshot, per shot",
  hash: "Hash the world, per shot",
};

const figure = (value) =>
  value === undefined ? "" : value.toLocaleString("en", { maximumSignificantDigits: 3 });
const code = (name) => `\`${name}\``;
const ratio = (value) => `${value.toFixed(value < 10 ? 2 : 1)}x`;
const lead = (name, ours, rival) => ratio(times[name][rival] / times[name][ours]);

function table(header, rows) {
  const rule = header.map((_, column) => (column === 0 ? "---" : "--:"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function volleyTable(contenders) {
  const [ours, rival] = contenders;
  return table(
    ["Workload", ...contenders.map(code), `Speed over ${code(rival)}`],
    VOLLEYS.map((name) => [
      code(name),
      ...contenders.map((contender) => figure(times[name][contender])),
      lead(name, ours, rival),
    ]),
  );
}

function awkwardRow(name) {
  const [small, large] = [times[name], times[`${name}-10x`]];
  const leadOverLibraries = (row) => ratio(Math.min(row.chipmunk, row.box2d) / row.truearc);
  const both = (of) => [of(small), of(large)].filter(Boolean).join(" / ");
  return [
    code(name),
    ...NATIVE.map((contender) => both((row) => figure(row[contender]))),
    both(leadOverLibraries),
    ratio((10 * large.truearc) / small.truearc),
  ];
}

function otherWorkTable() {
  const { "volley-million": million, volley, preview, aim, rollback } = times;
  const microseconds = (ns) => `${figure(ns / 1000)} µs`;
  const threaded = million["truearc-2-threads"];
  return table(
    ["Work", "Truearc", "Compared"],
    [
      [
        "`volley-million`, per shot per tick",
        `${figure(million.truearc)} ns`,
        `${ratio(million.truearc / volley.truearc)} the cost in \`volley\``,
      ],
      [
        "The same on two threads, by the wall clock",
        `${figure(threaded)} ns`,
        `${ratio(million.truearc / threaded)} the speed of one`,
      ],
      [
        "The same, all memory held, per shot",
        `${figure(facts["bytes-per-shot"].truearc)} bytes`,
        "",
      ],
      [
        "`preview`: 240 ticks among 1,000 circles",
        microseconds(preview.truearc),
        `${lead("preview", "truearc", "box2d")} the speed of \`box2d\``,
      ],
      [
        "`aim`: both arcs with drag, to 0.05 px",
        microseconds(aim.truearc),
        `${ratio(aim.truearc / aim["tuned-grid"])} the cost of 9,000 \`tuned-grid\` shot-ticks`,
      ],
      [
        "`rollback`: restore 10,000 shots, replay 8 ticks",
        microseconds(rollback.truearc),
        `${ratio(rollback.truearc / rollback["ticks-alone"])} the cost of the ticks alone`,
      ],
    ],
  );
}

const fact = (name) => facts[name].truearc;
const bodies = ["truearc", "box2d", "rapier"];
const sizes = facts["gzipped-kb"];

const sections = {
  machine: `Measured on ${fact("processor")}, with the \`${fact("backend")}\` back end, compiler ${fact("compiler")}, Node ${fact("node")} and seed ${fact("seed")}.`,
  native: volleyTable(NATIVE),
  javascript: volleyTable(JAVASCRIPT),
  other: otherWorkTable(),
  awkward: table(
    ["Scene", ...NATIVE.map(code), "Speed over the faster library", "Time at ten times the size"],
    Object.keys(times)
      .filter((name) => `${name}-10x` in times)
      .map(awkwardRow),
  ),
  operations: table(
    ["Operation", "Small", "Large"],
    Object.entries(OPERATIONS).map(([name, meaning]) => [
      meaning,
      ...["1k", "100k"].map((size) => figure(times[`${name}-${size}`].truearc)),
    ]),
  ),
  accuracy: table(
    ["Test", ...bodies.map(code)],
    [
      ["Shots missed, of 10,000", ...bodies.map((name) => facts["shots-missed"][name])],
      [
        "Height after 100 bounces from 256 px",
        ...bodies.map((name) => facts["bounce-height"][name].toFixed(2)),
      ],
    ],
  ),
  download: table(
    ["File", "kB gzipped"],
    [
      ["The engine's WebAssembly", figure(sizes["truearc-wasm"])],
      [
        "The npm package's module, unminified, with the engine inside as base64",
        figure(sizes["truearc-js"]),
      ],
      ["Rapier 2D's WebAssembly", figure(sizes["rapier-wasm"])],
    ],
  ),
};

const page = path("docs/performance.md");
const filled = readFileSync(page, "utf8").replace(
  /(<!-- generated: (\w+) -->\n)[\s\S]*?(<!-- end -->)/g,
  (_, opening, name, closing) => `${opening}\n${sections[name]}\n\n${closing}`,
);
writeFileSync(page, filled);
mkdirSync(path("docs/images"), { recursive: true });
writeFileSync(
  path("docs/images/performance.svg"),
  drawChart(times, VOLLEYS, { C: NATIVE, JavaScript: JAVASCRIPT }),
);
console.log("Wrote docs/performance.md and docs/images/performance.svg.");
