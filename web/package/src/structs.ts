/** The structs of the C API, field for field. A test holds them against the headers. */
import {
  bool,
  type Codec,
  enumeration,
  f32,
  f64,
  handle,
  i32,
  opaque,
  putArray,
  reject,
  struct,
  tile,
  u32,
  vec2,
  whole,
  wide,
  writeOnly,
} from "./codec.js";
import { heap, room } from "./engine.js";
import type { Path, Shape, ShotEvent, TileMap } from "./types.js";

export const SHOT_STATES = ["flying", "resting", "stuck", "ended"] as const;
export const EVENT_TYPES = [
  "hit",
  "enter",
  "exit",
  "expired",
  "out_of_bounds",
  "crushed",
  "contact_cap",
  "dislodged",
] as const;

const pointer = u32;
const state = enumeration("TA_", SHOT_STATES);
const response = enumeration("TA_", [null, "stop", "bounce", "pierce"]);
export const BACKENDS = [null, "reference", null, null, null, null, null, "wasm"] as const;

const NO_PIERCE_LIMIT = 2 ** 31 - 1;
const pierceLimit: Codec<number> = {
  ...i32,
  read: (at) => (i32.read(at) === NO_PIERCE_LIMIT ? Infinity : i32.read(at)),
  write: (at, value, name) => i32.write(at, value === Infinity ? NO_PIERCE_LIMIT : value, name),
};

export const bounds = struct("ta_box_shape", { min: vec2, max: vec2 });
const circleShape = struct("ta_circle_shape", { center: vec2, radius: f32 });
const segmentShape = struct("ta_segment_shape", { a: vec2, b: vec2, radius: f32 });
const polygonShape = struct("ta_polygon_shape", { points: pointer, count: i32 });
const planeShape = struct("ta_plane_shape", { point: vec2, normal: vec2 });
const tilesShape = struct("ta_tiles_shape", {
  origin: vec2,
  size: f32,
  columns: i32,
  rows: i32,
  cells: pointer,
});
const shapeType = enumeration("TA_", ["circle", "segment", "box", "polygon", "plane", "tiles"]);
const taggedShape = struct("ta_shape", { type: shapeType, tiles: tilesShape });

function putCells({ columns, rows, cells }: TileMap): number {
  const count = columns * rows;
  if (cells?.length !== count) reject("cells.length", `columns * rows, ${count}`, cells?.length);
  const at = room(count);
  const bytes = heap().u8;
  if (cells instanceof Uint8Array) bytes.set(cells, at);
  else for (let i = 0; i < count; i++) bytes[at + i] = whole(cells[i], "each cell", 0, 255);
  return at;
}

export const shape = writeOnly<Shape>(taggedShape, (at, value, name) => {
  shapeType.write(at, value?.type, `${name}.type`);
  const body = at + taggedShape.offsets.tiles;
  if (value.type === "polygon") {
    const points = putArray(vec2, value.points, "points");
    polygonShape.write(body, { points, count: value.points.length }, name);
  } else if (value.type === "tiles") {
    const { type: _, ...map } = value;
    tilesShape.writeAll(body, { ...map, cells: putCells(map) }, name);
  } else {
    const { type, ...fields } = value;
    const plain = { circle: circleShape, segment: segmentShape, box: bounds, plane: planeShape };
    plain[type].writeAll(body, fields as never, name);
  }
});

const rawPath = struct("ta_path", { points: pointer, count: i32, speed: f32 });

export const path = writeOnly<Path>(rawPath, (at, value, name) => {
  const points = putArray(vec2, value?.points, `${name}.points`);
  rawPath.writeAll(at, { ...value, points, count: value.points.length }, name);
});

export const sweepDef = struct("ta_sweep_def", {
  position: vec2,
  velocity: vec2,
  acceleration: vec2,
  seconds: f32,
  radius: f32,
});

const surface = { point: vec2, normal: vec2, tile };

export const contact = struct("ta_contact", {
  hit: bool,
  inside: bool,
  seconds: f32,
  position: vec2,
  ...surface,
});

export const proximity = struct("ta_proximity", { distance: f32, ...surface });
export const found = struct("ta_found", {
  collider: handle,
  user: wide,
  distance: f32,
  ...surface,
});
export const weather = struct("ta_weather", { gravity: vec2, wind: vec2, airVelocity: vec2 });

export const kindDef = struct("ta_kind_def", {
  model: enumeration("TA_", ["arcade", "ballistic"]),
  retention: f32,
  drag: f32,
  gravityScale: f32,
  windScale: f32,
  response,
  sticks: bool,
  restitution: f32,
  friction: f32,
  pierceLimit,
  mask: u32,
  steer: pointer,
  steerContext: pointer,
});

export const worldDef = struct("ta_world_def", {
  tickHz: f32,
  weather,
  bounds,
  kind: kindDef,
  maxShots: i32,
  maxColliders: i32,
  backend: enumeration("TA_BACKEND_", BACKENDS),
  allocator: opaque(12, 4),
  tasks: opaque(8, 4),
  host: struct("ta_host", { sweep: pointer, context: pointer }),
});

