// What the tests of every page share. A test that uses this `test` fails if the page writes to the
// console, throws, or asks for anything outside the site.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  baseURL: ({}, use) => use(process.env.SITE_URL),

  // A test that causes a complaint on purpose checks this list and empties it.
  complaints: async ({ context, baseURL }, use) => {
    const complaints = [];
    context.on("console", (message) => complaints.push(message.text()));
    context.on("weberror", (error) => complaints.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(baseURL)) complaints.push(`asked for ${url}`);
    });
    await use(complaints);
    expect(complaints).toEqual([]);
  },

  page: async ({ page, complaints: _watched }, use) => {
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(...values) {
          super(...values);
          window.paintWorker = this;
        }
      };
    });
    await use(page);
  },
});

/** The worker that paints the page's canvases, once it has painted all that it has been sent. */
export async function painter(page) {
  const worker = page.workers().at(-1);
  await worker.evaluate(() => {
    self.caughtUp = new Promise((done) => {
      self.onmessage = ({ data }) => {
        if (data === "catch up") requestAnimationFrame(() => requestAnimationFrame(done));
      };
    });
  });
  await page.evaluate(() => window.paintWorker.postMessage("catch up"));
  await worker.evaluate(() => self.caughtUp);
  return worker;
}

/** Opens a page by its address under the root, such as "lab/", and waits for the engine. */
export async function open(page, address) {
  await page.goto(address);
  await expect(page.locator("html")).toHaveAttribute("data-state", "ready");
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(found).toEqual([]);
}

/**
 * Takes over the page's animation frames, so that time passes only when the test says so.
 * Call it before `open`.
 */
export async function controlFrames(page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let requests = 0;
    let now = 0;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.runFrame = (milliseconds) => {
      now += milliseconds;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    };
  });
  return {
    /** Runs frames of equal length. A loop's first frame only starts its clock. */
    run: (count, milliseconds = 1000 / 60) =>
      page.evaluate(
        ([count, milliseconds]) => {
          for (let i = 0; i < count; i++) window.runFrame(milliseconds);
        },
        [count, milliseconds],
      ),
  };
}

/** Hides or shows the tab as far as the page can tell: a headless browser has no tabs to switch. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
