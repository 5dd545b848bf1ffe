/** Best scores and settings, kept in local storage. docs/archery.md gives the format.
 * Whatever is wrong with the storage, play goes on and nothing that was there is lost. */

export const KEY = "truearc.archery";
export const DAMAGED_KEY = "truearc.archery.damaged";
const VERSION = 1;

export interface Best {
  score: number;
  stars: number;
}

export interface Progress {
  /** By level id. Ids that this release does not know are kept. */
  best: Map<string, Best>;
  /** The id of the level last played. */
  last: string;
  hasShot: boolean;
  muted: boolean;
}

export type Trouble = "damaged" | "newer" | "blocked";

type Shelf = Pick<Storage, "getItem" | "setItem">;

function emptyProgress(): Progress {
  return { best: new Map(), last: "", hasShot: false, muted: false };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCount(value: unknown, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads all that is sound in a saved text. */
export function parseProgress(text: string | null): { progress: Progress; trouble?: Trouble } {
  const progress = emptyProgress();
  if (text === null) return { progress };
  const saved = parseJson(text);
  if (!isRecord(saved)) return { progress, trouble: "damaged" };
  if (typeof saved.version === "number" && saved.version > VERSION)
    return { progress, trouble: "newer" };

  const { best, last, hasShot, muted } = saved;
  let sound = saved.version === VERSION && isRecord(best);
  for (const [id, entry] of Object.entries(isRecord(best) ? best : {})) {
    if (isRecord(entry) && isCount(entry.score, 1e6) && isCount(entry.stars, 3))
      progress.best.set(id, { score: entry.score, stars: entry.stars });
    else sound = false;
  }
  if (typeof last === "string") progress.last = last;
  progress.hasShot = hasShot === true;
  progress.muted = muted === true;
  sound &&= progress.last === last && progress.hasShot === hasShot && progress.muted === muted;
  return sound ? { progress } : { progress, trouble: "damaged" };
}

export function formatProgress({ best, ...settings }: Progress): string {
  return JSON.stringify({ version: VERSION, ...settings, best: Object.fromEntries(best) });
}

/** Score and stars each keep their own highest. */
export function recordBest({ best }: Progress, id: string, result: Best): void {
  const before = best.get(id) ?? result;
  best.set(id, {
    score: Math.max(before.score, result.score),
    stars: Math.max(before.stars, result.stars),
  });
}

export class ProgressStore {
  readonly progress: Progress;
  private readonly told = new Set<Trouble>();

  /** `shelf` is a function because merely naming `localStorage` can throw. */
  constructor(
    private readonly shelf: () => Shelf,
    private readonly onTrouble: (trouble: Trouble) => void,
  ) {
    this.progress = this.attempt(() => this.read()) ?? emptyProgress();
  }

  /** Makes a change and saves, together with any bests that another tab has saved meanwhile. */
  update(change: (progress: Progress) => void): void {
    change(this.progress);
    this.attempt(() => {
      const stored = this.read();
      if (!stored) return;
      for (const [id, best] of stored.best) recordBest(this.progress, id, best);
      this.shelf().setItem(KEY, formatProgress(this.progress));
    });
  }

  /** Gives nothing for a newer format, which must be left alone. */
  private read(): Progress | undefined {
    const text = this.shelf().getItem(KEY);
    const { progress, trouble } = parseProgress(text);
    if (trouble === "damaged") this.shelf().setItem(DAMAGED_KEY, text ?? "");
    if (trouble) this.tell(trouble);
    return trouble === "newer" ? undefined : progress;
  }

  private attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      this.tell("blocked");
      return undefined;
    }
  }

  private tell(trouble: Trouble): void {
    if (!this.told.has(trouble)) this.onTrouble(trouble);
    this.told.add(trouble);
  }
}
