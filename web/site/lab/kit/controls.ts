/** Turns each element marked `data-field` into the control for that setting: a checkbox, a typed
 * number, or (from a div) a labelled slider with a typed number beside it. */

import { create } from "../../shared/dom";
import type { Limits } from "./exports";
import { type Field, plain, readValue, withUnit } from "./field";
import { showProblem } from "./message";

export interface Control {
  field: Field;
  show(value: number): void;
}

type OnChange = (name: string, value: number) => void;

/** Reads what is typed into a box, and returns the function that shows a value in it. */
export function typedNumber(
  input: HTMLInputElement,
  field: Field,
  onValue: (value: number) => void,
): (text: string) => void {
  let shown = "";
  // A phone's decimal keypad may have no minus sign.
  input.inputMode = field.least < 0 ? "text" : "decimal";
  input.autocomplete = "off";
  input.spellcheck = false;
  input.addEventListener("change", () => {
    const reading = readValue(field, input.value);
    input.value = shown;
    if ("problem" in reading) showProblem(`${reading.problem} It stays at ${shown}.`);
    else onValue(reading.value);
  });
  return (text) => {
    if (text !== shown) input.value = text;
    shown = text;
  };
}

function checkbox(input: HTMLInputElement, name: string, onChange: OnChange): Control {
  const label = input.labels?.[0]?.textContent?.trim() ?? name;
  input.addEventListener("change", () => onChange(name, Number(input.checked)));
  return {
    field: { name, label, unit: "", least: 0, most: 1, isSwitch: true },
    show: (value) => {
      input.checked = value !== 0;
    },
  };
}

function numberBox(input: HTMLInputElement, field: Field, onChange: OnChange): Control {
  input.setAttribute("aria-label", field.unit ? `${field.label} (${field.unit})` : field.label);
  input.title = `${plain(field.least)} to ${withUnit(field.most, field.unit)}`;
  const show = typedNumber(input, field, (value) => onChange(field.name, value));
  return { field, show: (value) => show(plain(value)) };
}

function slider(row: HTMLElement, field: Field, onChange: OnChange, onDrag: OnChange): Control {
  const id = `${field.name}-slider`;
  const { step = "1", sliderMost = plain(field.most) } = row.dataset;
  const range = create("input", {
    id,
    type: "range",
    min: plain(field.least),
    max: sliderMost,
    step,
  });
  const input = create("input", { type: "text" });
  const unit = create("span", { class: "unit", "aria-hidden": "true" }, field.unit);
  row.append(create("label", { for: id }, field.label), range, input, unit);
  range.addEventListener("input", () => onDrag(field.name, range.valueAsNumber));
  range.addEventListener("change", () => onChange(field.name, range.valueAsNumber));
  const box = numberBox(input, field, onChange);
  return {
    field,
    show: (value) => {
      box.show(value);
      range.value = String(value);
      range.setAttribute("aria-valuetext", withUnit(value, field.unit));
    },
  };
}

export function createControls(limits: Limits, onChange: OnChange, onDrag: OnChange): Control[] {
  return Array.from(document.querySelectorAll<HTMLElement>("[data-field]"), (marked) => {
    const { field: name = "", label = name, unit = "" } = marked.dataset;
    const isInput = marked instanceof HTMLInputElement;
    if (isInput && marked.type === "checkbox") return checkbox(marked, name, onChange);
    const span = limits.get(name);
    if (!span) throw new Error(`the engine has no parameter ${name}`);
    const field = { name, label, unit, ...span };
    return isInput ? numberBox(marked, field, onChange) : slider(marked, field, onChange, onDrag);
  });
}
