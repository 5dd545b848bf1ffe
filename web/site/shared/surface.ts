/** A canvas element for C to draw on. CSS sets its size; this keeps it sharp at any density. */

import { onThemeChange } from "./theme";
import type { Wasm } from "./wasm";

export interface Point {
  x: number;
  y: number;
}

/** The page's text grows on a large screen, and drawings grow with it. */
export function pageZoom(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

export class Surface {
  private static count = 0;
  /** The size that C sees: CSS pixels divided by the page's zoom. 0 until first laid out. */
  width = 0;
  height = 0;
  private zoom = 1;
  private density = 0;
  private pixels = { width: 0, height: 0 };
  private readonly id = Surface.count++;
  /** Until the first drawing takes it to the thread that paints. */
  private offscreen?: OffscreenCanvas;

  /** `draw` calls C. It also runs by itself when the size or the theme changes. */
  constructor(
    private readonly wasm: Wasm,
    readonly canvas: HTMLCanvasElement,
    private readonly draw: () => void,
  ) {
    this.offscreen = canvas.transferControlToOffscreen();
    const refit = () => {
      this.fit();
      this.paint();
    };
    new ResizeObserver(refit).observe(canvas);
    addEventListener("resize", refit);
    onThemeChange(() => this.paint());
  }

  paint(): void {
    if (this.density !== devicePixelRatio) this.fit();
    if (this.width < 1 || this.height < 1) return;
    const drawing = this.wasm.record(this.width, this.height, this.draw);
    this.wasm.studio.send({ id: this.id, canvas: this.offscreen, pixels: this.pixels, drawing });
    this.offscreen = undefined;
  }

  /** Where a pointer is, in C's coordinates. */
  pointOf(event: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return { x: (event.clientX - box.left) / this.zoom, y: (event.clientY - box.top) / this.zoom };
  }

  private fit(): void {
    const box = this.canvas.getBoundingClientRect();
    this.zoom = pageZoom();
    this.density = devicePixelRatio;
    this.width = box.width / this.zoom;
    this.height = box.height / this.zoom;
    this.pixels = {
      width: Math.round(box.width * this.density),
      height: Math.round(box.height * this.density),
    };
  }
}
