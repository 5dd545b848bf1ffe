// The rival to beat in JavaScript: tuned-grid's method in typed arrays. It knows one model, one
// shape and the size of its field, and treats moving circles as frozen within a tick.

import { copyCircles, moveCircle, nextLaunch } from "./scene.js";

const MISS = 2;
const BLOCK = 512;

// The arrays are module constants of fixed size, which lets the compiler embed their addresses.
// They hold doubles, because that is what JavaScript computes in.
const MAX_SHOTS = 100_000;
const MAX_CELLS = 512 * 512;
const shots = new Float64Array(4 * MAX_SHOTS);
const hits = new Float64Array(6 * MAX_SHOTS);
const entries = new Float32Array(3 << 20);
const cellStart = new Int32Array(MAX_CELLS + 1);
const occupied = new Uint8Array(MAX_CELLS);
const spans = new Int32Array(4 * 10_000);
const near = new Int32Array(BLOCK);
const nearCell = new Int32Array(BLOCK);

function cellOf(value, scale, side) {
  return Math.min(Math.max((value * scale) | 0, 0), side - 1);
}

function buildGrid(circles, pad, scale, side) {
  const cells = side * side;
  cellStart.fill(0, 0, cells + 1);
  for (let i = 0; i < circles.length; i++) {
    const { x, y, radius } = circles[i];
    const left = cellOf(x - radius - pad, scale, side);
    const right = cellOf(x + radius + pad, scale, side);
    const bottom = cellOf(y - radius - pad, scale, side);
    const top = cellOf(y + radius + pad, scale, side);
    spans[4 * i] = left;
    spans[4 * i + 1] = right;
    spans[4 * i + 2] = bottom;
    spans[4 * i + 3] = top;
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) cellStart[row * side + column] += 3;
    }
  }
  let total = 0;
  for (let i = 0; i < cells; i++) {
    occupied[i] = -cellStart[i] >>> 31;
    total += cellStart[i];
    cellStart[i] = total;
  }
  cellStart[cells] = total;
  for (let i = 0; i < circles.length; i++) {
    const { x, y, radius } = circles[i];
    for (let row = spans[4 * i + 2]; row <= spans[4 * i + 3]; row++) {
      for (let column = spans[4 * i]; column <= spans[4 * i + 1]; column++) {
        cellStart[row * side + column] -= 3;
        const at = cellStart[row * side + column];
        entries[at] = x;
        entries[at + 1] = y;
        entries[at + 2] = radius * radius;
      }
    }
  }
}

/** Sweeps the entries of cells `first` to `last`. */
function sweep(first, last, x, y, dx, dy, nearest) {
  const a = dx * dx + dy * dy;
  let best = nearest;
  for (let e = cellStart[first], end = cellStart[last + 1]; e < end; e += 3) {
    const ox = x - entries[e];
    const oy = y - entries[e + 1];
    const b = ox * dx + oy * dy;
    const c = ox * ox + oy * oy - entries[e + 2];
    const disc = b * b - a * c;
    if ((disc >= 0) & (b <= 0) & (c >= 0) & ((a + 2 * b + c <= 0) | (-b <= a))) {
      best = Math.min(best, (-b - Math.sqrt(disc)) / a);
    }
  }
  return best;
}

/** For steps longer than the padding covers. */
function sweepAllCells(x, y, dx, dy, scale, side) {
  const left = cellOf(Math.min(x, x + dx), scale, side);
  const right = cellOf(Math.max(x, x + dx), scale, side);
  const top = cellOf(Math.max(y, y + dy), scale, side);
  let best = MISS;
  for (let row = cellOf(Math.min(y, y + dy), scale, side); row <= top; row++) {
    best = sweep(row * side + left, row * side + right, x, y, dx, dy, best);
  }
  return best;
}

function relaunch(launches, shot, tick) {
  const from = nextLaunch(shot, tick);
  for (let i = 0; i < 4; i++) shots[4 * shot + i] = launches[from + i];
}

/** Moves a block of shots, and lists those that need a closer look. Returns how many do. */
function moveBlock(rules, first, end) {
  const { dt, keep, windStep, gravityStep, scale, side, longest, field } = rules;
  let count = 0;
  for (let i = first; i < end; i++) {
    const vx = (shots[4 * i + 2] + windStep) * keep;
    const vy = (shots[4 * i + 3] - gravityStep) * keep;
    const dx = vx * dt;
    const dy = vy * dt;
    const x = shots[4 * i] + dx;
    const y = shots[4 * i + 1] + dy;
    shots[4 * i] = x;
    shots[4 * i + 1] = y;
    shots[4 * i + 2] = vx;
    shots[4 * i + 3] = vy;
    near[count] = i;
    if (
      x >= 0 &&
      x < field &&
      y >= 0 &&
      y < field &&
      Math.abs(dx) <= longest &&
      Math.abs(dy) <= longest
    ) {
      const cell = (((y - dy * 0.5) * scale) | 0) * side + (((x - dx * 0.5) * scale) | 0);
      nearCell[count] = cell;
      count += occupied[cell];
    } else {
      nearCell[count++] = -1;
    }
  }
  return count;
}

function step(rules, launches, tick) {
  const { dt, scale, side, field, shotCount } = rules;
  let hitCount = 0;
  for (let first = 0; first < shotCount; first += BLOCK) {
    const count = moveBlock(rules, first, Math.min(first + BLOCK, shotCount));
    for (let k = 0; k < count; k++) {
      const i = near[k];
      const cell = nearCell[k];
      const endX = shots[4 * i];
      const endY = shots[4 * i + 1];
      const dx = shots[4 * i + 2] * dt;
      const dy = shots[4 * i + 3] * dt;
      const x = endX - dx;
      const y = endY - dy;
      const fraction =
        cell < 0 ? sweepAllCells(x, y, dx, dy, scale, side) : sweep(cell, cell, x, y, dx, dy, MISS);
      if (fraction <= 1) {
        const at = 6 * hitCount++;
        hits[at] = i;
        hits[at + 1] = fraction;
        hits[at + 2] = x + fraction * dx;
        hits[at + 3] = y + fraction * dy;
        hits[at + 4] = shots[4 * i + 2];
        hits[at + 5] = shots[4 * i + 3];
        relaunch(launches, i, tick);
      } else if (cell < 0 && (endX < 0 || endX > field || endY < 0 || endY > field)) {
        relaunch(launches, i, tick);
      }
    }
  }
  return hitCount;
}

export function open(scene) {
  const { field, launches, gridCell, gridPad } = scene;
  const dt = 1 / scene.tickHz;
  const rules = {
    dt,
    keep: Math.fround(scene.retention ** dt),
    windStep: scene.wind * dt,
    gravityStep: scene.gravity * dt,
    scale: 1 / gridCell,
    side: Math.ceil(field / gridCell),
    longest: 2 * gridPad,
    field,
    shotCount: scene.shots,
  };
  const circles = copyCircles(scene);
  buildGrid(circles, gridPad, rules.scale, rules.side);
  for (let shot = 0; shot < scene.shots; shot++) relaunch(launches, shot, -1);

  function tick(number) {
    if (scene.moving) {
      for (const circle of circles) moveCircle(circle, dt, field);
      buildGrid(circles, gridPad, rules.scale, rules.side);
    }
    return step(rules, launches, number);
  }
  return { tick, close() {} };
}
