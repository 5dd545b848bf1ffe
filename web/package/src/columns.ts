/** Bulk data as typed arrays, one for each field. They are copies, so memory growth is harmless. */
import { readWide } from "./codec.js";
import { heap } from "./engine.js";

type Column = Uint8Array | Uint32Array | Float32Array | Float64Array | BigUint64Array;

/** Below this length, making a view takes longer than filling it, so the views are kept. */
const SHORT = 64;

/** A typed array that is reused, so that a steady game allocates nothing large. */
class Reused<T extends Column> {
  #whole: T;
  #shortViews: T[] = [];
  readonly #type: new (
    length: number,
  ) => T;

  constructor(type: new (length: number) => T) {
    this.#type = type;
    this.#whole = new type(0);
  }

  take(length: number): T {
    if (length > this.#whole.length) {
      this.#whole = new this.#type(Math.ceil(length * 1.5));
      this.#shortViews = [];
    }
    if (length >= SHORT) return this.#whole.subarray(0, length) as T;
    this.#shortViews[length] ??= this.#whole.subarray(0, length) as T;
    return this.#shortViews[length];
  }
}

/** Copies one field out of `count` records, which start at `at` and are `stride` bytes apart. */
export type Gather<T> = (at: number, stride: number, count: number) => T;

export function floats(perRecord: 1 | 2): Gather<Float32Array> {
  const store = new Reused<Float32Array>(Float32Array);
  return (at, stride, count) => {
    const out = store.take(count * perRecord);
    const from = heap().f32;
    if (stride === perRecord * 4) {
      out.set(from.subarray(at >> 2, (at >> 2) + out.length));
      return out;
    }
    for (let i = 0; i < count; i++, at += stride) {
      for (let j = 0; j < perRecord; j++) out[i * perRecord + j] = from[(at >> 2) + j];
    }
    return out;
  };
}

/** For a bool, or for an enum's low byte. */
export function bytes(): Gather<Uint8Array> {
  const store = new Reused<Uint8Array>(Uint8Array);
  return (at, stride, count) => {
    const out = store.take(count);
    const from = heap().u8;
    for (let i = 0; i < count; i++, at += stride) out[i] = from[at];
    return out;
  };
}

function copyWords(out: Uint32Array, perRecord: number, at: number, stride: number): void {
  const from = heap().u32;
  for (let i = 0; i < out.length; i += perRecord, at += stride) {
    for (let j = 0; j < perRecord; j++) out[i + j] = from[(at >> 2) + j];
  }
}

export function words(): Gather<Uint32Array> {
  const store = new Reused<Uint32Array>(Uint32Array);
  return (at, stride, count) => {
    const out = store.take(count);
    copyWords(out, 1, at, stride);
    return out;
  };
}

export function handles(): Gather<BigUint64Array> {
  const store = new Reused<BigUint64Array>(BigUint64Array);
  return (at, stride, count) => {
    const out = store.take(count);
    copyWords(new Uint32Array(out.buffer, 0, count * 2), 2, at, stride);
    return out;
  };
}

export function users(): Gather<Float64Array> {
  const store = new Reused<Float64Array>(Float64Array);
  return (at, stride, count) => {
    const out = store.take(count);
    const from = heap().u32;
    for (let i = 0; i < count; i++, at += stride) out[i] = readWide(from, at >> 2);
    return out;
  };
}
