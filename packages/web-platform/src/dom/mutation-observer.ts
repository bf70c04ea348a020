// https://dom.spec.whatwg.org/#mutation-observers
import { fire } from "@stillpage/dom-events";
import type {
  Attribute,
  CharacterData,
  ChildrenChange,
  Element,
  Node,
  ParentNode,
  TreeObserver,
} from "@stillpage/html-parser";
import { chargeSteps, type JSObject, type Tracer } from "@stillpage/js-interpreter";
import {
  conversionError,
  currentWindow,
  defineInterface,
  idl,
  operation,
  sameObject,
  staticOperation,
} from "../idl/index.js";
import type { Window } from "../window/window.js";
import { StaticNodeList } from "./collections.js";
import { traceNode } from "./metering.js";
import { existingNodeData, nodeData } from "./node-data.js";

type MutationType = "childList" | "attributes" | "characterData";

interface ObserveOptions {
  readonly childList: boolean;
  readonly subtree: boolean;
  readonly attributes?: boolean;
  readonly characterData?: boolean;
  readonly attributeOldValue?: boolean;
  readonly characterDataOldValue?: boolean;
  readonly attributeFilter?: readonly string[];
}

export interface Registration {
  readonly observer: MutationObserver;
  readonly options: ObserveOptions;
  /** Follows a removed subtree until the observer is next notified. */
  readonly transient: boolean;
}

const RECORD_BYTES = 120;

class MutationRecord {
  constructor(
    readonly type: MutationType,
    readonly target: Node,
    readonly oldValue: string | null,
    readonly attribute: Attribute | null,
    readonly change: ChildrenChange | null,
  ) {}
}

class MutationObserver {
  records: MutationRecord[] = [];
  private readonly nodes = new Set<Node>();
  private transientNodes: Node[] = [];

  constructor(
    readonly window: Window,
    readonly callback: JSObject,
    readonly order: number,
  ) {}

  observe(node: Node, given: ObserveOptions): void {
    const { attributeOldValue, attributeFilter, characterDataOldValue } = given;
    const attributes = given.attributes ?? (attributeOldValue !== undefined || attributeFilter !== undefined);
    const characterData = given.characterData ?? characterDataOldValue !== undefined;
    if (!given.childList && !attributes && !characterData) {
      throw conversionError(
        "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.",
      );
    }
    if ((!attributes && (attributeOldValue || attributeFilter)) || (!characterData && characterDataOldValue)) {
      throw conversionError("The options object asks for details of a kind of change that it does not observe.");
    }
    this.unregister(node, () => true);
    this.register(node, { ...given, attributes, characterData }, false);
  }

  register(node: Node, options: ObserveOptions, transient: boolean): void {
    const data = nodeData(node);
    data.registrations = [...(data.registrations ?? []), { observer: this, options, transient }];
    if (transient) this.transientNodes.push(node);
    else this.nodes.add(node);
  }

  disconnect(): void {
    for (const node of this.nodes) this.unregister(node, () => true);
    this.nodes.clear();
    this.dropTransients();
    this.records = [];
  }

  dropTransients(): void {
    for (const node of this.transientNodes) this.unregister(node, ({ transient }) => transient);
    this.transientNodes = [];
  }

  takeRecords(): MutationRecord[] {
    return this.records.splice(0);
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.callback);
    tracer.bytes(this.records.length * RECORD_BYTES);
  }

  private unregister(node: Node, applies: (registration: Registration) => boolean): void {
    const data = nodeData(node);
    data.registrations = data.registrations?.filter((each) => each.observer !== this || !applies(each)) ?? null;
  }
}

/** Turns the changes of a Realm's trees into records, and delivers them in one microtask. */
export class MutationQueue implements TreeObserver {
  private observersMade = 0;
  private readonly pending = new Set<MutationObserver>();
  private readonly changedSlots = new Set<Element>();

  createObserver(window: Window, callback: JSObject): MutationObserver {
    return new MutationObserver(window, callback, this.observersMade++);
  }

  /** Also after a limit has dropped the microtask that would have delivered them. */
  forgetPending(): void {
    this.pending.clear();
    this.changedSlots.clear();
  }

  /** https://dom.spec.whatwg.org/#signal-a-slot-change */
  signalSlot(window: Window, slot: Element): void {
    this.requestDelivery(window);
    this.changedSlots.add(slot);
  }

  childrenChanged(change: ChildrenChange): void {
    if (this.observersMade > 0) this.queue("childList", change.parent, null, null, change);
  }

