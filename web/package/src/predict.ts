/** Previews, aims and miss reports, turned from the C API's structs into plain values. */
import { put, putOver, readArray, take, takeAll, vec2, whole } from "./codec.js";
import { api, check, heap, room } from "./engine.js";
import * as structs from "./structs.js";
import type { Aim, AimProblem, AimSolution, MissReport, Preview, Shot } from "./types.js";

export function preview(world: number, shot: Shot, ticks: number): Preview {
  const def = put(structs.shotDef, shot, "a shot");
  const points = room(whole(ticks, "ticks", 0, 2 ** 31 - 1) * vec2.size);
  const at = room(structs.previewResult.size);
  const events = takeAll(structs.event, (items, capacity) => {
    api().ta_preview(at, world, def, points, ticks, items, capacity);
    const { status, eventCount } = structs.previewResult.read(at);
    check(status);
    return eventCount;
  });
  const { pointCount, shot: last } = structs.previewResult.read(at);
  const first = points >> 2;
  return { points: heap().f32.slice(first, first + 2 * pointCount), events, shot: last };
}

function putProblem(problem: AimProblem): number {
  if (!problem?.target) throw new TypeError("an aim needs a target");
  return putOver(structs.aimDef, api().ta_aim_defaults, problem, "an aim");
}

type RawSolution = ReturnType<typeof structs.aimSolution.read>;

function solution({ blocked, blocker, ...launch }: RawSolution): AimSolution {
  return { ...launch, blocker: blocked ? blocker : null };
}

/** Runs one of the solvers, which is given the addresses of the problem and the result. */
export function aim(
  problem: AimProblem,
  solve: (def: number, result: number) => number,
): Aim & { range: number } {
  const at = room(structs.aimResult.size);
  check(solve(putProblem(problem), at));
  const { outcome, count, best, closest, range } = structs.aimResult.read(at);
  const first = at + structs.aimResult.offsets.solutions;
  const solutions = readArray(structs.aimSolution, first, count).map(solution);
  return {
    outcome,
    solutions,
    best: solutions[best] ?? null,
    closest: outcome === "unreachable" ? solution(closest) : null,
    range,
  };
}

export function missReport(
  world: number,
  problem: AimProblem,
  speed: number,
  angle: number,
): MissReport {
  const {
    blocked,
    blocker,
    angleFixes,
    angleChange,
    angleChangeToCenter,
    speedFixes,
    speedChange,
    speedChangeToCenter,
    ...measures
  } = take(structs.missReport, (at) =>
    check(api().ta_report_miss(world, putProblem(problem), speed, angle, at)),
  );
  return {
    ...measures,
    blocker: blocked ? blocker : null,
    angleChange: angleFixes ? { least: angleChange, toCenter: angleChangeToCenter } : null,
    speedChange: speedFixes ? { least: speedChange, toCenter: speedChangeToCenter } : null,
  };
}
