// Most markup that scripts assign is a few ordinary elements, properly nested. For that, tree construction comes down
// to a stack, and setting up the whole parser would cost more than the work. Chromium takes the same short cut.
import { decodeHTML } from "entities/decode";
import type { html } from "parse5";
import { Text } from "../tree/character-data.js";
import type { DocumentFamily } from "../tree/document.js";
import type { Element } from "../tree/element.js";
import { DocumentFragment } from "../tree/fragment.js";
import { link } from "../tree/links.js";
import { Namespace } from "../tree/namespaces.js";
import type { ParentNode } from "../tree/node.js";
import { chooseRegistry, type RegistryChoice } from "../tree/registries.js";
import { copyOf, type PlainTag, readPlainTag } from "./plain-tag.js";
import { type Adapter, announceCreation, NO_REGISTRY } from "./tree-adapter.js";

const MAX_DEPTH = 64;
const MAX_REMEMBERED_LENGTH = 4096;

/** What a start tag would close, were it open. */
const enum Kind {
  /** Nothing, or another of its name. */
  Inline,
  Void,
  /** A paragraph. */
  Block,
  /** A paragraph or a heading. */
  Heading,
  /** A paragraph, or an item of the same list. */
  Item,
}

/** Only elements that no observer acts on until they are connected. */
function kindOf(name: string): Kind | null {
  switch (name) {
    case "a":
    case "b":
    case "button":
    case "code":
    case "em":
    case "i":
    case "label":
    case "small":
    case "span":
    case "strong":
    case "time":
      return Kind.Inline;
    case "br":
    case "img":
    case "input":
      return Kind.Void;
    case "article":
    case "div":
    case "footer":
    case "header":
    case "main":
    case "nav":
    case "ol":
    case "p":
    case "section":
    case "ul":
      return Kind.Block;
    case "h1":
    case "h2":
    case "h3":
    case "h4":
    case "h5":
    case "h6":
      return Kind.Heading;
    case "li":
      return Kind.Item;
    default:
      return null;
  }
}

function closesNothing(name: string, kind: Kind, open: readonly string[]): boolean {
  if (kind === Kind.Void || open.length === 0) return true;
  if (kind === Kind.Inline) return name === "span" || !open.includes(name);
  const parent = open[open.length - 1];
  if (kind === Kind.Heading && kindOf(parent) === Kind.Heading) return false;
  return !open.includes("p") && (kind !== Kind.Item || parent === "ul" || parent === "ol");
}

/** The text and tags of `markup`, or null if it needs the whole parser. */
function scan(markup: string): (string | PlainTag)[] | null {
  if (/[\0\r]/.test(markup) || markup.toLowerCase().includes(NO_REGISTRY)) return null;
  const parts: (string | PlainTag)[] = [];
  const open: string[] = [];
  for (let at = 0; at < markup.length; ) {
    const next = markup.indexOf("<", at);
    if (next !== at) {
      const text = next === -1 ? markup.slice(at) : markup.slice(at, next);
      parts.push(copyOf(text.includes("&") ? decodeHTML(text) : text));
      if (next === -1) break;
    }
    const tag = readPlainTag(markup, next);
    const kind = tag === null ? null : kindOf(tag.name);
    if (tag === null || kind === null || open.length === MAX_DEPTH) return null;
    if (tag.isEndTag ? open.pop() !== tag.name : !closesNothing(tag.name, kind, open)) return null;
    if (!tag.isEndTag && kind !== Kind.Void) open.push(tag.name);
    parts.push(tag);
    at = tag.end;
  }
  return parts;
}

interface Scan {
  readonly markup: string;
  readonly parts: readonly (string | PlainTag)[] | null;
}

/** A script that builds a list often gives each item the same markup. */
function scanOnce(markup: string, family: DocumentFamily): Scan["parts"] {
  const last = family.parserData as Scan | undefined;
  if (last?.markup === markup) return last.parts;
  const parts = scan(markup);
  if (markup.length <= MAX_REMEMBERED_LENGTH) family.parserData = { markup: copyOf(markup), parts } satisfies Scan;
  return parts;
}

/** What the fragment parsing algorithm would give. Null, with nothing made, unless the markup and its context are simple. */
export function parseSimpleFragment(
  context: Element,
  markup: string,
  adapter: Adapter,
  registry: RegistryChoice,
): DocumentFragment | null {
  const { htmlTag, document } = context;
  const parts =
    kindOf(htmlTag) !== null || htmlTag === "body" || htmlTag === "td" ? scanOnce(markup, document.family) : null;
  if (parts === null) return null;
  const fragment = new DocumentFragment(document);
  let parent: ParentNode = fragment;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (typeof part === "string") {
      link(new Text(document, part), parent, null);
    } else if (part.isEndTag) {
      parent = parent.parent as ParentNode;
    } else {
      const element = adapter.createElement(part.name, Namespace.html as html.NS, part.attrs);
      chooseRegistry(element, registry);
      announceCreation(element);
      link(element, parent, null);
      if (kindOf(part.name) !== Kind.Void) parent = element;
    }
  }
  return fragment;
}
