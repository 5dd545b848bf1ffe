/** The landing page. Its picture is the real experiment, which also fetches the engine for the
 * pages that follow. */

import { animate } from "../package/src/loop";
import type { NineExports } from "./lab/nine";
import { element } from "./shared/dom";
import { startPage } from "./shared/page";
import { Surface } from "./shared/surface";
import { reducedMotion } from "./shared/theme";

const [GRAVITY, SPEED, DRAG, BOUNCINESS] = [200, 390, 0, 0.65];
/** By then every ball has landed once. The picture stops, so it needs no pause button. */
const LAST_STEP = 480;

startPage<NineExports>((wasm) => {
  const { c } = wasm;
  wasm.check(c.nine_start(GRAVITY, SPEED, DRAG, BOUNCINESS));
  const scene = new Surface(wasm, element("scene"), () => c.nine_draw_scene(true, false));
  if (reducedMotion.matches) {
    while (c.nine_steps() < LAST_STEP) wasm.check(c.nine_step());
    return;
  }
  const stop = animate((seconds) => {
    wasm.check(c.nine_advance(seconds, 1));
    scene.paint();
    if (c.nine_steps() >= LAST_STEP) stop();
  });
});
