/** The archery page. The games are C; this joins them to the screen, the speakers and storage. */

import { animate } from "../../package/src/loop";
import { announce, element, setText } from "../shared/dom";
import { startPage } from "../shared/page";
import { Surface } from "../shared/surface";
import { reducedMotion } from "../shared/theme";
import {
  type ArcheryExports,
  type Engine,
  type Game,
  type Level,
  readGames,
  readStatus,
  type Status,
} from "./engine";
import { listenToControls, listenToKeys, listenToPointer, showControls } from "./input";
import { fillMenu, showMessage, showNotice, showResult } from "./menus";
import { ProgressStore, recordBest, type Trouble } from "./progress";
import { Sound } from "./sound";

const TROUBLES: Record<Trouble, string> = {
  damaged: "Your saved progress was damaged. What could be read has been kept, and play goes on.",
  newer:
    "Your saved progress is from a newer version, so it is left alone. You can play, but nothing will be saved.",
  blocked: "This browser's storage is blocked or full. You can play, but scores will not be saved.",
};

class ArcheryPage {
  private readonly store = new ProgressStore(
    () => localStorage,
    (trouble) => showNotice(TROUBLES[trouble]),
  );
  private readonly sound = new Sound(() => this.store.progress.muted);
  private readonly games: Game[];
  private readonly levels: Level[];
  private readonly surface: Surface;
  private level!: Level;
  /** What has been shown and sounded so far. */
  private seen = { messages: 0, cues: 0, over: 0, scene: "" };

  constructor(private readonly engine: Engine) {
    this.games = readGames(engine);
    this.levels = this.games.flatMap(({ levels }) => levels);
    this.start(this.linkedLevel() ?? this.findLevel(this.store.progress.last) ?? this.levels[0]);
    this.surface = new Surface(engine, element("field"), () => engine.c.archery_draw());

    listenToPointer(engine, this.surface);
    listenToControls(engine);
    listenToKeys(engine, { r: "retry", m: "mute", g: "open-menu" });
    this.listenToMenus();
    animate((seconds) => this.frame(seconds));
  }

  private findLevel(wanted: string): Level | undefined {
    return this.levels.find(({ id }) => id === wanted);
  }

  /** The address may name a level, or a game: then its first level that has no star yet. */
  private linkedLevel(): Level | undefined {
    const wanted = location.hash.slice(1).toLowerCase();
    if (!wanted) return undefined;
    const levels = this.games.find(({ id }) => id === wanted)?.levels ?? [];
    const unbeaten = levels.find(({ id }) => !this.store.progress.best.get(id)?.stars);
    const level = this.findLevel(wanted) ?? unbeaten ?? levels.at(0);
    if (!level) showNotice("The link names no game or level here. Choose one under Games.");
    return level;
  }

  private start(level: Level): void {
    const seed = Math.floor(Math.random() * 2 ** 31);
    this.level = level;
    this.seen = { messages: 0, cues: 0, over: 0, scene: "" };
    this.engine.c.archery_start(level.game, level.index, seed, !this.store.progress.hasShot);
    this.store.update((progress) => {
      progress.last = level.id;
    });
    history.replaceState(null, "", `#${level.id}`);
    // Space must shoot, and not press the button that led here.
    if (document.activeElement !== document.body) element("field").focus();
    element("result").hidden = true;
    this.show(readStatus(this.engine));
  }

  private nextLevel(): Level | undefined {
    return this.levels.at(this.levels.indexOf(this.level) + 1);
  }

  private listenToMenus(): void {
    const menu = element<HTMLDialogElement>("menu");
    const help = element<HTMLDialogElement>("help");
    const open = (dialog: HTMLDialogElement) => {
      this.engine.c.archery_pause(true);
      dialog.showModal();
    };
    const openMenu = () => {
      fillMenu(this.games, this.store.progress, this.level, (level) => {
        menu.close();
        this.start(level);
      });
      open(menu);
    };
    for (const dialog of [menu, help])
      dialog.onclose = () => this.engine.c.archery_pause(menu.open || help.open);

    element("open-menu").onclick = openMenu;
    element("open-help").onclick = () => open(help);
    element("retry").onclick = element("again").onclick = () => this.start(this.level);
    element("next").onclick = () => {
      const next = this.nextLevel();
      if (next) this.start(next);
      else openMenu();
    };
    addEventListener("hashchange", () => {
      const level = this.linkedLevel();
      if (!level) return;
      menu.close();
      help.close();
      this.start(level);
    });

    const mute = element("mute");
    mute.setAttribute("aria-pressed", String(this.store.progress.muted));
    mute.onclick = () =>
      this.store.update((progress) => {
        progress.muted = !progress.muted;
        mute.setAttribute("aria-pressed", String(progress.muted));
      });
  }

  private frame(seconds: number): void {
    this.engine.check(this.engine.c.archery_advance(seconds, reducedMotion.matches));
    this.surface.paint();
    this.show(readStatus(this.engine));
  }

  private show(status: Status): void {
    const { engine, seen } = this;
    const { c } = engine;
    showControls(status);
    setText(element("heading"), engine.text(c.archery_heading()));
    setText(element("tally"), engine.text(c.archery_tally()));
    for (; seen.cues < status.cues; seen.cues++)
      this.sound.play(c.archery_cue_kind(seen.cues), c.archery_cue_value(seen.cues));
    if (status.shots > 0 && !this.store.progress.hasShot)
      this.store.update((progress) => {
        progress.hasShot = true;
      });
    if (status.messages !== seen.messages || status.over !== seen.over) this.tell(status);
  }

  private tell(status: Status): void {
    const { engine, seen } = this;
    const message = engine.text(engine.c.archery_message());
    const scene = engine.text(engine.c.archery_scene());
    showMessage(message);
    setText(element("scene"), scene);
    const news = scene === seen.scene ? "" : scene;
    announce(`${message} ${status.over ? this.finish(status) : news}`);
    Object.assign(seen, { messages: status.messages, over: status.over, scene });
  }

  private finish({ score, stars }: Status): string {
    const before = this.store.progress.best.get(this.level.id);
    this.store.update((progress) => recordBest(progress, this.level.id, { score, stars }));
    const next = this.nextLevel();
    let label = "All games";
    if (next)
      label = next.game === this.level.game ? "Next level" : `On to ${this.games[next.game].title}`;
    return showResult({ score, stars }, before, label);
  }
}

startPage<ArcheryExports>((engine) => new ArcheryPage(engine));
