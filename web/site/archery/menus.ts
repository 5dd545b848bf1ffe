/** The list of games, the message, the card that ends a level, and the notice. */

import { create, element, setText } from "../shared/dom";
import type { Game, Level } from "./engine";
import type { Best, Progress } from "./progress";

const LONG_MESSAGE = 70;

function starRow(count: number): HTMLElement {
  const stars = [1, 2, 3].map((nth) => create("i", nth <= count ? { class: "won" } : {}));
  const label = `${count} of 3 stars`;
  return create("span", { class: "stars", role: "img", "aria-label": label }, ...stars);
}

export function fillMenu(
  games: Game[],
  progress: Progress,
  current: Level,
  choose: (level: Level) => void,
): void {
  function levelButton(level: Level, title: string): HTMLElement {
    const { score, stars } = progress.best.get(level.id) ?? { score: 0, stars: 0 };
    const record = create("small", {}, starRow(stars), score > 0 ? `${score}` : "");
    const attributes = { type: "button", "aria-current": String(level === current) };
    const button = create("button", attributes, title, record);
    button.onclick = () => choose(level);
    return button;
  }

  const sections = games.map(({ title, blurb, levels }) => {
    const many = levels.length > 1;
    const buttons = levels.map((level) => levelButton(level, many ? level.title : `Play ${title}`));
    return create(
      "section",
      many ? { class: "many" } : {},
      create("h3", {}, title),
      create("p", {}, blurb),
      create("div", { class: "levels" }, ...buttons),
    );
  });
  element("games").replaceChildren(...sections);
}

/** Lines break between sentences, unless the message needs all the room that a phone has. */
export function showMessage(text: string): void {
  const parts = text.length > LONG_MESSAGE ? [text] : text.split(/(?<=[.!]) /);
  const sentences = parts.flatMap((words) => [create("span", {}, words), " "]);
  element("message").replaceChildren(...sentences.slice(0, -1));
}

/** Returns what the card says, for screen readers. */
export function showResult(result: Best, before: Best | undefined, nextLabel: string): string {
  const title = ["Not this time", "Well shot", "Fine shooting", "Superb!"][result.stars];
  let score = result.score > 0 ? `${result.score} points` : "";
  if (before && score)
    score += result.score > before.score ? ", a new best" : `; your best is ${before.score}`;
  setText(element("result-title"), title);
  setText(element("result-score"), score);
  setText(element("next"), nextLabel);
  element("result-stars").replaceChildren(starRow(result.stars));
  element("result").hidden = false;
  element(result.stars > 0 ? "next" : "again").focus();
  return `${result.stars} of 3 stars. ${score}`;
}

export function showNotice(text: string): void {
  element("notice").hidden = false;
  setText(element("notice-text"), text);
  element("dismiss").onclick = () => {
    element("notice").hidden = true;
    element("field").focus();
  };
}
