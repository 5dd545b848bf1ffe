// Builds the npm package in build/npm: one ES module with the engine's bytes inside, and its types.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const path = (fromRoot) => fileURLToPath(new URL(`../../${fromRoot}`, import.meta.url));

rmSync(path("build/npm"), { recursive: true, force: true });
mkdirSync(path("build/package"), { recursive: true });

buildSync({
  absWorkingDir: path("web/package"),
  entryPoints: ["src/index.ts"],
  outfile: path("build/npm/truearc.js"),
  bundle: true,
  format: "esm",
  platform: "neutral",
  target: "es2022",
  alias: { "engine.wasm": path("build/wasm/bin/engine.wasm") },
  loader: { ".wasm": "binary" },
});

execFileSync(
  process.execPath,
  [path("web/node_modules/typescript/bin/tsc"), "-p", path("web/package")],
  {
    stdio: "inherit",
  },
);

copyFileSync(path("web/package/package.json"), path("build/npm/package.json"));
copyFileSync(path("docs/javascript.md"), path("build/npm/README.md"));
copyFileSync(path("LICENSE"), path("build/npm/LICENSE"));
