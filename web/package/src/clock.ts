/** The frame clock, and a ready-made browser loop around it. */
import { put, real, reject, take } from "./codec.js";
import { scoped } from "./engine.js";
import { animate } from "./loop.js";
import * as structs from "./structs.js";

/**
 * Turns uneven frames into whole ticks. It only counts: you run each tick, and apply your rules and
 * input between them, so that a game plays the same at any frame rate.
 */
export class Clock {
  /** A frame counts for at most this many seconds. Default 0.05. */
  longestFrame: number;
  /** While set, frames count for nothing and nothing is lost. */
  paused = false;
  #state: ReturnType<typeof structs.clock.read>;

  constructor(tickHz = 120) {
    if (!(tickHz > 0 && tickHz < Infinity)) reject("tickHz", "a number above 0", tickHz);
    this.#state = scoped((c) => take(structs.clock, (at) => c.ta_clock_start(at, tickHz)));
    this.longestFrame = this.#state.longestFrame;
  }

  /** Spends a frame's time, in seconds, and returns how many ticks are due. */
  advance(frameSeconds: number): number {
    return scoped((c) => {
      const { longestFrame, paused } = this;
      const at = put(structs.clock, { ...this.#state, longestFrame, paused }, "the clock");
      const due = c.ta_clock_advance(at, real(frameSeconds, "a frame's seconds"));
      this.#state = structs.clock.read(at);
      return due;
    });
  }

  /** How far to blend from the last tick's start to its end when drawing, from 0 to 1. */
  get alpha(): number {
    return scoped((c) => c.ta_clock_alpha(put(structs.clock, this.#state, "the clock")));
  }

  /** All the time that the clamp has dropped. */
  get lostSeconds(): number {
    return this.#state.lostSeconds;
  }
}

export interface LoopOptions {
  /** Your world's. Default 120. */
  tickHz?: number;
  /** Called once for each tick that is due: apply input, call `world.tick()`, act on its events. */
  tick(): void;
  /** Called once a frame, after the ticks. Give `alpha` to `world.readShots`. */
  draw?(alpha: number): void;
}

export interface Loop {
  /** Set its `paused` to stop the ticks from the next frame, and go on drawing. */
  readonly clock: Clock;
  stop(): void;
}

/**
 * Runs a game on `requestAnimationFrame`. A frame counts for at most 50 ms, and a hidden tab pauses
 * everything. If a callback throws, the loop stops.
 */
export function startLoop(options: LoopOptions): Loop {
  const clock = new Clock(options.tickHz);
  let stopped = false;
  const stopFrames = animate((seconds) => {
    for (let due = clock.advance(seconds); due > 0 && !stopped; due--) options.tick();
    if (!stopped) options.draw?.(clock.alpha);
  });
  return {
    clock,
    stop() {
      stopped = true;
      stopFrames();
    },
  };
}
