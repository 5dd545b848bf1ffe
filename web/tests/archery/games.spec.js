// Each game is played to its end with the inputs of a native run, and must give the same score.

import { expect, expectAccessible, test } from "../support/site.js";
import { PHONE, Player } from "./player.js";

test("Range, by mouse, from a first visit", async ({ page }) => {
  const player = await Player.open(page);
  await expect(page.locator("#heading")).toHaveText("Range 1 of 6");
  await expect(page.locator("#announcer")).toContainText("400 away and 80 up. No wind.");
  await expectAccessible(page);
  await player.playToEnd("byMouse", "range");
  await expect(page.locator("#announcer")).toContainText("You scored 190. 3 of 3 stars.");
  await expectAccessible(page);

  await page.reload();
  await page.getByRole("button", { name: "Games" }).click();
  await expect(page.getByRole("button", { name: "Play Range 3 of 3 stars 190" })).toBeVisible();
  await expectAccessible(page);
});

test("Trick shots, by keyboard alone", async ({ page }) => {
  test.slow();
  const player = await Player.open(page, "tricks");
  let levels = 0;
  while (!page.url().includes("duel")) {
    await player.playToEnd("byKeys", new URL(page.url()).hash.slice(1));
    await page.keyboard.press("Enter");
    await expect(page.locator("#result")).toBeHidden();
    await player.begin();
    levels++;
  }
  expect(levels).toBeGreaterThanOrEqual(15);
});

test("Duel against the computer, by sliders and buttons", async ({ page }) => {
  const player = await Player.open(page, "duel-master");
  await player.playToEnd("bySliders", "duel-master");
  await expect(player.message).toHaveText("You won, 3 hits to 0.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Balloons, by touch", async ({ page }) => {
    const player = await Player.open(page, "balloons");
    await expectAccessible(page);
    await player.playToEnd("byTouch", "balloons");
  });

  test("Duel against a friend, by touch", async ({ page }) => {
    const player = await Player.open(page, "duel-friend");
    await player.playToEnd("byTouch", "duel-friend");
    await expect(player.tally).toHaveText("Green 3 – 2 Red");
  });
});
