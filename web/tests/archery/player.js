// Plays the archery page from outside, to the tick, by mouse, touch, keyboard or buttons.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { controlFrames, expect, open } from "../support/site.js";

const TICK_MS = 1000 / 120;
const SURVEY = fileURLToPath(new URL("../../../build/bin/archery-survey", import.meta.url));

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A level as the native build plays it with seed 0: its shots, score and stars. */
export function nativePlay(level) {
  return JSON.parse(execFileSync(SURVEY, [level], { encoding: "utf8" }));
}

export class Player {
  static async open(page, level = "") {
    await page.addInitScript(() => {
      Math.random = () => 0;
    });
    const player = new Player(page, await controlFrames(page));
    await open(page, `archery/${level && "#"}${level}`);
    await expect(page.locator("#field")).not.toHaveJSProperty("width", 300);
    await player.begin();
    return player;
  }

  constructor(page, frames) {
    this.page = page;
    this.frames = frames;
    this.message = page.locator("#message");
    this.tally = page.locator("#tally");
  }

  /** Call when a level has started. Half a tick in hand keeps rounding from gaining or losing one. */
  async begin() {
    this.tick = 0;
    this.lastAims = new Map();
    await this.show();
    await this.frames.run(1, TICK_MS / 2);
  }

  show() {
    return this.frames.run(1, 0);
  }

  async waitUntil(tick) {
    const ticks = tick - this.tick;
    await this.frames.run(Math.floor(ticks / 6), 6 * TICK_MS);
    await this.frames.run(1, (ticks % 6) * TICK_MS);
    this.tick = tick;
  }

  wait(seconds) {
    return this.waitUntil(this.tick + Math.round(seconds * 120));
  }

  aim() {
    return this.page.evaluate(() => ({
      angle: document.getElementById("angle").valueAsNumber,
      power: document.getElementById("power").valueAsNumber,
    }));
  }

  /** Where a drag starts and ends for an aim, by the rule in docs/archery.md. */
  async dragFor({ angle, power }, facing = 1) {
    const box = await this.page.locator("#field").boundingBox();
    const from = { x: box.x + box.width / 2, y: box.y + box.height * 0.4 };
    const last = this.lastAims.get(facing) ?? { angle, power };
    const radians = ((angle + 0.75 * Math.sign(angle - last.angle)) * Math.PI) / 180;
    const percent = power + 0.75 * Math.sign(power - last.power);
    const length = 18 + (Math.min(0.4 * Math.min(box.width, box.height), 220) * percent) / 100;
    const dx = -facing * length * Math.cos(radians);
    return [from, { x: from.x + dx, y: from.y + length * Math.sin(radians) }];
  }

  async touch(type, ...points) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  // Each of these takes aim, and returns the way to let go.

  async byMouse(aim, facing) {
    const { mouse } = this.page;
    const [from, to] = await this.dragFor(aim, facing);
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    return () => mouse.up();
  }

  async byTouch(aim, facing) {
    const [from, to] = await this.dragFor(aim, facing);
    await this.touch("touchStart", from);
    await this.touch("touchMove", to);
    return () => this.touch("touchEnd");
  }

  async byKeys(aim) {
    const { keyboard } = this.page;
    const now = await this.aim();
    const keys = { angle: ["ArrowDown", "ArrowUp"], power: ["ArrowLeft", "ArrowRight"] };
    for (const [name, [less, more]] of Object.entries(keys)) {
      const change = aim[name] - now[name];
      const presses = Array(Math.abs(change)).fill(change > 0 ? more : less);
      await Promise.all(presses.map((key) => keyboard.press(key)));
    }
    return () => keyboard.press("Space");
  }

  async bySliders({ angle, power }) {
    await this.page.getByRole("slider", { name: "Angle" }).fill(String(angle));
    await this.page.getByRole("slider", { name: "Power" }).fill(String(power));
    return () => this.page.getByRole("button", { name: "Shoot" }).click();
  }

  async shoot(method, { angle, power }, facing = 1) {
    const release = await this[method]({ angle, power }, facing);
    await this.show();
    expect(await this.aim()).toEqual({ angle, power });
    await release();
    this.lastAims.set(facing, { angle, power });
  }

  /** Repeats the native build's inputs, and expects its result on the same tick. */
  async playToEnd(method, level) {
    const { shots, ticks, score, stars } = nativePlay(level);
    for (const [index, shot] of shots.entries()) {
      await this.waitUntil(shot.tick);
      await this.shoot(method, shot, level === "duel-friend" && index % 2 ? -1 : 1);
    }
    const result = this.page.locator("#result");
    await this.waitUntil(ticks - 1);
    await expect(result).toBeHidden();
    await this.waitUntil(ticks);
    await expect(result.getByRole("img")).toHaveAccessibleName(`${stars} of 3 stars`);
    await expect(this.page.locator("#result-score")).toHaveText(score ? `${score} points` : "");
  }
}
