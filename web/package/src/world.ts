/** The world: shots, colliders, and the rules they share. Its methods mirror the C API. */
import { needLength, putVolley, type ShotColumns, ShotReader, type Volley } from "./bulk.js";
import { Checkpoint } from "./checkpoint.js";
import {
  bits,
  handle,
  i32,
  put,
  putArray,
  putOver,
  readArray,
  real,
  reject,
  take,
  takeAll,
  tile,
  u32,
  vec2,
  whole,
} from "./codec.js";
import { Core, createWorld, rawKind } from "./core.js";
import { type Api, api, check, heap, room, scoped } from "./engine.js";
import { EventSource, Events } from "./events.js";
import * as predict from "./predict.js";
import * as structs from "./structs.js";
import type {
  Aim,
  AimProblem,
  Backend,
  ColliderId,
  ColliderInfo,
  ColliderOptions,
  Found,
  Kind,
  MissReport,
  Path,
  Preview,
  Shape,
  Shot,
  ShotId,
  ShotInfo,
  Tile,
  Vec2,
  Weather,
  WorldOptions,
} from "./types.js";

/** The mask that meets every collider. */
export const ALL_LAYERS = 0xffffffff;

const putShotId = (id: ShotId) => put(handle, id, "a shot");
const putColliderId = (id: ColliderId) => put(handle, id, "a collider");
const kindNumber = (kind: number) => whole(kind, "kind", 0, 2 ** 32 - 1);

export class World {
  readonly #core: Core;
  readonly #events: EventSource;
  readonly #shots = new ShotReader();
  /** Its own, so that `listShots` leaves the arrays of `readShots` alone. */
  readonly #listed = new ShotReader();

  /** With no options, an arcade world in pixels with y up, at 120 Hz. */
  constructor(options: WorldOptions = {}) {
    this.#core = new Core(createWorld(options), options.sweep);
    this.#core.steerHooks[0] = options.kind?.steer ?? null;
    this.#events = new EventSource(this.#core);
  }

  /** Frees the world now, rather than when it is garbage-collected. Any later use throws. */
  dispose(): void {
    this.#core.dispose();
  }

