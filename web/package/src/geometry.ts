/** Shapes, geometry that needs no world, and maths that gives the same bits on every platform. */
import { put, real, take, vec2 } from "./codec.js";
import { api, check, scoped } from "./engine.js";
import * as structs from "./structs.js";
import type { Contact, Proximity, Shape, Sweep, TileMap, Vec2 } from "./types.js";

/** A disc. A radius of 0 is a point. */
export function circle(center: Vec2, radius: number): Shape {
  return { type: "circle", center, radius };
}

/** A line between two points, solid from both sides. A radius above 0 makes it a capsule. */
export function segment(a: Vec2, b: Vec2, radius = 0): Shape {
  return { type: "segment", a, b, radius };
}

/** A rectangle along the axes. */
export function box(min: Vec2, max: Vec2): Shape {
  return { type: "box", min, max };
}

/** A convex polygon in either winding. */
export function polygon(points: readonly Vec2[]): Shape {
  return { type: "polygon", points };
}

/** Everything behind a line. The normal points out of the solid, and may have any length. */
export function plane(point: Vec2, normal: Vec2): Shape {
  return { type: "plane", point, normal };
}

/** A grid of square tiles with no inner faces. */
export function tiles(map: TileMap): Shape {
  return { ...map, type: "tiles" };
}

/** Finds a moving disc's first contact with a shape, by the rules that shots follow. */
export function sweep(shape: Shape, motion: Sweep): Contact | null {
  const { hit, ...contact } = scoped((c) => {
    const def = put(structs.sweepDef, motion, "a sweep");
    const solid = put(structs.shape, shape, "a shape");
    return take(structs.contact, (at) => check(c.ta_sweep(solid, def, at)));
  });
  return hit ? contact : null;
}

/** Finds the part of a shape's surface that is nearest to a point. */
export function distance(shape: Shape, point: Vec2): Proximity {
  return scoped((c) => {
    const solid = put(structs.shape, shape, "a shape");
    return take(structs.proximity, (at) =>
      check(c.ta_distance(solid, put(vec2, point, "point"), at)),
    );
  });
}

/** The unit vector at an angle. Unlike `Math.cos` and `Math.sin`, it is the same in every browser. */
export function direction(degrees: number): Vec2 {
  return scoped((c) => take(vec2, (at) => c.ta_direction(at, real(degrees, "degrees"))));
}

/** The vector of a given length at an angle: a launch velocity from a speed and an aim. */
export function polar(length: number, degrees: number): Vec2 {
  return scoped((c) =>
    take(vec2, (at) => c.ta_polar(at, real(length, "length"), real(degrees, "degrees"))),
  );
}

/** The angle of a vector, in (-180, 180]; 0 for the zero vector. */
export function angleOf(vector: Vec2): number {
  return scoped((c) => c.ta_angle_of(put(vec2, vector, "vector")));
}

export function lengthOf(vector: Vec2): number {
  return scoped((c) => c.ta_length(put(vec2, vector, "vector")));
}

/** `base` to the power `exponent`, for a finite base above 0; NaN for any other. */
export function pow(base: number, exponent: number): number {
  return api().ta_pow(real(base, "base"), real(exponent, "exponent"));
}
