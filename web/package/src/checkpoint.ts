/** A world's state held in memory, for rollback. */
import { take, u32 } from "./codec.js";
import type { Core } from "./core.js";
import { api, check, scoped } from "./engine.js";
import type { SteerHook } from "./types.js";

const forgotten = new FinalizationRegistry<number>((at) => api().ta_checkpoint_destroy(at));

/** Made by `world.save`. It may outlive its world, and be restored into any other. */
export class Checkpoint {
  #address: number;
  #steerHooks: (SteerHook | null)[] = [];

  /** @internal */
  constructor(core: Core) {
    this.#address = scoped((c) =>
      take(u32, (at) => check(c.ta_checkpoint_create(core.address, at))),
    );
    forgotten.register(this, this.#address, this);
  }

  #live(): number {
    if (this.#address === 0) throw new Error("the checkpoint has been disposed");
    return this.#address;
  }

  /** @internal */
  save(core: Core): void {
    check(api().ta_checkpoint_save(this.#live(), core.address));
    this.#steerHooks = core.steerHooks.slice();
  }

  /** @internal */
  restore(core: Core): void {
    check(api().ta_checkpoint_restore(this.#live(), core.editable));
    core.steerHooks = this.#steerHooks.slice();
  }

  /** Frees it now, rather than when it is garbage-collected. Doing so twice is harmless. */
  dispose(): void {
    api().ta_checkpoint_destroy(this.#address);
    forgotten.unregister(this);
    this.#address = 0;
  }
}
