/** How JavaScript values are laid out as C values in the engine's memory. */
import { heap, room } from "./engine.js";
import type { Tile, Vec2 } from "./types.js";

export interface Layout {
  size: number;
  align: number;
}

export interface Codec<T> extends Layout {
  read(at: number): T;
  /** `name` is what an error calls the value. */
  write(at: number, value: T, name: string): void;
}

/** Throws for a value that the engine could not be told about without changing its meaning. */
export function reject(name: string, wanted: string, value: unknown): never {
  const found = typeof value === "string" ? `"${value}"` : String(value);
  throw new TypeError(`${name} must be ${wanted}, not ${found}`);
}

export function whole(value: number, name: string, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return reject(name, `a whole number from ${least} to ${most}`, value);
}

export function real(value: number, name: string): number {
  return typeof value === "number" ? value : reject(name, "a number", value);
}

export function int(value: number, name: string): number {
  return whole(value, name, -(2 ** 31), 2 ** 31 - 1);
}

/** JavaScript's bit operators give negative numbers, so both readings of 32 bits are taken. */
export function bits(value: number, name: string): number {
  return whole(value, name, -(2 ** 31), 2 ** 32 - 1);
}

function scalar<T>(size: number, read: Codec<T>["read"], write: Codec<T>["write"]): Codec<T> {
  return { size, align: size, read, write };
}

export const f32 = scalar<number>(
  4,
  (at) => heap().f32[at >> 2],
  (at, value, name) => {
    heap().f32[at >> 2] = real(value, name);
  },
);

export const f64 = scalar<number>(
  8,
  (at) => heap().f64[at >> 3],
  (at, value, name) => {
    heap().f64[at >> 3] = real(value, name);
  },
);

export const i32 = scalar<number>(
  4,
  (at) => heap().i32[at >> 2],
  (at, value, name) => {
    heap().i32[at >> 2] = int(value, name);
  },
);

export const u32 = scalar<number>(
  4,
  (at) => heap().u32[at >> 2],
  (at, value, name) => {
    heap().u32[at >> 2] = bits(value, name);
  },
);

export const bool = scalar<boolean>(
  1,
  (at) => heap().u8[at] !== 0,
  (at, value, name) => {
    heap().u8[at] = typeof value === "boolean" ? +value : reject(name, "true or false", value);
  },
);

/** A tick or a user value: 64 bits in C, of which a number holds 53. */
export function readWide(words: Uint32Array, index: number): number {
  return words[index] + words[index + 1] * 2 ** 32;
}

export function writeWide(words: Uint32Array, index: number, value: number, name: string): void {
  words[index] = whole(value, name, 0, Number.MAX_SAFE_INTEGER);
  words[index + 1] = value < 2 ** 32 ? 0 : value / 2 ** 32;
}

export const wide = scalar<number>(
  8,
  (at) => readWide(heap().u32, at >> 2),
  (at, value, name) => writeWide(heap().u32, at >> 2, value, name),
);

/** Handles are aligned to only 4 bytes, so they pass through here to become bigints. */
const handleValue = new BigUint64Array(1);
const handleWords = new Uint32Array(handleValue.buffer);

export const handle: Codec<bigint | null> = {
  size: 8,
  align: 4,
  read(at) {
    const words = heap().u32;
    handleWords[0] = words[at >> 2];
    handleWords[1] = words[(at >> 2) + 1];
    return handleWords[1] === 0 ? null : handleValue[0];
  },
  write(at, value, name) {
    if (value !== null && typeof value !== "bigint") reject(name, "a handle", value);
    const words = heap().u32;
    handleValue[0] = value ?? 0n;
    words[at >> 2] = handleWords[0];
    words[(at >> 2) + 1] = handleWords[1];
  },
};

export const vec2: Codec<Vec2> = {
  size: 8,
  align: 4,
  read(at) {
    const floats = heap().f32;
    return { x: floats[at >> 2], y: floats[(at >> 2) + 1] };
  },
  write(at, value, name) {
    if (typeof value !== "object" || !value) reject(name, "an object with numbers x and y", value);
    if (typeof value.x !== "number") reject(`${name}.x`, "a number", value.x);
    if (typeof value.y !== "number") reject(`${name}.y`, "a number", value.y);
    const floats = heap().f32;
    floats[at >> 2] = value.x;
    floats[(at >> 2) + 1] = value.y;
  },
};

export const tile: Codec<Tile | null> = {
  size: 8,
  align: 4,
  read: (at) => (i32.read(at) < 0 ? null : { column: i32.read(at), row: i32.read(at + 4) }),
  write(at, value, name) {
    if (!value) reject(name, "an object with a column and a row", value);
    i32.write(at, value.column, "column");
    i32.write(at + 4, value.row, "row");
  },
};

/** Every enum and struct, so that a test can hold them against the headers. */
export const ENUMS: { prefix: string; names: readonly (string | null)[] }[] = [];
export const STRUCTS = new Map<string, Layout & { offsets: Record<string, number> }>();

