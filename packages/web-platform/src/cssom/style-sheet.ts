// https://drafts.csswg.org/cssom/#css-style-sheets
import { DomError, type Element, type Node, type TreeScope } from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, type Tracer } from "@stillpage/js-interpreter";
import type { StyleSheet } from "@stillpage/layout";
import { chargeVisits, collectDescendants, traceNode } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";
import {
  attribute,
  type Binding,
  currentWindow,
  defineInterface,
  definePartial,
  idl,
  operation,
  promiseOperation,
  sameObject,
  staticOperation,
} from "../idl/index.js";
import type { Window } from "../window/window.js";
import { reportAbsentRules } from "./absent-rules.js";
import { STEPS_PER_CSS_CHARACTER } from "./declaration.js";
import { MediaList } from "./media-list.js";
import { BYTES_PER_CSS_CHARACTER, RuleList } from "./rules.js";
import { ImportLoad } from "./sheet-loader.js";

/** A style sheet as scripts see it. */
export class ScriptSheet {
  private readonly list = new RuleList(this, null);
  /** How much text scripts have added, for the heap walk. */
  private characters = 0;

  constructor(
    readonly window: Window,
    readonly sheet: StyleSheet,
  ) {
    sheet.scriptData = this;
  }

  get rules(): RuleList {
    if (!this.sheet.isOriginClean) throw new DomError("SecurityError", "Cannot access rules");
    return this.list;
  }

  /** Null once the element has dropped this sheet. */
  get owner(): Element | null {
    const { owner } = this.sheet;
    return owner?.isConnected && this.window.styles.sheets.sheetOf(owner) === this.sheet ? owner : null;
  }

  changed(addedCharacters: number): void {
    this.characters = Math.max(0, this.characters + addedCharacters);
    this.window.styles.sheets.changed(this.sheet);
    // Styling libraries add rules by the thousand, each for few elements, so a sheet may grow freely.
    if (addedCharacters <= 0) this.window.presentation.repeatedSwitches?.note(this.sheet);
  }

  loadImports(): void {
    if (this.owner?.document === this.window.document) new ImportLoad(this.window, this.owner, () => {}).start();
  }

  replace(text: string): void {
    if (this.sheet.owner !== null)
      throw new DomError("NotAllowedError", "Can't call replace on non-constructed CSSStyleSheets.");
    chargeSteps(text.length * STEPS_PER_CSS_CHARACTER);
    chargeBytes(text.length * BYTES_PER_CSS_CHARACTER);
    reportAbsentRules(this.window, text);
    this.sheet.replaceText(text);
    this.changed(text.length - this.characters);
  }

  setMedia(text: string): void {
    this.sheet.mediaText = text;
    this.changed(0);
  }

  setDisabled(isDisabled: boolean): void {
    this.sheet.isDisabled = isDisabled;
    this.changed(0);
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.characters * BYTES_PER_CSS_CHARACTER);
    traceNode(this.sheet.owner, tracer);
  }
}

function scriptSheet(window: Window, sheet: StyleSheet): ScriptSheet {
  return (sheet.scriptData as ScriptSheet | undefined) ?? new ScriptSheet(window, sheet);
}

/** A document that no frame shows has its `<style>` sheets kept by the window that made it, which hears of its changes. */
function keeperOf(node: Node): Window | null {
  const creator = currentWindow();
  return windowOf(node) ?? (node.document.observers === creator.document.observers ? creator : null);
}

function sheetOf(owner: Element): ScriptSheet | null {
  const window = owner.isConnected ? keeperOf(owner) : null;
  const sheet = window?.styles.sheets.sheetOf(owner);
  return window && sheet ? scriptSheet(window, sheet) : null;
}

class SheetList {
  constructor(private readonly scope: TreeScope) {}

  get sheets(): ScriptSheet[] {
    if (!this.scope.isConnected) return [];
    const window = windowOf(this.scope);
    if (window === null)
      return collectDescendants(this.scope, ({ localName }) => localName === "style").flatMap(
        (each) => sheetOf(each) ?? [],
      );
    const sheets = window.styles.sheets.sheetsIn(this.scope).map((sheet) => scriptSheet(window, sheet));
    chargeVisits(sheets.length * 4);
    return sheets;
  }

