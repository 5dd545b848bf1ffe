// Builds the static site into build/site. A page is a folder of site/ that holds index.html,
// main.ts and style.css. In its HTML, `<!-- include NAME -->` stands for site/shared/NAME.html.
// Scripts, styles and the wasm module are named by their content, so no cache can mix versions.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const source = fileURLToPath(new URL("../site", import.meta.url));
const output = resolve(source, "../../build/site");
const wasmPath = resolve(output, "../wasm/bin/site.wasm");

/** Pages by their address under the root: "", "lab/" and so on. */
function findPages(page = "") {
  const folders = readdirSync(join(source, page), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  const below = folders.flatMap(({ name }) => findPages(`${page}${name}/`));
  return existsSync(join(source, page, "index.html")) ? [page, ...below] : below;
}

function copyWasm() {
  const bytes = readFileSync(wasmPath);
  const name = `truearc-${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}.wasm`;
  writeFileSync(join(output, "assets", name), bytes);
  return name;
}

/** uPlot throws as it loads if the browser's language is no valid tag, as in a POSIX locale. The
 * graphs format their own numbers, so any language will do. */
const uplotInEnglish = {
  name: "uplot-in-english",
  setup: (bundler) =>
    bundler.onLoad({ filter: /uPlot\.esm\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("nav.language", '"en"'),
    })),
};

/** Bundles one script or style sheet, and returns its address under the root. */
async function bundle(file, name, options = {}) {
  const { metafile } = await build({
    entryPoints: [join(source, file)],
    entryNames: `${name}-[hash]`,
    outdir: join(output, "assets"),
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome91", "firefox105", "safari16.4"],
    metafile: true,
    plugins: [uplotInEnglish],
    ...options,
  });
  return relative(output, Object.keys(metafile.outputs)[0]).replaceAll("\\", "/");
}

async function buildPage(page, define) {
  const name = page.split("/").at(-2) ?? "home";
  const root = "../".repeat(page.split("/").length - 1) || "./";
  const values = {
    root,
    script: root + (await bundle(join(page, "main.ts"), name, { define })),
    style: root + (await bundle(join(page, "style.css"), name)),
  };
  const html = readFileSync(join(source, page, "index.html"), "utf8")
    .replace(/<!-- include (\w+) -->/g, (_, name) =>
      readFileSync(join(source, "shared", `${name}.html`), "utf8"),
    )
    .replace(`<a href="{{root}}${page}"`, '$& aria-current="page"')
    .replace(/\{\{(root|script|style)\}\}/g, (_, name) => values[name]);
  mkdirSync(join(output, page), { recursive: true });
  writeFileSync(join(output, page, "index.html"), html);
}

if (!existsSync(wasmPath)) {
  console.error(`${wasmPath} is missing. Run "make site", which builds it first.`);
  process.exit(1);
}
rmSync(output, { recursive: true, force: true });
mkdirSync(join(output, "assets"), { recursive: true });
cpSync(join(source, "icon.svg"), join(output, "icon.svg"));
const paintWorker = await bundle("shared/paint-worker.ts", "paint-worker", { format: "iife" });
const define = {
  WASM_FILE: JSON.stringify(copyWasm()),
  PAINT_WORKER_FILE: JSON.stringify(basename(paintWorker)),
};
await Promise.all(findPages().map((page) => buildPage(page, define)));
console.log("The site is in build/site.");
