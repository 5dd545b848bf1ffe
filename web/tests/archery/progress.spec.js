import {
  DAMAGED_KEY,
  formatProgress,
  KEY,
  ProgressStore,
  parseProgress,
  recordBest,
} from "../../site/archery/progress.ts";
import { seeded } from "../support/random.js";
import { expect, test } from "../support/site.js";
import { Player } from "./player.js";

function wholeNumbers(seed) {
  const random = seeded(seed);
  return (limit) => Math.floor(random() * limit);
}

const IDS = ["range", "bank-shot", "__proto__", "constructor", "", 'é"\\<b>', "7"];

function randomProgress(below) {
  const ids = IDS.filter(() => below(2));
  return {
    best: new Map(ids.map((id) => [id, { score: below(1001), stars: below(4) }])),
    last: IDS[below(IDS.length)],
    hasShot: below(2) === 1,
    muted: below(2) === 1,
  };
}

function storeOn(items, troubles = []) {
  const shelf = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return new ProgressStore(
    () => shelf,
    (trouble) => troubles.push(trouble),
  );
}

test("the documented format is read", () => {
  const text =
    '{"version":1,"last":"range","hasShot":true,"muted":false,"best":{"range":{"score":154,"stars":3}}}';
  const best = new Map([["range", { score: 154, stars: 3 }]]);
  expect(parseProgress(text)).toEqual({
    progress: { last: "range", hasShot: true, muted: false, best },
  });
});

test("any progress comes back as it was saved", () => {
  const below = wholeNumbers(1);
  for (let i = 0; i < 300; i++) {
    const progress = randomProgress(below);
    expect(parseProgress(formatProgress(progress))).toEqual({ progress });
  }
});

test("after any damage, progress is sound and the old text is not lost", () => {
  const below = wholeNumbers(2);
  const scraps = ["", "null", "-1", "1e999", "0.5", "9", '"', "[]", "{", "}", ",", "true", "\0"];
  const outcomes = new Set();
  for (let i = 0; i < 1000; i++) {
    const clean = formatProgress(randomProgress(below));
    const at = below(i % 4 ? clean.length : clean.indexOf(",")); // often in the version
    const text = clean.slice(0, at) + scraps[below(scraps.length)] + clean.slice(at + below(4));
    const items = new Map([[KEY, text]]);
    const troubles = [];
    const store = storeOn(items, troubles);
    store.update((progress) => recordBest(progress, "new", { score: 5, stars: 1 }));

    outcomes.add(troubles.join());
    if (troubles[0] === "damaged") expect(items.get(DAMAGED_KEY)).toBe(text);
    if (troubles[0] === "newer") expect(items.get(KEY)).toBe(text);
    else expect(parseProgress(items.get(KEY))).toEqual({ progress: store.progress });
  }
  expect(outcomes).toEqual(new Set(["", "damaged", "newer"]));
});

test("two tabs never lower each other's bests", () => {
  const below = wholeNumbers(3);
  const items = new Map();
  const tabs = [storeOn(items), storeOn(items)];
  const results = [];
  for (let i = 0; i < 200; i++) {
    const result = { id: IDS[below(IDS.length)], score: below(1000), stars: below(4) };
    results.push(result);
    tabs[below(2)].update((progress) => recordBest(progress, result.id, result));
  }
  const { best } = storeOn(items).progress;
  for (const id of IDS) {
    const highest = (name) => Math.max(...results.filter((r) => r.id === id).map((r) => r[name]));
    expect(best.get(id)).toEqual({ score: highest("score"), stars: highest("stars") });
  }
});

test("with damaged storage the page says so, and keeps what it can", async ({ page }) => {
  const best = { range: { score: 120, stars: 2 }, balloons: { score: "lots", stars: 9 } };
  const text = JSON.stringify({ version: 1, last: "range", hasShot: true, muted: false, best });
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await Player.open(page);
  await expect(page.getByRole("alert")).toContainText("was damaged");
  await page.keyboard.press("g");
  await expect(page.getByRole("button", { name: "Play Range 2 of 3 stars 120" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Play Balloons 0 of 3 stars" })).toBeVisible();
});

test("with blocked storage the page says so, and play goes on", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  const player = await Player.open(page, "low-bridge");
  await expect(page.getByRole("alert")).toContainText("scores will not be saved");
  await player.playToEnd("byMouse", "low-bridge");
  await page.keyboard.press("g");
  await expect(page.getByRole("button", { name: "Low bridge 3 of 3 stars 400" })).toBeVisible();
});
