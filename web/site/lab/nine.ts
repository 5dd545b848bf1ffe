/** The nine-ball experiment's functions in C: see apps/web/nine_exports.c. */

import type { Wasm } from "../shared/wasm";
import { type LabExports, readFloats } from "./kit/exports";

export interface NineExports extends LabExports {
  nine_parameter(index: number): number;
  nine_preset(index: number): number;
  nine_start(gravity: number, speed: number, drag: number, bounciness: number): number;
  nine_advance(seconds: number, rate: number): number;
  nine_step(): number;
  nine_steps(): number;
  nine_seconds(): number;
  nine_farthest(): number;
  nine_best_angle(): number;
  nine_best_range(): number;
  nine_flight(ball: number): number;
  nine_wall_first(ball: number): number;
  nine_bounces(ball: number): number;
  nine_draw_scene(labels: boolean, wholePaths: boolean): void;
  nine_draw_curve(): void;
}

export const BALLS = 9;

export interface Flight {
  angle: number;
  range: number;
  seconds: number;
  apex: number;
  vacuumRange: number;
  wallFirst: boolean;
}

export function readFlight(wasm: Wasm<NineExports>, ball: number): Flight {
  const [angle, range, seconds, apex, vacuumRange] = readFloats(wasm, wasm.c.nine_flight(ball), 5);
  return {
    angle,
    range,
    seconds,
    apex,
    vacuumRange,
    wallFirst: wasm.c.nine_wall_first(ball) !== 0,
  };
}
