// Measures how smoothly each archery game plays with the processor slowed down.
// Usage, after `make site`: node web/tools/archery-frames.js [SLOWDOWN, default 6]

import { chromium } from "playwright-core";
import { launchOptions } from "./chromium.js";
import { serveBuild } from "./server.js";

const SLOWDOWN = Number(process.argv[2] ?? 6);
const LEVELS = ["range", "balloons", "windmill", "duel-master"];
const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1366, height: 650 } },
};

/** Runs in the page: notes when each frame starts, and how long the game's own work takes. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.timings = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      window.timings.push({ now, work: performance.now() - start });
    });
}

async function dragAndShoot(page, reach) {
  await page.mouse.move(250, 280);
  await page.mouse.down();
  await page.mouse.move(250 - reach, 280 + 0.8 * reach, { steps: 30 });
  await page.mouse.up();
  await page.waitForTimeout(3500);
}

function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(1));
}

async function measure(browser, url, screen, level) {
  const page = await browser.newPage(SCREENS[screen]);
  await page.addInitScript(timeFrames);
  await page.goto(`${url}archery/#${level}`);
  await page.waitForFunction(() => window.timings.length > 30);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(() => window.timings.splice(0));
  for (const reach of [70, 110]) await dragAndShoot(page, reach);
  const timings = await page.evaluate(() => window.timings);
  await page.close();

  const gaps = timings.slice(1).map(({ now }, i) => now - timings[i].now);
  const work = timings.map((frame) => frame.work);
  return {
    screen,
    level,
    "frames/s": Math.round((1000 * gaps.length) / (timings.at(-1).now - timings[0].now)),
    "95% gap, ms": percentile(gaps, 0.95),
    "worst gap": percentile(gaps, 1),
    "median script, ms": percentile(work, 0.5),
    "worst script": percentile(work, 1),
  };
}

const { url, stop } = await serveBuild("site", 0);
const browser = await chromium.launch(launchOptions);
const rows = [];
for (const screen of Object.keys(SCREENS))
  for (const level of LEVELS) rows.push(await measure(browser, url, screen, level));
console.table(rows);
await browser.close();
await stop();