  trace(tracer: Tracer): void {
    traceNode(this.scope, tracer);
  }
}

function construct({ media, disabled }: { media: string; disabled: boolean }): ScriptSheet {
  const window = currentWindow();
  const sheet = window.styles.sheets.construct();
  sheet.mediaText = media;
  sheet.isDisabled = disabled;
  return new ScriptSheet(window, sheet);
}

/** https://html.spec.whatwg.org/multipage/webappapis.html#creating-a-css-module-script */
export function moduleSheet(text: string): ScriptSheet {
  const sheet = construct({ media: "", disabled: false });
  sheet.replace(text);
  return sheet;
}

export const sheetBindings: Binding[] = [
  defineInterface<ScriptSheet>({ name: "StyleSheet" }, () => ({
    attributes: {
      type: () => "text/css",
      href: ({ sheet }) => sheet.context.baseUrl,
      ownerNode: (view) => view.owner,
      parentStyleSheet: () => null,
      title: ({ sheet }) => sheet.owner?.attribute("title") || null,
      media: sameObject(
        (view) =>
          new MediaList(
            () => view.sheet.mediaText,
            (text) => view.setMedia(text),
          ),
        "mediaText",
      ),
      disabled: attribute(
        idl.boolean,
        ({ sheet }) => sheet.isDisabled,
        (view, isDisabled) => view.setDisabled(isDisabled),
      ),
    },
  })),
  defineInterface({ name: "CSSStyleSheet", inherits: "StyleSheet", impl: ScriptSheet }, () => ({
    construct: staticOperation(
      [idl.dictionary({ media: idl.optional(idl.DOMString, ""), disabled: idl.optional(idl.boolean, false) })],
      construct,
    ),
    attributes: { ownerRule: () => null, cssRules: (view) => view.rules, rules: (view) => view.rules },
    operations: {
      insertRule: operation([idl.DOMString, idl.optional(idl.unsignedLong, 0)], (view, text, index) =>
        view.rules.insert(text, index),
      ),
      deleteRule: operation([idl.unsignedLong], (view, index) => view.rules.delete(index)),
      removeRule: operation([idl.optional(idl.unsignedLong, 0)], (view, index) => view.rules.delete(index)),
      addRule: operation(
        [
          idl.optional(idl.DOMString, "undefined"),
          idl.optional(idl.DOMString, "undefined"),
          idl.optional(idl.unsignedLong),
        ],
        ({ rules }, selector, block, index) => {
          rules.insert(`${selector} { ${block} }`, index ?? rules.rules.length);
          return -1;
        },
      ),
      replaceSync: operation([idl.USVString], (view, text) => view.replace(text)),
      replace: promiseOperation([idl.USVString], (view, text) => {
        view.replace(text);
        return view;
      }),
    },
  })),
  defineInterface({ name: "StyleSheetList", impl: SheetList }, () => ({
    attributes: { length: (list) => list.sheets.length },
    operations: { item: operation([idl.unsignedLong], (list, index) => list.sheets[index] ?? null) },
    indexed: { length: (list) => list.sheets.length, get: (list, index) => list.sheets[index] },
  })),
  definePartial<Element>(["HTMLStyleElement", "SVGStyleElement", "HTMLLinkElement"], () => ({
    attributes: { sheet: sheetOf },
  })),
  definePartial<Element>(["HTMLStyleElement", "SVGStyleElement"], () => ({
    attributes: {
      disabled: attribute(
        idl.boolean,
        (style) => sheetOf(style)?.sheet.isDisabled ?? false,
        (style, isDisabled) => sheetOf(style)?.setDisabled(isDisabled),
      ),
    },
  })),
  definePartial<TreeScope>(["Document", "ShadowRoot"], () => ({
    attributes: { styleSheets: sameObject((scope) => new SheetList(scope)) },
  })),
];
