// What HTML says of form controls, worked out from a DOM that cannot be asked.
import type { Control, SelectOption } from "../interface/tree.js";
import { collapse } from "../text/quote.js";
import { type DomNode, descendants, lineage, recordOf } from "./dom-index.js";

export function isControl({ tag }: DomNode): boolean {
  return /^(?:input|textarea|select|button)$/.test(tag);
}

/** A snapshot does not show where shadow trees begin, so of several elements with one id the nearest is taken. */
function elementById(from: DomNode, id: string): DomNode | undefined {
  const matches = from.document.nodes.filter(({ attributes }) => attributes.id === id);
  if (matches.length < 2) return matches[0];
  const around = matches.map((match) => new Set(lineage(match)));
  const shared = lineage(from).find((ancestor) => around.some((nodes) => nodes.has(ancestor))) ?? from;
  return matches[around.findIndex((nodes) => nodes.has(shared))];
}

/** https://html.spec.whatwg.org/multipage/forms.html#labeled-control */
export function labeledControl(label: DomNode): DomNode | undefined {
  const { for: id } = label.attributes;
  const candidates = id === undefined ? [...descendants(label)] : [elementById(label, id)];
  return candidates.find((node) => node && isControl(node) && node.attributes.type?.toLowerCase() !== "hidden");
}

export function optionNodes(select: DomNode): DomNode[] {
  return [...descendants(select)].filter(({ tag }) => tag === "option");
}

export function optionOf(option: DomNode): SelectOption {
  const { label, value, disabled } = option.attributes;
  const text = collapse([...descendants(option)].map((node) => node.text).join(""));
  const group = option.parent?.tag === "optgroup" ? option.parent : undefined;
  return {
    label: label || text,
    value: value ?? text,
    selected: option.checked === true,
    disabled: (disabled ?? group?.attributes.disabled) !== undefined,
  };
}

export function controlOf(node: DomNode): Control {
  const { form: id } = node.attributes;
  const form = id === undefined ? lineage(node).find(({ tag }) => tag === "form") : elementById(node, id);
  const chosen = node.tag === "select" ? optionNodes(node).filter(({ checked }) => checked) : undefined;
  return {
    ...recordOf(node),
    value: node.value,
    values: chosen?.map((option) => optionOf(option).value),
    checked: node.checked,
    form: form?.tag === "form" ? form.id : undefined,
  };
}
