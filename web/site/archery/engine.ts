/** The games' C side (apps/web/archery_exports.c), and its list of games and levels. */

import type { Wasm } from "../shared/wasm";

export interface ArcheryExports {
  archery_game_count(): number;
  archery_game_id(game: number): number;
  archery_game_title(game: number): number;
  archery_game_blurb(game: number): number;
  archery_level_count(game: number): number;
  archery_level_id(game: number, level: number): number;
  archery_level_title(game: number, level: number): number;
  archery_start(game: number, level: number, seed: number, hint: boolean): void;
  archery_advance(seconds: number, reducedMotion: boolean): number;
  archery_draw(): void;
  archery_pause(paused: boolean): void;
  archery_press(x: number, y: number, seconds: number, finger: boolean): void;
  archery_move(x: number, y: number, seconds: number): void;
  archery_release(): void;
  archery_cancel(): void;
  archery_shoot(): void;
  archery_set_aim(degrees: number, percent: number): void;
  archery_status(): number;
  archery_cue_kind(index: number): number;
  archery_cue_value(index: number): number;
  archery_message(): number;
  archery_heading(): number;
  archery_tally(): number;
  archery_scene(): number;
}

export type Engine = Wasm<ArcheryExports>;

const STATUS_FIELDS = [
  "angle",
  "power",
  "ready",
  "over",
  "score",
  "stars",
  "shots",
  "messages",
  "cues",
] as const;

/** `ready` and `over` are 0 or 1. `messages` and `cues` count those since the level began. */
export type Status = Record<(typeof STATUS_FIELDS)[number], number>;

export function readStatus(engine: Engine): Status {
  const values = engine.doubles(engine.c.archery_status(), STATUS_FIELDS.length);
  return Object.fromEntries(STATUS_FIELDS.map((name, i) => [name, values[i]])) as Status;
}

export interface Level {
  id: string;
  title: string;
  game: number;
  index: number;
}

export interface Game {
  id: string;
  title: string;
  blurb: string;
  levels: Level[];
}

export function readGames(engine: Engine): Game[] {
  const { c } = engine;
  return Array.from({ length: c.archery_game_count() }, (_, game) => ({
    id: engine.text(c.archery_game_id(game)),
    title: engine.text(c.archery_game_title(game)),
    blurb: engine.text(c.archery_game_blurb(game)),
    levels: Array.from({ length: c.archery_level_count(game) }, (_, index) => ({
      id: engine.text(c.archery_level_id(game, index)),
      title: engine.text(c.archery_level_title(game, index)),
      game,
      index,
    })),
  }));
}
