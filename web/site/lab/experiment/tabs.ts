/** The tabs of a `role="tablist"`, each of which shows the panel that it controls. */

import { element } from "../../shared/dom";

export function startTabs(list: HTMLElement, onChange: () => void): void {
  const tabs = Array.from(list.querySelectorAll<HTMLElement>("[role=tab]"));

  function select(chosen: HTMLElement): void {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      element(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
    }
    chosen.focus();
    onChange();
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowRight") select(tabs[(index + 1) % tabs.length]);
      if (key === "ArrowLeft") select(tabs[(index + tabs.length - 1) % tabs.length]);
    });
  });
}
