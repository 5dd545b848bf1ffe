/** Passes pointers, keys, buttons and sliders on to the game, which decides what they mean. */

import { element, setText } from "../shared/dom";
import type { Surface } from "../shared/surface";
import { type Engine, readStatus, type Status } from "./engine";

const BUTTON_STEP = 0.5;
const KEY_STEP = 1;
const FINE_KEY_STEP = 0.1;

const DIALS = [
  { name: "angle", unit: "°", less: "ArrowDown", more: "ArrowUp" },
  { name: "power", unit: "%", less: "ArrowLeft", more: "ArrowRight" },
] as const;

type Dial = (typeof DIALS)[number];

function turn(engine: Engine, dial: Dial, to: (value: number) => number): void {
  const aim = readStatus(engine);
  aim[dial.name] = to(aim[dial.name]);
  engine.c.archery_set_aim(aim.angle, aim.power);
}

export function listenToPointer({ c }: Engine, surface: Surface): void {
  const { canvas } = surface;
  let dragging: number | undefined;
  function cancel(): void {
    dragging = undefined;
    c.archery_cancel();
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return cancel();
    dragging = event.pointerId;
    canvas.setPointerCapture(dragging);
    const { x, y } = surface.pointOf(event);
    c.archery_press(x, y, event.timeStamp / 1000, event.pointerType !== "mouse");
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerId !== dragging) return;
    // A second mouse button arrives as a move.
    if (event.buttons > 1) return cancel();
    const { x, y } = surface.pointOf(event);
    c.archery_move(x, y, event.timeStamp / 1000);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerId !== dragging) return;
    dragging = undefined;
    c.archery_release();
  });
  canvas.addEventListener("pointercancel", cancel);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("blur", cancel);
  document.addEventListener("visibilitychange", cancel);
}

export function listenToControls(engine: Engine): void {
  for (const dial of DIALS) {
    const slider = element<HTMLInputElement>(dial.name);
    slider.oninput = () => turn(engine, dial, () => slider.valueAsNumber);
    // A slider that kept the focus would take all four arrow keys for itself.
    slider.onpointerup = () => element("field").focus();
    element(`${dial.name}-less`).onclick = () => turn(engine, dial, (now) => now - BUTTON_STEP);
    element(`${dial.name}-more`).onclick = () => turn(engine, dial, (now) => now + BUTTON_STEP);
  }
  element("shoot").onclick = () => engine.c.archery_shoot();
  // A clicked button would take the focus, and Space would then press it again and not shoot.
  for (const button of document.querySelectorAll(".bar button, .controls button"))
    button.addEventListener("mousedown", (event) => event.preventDefault());
}

/** `shortcuts` maps lower-case letters to the ids of the buttons that they press. */
export function listenToKeys(engine: Engine, shortcuts: Record<string, string>): void {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    const dial = DIALS.find(({ less, more }) => key === less || key === more);
    const shortcut = shortcuts[key.toLowerCase()];
    if (dial) {
      if (target instanceof HTMLInputElement) return;
      const step = event.shiftKey ? FINE_KEY_STEP : KEY_STEP;
      turn(engine, dial, (now) => now + (key === dial.more ? step : -step));
    } else if (key === " " || key === "Enter") {
      if (target instanceof Element && target.closest("button, a")) return;
      if (!event.repeat) engine.c.archery_shoot();
    } else if (key === "Escape") {
      engine.c.archery_cancel();
    } else if (shortcut) {
      if (!event.repeat) element(shortcut).click();
    } else {
      return;
    }
    event.preventDefault();
  });
}

export function showControls(status: Status): void {
  for (const { name, unit } of DIALS) {
    const text = status[name].toFixed(1).replace("-", "−") + unit;
    const slider = element<HTMLInputElement>(name);
    setText(element(`${name}-value`), text);
    if (slider.valueAsNumber !== status[name]) slider.valueAsNumber = status[name];
    if (slider.getAttribute("aria-valuetext") !== text) slider.setAttribute("aria-valuetext", text);
  }
  const shoot = element("shoot");
  const disabled = String(!status.ready);
  if (shoot.getAttribute("aria-disabled") !== disabled)
    shoot.setAttribute("aria-disabled", disabled);
}
