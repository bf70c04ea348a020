import type { Document, Element, Node, StatePseudoClass } from "@stillpage/html-parser";
import type { EditingState } from "../editing/editing-state.js";
import { type EventTarget, type TargetData, targetData } from "../events/target.js";
import type { InteractionHost } from "../host.js";
import type { Selection } from "../ranges/selection.js";
import { ElementChain } from "./element-chain.js";
import { stateObserver } from "./observer.js";

/** A pseudo-class, "state" for any custom state, or "value" for what a control shows. */
export type StateChange = StatePseudoClass | "state" | "value";
export type StateWatcher = (element: Element, change: StateChange) => void;

/** What interaction has left behind in one document. */
export class DocumentState {
  host: InteractionHost | null = null;
  readonly watchers: StateWatcher[] = [];
  readonly hover = new ElementChain("hover");
  readonly active = new ElementChain("active");
  readonly focus = new ElementChain("focus-within");
  focusVisible = false;
  lastInputWasPointer = false;
  /** https://html.spec.whatwg.org/multipage/interaction.html#sequential-focus-navigation-starting-point */
  tabStart: Node | null = null;
  readonly autofocusCandidates = new Set<Element>();
  autofocusDone = false;
  /** The candidates of the markup have had their turn, so a later one gets a task of its own. */
  autofocusHasRun = false;
  target: Element | null = null;
  readonly topLayer: Element[] = [];
  blockingDialog: Element | null = null;
  /** The open popovers that close one another, outermost first. */
  readonly autoPopovers: Element[] = [];
  /** The open dialogs and automatic popovers in order of opening: Escape closes the last. */
  readonly closable = new Set<Element>();
  pointerIsDown = false;
  /** The pointer has dragged the selection since it was last pressed. */
  hasSwept = false;
  /** What the buttons went down on. An element that leaves the tree gets no click, even if it is put back. */
  readonly pressed = new Set<Element>();
  pointerCapture: Element | null = null;
  selection: Selection | null = null;
  editing: EditingState | null = null;
  designMode = false;
  /** Until a range or an iterator is made, a removal need not look for any. */
  hasAnchors = false;
  /** The letters typed so far into a select. */
  typeAhead: { readonly select: Element; readonly text: string; readonly time: number } | null = null;
  /** Until a control names its form from outside it, a form's controls are found without a walk of the document. */
  hasRemoteControls = false;
  /** Moves on with every change of a control's state that the tree does not show. */
  controlVersion = 0;
}

/** Starts following the document when first asked, and catches up with what it already holds. */
export function documentState(document: Document): DocumentState {
  const data = targetData(document);
  if (data.documentState !== null) return data.documentState;
  data.documentState = new DocumentState();
  if (!document.observers.includes(stateObserver)) document.observers.push(stateObserver);
  stateObserver.inserted(document);
  return data.documentState;
}

/** Gives a document its window. Without a host nothing in it takes focus, and no form or link leads anywhere. */
export function connectHost(document: Document, host: InteractionHost | null): void {
  documentState(document).host = host;
}

export function hostOf({ document }: EventTarget): InteractionHost | null {
  return (document?.eventData as TargetData | undefined)?.documentState?.host ?? null;
}

/** `watcher` hears of each connected element whose state may have changed. It must not change the tree. */
export function watchState(document: Document, watcher: StateWatcher): void {
  documentState(document).watchers.push(watcher);
}

export function notifyState(element: Element, ...changes: StateChange[]): void {
  if (!element.isConnected) return;
  for (const watcher of documentState(element.document).watchers) {
    for (const change of changes) watcher(element, change);
  }
}

export function isWatched(node: Node): boolean {
  return node.isConnected && documentState(node.document).watchers.length > 0;
}

/** https://html.spec.whatwg.org/multipage/browsing-the-web.html#target-element */
export function setTargetElement(document: Document, element: Element | null): void {
  const state = documentState(document);
  const previous = state.target;
  state.target = element;
  state.tabStart = element ?? state.tabStart;
  for (const changed of [previous, element]) if (changed !== null) notifyState(changed, "target");
}
