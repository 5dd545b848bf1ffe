/** The bar that says what was wrong, or that something has been done. */

import { element } from "../../shared/dom";

let timer = 0;

function show(text: string, kind: string): void {
  clearTimeout(timer);
  element("message").dataset.kind = kind;
  element("message-text").textContent = text;
}

export function clearMessage(): void {
  show("", "");
}

/** Stays until dismissed, or until the next change. */
export function showProblem(text: string): void {
  show(text, "problem");
}

function showDone(text: string): void {
  show(text, "done");
  timer = setTimeout(clearMessage, 5000);
}

export function startMessages(): void {
  element("message-close").addEventListener("click", clearMessage);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") clearMessage();
  });
}

/** A page that is not served over HTTPS has no clipboard, so `otherwise` gives another way. */
export async function copy(text: string, done: string, otherwise: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showDone(done);
  } catch {
    showProblem(`The browser does not let this page copy. ${otherwise}`);
  }
}
