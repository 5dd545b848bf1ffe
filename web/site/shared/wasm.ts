/** Loads the site's one WebAssembly module, and reads what its functions point to. */

import { Painter } from "./painter";

/** The module's address relative to the built scripts. The build fills it in. */
declare const WASM_FILE: string;

interface CommonExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  status_message(status: number): number;
}

const utf8 = new TextDecoder();

/** The running module. `Exports` lists the functions that a page uses. */
export class Wasm<Exports = unknown> {
  private bytes = new Uint8Array();
  private floats = new Float32Array();

  private constructor(
    readonly c: Exports & CommonExports,
    readonly painter: Painter,
  ) {}

  static async load<Exports>(): Promise<Wasm<Exports>> {
    const response = await fetch(new URL(WASM_FILE, import.meta.url));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const painter = new Painter();
    // Streaming would need the host to send the right media type, and saves little at this size.
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), {
      canvas: painter.imports(() => wasm),
    });
    const wasm: Wasm<Exports> = new Wasm(instance.exports as Exports & CommonExports, painter);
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

  /** Throws an engine status that is not TA_OK, in words. */
  check(status: number): void {
    if (status !== 0) throw new Error(this.text(this.c.status_message(status)));
  }
}
