/**
 * The plain values that the package takes and gives. Lengths are in your unit (pixels by default),
 * times in seconds, and angles in degrees from +x towards +y.
 */

/** A point or a vector. Any object with `x` and `y` will do. */
export interface Vec2 {
  x: number;
  y: number;
}

/** A handle to a shot. It compares with `===` and can key a `Map`. */
export type ShotId = bigint & { readonly handleTo?: "shot" };
/** A handle to a collider. It compares with `===` and can key a `Map`. */
export type ColliderId = bigint & { readonly handleTo?: "collider" };

/** A tile's place in its map. */
export interface Tile {
  column: number;
  row: number;
}

export interface Bounds {
  min: Vec2;
  max: Vec2;
}

/** See the functions `circle`, `segment`, `box`, `polygon`, `plane` and `tiles`. */
export type Shape =
  | { type: "circle"; center: Vec2; radius: number }
  | { type: "segment"; a: Vec2; b: Vec2; radius: number }
  | { type: "box"; min: Vec2; max: Vec2 }
  | { type: "polygon"; points: readonly Vec2[] }
  | { type: "plane"; point: Vec2; normal: Vec2 }
  | ({ type: "tiles" } & TileMap);

export interface TileMap {
  /** The corner of least x and y. Columns run along +x and rows along +y. */
  origin: Vec2;
  /** The side of a tile. */
  size: number;
  columns: number;
  rows: number;
  /** `cells[row * columns + column]`, from 0 to 255: 0 is empty, the rest are solid. */
  cells: ArrayLike<number>;
}

/** A disc's motion along a line or a parabola. */
export interface Sweep {
  position: Vec2;
  velocity: Vec2;
  acceleration?: Vec2;
  seconds: number;
  radius?: number;
}

/** A place on a shape's surface. */
export interface Surface {
  point: Vec2;
  /** Unit length, out of the surface. */
  normal: Vec2;
  tile: Tile | null;
}

export interface Contact extends Surface {
  /** The disc overlapped the shape from the start. */
  inside: boolean;
  seconds: number;
  /** The disc's centre. */
  position: Vec2;
}

export interface Proximity extends Surface {
  /** Negative inside the shape. For a ray, the distance along it. */
  distance: number;
}

/** A collider that a query found. */
export interface Found extends Proximity {
  collider: ColliderId;
  user: number;
}

/** What acts on every shot. */
export interface Weather {
  /** An acceleration. Default (0, -780); use +y for a y-down world. */
  gravity: Vec2;
  /** An acceleration, on arcade shots. */
  wind: Vec2;
  /** What drag pulls ballistic shots towards. */
  airVelocity: Vec2;
}

/** All give the same bits. "wasm" is the SIMD one; "reference" has no index, and is slow. */
export type Backend = "wasm" | "reference";

export interface WorldOptions extends Partial<Weather> {
  /** Default 120. */
  tickHz?: number;
  /** Shots end outside it. Default 1e9 all round. */
  bounds?: Bounds;
  /** Kind 0, which a shot has unless it names another. */
  kind?: Partial<Kind>;
  maxShots?: number;
  maxColliders?: number;
  backend?: Backend;
  /** Your own level, merged with the colliders by earliest contact. */
  sweep?: SweepHook;
}

/** What a shot does when it hits. */
export type HitResponse = "stop" | "bounce" | "pierce";

/** What all shots of a kind share. */
export interface Kind {
  /** Default "arcade". */
  model: "arcade" | "ballistic";
  /** Arcade: the share of speed left after a second. Default 0.995. */
  retention: number;
  /** Ballistic: c in `a = g - c |u| u`, per unit length. Default 0. */
  drag: number;
  gravityScale: number;
  /** Scales the wind (arcade) or the air's velocity (ballistic). */
  windScale: number;
  /** Default "stop". */
  response: HitResponse;
  /** A stopped shot stays and rides its collider. Default false. */
  sticks: boolean;
  /** 0 to 1, multiplied by the surface's. Default 1. */
  restitution: number;
  /** The larger of this and the surface's applies. Default 0. */
  friction: number;
  /** Colliders passed through before the next one stops the shot. Default `Infinity`. */
  pierceLimit: number;
  /** The layers that it meets. Default all. */
  mask: number;
  /** For homing. */
  steer: SteerHook | null;
}

/** A shot at the start of a tick, as its steering hook sees it. */
export interface Steering {
  /** The tick about to be flown; in a preview, a future one. */
  tick: number;
  user: number;
  position: Vec2;
  velocity: Vec2;
}

/**
 * Returns the velocity with which a shot starts its tick. Previews call it too, so it must change
 * nothing, and must find its target with `world.colliderPositionAt`.
 */
export type SteerHook = (shot: Steering) => Vec2;

/** A straight piece of a shot's tick, to be swept through your own level. */
export interface HostSweep {
  /** In a preview or an aim, a future one. */
  tick: number;
  /** The part of the tick that the piece takes. */
  fromFraction: number;
  toFraction: number;
  /** The shot's centre. */
  from: Vec2;
  to: Vec2;
  radius: number;
  mask: number;
  shotUser: number;
  /** The `user` of each of your surfaces already pierced: skip these. */
  pierced: number[];
}

export interface HostHit extends Partial<Material> {
  /** Of the way from `from` to `to`. */
  fraction: number;
  /** Out of the surface. Any length. */
  normal: Vec2;
  /** Of the surface. */
  velocity?: Vec2;
  /** Names the surface: it becomes the event's `colliderUser`. */
  user?: number;
}

/** Returns the first contact, if any. Previews and aims call it too, so it must change nothing. */
export type SweepHook = (sweep: HostSweep) => HostHit | null | undefined;

