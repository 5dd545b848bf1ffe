/** The thread that paints a page's canvases. With no graphics processor, painting takes most of a
 * frame, and here it holds up neither input nor play. */

import type { Drawing } from "./drawing";
import { paint } from "./painter";

export interface Order {
  /** Names a canvas. */
  id: number;
  /** Comes with the first order for it. */
  canvas?: OffscreenCanvas;
  pixels: { width: number; height: number };
  drawing: Drawing;
}

const canvases = new Map<number, OffscreenCanvas>();
/** Only the latest order for each canvas, so a slow machine skips frames and never falls behind. */
const waiting = new Map<OffscreenCanvas, Order>();

function paintWaiting(): void {
  for (const [canvas, { pixels, drawing }] of waiting) {
    if (canvas.width !== pixels.width || canvas.height !== pixels.height)
      Object.assign(canvas, pixels);
    paint(canvas, drawing);
  }
  waiting.clear();
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.canvas) canvases.set(order.id, order.canvas);
  const canvas = canvases.get(order.id);
  if (!canvas) return;
  if (waiting.size === 0) requestAnimationFrame(paintWaiting);
  waiting.set(canvas, order);
});
postMessage("ready");
