/** The table of first flights, and the words that stand in for the pictures. */

import { create, element, setText } from "../shared/dom";
import type { Wasm } from "../shared/wasm";
import { seriesColor } from "./kit/exports";
import { BALLS, type NineExports, readFlight } from "./nine";

/** Over the thousands of steps of the longest flights, rounding reaches the tenths. */
function pixels(length: number): string {
  return length.toFixed(length < 1000 ? 1 : 0);
}

function mark(sign: string, meaning: string): HTMLElement {
  return create(
    "span",
    { class: "mark", role: "img", "aria-label": meaning, title: meaning },
    sign,
  );
}

function createRow(angle: number): HTMLTableRowElement {
  const heading = create("th", { scope: "row" }, create("span", { class: "swatch" }), `${angle}°`);
  heading.append(mark("★", "farthest"), mark("†", "meets a wall first"));
  return create("tr", {}, heading, ...Array.from({ length: 4 }, () => create("td")));
}

function showFlight(wasm: Wasm<NineExports>, ball: number): void {
  const { angle, range, vacuumRange, seconds, apex, wallFirst } = readFlight(wasm, ball);
  const body = element<HTMLTableSectionElement>("flights");
  const row = body.rows[ball] ?? body.appendChild(createRow(angle));
  const [swatch, star, dagger] = row.querySelectorAll("span");
  swatch.style.color = seriesColor(wasm, ball);
  star.hidden = !row.classList.toggle("farthest", ball === wasm.c.nine_farthest());
  dagger.hidden = !wallFirst;
  const texts = [pixels(range), pixels(vacuumRange), seconds.toFixed(2), pixels(apex)];
  for (const [column, text] of texts.entries()) setText(row.cells[column + 1], text);
}

export function showFlights(wasm: Wasm<NineExports>): void {
  const { c } = wasm;
  const balls = Array.from({ length: BALLS }, (_, ball) => ball);
  for (const ball of balls) showFlight(wasm, ball);
  element("wall-note").hidden = !balls.some((ball) => c.nine_wall_first(ball));

  const best = `${c.nine_best_angle().toFixed(1)}°, for ${pixels(c.nine_best_range())} px`;
  setText(element("best"), `at most ${pixels(c.nine_best_range())} px`);
  element("curve").setAttribute("aria-label", `Graph of range against angle. It peaks at ${best}.`);
}

export function describeFarthest(wasm: Wasm<NineExports>): string {
  const { angle, range, seconds } = readFlight(wasm, wasm.c.nine_farthest());
  return `The ${angle}° ball flies farthest: ${pixels(range)} px in ${seconds.toFixed(2)} s.`;
}

/** A ball's swatch is hollow until it first lands. */
export function showLandings(wasm: Wasm<NineExports>): void {
  Array.from(element("flights").children).forEach((row, ball) => {
    row.classList.toggle("landed", wasm.c.nine_bounces(ball) > 0);
  });
}
