import { customControl, existingInternals } from "@stillpage/dom-events";
import type { Element, Node } from "@stillpage/html-parser";
import type { Tracer } from "@stillpage/js-interpreter";
import { traceNodes } from "../dom/metering.js";
import { existingNodeData } from "../dom/node-data.js";
import type { Definition } from "./definition.js";

export const STATE_BYTES = 48;

/** What the platform keeps on an element that has a definition. */
export class CustomData {
  hasInternals = false;
  // What a form-associated element was last told.
  form: Element | null = null;
  isDisabled = false;
  /** The id that its `form` attribute names, while it is connected. */
  awaitedId: string | null = null;

  constructor(
    private readonly element: Element,
    readonly definition: Definition,
  ) {}

  trace(tracer: Tracer): void {
    tracer.visit(this.definition);
    const internals = existingInternals(this.element);
    if (internals === null) return;
    const control = customControl(this.element);
    for (const targets of internals.references.values()) traceNodes(targets, tracer);
    tracer.bytes(internals.states.size * STATE_BYTES);
    tracer.visit([...internals.states, ...internals.semantics.values(), control?.value, control?.validity.message]);
  }
}

export function customData(node: Node): CustomData | null {
  return existingNodeData(node)?.custom ?? null;
}
