import type { Parser } from "parse5";
import type { Element } from "../tree/element.js";
import { DocumentFragment } from "../tree/fragment.js";
import { link, unlink } from "../tree/links.js";
import type { Node } from "../tree/node.js";
import { chooseRegistry, type RegistryChoice, registryChoice } from "../tree/registries.js";
import { SelectParser } from "./select-parser.js";
import { parseSimpleFragment } from "./simple-fragment.js";
import { Adapter, type TreeTypes } from "./tree-adapter.js";

export interface FragmentOptions {
  readonly shadowRoots?: boolean;
  readonly registry?: RegistryChoice;
  /** The caller will insert the fragment at once, and show it to no script. */
  readonly isTransient?: boolean;
}

/** https://html.spec.whatwg.org/multipage/parsing.html#html-fragment-parsing-algorithm */
export function parseFragment(
  context: Element,
  markup: string,
  { shadowRoots = false, registry = registryChoice(context), isTransient = false }: FragmentOptions = {},
): DocumentFragment {
  const document = context.htmlTag === "template" ? context.document.templateDocument() : context.document;
  let parser: Parser<TreeTypes> | undefined;
  const view = {
    depth: (): number => parser?.openElements.depth ?? 1,
    current: (): Node | undefined => parser?.openElements.current,
    position: (): null => null,
  };
  const treeAdapter = new Adapter(document, view, shadowRoots);
  const simple = parseSimpleFragment(context, markup, treeAdapter, registry);
  if (simple !== null) {
    simple.isUnobserved = isTransient;
    return simple;
  }

  parser = SelectParser.getFragmentParser(context, { treeAdapter, scriptingEnabled: document.scripting });
  const root = parser.openElements.items[0] as Element;
  if (document === context.document) chooseRegistry(root, registry);
  parser.tokenizer.write(markup, true);
  while (parser.openElements.stackTop > 0) parser.openElements.pop();

  // The fragment takes the place of a root that no one else has seen, so the observers have nothing to hear.
  const fragment = new DocumentFragment(document);
  for (let child = root.firstChild; child !== null; child = root.firstChild) {
    unlink(child, root);
    link(child, fragment, null);
  }
  return fragment;
}
