/** The play and pause button, and the frame loop that runs only while playing. */

import { animate } from "../../../package/src/loop";
import { element } from "../../shared/dom";

/** Nobody reads faster, and changing text costs more than drawing does. */
export const FRAMES_BETWEEN_NUMBERS = 6;

export class Player {
  readonly button = element<HTMLButtonElement>("play");
  private stop?: () => void;
  private sinceNumbers = 0;

  /** `showNumbers` follows only some frames, and every pause. */
  constructor(
    private readonly onFrame: (seconds: number) => void,
    private readonly showNumbers: () => void,
  ) {
    this.button.addEventListener("click", () => this.setPlaying(!this.playing));
    this.button.dataset.playing = "false";
  }

  get playing(): boolean {
    return this.stop !== undefined;
  }

  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.stop?.();
    this.stop = playing ? animate((seconds) => this.frame(seconds)) : undefined;
    this.button.dataset.playing = String(playing);
    element("play-name").textContent = playing ? "Pause" : "Play";
    this.showNumbers();
  }

  private frame(seconds: number): void {
    this.onFrame(seconds);
    const resuming = seconds === 0;
    if (!resuming && ++this.sinceNumbers < FRAMES_BETWEEN_NUMBERS) return;
    this.sinceNumbers = 0;
    this.showNumbers();
  }
}