  #edit(call: (c: Api, world: number) => number): void {
    check(scoped((c) => call(c, this.#core.editable)));
  }

  /** Makes a call whose last argument is where to put its answer. */
  #ask<T>(
    answer: { size: number; read(at: number): T },
    call: (c: Api, world: number, at: number) => number,
  ): T {
    return scoped((c) => take(answer, (at) => check(call(c, this.#core.address, at))));
  }

  /** Runs one tick, and returns what happened in it. */
  tick(): Events {
    const world = this.#core.editable;
    return this.#core.fly((c) => {
      const at = room(structs.events.size);
      this.#events.latest = this.#events.none; // Hooks run while the last ones are overwritten.
      c.ta_tick(at, world);
      const { status, count, items } = structs.events.offsets;
      this.#events.latest = new Events(this.#events, u32.read(at + items), i32.read(at + count));
      check(i32.read(at + status));
      return this.#events.latest;
    });
  }

  /** The last tick's events. They are here even if `tick` threw, so that none is lost. */
  get events(): Events {
    return this.#events.latest;
  }

  /** The number of ticks run, which is also the number of the next. */
  get currentTick(): number {
    return Number(api().ta_current_tick(this.#core.address));
  }

  get tickHz(): number {
    return api().ta_tick_hz(this.#core.address);
  }

  get backend(): Backend {
    return structs.BACKENDS[api().ta_world_backend(this.#core.address)] as Backend;
  }

  /** Resting and stuck shots included. */
  get shotCount(): number {
    return api().ta_shot_count(this.#core.address);
  }

  get colliderCount(): number {
    return api().ta_collider_count(this.#core.address);
  }

  getWeather(): Weather {
    return scoped((c) => take(structs.weather, (at) => c.ta_get_weather(at, this.#core.address)));
  }

  /** Changes the parts that you give, from the next tick. */
  setWeather(changes: Partial<Weather>): void {
    this.#edit((c, world) => {
      const current = (at: number) => c.ta_get_weather(at, world);
      return c.ta_set_weather(world, putOver(structs.weather, current, changes, "the weather"));
    });
  }

  /** Adds a kind of shot, which lasts as long as the world, and returns its number. */
  addKind(rules: Partial<Kind> = {}): number {
    const kind = this.#ask(u32, (c, _, at) => {
      const def = putOver(structs.kindDef, c.ta_kind_defaults, rawKind(rules, 0), "a kind");
      return c.ta_add_kind(this.#core.editable, def, at);
    });
    if (rules.steer) this.setKind(kind, { steer: rules.steer });
    return kind;
  }

  getKind(kind: number): Kind {
    const raw = this.#ask(structs.kindDef, (c, world, at) =>
      c.ta_get_kind(world, kindNumber(kind), at),
    );
    const { steer, steerContext: _, ...rules } = raw;
    return { ...rules, steer: steer ? this.#core.steerHooks[kind] : null } as Kind;
  }

  /** Changes the rules that you give. Shots in flight follow from the next tick. */
  setKind(kind: number, changes: Partial<Kind>): void {
    this.#edit((c, world) => {
      const current = (at: number) => check(c.ta_get_kind(world, kindNumber(kind), at));
      const def = putOver(structs.kindDef, current, rawKind(changes, kind), "a kind");
      return c.ta_set_kind(world, kind, def);
    });
    if (changes.steer !== undefined) this.#core.steerHooks[kind] = changes.steer;
  }

  /** Launches a shot, which first moves in the next tick. */
  launch(shot: Shot): ShotId {
    return this.#ask(handle, (c, _, at) =>
      c.ta_launch(this.#core.editable, put(structs.shotDef, shot, "a shot"), at),
    ) as ShotId;
  }

  /** Launches all of a volley or, on an error, none. If you pass `ids`, it receives the handles. */
  launchMany(volley: Volley, ids?: BigUint64Array): void {
    scoped((c) => {
      const defs = putVolley(volley);
      if (ids && !(ids instanceof BigUint64Array)) reject("ids", "a BigUint64Array", typeof ids);
      if (ids) needLength(ids, volley.count, "ids");
      const at = ids ? room(volley.count * handle.size) : 0;
      check(c.ta_launch_many(this.#core.editable, defs, volley.count, at));
      ids?.set(heap().u64.subarray(at >> 3, (at >> 3) + volley.count));
    });
  }

  /** Removes a shot, with no event. */
  removeShot(shot: ShotId): void {
    this.#edit((c, world) => c.ta_remove_shot(world, putShotId(shot)));
  }

  /** Gives a shot a new velocity. A stuck shot comes loose. */
  setShotVelocity(shot: ShotId, velocity: Vec2): void {
    this.#edit((c, world) =>
      c.ta_set_shot_velocity(world, putShotId(shot), put(vec2, velocity, "velocity")),
    );
  }

  /** Whether a handle's shot is still in the world. The other calls throw for one that is not. */
  hasShot(shot: ShotId): boolean {
    return scoped(
      (c) => !c.ta_get_shot(this.#core.address, putShotId(shot), room(structs.shotInfo.size)),
    );
  }

  getShot(shot: ShotId): ShotInfo {
    return this.#ask(structs.shotInfo, (c, world, at) => c.ta_get_shot(world, putShotId(shot), at));
  }

  /**
   * Every shot as an object, for moving sprites. For thousands of shots, use `readShots`.
   * Positions are blended from the last tick's start (`alpha` 0) to the present (1).
   */
  listShots(alpha = 1): (ShotInfo & { id: ShotId })[] {
    const { count, ids, positions } = this.#read(this.#listed, ["ids", "positions"], alpha);
    return Array.from({ length: count }, (_, i) => ({
      ...this.getShot(ids[i]),
      id: ids[i],
      position: { x: positions[2 * i], y: positions[2 * i + 1] },
    }));
  }

  /**
   * Reads the named columns for every shot, for drawing. The next call reuses the arrays.
   * Positions are blended from the last tick's start (`alpha` 0) to the present (1).
   */
  readShots<Name extends keyof ShotColumns>(
    columns: readonly Name[],
    alpha = 1,
  ): Pick<ShotColumns, Name> & { count: number } {
    return this.#read(this.#shots, columns, alpha);
  }

  #read(reader: ShotReader, columns: readonly (keyof ShotColumns)[], alpha: number) {
    const read = scoped(() => reader.read(this.#core.address, columns, alpha));
    return read as ShotColumns & { count: number };
  }

  /** Flies a shot for up to `ticks` ticks and changes nothing. It equals the real shot bit for bit. */
  preview(shot: Shot, ticks: number): Preview {
    return this.#core.fly(() => predict.preview(this.#core.address, shot, ticks));
  }

  /** Finds every angle at which a given speed hits the target. */
  aimAngles(problem: AimProblem, speed: number): Aim {
    return this.#aim(problem, api().ta_aim_angles, real(speed, "speed"));
  }

  /** Finds every speed at which a given angle hits the target. */
  aimSpeeds(problem: AimProblem, angle: number): Aim {
    return this.#aim(problem, api().ta_aim_speeds, real(angle, "angle"));
  }

  /** Finds the least speed that reaches the target, and its angle. */
  aimLeastSpeed(problem: AimProblem): Aim {
    return this.#aim(problem, api().ta_aim_least_speed);
  }

  /** Finds the angle at which a speed comes down farthest at the target's height, on its side. */
  aimFarthest(problem: AimProblem, speed: number): Aim & { range: number } {
    return this.#aim(problem, api().ta_aim_farthest, real(speed, "speed"));
  }

  #aim(problem: AimProblem, solver: (...args: number[]) => number, ...given: number[]) {
    const world = this.#core.address;
    const solve = (def: number, at: number) => solver(world, def, ...given, at);
    return this.#core.fly(() => predict.aim(problem, solve));
  }

  /** Reports on the shot launched now. Call it at the launch, and show it when the shot lands. */
  reportMiss(problem: AimProblem, speed: number, angle: number): MissReport {
    return this.#core.fly(() =>
      predict.missReport(this.#core.address, problem, real(speed, "speed"), real(angle, "angle")),
    );
  }

  /** Adds a collider: still, solid and elastic unless the options say otherwise. */
  addCollider(shape: Shape, options: ColliderOptions = {}): ColliderId {
    return this.#ask(handle, (c, _, at) => {
      const defaults = (def: number) =>
        c.ta_collider_defaults(def, put(structs.shape, shape, "a shape"));
      const def = putOver(structs.colliderDef, defaults, options, "a collider");
      return c.ta_add_collider(this.#core.editable, def, at);
    }) as ColliderId;
  }

  /** Removes a collider. In the next tick, shots resting on it fall and shots stuck in it end. */
  removeCollider(collider: ColliderId): void {
    this.#edit((c, world) => c.ta_remove_collider(world, putColliderId(collider)));
  }

  /** Whether a handle's collider is still in the world. */
  hasCollider(collider: ColliderId): boolean {
    return scoped(
      (c) =>
        !c.ta_get_collider(
          this.#core.address,
          putColliderId(collider),
          room(structs.colliderInfo.size),
        ),
    );
  }

  getCollider(collider: ColliderId): ColliderInfo {
    return this.#ask(structs.colliderInfo, (c, world, at) =>
      c.ta_get_collider(world, putColliderId(collider), at),
    );
  }

  /** Every collider's handle. Use it to find them again in a restored snapshot. */
  listColliders(): ColliderId[] {
    return scoped((c) => {
      const count = this.colliderCount;
      const at = room(count * handle.size);
      return readArray(handle, at, c.ta_list_colliders(this.#core.address, at, count));
    }) as ColliderId[];
  }

  /** Where a collider will be at the start of a tick if left alone. */
  colliderPositionAt(collider: ColliderId, tick: number): Vec2 {
    const when = BigInt(whole(tick, "tick", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
    return this.#ask(vec2, (c, world, at) =>
      c.ta_collider_position_at(world, putColliderId(collider), when, at),
    );
  }

  /** Where to draw a collider that has a velocity or a path, in step with `readShots`. */
  blendedColliderPosition(collider: ColliderId, alpha: number): Vec2 {
    real(alpha, "alpha");
    const from = this.colliderPositionAt(collider, this.currentTick - 1);
    const to = this.colliderPositionAt(collider, this.currentTick);
    return { x: from.x + (to.x - from.x) * alpha, y: from.y + (to.y - from.y) * alpha };
  }

  /** Puts a collider somewhere else without sweeping. Its velocity or path carries on from there. */
  teleportCollider(collider: ColliderId, position: Vec2): void {
    this.#edit((c, world) =>
      c.ta_teleport_collider(world, putColliderId(collider), put(vec2, position, "position")),
    );
  }

  /** Gives a collider a steady velocity in place of any other motion. */
  setColliderVelocity(collider: ColliderId, velocity: Vec2): void {
    this.#edit((c, world) =>
      c.ta_set_collider_velocity(world, putColliderId(collider), put(vec2, velocity, "velocity")),
    );
  }

  /** Gives a collider a path, as offsets from where it is now, in place of any other motion. */
  setColliderPath(collider: ColliderId, path: Path): void {
    this.#edit((c, world) =>
      c.ta_set_collider_path(world, putColliderId(collider), put(structs.path, path, "path")),
    );
  }

  /**
   * Moves each collider to its position (x and y for each) during the next tick, swept, and leaves
   * it still there. This is for things that your own code moves. On an error none moves.
   */
  moveColliders(colliders: ArrayLike<ColliderId>, positions: ArrayLike<number>): void {
    this.#edit((c, world) => {
      const ids = putArray(handle, colliders, "colliders");
      const { length } = colliders;
      if (positions.length !== 2 * length)
        reject("positions.length", `${2 * length}`, positions.length);
      const at = room(length * vec2.size);
      heap().f32.set(positions, at >> 2);
      return c.ta_move_colliders(world, ids, at, length);
    });
  }

  /** Changes one tile of a map: 0 is empty, and 1 to 255 are solid. */
  setTile(map: ColliderId, place: Tile, value: number): void {
    const cell = whole(value, "a tile's value", 0, 255);
    this.#edit((c, world) =>
      c.ta_set_tile(world, putColliderId(map), put(tile, place, "a tile"), cell),
    );
  }

  getTile(map: ColliderId, place: Tile): number {
    const byte = { size: 1, read: (at: number) => heap().u8[at] };
    return this.#ask(byte, (c, world, at) =>
      c.ta_get_tile(world, putColliderId(map), put(tile, place, "a tile"), at),
    );
  }

  /** Finds the colliders within a circle, such as a blast, nearest first. */
  queryCircle(center: Vec2, radius: number, mask = ALL_LAYERS): Found[] {
    return scoped(() =>
      takeAll(structs.found, (items, capacity) =>
        this.#ask(i32, (c, world, count) =>
          c.ta_query_circle(
            world,
            put(vec2, center, "center"),
            real(radius, "radius"),
            bits(mask, "mask"),
            items,
            capacity,
            count,
          ),
        ),
      ),
    ) as Found[];
  }

  /** Finds a map's solid tiles within a circle, row by row. */
  queryTiles(map: ColliderId, center: Vec2, radius: number): Tile[] {
    return scoped(() =>
      takeAll(tile, (items, capacity) =>
        this.#ask(i32, (c, world, count) =>
          c.ta_query_tiles(
            world,
            putColliderId(map),
            put(vec2, center, "center"),
            real(radius, "radius"),
            items,
            capacity,
            count,
          ),
        ),
      ),
    ) as Tile[];
  }

  /** Finds the nearest collider within `reach` of a point. */
  queryNearest(point: Vec2, reach = Infinity, mask = ALL_LAYERS): Found | null {
    const found = this.#ask(structs.found, (c, world, at) =>
      c.ta_query_nearest(
        world,
        put(vec2, point, "point"),
        real(reach, "reach"),
        bits(mask, "mask"),
        at,
      ),
    );
    return found.collider ? (found as Found) : null;
  }

  /** Finds the first collider that a disc meets between two points. A radius of 0 casts a ray. */
  queryRay(from: Vec2, to: Vec2, radius = 0, mask = ALL_LAYERS): Found | null {
    const found = this.#ask(structs.found, (c, world, at) =>
      c.ta_query_ray(
        world,
        put(vec2, from, "from"),
        put(vec2, to, "to"),
        real(radius, "radius"),
        bits(mask, "mask"),
        at,
      ),
    );
    return found.collider ? (found as Found) : null;
  }

