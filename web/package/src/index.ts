/** Truearc: a 2D projectile engine whose preview is the shot. */
export type { ShotColumns, Volley } from "./bulk.js";
export type { Checkpoint } from "./checkpoint.js";
export { Clock, type Loop, type LoopOptions, startLoop } from "./clock.js";
export { TruearcError } from "./engine.js";
export { type Events, EventType, ShotState } from "./events.js";
export * from "./geometry.js";
export type * from "./types.js";
export { ALL_LAYERS, World } from "./world.js";

/** The engine's release. */
export const VERSION = "0.1.0";
/** Rises whenever any result changes by a bit. Peers and replays must agree on it. */
export const SIMULATION_VERSION = 1;

/** A handle's slot: small, and fixed for the shot's or collider's life, so it can index an array. */
export function slotOf(handle: bigint): number {
  return Number(BigInt.asUintN(32, handle));
}
