/** Loads the site's one WebAssembly module, and reads what its functions point to. */

import type { Drawing } from "./drawing";
import { Studio } from "./studio";

/** The module's address relative to the built scripts. The build fills it in. */
declare const WASM_FILE: string;

interface CommonExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  status_message(status: number): number;
  drawing_status(): number;
  drawing_numbers(): number;
  drawing_count(): number;
}

const utf8 = new TextDecoder();

/** Streaming would need the host to send the right media type, and saves little at this size. */
async function download(): Promise<ArrayBuffer> {
  const response = await fetch(new URL(WASM_FILE, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** The running module. `Exports` lists the functions that a page uses. */
export class Wasm<Exports = unknown> {
  private bytes = new Uint8Array();
  private floats = new Float32Array();

  private constructor(
    readonly c: Exports & CommonExports,
    readonly studio: Studio,
  ) {}

  static async load<Exports>(): Promise<Wasm<Exports>> {
    const [bytes, studio] = await Promise.all([download(), Studio.open()]);
    const { instance } = await WebAssembly.instantiate(bytes, {
      canvas: studio.imports((address) => wasm.text(address)),
    });
    const wasm: Wasm<Exports> = new Wasm(instance.exports as Exports & CommonExports, studio);
    wasm.c._initialize();
    return wasm;
  }

  /** All of memory as floats. Do not keep it: memory that grows leaves old views empty. */
  get floatMemory(): Float32Array {
    if (this.floats.length === 0) this.floats = new Float32Array(this.c.memory.buffer);
    return this.floats;
  }

  /** A copy of a C array of doubles. */
  doubles(address: number, count: number): number[] {
    return Array.from(new Float64Array(this.c.memory.buffer, address, count));
  }

  /** A C string. */
  text(address: number): string {
    if (this.bytes.length === 0) this.bytes = new Uint8Array(this.c.memory.buffer);
    return utf8.decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /** Runs `draw`, whose C sees a canvas of `width` by `height`, and returns what it drew. */
  record(width: number, height: number, draw: () => void): Drawing {
    const { c, studio } = this;
    studio.size = { width, height };
    draw();
    this.check(c.drawing_status());
    const steps = new Float64Array(c.memory.buffer, c.drawing_numbers(), c.drawing_count());
    return { width, height, fontFamily: studio.fontFamily, steps: steps.slice() };
  }

  /** Throws an engine status that is not TA_OK, in words. */
  check(status: number): void {
    if (status !== 0) throw new Error(this.text(this.c.status_message(status)));
  }
}