  /** Copies the state into memory, for rollback. Pass an old checkpoint to reuse its memory. */
  save(checkpoint: Checkpoint = new Checkpoint(this.#core)): Checkpoint {
    checkpoint.save(this.#core);
    return checkpoint;
  }

  /** The state as versioned, checksummed bytes that any platform can restore, C included. */
  snapshot(): Uint8Array<ArrayBuffer> {
    return scoped((c) => {
      const size = c.ta_snapshot_size(this.#core.address) >>> 0;
      const at = room(size);
      check(c.ta_snapshot_write(this.#core.address, at, size));
      return heap().u8.slice(at, at + size);
    });
  }

  /**
   * Replaces the state with a checkpoint's or a snapshot's. From there handles, events and hashes
   * repeat exactly. A snapshot holds no functions, so its kinds take this world's steering hooks.
   */
  restore(saved: Checkpoint | Uint8Array | ArrayBuffer): void {
    if (saved instanceof Checkpoint) {
      saved.restore(this.#core);
      return;
    }
    const bytes = saved instanceof ArrayBuffer ? new Uint8Array(saved) : saved;
    if (!ArrayBuffer.isView(bytes)) reject("a saved state", "a checkpoint or bytes", typeof saved);
    this.#edit((c, world) => {
      const at = room(bytes.length);
      heap().u8.set(bytes, at);
      return c.ta_snapshot_read(world, at, bytes.length);
    });
  }

  /** A hash of all that decides the world's future, as 16 hex digits. It is the same everywhere. */
  hash(): string {
    const hash = BigInt(api().ta_world_hash(this.#core.address));
    return BigInt.asUintN(64, hash).toString(16).padStart(16, "0");
  }
}
