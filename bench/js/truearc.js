// Truearc flying a volley through the npm package, as a game would.

import { circle, EventType, World } from "../../build/npm/truearc.js";
import { copyCircles, moveCircle, nextLaunch } from "./scene.js";

export function open(scene) {
  const { shots, field, launches, tickHz } = scene;
  const world = new World({
    tickHz,
    gravity: { x: 0, y: -scene.gravity },
    wind: { x: scene.wind, y: 0 },
    bounds: { min: { x: 0, y: 0 }, max: { x: field, y: field } },
    kind: { retention: scene.retention },
  });
  const circles = copyCircles(scene);
  const ids = circles.map(({ x, y, radius, vx, vy }) =>
    world.addCollider(circle({ x: 0, y: 0 }, radius), {
      position: { x, y },
      velocity: { x: vx, y: vy },
    }),
  );

  const positions = new Float32Array(2 * shots);
  const velocities = new Float32Array(2 * shots);

  function relaunch(users, tick) {
    const count = users.length;
    for (let i = 0; i < count; i++) {
      const from = nextLaunch(users[i], tick);
      positions[2 * i] = launches[from];
      positions[2 * i + 1] = launches[from + 1];
      velocities[2 * i] = launches[from + 2];
      velocities[2 * i + 1] = launches[from + 3];
    }
    world.launchMany({ count, positions, velocities, users });
  }

  function turnCircles() {
    for (let i = 0; i < circles.length; i++) {
      const moved = circles[i];
      if (moveCircle(moved, 1 / tickHz, field)) {
        world.setColliderVelocity(ids[i], { x: moved.vx, y: moved.vy });
      }
    }
  }

  function tick(number) {
    const { count, types, inside, shotUsers } = world.tick();
    if (scene.moving) turnCircles();
    let hits = 0;
    for (let i = 0; i < count; i++) if (types[i] === EventType.hit && !inside[i]) hits++;
    relaunch(shotUsers, number); // Every event of this kind of shot is its end.
    return hits;
  }

  relaunch(
    Float64Array.from({ length: shots }, (_, shot) => shot),
    -1,
  );
  return { tick, close: () => world.dispose() };
}
