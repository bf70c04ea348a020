// https://html.spec.whatwg.org/multipage/custom-elements.html#custom-elements-api

import {
  chooseRegistry,
  type Document,
  DomError,
  type Element,
  isValidCustomElementName,
  type Node,
  registryChoice,
} from "@stillpage/html-parser";
import { createPromise, isConstructor, type JSObject, type JSPromise, type Tracer } from "@stillpage/js-interpreter";
import { chargeVisits, collectDescendants, traceNodes } from "../dom/metering.js";
import { windowOf } from "../dom/node-data.js";
import {
  conversionError,
  currentWindow,
  defineInterface,
  definePartial,
  idl,
  operation,
  promiseOperation,
  staticOperation,
} from "../idl/index.js";
import { environmentOf } from "../idl/world.js";
import type { Window } from "../window/window.js";
import { Definition } from "./definition.js";
import { forEachElement } from "./observer.js";
import { chosenRegistry, registryOf } from "./scopes.js";
import { tryToUpgrade } from "./upgrade.js";

function requireValidName(name: string): void {
  if (!isValidCustomElementName(name))
    throw new DomError("SyntaxError", `"${name}" is not a valid custom element name`);
}

function refuse(reason: string): never {
  throw new DomError("NotSupportedError", reason);
}

export class CustomElementRegistry {
  readonly byName = new Map<string, Definition>();
  readonly byClass = new Map<JSObject, Definition>();
  private readonly promises = new Map<string, JSPromise>();
  /** Where a definition looks for elements to upgrade. */
  readonly documents = new Set<Document>();
  private isDefining = false;

  constructor(
    readonly window: Window,
    readonly isScoped = false,
  ) {}

  /** https://html.spec.whatwg.org/multipage/custom-elements.html#dom-customelementregistry-define */
  define(name: string, elementClass: JSObject, extended: string | undefined): void {
    this.checkDefinable(name, elementClass, extended);
    const definition = this.read(name, extended ?? name, elementClass);
    this.byName.set(name, definition);
    this.byClass.set(elementClass, definition);
    this.window.group.reactions.isInUse = true;
    this.promises.get(name)?.resolve(elementClass);
    this.promises.delete(name);
    const documents = this.isScoped ? [...this.documents] : [this.window.document];
    this.upgrade(
      documents.filter((document) => windowOf(document)?.isActive !== false),
      ({ htmlTag, rare }) => htmlTag === definition.localName && (definition.isAutonomous || rare?.isValue === name),
    );
  }

  /** https://html.spec.whatwg.org/multipage/custom-elements.html#dom-customelementregistry-initialize */
  initialize(root: Node): void {
    if (!this.isScoped && root.isDocument()) refuse("a document cannot be given a global registry");
    const choice = chosenRegistry(root.document, this);
    if ((root.isDocument() || root.isShadowRoot()) && registryChoice(root) === null) root.registry = choice;
    this.documents.add(root.document);
    const below = collectDescendants(root, () => true);
    for (const element of root.isElement() ? [root, ...below] : below) {
      if (registryChoice(element) === null) chooseRegistry(element, choice);
      if (registryOf(element) === this) tryToUpgrade(element);
    }
  }

  whenDefined(name: string): JSObject {
    requireValidName(name);
    const definition = this.byName.get(name);
    const promise = this.promises.get(name) ?? createPromise();
    if (definition === undefined) this.promises.set(name, promise);
    else promise.resolve(definition.elementClass);
    return promise;
  }

  upgrade(roots: readonly Node[], accepts: (element: Element) => boolean = () => true): void {
    let visited = 0;
    this.window.group.reactions.scoped(() => {
      for (const root of roots)
        forEachElement(root, (element) => {
          visited++;
          if (accepts(element) && registryOf(element) === this) tryToUpgrade(element);
        });
      chargeVisits(visited);
    });
  }

  trace(tracer: Tracer): void {
    tracer.visit([...this.byName.values(), ...this.promises.keys(), ...this.promises.values()]);
    if (this.isScoped) traceNodes(this.documents, tracer);
  }

  private checkDefinable(name: string, elementClass: JSObject, extended: string | undefined): void {
    if (!isConstructor(elementClass)) throw conversionError("The constructor argument is not a constructor.");
    requireValidName(name);
    if (this.byName.has(name)) refuse(`the name "${name}" has already been used with this registry`);
    if (this.byClass.has(elementClass)) refuse("this constructor has already been used with this registry");
    if (extended !== undefined && this.isScoped) refuse("a scoped registry cannot extend a built-in element");
    if (extended !== undefined && this.window.group.bindings.interfaceOfTag(extended) === undefined) {
      refuse(`"${extended}" is not a built-in element`);
    }
    if (this.isDefining) refuse("this registry is in the middle of another definition");
  }

  private read(name: string, localName: string, elementClass: JSObject): Definition {
    this.isDefining = true;
    try {
      return new Definition(this, name, localName, elementClass);
    } finally {
      this.isDefining = false;
    }
  }
}

export const registryBindings = [
  defineInterface({ name: "CustomElementRegistry", impl: CustomElementRegistry }, () => ({
    construct: staticOperation([], () => {
      if (!environmentOf().world.isMain) throw conversionError("An isolated world cannot define elements.");
      currentWindow().group.reactions.isInUse = true;
      return new CustomElementRegistry(currentWindow(), true);
    }),
    operations: {
      define: operation(
        [idl.DOMString, idl.callback, idl.dictionary({ extends: idl.optional(idl.DOMString) })],
        (registry, name, elementClass, options) => registry.define(name, elementClass, options.extends),
      ),
      get: operation([idl.DOMString], (registry, name) => registry.byName.get(name)?.elementClass),
      getName: operation([idl.callback], (registry, elementClass) => registry.byClass.get(elementClass)?.name ?? null),
      whenDefined: promiseOperation([idl.DOMString], (registry, name) => registry.whenDefined(name)),
      upgrade: operation([idl.node], (registry, root) => registry.upgrade([root])),
      initialize: operation([idl.node], (registry, root) => registry.initialize(root)),
    },
  })),
  definePartial<Node>(["Document", "Element", "ShadowRoot"], () => ({
    attributes: { customElementRegistry: (node) => (environmentOf().world.isMain ? registryOf(node) : null) },
  })),
  definePartial<Window>(["Window"], () => ({
    // As in Chromium, an isolated world has no registry: its classes must not become the page's.
    attributes: { customElements: (window) => (environmentOf().world.isMain ? window.customElements : null) },
  })),
];
