/** The lesson page. It needs no engine. */

import { create, element } from "../../shared/dom";
import { startThemeButton } from "../../shared/theme";

startThemeButton();
element("print").addEventListener("click", () => print());

// Paper cannot be clicked, and the address depends on where the site is published.
for (const link of document.querySelectorAll<HTMLAnchorElement>("a.set-up")) {
  link.parentElement?.append(create("span", { class: "address" }, link.href));
}

const withAnswers = element<HTMLInputElement>("with-answers");
function showAnswers(): void {
  element("answers").hidden = !withAnswers.checked;
}
withAnswers.addEventListener("change", showAnswers);
addEventListener("pageshow", showAnswers);