  attributeChanged(element: Element, attribute: Attribute, oldValue: string | null): void {
    this.queue("attributes", element, oldValue, attribute, null);
  }

  dataChanged(node: CharacterData, oldData: string): void {
    this.queue("characterData", node, oldData, null, null);
  }

  removed(node: Node, oldParent: ParentNode): void {
    if (this.observersMade === 0) return;
    this.forEachRegistration(oldParent, ({ observer, options }) => {
      if (!options.subtree) return;
      observer.register(node, options, true);
      this.schedule(observer);
    });
  }

  private forEachRegistration(start: Node, visit: (registration: Registration, node: Node) => void): void {
    for (let node: Node | null = start; node !== null; node = node.parent) {
      const registrations = existingNodeData(node)?.registrations;
      if (registrations) for (const registration of registrations) visit(registration, node);
    }
  }

  /** https://dom.spec.whatwg.org/#queue-a-mutation-record */
  private queue(
    type: MutationType,
    target: Node,
    old: string | null,
    attribute: Attribute | null,
    change: ChildrenChange | null,
  ): void {
    if (this.observersMade === 0) return;
    const interested = new Map<MutationObserver, boolean>();
    this.forEachRegistration(target, ({ observer, options }, node) => {
      if (!options[type] || (node !== target && !options.subtree)) return;
      if (
        attribute &&
        options.attributeFilter &&
        (attribute.namespace !== null || !options.attributeFilter.includes(attribute.name))
      )
        return;
      const wantsOld = type === "attributes" ? options.attributeOldValue : options.characterDataOldValue;
      interested.set(observer, interested.get(observer) || wantsOld === true);
    });
    for (const [observer, wantsOld] of interested) {
      observer.records.push(new MutationRecord(type, target, wantsOld ? old : null, attribute, change));
      this.schedule(observer);
    }
  }

  private schedule(observer: MutationObserver): void {
    this.requestDelivery(observer.window);
    this.pending.add(observer);
  }

  private requestDelivery(window: Window): void {
    if (this.pending.size + this.changedSlots.size === 0) window.queueMicrotask(() => this.notify());
  }

  /** https://dom.spec.whatwg.org/#notify-mutation-observers */
  private notify(): void {
    const observers = [...this.pending].sort((a, b) => a.order - b.order);
    const slots = [...this.changedSlots];
    this.forgetPending();
    for (const observer of observers) {
      const records = observer.takeRecords();
      observer.dropTransients();
      if (records.length > 0) observer.window.invoke(observer.callback, observer, [records, observer]);
    }
    for (const slot of slots) {
      // A dispatch only owes its steps, and with no listener nothing else would come to collect them.
      chargeSteps(1);
      fire(slot, "slotchange", { bubbles: true });
    }
  }
}

export const mutationObserverBindings = [
  defineInterface({ name: "MutationObserver", impl: MutationObserver, aliases: ["WebKitMutationObserver"] }, () => {
    const flag = idl.optional(idl.boolean);
    const options = idl.dictionary({
      childList: idl.optional(idl.boolean, false),
      subtree: idl.optional(idl.boolean, false),
      attributes: flag,
      characterData: flag,
      attributeOldValue: flag,
      characterDataOldValue: flag,
      attributeFilter: idl.optional(idl.sequence(idl.DOMString)),
    });
    return {
      construct: staticOperation([idl.callback], (callback) =>
        currentWindow().group.mutations.createObserver(currentWindow(), callback),
      ),
      operations: {
        observe: operation([idl.node, options], (observer, node, given) => observer.observe(node, given)),
        disconnect: operation([], (observer) => observer.disconnect()),
        takeRecords: operation([], (observer) => observer.takeRecords()),
      },
    };
  }),
  defineInterface({ name: "MutationRecord", impl: MutationRecord }, () => ({
    attributes: {
      type: (record) => record.type,
      target: (record) => record.target,
      addedNodes: sameObject((record) => new StaticNodeList(record.change?.added ?? [])),
      removedNodes: sameObject((record) => new StaticNodeList(record.change?.removed ?? [])),
      previousSibling: (record) => record.change?.previousSibling ?? null,
      nextSibling: (record) => record.change?.nextSibling ?? null,
      attributeName: (record) => record.attribute?.localName ?? null,
      attributeNamespace: (record) => record.attribute?.namespace ?? null,
      oldValue: (record) => record.oldValue,
    },
    trace: (record, tracer) => traceNode(record.target, tracer),
  })),
];
