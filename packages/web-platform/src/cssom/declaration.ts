// https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface
import { asciiLowercase, DomError, type Element } from "@stillpage/html-parser";
import { chargeSteps, type Tracer } from "@stillpage/js-interpreter";
import {
  computedPropertyNames,
  computedValue,
  type DeclarationList,
  inlineStyle,
  type PseudoElement,
  pseudoElementNamed,
  supportedProperties,
  type UsedValues,
} from "@stillpage/layout";
import { chargingText, traceNode } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";
import { layoutFor } from "../geometry/measure.js";
import {
  type AttributeSpec,
  attribute,
  defineInterface,
  definePartial,
  idl,
  operation,
  sameObject,
} from "../idl/index.js";
import type { Window } from "../window/window.js";

const STEPS_PER_READ = 60;
const STEPS_PER_WRITE = 400;
export const STEPS_PER_CSS_CHARACTER = 8;

type Declarations = Pick<DeclarationList, keyof DeclarationList>;

export class StyleDeclaration {
  constructor(
    readonly declarations: Declarations,
    readonly element: Element | null,
    readonly parentRule: object | null = null,
  ) {}

  get(name: string): string {
    chargeSteps(STEPS_PER_READ);
    return chargingText(this.declarations.getPropertyValue(name));
  }

  set(name: string, value: string, priority?: string): void {
    // The whole block is written out again.
    chargeSteps(
      STEPS_PER_WRITE + value.length * STEPS_PER_CSS_CHARACTER + (this.element?.attribute("style")?.length ?? 0),
    );
    this.declarations.setProperty(name, value, priority);
    chargingText(value);
  }

  trace(tracer: Tracer): void {
    traceNode(this.element, tracer);
    tracer.visit(this.parentRule);
  }
}

/** A live, read-only view. `pseudo` is undefined for a pseudo-element that has no style here. */
class ComputedDeclarations implements Declarations {
  /** Lays out, and charges for it, only if a value needs that. */
  private readonly layout: UsedValues = {
    usedValue: (element, name) => layoutFor(element)?.usedValue(element, name) ?? null,
    boxTree: () => layoutFor(this.element)?.boxTree(),
  };

  constructor(
    private readonly element: Element,
    private readonly pseudo: PseudoElement | null | undefined,
  ) {}

  get cssText(): string {
    return "";
  }

  set cssText(_: string) {
    throw new DomError("NoModificationAllowedError", "These styles are computed, and therefore read-only.");
  }

  names(): readonly string[] {
    return this.window === null ? [] : computedPropertyNames();
  }

  getPropertyValue(name: string): string {
    const { window, element, pseudo, layout } = this;
    window?.presentation.styleWatcher.flushFor(element);
    return window === null ? "" : computedValue(window.styles, element, name, { pseudo, layout });
  }

  getPropertyPriority(): "" {
    return "";
  }

  setProperty(name: string): never {
    throw new DomError(
      "NoModificationAllowedError",
      `These styles are computed, and therefore the '${name}' property is read-only.`,
    );
  }

  removeProperty(name: string): never {
    this.setProperty(name);
  }

  private get window(): Window | null {
    const window = this.element.isConnected && this.pseudo !== undefined ? windowOf(this.element) : null;
    return window?.isActive ? window : null;
  }
}

/** https://drafts.csswg.org/cssom/#dom-window-getcomputedstyle */
function getComputedStyle(element: Element, selector: string | null): StyleDeclaration {
  const name = /^(?:::|:?(?=(?:before|after)$))(.*)$/.exec(asciiLowercase(selector ?? ""))?.[1];
  const pseudo =
    name === undefined ? (selector?.startsWith(":") ? undefined : null) : (pseudoElementNamed(name) ?? undefined);
  return new StyleDeclaration(new ComputedDeclarations(element, pseudo), element);
}

/** Each property under its own name, in camel case, and for `-webkit-` also with a small initial. */
function propertyAttributes(): Record<string, AttributeSpec<StyleDeclaration>> {
  const attributes: Record<string, AttributeSpec<StyleDeclaration>> = {};
  for (const name of supportedProperties()) {
    const spec = attribute(
      idl.nullToEmptyString,
      (style: StyleDeclaration) => style.get(name),
      (style, value) => style.set(name, value),
    );
    const camelCase = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    attributes[name] = attributes[camelCase] = spec;
    if (name.startsWith("-")) attributes[`w${camelCase.slice(1)}`] = spec;
    if (name === "float") attributes.cssFloat = spec;
  }
  return attributes;
}

export const declarationBindings = [
  defineInterface({ name: "CSSStyleDeclaration", impl: StyleDeclaration }, () => ({
    attributes: {
      cssText: attribute(
        idl.nullToEmptyString,
        (style) => chargingText(style.declarations.cssText),
        (style, text) => {
          chargeSteps(STEPS_PER_WRITE + text.length * STEPS_PER_CSS_CHARACTER);
          style.declarations.cssText = chargingText(text);
        },
      ),
      length: (style) => style.declarations.names().length,
      parentRule: (style) => style.parentRule,
      ...propertyAttributes(),
    },
    operations: {
      item: operation([idl.unsignedLong], (style, index) => style.declarations.names()[index] ?? ""),
      getPropertyValue: operation([idl.DOMString], (style, name) => style.get(name)),
      getPropertyPriority: operation([idl.DOMString], (style, name) => style.declarations.getPropertyPriority(name)),
      setProperty: operation(
        [idl.DOMString, idl.nullToEmptyString, idl.optional(idl.nullToEmptyString, "")],
        (style, name, value, priority) => style.set(name, value, priority),
      ),
      removeProperty: operation([idl.DOMString], (style, name) => {
        const value = style.get(name);
        style.set(name, "");
        return value;
      }),
    },
    indexed: {
      length: (style) => style.declarations.names().length,
      get: (style, index) => style.declarations.names()[index],
    },
  })),
  definePartial<Element>(["HTMLElement", "SVGElement", "MathMLElement"], () => ({
    attributes: { style: sameObject((element) => new StyleDeclaration(inlineStyle(element), element), "cssText") },
  })),
  definePartial<Window>(["Window"], () => ({
    operations: {
      getComputedStyle: operation(
        [idl.element, idl.optional(idl.nullable(idl.DOMString), null)],
        (_, element, pseudo) => getComputedStyle(element, pseudo),
      ),
    },
  })),
];
