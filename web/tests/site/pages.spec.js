// What holds for the site as a whole.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { controlFrames, expect, expectAccessible, open, painter, test } from "../support/site.js";
import { button, message, picture, type } from "./support.js";

const LABS = ["lab/", "lab/experiment/"];
const site = new URL("../../../build/site/", import.meta.url);

function builtPages(page = "") {
  const folders = readdirSync(new URL(page, site), { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && entry.name !== "assets",
  );
  return [page, ...folders.flatMap(({ name }) => builtPages(`${page}${name}/`))];
}

async function visit(page, address) {
  await page.goto(address);
  await expect(page.locator("html[data-state=loading] .loading")).toHaveCount(0);
}

const overflow = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter(
          (box) =>
            box.scrollWidth > box.clientWidth + 1 ||
            (box !== document.documentElement && box.scrollHeight > box.clientHeight + 1),
        )
        .map((box) => box.className || box.tagName),
    );

test("every page is under 150 kB gzipped, and they share one module", async ({ page, baseURL }) => {
  await controlFrames(page);
  const modules = new Set();
  let files;
  page.on("request", (request) => files.add(request.url().slice(baseURL.length)));
  for (const address of builtPages()) {
    files = new Set(["icon.svg"]);
    await visit(page, address || ".");
    const sizes = [...files].map(
      (file) =>
        gzipSync(readFileSync(new URL(file === address ? `${file}index.html` : file, site))).length,
    );
    expect(
      sizes.reduce((sum, size) => sum + size),
      address,
    ).toBeLessThanOrEqual(150_000);
    for (const file of files) if (file.endsWith(".wasm")) modules.add(file);
  }
  expect(modules.size).toBe(1);
});

test("the landing page leads to the labs, the lesson and the games", async ({
  page,
  request,
  baseURL,
}) => {
  await open(page, ".");
  const links = await page.locator("main a").evaluateAll((all) => all.map(({ href }) => href));
  for (const address of [...LABS, "lab/lesson/", "archery/"])
    expect(links).toContain(baseURL + address);
  for (const link of links) expect((await request.get(link)).ok(), link).toBe(true);
  await page.getByRole("link", { name: "Open the lab" }).click();
  await expect(page.locator("[aria-current=page]")).toHaveText("Nine balls");
});

for (const address of [".", ...LABS, "lab/lesson/"]) {
  test(`${address} passes axe in light on a laptop and in dark on a phone`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(page, address === "lab/experiment/" ? `${address}#second=1&oops=1` : address);
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 640 });
    await button(page, "Dark theme").click();
    if (address === "lab/experiment/") {
      await page.keyboard.press("Escape");
      await button(page, "Launch").click();
      await page.getByRole("tab", { name: "Runs" }).click();
    }
    await expectAccessible(page);
    expect(await overflow(page, "html, .card, .site-header")).toEqual([]);
  });
}

test("both labs are whole at 1366 by 650, at their fullest", async ({ page }) => {
  for (const address of [
    "lab/#speed=600",
    "lab/experiment/#second=1&speed=300&mass=10000&gravity=0.1",
  ]) {
    await open(page, address);
    await expect(page.locator(".workspace")).toBeInViewport({ ratio: 0.999 });
    expect(await overflow(page, "html, .workspace, .card, td")).toEqual([]);
  }
});

test("the Tab key reaches every control of both labs", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const address of ["lab/", "lab/experiment/#second=1"]) {
    await open(page, address);
    const controls = page.locator(
      ".workspace :is(button, input, select):enabled:not([aria-selected=false]):visible",
    );
    await page.evaluate(() =>
      addEventListener("focusin", ({ target }) => target.classList.add("reached")),
    );
    for (let left = (await controls.count()) + 8; left > 0; left--)
      await page.keyboard.press("Tab");
    await expect(controls.and(page.locator(":not(.reached)"))).toHaveCount(0);
  }
});

test("the theme follows the system, then the button, and the canvas with it", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await open(page, "lab/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const dark = await picture(page);
  await button(page, "Dark theme").click();
  expect(await picture(page)).not.toBe(dark);
  await open(page, "lab/experiment/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 360, height: 640 } });

  test("a canvas has a pixel for each of the screen's", async ({ page }) => {
    await open(page, "lab/experiment/");
    for (const canvas of await page.locator("canvas").all()) {
      const { width } = await canvas.boundingBox();
      await expect(canvas).toHaveAttribute("width", String(Math.round(3 * width)));
    }
  });
});

test("a slow engine shows a loading state, and a lost one a message", async ({
  page,
  complaints,
}) => {
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  await page.goto("lab/");
  await expect(page.getByText("Loading the engine")).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].fulfill({ status: 404 });
  await page.unroute("**/*.wasm");
  await expect(page.locator(".failure")).toContainText("could not be downloaded");
  await expect(page.locator(".failure")).toContainText("404");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("404")]);
  await button(page, "Try again").click();
  await expect(button(page, "Pause")).toBeVisible();
});

test("a page whose painter does not arrive says so", async ({ page, complaints }) => {
  await page.route("**/paint-worker-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("archery/");
  await expect(page.locator(".failure")).toContainText("the script that paints did not load");
  expect(complaints.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
});

test("a script that throws as it loads does not leave the page loading", async ({
  page,
  complaints,
}) => {
  await page.route("**/lab-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw new Error('no luck')" }),
  );
  await page.goto("lab/");
  await expect(page.locator(".failure")).toContainText("no luck");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("no luck")]);
});

test("the Experiment works in a browser whose language is no valid tag", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "language", { value: "C" }));
  await open(page, "lab/experiment/");
  await button(page, "Launch").click();
  await button(page, "Copy runs").click();
  await expect(message(page)).not.toBeEmpty();
});

test("a browser that cannot compile the engine is told what it needs", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not a module" }));
  await page.goto("lab/experiment/");
  await expect(page.locator(".failure")).toContainText("needs WebAssembly with SIMD");
});

test("with no storage and no clipboard, the lab works and says what to do", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await open(page, "lab/experiment/");
  await button(page, "Dark theme").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await type(page, "Angle", 33);
  await button(page, "Copy link").click();
  await expect(message(page)).toContainText("Copy the address bar");
  expect(page.url()).toContain("angle=33");
});

test("the painter asks for a canvas's context only once, as Firefox demands", async ({ page }) => {
  const frames = await controlFrames(page);
  await open(page, "lab/");
  await frames.run(2);
  await expect(page.locator("#curve")).toHaveAttribute("width");
  const before = await picture(page);
  await (await painter(page)).evaluate(() => {
    OffscreenCanvas.prototype.getContext = () => null;
  });
  await frames.run(10);
  expect(await picture(page)).not.toBe(before);
});
