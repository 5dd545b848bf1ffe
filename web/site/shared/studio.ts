/** The page's side of drawing: it answers C's questions about the canvas, and holds the thread
 * that paints. */

import { contextOf, cssFont } from "./drawing";
import type { Order } from "./paint-worker";
import { isDark } from "./theme";

/** The worker's address relative to the built scripts. The build fills it in. */
declare const PAINT_WORKER_FILE: string;

const MOST_WIDTHS_KEPT = 2000;

export class Studio {
  /** The canvas that C is drawing on. */
  size = { width: 0, height: 0 };
  readonly fontFamily = getComputedStyle(document.body).fontFamily;
  private readonly ruler = contextOf(new OffscreenCanvas(1, 1));
  private readonly widths = new Map<string, number>();

  private constructor(private readonly worker: Worker) {}

  static async open(): Promise<Studio> {
    const worker = new Worker(new URL(PAINT_WORKER_FILE, import.meta.url));
    await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error("the script that paints did not load"));
    });
    worker.onerror = ({ message }) => reportError(new Error(message));
    return new Studio(worker);
  }

  imports(textAt: (address: number) => string): WebAssembly.ModuleImports {
    return {
      width: () => this.size.width,
      height: () => this.size.height,
      isDark,
      textWidth: (address: number, size: number, bold: number) =>
        this.textWidth(textAt(address), cssFont(size, bold, this.fontFamily)),
    };
  }

  send(order: Order): void {
    const { canvas, drawing } = order;
    this.worker.postMessage(order, [drawing.steps.buffer, ...(canvas ? [canvas] : [])]);
  }

  private textWidth(text: string, font: string): number {
    let width = this.widths.get(font + text);
    if (width !== undefined) return width;
    this.ruler.font = font;
    width = this.ruler.measureText(text).width;
    if (this.widths.size === MOST_WIDTHS_KEPT) this.widths.clear();
    this.widths.set(font + text, width);
    return width;
  }
}
