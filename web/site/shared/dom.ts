/** Small helpers for the DOM. Text always goes in as text, never as markup. */

/** The element with an id, which the page must have. */
export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element #${id}`);
  return found as Type;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  created.append(...children);
  return created;
}

/** Leaves equal text alone, so it is cheap to call on every frame. */
export function setText(target: Element, text: string): void {
  if (target.textContent === text) return;
  // Changing a text node costs less layout than replacing it.
  if (target.childNodes.length === 1 && target.firstChild instanceof Text)
    target.firstChild.data = text;
  else target.textContent = text;
}

/** Says something to screen readers only. */
export function announce(text: string): void {
  element("announcer").textContent = text;
}
