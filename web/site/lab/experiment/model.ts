/** The Experiment in C (apps/web/experiment_exports.c), with names in place of numbers. */

import type { Wasm } from "../../shared/wasm";
import {
  type LabExports,
  type Limits,
  listOf,
  readFloats,
  readLimits,
  readValues,
} from "../kit/exports";
import type { Values } from "../kit/field";

export interface ExperimentExports extends LabExports {
  experiment_parameter(index: number): number;
  experiment_object_name(index: number): number;
  experiment_place_name(index: number): number;
  experiment_object(index: number): number;
  experiment_place(index: number): number;
  experiment_draft(): number;
  experiment_problem(): number;
  experiment_set(): number;
  experiment_launch(): number;
  experiment_forget_runs(): void;
  experiment_launched(): number;
  experiment_spend(seconds: number): number;
  experiment_seconds(): number;
  experiment_dot_seconds(): number;
  experiment_name(object: number): number;
  experiment_end(object: number): number;
  experiment_apex_seconds(object: number): number;
  experiment_slowest_tick(object: number): number;
  experiment_fastest_tick(object: number): number;
  experiment_reading(object: number, seconds: number, quantity: number): number;
  experiment_reading_text(object: number, seconds: number, quantity: number): number;
  experiment_terminal_text(object: number): number;
  experiment_miss_text(object: number): number;
  experiment_draw(shown: number, seconds: number, keepView: boolean): void;
  experiment_draw_plot(shown: number, seconds: number): void;
  experiment_place_at(x: number, y: number): number;
  experiment_angle_to(x: number, y: number): number;
}

// These three are in the order of their enums in apps/lab.
export const QUANTITIES = [
  "time",
  "x",
  "y",
  "vx",
  "vy",
  "speed",
  "kinetic",
  "potential",
  "energy",
] as const;
const ENDS = ["lands", "never lands", "still flying after an hour"] as const;
const SHOWN = {
  velocity: 1,
  acceleration: 0,
  forces: 0,
  components: 1,
  dots: 1,
  vacuum: 1,
  preview: 1,
};

export type Quantity = (typeof QUANTITIES)[number];

export interface Choice {
  name: string;
  values: Values;
}

/** Texts that are undefined where the flight has no such number. */
export interface Outcome {
  name: string;
  end: (typeof ENDS)[number];
  range?: string;
  time?: string;
  apex?: string;
  impact?: string;
  vacuumRange?: string;
  /** "0" is a hit. */
  miss?: string;
}

const VACUUM = -1;

export class Model {
  readonly limits: Limits;
  readonly defaults: Values;
  values: Values = {};
  /** Counts the set-ups flown. A change of what is shown is not one. */
  version = 0;
  private readonly draft: number;

  constructor(readonly wasm: Wasm<ExperimentExports>) {
    this.limits = readLimits(wasm, wasm.c.experiment_parameter);
    this.draft = wasm.c.experiment_draft();
    this.defaults = { ...readValues(wasm, this.draft, [...this.limits.keys()]), ...SHOWN };
  }

  /** Takes on a set-up, or returns why it cannot be flown. */
  apply(values: Values): string | undefined {
    const { wasm } = this;
    const names = [...this.limits.keys()];
    if (names.some((name) => values[name] !== this.values[name])) {
      wasm.floatMemory.set(
        names.map((name) => values[name]),
        this.draft / 4,
      );
      const problem = wasm.c.experiment_problem();
      if (problem) return wasm.text(problem);
      wasm.check(wasm.c.experiment_set());
      this.version++;
    }
    this.values = values;
    return undefined;
  }

  /** The everyday objects, as values for object 0 or 1. */
  objectChoices(object: number): Choice[] {
    const { c } = this.wasm;
    const names = ["mass", "diameter", "cd"].map((name) => (object === 0 ? name : `${name}2`));
    return this.choices(c.experiment_object_name, c.experiment_object, names);
  }

  placeChoices(): Choice[] {
    const { c } = this.wasm;
    return this.choices(c.experiment_place_name, c.experiment_place, ["gravity", "density"]);
  }

  get objects(): number[] {
    return this.values.second ? [0, 1] : [0];
  }

  get duration(): number {
    return this.wasm.c.experiment_seconds();
  }

  /** With the preview off, a flight is a secret until it is launched. */
  get revealed(): boolean {
    return this.values.preview === 1 || this.wasm.c.experiment_launched() !== 0;
  }

  /** The SHOW_ bits. */
  get shown(): number {
    return Object.keys(SHOWN).reduce((bits, name, bit) => bits | (this.values[name] << bit), 0);
  }

  reading(object: number, seconds: number, quantity: Quantity): number {
    return this.wasm.c.experiment_reading(object, seconds, QUANTITIES.indexOf(quantity));
  }

  /** The same, to the digits that hold. */
  text(object: number, seconds: number, quantity: Quantity): string {
    const { wasm } = this;
    return wasm.text(wasm.c.experiment_reading_text(object, seconds, QUANTITIES.indexOf(quantity)));
  }

  flightSeconds(object: number): number {
    return this.reading(object, Infinity, "time");
  }

  terminalSpeed(object: number): string | undefined {
    return this.optionalText(this.wasm.c.experiment_terminal_text(object));
  }

  outcome(object: number): Outcome {
    const { c } = this.wasm;
    const end = ENDS[c.experiment_end(object)];
    const atLanding = (which: number, quantity: Quantity) =>
      ENDS[c.experiment_end(which)] === "lands" ? this.text(which, Infinity, quantity) : undefined;
    const stillRising = this.reading(object, Infinity, "vy") > 0;
    return {
      name: this.wasm.text(c.experiment_name(object)),
      end,
      range: atLanding(object, "x"),
      time: atLanding(object, "time"),
      impact: atLanding(object, "speed"),
      vacuumRange: atLanding(VACUUM, "x"),
      apex: stillRising ? undefined : this.text(object, c.experiment_apex_seconds(object), "y"),
      miss: this.values.target
        ? (this.optionalText(c.experiment_miss_text(object)) ?? "0")
        : undefined,
    };
  }

  /** What a point of the last drawing shows, in metres. */
  placeAt(x: number, y: number): { x: number; y: number; pixelsPerMetre: number } {
    const found = readFloats(this.wasm, this.wasm.c.experiment_place_at(x, y), 3);
    return { x: found[0], y: found[1], pixelsPerMetre: found[2] };
  }

  private optionalText(address: number): string | undefined {
    return address ? this.wasm.text(address) : undefined;
  }

  private choices(
    nameAt: (index: number) => number,
    valuesAt: (index: number) => number,
    names: string[],
  ): Choice[] {
    return listOf(nameAt).map((name, index) => ({
      name: this.wasm.text(name),
      values: readValues(this.wasm, valuesAt(index), names),
    }));
  }
}
