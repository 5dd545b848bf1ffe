import { expect, open, setHidden, test } from "../support/site.js";
import {
  box,
  button,
  checkbox,
  clipboard,
  download,
  expectRounded,
  labFrames,
  message,
  picture,
  tableOf,
  type,
} from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const g = 9.81;
/** 20 m/s at 30° from the ground, with no air. */
const PLAIN = "lab/experiment/#v=1&speed=20&angle=30&height=0&air=0";
const [ACROSS, UP] = [10 * Math.sqrt(3), 10];

const cell = (page, name, object = 0) =>
  page.locator(`[data-outcome=${name}] td, [data-quantity=${name}] td`).nth(object);
const menu = (page, name) => page.getByRole("combobox", { name });

async function expectShown(page, expected, object = 0) {
  for (const [name, value] of Object.entries(expected)) {
    expectRounded(await cell(page, name, object).textContent(), value, 2e-5 * Math.abs(value));
  }
}

test("the numbers of a throw with no air are Galileo's", async ({ page }) => {
  await open(page, "lab/experiment/");
  await checkbox(page, "Air resistance").uncheck();
  await expect(box(page, "Wind")).toBeDisabled();
  await type(page, "Angle", "30°");
  await type(page, "Speed", "20");
  await type(page, "Height", "0");
  const time = (2 * UP) / g;
  const range = ACROSS * time;
  await expectShown(page, {
    range,
    vacuumRange: range,
    time,
    apex: 50 / g,
    impact: 20,
    miss: 56.5 - range,
  });
  await expect(page.locator("#terminal1")).toHaveText("no limit");

  await type(page, "Time (s)", "1,5");
  const [y, vy] = [UP * 1.5 - (g * 1.5 ** 2) / 2, UP - g * 1.5];
  const potential = 0.145 * g * y;
  await expectShown(page, { x: ACROSS * 1.5, y, vx: ACROSS, vy, speed: Math.hypot(ACROSS, vy) });
  await expectShown(page, { potential, kinetic: 29 - potential, energy: 29 });

  await page.getByRole("slider", { name: "Time" }).press("ArrowLeft");
  await expect(box(page, "Time (s)")).toHaveValue("1.490");
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expectShown(page, { x: range, y: 0, vy: -UP });
});

test("every slider reaches both of its limits", async ({ page }) => {
  await open(page, "lab/experiment/");
  for (const [name, least, most] of [
    ["Angle", "-90", "90"],
    ["Speed", "0", "300"],
    ["Height", "0", "100"],
    ["Gravity", "0", "30"],
    ["Density", "0", "2.5"],
    ["Wind", "-50", "50"],
  ]) {
    await page.getByRole("slider", { name }).press("Home");
    await expect(box(page, name)).toHaveValue(least);
    await page.getByRole("slider", { name }).press("End");
    await expect(box(page, name)).toHaveValue(most);
  }
});

test("two objects dropped in air follow the closed form, and tie on the Moon", async ({ page }) => {
  await open(page, "lab/experiment/#speed=0&height=30");
  await menu(page, "Object A").selectOption("Bowling ball");
  await checkbox(page, "Object B").check();
  await menu(page, "Object B").selectOption("Feather");
  async function expectDrop(object, mass, diameter, cd) {
    const drag = (1.225 * cd * Math.PI * diameter ** 2) / (8 * mass);
    expectRounded(
      await page.locator(`#terminal${object + 1}`).textContent(),
      Math.sqrt(g / drag),
      1e-4,
    );
    await expectShown(
      page,
      { time: Math.acosh(Math.exp(30 * drag)) / Math.sqrt(g * drag) },
      object,
    );
  }
  await expectDrop(0, 7, 0.217, 0.47);
  await expectDrop(1, 0.0005, 0.04, 1.2);

  for (const [object, letter] of ["A", "B"].entries()) {
    await type(page, `Mass of ${letter}`, 2 + object);
    await type(page, `Diameter of ${letter}`, "0,5 m");
    await type(page, `Drag coefficient of ${letter}`, ".8");
    await expect(menu(page, `Object ${letter}`)).toHaveValue("Custom");
    await expectDrop(object, 2 + object, 0.5, 0.8);
  }

  await menu(page, "Place").selectOption("Moon");
  await expect(box(page, "Density")).toHaveValue("0");
  for (const object of [0, 1]) await expectShown(page, { time: Math.sqrt(60 / 1.62) }, object);
});

