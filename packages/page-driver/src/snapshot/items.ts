// D1, first half: from a page's tree to what is worth a line.
import type { ElementRecord, NodeId, PageDocument, PageNode } from "../interface/tree.js";
import { REDACTED } from "../policy/scrubber.js";
import { collapse, quote, shortUrl, withoutIcons, word } from "../text/quote.js";
import { formTarget } from "./forms.js";
import type { PageView } from "./page-view.js";
import { GROUPS, INTERACTIVE, isInline, LEAVES, roleOf } from "./roles.js";

export const MAX_TEXT = 300;
export const MAX_VALUE = 200;
const MAX_ID = 40;
const MAX_OPTIONS = 25;
/** An element that holds more, controls among them, and listens for clicks is a delegate, such as an application's root. */
const MAX_CLICKABLE_ITEMS = 8;

/** An element that input can be sent to. */
export interface Target {
  readonly node: PageNode;
  readonly element: ElementRecord;
  readonly document: PageDocument;
  readonly role: string;
  /** Scrubbed. */
  readonly name: string;
  readonly sensitive: boolean;
  /** The first text of its table row. */
  row: string;
  /** With its ref. Set when the lines are written. */
  line: string;
}

export interface Item {
  readonly role: string;
  /** Scrubbed, and not clipped. */
  readonly name: string;
  /** What follows the name. */
  readonly facts: readonly string[];
  readonly id?: NodeId;
  /** Of a field that is not sensitive: scrubbed, and not clipped. */
  readonly value?: string;
  readonly target?: Target;
  readonly children: readonly Item[];
}

export function flatten(items: readonly Item[], into: Item[] = []): Item[] {
  for (const item of items) {
    into.push(item);
    flatten(item.children, into);
  }
  return into;
}

function stateWords({ states = {}, element }: PageNode, role: string): string[] {
  const { checked, pressed, expanded, level } = states;
  const type = element?.tag === "input" ? element.attributes.type?.toLowerCase() : undefined;
  return [
    role === "heading" && level !== undefined && `level=${level}`,
    /^(?:file|color|date|datetime-local|month|week|time)$/.test(type ?? "") && `type=${type}`,
    checked !== undefined && (checked === "mixed" ? "mixed" : checked ? "checked" : "unchecked"),
    pressed && (pressed === "mixed" ? "mixed" : "pressed"),
    ...(["disabled", "readonly", "required", "invalid"] as const).map((state) => states[state] && state),
    expanded && "expanded",
    states.selected && "selected",
  ].filter((each) => typeof each === "string");
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, "").toLowerCase();
}

/** Leaves out the text that only repeats a name. */
function notIn(name: string, items: readonly Item[]): Item[] {
  const said = items.length > 0 ? squeezed(name) : "";
  const repeats = (item: Item): boolean =>
    item.target === undefined && item.children.length === 0 && said.includes(squeezed(item.name));
  return items.filter((item) => !repeats(item));
}

/** Collects items, and joins the text between them. */
class Flow {
  readonly #items: Item[] = [];
  #text = "";

  constructor(
    private readonly view: PageView,
    private readonly id?: NodeId,
  ) {}

  addText(text: string): void {
    this.#text += text;
  }

