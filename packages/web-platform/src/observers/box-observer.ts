import type { Element } from "@stillpage/html-parser";
import { chargeBytes, chargeSteps, type JSObject, type Tracer } from "@stillpage/js-interpreter";
import { traceNode } from "../dom/metering.js";
import { currentWindow } from "../idl/index.js";

const TARGET_BYTES = 120;
/** For the first report, which every target gets. */
const TARGET_STEPS = 2000;

/** What the two observers of boxes share. `Seen` is what was last reported of a target. */
export abstract class BoxObserver<Seen> {
  readonly window = currentWindow();
  readonly targets = new Map<Element, Seen>();

  constructor(readonly callback: JSObject) {}

  trace(tracer: Tracer): void {
    tracer.visit(this.callback);
    tracer.bytes(this.targets.size * TARGET_BYTES);
    for (const target of this.targets.keys()) traceNode(target, tracer);
  }

  protected watch(target: Element, seen: Seen): void {
    chargeSteps(TARGET_STEPS);
    chargeBytes(TARGET_BYTES);
    this.targets.set(target, seen);
  }
}
