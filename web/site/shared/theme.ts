/** Light and dark. The page follows the system until the header's button chooses otherwise.
 * head.html applies a saved choice before the first paint. */

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const listeners: (() => void)[] = [];

export const reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");

export function isDark(): boolean {
  return root.dataset.theme === "dark";
}

export function onThemeChange(listener: () => void): void {
  listeners.push(listener);
}

function save(theme: string, followsSystem: boolean): void {
  try {
    if (followsSystem) localStorage.removeItem("truearc.theme.v1");
    else localStorage.setItem("truearc.theme.v1", theme);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}

export function startThemeButton(): void {
  const button = document.getElementById("theme");
  function apply(dark: boolean): void {
    root.dataset.theme = dark ? "dark" : "light";
    button?.setAttribute("aria-pressed", String(dark));
    save(root.dataset.theme, dark === systemDark.matches);
    for (const listener of listeners) listener();
  }
  button?.setAttribute("aria-pressed", String(isDark()));
  button?.addEventListener("click", () => apply(!isDark()));
  systemDark.addEventListener("change", () => apply(systemDark.matches));
}
