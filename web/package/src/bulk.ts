/** Launching and reading many shots through typed arrays, with one call into the engine. */
import { put, real, reject, whole, writeWide } from "./codec.js";
import * as columns from "./columns.js";
import { api, heap, room } from "./engine.js";
import { shotArrays, shotDef } from "./structs.js";
import type { Shot } from "./types.js";

/** Shots to launch together. An array gives each its own value, in place of the shared one. */
export interface Volley extends Shot {
  /** How many. The arrays may be longer than this needs, so that you can reuse them. */
  count: number;
  /** x and y for each. */
  positions?: ArrayLike<number>;
  /** x and y for each. */
  velocities?: ArrayLike<number>;
  radii?: ArrayLike<number>;
  lifetimes?: ArrayLike<number>;
  kinds?: ArrayLike<number>;
  users?: ArrayLike<number>;
}

/** What `world.readShots` can give: one entry per shot, or two (x, y) for a vector. */
export interface ShotColumns {
  positions: Float32Array;
  velocities: Float32Array;
  radii: Float32Array;
  ids: BigUint64Array;
  users: Float64Array;
  kinds: Uint32Array;
  /** See `ShotState`. */
  states: Uint8Array;
}

const WORDS = shotDef.size / 4;
const ARRAY_KEYS = new Set([
  "count",
  "positions",
  "velocities",
  "radii",
  "lifetimes",
  "kinds",
  "users",
]);

/** @internal */
export function needLength(values: ArrayLike<unknown>, length: number, name: string): void {
  if (!(values.length >= length)) reject(`${name}.length`, `at least ${length}`, values.length);
}

function repeatDef(def: number, count: number, at: number): void {
  const { i32 } = heap();
  i32.fill(0, at >> 2, (at >> 2) + count * WORDS);
  for (let field = 0; field < WORDS; field++) {
    const word = i32[(def >> 2) + field];
    if (word === 0) continue;
    for (let i = 0, to = (at >> 2) + field; i < count; i++, to += WORDS) i32[to] = word;
  }
}

function scatterVectors(values: ArrayLike<number>, count: number, at: number, name: string): void {
  needLength(values, 2 * count, name);
  const out = heap().f32;
  for (let i = 0, to = at >> 2; i < count; i++, to += WORDS) {
    out[to] = values[2 * i];
    out[to + 1] = values[2 * i + 1];
  }
}

function scatterFloats(values: ArrayLike<number>, count: number, at: number, name: string): void {
  needLength(values, count, name);
  const out = heap().f32;
  for (let i = 0, to = at >> 2; i < count; i++, to += WORDS) out[to] = values[i];
}

function scatterKinds(values: ArrayLike<number>, count: number, at: number): void {
  needLength(values, count, "kinds");
  const out = heap().u32;
  for (let i = 0, to = at >> 2; i < count; i++, to += WORDS) {
    out[to] = whole(values[i], "each kind", 0, 2 ** 32 - 1);
  }
}

function scatterUsers(values: ArrayLike<number>, count: number, at: number): void {
  needLength(values, count, "users");
  const out = heap().u32;
  for (let i = 0, to = at >> 2; i < count; i++, to += WORDS) {
    writeWide(out, to, values[i], "each user");
  }
}

/** @internal Lays a volley out as an array of ta_shot_def, in scoped memory. */
export function putVolley(volley: Volley): number {
  const { count, positions, velocities, radii, lifetimes, kinds, users } = volley;
  const shared = put(shotDef, {}, "a volley");
  for (const key in volley) {
    if (!ARRAY_KEYS.has(key))
      shotDef.write(shared, { [key]: volley[key as keyof Shot] }, "a volley");
  }
  const at = room(whole(count, "count", 0, 2 ** 31 - 1) * shotDef.size);
  repeatDef(shared, count, at);
  const { offsets } = shotDef;
  if (positions) scatterVectors(positions, count, at + offsets.position, "positions");
  if (velocities) scatterVectors(velocities, count, at + offsets.velocity, "velocities");
  if (radii) scatterFloats(radii, count, at + offsets.radius, "radii");
  if (lifetimes) scatterFloats(lifetimes, count, at + offsets.lifetime, "lifetimes");
  if (kinds) scatterKinds(kinds, count, at + offsets.kind);
  if (users) scatterUsers(users, count, at + offsets.user);
  return at;
}

/** @internal Reads one world's shots, reusing its arrays. Call it in a scope. */
export class ShotReader {
  readonly #columns = {
    positions: { bytes: 8, gather: columns.floats(2) },
    velocities: { bytes: 8, gather: columns.floats(2) },
    radii: { bytes: 4, gather: columns.floats(1) },
    ids: { bytes: 8, gather: columns.handles() },
    users: { bytes: 8, gather: columns.users() },
    kinds: { bytes: 4, gather: columns.words() },
    states: { bytes: 4, gather: columns.bytes() },
  };

  read(world: number, names: readonly (keyof ShotColumns)[], alpha: number): object {
    if (!Array.isArray(names as unknown)) reject("columns", "an array of names", names);
    const count = api().ta_shot_count(world);
    const addresses: Record<string, number> = { capacity: count };
    for (const name of names) {
      if (!Object.hasOwn(this.#columns, name)) {
        reject("a column", `one of ${Object.keys(this.#columns).join(", ")}`, name);
      }
      addresses[name] = room(count * this.#columns[name].bytes);
    }
    api().ta_read_shots(world, real(alpha, "alpha"), put(shotArrays, addresses, "columns"));
    const result: Record<string, unknown> = { count };
    for (const name of names) {
      const { bytes, gather } = this.#columns[name];
      result[name] = gather(addresses[name], bytes, count);
    }
    return result;
  }
}
