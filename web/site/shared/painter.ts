/** Carries out the drawing calls of C (apps/web/html_canvas.c) on a 2D canvas context. */

import { isDark } from "./theme";

interface Memory {
  floatMemory: Float32Array;
  text(address: number): string;
}

const ALIGNMENTS: CanvasTextAlign[] = ["left", "center", "right"];

/** A C colour, 0xRRGGBBAA, as CSS. */
export function cssColor(color: number): string {
  return `#${(color >>> 0).toString(16).padStart(8, "0")}`;
}

/** The styles last given to the context. Setting one parses text, which is worth skipping. */
interface Styles {
  fill?: number;
  stroke?: number;
  dash?: number;
  font?: number;
}

export class Painter {
  private context!: CanvasRenderingContext2D;
  private width = 0;
  private height = 0;
  private styles: Styles = {};
  private readonly family = getComputedStyle(document.body).fontFamily;

  /** Runs `draw`, whose C sees a canvas of `width` by `height` that covers the context's. */
  paint(context: CanvasRenderingContext2D, width: number, height: number, draw: () => void): void {
    this.context = context;
    this.width = width;
    this.height = height;
    this.styles = {};
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    context.lineCap = "round";
    context.lineJoin = "round";
    context.textBaseline = "middle";
    context.save();
    try {
      draw();
    } finally {
      context.restore();
    }
  }

  imports(memory: () => Memory): WebAssembly.ModuleImports {
    return {
      width: () => this.width,
      height: () => this.height,
      isDark,
      traceLine: (address: number, count: number, closed: number) =>
        this.traceLine(memory().floatMemory, address / 4, count, closed !== 0),
      traceCircle: this.traceCircle.bind(this),
      fill: this.fill.bind(this),
      shade: this.shade.bind(this),
      stroke: this.stroke.bind(this),
      setFont: this.setFont.bind(this),
      text: (address: number, ...place: [number, number, number, number, number, number]) =>
        this.text(memory().text(address), ...place),
      textWidth: (address: number) => this.context.measureText(memory().text(address)).width,
      clip: this.clip.bind(this),
    };
  }

  private traceLine(floats: Float32Array, first: number, count: number, closed: boolean): void {
    const { context } = this;
    context.beginPath();
    for (let i = first; i < first + 2 * count; i += 2) context.lineTo(floats[i], floats[i + 1]);
    if (closed) context.closePath();
  }

  private traceCircle(x: number, y: number, radius: number): void {
    this.context.beginPath();
    if (radius > 0) this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  private setFill(color: number): void {
    if (color !== this.styles.fill) this.context.fillStyle = cssColor(color);
    this.styles.fill = color;
  }

  private setPen(color: number, width: number, dash: number): void {
    const { context, styles } = this;
    if (color !== styles.stroke) context.strokeStyle = cssColor(color);
    if (dash !== styles.dash) context.setLineDash(dash > 0 ? [dash, dash] : []);
    context.lineWidth = width;
    styles.stroke = color;
    styles.dash = dash;
  }

  private setFont(size: number, bold: number): void {
    const font = bold ? -size : size;
    if (font !== this.styles.font)
      this.context.font = `${bold ? 600 : 400} ${size}px ${this.family}`;
    this.styles.font = font;
  }

  private fill(color: number): void {
    this.setFill(color);
    this.context.fill();
  }

  private shade(from: number, to: number, ...line: [number, number, number, number]): void {
    const gradient = this.context.createLinearGradient(...line);
    gradient.addColorStop(0, cssColor(from));
    gradient.addColorStop(1, cssColor(to));
    this.context.fillStyle = gradient;
    this.styles.fill = undefined;
    this.context.fill();
  }

  private stroke(color: number, width: number, dash: number): void {
    if (!(width > 0)) return;
    this.setPen(color, width, dash);
    this.context.stroke();
  }

  private text(
    text: string,
    x: number,
    y: number,
    align: number,
    degrees: number,
    color: number,
    halo: number,
  ): void {
    const { context } = this;
    context.textAlign = ALIGNMENTS[align];
    this.setFill(color);
    if (halo) this.setPen(halo, 4, 0);
    context.save();
    context.translate(x, y);
    if (degrees) context.rotate((degrees * Math.PI) / 180);
    if (halo) context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
    context.restore();
  }

  private clip(x: number, y: number, width: number, height: number): void {
    const { context } = this;
    context.restore();
    context.save();
    this.styles = {};
    if (x <= 0 && y <= 0 && x + width >= this.width && y + height >= this.height) return;
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }
}
