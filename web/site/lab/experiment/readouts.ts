/** The numbers beside the picture: at this instant, and for the whole flight. */

import { element, setText } from "../../shared/dom";
import { cssColor } from "../../shared/drawing";
import type { Model, Outcome, Quantity } from "./model";

const NONE = "–";

/** Calls `textOf` for each object's cell in each row that has `data-KEY`. */
function fill(model: Model, key: string, textOf: (name: string, object: number) => string): void {
  for (const row of document.querySelectorAll<HTMLTableRowElement>(`tr[data-${key}]`)) {
    for (const object of model.objects) {
      setText(row.cells[object + 1], textOf(row.dataset[key] ?? "", object));
    }
  }
}

export function showInstant(model: Model, seconds: number): void {
  fill(model, "quantity", (name, object) => model.text(object, seconds, name as Quantity));
}

export function inWords({ name, end, range, time, apex, miss }: Outcome): string {
  const flight = end === "lands" ? `lands at ${range} m after ${time} s` : end;
  const peak = apex ? `, apex ${apex} m` : "";
  const target = miss === "0" ? " It hits the target." : miss ? ` It misses by ${miss} m.` : "";
  return `${name}: ${flight}${peak}.${target}`;
}

function footnote(model: Model, outcomes: Outcome[]): string {
  if (!model.revealed) return "Predict, then launch to find out.";
  const ends = outcomes.map(({ end }) => end);
  if (ends.includes("never lands"))
    return "With no gravity it never lands. The first 10 s are shown.";
  if (ends.includes("still flying after an hour"))
    return "Still flying after an hour, which is all that is shown.";
  const { c } = model.wasm;
  const slowest = Math.min(...model.objects.map((object) => c.experiment_slowest_tick(object)));
  const fastest = Math.max(...model.objects.map((object) => c.experiment_fastest_tick(object)));
  return `Flown at ${slowest === fastest ? fastest : `${slowest} to ${fastest}`} ticks a second.`;
}

export function showOutcomes(model: Model): void {
  const outcomes = model.objects.map((object) => model.outcome(object));
  fill(model, "outcome", (name, object) => {
    const text = outcomes[object][name as keyof Outcome];
    if (!model.revealed) return "?";
    return name === "miss" && text === "0" ? "Hit" : (text ?? NONE);
  });
  for (const object of [0, 1]) {
    const speed = model.objects.includes(object) ? model.terminalSpeed(object) : NONE;
    setText(element(`terminal${object + 1}`), speed ?? "no limit");
    const color = cssColor(model.wasm.c.distinct_color(object));
    document.body.style.setProperty(`--object${object + 1}`, color);
  }
  setText(element("footnote"), footnote(model, outcomes));
  const summary = model.revealed ? outcomes.map(inWords).join(" ") : "Ready to launch.";
  element("scene").setAttribute("aria-label", `The flight, from the side. ${summary}`);
}
