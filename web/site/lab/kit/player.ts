/** The play and pause button, and the frame loop that runs only while playing. */

import { animate } from "../../../package/src/loop";
import { element } from "../../shared/dom";

export class Player {
  readonly button = element<HTMLButtonElement>("play");
  private stop?: () => void;

  constructor(private readonly onFrame: (seconds: number) => void) {
    this.button.addEventListener("click", () => this.setPlaying(!this.playing));
    this.setPlaying(false);
  }

  get playing(): boolean {
    return this.stop !== undefined;
  }

  setPlaying(playing: boolean): void {
    if (playing) {
      this.stop ??= animate(this.onFrame);
    } else {
      this.stop?.();
      this.stop = undefined;
    }
    this.button.dataset.playing = String(playing);
    element("play-name").textContent = playing ? "Pause" : "Play";
  }
}