export const steering = struct("ta_steering", {
  tick: wide,
  user: wide,
  position: vec2,
  velocity: vec2,
});

export const hostSweep = struct("ta_host_sweep", {
  tick: wide,
  fromFraction: f32,
  toFraction: f32,
  from: vec2,
  to: vec2,
  radius: f32,
  mask: u32,
  shotUser: wide,
  pierced: pointer,
  piercedCount: i32,
});

const material = { restitution: f32, friction: f32, response };

export const hostHit = struct("ta_host_hit", {
  fraction: f32,
  normal: vec2,
  velocity: vec2,
  ...material,
  user: wide,
});

export const colliderDef = struct("ta_collider_def", {
  shape,
  position: vec2,
  velocity: vec2,
  path,
  ...material,
  sensor: bool,
  layers: u32,
  user: wide,
});

export const colliderInfo = struct("ta_collider_info", {
  position: vec2,
  velocity: vec2,
  user: wide,
  layers: u32,
});

export const shotDef = struct("ta_shot_def", {
  position: vec2,
  velocity: vec2,
  radius: f32,
  lifetime: f32,
  kind: u32,
  owner: handle,
  user: wide,
});

export const shotInfo = struct("ta_shot_info", {
  position: vec2,
  velocity: vec2,
  radius: f32,
  kind: u32,
  state,
  user: wide,
});

export const shotArrays = struct("ta_shot_arrays", {
  capacity: i32,
  positions: pointer,
  velocities: pointer,
  radii: pointer,
  ids: pointer,
  users: pointer,
  kinds: pointer,
  states: pointer,
});

const eventType = enumeration("TA_EVENT_", EVENT_TYPES);
const eventFields = struct("ta_event", {
  type: eventType,
  state,
  tick: wide,
  fraction: f32,
  inside: bool,
  host: bool,
  shot: handle,
  collider: handle,
  shotUser: wide,
  colliderUser: wide,
  position: vec2,
  point: vec2,
  normal: vec2,
  velocity: vec2,
  tile,
  kind: u32,
  layers: u32,
});

/** Events are read far more often than any other struct, and a literal is the quickest to build. */
export const event = {
  ...eventFields,
  read(at: number): ShotEvent {
    const { offsets } = eventFields;
    return {
      type: eventType.read(at + offsets.type),
      state: state.read(at + offsets.state),
      tick: wide.read(at + offsets.tick),
      fraction: f32.read(at + offsets.fraction),
      inside: bool.read(at + offsets.inside),
      host: bool.read(at + offsets.host),
      shot: handle.read(at + offsets.shot),
      collider: handle.read(at + offsets.collider),
      kind: u32.read(at + offsets.kind),
      layers: u32.read(at + offsets.layers),
      shotUser: wide.read(at + offsets.shotUser),
      colliderUser: wide.read(at + offsets.colliderUser),
      position: vec2.read(at + offsets.position),
      point: vec2.read(at + offsets.point),
      normal: vec2.read(at + offsets.normal),
      velocity: vec2.read(at + offsets.velocity),
      tile: tile.read(at + offsets.tile),
    };
  },
};

export const events = struct("ta_events", { status: i32, count: i32, items: pointer });

export const previewResult = struct("ta_preview_result", {
  status: i32,
  pointCount: i32,
  eventCount: i32,
  shot: shotInfo,
});

export const clock = struct("ta_clock", {
  tickHz: f64,
  longestFrame: f64,
  owed: f64,
  lostSeconds: f64,
  paused: bool,
});

export const aimDef = struct("ta_aim_def", {
  shot: shotDef,
  target: struct("ta_target", { position: vec2, velocity: vec2, radius: f32, collider: handle }),
  maxSeconds: f32,
  maxSpeed: f32,
});

export const aimSolution = struct("ta_aim_solution", {
  angle: f32,
  speed: f32,
  velocity: vec2,
  seconds: f32,
  distance: f32,
  blocked: bool,
  blocker: event,
});

const MAX_AIM_SOLUTIONS = 8;

export const aimResult = struct("ta_aim_result", {
  outcome: enumeration("TA_AIM_", ["ok", "blocked", "unreachable"]),
  count: i32,
  solutions: opaque(MAX_AIM_SOLUTIONS * aimSolution.size, aimSolution.align),
  best: i32,
  closest: aimSolution,
  closestDistance: f32,
  range: f32,
});

export const missReport = struct("ta_miss_report", {
  verdict: enumeration("TA_VERDICT_", ["hit", "short", "long", "high", "low", "blocked"]),
  amount: f32,
  measuredAt: vec2,
  measuredFrom: vec2,
  closestDistance: f32,
  closestSeconds: f32,
  closestPosition: vec2,
  windShift: vec2,
  blocked: bool,
  blocker: event,
  angleFixes: bool,
  angleChange: f32,
  angleChangeToCenter: f32,
  speedFixes: bool,
  speedChange: f32,
  speedChangeToCenter: f32,
});