  add(items: readonly Item[]): void {
    const name = withoutIcons(this.view.scrubber.text(this.#text));
    this.#text = "";
    if (name !== "") this.#items.push({ role: "text", name, facts: [], id: this.id, children: [] });
    for (const item of items) this.#items.push(item);
  }

  finish(): Item[] {
    this.add([]);
    return this.#items;
  }
}

class ItemBuilder {
  readonly #fieldNames = new Set<string>();

  constructor(
    private readonly view: PageView,
    private readonly document: PageDocument,
  ) {
    for (const { id } of document.controls) {
      const node = view.node(id);
      if (node !== undefined) this.#fieldNames.add(squeezed(view.nameOf(node)));
    }
  }

  itemsOf(nodes: readonly PageNode[], id?: NodeId): Item[] {
    const flow = new Flow(this.view, id);
    for (const node of nodes) this.#add(node, flow);
    return flow.finish();
  }

  #inside(node: PageNode): Item[] {
    return this.itemsOf(this.view.childrenOf(node), node.element?.id);
  }

  #add(node: PageNode, flow: Flow): void {
    const role = this.view.isFrameOwner(node) ? "frame" : roleOf(node);
    if (role === "text") flow.addText(node.name);
    else if (role === "break") flow.add([]);
    else if (role === "frame") flow.add([this.#frame(node)]);
    else if (INTERACTIVE.has(role) || this.view.isSensitiveNode(node)) flow.add([this.#control(node, role)]);
    else if (LEAVES.has(role)) flow.add(this.#leaf(node, role));
    else if (role === "row") flow.add(this.#row(node));
    else if (role === "cell") flow.add([this.#item(node, role, "", this.#clickable(node, this.#inside(node)))]);
    else if (GROUPS.has(role) || (role === "group" && node.name !== "")) flow.add(this.#group(node, role));
    else if (node.element?.tag === "label") flow.add(this.#label(node));
    else if (role === "listitem") flow.add(this.#listItem(node));
    else if (node.clickable || !isInline(node)) flow.add(this.#clickable(node, this.#inside(node)));
    else for (const child of this.view.childrenOf(node)) this.#add(child, flow);
  }

  #item(node: PageNode, role: string, name: string, children: readonly Item[], facts: string[] = []): Item {
    return { role, name, facts, id: node.element?.id, children };
  }

  #asTarget(node: PageNode, item: Item): Item {
    const { element } = node;
    if (element === undefined) return item;
    const facts = { role: item.role, name: item.name, sensitive: this.view.isSensitiveNode(node) };
    // It is often all that tells what an icon button is for.
    const id = item.name === "" && item.role !== "row" ? element.attributes.id : undefined;
    const hint = id ? [`id=${quote(this.view.scrubber.text(id), MAX_ID)}`] : [];
    return {
      ...item,
      facts: [...hint, ...item.facts],
      target: { ...facts, node, element, document: this.document, row: "", line: "" },
    };
  }

  #control(node: PageNode, given: string): Item {
    const role = INTERACTIVE.has(given) ? given : "textbox";
    const name = this.view.nameOf(node);
    const states = stateWords(node, role);
    if (this.view.isSensitiveNode(node))
      return this.#asTarget(node, this.#item(node, role, name, [], [`value=${REDACTED}`, ...states]));

    const { options } = node;
    const scrub = this.view.scrubber.text;
    const chosen = options?.filter(({ selected }) => selected).map(({ label }) => label);
    const value = scrub(chosen?.join(", ") ?? this.view.valueOf(node));
    const facts = value === "" ? [] : [`value=${quote(value, MAX_VALUE)}`];
    if (options !== undefined) {
      const shown = options.slice(0, MAX_OPTIONS).map(({ label }) => quote(scrub(label), MAX_VALUE));
      const more = options.length - shown.length;
      facts.push(`options=[${shown.join(",")}]${more > 0 ? `+${more}` : ""}`);
    }
    const isOpaque = options !== undefined || /^(?:input|textarea)$/.test(node.element?.tag ?? "");
    const children = isOpaque ? [] : notIn(`${name} ${value}`, this.#inside(node));
    return this.#asTarget(node, { ...this.#item(node, role, name, children, [...facts, ...states]), value });
  }

  #leaf(node: PageNode, role: string): Item[] {
    const name = this.view.nameOf(node);
    const value = this.view.scrubber.text(node.value ?? "");
    const facts = [...(value === "" ? [] : [`value=${quote(value, MAX_VALUE)}`]), ...stateWords(node, role)];
    const item = this.#item(node, role, name, notIn(name, this.#inside(node)), facts);
    if (node.clickable) return [this.#asTarget(node, item)];
    return name === "" && (role === "img" || role === "heading") ? [...item.children] : [item];
  }

  #group(node: PageNode, role: string): Item[] {
    const name = this.view.nameOf(node);
    const children = this.#inside(node).filter((item) => item.role !== "text" || item.name !== name);
    if (children.length === 0) return [];
    if (node.element?.tag !== "form") return [this.#item(node, role, name, children)];
    const { method, url } = formTarget(this.document, node.element);
    const address = word(shortUrl(this.view.scrubber.url(url), this.view.root.origin), MAX_VALUE);
    return [this.#item(node, role, name, children, method === "DIALOG" ? [] : [method, address])];
  }

  #row(node: PageNode): Item[] {
    const cells = this.#inside(node);
    const all = flatten(cells);
    if (all.every(({ role }) => role === "cell")) return [];
    const row = all.find(({ role }) => role === "text" || role === "link" || role === "heading")?.name ?? "";
    const plain = this.#item(node, "row", "", cells, stateWords(node, "row"));
    const item = node.clickable ? this.#asTarget(node, plain) : plain;
    // An inner table's rows have had theirs.
    for (const { target } of [item, ...all]) if (target !== undefined) target.row ||= row;
    return [item];
  }

  #listItem(node: PageNode): Item[] {
    const children = this.#clickable(node, this.#inside(node));
    return children.length > 1 ? [this.#item(node, "listitem", "", children)] : children;
  }

  #label(node: PageNode): Item[] {
    const inside = this.#inside(node);
    const control = inside.find(({ target, role }) => target !== undefined && role !== "link");
    if (control !== undefined) return notIn(control.name, inside);
    const text = squeezed(inside.map(({ name }) => name).join(""));
    return text !== "" && this.#fieldNames.has(text) ? notIn(text, inside) : this.#clickable(node, inside);
  }

  #clickable(node: PageNode, inside: Item[]): Item[] {
    if (!node.clickable || /^(?:html|body)$/.test(node.element?.tag ?? "")) return inside;
    const all = flatten(inside);
    const isLarge = all.length > MAX_CLICKABLE_ITEMS || all.some(({ role }) => GROUPS.has(role) || role === "frame");
    if (isLarge && all.some(({ target }) => target !== undefined)) return inside;
    const words = all.filter(({ target }) => target === undefined).map(({ name }) => name);
    const name = this.view.nameOf(node) || collapse(isLarge ? (words.find(Boolean) ?? "") : words.join(" "));
    if (name === "" && all.length > 0) return inside;
    return [this.#asTarget(node, this.#item(node, "clickable", name, notIn(name, inside), stateWords(node, "")))];
  }

  #frame(node: PageNode): Item {
    const content = node.element && this.view.contentOf(node.element.id);
    const name = this.view.nameOf(node);
    if (!content) return this.#item(node, "frame", name, [], ["(not readable)"]);
    return this.#item(node, "frame", name, itemsOf(this.view, content));
  }
}

export function itemsOf(view: PageView, document: PageDocument): Item[] {
  return new ItemBuilder(view, document).itemsOf(document.nodes);
}
