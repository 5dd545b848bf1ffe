/** Dragging on the picture moves the target, or else aims the launcher. The typed controls do both. */

import type { Surface } from "../../shared/surface";
import type { Settings } from "../kit/settings";
import type { Model } from "./model";

/** In pixels: how near counts as on the target, and how far a press must move to be a drag. */
const REACH = 14;
const SLACK = 4;

export class Dragging {
  private held?: { what: "target" | "aim"; start: PointerEvent; moved: boolean };

  constructor(
    private readonly model: Model,
    private readonly settings: Settings,
    private readonly surface: Surface,
  ) {
    const { canvas } = surface;
    canvas.addEventListener("pointerdown", (start) => {
      if (start.button !== 0) return;
      this.held = { what: this.isOnTarget(start) ? "target" : "aim", start, moved: false };
      canvas.setPointerCapture(start.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("lostpointercapture", () => {
      const moved = this.held?.moved;
      this.held = undefined;
      if (moved) settings.change({});
      else surface.paint();
    });
  }

  /** The view holds still during a drag, or it would slide from under the pointer. */
  get active(): boolean {
    return this.held !== undefined;
  }

  private placeOf(event: PointerEvent): ReturnType<Model["placeAt"]> {
    const { x, y } = this.surface.pointOf(event);
    return this.model.placeAt(x, y);
  }

  private isOnTarget(event: PointerEvent): boolean {
    const { x, y, pixelsPerMetre } = this.placeOf(event);
    const { values } = this.model;
    const distance = Math.hypot(x - values["target-x"], y - values["target-y"]);
    return values.target === 1 && distance <= values["target-radius"] + REACH / pixelsPerMetre;
  }

  private move(event: PointerEvent): void {
    const { held } = this;
    if (!held) {
      this.surface.canvas.style.cursor = this.isOnTarget(event) ? "move" : "";
      return;
    }
    // A finger that moves up or down is scrolling the page.
    const up = event.pointerType === "touch" ? 0 : event.clientY - held.start.clientY;
    held.moved ||= Math.hypot(event.clientX - held.start.clientX, up) > SLACK;
    if (!held.moved) return;
    const { x, y, pixelsPerMetre } = this.placeOf(event);
    if (held.what === "aim") {
      this.settings.drag({ angle: Math.round(this.model.wasm.c.experiment_angle_to(x, y)) });
      return;
    }
    const grain = 10 ** Math.ceil(Math.log10(1 / pixelsPerMetre));
    const rounded = (name: string, value: number) => {
      const { least = 0, most = 0 } = this.model.limits.get(name) ?? {};
      return Math.min(
        Math.max(Number((Math.round(value / grain) * grain).toPrecision(7)), least),
        most,
      );
    };
    this.settings.drag({
      "target-x": rounded("target-x", x),
      "target-y": rounded("target-y", y),
    });
  }
}
