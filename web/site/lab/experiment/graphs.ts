/** Graphs of position, velocity and energy against time. A line marks the instant shown, and
 * pressing on a graph moves it. */

import uPlot from "uplot";
import { create, element } from "../../shared/dom";
import { pageZoom } from "../../shared/surface";
import { onThemeChange } from "../../shared/theme";
import { seriesColor } from "../kit/exports";
import type { Model, Quantity } from "./model";

const POINTS = 120;
const REST_MILLISECONDS = 120;
const GRAPHS: Record<string, Quantity[]> = {
  position: ["x", "y"],
  velocity: ["vx", "vy", "speed"],
  energy: ["kinetic", "potential", "energy"],
};
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** Even steps; a few more at the start, where drag acts fastest; and each landing. */
function sampleTimes(model: Model): number[] {
  const step = model.duration / POINTS;
  const even = Array.from({ length: POINTS }, (_, index) => index * step);
  const early = [0.01, 0.03, 0.1, 0.25, 0.5].map((share) => share * step);
  const landings = model.objects.map((object) => model.flightSeconds(object));
  return [...new Set([...even, ...early, ...landings])].sort((a, b) => a - b);
}

function axisOf(zoom: number, size: number, space: number): uPlot.Axis {
  const style = getComputedStyle(document.body);
  return {
    font: `${Math.round(11 * zoom)}px ${style.fontFamily}`,
    stroke: style.getPropertyValue("--muted"),
    grid: { stroke: style.getPropertyValue("--sunken"), width: 1 },
    ticks: { show: false },
    gap: 4,
    size: size * zoom,
    space: space * zoom,
    values: (_, splits) =>
      splits.map((value) =>
        compact
          .format(value || 0)
          .replace("-", "−")
          .replace("K", "k"),
      ),
  };
}

class Graph {
  private plot?: uPlot;
  private data: uPlot.AlignedData = [[]];
  private readonly marker = create("div", { class: "now" });

  constructor(
    private readonly model: Model,
    private readonly frame: HTMLElement,
    private readonly quantities: Quantity[],
    private readonly seek: (seconds: number) => void,
  ) {
    new ResizeObserver(() => this.rebuild()).observe(frame);
    onThemeChange(() => this.rebuild());
    frame.addEventListener("pointerdown", (event) => this.press(event));
    frame.addEventListener("pointermove", (event) => this.press(event));
  }

  show(times: number[]): void {
    const { model } = this;
    const columns = [0, 1].flatMap((object) => {
      const end = model.objects.includes(object) ? model.flightSeconds(object) : -1;
      return this.quantities.map((quantity) =>
        times.map((time) => (time <= end ? model.reading(object, time, quantity) : null)),
      );
    });
    this.data = [times, ...columns];
    this.plot?.setData(this.data);
  }

  mark(share: number): void {
    this.marker.style.transform = `translateX(${100 * share}%)`;
  }

  private press(event: PointerEvent): void {
    if (event.buttons !== 1 || !this.plot || !this.model.revealed) return;
    const { left, width } = this.plot.over.getBoundingClientRect();
    this.seek(((event.clientX - left) / width) * this.model.duration);
  }

  private rebuild(): void {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (width === 0) return;
    const zoom = pageZoom();
    const ink = getComputedStyle(document.body).color;
    const colors = [seriesColor(this.model.wasm, 2), seriesColor(this.model.wasm, 6), ink];
    colors.forEach((color, index) => {
      document.body.style.setProperty(`--line${index + 1}`, color);
    });
    const series = [[], [5 * zoom * devicePixelRatio, 3 * zoom * devicePixelRatio]].flatMap(
      (dash) =>
        this.quantities.map((_, index) => ({
          stroke: colors[index],
          width: 1.75 * zoom,
          dash,
          pxAlign: 0,
          points: { show: false },
        })),
    );
    const options: uPlot.Options = {
      width,
      height,
      padding: [6 * zoom, 12 * zoom, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: () => [0, (this.model.revealed && this.model.duration) || 1] },
        y: {
          range: (_, least, most) =>
            least || most
              ? uPlot.rangeNum(Math.min(least, 0), Math.max(most, 0), 0.05, true)
              : [0, 1],
        },
      },
      axes: [axisOf(zoom, 20, 44), axisOf(zoom, 44, 16)],
      series: [{}, ...series],
    };
    this.plot?.destroy();
    this.plot = new uPlot(options, this.data, this.frame);
    this.plot.over.append(this.marker);
  }
}

export class Graphs {
  private readonly graphs: Graph[];
  private state: "ready" | "resting" | "stale" = "ready";

  constructor(
    private readonly model: Model,
    seek: (seconds: number) => void,
  ) {
    this.graphs = Object.entries(GRAPHS).map(
      ([name, quantities]) => new Graph(model, element(`${name}-graph`), quantities, seek),
    );
  }

  /** Redraws now or, while a slider is being dragged, a few times a second. */
  show(): void {
    if (this.state !== "ready") {
      this.state = "stale";
      return;
    }
    const times = this.model.revealed ? sampleTimes(this.model) : [];
    for (const graph of this.graphs) graph.show(times);
    this.state = "resting";
    setTimeout(() => {
      const stale = this.state === "stale";
      this.state = "ready";
      if (stale) this.show();
    }, REST_MILLISECONDS);
  }

  mark(seconds: number): void {
    for (const graph of this.graphs) graph.mark(seconds / (this.model.duration || 1));
  }
}
