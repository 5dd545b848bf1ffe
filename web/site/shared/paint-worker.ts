/** The thread that paints a page's canvases. With no graphics processor, painting takes most of a
 * frame, and here it holds up neither input nor play. */

import { contextOf, type Drawing } from "./drawing";
import { paint } from "./painter";

export interface Order {
  /** Names a canvas. */
  id: number;
  /** Comes with the first order for it. */
  canvas?: OffscreenCanvas;
  pixels: { width: number; height: number };
  drawing: Drawing;
}

/** Firefox refuses a second request for the context of a canvas that was handed over. */
const contexts = new Map<number, OffscreenCanvasRenderingContext2D>();
/** Only the latest order for each canvas, so a slow machine skips frames and never falls behind. */
const waiting = new Map<OffscreenCanvasRenderingContext2D, Order>();

function paintWaiting(): void {
  for (const [context, { pixels, drawing }] of waiting) {
    const { canvas } = context;
    if (canvas.width !== pixels.width || canvas.height !== pixels.height)
      Object.assign(canvas, pixels);
    paint(context, drawing);
  }
  waiting.clear();
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.canvas) contexts.set(order.id, contextOf(order.canvas));
  const context = contexts.get(order.id);
  if (!context) return;
  if (waiting.size === 0) requestAnimationFrame(paintWaiting);
  waiting.set(context, order);
});
postMessage("ready");
