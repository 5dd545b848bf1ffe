/** A C world's lifetime, and the hooks through which it calls back into JavaScript. */
import { putOver, readArray, reject, take, u32, vec2, wide } from "./codec.js";
import { type Api, api, callbacks, check, scoped } from "./engine.js";
import * as structs from "./structs.js";
import type { Kind, SteerHook, SweepHook, WorldOptions } from "./types.js";

/** Frees the worlds that were dropped without being disposed. */
const forgotten = new FinalizationRegistry<number>((world) => api().ta_world_destroy(world));

/** The world that the engine is flying shots in. */
let flying: Core | undefined;

export class Core {
  /** By kind. A kind's number is its hook's context in C. */
  steerHooks: (SteerHook | null)[] = [];
  readonly sweepHook: SweepHook | undefined;
  /** The first thing that a hook threw in this flight. */
  failure: { error: unknown } | undefined;
  #address: number;
  #flights = 0;

  constructor(address: number, sweepHook: SweepHook | undefined) {
    this.#address = address;
    this.sweepHook = sweepHook;
    forgotten.register(this, address, this);
  }

  get disposed(): boolean {
    return this.#address === 0;
  }

  get address(): number {
    if (this.disposed) throw new Error("the world has been disposed");
    return this.#address;
  }

  /** The address, for a call that changes the world. */
  get editable(): number {
    if (this.#flights > 0) throw new Error("a hook must not change its world");
    return this.address;
  }

  dispose(): void {
    if (this.disposed) return;
    api().ta_world_destroy(this.editable);
    forgotten.unregister(this);
    this.#address = 0;
  }

  /** Makes a call that may run hooks. What a hook throws is thrown once the engine has finished. */
  fly<T>(body: (c: Api) => T): T {
    const outer = flying;
    flying = this;
    this.#flights++;
    try {
      const result = scoped(body);
      if (this.failure) throw this.failure.error;
      return result;
    } finally {
      this.failure = undefined;
      this.#flights--;
      flying = outer;
    }
  }
}

function checkHook(hook: unknown, name: string): void {
  if (hook != null && typeof hook !== "function") reject(name, "a function", hook);
}

/** A kind as C holds it: the hook is a fixed function, whose context is the kind's number. */
export function rawKind({ steer, ...rules }: Partial<Kind>, steerContext: number) {
  checkHook(steer, "steer");
  if (steer === undefined) return rules;
  return { ...rules, steer: steer ? api().steer_hook() : 0, steerContext };
}

export function createWorld(options: WorldOptions): number {
  const { gravity, wind, airVelocity, kind = {}, sweep, ...rest } = options;
  checkHook(sweep, "sweep");
  for (const name of ["weather", "host", "allocator", "tasks"]) {
    if (name in rest) throw new TypeError(`a world has no field named ${name}`);
  }
  return scoped((c) => {
    const weather = { gravity, wind, airVelocity };
    const host = { sweep: sweep ? c.sweep_hook() : 0 };
    const fields = { ...rest, weather, host, kind: rawKind(kind, 0) };
    const def = putOver(structs.worldDef, c.ta_world_defaults, fields, "a world");
    return take(u32, (at) => check(c.ta_world_create(def, at)));
  });
}

/** An exception must not unwind through C, which would leave the world half way through a tick. */
function guarded(hook: (core: Core) => boolean): boolean {
  const core = flying as Core;
  if (core.failure) return false;
  try {
    return hook(core);
  } catch (error) {
    core.failure = { error };
    return false;
  }
}

callbacks.steer = (result, kind, _world, at) => {
  const shot = structs.steering.read(at);
  vec2.write(result, shot.velocity, "velocity");
  guarded((core) => {
    vec2.write(result, (core.steerHooks[kind] as SteerHook)(shot), "a steering hook's result");
    return true;
  });
};

callbacks.sweep = (_context, at, result) =>
  guarded((core) => {
    const { pierced, piercedCount, ...sweep } = structs.hostSweep.read(at);
    const hook = core.sweepHook as SweepHook;
    const hit = hook({ ...sweep, pierced: readArray(wide, pierced, piercedCount) });
    if (!hit) return false;
    if (hit.fraction === undefined || !hit.normal) {
      throw new TypeError("a sweep hook's hit needs a fraction and a normal");
    }
    structs.hostHit.write(result, hit, "a sweep hook's hit");
    return true;
  });