/** A C enum, as the names of its values in order. A null is a value with no name. */
export function enumeration<const T extends string | null>(
  prefix: string,
  names: readonly T[],
): Codec<T> {
  ENUMS.push({ prefix, names });
  return scalar<T>(
    4,
    (at) => names[i32.read(at)],
    (at, value, name) => {
      if (!names.includes(value)) reject(name, `one of ${names.filter(Boolean).join(", ")}`, value);
      i32.write(at, names.indexOf(value), name);
    },
  );
}

/** A value that holds addresses of scoped memory, and so is never read back. */
export function writeOnly<T>({ size, align }: Layout, write: Codec<T>["write"]): Codec<T> {
  return { size, align, write, read: () => undefined as T };
}

/** A value that is laid out by hand, or not touched at all. */
export function opaque(size: number, align: number): Codec<undefined> {
  return writeOnly({ size, align }, () => {});
}

export interface Struct<T> extends Codec<T> {
  offsets: Record<keyof T, number>;
  /** Writes the fields that are given, and leaves the rest as they are. */
  write(at: number, value: Given<T>, name: string): void;
  /** Writes a value that must have every field. */
  writeAll(at: number, value: T, name: string): void;
}

/** A struct's value with any field left out, at any depth. */
type Given<T> = { [K in keyof T]?: T[K] extends object ? Given<T[K]> : T[K] };

type Field<T> = Layout & {
  read(at: number): T;
  write(at: number, value: never, name: string): void;
};

/** A C struct, from its fields in order. */
export function struct<T>(cName: string, fields: { [K in keyof T]: Field<T[K]> }): Struct<T> {
  const members = new Map<string, { codec: Codec<unknown>; offset: number }>();
  const offsets: Record<string, number> = {};
  let end = 0;
  let align = 1;
  for (const [key, codec] of Object.entries<Codec<unknown>>(fields)) {
    offsets[key] = Math.ceil(end / codec.align) * codec.align;
    members.set(key, { codec, offset: offsets[key] });
    end = offsets[key] + codec.size;
    align = Math.max(align, codec.align);
  }
  const layout = { size: Math.ceil(end / align) * align, align, offsets };
  STRUCTS.set(cName, layout);
  return {
    ...layout,
    offsets: offsets as Record<keyof T, number>,
    read(at) {
      const value: Record<string, unknown> = {};
      for (const [key, { codec, offset }] of members) value[key] = codec.read(at + offset);
      return value as T;
    },
    write(at, value, name) {
      if (typeof value !== "object" || value === null) reject(name, "an object", value);
      for (const key of Object.keys(value)) {
        const member = members.get(key);
        if (!member) throw new TypeError(`${name} has no field named ${key}`);
        const field = value[key as keyof T];
        if (field !== undefined) member.codec.write(at + member.offset, field, key);
      }
    },
    writeAll(at, value, name) {
      for (const key of members.keys()) {
        if (value[key as keyof T] === undefined) throw new TypeError(`${name} has no ${key}`);
      }
      this.write(at, value as Given<T>, name);
    },
  };
}

/** Writes a value into scoped memory, over zeros, and returns its address. */
export function put<T>(
  codec: Layout & { write(at: number, value: T, name: string): void },
  value: NoInfer<T>,
  name: string,
): number {
  const at = room(codec.size);
  const bytes = heap().u8;
  for (let i = 0; i < codec.size; i++) bytes[at + i] = 0;
  codec.write(at, value, name);
  return at;
}

export function putArray<T>(codec: Codec<T>, values: ArrayLike<T>, name: string): number {
  if (typeof values?.length !== "number") reject(name, "an array", values);
  const at = room(values.length * codec.size);
  const each = `each of ${name}`;
  for (let i = 0; i < values.length; i++) codec.write(at + i * codec.size, values[i], each);
  return at;
}

export function readArray<T>(
  codec: Pick<Codec<T>, "size" | "read">,
  at: number,
  count: number,
): T[] {
  const values: T[] = [];
  for (let i = 0; i < count; i++) values.push(codec.read(at + i * codec.size));
  return values;
}

/** Has C fill a value in scoped memory, and reads it. */
export function take<T>(codec: Pick<Codec<T>, "size" | "read">, fill: (at: number) => unknown): T {
  const at = room(codec.size);
  fill(at);
  return codec.read(at);
}

/** Writes a definition over the defaults that a C function gives, and returns its address. */
export function putOver<T>(
  codec: Struct<T>,
  defaults: (at: number) => unknown,
  value: Given<NoInfer<T>>,
  name: string,
): number {
  const at = room(codec.size);
  defaults(at);
  codec.write(at, value, name);
  return at;
}

/** Calls `fill` with room for some items, and again with room for all if it counts more. */
export function takeAll<T>(
  codec: Pick<Codec<T>, "size" | "read">,
  fill: (at: number, capacity: number) => number,
): T[] {
  for (let capacity = 64; ; ) {
    const at = room(capacity * codec.size);
    const count = fill(at, capacity);
    if (count <= capacity) return readArray(codec, at, count);
    capacity = count;
  }
}
