/** The Nine balls page: joins its controls to the experiment in C. */

import { announce, element, setText } from "../shared/dom";
import { startPage } from "../shared/page";
import { Surface } from "../shared/surface";
import { onThemeChange, reducedMotion } from "../shared/theme";
import { includes, readLimits, readValues } from "./kit/exports";
import type { Values } from "./kit/field";
import { Player } from "./kit/player";
import { Settings } from "./kit/settings";
import type { NineExports } from "./nine";
import { describeFarthest, showFlights, showLandings } from "./table";

const SLOW_MOTION = 0.2;

startPage<NineExports>((wasm) => {
  const { c } = wasm;
  const limits = readLimits(wasm, c.nine_parameter);
  const presets = Array.from(document.querySelectorAll("#presets button"), (button, index) => ({
    button,
    values: readValues(wasm, c.nine_preset(index), [...limits.keys()]),
  }));
  let running = "";
  let rate = 1;

  function restart({ gravity, speed, drag, bounciness }: Values): void {
    wasm.check(c.nine_start(gravity, speed, drag, bounciness));
  }

  const settings = new Settings(limits, { ...presets[0].values, labels: 1 }, (values) => {
    const physics = String([...limits.keys()].map((name) => values[name]));
    if (physics !== running) restart(values);
    running = physics;
    return undefined;
  });
  const scene = new Surface(wasm, element("scene"), () =>
    c.nine_draw_scene(settings.values.labels === 1, reducedMotion.matches),
  );
  const curve = new Surface(wasm, element("curve"), c.nine_draw_curve);
  const player = new Player((seconds) => {
    wasm.check(c.nine_advance(seconds, rate));
    scene.paint();
  }, showNumbers);

  function showMoment(): void {
    scene.paint();
    showNumbers();
  }

  function showNumbers(): void {
    showLandings(wasm);
    setText(element("steps"), String(c.nine_steps()));
    setText(element("seconds"), c.nine_seconds().toFixed(2));
  }

  function showSetUp(): void {
    curve.paint();
    if (!player.playing) scene.paint();
  }

  function showAll(): void {
    for (const { button, values } of presets) {
      button.setAttribute("aria-pressed", String(includes(settings.values, values)));
    }
    scene.canvas.setAttribute(
      "aria-label",
      `Nine balls fly and bounce between two walls. ${describeFarthest(wasm)}`,
    );
    showFlights(wasm);
    showSetUp();
    showNumbers();
  }

  for (const { button, values } of presets) {
    button.addEventListener("click", () => {
      running = "";
      settings.change(values);
      announce(describeFarthest(wasm));
    });
  }
  element("step").addEventListener("click", () => {
    player.setPlaying(false);
    wasm.check(c.nine_step());
    showMoment();
    announce(`Step ${c.nine_steps()}`);
  });
  element("slow").addEventListener("click", () => {
    rate = rate === 1 ? SLOW_MOTION : 1;
    element("slow").setAttribute("aria-pressed", String(rate !== 1));
  });
  element("reset").addEventListener("click", () => {
    restart(settings.values);
    showMoment();
    announce("The balls are back at the launch point.");
  });
  onThemeChange(showAll);
  settings.onDrag = showSetUp;
  settings.onChange(showAll);
  settings.followLink();
  player.setPlaying(!reducedMotion.matches);
});
