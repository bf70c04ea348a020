// https://html.spec.whatwg.org/multipage/interaction.html#tracking-user-activation
import { defineInterface, definePartial, sameObject } from "../idl/index.js";
import type { Navigator } from "../window/navigator.js";
import type { Frame } from "./frame.js";

/** As in Chromium. */
const TRANSIENT_MS = 5000;

/** Whether a person has pressed anything in a frame's document. */
export class UserActivation {
  private time: number | null = null;

  constructor(private readonly frame: Frame) {}

  get hasBeenActive(): boolean {
    return this.time !== null;
  }

  get isActive(): boolean {
    return this.time !== null && this.frame.group.loop.now < this.time + TRANSIENT_MS;
  }

  /** https://html.spec.whatwg.org/multipage/interaction.html#consume-user-activation */
  consume(): void {
    for (const { activation } of this.frame.top.subtree()) if (activation.time !== null) activation.time = -Infinity;
  }

  /** A press counts for the frames around this one too, and for those inside it that have its origin. */
  notify(): void {
    const { frame } = this;
    const { origin } = frame.window;
    const reached = frame.subtree().filter((each) => each.hasWindow && each.window.origin.equals(origin));
    for (let outer = frame.parent; outer !== null; outer = outer.parent) reached.push(outer);
    for (const { activation } of reached) activation.time = frame.group.loop.now;
  }
}

export const userActivationBindings = [
  defineInterface({ name: "UserActivation", impl: UserActivation }, () => ({
    attributes: { hasBeenActive: (state) => state.hasBeenActive, isActive: (state) => state.isActive },
  })),
  definePartial<Navigator>(["Navigator"], () => ({
    attributes: { userActivation: sameObject(({ window }) => window.frame.activation) },
  })),
];
