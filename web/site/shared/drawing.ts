/** What C draws (apps/web/html_canvas.c), in a form that can be sent to another thread. */

export interface Drawing {
  /** The size that C saw. */
  width: number;
  height: number;
  fontFamily: string;
  /** Each step, then its arguments. */
  steps: Float64Array;
}

/** A C colour, 0xRRGGBBAA, as CSS. */
export function cssColor(color: number): string {
  return `#${(color >>> 0).toString(16).padStart(8, "0")}`;
}

export function cssFont(size: number, bold: number, family: string): string {
  return `${bold ? 600 : 400} ${size}px ${family}`;
}

export function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser gave no 2D canvas");
  return context;
}
