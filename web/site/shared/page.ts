/** Starts a page: loads the module behind the loading notice, and explains a failure. */

import { element } from "./dom";
import { startThemeButton } from "./theme";
import { Wasm } from "./wasm";

function showFailure(advice: string, cause: unknown): void {
  document.documentElement.dataset.state = "failed";
  element("failure-advice").textContent = advice;
  element("failure-cause").textContent = `Cause: ${cause instanceof Error ? cause.message : cause}`;
}

function loadingAdvice(error: unknown): string {
  const unsupported =
    typeof WebAssembly !== "object" ||
    typeof OffscreenCanvas !== "function" ||
    error instanceof WebAssembly.CompileError;
  return unsupported
    ? "The engine could not start. It needs WebAssembly with SIMD and OffscreenCanvas, which Chrome 91, Firefox 105 and Safari 16.4 have. If your browser is newer, the download was damaged."
    : "The engine could not be downloaded. Check your connection.";
}

/** Calls `start` with the module. `<html data-state>` goes from loading to ready or failed. */
export async function startPage<Exports>(start: (wasm: Wasm<Exports>) => void): Promise<void> {
  startThemeButton();
  let wasm: Wasm<Exports>;
  try {
    wasm = await Wasm.load<Exports>();
  } catch (error) {
    showFailure(loadingAdvice(error), error);
    return;
  }
  addEventListener("error", ({ error }) => {
    if (error) showFailure("Something went wrong, and the page has stopped.", error);
  });
  document.documentElement.dataset.state = "ready";
  try {
    start(wasm);
  } catch (error) {
    reportError(error);
  }
}
