/** The Experiment page: joins its parts to one another. */

import { announce, element } from "../../shared/dom";
import { startPage } from "../../shared/page";
import { Surface } from "../../shared/surface";
import { onThemeChange, reducedMotion } from "../../shared/theme";
import { Settings } from "../kit/settings";
import { startMenus } from "./choices";
import { Dragging } from "./dragging";
import { Graphs } from "./graphs";
import { type ExperimentExports, Model } from "./model";
import { inWords, showInstant, showOutcomes } from "./readouts";
import { Runs } from "./runs";
import { startTabs } from "./tabs";
import { Timeline } from "./timeline";

startPage<ExperimentExports>((wasm) => {
  const model = new Model(wasm);
  const settings = new Settings(model.limits, model.defaults, (values) => model.apply(values));
  const timeline = new Timeline(model, {
    picture: () => scene.paint(),
    numbers: showNumbers,
    ended: announceOutcomes,
  });
  const graphs = new Graphs(model, (seconds) => timeline.seek(seconds));
  const runs = new Runs(model, () => timeline.seconds, showAll);
  const scene: Surface = new Surface(wasm, element("scene"), () =>
    wasm.c.experiment_draw(model.shown, timeline.seconds, dragging.active),
  );
  const dragging = new Dragging(model, settings, scene);

  function showNumbers(): void {
    showInstant(model, timeline.seconds);
    graphs.mark(timeline.seconds);
  }

  function showAll(): void {
    for (const part of document.querySelectorAll<HTMLElement>("[data-needs]")) {
      const off = model.values[part.dataset.needs ?? ""] === 0;
      if (part.matches("input, select, fieldset")) part.toggleAttribute("disabled", off);
      else part.hidden = off;
    }
    element<HTMLButtonElement>("save-data").disabled = !model.revealed;
    showOutcomes(model);
    graphs.show();
    timeline.refresh();
  }

  function announceOutcomes(): void {
    announce(model.objects.map((object) => inWords(model.outcome(object))).join(" "));
  }

  element("launch").addEventListener("click", () => {
    runs.add();
    showAll();
    if (reducedMotion.matches) {
      timeline.seek(model.duration);
      announceOutcomes();
    } else {
      announce("Launched.");
      timeline.playFromStart();
    }
  });
  element("enlarge").addEventListener("click", () => {
    const enlarged = element("workspace").classList.toggle("enlarged");
    element("enlarge").setAttribute("aria-pressed", String(enlarged));
  });
  startTabs(element("tabs"), () => runs.scrollToLatest());
  startMenus(model, settings);
  onThemeChange(() => showOutcomes(model));
  settings.onDrag = () => timeline.rewind();
  settings.onChange(showAll);
  settings.followLink();
});
