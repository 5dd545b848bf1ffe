/** The one WebAssembly instance that all worlds share, its memory and its errors. */
import wasm from "engine.wasm";

type Exported = (...args: (number | bigint | boolean)[]) => number;

/** The C API. Structs go by address, and a returned struct's address comes first. */
export type Api = Record<
  `ta_${string}` | "malloc" | "free" | `${string}_hook` | "status_name",
  Exported
>;

/** An error that the engine reported. A call that throws one has changed nothing. */
export class TruearcError extends Error {
  override readonly name = "TruearcError";
  /** The C API's status, such as "TA_ERROR_CONCAVE". */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Where the engine's calls back into JavaScript arrive. `core.ts` fills these in. */
export const callbacks = {
  steer: (_result: number, _kind: number, _world: number, _shot: number): void => {},
  sweep: (_context: number, _sweep: number, _hit: number): boolean => false,
};

const SCRATCH_BYTES = 16384;
const NO_MEMORY = 1;

let exports: Api | undefined;
let memory: WebAssembly.Memory;
let scratchTop = 0;
let scratchEnd = 0;
const borrowed: number[] = [];

/** The C API. The first use compiles it, so that importing the package costs nothing. */
export function api(): Api {
  if (exports) return exports;
  const hooks: typeof callbacks = {
    steer: (...args) => callbacks.steer(...args),
    sweep: (...args) => callbacks.sweep(...args),
  };
  const instance = new WebAssembly.Instance(new WebAssembly.Module(wasm), { hooks });
  (instance.exports._initialize as () => void)();
  memory = instance.exports.memory as WebAssembly.Memory;
  exports = instance.exports as Api;
  scratchTop = exports.malloc(SCRATCH_BYTES);
  scratchEnd = scratchTop + SCRATCH_BYTES;
  return exports;
}

function viewsOf(buffer: ArrayBuffer) {
  return {
    u8: new Uint8Array(buffer),
    i32: new Int32Array(buffer),
    u32: new Uint32Array(buffer),
    f32: new Float32Array(buffer),
    f64: new Float64Array(buffer),
    u64: new BigUint64Array(buffer),
  };
}

export type Heap = ReturnType<typeof viewsOf>;
let views = viewsOf(new ArrayBuffer(0));

/** Views of the engine's memory. Growth empties them, so none is kept across a call into it. */
export function heap(): Heap {
  if (views.u8.length === 0) views = viewsOf(memory.buffer);
  return views;
}

function text(at: number): string {
  const { u8 } = heap();
  return String.fromCharCode(...u8.subarray(at, u8.indexOf(0, at)));
}

/** Throws unless a status is TA_OK. */
export function check(status: number): void {
  if (status === 0) return;
  throw new TruearcError(text(api().status_name(status)), text(api().ta_status_message(status)));
}

/** Runs `body`, then gives back all the `room` that it took. Hooks nest these. */
export function scoped<T>(body: (c: Api) => T): T {
  const c = api();
  const top = scratchTop;
  const count = borrowed.length;
  try {
    return body(c);
  } finally {
    scratchTop = top;
    while (borrowed.length > count) c.free(borrowed.pop() as number);
  }
}

/** The address of some engine memory that lasts until the enclosing `scoped` returns. */
export function room(bytes: number): number {
  if (bytes <= scratchEnd - scratchTop) {
    const at = scratchTop;
    scratchTop += (bytes + 7) & ~7;
    return at;
  }
  const at = bytes < 2 ** 31 ? api().malloc(bytes) : 0;
  if (at === 0) check(NO_MEMORY);
  borrowed.push(at);
  return at;
}
