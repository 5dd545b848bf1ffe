/** A canvas element for C to draw on. CSS sets its size; this keeps it sharp at any density. */

import { onThemeChange } from "./theme";
import type { Wasm } from "./wasm";

export interface Point {
  x: number;
  y: number;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser gave no 2D canvas");
  return context;
}

/** The page's text grows on a large screen, and drawings grow with it. */
export function pageZoom(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

export class Surface {
  /** The size that C sees: CSS pixels divided by the page's zoom. 0 until first laid out. */
  width = 0;
  height = 0;
  private zoom = 1;
  private density = 0;
  private readonly context: CanvasRenderingContext2D;

  /** `draw` calls C. It also runs by itself when the size or the theme changes. */
  constructor(
    private readonly wasm: Wasm,
    readonly canvas: HTMLCanvasElement,
    private readonly draw: () => void,
  ) {
    this.context = contextOf(canvas);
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
    this.wasm.painter.paint(this.context, this.width, this.height, this.draw);
  }

  /** Where a pointer is, in C's coordinates. */
  pointOf(event: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return { x: (event.clientX - box.left) / this.zoom, y: (event.clientY - box.top) / this.zoom };
  }

  private fit(): void {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    this.zoom = pageZoom();
    this.density = devicePixelRatio;
    this.width = box.width / this.zoom;
    this.height = box.height / this.zoom;
    canvas.width = Math.round(box.width * this.density);
    canvas.height = Math.round(box.height * this.density);
  }
}

/** Has C draw a picture off screen, at twice the given size, and returns it as a PNG. */
export function drawPng(
  wasm: Wasm,
  width: number,
  height: number,
  draw: () => void,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: 2 * width,
    height: 2 * height,
  });
  wasm.painter.paint(contextOf(canvas), width, height, draw);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the browser made no picture")))),
  );
}
