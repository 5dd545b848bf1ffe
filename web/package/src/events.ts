/** A tick's events, as objects for the few and as typed arrays for the many. */
import * as columns from "./columns.js";
import type { Core } from "./core.js";
import { event } from "./structs.js";
import type { TickEvent } from "./types.js";

/** The numbers in `Events.types`. */
export const EventType = {
  hit: 0,
  enter: 1,
  exit: 2,
  expired: 3,
  out_of_bounds: 4,
  crushed: 5,
  contact_cap: 6,
  dislodged: 7,
} as const;

/** The numbers in `Events.states` and in the `states` of `world.readShots`. */
export const ShotState = { flying: 0, resting: 1, stuck: 2, ended: 3 } as const;

/** @internal What one world's ticks share. */
export class EventSource {
  readonly core: Core;
  readonly none: Events = new Events(this, 0, 0);
  latest = this.none;
  readonly gather = {
    type: columns.bytes(),
    state: columns.bytes(),
    inside: columns.bytes(),
    fraction: columns.floats(1),
    kind: columns.words(),
    layers: columns.words(),
    shot: columns.handles(),
    collider: columns.handles(),
    shotUser: columns.users(),
    colliderUser: columns.users(),
    position: columns.floats(2),
    point: columns.floats(2),
    normal: columns.floats(2),
    velocity: columns.floats(2),
  };

  constructor(core: Core) {
    this.core = core;
  }
}

/**
 * What happened in one tick. Each shot's events are together and in time order.
 *
 * Iterate over it for objects, which are yours to keep. For thousands of events a tick, read the
 * typed arrays instead, once each: they hold one entry per event, or two (x, y) for a vector, and
 * the next tick's reuse them. Either way, read before the world's next tick.
 */
export class Events implements Iterable<TickEvent> {
  readonly count: number;
  readonly #source: EventSource;
  readonly #items: number;

  /** @internal */
  constructor(source: EventSource, items: number, count: number) {
    this.#source = source;
    this.#items = items;
    this.count = count;
  }

  #address(): number {
    if (this.#source.core.disposed) throw new Error("these events' world has been disposed");
    if (this.#source.latest !== this) throw new Error("read a tick's events before the next tick");
    return this.#items;
  }

  #read(index: number): TickEvent {
    return event.read(this.#address() + index * event.size) as TickEvent;
  }

  /** One event, or undefined past the end. */
  at(index: number): TickEvent | undefined {
    const exists = Number.isInteger(index) && index >= -this.count && index < this.count;
    const fromStart = index < 0 ? index + this.count : index;
    return exists ? this.#read(fromStart) : undefined;
  }

  *[Symbol.iterator](): Iterator<TickEvent> {
    for (let i = 0; i < this.count; i++) yield this.#read(i);
  }

  /** See `EventType`. */
  get types(): Uint8Array {
    return this.#column(this.#source.gather.type, event.offsets.type);
  }

  /** What each shot is doing afterwards. See `ShotState`. */
  get states(): Uint8Array {
    return this.#column(this.#source.gather.state, event.offsets.state);
  }

  /** 1 where the shot was already inside the collider. */
  get inside(): Uint8Array {
    return this.#column(this.#source.gather.inside, event.offsets.inside);
  }

  /** Of the tick. */
  get fractions(): Float32Array {
    return this.#column(this.#source.gather.fraction, event.offsets.fraction);
  }

  /** Handles. */
  get shots(): BigUint64Array {
    return this.#column(this.#source.gather.shot, event.offsets.shot);
  }

  /** Handles; 0n where there is none. */
  get colliders(): BigUint64Array {
    return this.#column(this.#source.gather.collider, event.offsets.collider);
  }

  /** The shots'. */
  get kinds(): Uint32Array {
    return this.#column(this.#source.gather.kind, event.offsets.kind);
  }

  /** The colliders'; 0 where there is none. */
  get layers(): Uint32Array {
    return this.#column(this.#source.gather.layers, event.offsets.layers);
  }

  get shotUsers(): Float64Array {
    return this.#column(this.#source.gather.shotUser, event.offsets.shotUser);
  }

  get colliderUsers(): Float64Array {
    return this.#column(this.#source.gather.colliderUser, event.offsets.colliderUser);
  }

  /** The shots' centres. */
  get positions(): Float32Array {
    return this.#column(this.#source.gather.position, event.offsets.position);
  }

  /** On the surfaces. */
  get points(): Float32Array {
    return this.#column(this.#source.gather.point, event.offsets.point);
  }

  get normals(): Float32Array {
    return this.#column(this.#source.gather.normal, event.offsets.normal);
  }

  /** Incoming. */
  get velocities(): Float32Array {
    return this.#column(this.#source.gather.velocity, event.offsets.velocity);
  }

  #column<T>(gather: columns.Gather<T>, offset: number): T {
    return gather(this.#address() + offset, event.size, this.count);
  }
}
