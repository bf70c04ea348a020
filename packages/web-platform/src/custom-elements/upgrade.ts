// https://html.spec.whatwg.org/multipage/custom-elements.html#upgrades

import { notifyState, setFormAssociated } from "@stillpage/dom-events";
import { DomError, type Element } from "@stillpage/html-parser";
import { nodeData } from "../dom/node-data.js";
import { conversionError, unwrap, withDomErrors } from "../idl/index.js";
import { CustomData } from "./custom-data.js";
import { type Definition, homeOf } from "./definition.js";
import type { CustomElementRegistry } from "./registry.js";
import { registryOf } from "./scopes.js";

/** https://html.spec.whatwg.org/multipage/custom-elements.html#look-up-a-custom-element-definition */
export function lookUpDefinition(
  registry: CustomElementRegistry | null,
  htmlTag: string,
  isValue: string | null,
): Definition | null {
  if (!registry?.window.isActive) return null;
  const { byName } = registry;
  const definition = byName.get(htmlTag);
  if (definition?.isAutonomous) return definition;
  const extension = isValue === null ? undefined : byName.get(isValue);
  return extension?.localName === htmlTag ? extension : null;
}

/** Null for an element that has had its one chance of an upgrade. */
export function awaitedDefinition(element: Element): Definition | null {
  const { htmlTag, rare } = element;
  return rare?.customState === undefined ? lookUpDefinition(registryOf(element), htmlTag, rare?.isValue ?? null) : null;
}

export function tryToUpgrade(element: Element): void {
  const definition = awaitedDefinition(element);
  if (definition === null) return;
  const { window } = definition;
  window.group.reactions.enqueue(window, element, () => upgrade(element, definition));
}

/** Gives the element its definition, or with null takes it away. */
export function setDefinition(element: Element, definition: Definition | null): void {
  const data = nodeData(element);
  const wasControl = data.custom?.definition.isFormAssociated;
  data.custom = definition && new CustomData(element, definition);
  element.ensureRare().refusesShadow = definition?.disabledFeatures.has("shadow");
  if (wasControl) setFormAssociated(element, null);
  if (!definition?.isFormAssociated || !definition.isAutonomous) return;
  const { reactions, customElementObserver } = definition.window.group;
  customElementObserver.hasControls = true;
  setFormAssociated(element, () => reactions.enqueueCallback(element, "formResetCallback"));
}

function runConstructor(element: Element, definition: Definition): void {
  if (definition.disabledFeatures.has("shadow") && element.shadowRoot !== null) {
    throw new DomError("NotSupportedError", "The element has a shadow root, which its definition disables.");
  }
  element.ensureRare().customState = "precustomized";
  if (unwrap(definition.construct(), "Element") !== element) {
    throw conversionError("A custom element's constructor must call super() first and return no other object.");
  }
}

/** https://html.spec.whatwg.org/multipage/custom-elements.html#concept-upgrade-an-element. Reports what it throws. */
export function upgrade(element: Element, definition: Definition): void {
  const rare = element.ensureRare();
  if (rare.customState !== undefined) return;
  const { window, constructionStack } = definition;
  const { reactions, customElementObserver: observer } = window.group;

  homeOf(definition.elementClass).runScript((): undefined => {
    setDefinition(element, definition);
    for (const attribute of element.attributes) observer.announceAttribute(element, attribute, null, attribute.value);
    if (element.isConnected) reactions.enqueueCallback(element, "connectedCallback");
    constructionStack.push(element);
    try {
      withDomErrors(() => runConstructor(element, definition));
    } catch (caught) {
      rare.customState = "failed";
      setDefinition(element, null);
      reactions.discard(element);
      throw caught;
    } finally {
      constructionStack.pop();
    }
    rare.customState = "custom";
    notifyState(element, "defined");
    observer.syncControl(element);
  });
}