export interface Material {
  /** 0 to 1. Default 1. */
  restitution: number;
  /** Default 0. */
  friction: number;
  /** Overrides the shot's. */
  response: HitResponse | null;
}

/** A closed loop, followed at a steady speed from its first point. */
export interface Path {
  /** Offsets from the collider's position. */
  points: readonly Vec2[];
  speed: number;
}

export interface ColliderOptions extends Partial<Material> {
  /** The shape is relative to this. Default zero, which leaves it in world coordinates. */
  position?: Vec2;
  velocity?: Vec2;
  /** Instead of a velocity. */
  path?: Path;
  /** Reports entry and exit, and changes nothing. */
  sensor?: boolean;
  /** Met by masks that share a bit with this. Default 1. */
  layers?: number;
  /** Yours, a whole number from 0 to 2^53 - 1. Events carry it. */
  user?: number;
}

export interface ColliderInfo {
  position: Vec2;
  /** Over the coming tick. */
  velocity: Vec2;
  layers: number;
  user: number;
}

/** A shot to launch, preview or aim. What is left out is zero. */
export interface Shot {
  position?: Vec2;
  velocity?: Vec2;
  radius?: number;
  /** Seconds, rounded to at least one whole tick. 0 sets no limit. */
  lifetime?: number;
  /** From `world.addKind`. */
  kind?: number;
  /** Ignored until the shot is clear of it. */
  owner?: ColliderId | null;
  /** Yours, a whole number from 0 to 2^53 - 1. Events carry it. */
  user?: number;
}

export type ShotStateName = "flying" | "resting" | "stuck" | "ended";

export interface ShotInfo {
  position: Vec2;
  velocity: Vec2;
  radius: number;
  kind: number;
  state: ShotStateName;
  user: number;
}

export type EventTypeName =
  "hit" | "enter" | "exit" | "expired" | "out_of_bounds" | "crushed" | "contact_cap" | "dislodged";

/** Something that happened to a shot, `(tick + fraction) / tickHz` seconds into the world. */
export interface ShotEvent extends Surface {
  type: EventTypeName;
  /** What the shot is doing after the event. */
  state: ShotStateName;
  tick: number;
  fraction: number;
  /** The shot was already inside the collider. */
  inside: boolean;
  /** The surface belongs to your sweep hook. */
  host: boolean;
  /** Null in a preview or an aim. */
  shot: ShotId | null;
  collider: ColliderId | null;
  /** The shot's. */
  kind: number;
  /** The collider's; 0 where there is none. */
  layers: number;
  shotUser: number;
  colliderUser: number;
  /** The shot's centre. */
  position: Vec2;
  /** Incoming. */
  velocity: Vec2;
}

/** An event of a shot that was really launched. */
export interface TickEvent extends ShotEvent {
  shot: ShotId;
}

export interface Preview {
  /** x and y after each tick, or where the shot ended. */
  points: Float32Array;
  events: ShotEvent[];
  /** The shot after its last tick. */
  shot: ShotInfo;
}

/** What to hit. */
export interface Target {
  /** Where it is now; with a `collider`, relative to that one's position. */
  position?: Vec2;
  /** Steady. Unused with a `collider`. */
  velocity?: Vec2;
  /** A shot that is stopped touching this circle has hit. */
  radius?: number;
  /** The target moves with this collider, and meeting it is a hit, not a block. */
  collider?: ColliderId | null;
}

export interface AimProblem {
  /** Its velocity is what it inherits from the shooter; the aim is added to that. */
  shot?: Shot;
  target: Target;
  /** The longest flight. Default 30. */
  maxSeconds?: number;
  /** The fastest launch that a search for a speed tries. Default 100000. */
  maxSpeed?: number;
}

export interface AimSolution {
  /** In (-180, 180], relative to the shooter. */
  angle: number;
  /** Relative to the shooter. */
  speed: number;
  /** Launch with this. */
  velocity: Vec2;
  /** When the shot's centre reaches the target's. */
  seconds: number;
  /** How near it passes: for a solution, 0.05 at most if floats allow. */
  distance: number;
  /** The event that stops it or turns it aside before then. */
  blocker: ShotEvent | null;
}

export interface Aim {
  /** "blocked": something is in the way of each solution. "unreachable": there is none. */
  outcome: "ok" | "blocked" | "unreachable";
  /** Earliest first, blocked ones included. */
  solutions: AimSolution[];
  /** The earliest clear solution. */
  best: AimSolution | null;
  /** If unreachable, the launch that comes nearest. */
  closest: AimSolution | null;
}

/** A change of angle or of speed that turns a miss into a hit. */
export interface Correction {
  /** The smallest that hits. */
  least: number;
  /** The one that sends that shot through the target's centre. */
  toCenter: number;
}

/** Why a shot misses, and what would fix it. */
export interface MissReport {
  verdict: "hit" | "short" | "long" | "high" | "low" | "blocked";
  /** How far: along the level for short and long, upright for high and low; otherwise 0. */
  amount: number;
  /** The point of the flight that `amount` is measured to. */
  measuredAt: Vec2;
  /** The target's centre at that time. */
  measuredFrom: Vec2;
  /** From the shot's centre to the target's. */
  closestDistance: number;
  closestSeconds: number;
  closestPosition: Vec2;
  /** How far the wind had moved the shot by `measuredAt`. */
  windShift: Vec2;
  /** The event that stopped it or turned it aside on its way there. */
  blocker: ShotEvent | null;
  /** Null if no change of angle alone would have hit. */
  angleChange: Correction | null;
  /** Null if no change of speed alone would have hit. */
  speedChange: Correction | null;
}
