/** Carries out a drawing's steps on a canvas. */

import { cssColor, cssFont, type Drawing } from "./drawing";

/** In the order of their enum in apps/web/html_canvas.c. */
const STEPS = ["line", "circle", "fill", "shade", "stroke", "text", "clip"] as const;
const ALIGNMENTS: CanvasTextAlign[] = ["left", "center", "right"];
const HALO_WIDTH = 4;

const utf8 = new TextDecoder();

/** The styles last given to the context. Setting one parses text, which is worth skipping. */
interface Styles {
  fill?: number;
  stroke?: number;
  dash?: number;
  font?: string;
}

class Painter {
  private at = 0;
  private styles: Styles = {};

  constructor(
    private readonly context: OffscreenCanvasRenderingContext2D,
    private readonly drawing: Drawing,
  ) {}

  run(): void {
    while (this.at < this.drawing.steps.length) this[STEPS[this.next()]]();
  }

  line(): void {
    const { context } = this;
    const closed = this.next();
    context.beginPath();
    for (let left = this.next(); left > 0; left--) context.lineTo(this.next(), this.next());
    if (closed) context.closePath();
  }

  circle(): void {
    const [x, y, radius] = this.take(3);
    this.context.beginPath();
    if (radius > 0) this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  fill(): void {
    this.setFill(this.next());
    this.context.fill();
  }

  shade(): void {
    const [fromX, fromY, toX, toY, from, to] = this.take(6);
    const gradient = this.context.createLinearGradient(fromX, fromY, toX, toY);
    gradient.addColorStop(0, cssColor(from));
    gradient.addColorStop(1, cssColor(to));
    this.context.fillStyle = gradient;
    this.styles.fill = undefined;
    this.context.fill();
  }

  stroke(): void {
    const [color, width, dash] = this.take(3);
    if (!(width > 0)) return;
    this.setPen(color, width, dash);
    this.context.stroke();
  }

  text(): void {
    const { context } = this;
    const [x, y, degrees, align, size, bold, color, halo, length] = this.take(9);
    const text = utf8.decode(new Uint8Array(this.take(length)));
    const font = cssFont(size, bold, this.drawing.fontFamily);
    if (font !== this.styles.font) context.font = font;
    this.styles.font = font;
    context.textAlign = ALIGNMENTS[align];
    this.setFill(color);
    if (halo) this.setPen(halo, HALO_WIDTH, 0);
    context.save();
    context.translate(x, y);
    if (degrees) context.rotate((degrees * Math.PI) / 180);
    if (halo) context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
    context.restore();
  }

  clip(): void {
    const { context, drawing } = this;
    const [x, y, width, height] = this.take(4);
    context.restore();
    context.save();
    this.styles = {};
    if (x <= 0 && y <= 0 && x + width >= drawing.width && y + height >= drawing.height) return;
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }

  private next(): number {
    return this.drawing.steps[this.at++];
  }

  private take(count: number): Float64Array {
    this.at += count;
    return this.drawing.steps.subarray(this.at - count, this.at);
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
}

/** Replaces what a canvas shows with a drawing, scaled to cover it. */
export function paint(context: OffscreenCanvasRenderingContext2D, drawing: Drawing): void {
  const { canvas } = context;
  const { width, height } = drawing;
  context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.textBaseline = "middle";
  context.save();
  new Painter(context, drawing).run();
  context.restore();
}
