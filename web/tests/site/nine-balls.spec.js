import { expect, open, setHidden, test } from "../support/site.js";
import {
  box,
  button,
  checkbox,
  clipboard,
  expectRounded,
  labFrames,
  landings,
  message,
  picture,
  tableOf,
  type,
} from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const steps = async (page) => Number(await page.locator("#steps").textContent());
const range45 = async (page) => (await tableOf(page, "#flights"))[4][1];

async function openStill(page, address = "lab/") {
  const frames = await labFrames(page);
  await open(page, address);
  await frames.run(1);
  return frames;
}

test("each preset shows the reference's numbers and marks the farthest", async ({ page }) => {
  await openStill(page);
  for (const [name, preset, airless, farthest] of [
    ["Air resistance", "air", "vacuum", "40°"],
    ["High gravity", "high-gravity", "high-gravity", "45°"],
    ["Vacuum", "vacuum", "vacuum", "45°"],
  ]) {
    await button(page, name).click();
    await expect(page.locator("#presets [aria-pressed=true]")).toHaveText(name);
    const rows = await tableOf(page, "#flights");
    expect(rows).toHaveLength(9);
    landings(preset).forEach(([angle, range, time, apex], ball) => {
      expectRounded(rows[ball][0], angle);
      expectRounded(rows[ball][1], range, 0.02);
      expectRounded(rows[ball][2], landings(airless)[ball][1], 0.001);
      expectRounded(rows[ball][3], time, 0.0002);
      expectRounded(rows[ball][4], apex, 0.02);
    });
    await expect(page.getByRole("rowheader", { name: "farthest" })).toContainText(farthest);
    await expect(page.locator("#announcer")).toContainText(`The ${farthest} ball flies farthest`);
  }
});

test("sliders and typed values drive the table and the graph", async ({ page }) => {
  await openStill(page);
  for (const [name, most] of [
    ["Gravity g", "600"],
    ["Speed", "600"],
    ["Drag c", "0.005"],
    ["Bounciness", "1"],
  ]) {
    await page.getByRole("slider", { name }).press("End");
    await expect(box(page, name)).toHaveValue(most);
  }
  await type(page, "Drag c", "0");
  expect(await range45(page)).toBe("615.6"); // 300 + √(300² + 2 · 16 · 300)
  await expect(page.getByRole("img", { name: "It peaks at 44.3°" })).toBeVisible();

  await type(page, "Gravity g", "200 px/s²");
  await expect(page.getByRole("rowheader", { name: "meets a wall first" })).toHaveCount(7);
  await expect(page.locator("#wall-note")).toBeVisible();

  const graph = await picture(page, "curve");
  await type(page, "Speed", " 3.2e2 ");
  await type(page, "Drag c", "0,0015");
  expect(await range45(page)).toBe("341.5");
  await expect(page.getByRole("slider", { name: "Drag c" })).toHaveValue("0.0015");
  await expect(page.getByRole("img", { name: /It peaks at 40\.\d°/ })).toBeVisible();
  expect(await picture(page, "curve")).not.toBe(graph);
});

test("play, pause, step, slow motion, reset and labels", async ({ page }) => {
  const frames = await openStill(page);
  await frames.run(25, 40.01);
  expect(await steps(page)).toBe(120);
  await expect(page.locator("#seconds")).toHaveText("1.00");
  await expect(page.locator("#flights .landed")).toHaveCount(1);

  await button(page, "Pause").click();
  await frames.run(10);
  await button(page, "Step").click();
  expect(await steps(page)).toBe(121);

  const labelled = await picture(page);
  await checkbox(page, "Angle labels").uncheck();
  expect(await picture(page)).not.toBe(labelled);
  expect(await steps(page)).toBe(121);

  await button(page, "Slow motion").click();
  await button(page, "Play").press("Space");
  await frames.run(26, 40.01);
  expect(await steps(page)).toBe(121 + 24);

  await button(page, "Reset").click();
  expect(await steps(page)).toBe(0);
  await expect(page.locator("#flights .landed")).toHaveCount(0);
});

test("a hidden tab and a 900 ms stall lose nothing", async ({ page }) => {
  const frames = await openStill(page);
  await frames.run(25, 40.01);
  await setHidden(page, true);
  await frames.run(3, 60_000);
  await setHidden(page, false);
  await frames.run(1, 60_000);
  expect(await steps(page)).toBe(120);
  await frames.run(1, 900);
  expect(await steps(page)).toBe(126);
  await button(page, "Step").click();
  const disturbed = await picture(page);

  await button(page, "Reset").click();
  await button(page, "Play").click();
  await frames.run(43, 25.01);
  await button(page, "Step").click();
  expect(await steps(page)).toBe(127);
  expect(await picture(page)).toBe(disturbed);
});

test("it plays by itself, unless motion is to be reduced", async ({ page }) => {
  await open(page, "lab/");
  await expect.poll(() => steps(page)).toBeGreaterThan(10);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(button(page, "Play")).toBeVisible();
  expect(await steps(page)).toBe(0);
});

test("a bad typed value gets a message and changes nothing", async ({ page }) => {
  await openStill(page);
  await type(page, "Speed", "fast");
  await expect(message(page)).toHaveText(
    "Speed needs a number in px/s, not “fast”. It stays at 320.",
  );
  await type(page, "Gravity g", "9.81");
  await expect(message(page)).toContainText("Gravity g must be from 50 to 600 px/s²");
  await expect(box(page, "Gravity g")).toHaveValue("200");
  expect(await range45(page)).toBe("527.5");
  await button(page, "Dismiss the message").click();
  await expect(message(page)).toBeEmpty();
});

test("a link carries the set-up, and a bad one keeps the rest", async ({ page }) => {
  await openStill(page, "lab/#v=1&gravity=500&speed=<img src=x>&spin=3&labels=0");
  await expect(message(page)).toContainText("not “<img src=x>”. This page has no setting “spin”.");
  expect(await range45(page)).toBe("219.7");
  await button(page, "Copy link").click();
  await expect(message(page)).toContainText("Link copied");
  expect(await clipboard(page)).toMatch(
    /lab\/#v=1&gravity=500&speed=320&drag=0&bounciness=0.65&labels=0$/,
  );

  await page.getByRole("link", { name: "Air resistance" }).click();
  await expect.poll(() => range45(page)).toBe("341.5");
});

test("in a drag the picture follows at once, and the table within six frames", async ({ page }) => {
  const frames = await openStill(page);
  const graph = await picture(page, "curve");
  const table = await tableOf(page, "#flights");
  await page.locator("#drag-slider").evaluate((slider) => {
    slider.value = "0.0015";
    slider.dispatchEvent(new Event("input"));
  });
  expect(await picture(page, "curve")).not.toBe(graph);
  expect(await tableOf(page, "#flights")).toEqual(table);
  await frames.run(6);
  const ranges = (await tableOf(page, "#flights")).map((row) => row[1]);
  for (const [ball, [, range]] of landings("air").entries())
    expectRounded(ranges[ball], range, 0.05);
});
