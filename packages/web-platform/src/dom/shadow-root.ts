// https://dom.spec.whatwg.org/#interface-shadowroot

import {
  assignedSlot,
  attachShadow,
  DocumentFragment,
  type Element,
  type Node,
  replaceAll,
  ShadowRoot,
  type ShadowRootInit,
} from "@stillpage/html-parser";
import { chosenRegistry, registryType } from "../custom-elements/scopes.js";
import { eventHandlers } from "../events/handlers.js";
import {
  attribute,
  currentWindow,
  defineInterface,
  definePartial,
  idl,
  operation,
  staticOperation,
} from "../idl/index.js";
import { chargingNode } from "./metering.js";

function attach(host: Element, options: ShadowRootInit): ShadowRoot {
  const existing = host.shadowRoot;
  if (!existing?.declarative || existing.options.mode !== options.mode)
    return chargingNode(attachShadow(host, options));
  // A component written before declarative shadow roots existed expects an empty one.
  replaceAll(existing, null);
  existing.declarative = false;
  return existing;
}

function setReferenceTarget(root: ShadowRoot, id: string | null): void {
  root.referenceTarget = id;
  // The lists of a form's controls and of labels are kept by this number.
  root.document.family.version++;
}

function isOpen(root: Node | null | undefined): boolean {
  return root instanceof ShadowRoot && root.options.mode === "open";
}

export const shadowRootBindings = [
  defineInterface({ name: "DocumentFragment", inherits: "Node", impl: DocumentFragment }, () => ({
    construct: staticOperation([], () => chargingNode(new DocumentFragment(currentWindow().document))),
  })),
  defineInterface({ name: "ShadowRoot", inherits: "DocumentFragment", impl: ShadowRoot }, () => ({
    attributes: {
      mode: (root) => root.options.mode,
      delegatesFocus: (root) => root.options.delegatesFocus,
      slotAssignment: (root) => root.options.slotAssignment,
      clonable: (root) => root.options.clonable,
      serializable: (root) => root.options.serializable,
      host: (root) => root.host,
      referenceTarget: attribute(idl.nullable(idl.DOMString), (root) => root.referenceTarget, setReferenceTarget),
      ...eventHandlers("slotchange"),
    },
  })),
  definePartial<Element>(["Element"], () => {
    const flag = idl.optional(idl.boolean, false);
    const options = idl.dictionary({
      mode: idl.enumeration("open", "closed"),
      slotAssignment: idl.optional(idl.enumeration("named", "manual"), "named"),
      delegatesFocus: flag,
      clonable: flag,
      serializable: flag,
      referenceTarget: idl.optional(idl.nullable(idl.DOMString), null),
      customElementRegistry: idl.optional(idl.nullable(registryType)),
    });
    return {
      attributes: { shadowRoot: ({ shadowRoot }) => (isOpen(shadowRoot) ? shadowRoot : null) },
      operations: {
        attachShadow: operation([options], (host, { customElementRegistry, ...init }) =>
          attach(host, { ...init, registry: chosenRegistry(host.document, customElementRegistry) }),
        ),
      },
    };
  }),
  definePartial<Node>(["Element", "Text"], () => ({
    attributes: { assignedSlot: (node) => (isOpen(node.parentElement?.shadowRoot) ? assignedSlot(node) : null) },
  })),
];