test("flights that never land, or take over an hour, say so", async ({ page }) => {
  await open(page, PLAIN);
  await menu(page, "Place").selectOption("Deep space");
  await expect(page.locator("#footnote")).toContainText("never lands");
  await expect(cell(page, "range")).toHaveText("–");
  await type(page, "Time (s)", 10);
  await expectShown(page, { x: ACROSS * 10, y: UP * 10 });
  await type(page, "Gravity", 0.001);
  await expect(page.locator("#footnote")).toContainText("Still flying after an hour");
});

test("a launch plays in real time, through a hidden tab and a stall", async ({ page }) => {
  const frames = await labFrames(page);
  await open(page, PLAIN);
  const time = box(page, "Time (s)");
  await button(page, "Launch").click();
  await frames.run(26, 20);
  await expect(time).toHaveValue("0.500");
  await setHidden(page, true);
  await frames.run(2, 60_000);
  await setHidden(page, false);
  await frames.run(2, 900);
  await expect(time).toHaveValue("0.550");

  await button(page, "Pause").click();
  await frames.run(5, 20);
  await menu(page, "Playback speed").selectOption("0.25");
  await button(page, "Play").click();
  await frames.run(11, 20);
  await expect(time).toHaveValue("0.600");
  await menu(page, "Playback speed").selectOption("100");
  await frames.run(1, 20);
  await expect(time).toHaveValue("2.039");
  await expect(page.locator("#announcer")).toContainText("lands at 35.31 m after 2.039 s");
  await button(page, "Play").click();
  await expect(time).toHaveValue("0.000");
});

test("each switch changes the picture, and leaves the time alone", async ({ page }) => {
  await open(page, "lab/experiment/");
  await type(page, "Time (s)", 1);
  for (const name of ["Components", "Velocity", "Acceleration", "Forces", "Dots", "Vacuum path"]) {
    const before = await picture(page);
    await checkbox(page, name).click();
    expect(await picture(page), name).not.toBe(before);
  }
  await expect(box(page, "Time (s)")).toHaveValue("1.000");
  await button(page, "Larger picture").click();
  expect((await page.locator("#scene").boundingBox()).height).toBeGreaterThan(450);
});

test("with the preview off, results wait for the launch", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, PLAIN);
  await checkbox(page, "Preview").uncheck();
  await expect(cell(page, "range")).toHaveText("?");
  await expect(button(page, "Flight CSV")).toBeDisabled();
  await button(page, "Launch").click();
  await expect(cell(page, "range")).toHaveText("35.31");
  await expect(cell(page, "x")).toHaveText("35.31");
});

test("the target can be typed or dragged, and dragging elsewhere aims", async ({ page }) => {
  await open(page, PLAIN);
  await type(page, "Target x", (ACROSS * UP) / g);
  await type(page, "Target y", 6);
  await type(page, "Target radius", 0.5);
  await expectShown(page, { miss: 5.5 - 50 / g });
  await type(page, "Target radius", 1);
  await expect(cell(page, "miss")).toHaveText("Hit");

  const scene = page.locator("#scene");
  const { x, y, width, height } = await scene.boundingBox();
  let row = y + height;
  do {
    row -= 12;
    await page.mouse.move(x + width / 2 + 20, row);
  } while (row > y && (await scene.evaluate(({ style }) => style.cursor)) !== "move");
  await page.mouse.down();
  await page.mouse.move(x + width - 30, y + height - 5);
  await page.mouse.up();
  await expect(box(page, "Target y")).toHaveValue("0");
  expect(Number(await box(page, "Target x").inputValue())).toBeGreaterThan(30);

  await page.mouse.move(x + 300, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 10, y + 60);
  await page.mouse.up();
  await expect(box(page, "Angle")).toHaveValue("90");
  await checkbox(page, "Target").uncheck();
  await expect(cell(page, "miss")).toBeHidden();
});

