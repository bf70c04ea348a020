import { DomError } from "../dom-error.js";
import type { Document } from "./document.js";
import type { Element } from "./element.js";
import { NameIndex } from "./name-index.js";
import { isValidCustomElementName } from "./names.js";
import { NodeType, ParentNode } from "./node.js";
import type { RegistryChoice } from "./registries.js";
import type { SlotAssignment } from "./slots.js";

/** https://dom.spec.whatwg.org/#interface-documentfragment */
export class DocumentFragment extends ParentNode {
  /** The template whose contents this is, or the host of a shadow root. */
  declare host: Element | null;
  /** No observer has heard of its children, and none needs to hear that they leave. */
  declare isUnobserved: boolean;

  constructor(document: Document, host: Element | null = null) {
    super(NodeType.fragment, document, document.family.nextSerial++);
    this.host = host;
    this.isUnobserved = false;
  }
}

export interface ShadowRootOptions {
  readonly mode: "open" | "closed";
  readonly delegatesFocus?: boolean;
  readonly slotAssignment?: "named" | "manual";
  readonly clonable?: boolean;
  readonly serializable?: boolean;
}

/** With those that can change later. */
export interface ShadowRootInit extends ShadowRootOptions {
  readonly referenceTarget?: string | null;
  /** The document's when absent. */
  readonly registry?: RegistryChoice;
}

/** https://dom.spec.whatwg.org/#interface-shadowroot */
export class ShadowRoot extends DocumentFragment {
  declare host: Element;
  readonly options: Required<ShadowRootOptions>;
  readonly ids = new NameIndex();
  readonly names = new NameIndex();
  /** The `<slot>` elements, by name. */
  readonly slots = new NameIndex();
  /** The id of the element that takes references to the host. */
  referenceTarget: string | null;
  /** See `registryChoice`. Null stays null in any document. */
  registry: RegistryChoice;
  /** Made by the parser from a `<template shadowrootmode>`. */
  declarative = false;
  /** https://dom.spec.whatwg.org/#shadowroot-available-to-element-internals */
  isAvailableToInternals: boolean;
  /** Dropped by any change that could move a node to another slot, and rebuilt on demand. */
  assignment: SlotAssignment | null = null;

  constructor(host: Element, { referenceTarget = null, registry, ...options }: ShadowRootInit) {
    super(host.document, host);
    this.referenceTarget = referenceTarget;
    this.registry = registry === undefined ? (host.document.registry ?? "global") : registry;
    this.scope = this;
    this.isAvailableToInternals = host.rare?.customState === "precustomized" || host.rare?.customState === "custom";
    this.isConnected = host.isConnected;
    this.options = { delegatesFocus: false, slotAssignment: "named", clonable: false, serializable: false, ...options };
  }
}

const SHADOW_HOSTS = new Set(
  "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" "),
);

export function canHostShadowRoot(element: Element): boolean {
  if (element.rare?.refusesShadow) return false;
  return SHADOW_HOSTS.has(element.htmlTag) || isValidCustomElementName(element.htmlTag);
}

/** https://dom.spec.whatwg.org/#concept-attach-a-shadow-root */
export function attachShadow(host: Element, options: ShadowRootInit): ShadowRoot {
  if (!canHostShadowRoot(host)) throw new DomError("NotSupportedError", "This element does not support attachShadow");
  if (host.shadowRoot !== null) {
    throw new DomError(
      "NotSupportedError",
      "Shadow root cannot be created on a host which already hosts a shadow tree.",
    );
  }
  const shadowRoot = new ShadowRoot(host, options);
  host.shadowRoot = shadowRoot;
  host.document.family.version++;
  host.document.family.hasShadowTrees = true;
  for (const observer of host.document.observers) observer.shadowAttached?.(shadowRoot);
  return shadowRoot;
}
