// The tarball as a user meets it: installed in an empty project, and running its manual's code in
// Node, under a bundler and from a plain module script.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { buildSync, context } from "esbuild";
import { controlFrames, setHidden } from "./support/site.js";

const path = (fromRoot) => fileURLToPath(new URL(`../../${fromRoot}`, import.meta.url));
const manual = readFileSync(path("docs/javascript.md"), "utf8");
const blocks = (language) =>
  [...manual.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, "gm"))].map(
    ([, code]) => code,
  );

// The manual's blocks make one program, and a comment after each console.log says what it prints.
const program = blocks("ts").join("");
const printed = [...program.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);

let project;
let server;
let address;

const runInProject = (...command) =>
  execFileSync(command[0], command.slice(1), {
    cwd: project,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  const { version } = JSON.parse(readFileSync(path("web/package/package.json"), "utf8"));
  project = mkdtempSync(join(tmpdir(), "truearc-"));
  writeFileSync(join(project, "package.json"), "{}");
  runInProject("npm", "install", "--offline", path(`build/package/truearc-${version}.tgz`));
  writeFileSync(join(project, "manual.mts"), program);
  writeFileSync(join(project, "index.html"), blocks("html")[0]);
  writeFileSync(join(project, "blank.html"), "<!doctype html>");
  server = await context({});
  const { port } = await server.serve({ servedir: project, host: "127.0.0.1", port: 0 });
  address = `http://127.0.0.1:${port}/`;
});

test.afterAll(async () => {
  await server?.dispose();
  rmSync(project, { recursive: true });
});

test("the manual passes strict type checks and runs in Node", () => {
  const tsc = path("web/node_modules/typescript/bin/tsc");
  runInProject("node", tsc, "--strict", "--module", "nodenext", "--target", "es2022", "manual.mts");
  expect(printed.length).toBeGreaterThan(5);
  expect(runInProject("node", "manual.mjs").trim().split("\n")).toEqual(printed);
});

test("the manual runs in a browser through a bundler with no configuration", async ({ page }) => {
  const entryPoints = [join(project, "manual.mts")];
  buildSync({ entryPoints, bundle: true, minify: true, outfile: join(project, "bundle.js") });
  const lines = [];
  await page.goto(`${address}blank.html`);
  page.on("console", (message) => message.type() === "log" && lines.push(message.text()));
  await page.addScriptTag({ url: "bundle.js" });
  await expect.poll(() => lines).toEqual(printed);
});

test("the manual's page draws shots from a plain module script", async ({ page }) => {
  await page.goto(address);
  const inkedPixels = () =>
    document
      .querySelector("canvas")
      .getContext("2d")
      .getImageData(0, 0, 640, 200)
      .data.filter(Boolean).length;
  await expect.poll(() => page.evaluate(inkedPixels)).toBeGreaterThan(200);
});

test("the loop clamps a stall, skips hidden time, pauses and stops", async ({ page }) => {
  const frames = await controlFrames(page);
  await page.goto(`${address}blank.html`);
  await page.evaluate(async () => {
    const { startLoop } = await import("./node_modules/truearc/truearc.js");
    window.counts = { ticks: 0, draws: 0 };
    window.loop = startLoop({
      tickHz: 100,
      tick: () => counts.ticks++,
      draw: () => counts.draws++,
    });
  });
  const after = async (count, milliseconds) => {
    await frames.run(count, milliseconds);
    return page.evaluate(() => counts);
  };
  expect(await after(4, 25)).toEqual({ ticks: 7, draws: 4 });
  expect(await after(1, 900)).toEqual({ ticks: 12, draws: 5 });
  expect(await page.evaluate(() => loop.clock.lostSeconds)).toBeCloseTo(0.85);
  await setHidden(page, true);
  expect(await after(3, 25)).toEqual({ ticks: 12, draws: 5 });
  await setHidden(page, false);
  expect(await after(1, 5000)).toEqual({ ticks: 12, draws: 6 });
  expect(await after(1, 20)).toEqual({ ticks: 14, draws: 7 });
  await page.evaluate(() => Object.assign(loop.clock, { paused: true }));
  expect(await after(2, 20)).toEqual({ ticks: 14, draws: 9 });
  await page.evaluate(() => loop.stop());
  expect(await after(2, 20)).toEqual({ ticks: 14, draws: 9 });
});
