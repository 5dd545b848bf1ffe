// Seeded property tests of links and typed numbers. They need no browser.

import { expect, test } from "@playwright/test";
import { readValue } from "../../site/lab/kit/field.ts";
import { readLink, writeLink } from "../../site/lab/kit/link.ts";
import { seeded } from "../support/random.js";

const FIELDS = [
  { name: "angle", label: "Angle", unit: "°", least: -90, most: 90 },
  { name: "gravity", label: "Gravity", unit: "m/s²", least: 0, most: 30 },
  { name: "mass", label: "Mass", unit: "kg", least: 0.00001, most: 10000 },
  { name: "target-x", label: "Target x", unit: "m", least: -100000, most: 100000 },
  { name: "air", label: "Air", unit: "", least: 0, most: 1, isSwitch: true },
];
const [ANGLE, GRAVITY, MASS] = FIELDS;
const JUNK = [
  ..."&=#%+-.,e019 <>\"'\0é−",
  "%E0%A4",
  "%00",
  "NaN",
  "Infinity",
  "1e999",
  "0x10",
  "__proto__",
  "constructor",
  "angle",
  "air",
  "v",
];

function forSeeds(check) {
  for (let seed = 1; seed <= 300; seed++) {
    const random = seeded(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const anyValue = ({ least, most, isSwitch }) => {
      const candidates = [least + random() * (most - least), most * 10 ** (-8 * random())];
      return pick(
        isSwitch
          ? [0, 1]
          : [least, most, ...candidates.map((value) => Number(value.toPrecision(7)))],
      );
    };
    const values = Object.fromEntries(FIELDS.map((field) => [field.name, anyValue(field)]));
    const junk = (length) =>
      Array.from({ length: 1 + random() * length }, () => pick(JUNK)).join("");
    check({ values, pick, junk, seed: `seed ${seed}` });
  }
}

test("a link reads back as it was written, through an address bar", () => {
  forSeeds(({ values, seed }) => {
    const { hash } = new URL(writeLink(values), "https://example.org/lab/");
    expect([hash.slice(0, 5), readLink(hash, FIELDS)], seed).toEqual([
      "#v=1&",
      { values, problems: [] },
    ]);
  });
});

test("one spoiled value gets one message that names it, and the rest are kept", () => {
  forSeeds(({ values, pick, junk, seed }) => {
    const { name, label } = pick(FIELDS);
    const { [name]: _spoiled, ...rest } = values;
    const hash = `${writeLink(rest)}&${name}=${encodeURIComponent(`${junk(5)}?`)}`;
    expect(readLink(hash, FIELDS), seed).toEqual({
      values: rest,
      problems: [expect.stringContaining(label)],
    });
  });
});

test("no text at all yields a value outside its limits", () => {
  forSeeds(({ values, pick, junk, seed }) => {
    const link = writeLink(values);
    const cut = pick([...Array(link.length).keys()]);
    const read = readLink(link.slice(0, cut) + junk(8) + link.slice(cut), FIELDS);
    const allowed = ([name, value]) =>
      FIELDS.some((field) => field.name === name && value >= field.least && value <= field.most);
    expect(Object.entries(read.values).every(allowed), seed).toBe(true);
  });
});

test("another version, a repeat and a huge link are each reported", () => {
  const read = (hash) => readLink(hash, FIELDS);
  expect(read("#v=2&angle=5")).toEqual({
    values: { angle: 5 },
    problems: [expect.stringContaining("version “2”")],
  });
  expect(read("#angle=5&angle=6").problems).toEqual(["Angle is given twice."]);
  expect(read(`#${"a=1&".repeat(1e6)}`).problems).toEqual(["It is over 4000 characters long."]);
  expect(read("#V=1&amp;Angle=+5&&gravity=9,81")).toEqual({
    values: { angle: 5, gravity: 9.81 },
    problems: [],
  });
});

test("numbers are read as people type them", () => {
  for (const text of [
    "9.81",
    "9,81",
    " +9.81 ",
    "9,810",
    "981e-2",
    "9.81 m/s²",
    "9.81m/s^2",
    "９.８１",
  ]) {
    expect(readValue(GRAVITY, text), text).toEqual({ value: 9.81 });
  }
  expect(readValue(ANGLE, "−30°")).toEqual({ value: -30 });
  expect(readValue(MASS, "1 500")).toEqual({ value: 1500 });
  expect(readValue(MASS, "1,500").problem).toContain("could mean 1.5 or 1500");
  for (const text of ["", "145 g", "1,2,3", "1.2.3", "0x10", "Infinity", "1/2", "1 2", "10²"]) {
    expect(readValue(MASS, text).problem, text).toContain("needs a number in kg");
  }
});
