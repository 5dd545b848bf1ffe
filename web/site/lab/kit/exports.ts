/** What both labs read from C: parameters, short arrays of floats, and colours. */

import { cssColor } from "../../shared/drawing";
import type { Wasm } from "../../shared/wasm";
import type { Field, Values } from "./field";

/** See apps/web/common_exports.c. */
export interface LabExports {
  parameter_name(address: number): number;
  parameter_least(address: number): number;
  parameter_most(address: number): number;
  series_color(index: number): number;
  distinct_color(index: number): number;
}

export type Limits = Map<string, Pick<Field, "least" | "most">>;

/** The decimal that a C float was written as. */
function asWritten(value: number): number {
  return Number(value.toPrecision(6));
}

/** What `at` gives for 0, 1, 2 and so on, up to its first null. */
export function listOf(at: (index: number) => number): number[] {
  const addresses: number[] = [];
  while (at(addresses.length)) addresses.push(at(addresses.length));
  return addresses;
}

export function readLimits(wasm: Wasm<LabExports>, parameterAt: (index: number) => number): Limits {
  const { c } = wasm;
  return new Map(
    listOf(parameterAt).map((address) => [
      wasm.text(c.parameter_name(address)),
      { least: asWritten(c.parameter_least(address)), most: asWritten(c.parameter_most(address)) },
    ]),
  );
}

export function readFloats(wasm: Wasm, address: number, count: number): number[] {
  return Array.from(wasm.floatMemory.subarray(address / 4, address / 4 + count));
}

/** Gives names to the constants in a C array of floats. */
export function readValues(wasm: Wasm, address: number, names: string[]): Values {
  const floats = readFloats(wasm, address, names.length);
  return Object.fromEntries(names.map((name, index) => [name, asWritten(floats[index])]));
}

export function includes(values: Values, part: Values): boolean {
  return Object.entries(part).every(([name, value]) => values[name] === value);
}

export function seriesColor(wasm: Wasm<LabExports>, index: number): string {
  return cssColor(wasm.c.series_color(index));
}
