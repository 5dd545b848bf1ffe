/** The instant that is shown: the scrubber, the typed time, and playing. */

import { element } from "../../shared/dom";
import { typedNumber } from "../kit/controls";
import { clearMessage } from "../kit/message";
import { Player } from "../kit/player";
import type { Model } from "./model";

export class Timeline {
  seconds = 0;
  private version = 0;
  private readonly scrubber = element<HTMLInputElement>("scrubber");
  private readonly rate = element<HTMLSelectElement>("rate");
  private readonly typed = element<HTMLInputElement>("time");
  private readonly player: Player;
  private readonly showTyped: (text: string) => void;

  constructor(
    private readonly model: Model,
    private readonly views: { picture(): void; numbers(): void; ended(): void },
  ) {
    this.player = new Player(
      (seconds) => this.advance(seconds),
      () => this.showNumbers(),
    );
    this.player.button.addEventListener("click", () => {
      if (this.seconds >= model.duration) this.moveTo(0);
    });
    this.scrubber.addEventListener("input", () =>
      this.seek(this.scrubber.valueAsNumber * this.notch),
    );
    this.typed.addEventListener("focus", () => this.player.setPlaying(false));
    // A time past the end shows the end, so that a rounded time of flight can be typed.
    const field = { name: "time", label: "Time", unit: "s", least: 0, most: 3600 };
    this.showTyped = typedNumber(this.typed, field, (seconds) => {
      clearMessage();
      this.seek(seconds);
    });
  }

  /** Pauses at a time. */
  seek(seconds: number): void {
    this.player.setPlaying(false);
    this.moveTo(seconds);
  }

  /** Pauses at the start, and leaves the numbers for `refresh`. */
  rewind(): void {
    this.player.setPlaying(false);
    this.seconds = 0;
    this.views.picture();
  }

  playFromStart(): void {
    this.moveTo(0);
    this.player.setPlaying(true);
  }

  /** Fits the controls to the model's flight, and rewinds if that is a new one. */
  refresh(): void {
    const { revealed, duration, version } = this.model;
    this.scrubber.max = String(Math.ceil(duration / this.notch));
    for (const control of [this.scrubber, this.typed, this.player.button])
      control.disabled = !revealed;
    if (revealed && version === this.version) this.moveTo(this.seconds);
    else this.seek(0);
    this.version = version;
  }

  /** The scrubber's step: a power of ten that gives it 100 to 1,000 of them. */
  private get notch(): number {
    return 10 ** Math.floor(Math.log10((this.model.duration || 1) / 100));
  }

  private advance(frameSeconds: number): void {
    const { duration, wasm } = this.model;
    const spent = wasm.c.experiment_spend(frameSeconds) * Number(this.rate.value);
    this.seconds = Math.min(this.seconds + spent, duration);
    this.views.picture();
    if (this.seconds < duration) return;
    this.player.setPlaying(false);
    this.views.ended();
  }

  private moveTo(seconds: number): void {
    this.seconds = Math.min(Math.max(seconds, 0), this.model.duration);
    this.views.picture();
    this.showNumbers();
  }

  private showNumbers(): void {
    const { model } = this;
    const longest = model.objects.find((object) => model.flightSeconds(object) === model.duration);
    const text = model.text(longest ?? 0, this.seconds, "time");
    this.scrubber.value =
      this.seconds < model.duration ? String(this.seconds / this.notch) : this.scrubber.max;
    this.scrubber.setAttribute("aria-valuetext", `${text} s`);
    this.showTyped(text);
    this.views.numbers();
  }
}
