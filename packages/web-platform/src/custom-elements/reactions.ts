// https://html.spec.whatwg.org/multipage/custom-elements.html#custom-element-reactions
import { DomError, type Element } from "@stillpage/html-parser";
import { type JSObject, ScriptThrow, type Tracer } from "@stillpage/js-interpreter";
import { traceNode } from "../dom/metering.js";
import type { HostValue } from "../idl/index.js";
import type { Window } from "../window/window.js";
import { customData } from "./custom-data.js";
import { type CallbackName, type Definition, homeOf } from "./definition.js";

const REACTION_BYTES = 120;

interface Reaction {
  readonly run: () => void;
  /** For the heap walk. */
  readonly holds: readonly HostValue[];
}

/** One element's reactions. They are taken from the front, also by calls nested in one of them. */
interface ReactionQueue {
  readonly reactions: Reaction[];
  next: number;
}

export class ReactionStack {
  /** Until a page defines an element, nothing is watched and no queue is kept. */
  isInUse = false;
  /** https://html.spec.whatwg.org/multipage/custom-elements.html#active-custom-element-constructor-map */
  readonly constructing = new Map<JSObject, Definition>();
  /** The element queues of the stack, end to end. */
  private elements: Element[] = [];
  private depth = 0;
  private backup: Element[] = [];
  private readonly queues = new Map<Element, ReactionQueue>();

  /** [CEReactions]. It takes the arguments apart from `steps` so that bindings need make no closure. */
  around<A, B, Result>(steps: (first: A, second: B) => Result, first: A, second: B): Result {
    if (!this.isInUse) return steps(first, second);
    const start = this.elements.length;
    let isTaskOver = false;
    this.depth++;
    try {
      return steps(first, second);
    } catch (caught) {
      isTaskOver = !(caught instanceof ScriptThrow || caught instanceof DomError);
      throw caught;
    } finally {
      this.depth--;
      if (!isTaskOver && this.elements.length > start) this.invoke(this.elements.splice(start));
    }
  }

  scoped<Result>(steps: () => Result): Result {
    return this.around(steps, undefined, undefined);
  }

  /** https://html.spec.whatwg.org/multipage/custom-elements.html#enqueue-an-element-on-the-appropriate-element-queue */
  enqueue(window: Window, element: Element, run: () => void, holds: readonly HostValue[] = []): void {
    const queue = this.queues.get(element) ?? { reactions: [], next: 0 };
    this.queues.set(element, queue);
    queue.reactions.push({ run, holds });
    if (this.depth > 0) this.elements.push(element);
    else if (this.backup.push(element) === 1) window.queueMicrotask(() => this.invokeBackup());
  }

  /** https://html.spec.whatwg.org/multipage/custom-elements.html#enqueue-a-custom-element-callback-reaction */
  enqueueCallback(element: Element, name: CallbackName, ...args: HostValue[]): void {
    const definition = customData(element)?.definition;
    const callback = definition?.callbacks.get(name);
    if (definition === undefined || callback === undefined) return;
    this.enqueue(definition.window, element, () => homeOf(callback).invoke(callback, element, args), args);
  }

  /** After a failed upgrade. */
  discard(element: Element): void {
    this.queues.delete(element);
  }

  /** A task that was cut short takes its reactions with it, as it does its microtasks. */
  forgetPending(): void {
    this.elements = [];
    this.backup = [];
    this.queues.clear();
  }

  trace(tracer: Tracer): void {
    for (const [element, { reactions }] of this.queues) {
      traceNode(element, tracer);
      tracer.bytes(reactions.length * REACTION_BYTES);
      for (const { holds } of reactions) tracer.visit(holds);
    }
  }

  private invokeBackup(): void {
    this.invoke(this.backup);
    this.backup = [];
  }

  private invoke(elements: readonly Element[]): void {
    for (const element of elements) {
      for (let queue = this.queues.get(element); queue !== undefined; queue = this.queues.get(element)) {
        const reaction = queue.reactions[queue.next++];
        if (queue.next === queue.reactions.length) this.queues.delete(element);
        reaction.run();
      }
    }
  }
}
