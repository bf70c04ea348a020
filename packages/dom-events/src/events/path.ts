import { assignedSlot, Node, type ShadowRoot } from "@stillpage/html-parser";
import { hostOf } from "../state/document-state.js";
import type { Event } from "./event.js";
import type { EventTarget } from "./target.js";

/** https://dom.spec.whatwg.org/#concept-event-path */
export interface PathEntry {
  readonly currentTarget: EventTarget;
  /** The event's target and related target as this entry's listeners see them. */
  readonly target: EventTarget;
  readonly relatedTarget: EventTarget | null;
  /** Whether `target` was in a shadow tree when dispatch began. */
  readonly isInShadowTree: boolean;
  /** The shadow tree that `currentTarget` was in then. */
  readonly tree: ShadowRoot | null;
}

export function shadowRootOf(target: EventTarget | null): ShadowRoot | null {
  return target instanceof Node && target.scope?.isShadowRoot() ? target.scope : null;
}

function enclosingShadowRoots(target: EventTarget): Set<ShadowRoot> {
  const roots = new Set<ShadowRoot>();
  for (let root = shadowRootOf(target); root !== null; root = shadowRootOf(root.host)) roots.add(root);
  return roots;
}

/** https://dom.spec.whatwg.org/#retarget */
export function retarget<Target extends EventTarget | null>(target: Target, against: EventTarget): Target | Node {
  let root = shadowRootOf(target);
  if (root === null) return target;
  const visible = enclosingShadowRoots(against);
  let result: Target | Node = target;
  for (; root !== null && !visible.has(root); root = shadowRootOf(result)) result = root.host;
  return result;
}

/** https://dom.spec.whatwg.org/#get-the-parent */
function parentInPath(current: EventTarget, event: Event, origin: EventTarget): EventTarget | null {
  if (!(current instanceof Node)) return null;
  if (current.parent !== null) return assignedSlot(current) ?? current.parent;
  if (current.isShadowRoot()) return !event.composed && shadowRootOf(origin) === current ? null : current.host;
  return current.isDocument() && event.type !== "load" ? (hostOf(current)?.window ?? null) : null;
}

/** The path of https://dom.spec.whatwg.org/#concept-event-dispatch, from the target outwards. */
export function buildPath(origin: EventTarget, event: Event): PathEntry[] {
  const path: PathEntry[] = [];
  let target = origin;
  let targetTree = shadowRootOf(target);
  for (let current: EventTarget | null = origin; current !== null; ) {
    const relatedTarget = retarget(event.relatedTarget, current);
    // A move within one shadow tree is no move at all to those outside it.
    if (current === target && current === relatedTarget && (current !== origin || event.relatedTarget !== origin))
      break;
    path.push({
      currentTarget: current,
      target,
      relatedTarget,
      isInShadowTree: targetTree !== null,
      tree: shadowRootOf(current),
    });

    const parent = parentInPath(current, event, origin);
    if (parent !== null && current === targetTree) {
      target = parent;
      targetTree = shadowRootOf(target);
    }
    current = parent;
  }
  return path;
}

/** https://dom.spec.whatwg.org/#dom-event-composedpath: all but what closed shadow trees hide from `viewer`. */
export function visiblePath(path: readonly PathEntry[], viewer: EventTarget): EventTarget[] {
  // Listeners may have moved nodes, so the trees are taken from the path.
  const trees = new Map(path.map(({ currentTarget, tree }) => [currentTarget, tree]));
  const treeOf = (target: EventTarget): ShadowRoot | null => trees.get(target) ?? null;
  const visible = new Set<ShadowRoot>();
  for (let root = treeOf(viewer); root !== null; root = treeOf(root.host)) visible.add(root);
  const isVisible = (target: EventTarget): boolean => {
    for (let root = treeOf(target); root !== null && !visible.has(root); root = treeOf(root.host)) {
      if (root.options.mode === "closed") return false;
    }
    return true;
  };
  return path.map((entry) => entry.currentTarget).filter(isVisible);
}
