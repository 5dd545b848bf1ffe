/** A page's settings, kept in step with its controls and its address. */

import { element } from "../../shared/dom";
import { type Control, createControls } from "./controls";
import type { Limits } from "./exports";
import type { Values } from "./field";
import { readLink, writeLink } from "./link";
import { clearMessage, copy, showProblem, startMessages } from "./message";
import { FRAMES_BETWEEN_NUMBERS } from "./player";

/** Takes on new values, or refuses them and returns why. */
type Apply = (values: Values) => string | undefined;

const MOST_PROBLEMS_SHOWN = 3;

export class Settings {
  values: Values;
  /** Shows just the picture, which follows every move of a drag. */
  onDrag?: () => void;
  private readonly controls: Control[];
  private readonly listeners: (() => void)[] = [];
  private catchUpRequest = 0;
  private addressTimer = 0;

  constructor(
    limits: Limits,
    private readonly defaults: Values,
    private readonly apply: Apply,
  ) {
    this.values = defaults;
    this.controls = createControls(
      limits,
      (name, value) => this.change({ [name]: value }),
      (name, value) => this.drag({ [name]: value }),
    );
    startMessages();
    element("copy-link").addEventListener("click", () => {
      this.writeAddress();
      copy(
        location.href,
        "Link copied. It holds this whole set-up.",
        "Copy the address bar instead.",
      );
    });
    const revisit = () => {
      this.followLink();
      scrollTo(0, 0);
    };
    addEventListener("hashchange", revisit);
    // A link to the address already shown raises no event of its own.
    addEventListener("click", ({ target }) => {
      if (target instanceof HTMLAnchorElement && target.hash && target.href === location.href)
        revisit();
    });
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** A change in the middle of a drag. The numbers follow within a few frames. */
  drag(patch: Values): void {
    if (this.attempt({ ...this.values, ...patch })) {
      this.change(patch);
      return;
    }
    this.onDrag?.();
    if (!this.catchUpRequest) this.catchUp(FRAMES_BETWEEN_NUMBERS);
  }

  change(patch: Values): void {
    const problem = this.attempt({ ...this.values, ...patch });
    if (problem) showProblem(problem);
    else clearMessage();
    this.show();
    // Browsers limit how often a page may rewrite its address, and a slider would pass the limit.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.writeAddress(), 300);
  }

  /** Takes the settings in the page's address, and defaults for the rest. */
  followLink(): void {
    clearTimeout(this.addressTimer);
    const fields = this.controls.map(({ field }) => field);
    const { values, problems } = readLink(location.hash, fields);
    const refusal = this.attempt({ ...this.defaults, ...values });
    if (refusal) {
      problems.push(refusal);
      this.attempt(this.defaults);
      for (const [name, value] of Object.entries(values))
        this.attempt({ ...this.values, [name]: value });
    }
    const more = problems.length - MOST_PROBLEMS_SHOWN;
    const listed =
      problems.slice(0, MOST_PROBLEMS_SHOWN).join(" ") + (more > 0 ? ` (And ${more} more.)` : "");
    if (listed)
      showProblem(`Part of this link could not be used, and the rest was kept. ${listed}`);
    else clearMessage();
    this.show();
  }

  private attempt(values: Values): string | undefined {
    const problem = this.apply(values);
    if (!problem) this.values = values;
    return problem;
  }

  private catchUp(frames: number): void {
    if (frames === 0) this.change({});
    else this.catchUpRequest = requestAnimationFrame(() => this.catchUp(frames - 1));
  }

  private show(): void {
    cancelAnimationFrame(this.catchUpRequest);
    this.catchUpRequest = 0;
    for (const control of this.controls) control.show(this.values[control.field.name]);
    for (const listener of this.listeners) listener();
  }

  private writeAddress(): void {
    history.replaceState(null, "", writeLink(this.values));
  }
}
