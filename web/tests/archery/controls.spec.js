import { expect, expectAccessible, painter, setHidden, test } from "../support/site.js";
import { nativePlay, PHONE, Player } from "./player.js";

/** Keeps, for the latest frame, the preview's dots, the arrowheads and the texts as drawn. */
async function watchCanvas(page) {
  const worker = await painter(page);
  await worker.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    let path = [];
    const watchers = {
      clearRect: () => Object.assign(self, { dots: [], heads: [], texts: [] }),
      beginPath: () => path.splice(0),
      lineTo: (_, x, y) => path.push({ x, y }),
      arc: (_, x, y, radius) => {
        path = [{ x, y, radius }];
      },
      fill: (context) => {
        if (context.fillStyle !== "#22304a") return;
        if (path.length === 3) self.heads.push(path[0]);
        if (Math.abs(path[0].radius - 2.7) < 1e-3) self.dots.push(path[0]);
      },
      fillText: (_, text) => self.texts.push(text),
    };
    for (const [name, watch] of Object.entries(watchers)) {
      const original = prototype[name];
      prototype[name] = function (...values) {
        watch(this, ...values);
        original.apply(this, values);
      };
    }
  });
  return async (what) => (await painter(page)).evaluate((name) => self[name], what);
}

test("the arrow is drawn through every dot of the preview", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" }); // so that the camera holds still
  const player = await Player.open(page, "bank-shot");
  const drawn = await watchCanvas(page);
  const release = await player.byMouse(nativePlay("bank-shot").shots[0]);
  await player.show();
  const dots = await drawn("dots");
  await release();

  // The player keeps half a tick in hand. Spending all but a hair of the rest draws whole ticks.
  await player.frames.run(1, 1000 / 240 - 1e-4);
  const tips = [];
  for (let tick = 0; tick < 200; tick++) {
    await player.frames.run(1, 1000 / 120);
    tips.push(...(await drawn("heads")));
  }
  expect(dots.length).toBeGreaterThan(30);
  for (const { x, y } of dots)
    expect(Math.min(...tips.map((tip) => Math.hypot(tip.x - x, tip.y - y)))).toBeLessThan(0.01);
});

test("the hint shows until the first shot, and a miss is explained", async ({ page }) => {
  const player = await Player.open(page);
  const drawn = await watchCanvas(page);
  const texts = () => drawn("texts");
  await player.show();
  expect(await texts()).toEqual(expect.arrayContaining(["Drag back, then let go", "No wind"]));

  await player.shoot("byKeys", { angle: 30, power: 15 });
  await player.wait(1.5);
  await expect(player.message).toHaveText(/^\d+ short\. Draw [\d.]+% more\.$/);
  const sentence = await player.message.textContent();
  const [amount, more] = sentence.match(/\d[\d.]*/g);
  await expect(page.locator("#announcer")).toContainText(sentence);
  expect(await texts()).toContain(amount);

  await player.shoot("bySliders", { angle: 30, power: 15 + Number(more) });
  await player.wait(1);
  await expect(player.message).toContainText("Gold!");
  await page.keyboard.press("r");
  await player.show();
  await expect(player.tally).toHaveText("3 arrows · 0 points");
  expect(await texts()).not.toContain("Drag back, then let go");
});

test("buttons and keys nudge the aim, with nothing to hold", async ({ page }) => {
  const player = await Player.open(page);
  for (const name of ["Aim higher", "Aim higher", "Aim lower", "Draw less", "Draw less"])
    await page.getByRole("button", { name }).click();
  await page.getByRole("button", { name: "Draw more" }).click();
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("Shift+ArrowLeft");
  await player.show();
  await expect(page.locator("#angle-value")).toHaveText("30.6°");
  await expect(page.locator("#power-value")).toHaveText("9.4%");
  await page.keyboard.press("Space");
  await player.show();
  await expect(player.tally).toContainText("2 arrows");
});

test("after a click on a slider, the arrow keys still do what the page says", async ({ page }) => {
  const player = await Player.open(page);
  await page.getByRole("slider", { name: "Power" }).click();
  await player.show();
  const { power } = await player.aim();
  expect(power).toBeGreaterThan(40);
  await page.keyboard.press("ArrowUp");
  await player.show();
  expect(await player.aim()).toEqual({ angle: 31, power });
});

