// D3: whether input can get to a target.
import type { Aim, HitElement } from "../interface/adapter.js";
import type { Target } from "../snapshot/items.js";
import type { PageView } from "../snapshot/page-view.js";
import { clip, quote } from "../text/quote.js";

const MAX_SHOWN = 60;

function startTag({ tag, attributes }: HitElement, view: PageView): string {
  const name = ["id", "class"].find((each) => attributes[each]);
  const shown = name === undefined ? "" : ` ${name}=${quote(view.scrubber.text(attributes[name]), MAX_SHOWN)}`;
  return `<${clip(tag, MAX_SHOWN)}${shown}>`;
}

function describeCover(hit: readonly HitElement[], view: PageView): string {
  const target = hit.map(({ id }) => view.target(id)).find((each) => each !== undefined);
  const tag = startTag(hit[0], view);
  if (target !== undefined) return `${tag}, ${target.line}`;
  const text = view.textOf(hit[0].id);
  return text === "" ? tag : `${tag} ${quote(text, MAX_SHOWN)}`;
}

/** Null if it can. */
export function whyUnreachable(target: Target, aim: Aim | null, view: PageView): string | null {
  if (target.node.states?.disabled) return "it is disabled";
  if (aim === null) return "it is not visible";
  if (aim.hit.length === 0) return "it is outside the viewport";
  const { id } = target.element;
  const isHit = aim.hit.some((element) => element.id === id || element.control === id);
  return isHit ? null : `it is covered by ${describeCover(aim.hit, view)}`;
}
