// The panel writes only text nodes, since most of what it shows comes from pages.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** `label` tells it from the same button in other rows. */
export function button(text: string, label: string, onClick: () => void, className = ""): HTMLElement {
  const made = element("button", className, text);
  made.ariaLabel = label;
  made.addEventListener("click", onClick);
  return made;
}

/** A live region speaks again even if it is given the same text. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Leaves the rows that have not changed in place, so that an update takes neither the focus nor a click. */
export function fillList<T>(list: HTMLElement, items: readonly T[], rowOf: (item: T) => HTMLElement): void {
  const keys = items.map((item) => JSON.stringify(item));
  const hadFocus = list.contains(document.activeElement);
  const rows = (): HTMLElement[] => [...list.children] as HTMLElement[];
  for (const row of rows()) if (!keys.includes(row.dataset.key ?? "")) row.remove();
  items.forEach((item, index) => {
    const present = rows()[index];
    if (present?.dataset.key === keys[index]) return;
    const row = rows().find(({ dataset }) => dataset.key === keys[index]) ?? rowOf(item);
    row.dataset.key = keys[index];
    list.insertBefore(row, present ?? null);
  });
  // Not to the next row's button, which a second press would then answer unread.
  if (hadFocus && !list.contains(document.activeElement)) list.closest("section")?.querySelector("h2")?.focus();
}