test("Escape, the other button and going back all cancel a drag", async ({ page }) => {
  const player = await Player.open(page);
  const aim = { angle: 50, power: 60 };
  const [from] = await player.dragFor(aim);
  for (const cancel of [
    () => page.keyboard.press("Escape"),
    () => page.mouse.down({ button: "right" }).then(() => page.mouse.up({ button: "right" })),
    () => page.mouse.move(from.x + 3, from.y),
  ]) {
    const release = await player.byMouse(aim);
    await player.show();
    expect(await player.aim()).toEqual(aim);
    await cancel();
    await player.show();
    await release();
    await player.wait(0.1);
    expect(await player.aim()).toEqual({ angle: 30, power: 10 });
    await expect(player.tally).toContainText("3 arrows");
  }
});

test("a hidden tab and an open panel pause the run, which resumes exactly", async ({ page }) => {
  const player = await Player.open(page, "the-ferry");
  const { shots, ticks } = nativePlay("the-ferry");
  await player.waitUntil(shots[0].tick);
  await player.shoot("bySliders", shots[0]);
  await player.wait(0.5);

  await setHidden(page, true);
  await player.frames.run(5, 2000);
  await setHidden(page, false);
  await player.frames.run(1, 2000);

  await page.getByRole("button", { name: "How arrows fly" }).click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(4);
  await player.frames.run(20, 50);
  await expectAccessible(page);
  // The game resumes on the close event, which comes a little after the key.
  await page.evaluate(() => {
    window.closing = new Promise((done) => addEventListener("close", () => done(), true));
  });
  await page.keyboard.press("Escape");
  await page.evaluate(() => window.closing);

  await player.waitUntil(ticks - 1);
  await expect(page.locator("#result")).toBeHidden();
  await player.waitUntil(ticks);
  await expect(page.locator("#result-score")).toHaveText("400 points");
});

test("sound plays unless muted, and the choice is kept", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...values) {
      window.notes++;
      start.apply(this, values);
    };
  });
  const player = await Player.open(page);
  const notesOfAShot = async () => {
    await page.keyboard.press("Space");
    await player.wait(1);
    return page.evaluate(() => window.notes);
  };
  const notes = await notesOfAShot();
  expect(notes).toBeGreaterThanOrEqual(2);
  await page.keyboard.press("m");
  expect(await notesOfAShot()).toBe(notes);
  await page.reload();
  await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
});

test("the menu starts a level, in the dark theme too", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const player = await Player.open(page, "no-such-level");
  await expect(page.locator("#notice")).toContainText("names no game or level");
  await expectAccessible(page);
  await page.getByRole("button", { name: "OK" }).click();
  await page.keyboard.press("g");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Boomerang" }).click();
  await player.show();
  await page.keyboard.press("Space");
  await player.wait(1);
  await expect(player.tally).toHaveText("Level 8 · arrow 2");
  await page.goto("archery/");
  await expect(page.locator("#heading")).toHaveText("Boomerang");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a miss's lines break between its sentences", async ({ page }) => {
    const player = await Player.open(page, "duel-novice");
    await player.shoot("bySliders", { angle: 55, power: 62 });
    await player.wait(2.6);
    await expect(player.message).toHaveText("199 short. The wind took 136. Draw 15% more.");
    const sentences = await player.message.locator("span").all();
    expect(sentences).toHaveLength(3);
    for (const sentence of sentences)
      expect((await sentence.boundingBox()).height).toBeLessThan(20);
  });

  test("a long message stays below the marks on the ground", async ({ page }) => {
    const player = await Player.open(page, "duel-novice");
    await player.shoot("bySliders", { angle: 20, power: 30 });
    await player.wait(8);
    await expect(player.message).toContainText(/Last shot.*The hill stopped it.*and draw/);
    expect((await player.message.boundingBox()).height).toBeLessThanOrEqual(62);
  });

  test("everything fits, a drag never scrolls, and a second finger cancels", async ({ page }) => {
    const player = await Player.open(page);
    for (const control of await page.locator(".bar button, .controls button").all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    }
    await player.touch("touchStart", { x: 250, y: 400 });
    for (const y of [350, 250, 120]) await player.touch("touchMove", { x: 100, y });
    await player.show();
    expect((await player.aim()).power).toBe(100);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

    await player.touch("touchStart", { x: 100, y: 120 }, { x: 300, y: 300 });
    await player.show();
    await player.touch("touchEnd");
    await player.wait(0.1);
    await expect(player.tally).toContainText("3 arrows");
  });
});
