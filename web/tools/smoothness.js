// Measures how smoothly the pages run in Chromium with the processor slowed. Build the site first.
// Chromium slows only the main thread, so the frames that the worker paints are counted too.
// Usage: node tools/smoothness.js [SLOWDOWN]   (default 6)

import { chromium } from "playwright-core";
import { launchOptions } from "./chromium.js";
import { serveBuild } from "./server.js";

const SECONDS = 4;
const FULLEST = "second=1&acceleration=1&forces=1&speed=60&wind=-5";
const LAPTOP = { viewport: { width: 1366, height: 650 } };
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
const SCENES = [
  { name: "Nine balls, playing", address: "lab/#bounciness=1" },
  { name: "Nine balls, dragging Drag", address: "lab/", slider: "#drag-slider" },
  { name: "Experiment, playing", address: `lab/experiment/#${FULLEST}`, press: "#launch" },
  {
    name: "Experiment, dragging Angle",
    address: `lab/experiment/#${FULLEST}`,
    slider: "#angle-slider",
  },
  { name: "Balloons, aiming", address: "archery/#balloons", slider: "#power" },
  { name: "Duel, shooting", address: "archery/#duel-master", press: "#shoot" },
  {
    name: "Windmill, aiming, phone",
    address: "archery/#windmill",
    slider: "#power",
    screen: PHONE,
  },
  {
    name: "Duel, shooting, phone",
    address: "archery/#duel-master",
    press: "#shoot",
    screen: PHONE,
  },
];

/** Runs in the page, and returns the milliseconds between frames. A slider moves on every one. */
async function watchFrames({ seconds, slider, press }) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const input = slider && document.querySelector(slider);
  if (press) document.querySelector(press).click();
  const times = [await nextFrame()];
  while (times.at(-1) - times[0] < 1000 * seconds) {
    if (input) {
      input.value = input.max * (0.1 + (times.length % 40) / 50);
      input.dispatchEvent(new Event("input"));
    }
    times.push(await nextFrame());
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

/** Runs in the worker, which asks for a frame whenever it has something to paint. */
function countPaintings() {
  const request = requestAnimationFrame;
  self.paintings = 0;
  self.requestAnimationFrame = (paint) => {
    self.paintings++;
    return request(paint);
  };
}

async function measure(browser, url, scene, slowdown) {
  const page = await browser.newPage(scene.screen ?? LAPTOP);
  await page.goto(url + scene.address);
  await page.waitForSelector("html[data-state=ready]");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const [worker] = page.workers();
  await worker.evaluate(countPaintings);
  const before = await busySeconds();
  const gaps = await page.evaluate(watchFrames, { ...scene, seconds: SECONDS });
  const busy = (await busySeconds()) - before;
  const paintings = await worker.evaluate(() => self.paintings);
  await page.close();
  gaps.sort((a, b) => a - b);
  return {
    "frames a second": Math.round(gaps.length / SECONDS),
    "painted a second": Math.round(paintings / SECONDS),
    "95th percentile gap (ms)": Math.round(gaps[Math.floor(gaps.length * 0.95)]),
    "main thread a frame (ms)": Number(((1000 * busy) / gaps.length).toFixed(1)),
  };
}

const slowdown = Number(process.argv[2] ?? 6);
const { url, stop } = await serveBuild("site", 0);
const browser = await chromium.launch(launchOptions);
try {
  const results = {};
  for (const scene of SCENES) results[scene.name] = await measure(browser, url, scene, slowdown);
  console.log(`Processor slowed ${slowdown} times, no GPU:`);
  console.table(results);
} finally {
  await browser.close();
  await stop();
}
