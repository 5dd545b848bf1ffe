// The rules of a volley that every contender shares. They mirror scene.h.

const LAUNCHES = 1 << 17;

/** Where x, y, vx and vy start in `scene.launches` for the launch after a shot's end in `tick`. */
export function nextLaunch(shot, tick) {
  return 4 * ((shot + (tick + 1) * 7919) & (LAUNCHES - 1));
}

/** A copy of the circles, for a contender to move. */
export function copyCircles(scene) {
  return scene.circles.map(({ x, y, radius, vx, vy }) => ({ x, y, radius, vx, vy }));
}

/** Moves a circle by one tick, and returns whether it turned at the edge. */
export function moveCircle(circle, dt, field) {
  circle.x += circle.vx * dt;
  circle.y += circle.vy * dt;
  const turnsX = circle.x < 0 || circle.x > field;
  const turnsY = circle.y < 0 || circle.y > field;
  if (turnsX) circle.vx = -circle.vx;
  if (turnsY) circle.vy = -circle.vy;
  return turnsX || turnsY;
}