test("the graphs follow the flight, and pressing one sets the time", async ({ page }) => {
  await open(page, PLAIN);
  const plots = () =>
    page.locator(".plot canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  await page.locator("#energy-graph .u-over").click();
  expect(Number(await box(page, "Time (s)").inputValue())).toBeCloseTo(UP / g, 1);
  const before = await plots();
  expect(before).toHaveLength(3);
  await type(page, "Angle", 70);
  await expect
    .poll(async () => (await plots()).filter((plot) => before.includes(plot)))
    .toEqual([]);
});

test("runs are listed, copied, saved, set up again and cleared", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, PLAIN);
  await button(page, "Launch").click();
  await type(page, "Angle", -90);
  await type(page, "Height", 10);
  await button(page, "Launch").click();
  await page.getByRole("tab", { name: "Graphs" }).press("ArrowRight");
  await expect(page.locator("#graphs")).toBeHidden();
  const first = "1,Baseball,30,20,0,35.31,2.039,5.097,20.00,21.19,9.81,0,0,0.145,0.074,0.35,lands";
  expect((await tableOf(page, "#run-rows"))[0].join()).toBe(first);

  const csv = String(await download(page, "Runs CSV"));
  const lines = csv.trimEnd().split("\r\n");
  expect(lines[0]).toMatch(/^Run,Object,Angle \(deg\),/);
  expect(lines[1]).toBe(first);
  expectRounded(lines[2].split(",")[8], Math.sqrt(400 + 20 * g));
  await button(page, "Copy runs").click();
  await expect(message(page)).toContainText("Table copied");
  expect((await clipboard(page)).split(/\r?\n/)).toEqual(csv.replaceAll(",", "\t").split("\r\n"));

  await page.getByRole("link", { name: "Run 1" }).click();
  await expect(box(page, "Angle")).toHaveValue("30");
  const withPaths = await picture(page);
  await button(page, "Clear runs").click();
  expect(await tableOf(page, "#run-rows")).toEqual([]);
  expect(await picture(page)).not.toBe(withPaths);
});

test.describe("where the decimal mark is a comma", () => {
  test.use({ locale: "de-DE" });

  test("the copied table has commas", async ({ page }) => {
    await open(page, PLAIN);
    await button(page, "Launch").click();
    await button(page, "Copy runs").click();
    await expect.poll(() => clipboard(page)).toContain("\t35,31\t2,039\t");
  });
});

test("the flight is saved as CSV and as PNG", async ({ page }) => {
  await open(page, PLAIN);
  const [, ...rows] = String(await download(page, "Flight CSV"))
    .trimEnd()
    .split("\r\n");
  expect(rows).toHaveLength(22);
  rows.forEach((row, index) => {
    const seconds = Math.min(index / 10, (2 * UP) / g);
    const [, time, x, , , vy] = row.split(",");
    expect(row).toMatch(/^A: Baseball(,-?[\d.]+){9}$/);
    expectRounded(time, seconds, 1e-5);
    expectRounded(x, ACROSS * seconds, 1e-4);
    expectRounded(vy, UP - g * seconds, 1e-4);
  });
  const png = await download(page, "Picture PNG");
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    2000,
    1120,
  ]);
});

test("a link restores the whole set-up", async ({ page, context }) => {
  await open(page, "lab/experiment/#wind=-3.5&second=1&forces=1&target-y=4");
  await menu(page, "Place").selectOption("Mars");
  await menu(page, "Object B").selectOption("Raindrop");
  await button(page, "Copy link").click();
  await expect(message(page)).toContainText("Link copied");
  const link = await clipboard(page);
  const state = (tab) =>
    tab
      .locator("input, select, td")
      .evaluateAll((all) => all.map((part) => [part.value ?? part.textContent, part.checked]));
  const other = await context.newPage();
  await open(other, link);
  expect(await state(other)).toEqual(await state(page));
});

test("an object too light to fly is refused, typed or linked, and the rest is kept", async ({
  page,
}) => {
  await open(page, "lab/experiment/#v=1&angle=12&mass=0.00001&diameter=5&speed=400&height=7");
  await expect(message(page)).toContainText("Speed must be from 0 to 300 m/s");
  await expect(message(page)).toContainText("would float");
  await expect(box(page, "Angle")).toHaveValue("12");
  await expect(box(page, "Height")).toHaveValue("7");
  await type(page, "Mass of A", 0.001);
  await type(page, "Diameter of A", 9);
  await expect(message(page)).toContainText("would float");
  await expect(box(page, "Diameter of A")).toHaveValue("0.074");
});

test("on a phone the time slider is in view with the readings and the graphs", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "lab/experiment/");
  for (const part of ["#instant", "#energy-graph"]) {
    await page.locator(part).scrollIntoViewIfNeeded();
    await expect(page.getByRole("slider", { name: "Time" })).toBeInViewport({ ratio: 1 });
  }
});

test("the graphs number negative values, and an empty flight's time ends at 1", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (this.canvas.closest("#velocity-graph")) window.numbers.push(text);
      fillText.call(this, text, ...place);
    };
    window.numbers = [];
  });
  const numbers = () => page.evaluate(() => window.numbers);
  await open(page, "lab/experiment/#speed=0&height=0");
  await expect.poll(numbers).toContain("1");
  expect(await numbers()).not.toContain("100");
  await page.goto("lab/experiment/#v=1");
  await expect.poll(numbers).toContain("−10");
});
