// The binding restates the C API's structs, enums and versions. The compiler checks each one here.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { buildSync } from "esbuild";
import { EventType, path, ShotState, SIMULATION_VERSION, VERSION } from "./support.js";

const read = (fromRoot) => readFileSync(path(fromRoot), "utf8");
const readAll = (folder) =>
  readdirSync(path(folder))
    .map((name) => read(`${folder}/${name}`))
    .join("");

async function importLayouts() {
  const { outputFiles } = buildSync({
    stdin: {
      contents: 'export * from "./structs.js"; export { ENUMS, STRUCTS } from "./codec.js";',
      resolveDir: path("web/package/src"),
    },
    bundle: true,
    write: false,
    format: "esm",
    alias: { "engine.wasm": path("build/wasm/bin/engine.wasm") },
    loader: { ".wasm": "empty" },
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

function assertInC(claims) {
  const input = claims.map((claim) => `_Static_assert(${claim}, "");\n`).join("");
  const flags = ["--target=wasm32", "-fsyntax-only", `-I${path("include")}`];
  execFileSync("clang", [...flags, "-include", "truearc/truearc.h", "-x", "c", "-"], { input });
}

test("every struct has the size and offsets that C gives it", async () => {
  const { STRUCTS } = await importLayouts();
  assert.ok(STRUCTS.has("ta_event"));
  const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  assertInC(
    [...STRUCTS].flatMap(([name, { size, offsets }]) => [
      `sizeof(${name}) == ${size}`,
      ...Object.entries(offsets).map(([key, at]) => `offsetof(${name}, ${snake(key)}) == ${at}`),
    ]),
  );
});

test("every enum has the values that C gives it", async () => {
  const { ENUMS } = await importLayouts();
  const numbered = ENUMS.flatMap(({ prefix, names }) => names.map((name, i) => [prefix, name, i]));
  assertInC([
    ...[
      ...numbered.filter(([, name]) => name !== null),
      ...Object.entries(EventType).map((entry) => ["TA_EVENT_", ...entry]),
      ...Object.entries(ShotState).map((entry) => ["TA_", ...entry]),
    ].map(([prefix, name, value]) => `${prefix}${name.toUpperCase()} == ${value}`),
    `TA_SIMULATION_VERSION == ${SIMULATION_VERSION}`,
  ]);
});

test("the package has the engine's version", () => {
  assert.ok(read("include/truearc/base.h").includes(`#define TA_VERSION "${VERSION}"`));
  assert.equal(JSON.parse(read("build/npm/package.json")).version, VERSION);
});

test("the binding uses every function of the C API that JavaScript has a need of", () => {
  const needless = [
    ...["circle", "segment", "box", "polygon", "plane", "tiles"], // Shapes are plain objects.
    ...["event_name", "backend_name", "backend_available"], // These enums are strings already.
    "self_test", // Creating a world runs it.
  ];
  const source = readAll("web/package/src");
  const declared = [...readAll("include/truearc").matchAll(/^TA_API [^(]*\bta_(\w+)\(/gm)];
  const unused = declared
    .map(([, name]) => name)
    .filter((name) => !new RegExp(`\\.ta_${name}\\b`).test(source));
  assert.deepEqual(unused.sort(), needless.sort());
});
