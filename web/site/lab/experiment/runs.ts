/** The table of runs, and what the page exports: that table, the flight's data, and its picture. */

import { announce, create, element, setText } from "../../shared/dom";
import { contextOf, type Drawing } from "../../shared/drawing";
import { paint } from "../../shared/painter";
import { plain, type Values } from "../kit/field";
import { writeLink } from "../kit/link";
import { copy, showProblem } from "../kit/message";
import { type Model, type Outcome, QUANTITIES } from "./model";

type Rows = string[][];

/** Headings are plain ASCII, which every spreadsheet reads alike. */
const RUN_HEADINGS = [
  "Run",
  "Object",
  "Angle (deg)",
  "Speed (m/s)",
  "Height (m)",
  "Range (m)",
  "Time (s)",
  "Apex (m)",
  "Impact (m/s)",
  "Miss (m)",
  "g (m/s^2)",
  "Air (kg/m^3)",
  "Wind (m/s)",
  "Mass (kg)",
  "Diameter (m)",
  "Cd",
  "Outcome",
];
const DATA_HEADINGS = [
  "Object",
  "t (s)",
  "x (m)",
  "y (m)",
  "vx (m/s)",
  "vy (m/s)",
  "Speed (m/s)",
  "Kinetic (J)",
  "Potential (J)",
  "Total (J)",
];

function runRow(run: number, values: Values, object: number, outcome: Outcome): string[] {
  const { name, range, time, apex, impact, miss, end } = outcome;
  const own = ["mass", "diameter", "cd"].map((key) => values[object === 0 ? key : `${key}2`]);
  return [
    String(run),
    name,
    ...[values.angle, values.speed, values.height].map(plain),
    ...[range, time, apex, impact, miss].map((text) => text ?? ""),
    ...[values.gravity, values.air * values.density, values.wind, ...own].map(plain),
    end,
  ];
}

/** A row for each dot of each object, and one for its end. */
function dataRows(model: Model): Rows {
  const interval = model.wasm.c.experiment_dot_seconds();
  return model.objects.flatMap((object) => {
    const end = model.flightSeconds(object);
    const dots = Array.from(
      { length: Math.ceil(end / interval - 1e-4) },
      (_, index) => index * interval,
    );
    const name = `${"AB"[object]}: ${model.outcome(object).name}`;
    return [...dots, end].map((time) => [
      name,
      ...QUANTITIES.map((quantity) => model.text(object, time, quantity)),
    ]);
  });
}

/** Every cell is a number or one of our own names, so none needs quoting. */
function joined(rows: Rows, separator: string): string {
  return rows.map((row) => `${row.join(separator).replaceAll("−", "-")}\r\n`).join("");
}

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function downloadCsv(name: string, rows: Rows): void {
  download(name, new Blob([joined(rows, ",")], { type: "text/csv" }));
}

function downloadPng(name: string, drawing: Drawing): void {
  const canvas = new OffscreenCanvas(2 * drawing.width, 2 * drawing.height);
  paint(contextOf(canvas), drawing);
  canvas.convertToBlob().then(
    (png) => download(name, png),
    (error) => showProblem(`The picture could not be saved: ${error.message}.`),
  );
}

export class Runs {
  private rows: Rows = [];

  constructor(
    private readonly model: Model,
    shownSeconds: () => number,
    onClear: () => void,
  ) {
    const { wasm } = model;
    element("run-headings").append(
      ...RUN_HEADINGS.map((text) =>
        create("th", { scope: "col" }, text.replace("^2", "²").replace("^3", "³")),
      ),
    );
    element("copy-runs").addEventListener("click", () => this.copyTable());
    element("save-runs").addEventListener("click", () =>
      downloadCsv("truearc-runs.csv", [RUN_HEADINGS, ...this.rows]),
    );
    element("save-data").addEventListener("click", () =>
      downloadCsv("truearc-flight.csv", [DATA_HEADINGS, ...dataRows(model)]),
    );
    element("save-picture").addEventListener("click", () =>
      downloadPng(
        "truearc-flight.png",
        wasm.record(1000, 560, () => wasm.c.experiment_draw_plot(model.shown, shownSeconds())),
      ),
    );
    element("clear-runs").addEventListener("click", () => {
      wasm.c.experiment_forget_runs();
      this.rows = [];
      element("run-rows").replaceChildren();
      this.showCount(0);
      element("launch").focus();
      announce("The runs are cleared.");
      onClear();
    });
    this.showCount(0);
  }

  /** Records the set-up as a run. */
  add(): void {
    const { model } = this;
    const run = model.wasm.c.experiment_launch();
    for (const object of model.objects) {
      const row = runRow(run, model.values, object, model.outcome(object));
      this.rows.push(row);
      const link = create(
        "a",
        { href: writeLink(model.values), "aria-label": `Run ${run}: set it up again` },
        row[0],
      );
      const cells = row.slice(1).map((text) => create("td", {}, text));
      element("run-rows").append(create("tr", {}, create("th", { scope: "row" }, link), ...cells));
    }
    this.showCount(run);
    this.scrollToLatest();
  }

  scrollToLatest(): void {
    const list = element("run-list");
    list.scrollTop = list.scrollHeight;
  }

  private showCount(runs: number): void {
    setText(element("run-count"), String(runs));
    element("no-runs").hidden = runs > 0;
    for (const id of ["copy-runs", "save-runs", "clear-runs"])
      element<HTMLButtonElement>(id).disabled = runs === 0;
  }

  /** A spreadsheet reads pasted numbers with the user's own decimal mark. */
  private copyTable(): void {
    const mark = (0.5).toLocaleString().includes(",") ? "," : ".";
    const text = joined([RUN_HEADINGS, ...this.rows], "\t").replaceAll(".", mark);
    copy(text, "Table copied. Paste it into a spreadsheet.", "Save it as CSV instead.");
  }
}
