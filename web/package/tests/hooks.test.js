import assert from "node:assert/strict";
import test from "node:test";
import { circle, near, plainWorld, run, xy } from "./support.js";

const rightwards = { velocity: xy(1000, 0), user: 4 };

/** A wall at x = `at`, as a host would sweep it. */
function wall(at, surface) {
  return ({ from, to, pierced }) => {
    if (from.x > at || to.x <= at || pierced.includes(surface.user)) return null;
    return { fraction: (at - from.x) / (to.x - from.x), normal: xy(-1, 0), ...surface };
  };
}

test("a steering hook homes on a moving collider, in the preview as in flight", () => {
  const world = plainWorld();
  const prey = world.addCollider(circle(xy(0, 0), 8), {
    position: xy(0, 200),
    velocity: xy(-150, 0),
  });
  world.addKind({ steer: () => xy(0, 0) });
  const kind = world.addKind({
    steer({ tick, position, user }) {
      assert.equal(user, 4);
      const { x, y } = world.colliderPositionAt(prey, tick);
      const scale = 500 / Math.hypot(x - position.x, y - position.y);
      return xy((x - position.x) * scale, (y - position.y) * scale);
    },
  });
  const [foreseen] = world.preview({ ...rightwards, kind }, 100).events;
  const shot = world.launch({ ...rightwards, kind });
  assert.equal(foreseen.collider, prey);
  assert.deepEqual(run(world, 100), [{ ...foreseen, shot }]);
});

test("a checkpoint carries steering hooks, and a snapshot takes the world's", () => {
  const [up, down] = [() => xy(0, 100), () => xy(0, -100)];
  const world = plainWorld({ kind: { steer: up } });
  const shot = world.launch(rightwards);
  const [checkpoint, snapshot] = [world.save(), world.snapshot()];
  world.setKind(0, { steer: down });
  world.restore(snapshot);
  world.tick();
  assert.deepEqual(world.getShot(shot).position, xy(0, -1));

  const other = plainWorld();
  assert.throws(() => other.restore(snapshot), { code: "TA_ERROR_SNAPSHOT_HOOKS" });
  world.dispose();
  other.restore(checkpoint);
  other.tick();
  assert.deepEqual([other.getShot(shot).position, other.getKind(0).steer], [xy(0, 1), up]);
  other.setKind(0, { steer: null });
  assert.equal(other.getKind(0).steer, null);
});

test("the sweep hook's surfaces are pierced and bounced off", () => {
  const paper = wall(12, { user: 1, response: "pierce" });
  const rubber = wall(35, { user: 2, response: "bounce", restitution: 0.5 });
  const pieces = [];
  const world = plainWorld({
    sweep(piece) {
      pieces.push(piece);
      return paper(piece) ?? rubber(piece);
    },
  });
  const shot = world.launch(rightwards);
  const events = run(world, 5);
  assert.deepEqual(
    events.map(({ host, collider, colliderUser }) => [host, collider, colliderUser]),
    [
      [true, null, 1],
      [true, null, 2],
    ],
  );
  near(events[1].point, xy(35, 0));
  near(world.getShot(shot).velocity, xy(-500, 0));
  assert.deepEqual(pieces[0], {
    tick: 0,
    fromFraction: 0,
    toFraction: 1,
    from: xy(0, 0),
    to: xy(10, 0),
    radius: 0,
    mask: 2 ** 32 - 1,
    shotUser: 4,
    pierced: [],
  });
});

test("what a hook throws is thrown after the tick, and no event is lost", () => {
  const fault = new Error("mine");
  const world = plainWorld();
  const kind = world.addKind({
    steer() {
      throw fault;
    },
  });
  const faulty = world.launch({ ...rightwards, kind });
  world.launch({ lifetime: 0.01 });
  assert.throws(() => world.preview({ kind }, 5), fault);
  assert.throws(() => world.tick(), fault);
  assert.deepEqual(
    [...world.events].map(({ type }) => type),
    ["expired"],
  );
  world.removeShot(faulty);
  assert.equal(world.tick().count, 0);
});

test("a hook's wrong answer is named", () => {
  const preview = (options) => () => plainWorld(options).preview(rightwards, 1);
  assert.throws(preview({ kind: { steer() {} } }), /steering hook's result must be an object/);
  assert.throws(preview({ sweep: () => ({ fraction: 0.5 }) }), /needs a fraction and a normal/);
  assert.throws(preview({ sweep: 3 }), /sweep must be a function, not 3/);
});

test("a hook cannot change its own world, but can use another", () => {
  let act;
  const world = plainWorld({ sweep: () => void act() });
  const other = plainWorld({ kind: { steer: () => xy(100, 0) } });
  const checkpoint = world.save();
  world.launch(rightwards);
  for (act of [
    () => world.tick(),
    () => world.launch({}),
    () => world.dispose(),
    () => world.restore(checkpoint),
  ]) {
    assert.throws(() => world.tick(), /a hook must not change its world/);
  }
  act = () => {
    other.launchMany({ count: 200_000 }); // The memory grows under the tick that is running.
    near(other.preview({}, 3).shot.position, xy(3, 0));
  };
  world.tick();
  assert.deepEqual([...world.readShots(["positions"]).positions], [50, 0]);
});
