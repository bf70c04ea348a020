// The ways in which a custom element is born as one.

import {
  chooseRegistry,
  type Document,
  DomError,
  Element,
  type ElementFactory,
  Namespace,
  type RegistryChoice,
  registryChoice,
} from "@stillpage/html-parser";
import { isObject, type JSObject, type Value } from "@stillpage/js-interpreter";
import { chargingNode } from "../dom/metering.js";
import { conversionError, currentWindow, idl, unwrap, withDomErrors, wrap } from "../idl/index.js";
import type { Interface } from "../idl/interface.js";
import { associate } from "../idl/to-script.js";
import type { Window } from "../window/window.js";
import { type Definition, homeOf } from "./definition.js";
import { chosenRegistry, registryFor, registryOf, registryType } from "./scopes.js";
import { lookUpDefinition, setDefinition, upgrade } from "./upgrade.js";

/** https://html.spec.whatwg.org/multipage/dom.html#html-element-constructors */
export function constructHtmlElement(iface: Interface, newTarget: JSObject): JSObject {
  const { customElements, document, group } = currentWindow();
  const definition = group.reactions.constructing.get(newTarget) ?? customElements.byClass.get(newTarget);
  if (definition === undefined || newTarget === iface.object.of()) throw conversionError("Illegal constructor");
  const expected = definition.isAutonomous ? "HTMLElement" : group.bindings.interfaceOfTag(definition.localName);
  if (iface.name !== expected)
    throw conversionError(`Illegal constructor: <${definition.name}> must extend ${expected}.`);

  const given = newTarget.get("prototype");
  const prototype = isObject(given) ? given : iface.prototype.of(newTarget.functionRealm());
  const stack = definition.constructionStack;
  if (stack.length === 0) {
    const element = chargingNode(new Element(document, definition.localName));
    element.ensureRare().customState = "custom";
    if (definition.registry.isScoped) chooseRegistry(element, definition.registry);
    if (!definition.isAutonomous) element.ensureRare().isValue = definition.name;
    setDefinition(element, definition);
    return associate(element, iface.createWrapper(element, prototype));
  }

  const upgraded = stack[stack.length - 1];
  if (upgraded === null) throw conversionError("This instance is already constructed.");
  const wrapper = wrap(upgraded);
  if (!wrapper.setPrototypeOf(prototype)) throw conversionError("The element's prototype cannot be changed.");
  stack[stack.length - 1] = null;
  return wrapper;
}

function faultOf(element: Element, document: Document, localName: string): string | null {
  if (element.attributes.length > 0) return "must not have attributes";
  if (element.firstChild !== null) return "must not have children";
  if (element.parent !== null) return "must not have a parent";
  if (element.document !== document) return "must be in the same document";
  return element.htmlTag === localName ? null : "must have the same local name";
}

function constructAutonomous(document: Document, definition: Definition): Element {
  const { window, elementClass, localName } = definition;
  const home = homeOf(elementClass);
  const check = (result: Value): Value => {
    const fault = faultOf(idl.implementing<Element>("HTMLElement").convert(result), document, localName);
    if (fault !== null) throw new DomError("NotSupportedError", `A newly constructed <${localName}> ${fault}.`);
    return result;
  };
  // Two runs, because the microtasks that follow the constructor can still spoil the element.
  const result = home.runScript(() => definition.construct());
  const checked = result && home.runScript(() => withDomErrors(() => check(result)));
  return unwrap<Element>(checked, "Element") ?? window.global.enter(() => failedElement(window, document, localName));
}

function failedElement({ group }: Window, document: Document, localName: string): Element {
  const element = new Element(document, localName);
  const iface = group.bindings.get("HTMLUnknownElement");
  element.ensureRare().customState = "failed";
  associate(element, iface.createWrapper(element, iface.prototype.of()));
  return element;
}

export interface CreationOptions {
  readonly isValue?: string | null;
  readonly registry?: RegistryChoice;
}

/** https://dom.spec.whatwg.org/#flatten-element-creation-options. A string in their place is a leftover, and is ignored. */
export function creationOptions(document: Document, options: Value): CreationOptions | undefined {
  if (!isObject(options)) return undefined;
  const given = idl.optional(idl.nullable(registryType)).convert(options.get("customElementRegistry"));
  const isValue = idl.optional(idl.DOMString).convert(options.get("is"));
  if (given !== undefined && isValue !== undefined) {
    throw new DomError("NotSupportedError", "The options 'is' and 'customElementRegistry' cannot be used together.");
  }
  return { isValue, registry: chosenRegistry(document, given) };
}

/** https://dom.spec.whatwg.org/#concept-create-element, with its synchronous flag set. */
export function createElementNow(
  document: Document,
  localName: string,
  namespace: string | null,
  prefix: string | null,
  { isValue = null, registry = document.registry }: CreationOptions = {},
): Element {
  const definition =
    namespace === Namespace.html ? lookUpDefinition(registryFor(document, registry), localName, isValue) : null;
  const element = definition?.isAutonomous
    ? Object.assign(constructAutonomous(document, definition), { prefix })
    : chargingNode(new Element(document, localName, namespace, prefix));
  chooseRegistry(element, registry);
  if (definition?.isAutonomous) return element;
  if (isValue !== null) element.ensureRare().isValue = isValue;
  if (definition !== null) upgrade(element, definition);
  return element;
}

export function parserFactory({ group }: Window): ElementFactory {
  const { interpreter, reactions } = group;
  return {
    construct(parent, localName, isValue) {
      if (lookUpDefinition(registryOf(parent), localName, isValue) === null) return null;
      if (interpreter.isStackEmpty) interpreter.runMicrotasks();
      return reactions.scoped(() =>
        createElementNow(parent.document, localName, Namespace.html, null, {
          isValue,
          registry: registryChoice(parent),
        }),
      );
    },
    change: (steps) => reactions.scoped(steps),
  };
}
