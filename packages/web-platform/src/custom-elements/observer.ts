// Turns changes of the tree into reactions.

import { customControl, formOwner, isDisabled } from "@stillpage/dom-events";
import {
  type Attribute,
  type Document,
  type Element,
  forEachShadowIncluding,
  type Node,
  type ParentNode,
  type TreeObserver,
} from "@stillpage/html-parser";
import { type CustomData, customData } from "./custom-data.js";
import type { ReactionStack } from "./reactions.js";
import { registryOf } from "./scopes.js";
import { tryToUpgrade } from "./upgrade.js";

function isCustom(element: Element): boolean {
  return element.rare?.customState === "custom";
}

export function forEachElement(root: Node, visit: (element: Element) => void): void {
  if (!root.isParentNode()) return;
  forEachShadowIncluding(root, (node) => {
    if (node.isElement()) visit(node);
  });
}

export class CustomElementObserver implements TreeObserver {
  /** Until there is a form-associated element, trees that are not connected need no walk. */
  hasControls = false;
  /** Connected controls, by the id in their `form` attribute. */
  private readonly awaiting = new Map<string, Set<Element>>();

  constructor(private readonly reactions: ReactionStack) {}

  created(element: Element): void {
    if (this.reactions.isInUse) tryToUpgrade(element);
  }

  inserted(root: Node, isMove: boolean): void {
    if (!this.reactions.isInUse) return;
    if (root.isConnected) {
      forEachElement(root, (element) => {
        if (element.rare?.registry) registryOf(element)?.documents.add(element.document);
        if (isMove) this.announceMove(element);
        else if (isCustom(element)) this.reactions.enqueueCallback(element, "connectedCallback");
        else tryToUpgrade(element);
      });
    }
    this.moved(root, root.parent);
  }

  removed(root: Node, oldParent: ParentNode, isMove: boolean): void {
    if (!this.reactions.isInUse || isMove) return;
    if (oldParent.isConnected) {
      forEachElement(root, (element) => {
        if (isCustom(element)) this.reactions.enqueueCallback(element, "disconnectedCallback");
      });
    }
    this.moved(root, oldParent);
  }

  adopted(root: Node, oldDocument: Document): void {
    if (!this.reactions.isInUse) return;
    forEachElement(root, (element) => {
      if (isCustom(element)) this.reactions.enqueueCallback(element, "adoptedCallback", oldDocument, element.document);
    });
  }

  attributeChanged(element: Element, attribute: Attribute, oldValue: string | null, value: string | null): void {
    if (!this.reactions.isInUse) return;
    if (isCustom(element)) this.announceAttribute(element, attribute, oldValue, value);
    if (!this.hasControls || attribute.namespace !== null) return;
    if (attribute.localName === "id") {
      for (const id of [oldValue, value]) this.syncAwaiting(id ?? "");
    } else if (attribute.localName === "disabled" && element.htmlTag === "fieldset") {
      forEachElement(element, (each) => this.syncControl(each));
    } else if (attribute.localName === "disabled" || attribute.localName === "form") {
      this.syncControl(element);
    }
  }

  announceAttribute(element: Element, attribute: Attribute, oldValue: string | null, value: string | null): void {
    const { localName, namespace } = attribute;
    if (!customData(element)?.definition.observedAttributes.has(localName)) return;
    this.reactions.enqueueCallback(element, "attributeChangedCallback", localName, oldValue, value, namespace);
  }

  /** Tells a form-associated element if its form or its being disabled has changed. */
  syncControl(element: Element): void {
    const data = isCustom(element) && customControl(element) !== null ? customData(element) : null;
    if (data === null) return;
    this.await(element, data, element.isConnected ? element.attribute("form") : null);
    const [form, disabled] = [formOwner(element), isDisabled(element)];
    if (form !== data.form) this.reactions.enqueueCallback(element, "formAssociatedCallback", form);
    if (disabled !== data.isDisabled) this.reactions.enqueueCallback(element, "formDisabledCallback", disabled);
    data.form = form;
    data.isDisabled = disabled;
  }

  /** An element that knows nothing of moves hears of a removal and an insertion. */
  private announceMove(element: Element): void {
    if (!isCustom(element)) return;
    const names = customData(element)?.definition.callbacks.has("connectedMoveCallback")
      ? (["connectedMoveCallback"] as const)
      : (["disconnectedCallback", "connectedCallback"] as const);
    for (const name of names) this.reactions.enqueueCallback(element, name);
  }

  private moved(root: Node, parent: ParentNode | null): void {
    if (!this.hasControls) return;
    // A fieldset's first legend shelters its controls, and this may have changed which is first.
    if (root.isElement() && root.htmlTag === "legend" && parent?.isElement() && parent.htmlTag === "fieldset") {
      forEachElement(parent, (element) => this.syncControl(element));
    }
    forEachElement(root, (element) => {
      this.syncControl(element);
      this.syncAwaiting(element.id);
    });
  }

  private syncAwaiting(id: string): void {
    for (const control of this.awaiting.get(id) ?? []) this.syncControl(control);
  }

  private await(control: Element, data: CustomData, id: string | null): void {
    const { awaiting } = this;
    const old = data.awaitedId;
    if (old === id) return;
    if (old && awaiting.get(old)?.delete(control) && awaiting.get(old)?.size === 0) awaiting.delete(old);
    if (id) awaiting.set(id, (awaiting.get(id) ?? new Set()).add(control));
    data.awaitedId = id;
  }
}
