/** The menus of places and objects. Each shows the choice that the settings match, or "Custom". */

import { element } from "../../shared/dom";
import { includes } from "../kit/exports";
import type { Settings } from "../kit/settings";
import type { Choice, Model } from "./model";

function startMenu(id: string, settings: Settings, choices: Choice[]): void {
  const menu = element<HTMLSelectElement>(id);
  menu.append(...choices.map(({ name }) => new Option(name)), new Option("Custom"));
  menu.addEventListener("change", () => {
    const choice = choices.find(({ name }) => name === menu.value);
    if (choice) settings.change(choice.values);
  });
  settings.onChange(() => {
    menu.value = choices.find(({ values }) => includes(settings.values, values))?.name ?? "Custom";
  });
}

export function startMenus(model: Model, settings: Settings): void {
  startMenu("place", settings, model.placeChoices());
  startMenu("object", settings, model.objectChoices(0));
  startMenu("object2", settings, model.objectChoices(1));
}
