// What the tests of both labs share.

import { readFileSync } from "node:fs";
import { controlFrames, expect, painter } from "../support/site.js";

export const box = (page, name) => page.getByRole("textbox", { name });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const checkbox = (page, name) => page.getByRole("checkbox", { name, exact: true });
export const message = (page) => page.locator("#message-text");

export async function type(page, name, text) {
  await box(page, name).fill(String(text));
  await box(page, name).press("Enter");
}

/** A canvas's pixels, to tell whether a drawing has changed. */
export async function picture(page, id = "scene") {
  await painter(page);
  return page.locator(`#${id}`).evaluate((canvas) => canvas.toDataURL());
}

export function tableOf(page, selector) {
  return page
    .locator(`${selector} tr`)
    .evaluateAll((rows) => rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)));
}

/** The text must be the value rounded to the places shown, give or take `slack` in the value. */
export function expectRounded(text, value, slack = 0) {
  const places = text.split(".")[1]?.length ?? 0;
  const error = Math.abs(Number.parseFloat(text.replace("−", "-")) - value);
  expect(error, `${text} against ${value}`).toBeLessThanOrEqual(0.5 * 10 ** -places + slack);
}

/** The reference's rows for a preset: angle, range, time and apex. */
export function landings(preset) {
  const csv = readFileSync(
    new URL("../../../tests/reference/landings.csv", import.meta.url),
    "utf8",
  );
  return csv
    .trim()
    .split("\n")
    .map((line) => line.split(","))
    .filter(([name]) => name === preset)
    .map((row) => row.slice(1).map(Number));
}

/** Frames that end with one of no length, which brings the page's numbers up to date. */
export async function labFrames(page) {
  const frames = await controlFrames(page);
  return {
    async run(count, milliseconds) {
      await frames.run(count, milliseconds);
      await frames.run(1, 0);
    },
  };
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}
